#include "report/exam.h"

#include "base/timezone.h"
#include "report/print.h"
#include "report/table.h"
#include "result/serialize.h"

static const char *const STATES[] = {
    [EXAM_RUNNING] = "running", [EXAM_ENDED] = "ended", [EXAM_JUDGED] = "judged"};

static json_t *moment_to_json(int64_t ms) {
    return ms ? json_string(time_in_utc(ms / 1000).text) : json_null();
}

static json_t *problem_to_json(const ExamProblem *problem, bool has_source) {
    json_t *object = json_pack("{so so sb sI so so}", "name", json_text_or_null(problem->name),
                               "title", json_text_or_null(problem->title), "examples_only",
                               problem->examples_only, "spent_ms", (json_int_t)problem->spent_ms,
                               "language", json_text_or_null(problem->language), "handed_in",
                               moment_to_json(problem->handed_in_ms));
    if (has_source && problem->language)
        json_object_set_new(object, "source",
                            json_text(buffer_text(&problem->source), problem->source.size));
    if (problem->attempt)
        json_object_update_new(
            object, json_pack("{sI ss so sI sI}", "attempt", (json_int_t)problem->attempt,
                              "verdict", verdict_code(problem->verdict), "score",
                              score_to_json(problem->has_score, problem->score), "passed",
                              (json_int_t)problem->passed, "total", (json_int_t)problem->total));
    return object;
}

json_t *exam_to_json(const Exam *exam) {
    ExamState state = exam_state(exam);
    json_t *problems = json_array();
    for (size_t i = 0; i < exam->problem_count; i++)
        json_array_append_new(problems, problem_to_json(&exam->problems[i], state == EXAM_RUNNING));
    return json_pack("{sI so ss sI so so sI so sf so}", "id", (json_int_t)exam->id, "user",
                     json_text_or_null(exam->user), "state", STATES[state], "minutes",
                     (json_int_t)exam->minutes, "started", moment_to_json(exam->started_ms),
                     "ended", moment_to_json(exam->ended_ms), "remaining_ms",
                     (json_int_t)exam_remaining_ms(exam), "score",
                     state == EXAM_JUDGED ? json_real(exam_score(exam)) : json_null(), "full_score",
                     exam_full_score(exam), "problems", problems);
}

json_t *exams_to_json(const Exams *exams) {
    json_t *array = json_array();
    for (size_t i = 0; i < exams->count; i++)
        json_array_append_new(array, exam_to_json(&exams->items[i]));
    return array;
}

static Label label_state(const Exam *exam) {
    double full_score = exam_full_score(exam);
    switch (exam_state(exam)) {
    case EXAM_RUNNING:
        return label_printf("%s", TR("running", "진행 중"));
    case EXAM_ENDED:
        return label_printf("%s", TR("open it in `judge serve` to have it judged",
                                     "`judge serve`에서 열면 채점합니다"));
    default:
        return label_printf("%s / %.1f", label_score(exam_score(exam), full_score).text,
                            full_score);
    }
}

static void add_problem(Table *table, const ExamProblem *problem) {
    long long seconds = problem->spent_ms / 1000;
    table_add(table, TONE_PLAIN, wording_problem(problem->name, problem->title));
    table_add_number(table, TONE_PLAIN,
                     label_printf("%lld:%02lld", seconds / 60, seconds % 60).text);
    if (problem->attempt) {
        table_add(table, wording_tone(problem->verdict), verdict_code(problem->verdict));
        table_add_number(table, TONE_PLAIN,
                         problem->has_score ? label_score(problem->score, 100).text : "-");
        table_add_number(table, TONE_PLAIN, label_printf("%lld", (long long)problem->attempt).text);
    } else {
        table_add(table, TONE_QUIET,
                  problem->language ? TR("handed in", "제출함") : wording_not_submitted());
        table_end_row(table);
    }
}

void exams_write_text(const Output *output, const Exams *exams) {
    for (size_t i = exams->count; i-- > 0;) {
        const Exam *exam = &exams->items[i];
        print_newline(output);
        print_line(output, TONE_STRONG,
                   TR("Exam %lld by %s, %s, %lld min: %s", "모의고사 %lld번: %s, %s, %lld분: %s"),
                   (long long)exam->id, exam->user, exam->day, (long long)exam->minutes,
                   label_state(exam).text);
        AUTO_TABLE table =
            TABLE_WITH_HEADINGS(TR("Problem", "문제"), TR(">Time", ">시간"), TR("Verdict", "결과"),
                                TR(">Score", ">점수"), TR(">Attempt", ">제출 번호"));
        for (size_t p = 0; p < exam->problem_count; p++)
            add_problem(&table, &exam->problems[p]);
        table_write_text(output, &table);
    }
}
