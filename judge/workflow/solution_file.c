#include "workflow/solution_file.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "engine/source.h"

#include <unistd.h>

void solution_file_free(SolutionFile *file) {
    buffer_free(&file->text);
    *file = (SolutionFile){0};
}

static bool describe(const char *path, const Buffer *bytes, SolutionFile *file, Error *error) {
    const char *data = buffer_text(bytes);
    solution_file_free(file);
    *file = (SolutionFile){.version = hash_bytes(data, bytes->size),
                           .encoding = text_encoding(data, bytes->size),
                           .has_crlf = memmem(data, bytes->size, "\r\n", 2) != NULL};
    return text_decode(data, bytes->size, &file->text) ||
           fail_input(error,
                      "%s is not text in UTF-8, UTF-16 or CP949, and was left as it is; save it as "
                      "UTF-8 in another editor",
                      "%s: UTF-8, UTF-16, CP949로 된 텍스트가 아니어서 그대로 두었습니다. 다른 "
                      "편집기에서 UTF-8로 저장하세요",
                      path);
}

bool solution_file_read(const char *path, SolutionFile *file, Error *error) {
    AUTO_BUFFER bytes = {0};
    return access(path, F_OK) != 0 || (file_read(path, MAX_SOURCE_BYTES, &bytes, error) &&
                                       describe(path, &bytes, file, error));
}

static bool holds(const SolutionFile *file, const Buffer *text) {
    return *file->version.hex && file->text.size == text->size &&
           memcmp(buffer_text(&file->text), buffer_text(text), text->size) == 0;
}

/* A NUL would make the file look like UTF-16, and CRLF can take it past the size limit. */
static bool check_can_be_read_back(const Buffer *bytes, Error *error) {
    if (memchr(buffer_text(bytes), '\0', bytes->size))
        return fail_input(error, "the code has a NUL character; remove it to save the file",
                          "코드에 NUL 문자가 있습니다. 지워야 파일을 저장할 수 있습니다");
    return bytes->size <= MAX_SOURCE_BYTES ||
           fail_input(error, "a solution may have at most %d MB", "풀이는 %d MB까지만 받습니다",
                      MAX_SOURCE_BYTES >> 20);
}

static SaveOutcome compare_and_write(const char *path, const Buffer *text,
                                     const char *replaced_version, SolutionFile *file,
                                     Error *error) {
    if (!solution_file_read(path, file, error))
        return SAVE_FAILED;
    if (holds(file, text))
        return SAVE_DONE;
    if (strcmp(file->version.hex, replaced_version) != 0)
        return SAVE_CONFLICT;
    AUTO_BUFFER bytes = {0};
    buffer_add(&bytes, buffer_text(text), text->size);
    if (file->has_crlf) {
        buffer_replace(&bytes, "\r\n", "\n");
        buffer_replace(&bytes, "\n", "\r\n");
    }
    if (!check_can_be_read_back(&bytes, error))
        return SAVE_FAILED;
    bool written = *replaced_version ? file_replace(path, buffer_text(&bytes), bytes.size, error)
                                     : file_create(path, buffer_text(&bytes), bytes.size, error);
    return written && describe(path, &bytes, file, error) ? SAVE_DONE : SAVE_FAILED;
}

SaveOutcome solution_file_save(const char *path, const Buffer *text, const char *replaced_version,
                               SolutionFile *file, Error *error) {
    AUTO_FREE char *folder = path_folder(path);
    if (!folder_make(folder, error))
        return SAVE_FAILED;
    /* Two tabs take turns. Some file systems have no locks, and saving goes on without one. */
    int lock = folder_lock(folder);
    SaveOutcome outcome = compare_and_write(path, text, replaced_version, file, error);
    close_indirect(&lock);
    return outcome;
}
