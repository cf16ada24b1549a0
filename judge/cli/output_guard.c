/* Keeps -o away from the files that a command reads. */
#include "base/file.h"
#include "base/path.h"
#include "cli/output.h"
#include "problem/manifest.h"

#include <stdlib.h>
#include <string.h>

static bool lies_below(const char *target, const char *folder) {
    AUTO_FREE char *resolved = folder ? realpath(folder, NULL) : NULL;
    return resolved && path_is_within(target, resolved);
}

static bool is_named(const Arguments *arguments, const char *target) {
    for (size_t i = 0; i < arguments->operands.count; i++) {
        const char *operand = arguments->operands.items[i];
        if (path_same(operand, target) || (language_of_path(target) && lies_below(target, operand)))
            return true;
    }
    for (size_t i = 0; i < arguments->flag_values.count; i++)
        if (path_same(arguments->flag_values.items[i], target))
            return true;
    return path_same(arguments->database, target);
}

static bool is_part_of(const Problem *problem, const char *target) {
    const char *const programs[] = {problem->reference, problem->validator, problem->generator,
                                    problem->checker};
    for (size_t i = 0; i < COUNT_OF(programs); i++)
        if (path_same(programs[i], target))
            return true;
    for (size_t i = 0; i < problem->group_count; i++)
        if (path_same(problem->groups[i].path, target))
            return true;
    return false;
}

/* The command has not chosen its problems yet, so this looks at every one that holds the file. */
static bool belongs_to_problem(const char *target) {
    AUTO_FREE char *folder = xstrdup(target);
    for (char *end; (end = strrchr(folder, '/')) && end > folder;) {
        *end = '\0';
        AUTO_FREE char *manifest = path_join(folder, MANIFEST_NAME);
        Error ignored;
        AUTO_PROBLEM *problem = file_exists(manifest) ? problem_open(folder, &ignored) : NULL;
        if (path_same(manifest, target) || (problem && is_part_of(problem, target)))
            return true;
    }
    return false;
}

static bool same_place(const char *path, const char *target) {
    if (!path || strcmp(path_name(path), path_name(target)) != 0)
        return false;
    AUTO_FREE char *folder = path_folder(path);
    AUTO_FREE char *target_folder = path_folder(target);
    return path_same(folder, target_folder);
}

bool output_spares_inputs(const Arguments *arguments, const char *target, Error *error) {
    AUTO_FREE char *data = path_data_home();
    bool to_be_made = same_place(arguments->database, target) ||
                      same_place(cli_flag(arguments, "save"), target) ||
                      same_place(cli_flag(arguments, "update-readme"), target);
    if (to_be_made ||
        (file_exists(target) &&
         (is_named(arguments, target) || lies_below(target, data) || belongs_to_problem(target))))
        return fail_input(error, "-o: %s is one of the judge's inputs; choose another file",
                          "-o: %s 파일은 judge가 읽는 파일입니다. 다른 파일을 고르세요",
                          arguments->output_path);
    return true;
}
