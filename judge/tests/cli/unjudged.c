/* A language that the site offers and the judge does not is refused by name. */
#include "tests/cli/adding.h"

static const struct {
    const char *file, *command, *said;
} REFUSALS[] = {
    {"query.sql", "run query.sql", "query.sql: SQL is not judged"},
    {"query.sql", "run query.sql --watch", "SQL is not judged"},
    {"query.sql", "run query.sql --locale ko", "SQL 풀이는 채점하지 않습니다"},
    {"query.SQL", "submit query.SQL", "SQL is not judged"},
    {"query.sql", "debug query.sql", "SQL is not judged"},
    {"query.sql", "compare query.sql right.c -p adding", "SQL is not judged"},
    {"query.sql", "stress query.sql", "SQL is not judged"},
    {"query.sql", "stress right.c --against query.sql -p adding", "SQL is not judged"},
    {"query.sql", "query.sql", "SQL is not judged"},
    {"query.sql", "new adding other.sql", "SQL is not judged"},
    {"a.txt", "run a.txt --lang sql", "SQL is not judged"},
    {"a.rb", "run a.rb", "Ruby is not judged"},
    {"a.scala", "run a.scala", "Scala is not judged"},
    {"a.txt", "run a.txt", "use --lang"},
};

TEST_EACH(a_language_that_is_not_judged_is_named, REFUSALS) {
    adding_write();
    write_file(REFUSALS[row].file, "");
    const Process *judge = SHELL(textf("\"$JUDGE\" %s", REFUSALS[row].command));
    assert_status(judge, 2);
    assert_contains(judge->err, REFUSALS[row].said);
}
