#include "workflow/grade/grades.h"

#include <stdlib.h>

static double passed_share(const Result *result) {
    return result->total ? (double)result->passed / (double)result->total : 0;
}

/* Running time is not compared, so that the same file counts on every run. Of equal files, the
 * first counts. */
static bool is_better(const Result *a, const Result *b) {
    const double criteria[][2] = {
        {a->verdict == VERDICT_AC, b->verdict == VERDICT_AC},
        {a->verdict != VERDICT_JE, b->verdict != VERDICT_JE},
        {a->has_score ? a->score : 0, b->has_score ? b->score : 0},
        {passed_share(a), passed_share(b)},
        {a->verdict != VERDICT_CE, b->verdict != VERDICT_CE},
    };
    for (size_t i = 0; i < COUNT_OF(criteria); i++)
        if (criteria[i][0] != criteria[i][1])
            return criteria[i][0] > criteria[i][1];
    return false;
}

/* Unique for a person and a problem, because a problem's name is a folder's and has no slash. */
static char *cell_key(const char *person, const char *problem) {
    return xasprintf("%s/%s", problem, person);
}

void grades_mark_superseded(Grades *grades) {
    AUTO_JSON *best_of_cell = json_object();
    for (size_t i = 0; i < grades->graded_count; i++) {
        const Result *result = grades->graded[i].result;
        AUTO_FREE char *cell = cell_key(result->user, result->problem);
        const json_t *best = json_object_get(best_of_cell, cell);
        GradedFile *earlier = best ? &grades->graded[json_integer_value(best)] : NULL;
        if (earlier != NULL && !is_better(result, earlier->result)) {
            grades->graded[i].superseded = true;
            continue;
        }
        if (earlier != NULL)
            earlier->superseded = true;
        json_object_set_new_nocheck(best_of_cell, cell, json_integer((json_int_t)i));
    }
}

json_t *grades_not_submitted(const Grades *grades) {
    AUTO_JSON *filled = json_object();
    for (size_t i = 0; i < grades->graded_count; i++) {
        const Result *result = grades->graded[i].result;
        AUTO_FREE char *cell = cell_key(result->user, result->problem);
        json_object_set_new_nocheck(filled, cell, json_true());
    }
    json_t *missing = json_object();
    for (size_t row = 0; row < grades->people.count; row++) {
        const char *person = grades->people.items[row];
        AUTO_LIST problems = {0};
        for (size_t column = 0; column < grades->problems.count; column++) {
            AUTO_FREE char *cell = cell_key(person, grades->problems.items[column]);
            if (json_object_get(filled, cell) == NULL)
                list_add(&problems, grades->problems.items[column]);
        }
        if (problems.count > 0)
            json_object_set_new(missing, person, json_texts(&problems));
    }
    return missing;
}

Status grades_status(const Grades *grades, bool strict) {
    Status status = grades->status;
    for (size_t i = 0; i < grades->graded_count; i++) {
        Status own = verdict_status(grades->graded[i].result->verdict);
        if (own != STATUS_FAILED || (strict && !grades->graded[i].superseded))
            status = status_max(status, own);
    }
    return status;
}

void grades_free(Grades *grades) {
    for (size_t i = 0; i < grades->graded_count; i++) {
        result_free(grades->graded[i].result);
        free(grades->graded[i].source);
        disagreement_free(grades->graded[i].disagreement);
    }
    for (size_t i = 0; grades->cross_checks && i < grades->problems.count; i++)
        group_check_free(&grades->cross_checks[i]);
    free(grades->cross_checks);
    free(grades->graded);
    list_free(&grades->people);
    list_free(&grades->problems);
    list_free(&grades->titles);
    json_decref(grades->problem_errors);
    json_decref(grades->skipped);
    json_decref(grades->case_pool);
    *grades = (Grades){0};
}
