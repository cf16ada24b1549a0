#include "problem/problem.h"

#include "problem/group.h"
#include "problem/large_file.h"
#include "problem/limits.h"
#include "problem/link.h"
#include "problem/name.h"

#include <stdlib.h>
#include <string.h>

static const Limits DEFAULT_LIMITS = {.time_ms = 10000, .memory_mb = 1024, .output_kb = 1024};
static const Comparison DEFAULT_COMPARISON = {.tolerance = 1e-6};
static const double LOOSEST_USUAL_TOLERANCE = 0.01;

Problem *problem_new(const char *name, const Signature *signature) {
    Problem *problem = xcalloc(1, sizeof *problem);
    problem->name = xstrdup(name);
    problem->title = xstrdup(name);
    problem->signature = *signature;
    problem->limits = DEFAULT_LIMITS;
    problem->comparison = DEFAULT_COMPARISON;
    Error impossible; /* with no rules to read, this only allocates the `items` of arrays */
    constraints_read(&problem->constraints, signature, NULL, NULL, &impossible);
    return problem;
}

void problem_free(Problem *problem) {
    if (!problem)
        return;
    problem_drop_groups(problem);
    constraints_free(&problem->constraints);
    list_free(&problem->aliases);
    list_free(&problem->unread);
    second_solution_free(&problem->second);
    tags_free(&problem->tags);
    json_decref(problem->time_factors);
    json_decref(problem->view);
    char *texts[] = {problem->name,      problem->title,         problem->folder,
                     problem->url,       problem->reference,     problem->validator,
                     problem->generator, problem->checker,       problem->solutions,
                     problem->statement, problem->illegal_inputs};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        free(texts[i]);
    free(problem);
}

void problem_release(Problem **problem) {
    problem_free(*problem);
    *problem = NULL;
}

char *problem_url(const Problem *problem) {
    const char *id = name_find_id(problem->name, &problem->aliases);
    return id && !problem->url ? link_of_lesson(id) : xstrdup_or_null(problem->url);
}

bool problem_is_on_site(const Problem *problem) {
    AUTO_FREE char *url = problem_url(problem);
    AUTO_LIST ids = {0};
    link_find_lesson_ids(url, &ids);
    return ids.count > 0;
}

void problem_notify(const Problem *problem, const CaseProgress *progress) {
    if (problem->making.on_progress)
        problem->making.on_progress(progress);
}

bool problem_counts_case(const Problem *problem, const Case *entry) {
    return !entry->challenge || problem->counts_challenges;
}

bool problem_has_loose_tolerance(const Problem *problem) {
    return problem->signature.returns.scalar == SCALAR_DOUBLE && !problem->checker &&
           problem->comparison.tolerance > LOOSEST_USUAL_TOLERANCE;
}

size_t problem_case_count(const Problem *problem) {
    size_t count = 0;
    for (size_t i = 0; i < problem->group_count; i++)
        count += problem->groups[i].case_count;
    return count;
}

Group *problem_group(const Problem *problem, const char *name) {
    for (size_t i = 0; i < problem->group_count; i++)
        if (strcmp(problem->groups[i].name, name) == 0)
            return &problem->groups[i];
    return NULL;
}

Group *problem_kept_group(const Problem *problem) {
    Group *last = problem->group_count > 0 ? &problem->groups[problem->group_count - 1] : NULL;
    return last && last->kept_key ? last : NULL;
}

void problem_groups_changed(Problem *problem) {
    const Group *kept = problem_kept_group(problem);
    size_t own_groups = problem->group_count - (kept != NULL);
    size_t total = problem_case_count(problem) - (kept ? kept->case_count : 0);
    for (size_t i = 0; !problem->scored && total > 0 && i < own_groups; i++)
        problem->groups[i].score = 100.0 * (double)problem->groups[i].case_count / (double)total;
    bool only_examples = own_groups == 1 && problem_group(problem, EXAMPLES_GROUP);
    if (problem->scope != SCOPE_PARTIAL)
        problem->scope = only_examples ? SCOPE_EXAMPLES : SCOPE_FULL;
}

static bool fill_group(Group *group, json_t *content, const Signature *signature,
                       const char *origin, Error *error) {
    if (!group_read_cases(group, content, signature, error))
        return fail_at(error, "%s", origin);
    return group->case_count > 0 ||
           fail_input(error, "%s: the list of cases is empty; add at least one",
                      "%s: 테스트 목록이 비어 있습니다. 하나 이상 추가하세요", origin);
}

static bool parse_case_file(const char *path, const Signature *signature, Group *group,
                            Error *error) {
    AUTO_JSON *content = json_read_file_up_to(path, MAX_CASE_FILE_BYTES, error);
    return content && fill_group(group, content, signature, path, error);
}

static bool read_case_file(const Problem *problem, const char *path, Group *group, Error *error) {
    const Signature *signature = &problem->signature;
    Digest key;
    if (!large_file_key(path, signature, &key))
        return parse_case_file(path, signature, group, error);
    if (large_file_find(&key, signature, group))
        return true;
    problem_notify(problem, &(CaseProgress){.problem = problem->name, .group = path});
    bool parsed = parse_case_file(path, signature, group, error);
    if (parsed)
        large_file_keep(path, &key, signature, group);
    problem_notify(problem, NULL);
    return parsed;
}

static void note_ragged_rows(Signature *signature, const Group *group) {
    for (size_t i = 0; i < group->case_count; i++) {
        const Case *entry = &group->cases[i];
        for (size_t j = 0; j < signature->count; j++) {
            Parameter *parameter = &signature->parameters[j];
            if (parameter->type.depth == 2 && !parameter->ragged)
                parameter->ragged = case_is_ragged(entry, j);
        }
        if (signature->returns.depth == 2 && !signature->returns_ragged)
            signature->returns_ragged = value_is_ragged(entry->expected);
    }
}

bool problem_load_cases(Problem *problem, Error *error) {
    if (problem->group_count == 0)
        return fail_input(error,
                          "%s has no cases; put them in examples.json or NAME.cases.json, "
                          "or list their files under \"groups\" in problem.json",
                          "%s에 테스트가 없습니다. examples.json이나 NAME.cases.json에 넣거나, "
                          "problem.json의 \"groups\"에 테스트 파일을 적으세요",
                          problem->folder ? problem->folder : problem->name);
    for (size_t i = 0; i < problem->group_count; i++) {
        Group *group = &problem->groups[i];
        if (group->case_count > 0 || !group->path)
            continue;
        if (!read_case_file(problem, group->path, group, error))
            return false;
        note_ragged_rows(&problem->signature, group);
        problem_groups_changed(problem);
    }
    return true;
}

void problem_take_group(Problem *problem, const char *name, Group group) {
    note_ragged_rows(&problem->signature, &group);
    group.limits = problem->limits;
    group.time_factors = json_incref(problem->time_factors);
    group.name = xstrdup(name);
    for (int number = 2; problem_group(problem, group.name); number++) {
        free(group.name);
        group.name = xasprintf("%s-%d", name, number);
    }
    *ARRAY_PUSH(problem->groups, problem->group_count) = group;
    problem_groups_changed(problem);
}

bool problem_add_group(Problem *problem, const char *name, json_t *cases, const char *origin,
                       Error *error) {
    Group group = {0};
    if (!fill_group(&group, cases, &problem->signature, origin, error))
        return false;
    problem_take_group(problem, name, group);
    return true;
}

bool problem_add_case_file(Problem *problem, const char *path, Error *error) {
    Group group = {0};
    if (!read_case_file(problem, path, &group, error))
        return false;
    AUTO_FREE char *name = group_name_of_file(path);
    group.path = xstrdup(path);
    problem_take_group(problem, name, group);
    return true;
}

void problem_drop_groups(Problem *problem) {
    for (size_t i = 0; i < problem->group_count; i++)
        group_free(&problem->groups[i]);
    free(problem->groups);
    problem->groups = NULL;
    problem->group_count = 0;
    problem->scored = false;
    problem->scope = SCOPE_PARTIAL;
    problem->has_users_cases = true;
}

void problem_override_limits(Problem *problem, Limits override) {
    limits_override(&problem->limits, &problem->time_factors, override);
    for (size_t i = 0; i < problem->group_count; i++)
        limits_override(&problem->groups[i].limits, &problem->groups[i].time_factors, override);
}
