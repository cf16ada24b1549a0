/* The SQLite connection behind a History. Private to this folder. */
#pragma once

#include "history/history.h"

#include <sqlite3.h>

struct History {
    char *path;
    sqlite3 *connection;
};

#define AUTO_STATEMENT AUTO(database_finalize) sqlite3_stmt

/* Explains the connection's last error, and returns false. */
bool database_fail(const History *history, Error *error);
bool database_fail_damaged(const History *history, Translation part, Error *error);

bool database_execute(History *history, const char *sql, Error *error);
/* NULL on failure. */
sqlite3_stmt *database_prepare(History *history, const char *sql, Error *error);
void database_finalize(sqlite3_stmt **statement);

/* Calls `change` holding the write lock, and commits all that it did or nothing. */
bool database_transact(History *history, bool (*change)(History *, const void *, Error *),
                       const void *context, Error *error);
