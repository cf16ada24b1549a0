#include "workflow/exam.h"

#include "base/clock.h"
#include "problem/lookup.h"

#include <stdlib.h>
#include <string.h>

/* A browser lets a hidden tab speak only once a minute. After a longer silence the page was closed
 * or the server stopped, and that time belongs to no problem. */
enum { MAX_SILENCE_MS = 90000, MINUTE_MS = 60000 };

static int64_t deadline_of(const Exam *exam) {
    return exam->started_ms + exam->minutes * MINUTE_MS;
}

static void move_focus(Exam *exam, int64_t position, int64_t now_ms) {
    int64_t passed_ms = now_ms - exam->focus_ms;
    if (exam->focus != NO_PROBLEM && passed_ms > 0 && passed_ms <= MAX_SILENCE_MS)
        exam->problems[exam->focus].spent_ms += passed_ms;
    exam->focus = position;
    exam->focus_ms = now_ms;
}

static void end_at(Exam *exam, int64_t moment_ms) {
    move_focus(exam, NO_PROBLEM, moment_ms);
    exam->ended_ms = moment_ms;
}

/* Ends an exam whose time has run out, and says whether it is still running. */
static bool catch_up(Exam *exam) {
    if (exam->id != 0 && exam->ended_ms == 0 && clock_date_ms() >= deadline_of(exam))
        end_at(exam, deadline_of(exam));
    return exam->id != 0 && exam->ended_ms == 0;
}

ExamState exam_state(const Exam *exam) {
    if (exam->ended_ms == 0)
        return EXAM_RUNNING;
    for (size_t i = 0; i < exam->problem_count; i++)
        if (exam->problems[i].language && exam->problems[i].attempt == 0)
            return EXAM_ENDED;
    return EXAM_JUDGED;
}

int64_t exam_remaining_ms(const Exam *exam) {
    int64_t remaining_ms = deadline_of(exam) - clock_date_ms();
    return exam->ended_ms == 0 && remaining_ms > 0 ? remaining_ms : 0;
}

int64_t exam_position_of(const Exam *exam, const char *name) {
    for (size_t i = 0; i < exam->problem_count; i++)
        if (strcmp(exam->problems[i].name, name) == 0)
            return (int64_t)i;
    return NO_PROBLEM;
}

double exam_score(const Exam *exam) {
    double score = 0;
    for (size_t i = 0; i < exam->problem_count; i++)
        score += exam->problems[i].examples_only ? 0 : exam->problems[i].score;
    return score;
}

double exam_full_score(const Exam *exam) {
    double score = 0;
    for (size_t i = 0; i < exam->problem_count; i++)
        score += exam->problems[i].examples_only ? 0 : EXAM_PROBLEM_SCORE;
    return score;
}

char *exam_folder_name(const Exam *exam) {
    return xasprintf("exam-%s-%lld", exam->day, (long long)exam->id);
}

static bool add_problem(Exam *exam, const char *name, Error *error) {
    AUTO_PROBLEM *problem = problem_find(name, error);
    if (!problem)
        return false;
    if (exam_position_of(exam, problem->name) != NO_PROBLEM)
        return fail_input(error, "%s is in the exam twice", "%s 문제를 두 번 골랐습니다",
                          problem->name);
    *ARRAY_PUSH(exam->problems, exam->problem_count) =
        (ExamProblem){.name = xstrdup(problem->name),
                      .title = xstrdup(problem->title),
                      .examples_only = problem->scope == SCOPE_EXAMPLES};
    return true;
}

static char *today(void) {
    char day[sizeof "2026-03-09"] = "";
    struct tm fields;
    if (localtime_r(&(time_t){time(NULL)}, &fields))
        strftime(day, sizeof day, "%Y-%m-%d", &fields);
    return xstrdup(day);
}

bool exam_plan(Examinee who, const List *problems, int64_t minutes, Exam *exam, Error *error) {
    if (problems->count == 0 || problems->count > MAX_EXAM_PROBLEMS)
        return fail_input(error, "an exam has from 1 to %d problems",
                          "모의고사의 문제는 1개 이상 %d개 이하여야 합니다", MAX_EXAM_PROBLEMS);
    *exam =
        (Exam){.user = xstrdup(who.user), .day = today(), .minutes = minutes, .focus = NO_PROBLEM};
    for (size_t i = 0; i < problems->count; i++)
        if (!add_problem(exam, problems->items[i], error))
            return false;
    return true;
}

bool exam_start(Examinee who, Exam *exam, Error *error) {
    AUTO_HISTORY *history = history_open(who.database, HISTORY_CREATE, error);
    exam->started_ms = clock_date_ms();
    return history && history_add_exam(history, exam, error);
}

bool exam_find(Examinee who, int64_t id, Exam *exam, Error *error) {
    AUTO_HISTORY *history = history_open(who.database, HISTORY_UNCHECKED, error);
    if (!history || !history_load_exam(history, who.user, id, exam, error))
        return false;
    catch_up(exam);
    return true;
}

static bool list_latest(Examinee who, int64_t limit, Exams *exams, Error *error) {
    AUTO_HISTORY *history = history_open(who.database, HISTORY_UNCHECKED, error);
    if (!history || !history_list_exams(history, who.user, limit, exams, error))
        return false;
    for (size_t i = 0; i < exams->count; i++)
        catch_up(&exams->items[i]);
    return true;
}

bool exams_list(Examinee who, Exams *exams, Error *error) {
    return list_latest(who, INT64_MAX, exams, error);
}

bool exam_find_running(Examinee who, Exam *exam, Error *error) {
    AUTO_EXAMS latest = {0};
    if (!list_latest(who, 1, &latest, error))
        return false;
    if (latest.count > 0 && exam_state(&latest.items[0]) == EXAM_RUNNING)
        *exam = latest.items[--latest.count];
    return true;
}

static bool change(Examinee who, Exam *exam, ExamChange how, const void *context, Error *error) {
    AUTO_HISTORY *history = history_open(who.database, HISTORY_EXISTING, error);
    return history && history_change_exam(history, exam, how, context, error);
}

static bool set_focus(Exam *exam, const void *position, Error *error) {
    (void)error;
    if (catch_up(exam))
        move_focus(exam, *(const int64_t *)position, clock_date_ms());
    return true;
}

bool exam_focus(Examinee who, Exam *exam, int64_t position, Error *error) {
    return change(who, exam, set_focus, &position, error);
}

typedef struct ExamAnswer {
    int64_t position;
    const Source *source;
} ExamAnswer;

static bool set_answer(Exam *exam, const void *context, Error *error) {
    const ExamAnswer *answer = context;
    if (!catch_up(exam))
        return fail_input(error, "the exam has ended, so this answer was not handed in",
                          "모의고사가 끝나서 이 답안은 제출되지 않았습니다");
    ExamProblem *problem = &exam->problems[answer->position];
    free(problem->language);
    problem->language = xstrdup(answer->source->language->name);
    buffer_free(&problem->source);
    buffer_add(&problem->source, buffer_text(&answer->source->bytes), answer->source->bytes.size);
    problem->handed_in_ms = clock_date_ms();
    return true;
}

bool exam_hand_in(Examinee who, Exam *exam, int64_t position, const Source *answer, Error *error) {
    return change(who, exam, set_answer, &(ExamAnswer){position, answer}, error);
}

static bool set_end(Exam *exam, const void *unused, Error *error) {
    (void)unused, (void)error;
    if (catch_up(exam))
        end_at(exam, clock_date_ms());
    return true;
}

bool exam_end(Examinee who, Exam *exam, Error *error) {
    return change(who, exam, set_end, NULL, error);
}

static bool submit_answer(const Exam *exam, size_t position, SubmitRequest request, Error *error) {
    const ExamProblem *entry = &exam->problems[position];
    const Language *language = language_named(entry->language);
    if (!language)
        return fail_input(error, "this judge has no language called %s",
                          "이 채점기는 %s 언어를 지원하지 않습니다", entry->language);
    /* An import's folder, which gives it its name, may have been renamed. */
    Error ignored;
    AUTO_PROBLEM *problem = problem_find_in_catalog(entry->name, error);
    if (!problem && !(problem = problem_find_in_catalog(entry->title, &ignored)))
        return false;
    AUTO_FREE char *path = language_file_name(language, entry->name);
    AUTO_SOURCE source = {0};
    source_from_bytes(&source, path, language, buffer_text(&entry->source), entry->source.size);
    request.run.source = &source;
    request.run.problem.name = problem->folder;
    request.run.problem.cases.kept = KEPT_NEVER;
    request.answers = (ExamSlot){exam->id, (int64_t)position};
    AUTO_SUBMIT_OUTCOME outcome = {0};
    return submit_solution(&request, &outcome, error);
}

bool exam_check_has_ended(const Exam *exam, Error *error) {
    return exam_state(exam) != EXAM_RUNNING ||
           fail_input(error, "the exam is still running", "모의고사가 아직 진행 중입니다");
}

bool exam_judge(Examinee who, Exam *exam, const SubmitRequest *model, Error *error) {
    /* The end is stored first, so that a clock that is set back cannot reopen a judged exam. */
    if (!exam_check_has_ended(exam, error) || !exam_end(who, exam, error))
        return false;
    SubmitRequest request = *model;
    request.database = who.database;
    request.user = who.user;
    bool judged_all = true;
    for (size_t i = 0; i < exam->problem_count; i++) {
        Error failure;
        if (!exam->problems[i].language || exam->problems[i].attempt != 0 ||
            submit_answer(exam, i, request, &failure))
            continue;
        fail_at(&failure, "%s", exam->problems[i].title);
        *error = failure;
        judged_all = false;
    }
    return judged_all && exam_find(who, exam->id, exam, error);
}
