#include "workflow/grade/grades.h"

#include "workflow/grade/details.h"
#include "workflow/grade/merge.h"
#include "workflow/grade/skip.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SHARDS = 100000 };

bool shard_parse(const char *text, Shard *shard, Error *error) {
    char *slash, *end = NULL;
    long index = strtol(text, &slash, 10);
    long count = *slash == '/' ? strtol(slash + 1, &end, 10) : 0;
    if (index < 1 || index > count || count > MAX_SHARDS || *end != '\0')
        return fail_input(error, "--shard: \"%s\" is not K/N with K from 1 to N, such as 2/4",
                          "--shard: \"%s\" is not K/N with K from 1 to N, such as 2/4", text);
    *shard = (Shard){(size_t)index, (size_t)count};
    return true;
}

bool shard_takes(Shard shard, size_t position) {
    return shard.count == 0 || position % shard.count == shard.index - 1;
}

/* Never by time, so that the same file counts on every run; of equals, the first does. */
static bool is_better(const Result *a, const Result *b) {
    const Result *results[] = {a, b};
    double ranks[2][5];
    for (size_t i = 0; i < 2; i++) {
        const Result *result = results[i];
        ranks[i][0] = result->verdict == VERDICT_AC;
        ranks[i][1] = result->verdict != VERDICT_JE;
        ranks[i][2] = result->has_score ? result->score : 0;
        ranks[i][3] = result->total ? (double)result->passed / (double)result->total : 0;
        ranks[i][4] = result->verdict != VERDICT_CE;
    }
    for (size_t r = 0; r < COUNT_OF(ranks[0]); r++)
        if (ranks[0][r] != ranks[1][r])
            return ranks[0][r] > ranks[1][r];
    return false;
}

/* A problem's name is a folder's, so it holds no slash. */
static char *cell_key(const char *person, const char *problem) {
    return xasprintf("%s/%s", problem, person);
}

static ReportEntry *choose_the_best(const Grades *grades) {
    ReportEntry *entries = xcalloc(grades->graded_count, sizeof *entries);
    AUTO_JSON *best_of_cell = json_object();
    for (size_t i = 0; i < grades->graded_count; i++) {
        const Result *result = grades->graded[i].result;
        entries[i] = (ReportEntry){.result = result, .source = grades->graded[i].source};
        AUTO_FREE char *cell = cell_key(result->user, result->problem);
        const json_t *best = json_object_get(best_of_cell, cell);
        ReportEntry *rival = best ? &entries[json_integer_value(best)] : NULL;
        if (rival != NULL && !is_better(result, rival->result)) {
            entries[i].superseded = true;
            continue;
        }
        if (rival != NULL)
            rival->superseded = true;
        json_object_set_new_nocheck(best_of_cell, cell, json_integer((json_int_t)i));
    }
    return entries;
}

/* A new object: for each person, the problems that they did not hand in. */
static json_t *missing_to_json(const Grades *grades) {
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

static json_t *extra_to_json(const Grades *grades) {
    json_t *extra = json_pack("{s:o, s:o, s:O}", "people", json_texts(&grades->people), "problems",
                              json_texts(&grades->problems), "skipped", grades->skipped);
    if (grades->shard.count > 0)
        json_object_set_new(extra, "shard", merge_describe_shard(grades));
    else
        json_object_set_new(extra, "not_submitted", missing_to_json(grades));
    return extra;
}

void grades_write(const Grades *grades, const Output *output, Format format) {
    AUTO_FREE ReportEntry *entries = choose_the_best(grades);
    AUTO_FREE ReportProblem *problems = xcalloc(grades->problems.count, sizeof *problems);
    for (size_t i = 0; i < grades->problems.count; i++)
        problems[i] = (ReportProblem){grades->problems.items[i], grades->titles.items[i]};
    AUTO_LIST notes = {0};
    skip_summarise(grades->skipped, &notes);
    if (grades->shard.count > 0)
        format = FORMAT_JSON;
    AUTO_JSON *extra = format == FORMAT_JSON ? extra_to_json(grades) : NULL;
    Report report = {.kind = REPORT_GRADE,
                     .entries = entries,
                     .entry_count = grades->graded_count,
                     .people = grades->people,
                     .problems = problems,
                     .problem_count = grades->problems.count,
                     .notes = notes,
                     .extra = extra};
    report_write(output, format, &report);
}

Status grades_status(const Grades *grades, bool strict) {
    AUTO_FREE ReportEntry *entries = choose_the_best(grades);
    Status status = grades->status;
    for (size_t i = 0; i < grades->graded_count; i++) {
        Status own = verdict_status(entries[i].result->verdict);
        if (own != STATUS_FAILED || (strict && !entries[i].superseded))
            status = status_max(status, own);
    }
    return status;
}

void grades_free(Grades *grades) {
    for (size_t i = 0; i < grades->graded_count; i++) {
        result_free(grades->graded[i].result);
        free(grades->graded[i].source);
    }
    free(grades->graded);
    list_free(&grades->people);
    list_free(&grades->problems);
    list_free(&grades->titles);
    list_free(&grades->warnings);
    json_decref(grades->skipped);
    json_decref(grades->pool);
    *grades = (Grades){0};
}
