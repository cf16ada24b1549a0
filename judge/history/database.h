/* The SQLite connection behind a History. Private to this folder. */
#pragma once

#include "history/history.h"

#include <sqlite3.h>

struct History {
    char *path;
    sqlite3 *connection;
    int version; /* of its schema */
};

enum { SCHEMA_WITH_EXAMS = 2 };

#define AUTO_STATEMENT AUTO(database_finalize) sqlite3_stmt

/* Explains the connection's last error, and returns false. */
bool database_fail(const History *history, Error *error);
bool database_fail_damaged(const History *history, Translation part, Error *error);

/* Prepares `sql`, binds ?1, ?2 and so on, and takes the first step. Returns SQLite's code, which
 * is SQLITE_ROW or SQLITE_DONE unless something failed. `types` has a letter for each value, and
 * the values must outlive the statement:
 *
 *   s   const char *, or NULL       i   int64_t
 *   f   const double *, or NULL     b   const Buffer * */
int database_query(History *history, sqlite3_stmt **statement, const char *sql, const char *types,
                   ...);
void database_finalize(sqlite3_stmt **statement);

/* A row's column. The text lasts until the statement's next step, and is "" for SQL's NULL. */
const char *database_text(sqlite3_stmt *row, int column);
char *database_copy_or_null(sqlite3_stmt *row, int column);
void database_add_bytes(sqlite3_stmt *row, int column, Buffer *bytes);

/* Calls `change` holding the write lock, and commits all that it did or nothing. */
bool database_transact(History *history, bool (*change)(History *, const void *, Error *),
                       const void *context, Error *error);
/* Brings the schema up to date, inside a transaction. Only a change that needs a newer table calls
 * it, so an older file can be used where it cannot be written, or cannot grow. */
bool database_upgrade(History *history, Error *error);
