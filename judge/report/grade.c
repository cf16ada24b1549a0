/* Turns grades into the Report that every format is written from. */
#include "report/grade.h"

#include "base/table.h"
#include "report/grade_json.h"
#include "report/grade_skips.h"
#include "report/print.h"
#include "report/progress_table.h"

#include <stdlib.h>

/* Free it with report_release. */
static Report report_of(const Grades *grades) {
    ReportEntry *entries = xcalloc(grades->graded_count, sizeof *entries);
    size_t count = 0;
    for (size_t i = 0; i < grades->graded_count; i++) {
        const GradedFile *file = &grades->graded[i];
        if (!file->is_voter)
            entries[count++] = (ReportEntry){.result = file->result,
                                             .source = file->source,
                                             .superseded = file->superseded,
                                             .disagreement = file->disagreement,
                                             .hand_in = file->hand_in,
                                             .smallest = file->smallest,
                                             .smallest_verdict = file->smallest_verdict};
    }
    return (Report){.kind = REPORT_GRADE,
                    .entries = entries,
                    .entry_count = count,
                    .people = grades->people,
                    .problems = grades->problems,
                    .titles = grades->titles,
                    .ungraded = grades->ungraded,
                    .ungraded_count = grades->ungraded_count,
                    .schedule = grades->schedule,
                    .assigned = grades->assigned,
                    .is_partial = grades->is_partial,
                    .is_feedback = grades->is_feedback,
                    .cross_checks = grades->cross_checks,
                    .cross_check_count = grades->cross_checks ? grades->problems.count : 0};
}

static void report_release(Report *report) {
    free((void *)report->entries);
    list_free(&report->notes);
    json_decref(report->extra);
}

static void summarise_skips(const Grades *grades, List *notes) {
    AUTO_JSON *handed_in = json_object();
    for (size_t i = 0; i < grades->ungraded_count; i++)
        table_mark(handed_in, grades->ungraded[i].solution);
    AUTO_JSON *skipped = json_array();
    for (size_t i = 0; i < json_array_size(grades->skipped); i++) {
        json_t *skip = json_array_get(grades->skipped, i);
        const char *path = json_string_value(json_object_get(skip, "path"));
        /* Feedback has a row for each file that was handed in. */
        if (!grades->is_feedback || !path || !json_object_get(handed_in, path))
            json_array_append(skipped, skip);
    }
    grade_skips_summarise(skipped, handed_in, notes);
}

void grade_write(const Output *output, Format format, const Grades *grades) {
    AUTO(report_release) Report report = report_of(grades);
    summarise_skips(grades, &report.notes);
    if (grades->shard.count > 0)
        format = FORMAT_JSON;
    if (format == FORMAT_JSON)
        report.extra = grade_json_fields(grades, &report);
    report_write(output, format, &report);
}

char *grade_readme_text(const Grades *grades) {
    AUTO(report_release) Report report = report_of(grades);
    Buffer text = {0};
    Output output = print_to_buffer(&text, false);
    progress_table_write(&output, &report);
    fclose(output.stream);
    return buffer_take(&text);
}
