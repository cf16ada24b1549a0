/* The file itself: versions, damage, and that nothing acknowledged is lost. */
#include "base/file.h"
#include "history/history.h"
#include "tests/grade/group.h"

#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define SUBMIT_ARGUMENTS "submit", "a.c", "-p", "twice", "--db", "db/h.db"

static void copy_version_1(void) {
    group_set_up();
    write_file("a.c", TWICE_RIGHT);
    const char *fixture = repo_path("judge/tests/history/fixtures/version-1.db");
    assert_status(COMMAND("install", "-D", "-m644", fixture, "db/h.db"), 0);
}

static size_t count_attempts(void) {
    Error error;
    AUTO_HISTORY *history = history_open("db/h.db", HISTORY_EXISTING, &error);
    ck_assert_msg(history != NULL, "%s", error_message(&error));
    AUTO_ATTEMPT_SUMMARIES summaries = {0};
    ck_assert(history_list(history, (HistoryFilter){0}, &summaries, &error));
    for (size_t i = 0; i < summaries.count; i++) {
        AUTO_ATTEMPT attempt = {0};
        ck_assert_int_eq(summaries.items[i].id, i + 1);
        ck_assert_msg(history_load(history, summaries.items[i].id, &attempt, &error), "%s",
                      error_message(&error));
    }
    return summaries.count;
}

TEST(a_version_1_history_is_read_and_extended) {
    copy_version_1();
    const json_t *json = parse_json(JUDGE("history", "--db", "db/h.db", "--format", "json")->out);
    ck_assert_str_eq(json_at(json, "results.0.user"), "김민수");
    ck_assert_str_eq(json_at(json, "results.0.cases.3.expected"), "20");
    ck_assert_str_eq(json_at(json, "results.1.judgements.1.verdict"), "AC");
    ck_assert_str_eq(JUDGE("history", "1", "--source", "--db", "db/h.db")->out, TWICE_HALF_RIGHT);
    assert_contains(JUDGE(SUBMIT_ARGUMENTS, "--user", "김민수")->out, "Since attempt 2");
    assert_contains(JUDGE("history", "--rejudge", "--db", "db/h.db")->out, "Rejudged: 3.");
}

static void run_sql(const char *sql) {
    sqlite3 *connection;
    ck_assert_int_eq(sqlite3_open("db/h.db", &connection), SQLITE_OK);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    ck_assert_int_eq(sqlite3_exec(connection, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(connection);
}

static const struct {
    const char *shell, *sql, *message;
} SPOILT[] = {
    {NULL, "PRAGMA user_version = 99", "newer judge"},
    {"rm db/h.db", "CREATE TABLE notes (text)", "not a judge history"},
    {"rm db/h.db", "PRAGMA journal_mode = WAL; CREATE TABLE notes (text)", "not a judge history"},
    {"echo my notes >db/h.db", NULL, "not a judge history"},
    {"printf x >db/h.db", NULL, "not a judge history"},
    {"truncate -s -5000 db/h.db", NULL, "damaged"},
    {"yes | head -c 200 | dd of=db/h.db bs=1 seek=4096 conv=notrunc", NULL, "damaged"},
    {NULL, "DROP TABLE judgement", "damaged"},
};

TEST_EACH(a_newer_foreign_or_damaged_file_is_refused_and_untouched, SPOILT) {
    copy_version_1();
    if (SPOILT[row].shell != NULL)
        assert_status(SHELL(SPOILT[row].shell), 0);
    if (SPOILT[row].sql != NULL)
        run_sql(SPOILT[row].sql);
    const char *before = SHELL("sha256sum db/*")->out;
    const Process *processes[] = {JUDGE(SUBMIT_ARGUMENTS), JUDGE("history", "--db", "db/h.db"),
                                  JUDGE("history", "--rejudge", "--db", "db/h.db")};
    for (size_t i = 0; i < COUNT_OF(processes); i++) {
        assert_status(processes[i], 2);
        assert_contains(processes[i]->err, SPOILT[row].message);
    }
    ck_assert_str_eq(SHELL("sha256sum db/*")->out, before);
}

TEST(an_altered_source_is_not_given_back) {
    copy_version_1();
    run_sql("UPDATE attempt SET source = 'other' WHERE id = 1");
    const Process *process = JUDGE("history", "1", "--source", "--db", "db/h.db");
    assert_status(process, 2);
    assert_contains(process->err, "the source of attempt 1");
}

TEST(twenty_submits_at_once_are_all_recorded) {
    group_set_up();
    write_file("a.c", TWICE_RIGHT);
    Process *processes[20];
    for (size_t i = 0; i < COUNT_OF(processes); i++)
        processes[i] = JUDGE_START(SUBMIT_ARGUMENTS, "--format=json", textf("--user=u%zu", i));
    for (size_t i = 0; i < COUNT_OF(processes); i++)
        assert_status(process_wait(processes[i]), 0);
    ck_assert_uint_eq(count_attempts(), COUNT_OF(processes));
    const json_t *json = parse_json(JUDGE("history", "--db", "db/h.db", "--format", "json")->out);
    for (size_t i = 0; i < COUNT_OF(processes); i++) {
        long id = strtol(json_at(parse_json(processes[i]->out), "id"), NULL, 10);
        ck_assert_str_eq(json_at(json, textf("results.%ld.user", id - 1)), textf("u%zu", i));
    }
}

/* Adds copies of the first attempt until that fails, with a byte on `acknowledged` for each. */
static _Noreturn void write_for_ever(int acknowledged) {
    Error error;
    Attempt attempt = {0};
    History *history = history_open("db/h.db", HISTORY_CREATE, &error);
    if (history == NULL || !history_load(history, 1, &attempt, &error))
        _exit(1);
    for (int i = 0; i < 2000; i++)
        buffer_puts(&attempt.source, "// enough to take several pages\n");
    for (int i = 0; i < 1000 && history_add_attempt(history, &attempt, result_to_json, &error); i++)
        file_write_descriptor(acknowledged, "+", 1);
    _exit(attempt.id == 0 ? (int)error.status : 0);
}

/* Returns the number of attempts that the writer acknowledged. */
static size_t run_writer(rlim_t max_file_size, bool kill_it, int *status) {
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    pid_t writer = fork();
    if (writer == 0) {
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){max_file_size, max_file_size});
        write_for_ever(ends[1]);
    }
    close(ends[1]);
    size_t count = 0;
    for (char byte; read(ends[0], &byte, 1) == 1;) {
        if (count++ > 0 || !kill_it)
            continue;
        for (int i = 0; i < 100000 && access("db/h.db-journal", F_OK) != 0; i++)
            continue;
        usleep((useconds_t)(random() % 1500));
        kill(writer, SIGKILL);
    }
    close(ends[0]);
    waitpid(writer, status, 0);
    return count;
}

TEST(sigkill_in_a_transaction_loses_nothing_acknowledged) {
    copy_version_1();
    size_t before = count_attempts(), journals = 0;
    for (int round = 0; round < 100 && (round < 10 || journals < 3); round++) {
        int status;
        size_t acknowledged = run_writer(RLIM_INFINITY, true, &status);
        journals += access("db/h.db-journal", F_OK) == 0;
        size_t after = count_attempts();
        ck_assert_uint_ge(after, before + acknowledged);
        ck_assert_uint_le(after, before + acknowledged + 1);
        before = after;
    }
    ck_assert_uint_ge(journals, 3);
    assert_status(JUDGE(SUBMIT_ARGUMENTS), 0);
}

TEST(a_write_that_is_refused_adds_nothing) {
    copy_version_1();
    int status;
    size_t acknowledged = run_writer(300 << 10, false, &status);
    ck_assert_int_eq(WEXITSTATUS(status), STATUS_JUDGE);
    ck_assert_uint_gt(acknowledged, 0);
    ck_assert_uint_eq(count_attempts(), 2 + acknowledged);
}

/* On a small file system of its own, which only these processes see. */
TEST(a_full_disk_is_an_error_and_no_acknowledgement) {
    copy_version_1();
    if (SHELL("unshare -Urm mount -t tmpfs none db")->status != 0)
        skip_test("this system allows no mount namespace");
    write_file("full.sh", "cp db/h.db before.db && mount -t tmpfs -o size=256k none db || exit\n"
                          "cp before.db db/h.db; head -c 300000 /dev/zero >db/filler\n"
                          "\"$JUDGE\" submit a.c -p twice --db db/h.db; echo \"status $?\"\n"
                          "cmp before.db db/h.db && rm db/filler &&\n"
                          "\"$JUDGE\" submit a.c -p twice --db db/h.db >second.txt\n");
    const Process *process = SHELL("unshare -Urm sh full.sh");
    assert_status(process, 0);
    assert_contains(process->out, "status 3");
    assert_lacks(process->out, "Recorded");
    assert_contains(process->err, "the attempt was not recorded: db/h.db: the disk is full");
    assert_contains(read_file("second.txt"), "Recorded as attempt 3.");
}
