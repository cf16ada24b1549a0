#include "workflow/grade/grades.h"

#include <stdlib.h>
#include <string.h>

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

/* The week's length keeps it apart from the rest, and a problem's name is a folder's and has no
 * slash. */
static char *cell_key(const GradedFile *file) {
    const char *week = file->hand_in.week ? file->hand_in.week : "";
    return xasprintf("%zu %s%s/%s", strlen(week), week, file->result->problem, file->result->user);
}

void grades_mark_superseded(Grades *grades) {
    AUTO_JSON *best_of_cell = json_object();
    for (size_t i = 0; i < grades->graded_count; i++) {
        const Result *result = grades->graded[i].result;
        AUTO_FREE char *cell = cell_key(&grades->graded[i]);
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

Status grades_status(const Grades *grades, bool strict) {
    Status status = grades->status;
    for (size_t i = 0; i < grades->graded_count; i++) {
        Status own = verdict_status(grades->graded[i].result->verdict);
        if (grades->graded[i].is_voter)
            continue;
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
        free(grades->graded[i].hand_in.week);
        failure_free(grades->graded[i].smallest);
    }
    for (size_t i = 0; i < grades->ungraded_count; i++)
        ungraded_file_free(&grades->ungraded[i]);
    free(grades->ungraded);
    schedule_free(&grades->schedule);
    json_decref(grades->assigned);
    list_free(&grades->layouts);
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
