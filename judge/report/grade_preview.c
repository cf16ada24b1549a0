#include "base/json_stream.h"
#include "base/table.h"
#include "report/explain.h"
#include "report/grade.h"
#include "report/grade_skips.h"
#include "report/hand_in_wording.h"
#include "report/print.h"
#include "report/table.h"
#include "result/serialize.h"
#include "workflow/grade/ungraded.h"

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
    return xasprintf("%s, %s%s%s",
                     submission->is_ungraded ? TR("handed in, not judged", "제출로만 기록")
                                             : TR("skipped", "건너뜀"),
                     grade_skip_text(submission->skip), evidence ? ": " : "",
                     evidence ? evidence : "");
}

static json_t *submission_to_json(const Submission *submission) {
    AUTO_FREE char *why = explain(submission);
    json_t *object = json_pack(
        "{s:o, s:o, s:o, s:o, s:o, s:o}", "path", json_text_or_null(submission->file->display_path),
        "person", json_text_or_null(submission->person), "problem",
        json_text_or_null(problem_name(submission)), "language",
        json_text_or_null(language_name(submission)), "skipped",
        json_text_or_null(skip_code(submission->skip)), "why", json_text_or_null(why));
    if (submission->is_ungraded)
        json_object_set_new(object, "ungraded", json_text_or_null(ungraded_name(submission)));
    hand_in_to_json(&submission->hand_in, object);
    return object;
}

/* The files that a preview shows. */
typedef struct PreviewFiles {
    const Submission **items;
    size_t count;
} PreviewFiles;

static void write_json(const Output *output, const GradePlan *plan, PreviewFiles files,
                       const List *candidates) {
    AUTO_JSON *head = json_pack("{s:i, s:o, s:o}", "format", RESULT_FORMAT, "people",
                                json_texts(&plan->people), "layouts", json_texts(&plan->layouts));
    if (candidates)
        json_object_set_new(head, "cross_check_candidates", json_texts(candidates));
    JsonArrayWriter writer = json_array_writer_open(output->stream, head, "files", "  ");
    for (size_t i = 0; i < files.count; i++) {
        AUTO_JSON *file = submission_to_json(files.items[i]);
        json_array_writer_add(&writer, file);
    }
    json_array_writer_close(&writer);
    fputc('\n', output->stream);
}

static void add_row(Table *table, const Submission *submission, const Schedule *schedule) {
    Tone tone = submission->skip == SKIP_NONE ? TONE_PLAIN : TONE_QUIET;
    AUTO_FREE char *why = explain(submission);
    const char *texts[] = {submission->file->display_path, submission->person,
                           submission->is_ungraded ? ungraded_name(submission)
                                                   : problem_name(submission),
                           language_name(submission), submission->hand_in.week};
    for (size_t i = 0; i < COUNT_OF(texts) - (schedule->count == 0); i++)
        table_add(table, tone, texts[i] ? texts[i] : "-");
    if (schedule->timezone)
        table_add(table, tone, label_hand_in(&submission->hand_in, schedule->timezone).text);
    table_add(table, tone, why ? why : "-");
}

static void write_table(const Output *output, PreviewFiles files, const Schedule *schedule) {
    const char *headings[] = {TR("Path", "경로"),
                              TR("Person", "이름"),
                              TR("Problem", "문제"),
                              TR("Language", "언어"),
                              schedule->count ? TR("Week", "주차") : NULL,
                              schedule->timezone ? TR("Handed in", "제출") : NULL,
                              TR("Why", "근거")};
    AUTO_TABLE table = {0};
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        if (headings[i])
            table_add(&table, TONE_STRONG, headings[i]);
    table_end_row(&table);
    for (size_t i = 0; i < files.count; i++)
        add_row(&table, files.items[i], schedule);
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

static void write_summary(const Output *output, const GradePlan *plan, PreviewFiles files,
                          List *lines) {
    AUTO_JSON *skipped = json_array();
    AUTO_JSON *handed_in = json_object();
    for (size_t i = 0; i < files.count; i++) {
        const char *path = files.items[i]->file->display_path;
        if (files.items[i]->skip != SKIP_NONE)
            json_array_append_new(skipped, skip_to_json(path, files.items[i]->skip));
        if (files.items[i]->is_ungraded)
            table_mark(handed_in, path);
    }
    print_newline(output);
    print_line(output, TONE_PLAIN, TR("To grade: %zu. People: %zu.", "채점할 파일 %zu개, %zu명."),
               files.count - json_array_size(skipped), plan->people.count);
    grade_skips_summarise(skipped, handed_in, lines);
    wording_commit_dates(&plan->problem_set.schedule, lines);
}

void grade_write_preview(const Output *output, Format format, const GradePlan *plan, Shard shard,
                         bool cross_check) {
    AUTO_LIST candidates = {0};
    if (cross_check)
        cross_check_candidates(plan, &candidates);
    AUTO_FREE const Submission **items = NULL;
    size_t count = 0, position = 0;
    for (size_t i = 0; i < plan->submission_count; i++) {
        const Submission *submission = &plan->submissions[i];
        if (!submission->is_left_out &&
            (submission->skip != SKIP_NONE || shard_takes(shard, position++)))
            *ARRAY_PUSH(items, count) = submission;
    }
    PreviewFiles files = {items, count};
    if (format == FORMAT_JSON) {
        write_json(output, plan, files, cross_check ? &candidates : NULL);
        return;
    }
    write_table(output, files, &plan->problem_set.schedule);
    AUTO_LIST lines = {0};
    write_summary(output, plan, files, &lines);
    if (cross_check)
        describe_candidates(&candidates, &lines);
    print_lines(output, &lines);
}
