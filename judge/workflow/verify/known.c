#include "workflow/verify/known.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define BIT(verdict) (1U << (verdict))

static const Expectation EXPECTATIONS[] = {
    {"accepted", BIT(VERDICT_AC)},
    {"wrong_answer", BIT(VERDICT_WA)},
    {"time_limit_exceeded", BIT(VERDICT_TLE)},
    {"memory_limit_exceeded", BIT(VERDICT_MLE)},
    {"output_limit_exceeded", BIT(VERDICT_OLE)},
    {"runtime_error", BIT(VERDICT_RE)},
    {"rejected",
     BIT(VERDICT_WA) | BIT(VERDICT_TLE) | BIT(VERDICT_MLE) | BIT(VERDICT_OLE) | BIT(VERDICT_RE)},
};

static Known *add_known(Knowns *knowns, const char *path, const char *name,
                        const Expectation *expectation) {
    Known *known = ARRAY_PUSH(knowns->items, knowns->count);
    *known = (Known){.path = xstrdup(path), .name = xstrdup(name), .expectation = expectation};
    return known;
}

static void find_in_folder(const Problem *problem, const Expectation *expectation, Knowns *knowns,
                           List *errors) {
    AUTO_FREE char *folder = path_join(problem->solutions, expectation->folder);
    AUTO_LIST files = {0};
    Error error;
    if (!folder_list(folder, &files, &error))
        list_add(errors, error_message(&error));
    for (size_t i = 0; i < files.count; i++) {
        AUTO_FREE char *path = path_join(folder, files.items[i]);
        AUTO_FREE char *name = path_join(expectation->folder, files.items[i]);
        if (files.items[i][0] != '.' && language_of_path(path))
            add_known(knowns, path, name, expectation);
    }
}

static bool holds_solutions(const char *folder) {
    AUTO_LIST files = {0};
    Error ignored;
    folder_list(folder, &files, &ignored);
    for (size_t i = 0; i < files.count; i++)
        if (language_of_path(files.items[i]))
            return true;
    return false;
}

/* A solution that lies anywhere else would pass by never being judged. */
static void check_placed(const Problem *problem, const char *name, List *errors) {
    AUTO_LIST folders = {0};
    for (size_t i = 0; i < COUNT_OF(EXPECTATIONS); i++)
        list_add(&folders, EXPECTATIONS[i].folder);
    AUTO_FREE char *path = path_join(problem->solutions, name);
    bool stray = folder_exists(path) ? holds_solutions(path) : language_of_path(name) != NULL;
    const char *own[] = {problem->reference, problem->validator, problem->generator,
                         problem->checker};
    for (size_t i = 0; i < COUNT_OF(own); i++)
        stray = stray && !(own[i] && strcmp(path_name(own[i]), name) == 0);
    if (!stray || name[0] == '.' || list_contains(&folders, name))
        return;
    const char *nearest = text_nearest(name, (const char *const *)folders.items, folders.count);
    AUTO_FREE char *all = list_join(&folders, ", ");
    if (nearest && folder_exists(path))
        list_addf(errors, "%s is not named for a verdict; did you mean %s?", path, nearest);
    else
        list_addf(errors, "%s is not judged; solutions belong in these folders: %s", path, all);
}

void knowns_find(const Problem *problem, Knowns *knowns, List *errors) {
    if (problem->reference)
        add_known(knowns, problem->reference, path_name(problem->reference), &EXPECTATIONS[0])
            ->is_reference = true;
    if (!problem->solutions)
        return;
    AUTO_LIST names = {0};
    Error error;
    if (!folder_list(problem->solutions, &names, &error))
        list_addf(errors, "solutions: %s", error_message(&error));
    for (size_t i = 0; i < COUNT_OF(EXPECTATIONS); i++)
        if (list_contains(&names, EXPECTATIONS[i].folder))
            find_in_folder(problem, &EXPECTATIONS[i], knowns, errors);
    for (size_t i = 0; i < names.count; i++)
        check_placed(problem, names.items[i], errors);
}

void knowns_free(Knowns *knowns) {
    for (size_t i = 0; i < knowns->count; i++) {
        free(knowns->items[i].path);
        free(knowns->items[i].name);
        free(knowns->items[i].reason);
        result_release(&knowns->items[i].result);
    }
    free(knowns->items);
}

void known_judge(const Problem *problem, Known *known) {
    AUTO_SOURCE source = {0};
    Error error;
    bool read = source_read(&source, known->path, NULL, &error);
    if (!read || (!known->is_reference && !language_toolchain(source.language, &error))) {
        known->standing = read ? STANDING_SKIPPED : STANDING_UNMET;
        known->reason = xstrdup(error_message(&error));
        return;
    }
    known->result =
        engine_judge(problem, &source, &(JudgeOptions){.fail_fast = !known->is_reference});
    bool met = known->expectation->verdicts & BIT(known->result->verdict);
    known->standing = met ? STANDING_MET : STANDING_UNMET;
}

bool known_is_slow(const Known *known) {
    return known->expectation->verdicts & BIT(VERDICT_TLE);
}
