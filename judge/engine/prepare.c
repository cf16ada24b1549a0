/* Getting a problem's cases ready to judge with. */
#include "base/file.h"
#include "base/path.h"
#include "engine/engine.h"
#include "engine/fair_limits.h"
#include "engine/hints.h"
#include "engine/request.h"
#include "engine/stored_cases.h"
#include "inputs/shape.h"
#include "problem/group.h"
#include "problem/kept.h"

#include <stdlib.h>

#define MARKS "marks"
enum { LEGAL = '+', REFUSED = '-' };

typedef struct Validation {
    const Problem *problem;
    Referee *referee;
    const CaseSources *sources;
    Group *group;
} Validation;

typedef struct UnreadyCases {
    UnreadyCase *items;
    size_t count;
} UnreadyCases;

static bool obeys_constraints(const Problem *problem, const Case *entry, Error *error) {
    return constraints_check(&problem->constraints, &problem->signature, entry->input, error);
}

/* Writes a cache entry with LEGAL or REFUSED for each case of the group. One that does not hold its
 * input is checked elsewhere. A validator may take the constraints for granted, so it is not shown
 * an input that breaks them. */
static CacheFilled validate(const char *folder, void *context, Error *error) {
    const Validation *validation = context;
    AUTO_BUFFER marks = {0};
    for (size_t i = 0; i < validation->group->case_count; i++) {
        const Case *entry = &validation->group->cases[i];
        bool legal = !entry->input || referee_allows(validation->referee, entry->input, error);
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
        buffer_resize(&bytes, 0);
        if (entry->input) {
            request_write(&bytes, &problem->signature, entry, false);
            buffer_putc(&bytes, obeys_constraints(problem, entry, error) ? LEGAL : REFUSED);
        }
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

/* A recipe is checked when it is made, and then never becomes an illegal case. */
static bool is_legal(const Validation *validation, const Case *entry, bool is_marked_legal,
                     Error *why) {
    if (entry->recipe)
        return true;
    if (entry->stored_input)
        return stored_case_is_legal(validation->problem, validation->sources, validation->referee,
                                    entry, why);
    return is_marked_legal || referee_allows(validation->referee, entry->input, why);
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
        if (is_legal(validation, entry, i < marks.size && marks.data[i] == LEGAL, &why))
            continue;
        fail_in_case(group, entry, &why);
        if (why.status == STATUS_JUDGE) {
            *error = why;
            return false;
        }
        entry->illegal = true;
        if (group->kept_key)
            kept_explain_left_out(group->kept_key, entry->name, &why);
        handler->on_illegal(handler->context, &why);
    }
    return true;
}

/* The reference is written for legal inputs, and what it makes of another means nothing. With no
 * reference, a typed input is still worth running. Any other case needs an answer,
 * unless it says that it has none. */
static bool stays_unchecked(const Problem *problem, const Group *group, const Case *entry) {
    return entry->unchecked ||
           (problem->has_users_cases && (problem->reference ? entry->illegal : !group->path));
}

static bool check_recipe(const Problem *problem, const Recipe *recipe, Error *error) {
    if (recipe->generator && !problem->generator)
        return fail_input(error, "recipe: %s has no \"generator\"; add one, or use a \"shape\"",
                          "recipe: %s 문제에는 \"generator\"가 없습니다. 추가하거나 \"shape\"를 "
                          "쓰세요",
                          problem->name);
    return !recipe->shape || shape_exists(recipe->shape) ||
           fail_input(error,
                      "recipe: there is no shape \"%.100s\"; use one such as random, smallest or "
                      "largest, or name a generator's own under \"generator\"",
                      "recipe: \"%.100s\" 모양은 없습니다. random, smallest, largest 등을 쓰거나, "
                      "생성기의 모양이라면 \"generator\"에 적으세요",
                      recipe->shape);
}

/* A case that does not hold its input is only listed, to be made together with the others. */
static bool complete_case(const Validation *validation, Case *entry, UnreadyCases *unready,
                          Error *error) {
    const Problem *problem = validation->problem;
    bool needs_answer =
        !case_has_answer(entry) && !stays_unchecked(problem, validation->group, entry);
    if (entry->recipe && !check_recipe(problem, entry->recipe, error))
        return false;
    if (needs_answer && !problem->reference)
        return fail_input(error, "it has no expected answer, and %s has no reference to supply one",
                          "기댓값이 없고, %s 문제에는 답을 구할 기준 풀이도 없습니다",
                          problem->name);
    if (entry->input)
        return !needs_answer ||
               (entry->expected = referee_answer(validation->referee, entry->input, error));
    if (needs_answer || !entry->stored_input)
        *ARRAY_PUSH(unready->items, unready->count) = (UnreadyCase){validation->group, entry};
    return true;
}

static bool complete_cases(const Validation *validation, UnreadyCases *unready, Error *error) {
    Group *group = validation->group;
    for (size_t i = 0; i < group->case_count; i++)
        if (!complete_case(validation, &group->cases[i], unready, error))
            return fail_in_case(group, &group->cases[i], error);
    return true;
}

static bool check_hints(const Group *group, Error *error) {
    for (size_t i = 0; i < group->case_count; i++)
        if (!hints_check_failures(&group->cases[i], error))
            return fail_in_case(group, &group->cases[i], error);
    return true;
}

static bool holds_every_input(const Problem *problem) {
    for (size_t g = 0; g < problem->group_count; g++)
        for (size_t i = 0; i < problem->groups[g].case_count; i++)
            if (!problem->groups[g].cases[i].input)
                return false;
    return true;
}

static bool prepare_groups(Problem *problem, const CaseSources *sources,
                           const IllegalCaseHandler *handler, UnreadyCases *unready, Error *error) {
    AUTO_REFEREE *referee = referee_new(problem);
    for (size_t g = 0; g < problem->group_count; g++) {
        Validation validation = {problem, referee, sources, &problem->groups[g]};
        bool validates = handler && (validation.group->kept_key || !handler->only_kept);
        if (!check_hints(validation.group, error) ||
            (validates && !report_illegal(&validation, handler, error)) ||
            !complete_cases(&validation, unready, error))
            return false;
    }
    return true;
}

bool engine_prepare(Problem *problem, const IllegalCaseHandler *handler, Error *error) {
    if (!problem_load_cases(problem, error) || !limits_check_languages(problem, error))
        return false;
    CaseSources sources = holds_every_input(problem) ? (CaseSources){0} : case_sources_of(problem);
    UnreadyCases unready = {0};
    bool prepared = prepare_groups(problem, &sources, handler, &unready, error) &&
                    (unready.count == 0 ||
                     stored_cases_make(problem, &sources, unready.items, unready.count, error));
    free(unready.items);
    return prepared && kept_drop_illegal(problem, error);
}
