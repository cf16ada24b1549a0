#include "engine/source.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"

#include <stdlib.h>
#include <strings.h>

/* What the site offers and the judge does not, unless the registry has it. Each may be named by its
 * name or its extension. */
static const struct {
    const char *title, *name, *extension;
} UNJUDGED[] = {
    {"SQL", "mysql", "sql"},
    {"SQL", "oracle", "sql"},
    {"Ruby", "ruby", "rb"},
    {"Scala", "scala", "scala"},
};

bool source_check_language_is_judged(const char *word, Error *error) {
    if (language_called(word))
        return true;
    for (size_t i = 0; i < COUNT_OF(UNJUDGED); i++) {
        if (strcasecmp(word, UNJUDGED[i].title) != 0 && strcasecmp(word, UNJUDGED[i].name) != 0 &&
            strcasecmp(word, UNJUDGED[i].extension) != 0)
            continue;
        AUTO_LIST titles = {0};
        for (size_t j = 0; j < language_count(); j++)
            list_add(&titles, language_at(j)->title);
        AUTO_FREE char *judged = list_join(&titles, ", ");
        return fail_input(error, "%s is not judged; the judge takes %s",
                          "%s 풀이는 채점하지 않습니다. 채점하는 언어: %s", UNJUDGED[i].title,
                          judged);
    }
    return true;
}

static bool fail_unknown_language(const char *path, Error *error) {
    if (!source_check_language_is_judged(path_extension(path), error))
        return fail_at(error, "%s", path);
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
