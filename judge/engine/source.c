#include "engine/source.h"

#include "base/file.h"
#include "base/text.h"

#include <stdlib.h>

static bool fail_unknown_language(const char *path, Error *error) {
    AUTO_LIST extensions = {0};
    for (size_t i = 0; i < language_count(); i++)
        list_addf(&extensions, ".%s", language_at(i)->extensions[0]);
    AUTO_FREE char *known = list_join(&extensions, " ");
    return fail_input(
        error, "cannot tell the language of %s: use --lang, or one of %s",
        "%s 파일의 언어를 알 수 없습니다. --lang 옵션이나 다음 확장자 중 하나를 쓰세요: %s", path,
        known);
}

bool source_read(Source *source, const char *path, const Language *language, Error *error) {
    AUTO_BUFFER bytes = {0};
    *source = (Source){0};
    if (!file_read(path, MAX_SOURCE_BYTES, &bytes, error))
        return false;
    if (!language && !(language = language_of_path(path)))
        return fail_unknown_language(path, error);
    source_from_bytes(source, path, language, bytes.data, bytes.size);
    return true;
}

void source_from_bytes(Source *source, const char *path, const Language *language,
                       const char *bytes, size_t size) {
    *source = (Source){.path = xstrdup(path), .language = language};
    buffer_add(&source->bytes, bytes, size);

    /* Invalid bytes are most often in a comment, so the source is still judged. */
    source->has_invalid_bytes = !text_decode(source->bytes.data, size, &source->text);
    source->encoding = source->has_invalid_bytes ? NULL : text_encoding(source->bytes.data, size);
    /* The text is passed on as a C string, which a NUL would end. Compilers read one as a space. */
    for (size_t i = 0; i < source->text.size; i++)
        if (source->text.data[i] == '\0')
            source->text.data[i] = ' ';
}

void source_free(Source *source) {
    free(source->path);
    buffer_free(&source->bytes);
    buffer_free(&source->text);
    *source = (Source){0};
}
