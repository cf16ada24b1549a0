#include "workflow/grade/preview.h"

#include "base/locale.h"
#include "report/table.h"

#include <string.h>

static const char *problem_name(const Submission *submission) {
    return submission->problem ? submission->problem->name : NULL;
}

static const char *language_name(const Submission *submission) {
    return submission->language ? submission->language->name : NULL;
}

static char *explain(const Submission *submission) {
    if (submission->skip == SKIP_NONE)
        return xstrdup(submission->why);
    return xasprintf(TR("skipped, %s%s%s", "건너뜀, %s%s%s"), skip_text(submission->skip),
                     submission->why ? ": " : "", submission->why ? submission->why : "");
}

static json_t *submission_to_json(const Submission *submission) {
    AUTO_FREE char *why = explain(submission);
    const char *skip = submission->skip == SKIP_NONE ? NULL : skip_code(submission->skip);
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:o}", "path",
                     json_text_or_null(submission->file->shown), "person",
                     json_text_or_null(submission->person), "problem",
                     json_text_or_null(problem_name(submission)), "language",
                     json_text_or_null(language_name(submission)), "skipped",
                     json_text_or_null(skip), "why", json_text_or_null(why));
}

static void write_json(const json_t *files, const Output *output) {
    fputs("{\"format\": 1, \"files\": [", output->stream);
    for (size_t i = 0; i < json_array_size(files); i++) {
        AUTO_BUFFER text = {0};
        json_write(&text, json_array_get(files, i));
        fprintf(output->stream, "%s\n  %s", i ? "," : "", text.data);
    }
    fputs("]}\n", output->stream);
}

static void write_table(const json_t *files, const Output *output) {
    static const char *const COLUMNS[] = {"path", "person", "problem", "language", "why"};
    AUTO_TABLE table = {0};
    TABLE_HEADINGS(&table, TR("Path", "경로"), TR("Person", "이름"), TR("Problem", "문제"),
                   TR("Language", "언어"), TR("Why", "근거"));
    table_end_row(&table);
    for (size_t i = 0; i < json_array_size(files); i++) {
        const json_t *file = json_array_get(files, i);
        bool skipped = json_is_string(json_object_get(file, "skipped"));
        for (size_t c = 0; c < COUNT_OF(COLUMNS); c++) {
            const char *text = json_string_value(json_object_get(file, COLUMNS[c]));
            table_add(&table, skipped ? TONE_QUIET : TONE_PLAIN, text ? text : "-");
        }
    }
    /* A file's row is of no use in pieces, so it may be wider than the terminal. */
    table_write_text(&(Output){output->stream, output->color, .width = 0}, &table);
}

void preview_write(const GradePlan *plan, Shard shard, const Output *output, Format format) {
    AUTO_JSON *files = json_array();
    AUTO_JSON *skipped = json_array();
    size_t position = 0;
    for (size_t i = 0; i < plan->submission_count; i++) {
        const Submission *submission = &plan->submissions[i];
        if (submission->skip != SKIP_NONE)
            json_array_append_new(skipped, skip_to_json(submission->file->shown, submission->skip));
        else if (!shard_takes(shard, position++))
            continue;
        json_array_append_new(files, submission_to_json(submission));
    }
    if (format == FORMAT_JSON) {
        write_json(files, output);
        return;
    }
    write_table(files, output);
    AUTO_LIST lines = {0};
    list_add(&lines, "");
    list_addf(&lines, TR("To grade: %zu. People: %zu.", "채점할 파일 %zu개, %zu명."),
              json_array_size(files) - json_array_size(skipped), plan->people.count);
    skip_summarise(skipped, &lines);
    for (size_t i = 0; i < lines.count; i++)
        report_write_line(output, lines.items[i]);
}
