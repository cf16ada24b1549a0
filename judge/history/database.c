/* Opening the file, deciding whether it is ours, and bringing its schema up to date.
 *
 * It uses a rollback journal, not WAL: the history stays one file that can be copied, read from a
 * read-only place and kept in a network home, and writes are too rare for WAL to pay. */
#include "history/database.h"

#include "base/file.h"
#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    APPLICATION_ID = 0x4a444745, /* "JDGE" */
    BUSY_TIMEOUT_MS = 60000,
    HEADER_SIZE = 100,
    HEADER_USER_VERSION = 60,
    HEADER_APPLICATION_ID = 68,
};

/* Step n takes the schema from version n to n + 1. Add steps; never edit one. */
static const char *const MIGRATIONS[] = {
    "CREATE TABLE attempt (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
    "  time INTEGER NOT NULL,\n"
    "  user TEXT NOT NULL,\n"
    "  problem TEXT NOT NULL,\n"
    "  title TEXT NOT NULL,\n"
    "  language TEXT NOT NULL,\n"
    "  folder TEXT,\n"
    "  readme TEXT,\n"
    "  source_digest TEXT NOT NULL,\n"
    "  source BLOB NOT NULL\n"
    ");\n"
    "CREATE TABLE judgement (\n"
    "  id INTEGER PRIMARY KEY,\n"
    "  attempt INTEGER NOT NULL REFERENCES attempt (id),\n"
    "  time INTEGER NOT NULL,\n"
    "  verdict TEXT NOT NULL,\n"
    "  scope TEXT NOT NULL,\n"
    "  score REAL,\n"
    "  passed INTEGER NOT NULL,\n"
    "  total INTEGER NOT NULL,\n"
    "  cases_fingerprint TEXT NOT NULL,\n"
    "  result TEXT NOT NULL\n"
    ");\n"
    "CREATE INDEX judgement_of_attempt ON judgement (attempt);",

    "CREATE TABLE exam (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
    "  user TEXT NOT NULL,\n"
    "  day TEXT NOT NULL,\n"
    "  minutes INTEGER NOT NULL,\n"
    "  started_ms INTEGER NOT NULL,\n"
    "  ended_ms INTEGER,\n"
    "  focus INTEGER NOT NULL,\n"
    "  focus_ms INTEGER NOT NULL\n"
    ");\n"
    "CREATE TABLE exam_problem (\n"
    "  exam INTEGER NOT NULL REFERENCES exam (id),\n"
    "  position INTEGER NOT NULL,\n"
    "  problem TEXT NOT NULL,\n"
    "  title TEXT NOT NULL,\n"
    "  examples_only INTEGER NOT NULL,\n"
    "  spent_ms INTEGER NOT NULL,\n"
    "  language TEXT,\n"
    "  source BLOB,\n"
    "  handed_in_ms INTEGER,\n"
    "  attempt INTEGER REFERENCES attempt (id),\n"
    "  PRIMARY KEY (exam, position)\n"
    ");",
};

enum { SCHEMA_VERSION = COUNT_OF(MIGRATIONS) };

bool database_fail_damaged(const History *history, Translation part, Error *error) {
    /* Each language prints its own text for the part, and nothing of the other's. */
    return fail_input(error,
                      "%s: the history is damaged (%s%.0s) and was left as it is; restore a "
                      "backup, or move it aside to start a new one",
                      "%s: 제출 기록이 손상되어(%.0s%s) 그대로 두었습니다. 백업을 복원하거나, "
                      "파일을 다른 곳으로 옮기고 새로 시작하세요",
                      history->path, part.english, part.korean);
}

bool database_fail(const History *history, Error *error) {
    const char *cause = sqlite3_errmsg(history->connection);
    switch (sqlite3_errcode(history->connection)) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR: /* our statements are fixed, so a table or column has gone */
        return database_fail_damaged(history, (Translation){cause, cause}, error);
    case SQLITE_BUSY:
        return fail_judge(
            error, "%s: another program keeps the history locked; close it and retry",
            "%s: 다른 프로그램이 제출 기록을 잠그고 있습니다. 그 프로그램을 닫고 다시 시도하세요",
            history->path);
    case SQLITE_FULL:
        return fail_judge(error, "%s: the disk is full; free some space and retry",
                          "%s: 디스크가 가득 찼습니다. 공간을 비우고 다시 시도하세요",
                          history->path);
    default:
        return fail_judge(error,
                          "%s: %s; check the disk and the permissions of the file and its folder, "
                          "or name another file with --db",
                          "%s: 제출 기록을 쓸 수 없습니다(SQLite: %s). 디스크와 파일 및 폴더의 "
                          "권한을 확인하거나 --db로 다른 파일을 지정하세요",
                          history->path, cause);
    }
}

static bool execute(History *history, const char *sql, Error *error) {
    return sqlite3_exec(history->connection, sql, NULL, NULL, NULL) == SQLITE_OK ||
           database_fail(history, error);
}

static int bind_next(sqlite3_stmt *statement, int index, char type, va_list *values) {
    if (type == 's')
        return sqlite3_bind_text(statement, index, va_arg(*values, const char *), -1,
                                 SQLITE_STATIC);
    if (type == 'i')
        return sqlite3_bind_int64(statement, index, va_arg(*values, int64_t));
    if (type == 'f') {
        const double *real = va_arg(*values, const double *);
        return real ? sqlite3_bind_double(statement, index, *real) : SQLITE_OK;
    }
    const Buffer *bytes = va_arg(*values, const Buffer *);
    return sqlite3_bind_blob64(statement, index, buffer_text(bytes), bytes->size, SQLITE_STATIC);
}

int database_query(History *history, sqlite3_stmt **statement, const char *sql, const char *types,
                   ...) {
    int code = sqlite3_prepare_v2(history->connection, sql, -1, statement, NULL);
    va_list values;
    va_start(values, types);
    for (int i = 0; code == SQLITE_OK && types[i]; i++)
        code = bind_next(*statement, i + 1, types[i], &values);
    va_end(values);
    return code == SQLITE_OK ? sqlite3_step(*statement) : code;
}

void database_finalize(sqlite3_stmt **statement) {
    sqlite3_finalize(*statement);
}

const char *database_text(sqlite3_stmt *row, int column) {
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? text : "";
}

char *database_copy_or_null(sqlite3_stmt *row, int column) {
    return xstrdup_or_null((const char *)sqlite3_column_text(row, column));
}

void database_add_bytes(sqlite3_stmt *row, int column, Buffer *bytes) {
    const void *blob = sqlite3_column_blob(row, column);
    if (blob != NULL)
        buffer_add(bytes, blob, (size_t)sqlite3_column_bytes(row, column));
}

bool database_transact(History *history, bool (*change)(History *, const void *, Error *),
                       const void *context, Error *error) {
    /* IMMEDIATE, because SQLite does not wait when a read lock has to become a write lock. */
    if (execute(history, "BEGIN IMMEDIATE", error) && change(history, context, error) &&
        execute(history, "COMMIT", error))
        return true;
    /* Some errors have rolled back already. Should this fail, the next open uses the journal. */
    if (!sqlite3_get_autocommit(history->connection))
        sqlite3_exec(history->connection, "ROLLBACK", NULL, NULL, NULL);
    return false;
}

static bool fail_foreign(const History *history, Error *error) {
    return fail_input(error,
                      "%s is not a judge history, or is damaged, and was left as it is; name "
                      "another file with --db",
                      "%s: judge의 제출 기록이 아니거나 손상된 파일이어서 그대로 두었습니다. "
                      "--db로 다른 파일을 지정하세요",
                      history->path);
}

static bool check_identity(const History *history, int64_t application, int64_t version,
                           Error *error) {
    if (application != APPLICATION_ID || version < 1)
        return fail_foreign(history, error);
    if (version > SCHEMA_VERSION)
        return fail_input(error,
                          "%s was written by a newer judge (schema %lld; this one knows %d) and "
                          "was left as it is; upgrade, or name another file with --db",
                          "%s: 더 새로운 judge가 쓴 파일이어서(스키마 %lld, 이 버전은 %d까지) "
                          "그대로 두었습니다. 업그레이드하거나 --db로 다른 파일을 지정하세요",
                          history->path, (long long)version, SCHEMA_VERSION);
    return true;
}

static int32_t header_field(const unsigned char *field) {
    return (int32_t)((uint32_t)field[0] << 24 | field[1] << 16 | field[2] << 8 | field[3]);
}

/* Not translated: MAGIC is how every SQLite file begins. */
static const char MAGIC[] = "SQLite format 3";

/* Merely opening a database can change it, by replaying a journal or a WAL, and SQLite takes a
 * one-byte file for an empty one. So the header is read before SQLite sees the file. */
static bool check_header(const History *history, Error *error) {
    AUTO_CLOSE int file = open(history->path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return errno == ENOENT || fail_file(error, "%s", "%s", history->path) ||
               fail_append(error, "; name another file with --db",
                           ". --db로 다른 파일을 지정하세요");
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return fail_input(error, "%s is not a regular file; --db takes a file",
                          "%s: 일반 파일이 아닙니다. --db에는 파일을 지정하세요", history->path);
    unsigned char header[HEADER_SIZE];
    ssize_t size = read(file, header, sizeof header);
    if (size == 0)
        return true;
    if (size != sizeof header || memcmp(header, MAGIC, sizeof MAGIC) != 0)
        return fail_foreign(history, error);
    return check_identity(history, header_field(header + HEADER_APPLICATION_ID),
                          header_field(header + HEADER_USER_VERSION), error);
}

/* Gives 0 for a database with nothing in it. It is one statement, so that no other
 * process can write between the three readings. */
static bool read_version(History *history, int *version, Error *error) {
    const char *sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
                      " FROM pragma_application_id, pragma_user_version";
    AUTO_STATEMENT *query = NULL;
    if (database_query(history, &query, sql, "") != SQLITE_ROW)
        return database_fail(history, error);
    int application = sqlite3_column_int(query, 0);
    *version = sqlite3_column_int(query, 1);
    if (application == 0 && *version == 0 && sqlite3_column_int(query, 2) == 0)
        return true;
    return check_identity(history, application, *version, error);
}

static bool check_integrity(History *history, Error *error) {
    AUTO_STATEMENT *query = NULL;
    if (database_query(history, &query, "PRAGMA integrity_check(1)", "") != SQLITE_ROW)
        return database_fail(history, error);
    const char *finding = (const char *)sqlite3_column_text(query, 0);
    if (finding == NULL)
        alloc_failed();
    const char *last_line = strrchr(finding, '\n');
    const char *detail = last_line ? last_line + 1 : finding;
    return strcmp(finding, "ok") == 0 ||
           database_fail_damaged(history, (Translation){detail, detail}, error);
}

bool database_upgrade(History *history, Error *error) {
    int version = 0; /* read again: another process may have been first to the lock */
    if (!read_version(history, &version, error))
        return false;
    for (; version < SCHEMA_VERSION; version++)
        if (!execute(history, MIGRATIONS[version], error))
            return false;
    history->version = SCHEMA_VERSION;
    AUTO_FREE char *stamp = xasprintf("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                      APPLICATION_ID, SCHEMA_VERSION);
    return execute(history, stamp, error);
}

static bool create_tables(History *history, const void *unused, Error *error) {
    (void)unused;
    return database_upgrade(history, error);
}

static bool connect_to(History *history, const char *name, Error *error) {
    /* Even a reader opens it for writing, to undo what a killed writer may have left. */
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    if (sqlite3_open_v2(name, &history->connection, flags, NULL) != SQLITE_OK)
        return database_fail(history, error);
    sqlite3_busy_timeout(history->connection, BUSY_TIMEOUT_MS);
    sqlite3_db_config(history->connection, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(history->connection, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(history->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    /* The commit is the journal's removal, and only EXTRA waits for that to reach the disk. */
    return execute(history, "PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON", error);
}

static bool holds_something(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && status.st_size > 0;
}

static bool open_database(History *history, HistoryMode mode, Error *error) {
    if (!check_header(history, error))
        return false;
    AUTO_FREE char *folder = path_folder(history->path);
    if (mode == HISTORY_CREATE && !folder_make(folder, error))
        return false;
    /* With "./" before it, no file name is taken for ":memory:" or a URI. */
    AUTO_FREE char *name = xasprintf("%s%s", history->path[0] == '/' ? "" : "./", history->path);
    bool on_disk = mode == HISTORY_CREATE || holds_something(name);
    if (!connect_to(history, on_disk ? name : ":memory:", error) ||
        !read_version(history, &history->version, error) ||
        (mode != HISTORY_UNCHECKED && !check_integrity(history, error)))
        return false;
    return (history->version > 0 || database_transact(history, create_tables, NULL, error)) &&
           execute(history, "SELECT 1 FROM attempt, judgement LIMIT 0", error); /* both exist */
}

History *history_open(const char *path, HistoryMode mode, Error *error) {
    AUTO_FREE char *home = path_data_home();
    if (path == NULL && home == NULL) {
        fail_judge(error, "there is no home folder for the history; set HOME, or give --db FILE",
                   "제출 기록을 둘 홈 폴더가 없습니다. HOME을 설정하거나 --db FILE을 주세요");
        return NULL;
    }
    History *history = xcalloc(1, sizeof *history);
    history->path = path ? xstrdup(path) : path_join(home, "history.db");
    if (!open_database(history, mode, error))
        history_release(&history);
    return history;
}

void history_release(History **history) {
    if (*history == NULL)
        return;
    sqlite3_close((*history)->connection);
    free((*history)->path);
    free(*history);
    *history = NULL;
}
