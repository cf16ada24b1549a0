#include "serve/api/call.h"

#include "base/file.h"
#include "base/path.h"
#include "problem/lookup.h"
#include "problem/name.h"
#include "serve/api/fields.h"

#include <stdlib.h>

bool call_refuse(ApiCall *call, unsigned status) {
    call->status = status;
    return false;
}

Problem *call_find_problem(ApiCall *call, const char *name, Error *error) {
    Problem *problem = problem_find_in_catalog(name, error);
    if (!problem)
        call_refuse(call, HTTP_NOT_FOUND);
    return problem;
}

bool call_find_exam(ApiCall *call, int64_t id, Error *error) {
    if (!exam_find(call->who, id, &call->exam, error))
        return false;
    return call->exam.id != 0 ||
           fail_input(error, "there is no such exam", "그런 모의고사는 없습니다") ||
           call_refuse(call, HTTP_NOT_FOUND);
}

bool call_find_position(ApiCall *call, int64_t *position, Error *error) {
    const char *name = call->problem->name;
    *position = exam_position_of(&call->exam, name);
    return *position != NO_PROBLEM ||
           fail_input(error, "%s is not in this exam", "%s 문제는 이 모의고사에 없습니다", name) ||
           call_refuse(call, HTTP_NOT_FOUND);
}

/* A history that cannot be read holds no exam that could go on, and must not stop practice. */
bool call_is_in_exam(const ApiCall *call) {
    AUTO_EXAM running = {0};
    Error ignored;
    return exam_find_running(call->who, &running, &ignored) &&
           exam_position_of(&running, call->problem->name) != NO_PROBLEM;
}

bool call_refuse_for_exam(ApiCall *call, Error *error) {
    fail_input(error, "%s is in a running exam; until its end, only the examples are shown",
               "%s 문제는 진행 중인 모의고사에 있습니다. 끝날 때까지는 예제만 볼 수 있습니다",
               call->problem->title);
    return call_refuse(call, HTTP_CONFLICT);
}

char *call_path(ApiCall *call, const char *name, Error *error) {
    if (!folder_make(call->folder, error)) /* it may have been deleted since the start */
        return NULL;
    char *path = path_resolve_within(call->folder, name);
    if (!path) {
        fail_input(error,
                   "%s does not lead to a place below %s, the only folder that the page uses",
                   "%s: 페이지는 %s 폴더 안의 파일만 쓸 수 있습니다", name, call->folder);
        call_refuse(call, HTTP_FORBIDDEN);
    }
    return path;
}

const Language *call_language(const char *name, Error *error) {
    const Language *language = language_called(name);
    if (!language)
        language_fail_as_unknown(name, error);
    return language;
}

bool call_source_text(ApiCall *call, const char *key, Buffer *text, Error *error) {
    const json_t *value = json_object_get(call->body, key);
    if (!json_is_string(value))
        return field_fail_as_text(key, error);
    if (json_string_length(value) > MAX_SOURCE_BYTES)
        return fail_input(error, "a solution may have at most %d MB", "풀이는 %d MB까지만 받습니다",
                          MAX_SOURCE_BYTES >> 20) ||
               call_refuse(call, HTTP_TOO_LARGE);
    buffer_add(text, json_string_value(value), json_string_length(value));
    return true;
}

bool call_source(ApiCall *call, Source *source, Error *error) {
    const char *name = NULL;
    const Language *language = field_required_text(call->body, "language", &name, error)
                                   ? call_language(name, error)
                                   : NULL;
    AUTO_BUFFER text = {0};
    if (!language || !call_source_text(call, "source", &text, error))
        return false;
    AUTO_FREE char *path = language_file_name(language, call->problem->name);
    source_from_bytes(source, path, language, buffer_text(&text), text.size);
    return true;
}

int64_t call_id_in(const char *word) {
    return name_is_digits(word) ? strtoll(word, NULL, 10) : 0;
}
