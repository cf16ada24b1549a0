/* Getting a problem's cases ready to judge with. */
#include "base/file.h"
#include "base/path.h"
#include "engine/engine.h"
#include "engine/fair_limits.h"
#include "engine/hints.h"
#include "engine/request.h"

#include <string.h>

#define MARKS "marks"
enum { LEGAL = '+', REFUSED = '-' };

typedef struct Validation {
    const Problem *problem;
    Referee *referee;
    Group *group;
} Validation;

static bool fail_in_case(const Group *group, const Case *entry, Error *error) {
    if (!group->path && group->case_count == 1 && strcmp(entry->name, "input") == 0)
        return fail_at(error, "--input");
    return fail_within(error, "%s: case \"%s\"", "%s: 테스트 \"%s\"",
                       group->path ? group->path : group->name, entry->name);
}

static bool obeys_constraints(const Problem *problem, const Case *entry, Error *error) {
    return constraints_check(&problem->constraints, &problem->signature, entry->input, error);
}

/* Writes a cache entry with LEGAL or REFUSED for each case of the group. A validator may take the
 * constraints for granted, so it is not shown an input that breaks them. */
static CacheFilled validate(const char *folder, void *context, Error *error) {
    const Validation *validation = context;
    AUTO_BUFFER marks = {0};
    for (size_t i = 0; i < validation->group->case_count; i++) {
        const Case *entry = &validation->group->cases[i];
        bool legal = referee_allows(validation->referee, entry->input, error);
        if (!legal && error->status != STATUS_BAD_INPUT) {
            fail_in_case(validation->group, entry, error);
            return CACHE_FAILED;
        }
        buffer_putc(&marks, legal ? LEGAL : REFUSED);
    }
    AUTO_FREE char *path = path_join(folder, MARKS);
    return file_write(path, marks.data, marks.size, error) ? CACHE_KEEP : CACHE_FAILED;
}

static bool key_of(const Validation *validation, Digest *key, Error *error) {
    const Problem *problem = validation->problem;
    AUTO_BUFFER bytes = {0};
    if (!file_read(problem->validator, MAX_SOURCE_BYTES, &bytes, error))
        return false;
    Hash hash;
    hash_begin(&hash);
    hash_add_text(&hash, MARKS);
    hash_add_text(&hash, path_extension(problem->validator));
    hash_add(&hash, bytes.data, bytes.size);
    for (size_t i = 0; i < validation->group->case_count; i++) {
        const Case *entry = &validation->group->cases[i];
        request_write(&bytes, &problem->signature, entry->input, NULL);
        buffer_putc(&bytes, obeys_constraints(problem, entry, error) ? LEGAL : REFUSED);
        hash_add(&hash, bytes.data, bytes.size);
    }
    *key = hash_end(&hash);
    return true;
}

static bool read_marks(Validation *validation, Buffer *marks, Error *error) {
    Digest key;
    CacheEntry *entry =
        key_of(validation, &key, error) ? cache_open(&key, validate, validation, error) : NULL;
    if (!entry)
        return false;
    AUTO_FREE char *path = path_join(cache_folder(entry), MARKS);
    bool read = file_read(path, validation->group->case_count, marks, error);
    cache_close(entry);
    return read;
}

/* The cache holds only which cases are illegal, so such a case is asked about again for the reason.
 */
static bool report_illegal(Validation *validation, const IllegalCaseHandler *handler,
                           Error *error) {
    const Problem *problem = validation->problem;
    Group *group = validation->group;
    AUTO_BUFFER marks = {0};
    if (problem->validator && !read_marks(validation, &marks, error))
        return false;
    for (size_t i = 0; i < group->case_count; i++) {
        Case *entry = &group->cases[i];
        Error why;
        if ((i < marks.size && marks.data[i] == LEGAL) ||
            referee_allows(validation->referee, entry->input, &why))
            continue;
        fail_in_case(group, entry, &why);
        entry->illegal = true;
        handler->on_illegal(handler->context, &why);
    }
    return true;
}

/* The reference is written for legal inputs, and what it makes of another means nothing. With no
 * reference, a typed input is still worth running. The problem's own cases always need answers. */
static bool stays_unchecked(const Problem *problem, const Group *group, const Case *entry) {
    return problem->has_users_cases && (problem->reference ? entry->illegal : !group->path);
}

static bool supply_answers(const Problem *problem, Referee *referee, Group *group, Error *error) {
    for (size_t i = 0; i < group->case_count; i++) {
        Case *entry = &group->cases[i];
        if (entry->expected || stays_unchecked(problem, group, entry))
            continue;
        if (problem->reference)
            entry->expected = referee_answer(referee, entry->input, error);
        else
            fail_input(error, "it has no expected answer, and %s has no reference to supply one",
                       "기댓값이 없고, %s 문제에는 답을 구할 기준 풀이도 없습니다", problem->name);
        if (!entry->expected)
            return fail_in_case(group, entry, error);
    }
    return true;
}

static bool check_hints(const Group *group, Error *error) {
    for (size_t i = 0; i < group->case_count; i++)
        if (!hints_check_failures(&group->cases[i], error))
            return fail_in_case(group, &group->cases[i], error);
    return true;
}

bool engine_prepare(Problem *problem, const IllegalCaseHandler *handler, Error *error) {
    if (!problem_load_cases(problem, error) || !limits_check_languages(problem, error))
        return false;
    AUTO_REFEREE *referee = referee_new(problem);
    for (size_t g = 0; g < problem->group_count; g++) {
        Group *group = &problem->groups[g];
        Validation validation = {problem, referee, group};
        if (!check_hints(group, error) ||
            (handler && !report_illegal(&validation, handler, error)) ||
            !supply_answers(problem, referee, group, error))
            return false;
    }
    return true;
}
