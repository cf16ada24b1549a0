#include "workflow/kept_list.h"

#include "problem/kept_file.h"
#include "problem/kept_store.h"
#include "problem/name.h"
#include "problem/short_form.h"

#include <stdlib.h>
#include <string.h>

static char *noted(const json_t *note, const char *field, const char *otherwise) {
    const char *text = json_string_value(json_object_get(note, field));
    return xstrdup_or_null(text ? text : otherwise);
}

/* `known` is the problem itself, or NULL to go by the note beside its cases. */
static bool open_key(const char *key, const Problem *known, KeptProblem *problem, Error *error) {
    char *path = kept_folder(key);
    AUTO_JSON *note = path && !known ? kept_read_note(path) : NULL;
    *problem = (KeptProblem){.key = xstrdup(key),
                             .name = noted(note, "problem", known ? known->name : key),
                             .title = noted(note, "title", known ? known->title : key),
                             .folder = noted(note, "folder", known ? known->folder : NULL),
                             .path = path};
    return kept_list_names(path, &problem->names, error);
}

bool kept_problems_find(KeptProblems *problems, Error *error) {
    AUTO_LIST keys = {0};
    if (!kept_list_keys(&keys, error))
        return false;
    for (size_t i = 0; i < keys.count; i++) {
        KeptProblem *problem = ARRAY_PUSH(problems->items, problems->count);
        if (!open_key(keys.items[i], NULL, problem, error))
            return false;
        if (problem->names.count == 0)
            kept_problem_free(&problems->items[--problems->count]);
    }
    return true;
}

void kept_problems_free(KeptProblems *problems) {
    for (size_t i = 0; i < problems->count; i++)
        kept_problem_free(&problems->items[i]);
    free(problems->items);
}

/* For a name that the catalog does not know; `error` says so, and stays when nothing fits. An id
 * always stands for a problem, which then has no kept cases. */
static bool find_by_note(const char *name, KeptProblem *problem, Error *error) {
    AUTO_KEPT_PROBLEMS all = {0};
    AUTO_LIST keys = {0};
    if (!kept_problems_find(&all, error))
        return false;
    for (size_t i = 0; i < all.count; i++)
        if (name_same(name, all.items[i].name) || name_same(name, all.items[i].title))
            list_add(&keys, all.items[i].key);
    if (keys.count == 0 && name_find_id(name, &(List){0}))
        list_add(&keys, name);
    AUTO_FREE char *choices = list_join(&keys, ", ");
    if (keys.count > 1)
        return fail_input(error, "several problems with kept cases are called %s; give one of: %s",
                          "테스트를 보관한 문제 중 이름이 %s인 것이 여럿입니다. 다음 중 하나를 "
                          "지정하세요: %s",
                          name, choices);
    return keys.count == 1 && open_key(keys.items[0], NULL, problem, error);
}

bool kept_problem_find(const ProblemRequest *request, const Source *source, KeptProblem *problem,
                       Error *error) {
    AUTO_LIST keys = {0};
    if (!kept_list_keys(&keys, error))
        return false;
    if (request->name && list_contains(&keys, request->name))
        return open_key(request->name, NULL, problem, error);
    AUTO_PROBLEM *known = setup_open_problem(request, source, source != NULL, NULL, error);
    if (!known)
        return request->name && find_by_note(request->name, problem, error);
    AUTO_FREE char *key = kept_key(known);
    return open_key(key, known, problem, error);
}

static json_t *by_parameter(json_t *input) {
    if (json_is_object(input))
        return json_incref(input);
    json_t *numbered = json_object();
    for (size_t i = 0; i < json_array_size(input); i++) {
        AUTO_FREE char *number = xasprintf("%zu", i + 1);
        json_object_set(numbered, number, json_array_get(input, i));
    }
    return numbered;
}

static void summarize_input(json_t *written, KeptCaseSummary *summary) {
    AUTO_JSON *input = by_parameter(written), *forms = json_object();
    size_t items = 0;
    const char *name;
    json_t *value;
    json_object_foreach (input, name, value) {
        json_object_set_new(forms, name, short_form_of(value, NULL, 0));
        items += extent_items(value_extent(value));
    }
    if (extent_is_long((ValueExtent){.numbers = items}))
        summary->short_input = json_incref(forms);
    else
        summary->input = json_incref(input);
}

static KeptCaseSummary summarize(const char *folder, const char *name) {
    KeptCaseSummary summary = {xstrdup(name), .path = kept_path(folder, name)};
    Error error;
    AUTO_JSON *content = kept_file_parse(summary.path, &error);
    if (!content) {
        summary.damage = xstrdup(error_message(&error));
        return summary;
    }
    summarize_input(json_object_get(content, "input"), &summary);
    json_t *expected = json_object_get(content, "expected");
    if (extent_is_long(value_extent(expected)))
        summary.short_expected = short_form_of(expected, NULL, 0);
    else
        summary.expected = json_incref(expected);
    return summary;
}

void kept_problem_read_cases(KeptProblem *problem) {
    problem->cases = xcalloc(problem->names.count + 1, sizeof *problem->cases);
    for (size_t i = 0; i < problem->names.count; i++)
        problem->cases[i] = summarize(problem->path, problem->names.items[i]);
}

bool kept_problem_remove(KeptProblem *problem, const List *names, List *removed, Error *error) {
    if (!kept_remove(problem->key, names, removed, error))
        return false;
    list_free(&problem->names);
    return kept_list_names(problem->path, &problem->names, error);
}

static void summary_free(KeptCaseSummary *summary) {
    free(summary->name);
    free(summary->path);
    json_decref(summary->input);
    json_decref(summary->short_input);
    json_decref(summary->expected);
    json_decref(summary->short_expected);
    free(summary->damage);
}

void kept_problem_free(KeptProblem *problem) {
    for (size_t i = 0; problem->cases && i < problem->names.count; i++)
        summary_free(&problem->cases[i]);
    free(problem->cases);
    free(problem->key);
    free(problem->name);
    free(problem->title);
    free(problem->folder);
    free(problem->path);
    list_free(&problem->names);
}
