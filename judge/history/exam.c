#include "history/exam.h"

#include "history/database.h"

#include <stdlib.h>

void exam_free(Exam *exam) {
    for (size_t i = 0; i < exam->problem_count; i++) {
        free(exam->problems[i].name);
        free(exam->problems[i].title);
        free(exam->problems[i].language);
        buffer_free(&exam->problems[i].source);
    }
    free(exam->problems);
    free(exam->user);
    free(exam->day);
    *exam = (Exam){0};
}

void exams_free(Exams *exams) {
    for (size_t i = 0; i < exams->count; i++)
        exam_free(&exams->items[i]);
    free(exams->items);
    *exams = (Exams){0};
}

static bool fail_damaged_exam(const History *history, int64_t id, Error *error) {
    fail_input(error, "exam %lld", "모의고사 %lld번", (long long)id);
    return database_fail_damaged(history, error_translation(error), error);
}

static bool read_problem(sqlite3_stmt *row, ExamProblem *problem) {
    *problem = (ExamProblem){.name = xstrdup(database_text(row, 0)),
                             .title = xstrdup(database_text(row, 1)),
                             .examples_only = sqlite3_column_int(row, 2),
                             .spent_ms = sqlite3_column_int64(row, 3),
                             .language = database_copy_or_null(row, 4),
                             .handed_in_ms = sqlite3_column_int64(row, 6),
                             .attempt = sqlite3_column_int64(row, 7),
                             .has_score = sqlite3_column_type(row, 9) != SQLITE_NULL,
                             .passed = (size_t)sqlite3_column_int64(row, 10),
                             .total = (size_t)sqlite3_column_int64(row, 11)};
    problem->score = sqlite3_column_double(row, 9);
    database_add_bytes(row, 5, &problem->source);
    return problem->attempt == 0 || verdict_parse(database_text(row, 8), &problem->verdict);
}

static bool load_problems(History *history, Exam *exam, Error *error) {
    const char *sql =
        "SELECT problem, title, examples_only, spent_ms, language, source, handed_in_ms, p.attempt,"
        "  verdict, score, passed, total"
        " FROM exam_problem p LEFT JOIN judgement j"
        "  ON j.id = (SELECT max(id) FROM judgement WHERE attempt = p.attempt)"
        " WHERE exam = ?1 ORDER BY position";
    AUTO_STATEMENT *query = NULL;
    int step = database_query(history, &query, sql, "i", exam->id);
    for (; step == SQLITE_ROW; step = sqlite3_step(query))
        if (!read_problem(query, ARRAY_PUSH(exam->problems, exam->problem_count)))
            return fail_damaged_exam(history, exam->id, error);
    if (step != SQLITE_DONE)
        return database_fail(history, error);
    return (exam->focus >= NO_PROBLEM && exam->focus < (int64_t)exam->problem_count) ||
           fail_damaged_exam(history, exam->id, error);
}

/* An `id` of 0 lets every exam through. */
static bool select_exams(History *history, const char *user, int64_t id, int64_t limit,
                         Exams *exams, Error *error) {
    if (history->version < SCHEMA_WITH_EXAMS)
        return true;
    const char *sql = "SELECT id, user, day, minutes, started_ms, ended_ms, focus, focus_ms"
                      " FROM exam WHERE (?1 IS NULL OR user = ?1) AND ?2 IN (0, id)"
                      " ORDER BY id DESC LIMIT ?3";
    AUTO_STATEMENT *query = NULL;
    int step = database_query(history, &query, sql, "sii", user, id, limit);
    for (; step == SQLITE_ROW; step = sqlite3_step(query)) {
        Exam *exam = ARRAY_PUSH(exams->items, exams->count);
        *exam = (Exam){.id = sqlite3_column_int64(query, 0),
                       .user = xstrdup(database_text(query, 1)),
                       .day = xstrdup(database_text(query, 2)),
                       .minutes = sqlite3_column_int(query, 3),
                       .started_ms = sqlite3_column_int64(query, 4),
                       .ended_ms = sqlite3_column_int64(query, 5),
                       .focus = sqlite3_column_int64(query, 6),
                       .focus_ms = sqlite3_column_int64(query, 7)};
        if (!load_problems(history, exam, error))
            return false;
    }
    return step == SQLITE_DONE || database_fail(history, error);
}

bool history_list_exams(History *history, const char *user, int64_t limit, Exams *exams,
                        Error *error) {
    return select_exams(history, user, 0, limit, exams, error);
}

bool history_load_exam(History *history, const char *user, int64_t id, Exam *exam, Error *error) {
    AUTO_EXAMS found = {0};
    if (id > 0 && !select_exams(history, user, id, 1, &found, error))
        return false;
    exam_free(exam);
    if (found.count > 0)
        *exam = found.items[--found.count];
    return true;
}

static bool check_none_runs(History *history, const Exam *exam, Error *error) {
    const char *sql = "SELECT id FROM exam"
                      " WHERE user = ?1 AND ended_ms IS NULL AND ?2 < started_ms + minutes * 60000";
    AUTO_STATEMENT *query = NULL;
    int step = database_query(history, &query, sql, "si", exam->user, exam->started_ms);
    if (step == SQLITE_ROW)
        return fail_input(error, "exam %lld is still running; end it first",
                          "모의고사 %lld번이 아직 진행 중입니다. 먼저 끝내세요",
                          sqlite3_column_int64(query, 0));
    return step == SQLITE_DONE || database_fail(history, error);
}

static bool insert_exam(History *history, const void *context, Error *error) {
    Exam *exam = (Exam *)context;
    if (!database_upgrade(history, error) || !check_none_runs(history, exam, error))
        return false;
    const char *sql = "INSERT INTO exam (user, day, minutes, started_ms, focus, focus_ms)"
                      " VALUES (?1, ?2, ?3, ?4, ?5, ?4)";
    AUTO_STATEMENT *insert = NULL;
    if (database_query(history, &insert, sql, "ssiii", exam->user, exam->day, exam->minutes,
                       exam->started_ms, exam->focus) != SQLITE_DONE)
        return database_fail(history, error);
    exam->id = sqlite3_last_insert_rowid(history->connection);
    sql = "INSERT INTO exam_problem (exam, position, problem, title, examples_only, spent_ms)"
          " VALUES (?1, ?2, ?3, ?4, ?5, 0)";
    for (size_t i = 0; i < exam->problem_count; i++) {
        const ExamProblem *problem = &exam->problems[i];
        AUTO_STATEMENT *row = NULL;
        if (database_query(history, &row, sql, "iissi", exam->id, (int64_t)i, problem->name,
                           problem->title, (int64_t)problem->examples_only) != SQLITE_DONE)
            return database_fail(history, error);
    }
    return true;
}

bool history_add_exam(History *history, Exam *exam, Error *error) {
    return database_transact(history, insert_exam, exam, error);
}

static bool store(History *history, const Exam *exam, Error *error) {
    const char *sql =
        "UPDATE exam SET ended_ms = nullif(?2, 0), focus = ?3, focus_ms = ?4 WHERE id = ?1";
    AUTO_STATEMENT *update = NULL;
    if (database_query(history, &update, sql, "iiii", exam->id, exam->ended_ms, exam->focus,
                       exam->focus_ms) != SQLITE_DONE)
        return database_fail(history, error);
    sql = "UPDATE exam_problem"
          " SET spent_ms = ?3, language = ?4, source = ?5, handed_in_ms = nullif(?6, 0)"
          " WHERE exam = ?1 AND position = ?2";
    for (size_t i = 0; i < exam->problem_count; i++) {
        const ExamProblem *problem = &exam->problems[i];
        AUTO_STATEMENT *row = NULL;
        if (database_query(history, &row, sql, "iiisbi", exam->id, (int64_t)i, problem->spent_ms,
                           problem->language, &problem->source,
                           problem->handed_in_ms) != SQLITE_DONE)
            return database_fail(history, error);
    }
    return true;
}

typedef struct ExamUpdate {
    Exam *exam;
    ExamChange change;
    const void *context;
} ExamUpdate;

static bool update_exam(History *history, const void *context, Error *error) {
    const ExamUpdate *update = context;
    Exam *exam = update->exam;
    int64_t id = exam->id;
    return history_load_exam(history, NULL, id, exam, error) &&
           (exam->id == id || fail_damaged_exam(history, id, error)) &&
           update->change(exam, update->context, error) && store(history, exam, error);
}

bool history_change_exam(History *history, Exam *exam, ExamChange change, const void *context,
                         Error *error) {
    return database_transact(history, update_exam, &(ExamUpdate){exam, change, context}, error);
}
