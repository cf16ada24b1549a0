#include "base/json_stream.h"
#include "report/explain.h"
#include "report/grade.h"
#include "report/grade_skips.h"
#include "report/print.h"
#include "report/table.h"
#include "result/serialize.h"

static const char *problem_name(const Submission *submission) {
    return submission->problem ? submission->problem->name : NULL;
}

static const char *language_name(const Submission *submission) {
    return submission->language ? submission->language->name : NULL;
}

/* How its problem was worked out, or more about why it is skipped. NULL when there is no more. */
static char *describe_evidence(const Submission *submission) {
    const Detection *detection = &submission->detection;
    if (submission->error)
        return explain_reason(submission->error);
    if (submission->skip == SKIP_NOT_ASSIGNED && detection->entry)
        return xstrdup(detection->entry->name);
    return submission->examined ? detection_describe(detection) : NULL;
}

static char *explain(const Submission *submission) {
    AUTO_FREE char *evidence = describe_evidence(submission);
    if (submission->skip == SKIP_NONE)
        return xstrdup(evidence);
    return xasprintf(TR("skipped, %s%s%s", "건너뜀, %s%s%s"), grade_skip_text(submission->skip),
                     evidence ? ": " : "", evidence ? evidence : "");
}

static json_t *submission_to_json(const Submission *submission) {
    AUTO_FREE char *why = explain(submission);
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:o}", "path",
                     json_text_or_null(submission->file->display_path), "person",
                     json_text_or_null(submission->person), "problem",
                     json_text_or_null(problem_name(submission)), "language",
                     json_text_or_null(language_name(submission)), "skipped",
                     json_text_or_null(skip_code(submission->skip)), "why", json_text_or_null(why));
}

static void write_json(const Output *output, const json_t *files, const List *candidates) {
    AUTO_JSON *head = json_pack("{s:i}", "format", RESULT_FORMAT);
    if (candidates)
        json_object_set_new(head, "cross_check_candidates", json_texts(candidates));
    JsonArrayWriter writer = json_array_writer_open(output->stream, head, "files", "  ");
    for (size_t i = 0; i < json_array_size(files); i++)
        json_array_writer_add(&writer, json_array_get(files, i));
    json_array_writer_close(&writer);
    fputc('\n', output->stream);
}

static void write_table(const Output *output, const json_t *files) {
    static const char *const COLUMNS[] = {"path", "person", "problem", "language", "why"};
    AUTO_TABLE table =
        TABLE_WITH_HEADINGS(TR("Path", "경로"), TR("Person", "이름"), TR("Problem", "문제"),
                            TR("Language", "언어"), TR("Why", "근거"));
    for (size_t i = 0; i < json_array_size(files); i++) {
        const json_t *file = json_array_get(files, i);
        bool skipped = json_is_string(json_object_get(file, "skipped"));
        for (size_t c = 0; c < COUNT_OF(COLUMNS); c++) {
            const char *text = json_string_value(json_object_get(file, COLUMNS[c]));
            table_add(&table, skipped ? TONE_QUIET : TONE_PLAIN, text ? text : "-");
        }
    }
    /* Without a width the table is not split by columns, so each file stays on one line. */
    table_write_text(&(Output){output->stream, output->color, .width = 0}, &table);
}

static void describe_candidates(const List *candidates, List *lines) {
    AUTO_FREE char *names = list_join(candidates, ", ");
    if (candidates->count > 0)
        list_addf(lines,
                  TR("To cross-check, if three people pass the examples: %s",
                     "3명 이상이 예제를 통과하면 교차 검사할 문제: %s"),
                  names);
    else
        list_add(lines,
                 TR("Nothing to cross-check: no problem with only examples has files from "
                    "three people.",
                    "교차 검사할 문제가 없습니다. 예제만 있고 3명 이상이 낸 문제가 없습니다."));
}

void grade_write_preview(const Output *output, Format format, const GradePlan *plan, Shard shard,
                         bool cross_check) {
    AUTO_LIST candidates = {0};
    if (cross_check)
        cross_check_candidates(plan, &candidates);
    AUTO_JSON *files = json_array();
    AUTO_JSON *skipped = json_array();
    size_t position = 0;
    for (size_t i = 0; i < plan->submission_count; i++) {
        const Submission *submission = &plan->submissions[i];
        if (submission->skip != SKIP_NONE)
            json_array_append_new(skipped,
                                  skip_to_json(submission->file->display_path, submission->skip));
        else if (!shard_takes(shard, position++))
            continue;
        json_array_append_new(files, submission_to_json(submission));
    }
    if (format == FORMAT_JSON) {
        write_json(output, files, cross_check ? &candidates : NULL);
        return;
    }
    write_table(output, files);
    print_newline(output);
    print_line(output, TONE_PLAIN, TR("To grade: %zu. People: %zu.", "채점할 파일 %zu개, %zu명."),
               json_array_size(files) - json_array_size(skipped), plan->people.count);
    AUTO_LIST lines = {0};
    grade_skips_summarise(skipped, &lines);
    if (cross_check)
        describe_candidates(&candidates, &lines);
    print_lines(output, &lines);
}
