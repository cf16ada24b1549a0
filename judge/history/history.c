/* Writing and reading attempts. */
#include "history/database.h"

#include "result/trim.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Once for what the solution produced, and once for the inputs and expected values. */
enum { STORED_BUDGET_BYTES = 512 << 10 };

void attempt_add_result(Attempt *attempt, Result *result) {
    free(result->user);
    result->user = xstrdup(attempt->user);
    *ARRAY_PUSH(attempt->judgements, attempt->judgement_count) = (Judgement){time(NULL), result};
}

const Result *attempt_result(const Attempt *attempt) {
    return attempt->judgements[attempt->judgement_count - 1].result;
}

const Result *attempt_result_before(const Attempt *attempt) {
    return attempt->judgements[attempt->judgement_count - 2].result;
}

void attempt_free(Attempt *attempt) {
    for (size_t i = 0; i < attempt->judgement_count; i++)
        result_free(attempt->judgements[i].result);
    free(attempt->judgements);
    free(attempt->user);
    free(attempt->folder);
    free(attempt->readme);
    buffer_free(&attempt->source);
    *attempt = (Attempt){0};
}

typedef struct Insertion {
    Attempt *attempt;
    ResultToJson to_json;
} Insertion;

/* The result itself stays whole, for the report of this run. */
static Result *trimmed_copy(const Result *result, Error *error) {
    AUTO_JSON *json = result_to_json(result);
    Result *copy = result_from_json(json, error);
    if (copy != NULL) {
        result_trim(copy, STORED_BUDGET_BYTES);
        result_trim_cases(copy, STORED_BUDGET_BYTES);
    }
    return copy;
}

static bool insert_judgement(History *history, const void *context, Error *error) {
    const Insertion *insertion = context;
    const Attempt *attempt = insertion->attempt;
    const Judgement *judgement = &attempt->judgements[attempt->judgement_count - 1];
    AUTO_RESULT *result = trimmed_copy(judgement->result, error);
    if (result == NULL)
        return false;
    AUTO_JSON *json = insertion->to_json(result);
    AUTO_BUFFER text = {0};
    json_write(&text, json);
    const char *sql =
        "INSERT INTO judgement"
        " (attempt, time, verdict, scope, score, passed, total, cases_fingerprint, result)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)";
    CaseCounts counted = result_counted_cases(result);
    AUTO_STATEMENT *insert = NULL;
    int step = database_query(history, &insert, sql, "iissfiiss", attempt->id, judgement->time,
                              verdict_code(result->verdict), scope_name(result->scope),
                              result->has_score ? &result->score : NULL, (int64_t)counted.passed,
                              (int64_t)counted.total, result->cases_fingerprint.hex, text.data);
    return step == SQLITE_DONE || database_fail(history, error);
}

static bool link_to_exam(History *history, const Attempt *attempt, Error *error) {
    const char *sql = "UPDATE exam_problem SET attempt = ?1"
                      " WHERE exam = ?2 AND position = ?3 AND attempt IS NULL";
    AUTO_STATEMENT *update = NULL;
    if (database_query(history, &update, sql, "iii", attempt->id, attempt->answers.exam,
                       attempt->answers.position) != SQLITE_DONE)
        return database_fail(history, error);
    return sqlite3_changes(history->connection) == 1 ||
           fail_input(error, "another judge has just judged this answer",
                      "방금 다른 채점기가 이 답안을 채점했습니다");
}

static bool insert_attempt(History *history, const void *context, Error *error) {
    Attempt *attempt = ((const Insertion *)context)->attempt;
    const Result *result = attempt_result(attempt);
    Digest digest = hash_bytes(buffer_text(&attempt->source), attempt->source.size);
    const char *sql =
        "INSERT INTO attempt"
        " (time, user, problem, title, language, folder, readme, source_digest, source)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)";
    AUTO_STATEMENT *insert = NULL;
    if (database_query(history, &insert, sql, "isssssssb", attempt->judgements[0].time,
                       attempt->user, result->problem, result->title, result->language,
                       attempt->folder, attempt->readme, digest.hex,
                       &attempt->source) != SQLITE_DONE)
        return database_fail(history, error);
    attempt->id = sqlite3_last_insert_rowid(history->connection);
    return insert_judgement(history, context, error) &&
           (attempt->answers.exam == 0 || link_to_exam(history, attempt, error));
}

bool history_add_attempt(History *history, Attempt *attempt, ResultToJson to_json, Error *error) {
    if (database_transact(history, insert_attempt, &(Insertion){attempt, to_json}, error))
        return true;
    attempt->id = 0;
    return false;
}

bool history_add_judgement(History *history, Attempt *attempt, ResultToJson to_json, Error *error) {
    return database_transact(history, insert_judgement, &(Insertion){attempt, to_json}, error);
}

static bool fail_damaged_source(const History *history, int64_t id, Error *error) {
    fail_input(error, "the source of attempt %lld", "제출 %lld번의 소스", (long long)id);
    return database_fail_damaged(history, error_translation(error), error);
}

static bool fail_damaged_result(const History *history, int64_t id, Error *error) {
    fail_input(error, "the result of attempt %lld", "제출 %lld번의 결과", (long long)id);
    return database_fail_damaged(history, error_translation(error), error);
}

static bool load_source(History *history, int64_t id, Attempt *attempt, Error *error) {
    const char *sql =
        "SELECT user, folder, readme, source_digest, source FROM attempt WHERE id = ?1";
    AUTO_STATEMENT *query = NULL;
    int step = database_query(history, &query, sql, "i", id);
    if (step == SQLITE_DONE)
        return fail_input(error, "there is no attempt %lld in %s; `judge history` lists them",
                          "제출 %lld번이 %s에 없습니다. 목록은 `judge history`로 봅니다",
                          (long long)id, history->path);
    if (step != SQLITE_ROW)
        return database_fail(history, error);
    attempt->id = id;
    attempt->user = xstrdup(database_text(query, 0));
    attempt->folder = database_copy_or_null(query, 1);
    attempt->readme = database_copy_or_null(query, 2);
    database_add_bytes(query, 4, &attempt->source);
    /* SQLite checks its own structure, but keeps no checksum of what it holds. */
    Digest digest = hash_bytes(buffer_text(&attempt->source), attempt->source.size);
    return strcmp(digest.hex, database_text(query, 3)) == 0 ||
           fail_damaged_source(history, id, error);
}

static bool load_judgements(History *history, Attempt *attempt, Error *error) {
    const char *sql = "SELECT time, result FROM judgement WHERE attempt = ?1 ORDER BY id";
    AUTO_STATEMENT *query = NULL;
    int step = database_query(history, &query, sql, "i", attempt->id);
    for (; step == SQLITE_ROW; step = sqlite3_step(query)) {
        const char *text = database_text(query, 1);
        /* Release 0.1.0 stored answers of any size. One that does not fit is not damaged. */
        if (!json_check_text_size(strlen(text), history->path, error))
            return false;
        AUTO_JSON *json = json_parse(text, strlen(text), "result", error);
        Result *result = json ? result_from_json(json, error) : NULL;
        if (result == NULL)
            return fail_damaged_result(history, attempt->id, error);
        *ARRAY_PUSH(attempt->judgements, attempt->judgement_count) =
            (Judgement){sqlite3_column_int64(query, 0), result};
    }
    if (step != SQLITE_DONE)
        return database_fail(history, error);
    return attempt->judgement_count > 0 || fail_damaged_result(history, attempt->id, error);
}

bool history_load(History *history, int64_t id, Attempt *attempt, Error *error) {
    return load_source(history, id, attempt, error) && load_judgements(history, attempt, error);
}

static bool read_summary(sqlite3_stmt *row, AttemptSummary *summary) {
    *summary = (AttemptSummary){
        .id = sqlite3_column_int64(row, 0),
        .time = sqlite3_column_int64(row, 1),
        .user = xstrdup(database_text(row, 2)),
        .problem = xstrdup(database_text(row, 3)),
        .title = xstrdup(database_text(row, 4)),
        .language = xstrdup(database_text(row, 5)),
        .folder = database_copy_or_null(row, 12),
        .has_score = sqlite3_column_type(row, 8) != SQLITE_NULL,
        .passed = (size_t)sqlite3_column_int64(row, 9),
        .total = (size_t)sqlite3_column_int64(row, 10),
        .rejudged = sqlite3_column_int64(row, 11) > 1,
    };
    /* After its type was asked for, since reading a column may convert it. */
    summary->score = sqlite3_column_double(row, 8);
    return verdict_parse(database_text(row, 6), &summary->verdict) &&
           scope_parse(database_text(row, 7), &summary->scope);
}

bool history_list(History *history, HistoryFilter filter, AttemptSummaries *summaries,
                  Error *error) {
    const char *sql =
        "SELECT a.id, a.time, user, problem, title, language, verdict, scope, score, passed, total,"
        "  (SELECT count(*) FROM judgement WHERE attempt = a.id), folder"
        " FROM attempt a LEFT JOIN judgement j"
        "  ON j.id = (SELECT max(id) FROM judgement WHERE attempt = a.id)"
        " WHERE (?1 IS NULL OR user = ?1) AND (?2 IS NULL OR language = ?2)"
        " ORDER BY a.id";
    AUTO_STATEMENT *query = NULL;
    int step = database_query(history, &query, sql, "ss", filter.user, filter.language);
    for (; step == SQLITE_ROW; step = sqlite3_step(query)) {
        AttemptSummary *summary = ARRAY_PUSH(summaries->items, summaries->count);
        if (!read_summary(query, summary))
            return fail_damaged_result(history, summary->id, error);
    }
    return step == SQLITE_DONE || database_fail(history, error);
}

void attempt_summary_free(AttemptSummary *summary) {
    free(summary->user);
    free(summary->problem);
    free(summary->title);
    free(summary->language);
    free(summary->folder);
}

void attempt_summaries_free(AttemptSummaries *summaries) {
    for (size_t i = 0; i < summaries->count; i++)
        attempt_summary_free(&summaries->items[i]);
    free(summaries->items);
    *summaries = (AttemptSummaries){0};
}
