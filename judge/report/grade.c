/* Turns grades into the Report that every format is written from. */
#include "report/grade.h"

#include "report/cross_check.h"
#include "report/grade_skips.h"

/* workflow/grade/merge.c reads this back. */
static json_t *shard_to_json(const Grades *grades) {
    json_t *sources = json_array();
    for (size_t i = 0; i < grades->graded_count; i++)
        json_array_append_new(sources, json_text_or_null(grades->graded[i].source));
    return json_pack("{s:I, s:I, s:I, s:s, s:i, s:o, s:o}", "index",
                     (json_int_t)grades->shard.index, "count", (json_int_t)grades->shard.count,
                     "total", (json_int_t)grades->total, "work", grades->work_digest.hex, "status",
                     (int)grades->status, "titles", json_texts(&grades->titles), "sources",
                     sources);
}

static json_t *top_level_fields(const Grades *grades) {
    json_t *fields = json_pack("{s:o, s:o, s:O}", "people", json_texts(&grades->people), "problems",
                               json_texts(&grades->problems), "skipped", grades->skipped);
    if (grades->shard.count > 0)
        json_object_set_new(fields, "shard", shard_to_json(grades));
    else
        json_object_set_new(fields, "not_submitted", grades_not_submitted(grades));
    if (grades->cross_checks)
        json_object_set_new(fields, "cross_check",
                            cross_checks_to_json(grades->cross_checks, grades->problems.count));
    return fields;
}

void grade_write(const Output *output, Format format, const Grades *grades) {
    AUTO_FREE ReportEntry *entries = xcalloc(grades->graded_count, sizeof *entries);
    for (size_t i = 0; i < grades->graded_count; i++) {
        const GradedFile *file = &grades->graded[i];
        entries[i] = (ReportEntry){.result = file->result,
                                   .source = file->source,
                                   .superseded = file->superseded,
                                   .disagreement = file->disagreement};
    }
    AUTO_LIST notes = {0};
    grade_skips_summarise(grades->skipped, &notes);
    if (grades->shard.count > 0)
        format = FORMAT_JSON;
    AUTO_JSON *extra = format == FORMAT_JSON ? top_level_fields(grades) : NULL;
    Report report = {.kind = REPORT_GRADE,
                     .entries = entries,
                     .entry_count = grades->graded_count,
                     .people = grades->people,
                     .problems = grades->problems,
                     .titles = grades->titles,
                     .cross_checks = grades->cross_checks,
                     .cross_check_count = grades->cross_checks ? grades->problems.count : 0,
                     .notes = notes,
                     .extra = extra};
    report_write(output, format, &report);
}
