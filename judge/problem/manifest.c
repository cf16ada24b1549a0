#include "problem/manifest.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "problem/group.h"
#include "problem/limits.h"
#include "problem/signature_json.h"
#include "problem/view.h"

#include <stdlib.h>
#include <string.h>

static const char *const KEYS[] = {
    "format",         "title",          "aliases",     "url",
    "level",          "topics",         "collections", "lenient_detection",
    "sizes",          "require",        "unread",      "parameters",
    "returns",        "limits",         "groups",      "tolerance",
    "compare",        "types_inferred", "reference",   "checker",
    "validator",      "generator",      "solutions",   "second_solution",
    "illegal_inputs", "view",           NULL,
};

/* Leaves `*text` alone when the value is left out. */
static bool read_text(const json_t *object, const char *key, const char **text, Error *error) {
    const json_t *raw = json_object_get(object, key);
    if (is_left_out(raw))
        return true;
    *text = json_whole_text(raw);
    if (!*text)
        return fail_input(error, "%s: expected text in double quotes, with no NUL",
                          "%s: 큰따옴표로 감싼 문자열이어야 하고, NUL 문자는 쓸 수 없습니다", key);
    return true;
}

static bool read_aliases(const json_t *raw, List *aliases, Error *error) {
    if (raw && !json_is_array(raw))
        return fail_input(error, "aliases: expected an array, such as [\"12345\"]",
                          "aliases: [\"12345\"] 같은 배열이어야 합니다");
    for (size_t i = 0; i < json_array_size(raw); i++) {
        const json_t *alias = json_array_get(raw, i);
        if (!json_is_integer(alias) && json_string_length(alias) == 0)
            return fail_input(error, "aliases[%zu]: expected a name or an id",
                              "aliases[%zu]: 이름이나 문제 번호여야 합니다", i);
        AUTO_FREE char *text = json_is_string(alias) ? text_nfc(json_string_value(alias))
                                                     : json_excerpt(alias, MAX_MANIFEST_BYTES);
        list_add(aliases, text);
    }
    return true;
}

static bool read_names(const json_t *manifest, Problem *problem, Error *error) {
    const char *title = problem->name, *url = NULL;
    if (!read_text(manifest, "title", &title, error) || !read_text(manifest, "url", &url, error))
        return false;
    free(problem->title);
    problem->title = text_nfc(title);
    problem->url = xstrdup_or_null(url);
    return read_aliases(json_object_get(manifest, "aliases"), &problem->aliases, error);
}

static bool read_comparison(const json_t *manifest, Problem *problem, Error *error) {
    const json_t *tolerance = json_object_get(manifest, "tolerance");
    if (tolerance && (!json_is_number(tolerance) || json_number_value(tolerance) < 0))
        return fail_input(error, "tolerance: expected a number that is not negative, such as 1e-6",
                          "tolerance: 1e-6처럼 음수가 아닌 수여야 합니다");
    if (tolerance)
        problem->comparison.tolerance = json_number_value(tolerance);
    const char *compare = "ordered";
    if (!read_text(manifest, "compare", &compare, error))
        return false;
    problem->comparison.unordered = strcmp(compare, "unordered") == 0;
    if (!problem->comparison.unordered && strcmp(compare, "ordered") != 0)
        return fail_input(error,
                          "compare: expected \"ordered\" or \"unordered\"; for any other "
                          "rule, write a \"checker\"",
                          "compare: \"ordered\" 또는 \"unordered\"여야 합니다. 다른 규칙이 "
                          "필요하면 체커(\"checker\")를 작성하세요");
    if (problem->comparison.unordered && problem->signature.returns.depth == 0)
        return fail_input(error, "compare: \"unordered\" is for an answer that is an array",
                          "compare: \"unordered\"는 답이 배열일 때만 쓸 수 있습니다");
    return true;
}

static bool read_programs(const json_t *manifest, Problem *problem, Error *error) {
    const struct {
        const char *key;
        char **path;
    } programs[] = {{"reference", &problem->reference},
                    {"validator", &problem->validator},
                    {"generator", &problem->generator},
                    {"checker", &problem->checker},
                    {"illegal_inputs", &problem->illegal_inputs}};
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        const char *name = NULL;
        if (!read_text(manifest, programs[i].key, &name, error))
            return false;
        *programs[i].path = name ? problem_file(problem, name, error) : NULL;
        if (name && !*programs[i].path)
            return fail_at(error, "%s", programs[i].key);
    }
    if (!second_solution_read(json_object_get(manifest, "second_solution"), &problem->second,
                              error))
        return fail_at(error, "second_solution");
    const char *solutions = NULL;
    if (!read_text(manifest, "solutions", &solutions, error))
        return false;
    if (solutions)
        problem->solutions =
            solutions[0] == '/' ? xstrdup(solutions) : path_join(problem->folder, solutions);
    return true;
}

static bool declare_group(Problem *problem, const char *file, Error *error) {
    AUTO_FREE char *name = group_name_of_file(file);
    if (problem_group(problem, name))
        return fail_input(error, "two files make a group named \"%s\"; rename one",
                          "이름이 \"%s\"인 그룹을 만드는 파일이 둘입니다. 한쪽 이름을 바꾸세요",
                          name);
    if (problem->group_count == MAX_GROUPS)
        return fail_input(error, "there may be at most %d groups",
                          "그룹은 %d개까지만 둘 수 있습니다", MAX_GROUPS);
    char *path = problem_file(problem, file, error);
    if (path)
        *ARRAY_PUSH(problem->groups, problem->group_count) =
            (Group){.name = xstrdup(name),
                    .path = path,
                    .limits = problem->limits,
                    .time_factors = json_incref(problem->time_factors)};
    return path != NULL;
}

static bool read_group(const json_t *raw, Problem *problem, Error *error) {
    static const char *const GROUP_KEYS[] = {"file", "score", "limits", "beyond_site", NULL};
    const char *file = NULL;
    if (!json_check_keys(raw, GROUP_KEYS, error) || !read_text(raw, "file", &file, error))
        return false;
    if (!file)
        return fail_input(error, "expected an object such as {\"file\": \"examples.json\"}",
                          "{\"file\": \"examples.json\"} 같은 객체여야 합니다");
    if (!declare_group(problem, file, error))
        return false;
    Group *group = &problem->groups[problem->group_count - 1];
    const json_t *score = json_object_get(raw, "score");
    group->score = json_number_value(score);
    if (score && (!json_is_number(score) || group->score < 0 || group->score > 1e9))
        return fail_input(error, "score: expected a number from 0 to 1000000000",
                          "score: 0 이상 1000000000 이하의 수여야 합니다");
    problem->scored = problem->scored || group->score > 0;
    return read_flag(raw, "beyond_site", &group->beyond_site, error) &&
           limits_read(raw, &group->limits, &group->time_factors, error);
}

/* Without "groups", the case files are examples.json and then each *.cases.json. */
static bool find_groups(Problem *problem, Error *error) {
    AUTO_LIST files = {0};
    if (!folder_list(problem->folder, &files, error))
        return false;
    if (list_contains(&files, "examples.json") && !declare_group(problem, "examples.json", error))
        return false;
    for (size_t i = 0; i < files.count; i++) {
        const char *file = files.items[i];
        /* Hidden files with this ending are editors' lock files, or macOS's "._" metadata. */
        if (file[0] != '.' && text_ends_with(file, ".cases.json") &&
            !declare_group(problem, file, error))
            return false;
    }
    return true;
}

static bool read_groups(const json_t *manifest, Problem *problem, Error *error) {
    const json_t *groups = json_object_get(manifest, "groups");
    if (!groups)
        return find_groups(problem, error);
    if (json_array_size(groups) == 0)
        return fail_input(error, "groups: expected an array of at least one {\"file\": ...}",
                          "groups: {\"file\": ...} 객체가 하나 이상 있는 배열이어야 합니다");
    for (size_t i = 0; i < json_array_size(groups); i++)
        if (!read_group(json_array_get(groups, i), problem, error))
            return fail_at(error, "groups[%zu]", i);
    return true;
}

/* Such rows may be ragged and still be read in C, which is told only the longest one's length. */
static void note_rows_that_follow_index(Problem *problem) {
    for (size_t i = 0; i < problem->signature.count; i++) {
        Parameter *parameter = &problem->signature.parameters[i];
        if (parameter->type.depth < 2)
            continue;
        const Interval *length = &problem->constraints.parameters[i].items->length;
        Dependencies names = {0};
        interval_dependencies(length, &names);
        parameter->row_lengths_known = names.index && length->low.text && length->high.text &&
                                       strcmp(length->low.text, length->high.text) == 0;
    }
}

static bool read_unread(const json_t *raw, Problem *problem, Error *error) {
    list_free(&problem->unread);
    problem->constraints_from_statement = raw != NULL;
    if (raw && !json_is_array(raw))
        return fail_input(error, "unread: expected an array of sentences, or []",
                          "unread: 문장의 배열이나 []여야 합니다");
    for (size_t i = 0; i < json_array_size(raw); i++) {
        const json_t *sentence = json_array_get(raw, i);
        if (json_string_length(sentence) == 0)
            return fail_input(error, "unread[%zu]: expected a sentence in double quotes",
                              "unread[%zu]: 큰따옴표로 감싼 문장이어야 합니다", i);
        list_add(&problem->unread, json_string_value(sentence));
    }
    return true;
}

bool manifest_read_constraints(const json_t *manifest, Problem *problem, Error *error) {
    constraints_free(&problem->constraints);
    if (!constraints_read_object(&problem->constraints, &problem->signature, manifest, error) ||
        !read_unread(json_object_get(manifest, "unread"), problem, error))
        return false;
    note_rows_that_follow_index(problem);
    return true;
}

static bool read_details(const json_t *manifest, Problem *problem, Error *error) {
    if (!manifest_read_constraints(manifest, problem, error) ||
        !limits_read(manifest, &problem->limits, &problem->time_factors, error) ||
        !read_comparison(manifest, problem, error) || !read_programs(manifest, problem, error) ||
        !view_read(manifest, &problem->signature, &problem->view, error) ||
        !read_groups(manifest, problem, error))
        return false;
    problem_groups_changed(problem);
    return true;
}

static bool read_signature(const json_t *manifest, Signature *signature, Error *error) {
    if (!json_is_object(manifest))
        return fail_input(error, "expected an object with \"parameters\" and \"returns\"",
                          "\"parameters\"와 \"returns\"가 있는 객체여야 합니다");
    return check_format_version(manifest, error) && json_check_keys(manifest, KEYS, error) &&
           signature_read(manifest, signature, error);
}

static Problem *problem_in_folder(const char *folder, const Signature *signature) {
    char *trimmed = xstrdup(folder);
    for (size_t size = strlen(trimmed); size > 1 && trimmed[size - 1] == '/'; size--)
        trimmed[size - 1] = '\0';
    const char *last = path_name(trimmed);
    bool nameless = strcmp(last, ".") == 0 || strcmp(last, "..") == 0;
    AUTO_FREE char *resolved = nameless ? realpath(trimmed, NULL) : NULL;
    AUTO_FREE char *name = text_nfc(resolved ? path_name(resolved) : last);
    Problem *problem = problem_new(name, signature);
    problem->folder = trimmed;
    return problem;
}

static Problem *read_manifest(const char *folder, bool in_full, Error *error) {
    AUTO_FREE char *path = path_join(folder, MANIFEST_NAME);
    AUTO_JSON *manifest = json_read_file_up_to(path, MAX_MANIFEST_BYTES, error);
    if (!manifest)
        return NULL;
    Signature signature = {0};
    if (read_signature(manifest, &signature, error)) {
        Problem *problem = problem_in_folder(folder, &signature);
        if (read_names(manifest, problem, error) && tags_read(manifest, &problem->tags, error) &&
            read_flag(manifest, "lenient_detection", &problem->lenient_detection, error) &&
            read_flag(manifest, "types_inferred", &problem->types_inferred, error) &&
            (!in_full || read_details(manifest, problem, error)))
            return problem;
        problem_free(problem);
    }
    fail_at(error, "%s", path);
    return NULL;
}

bool manifest_exists(const char *folder) {
    AUTO_FREE char *path = path_join(folder, MANIFEST_NAME);
    return file_exists(path) || folder_exists(path);
}

Problem *manifest_peek(const char *folder, Error *error) {
    return read_manifest(folder, false, error);
}

Problem *problem_open(const char *folder, Error *error) {
    return read_manifest(folder, true, error);
}
