/* Getting a problem's cases ready to judge with. */
#include "base/file.h"
#include "base/path.h"
#include "engine/engine.h"
#include "engine/request.h"

#define MARKS "marks"
enum { LEGAL = '+', REFUSED = '-' };

typedef struct Validation {
    const Problem *problem;
    Referee *referee;
    const Group *group;
} Validation;

static bool fail_in_case(const Group *group, const Case *entry, Error *error) {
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

static bool list_illegal(Validation *validation, List *illegal, Error *error) {
    const Group *group = validation->group;
    AUTO_BUFFER marks = {0};
    if (validation->problem->validator && !read_marks(validation, &marks, error))
        return false;
    for (size_t i = 0; i < group->case_count; i++) {
        bool marked = i < marks.size;
        Error why;
        if (marked && marks.data[i] == LEGAL)
            continue;
        if (obeys_constraints(validation->problem, &group->cases[i], &why)) {
            if (!marked)
                continue;
            referee_fail_refused(&why);
        }
        fail_in_case(group, &group->cases[i], &why);
        list_add(illegal, error_message(&why));
    }
    return true;
}

static bool supply_answers(const Problem *problem, Referee *referee, Group *group, Error *error) {
    for (size_t i = 0; i < group->case_count; i++) {
        Case *entry = &group->cases[i];
        if (entry->expected)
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

bool engine_prepare(Problem *problem, List *illegal, Error *error) {
    if (!problem_load_cases(problem, error))
        return false;
    AUTO_REFEREE *referee = referee_new(problem);
    for (size_t g = 0; g < problem->group_count; g++) {
        Validation validation = {problem, referee, &problem->groups[g]};
        if ((illegal && !list_illegal(&validation, illegal, error)) ||
            !supply_answers(problem, referee, &problem->groups[g], error))
            return false;
    }
    return true;
}
