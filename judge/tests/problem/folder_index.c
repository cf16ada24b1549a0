/* Finding a problem in a folder that is large enough for its index to be cached. */
#include "base/file_stamp.h"
#include "problem/lookup.h"
#include "tests/grade/group.h"
#include "tests/problem/folders.h"

#include <stdlib.h>
#include <unistd.h>

enum { PROBLEMS = 40 };

static void write_numbered(int number, const char *title, const char *parameter) {
    write_problem(textf("many/p%d", number),
                  textf("'title': '%s', 'aliases': ['%d'], 'returns': 'int', "
                        "'parameters': [{'name': '%s', 'type': 'int'}]",
                        title, 910000 + number, parameter),
                  "[{'input': [1], 'expected': 2}]");
}

/* Until the last change is old enough for an index of it to be cached. */
static void let_settle(void) {
    FileStamp stamp;
    write_file("last change", "");
    while (!file_stamp_read("last change", &stamp))
        usleep(5000);
}

static void set_up(void) {
    setenv("JUDGE_PATH", "many", true);
    for (int number = 0; number < PROBLEMS; number++)
        write_numbered(number, textf("연습 %d번", number), "n");
    let_settle();
}

static const char *found(const char *word) {
    Error error;
    AUTO_PROBLEM *problem = problem_find(word, &error);
    return textf("%s", problem ? problem->name : error_message(&error));
}

/* Each gives one problem the name 새이름 7. */
static const struct {
    const char *command, *found;
} CHANGES[] = {
    /* In place, and with the same size and modification time. */
    {"f=many/p7/problem.json; cp -p $f old; sed 's/연습 7번/새이름 7/' old > $f; touch -r old $f",
     "p7"},
    {"sed -i 's/연습 7번/새이름 7/' many/p7/problem.json", "p7"},
    {"cp -r many/p7 many/added && sed -i 's/연습 7번/새이름 7/' many/added/problem.json", "added"},
    {"sed 's/연습 7번/새이름 7/' many/p7/problem.json > many/empty/problem.json", "empty"},
    {"mv many/p7 many/새이름-7", "새이름-7"},
    {"sed -i 's/연습 8번/새이름 7/' elsewhere/problem.json", "p8"},
};

TEST_EACH(a_change_is_seen_at_once_and_later, CHANGES) {
    set_up();
    assert_status(SHELL("mkdir many/empty; mv many/p8 elsewhere; ln -s ../elsewhere many/p8"), 0);
    let_settle();
    assert_contains(found("새이름 7"), "no problem is called");
    /* A failed look-up reads every problem again, so a second match is what shows a stale index. */
    write_problem("cases/decoy", ONE_INT ", 'title': '새이름 7'", NULL);
    ck_assert_str_eq(found("새이름 7"), "decoy");
    assert_status(SHELL(CHANGES[row].command), 0);
    ck_assert_str_eq(found("새이름 7"), CHANGES[row].found);
    let_settle();
    ck_assert_str_eq(found("새이름 7"), CHANGES[row].found);
    assert_status(SHELL(textf("rm many/%s/problem.json", CHANGES[row].found)), 0);
    ck_assert_str_eq(found("새이름 7"), "decoy");
}

TEST(only_what_a_query_could_mean_is_read) {
    set_up();
    write_problem("many/broken", "'title': 1", NULL);
    write_problem("cases/p7", ONE_INT ", 'title': '가려진 문제'", NULL);
    AUTO_SEARCH_PATH search = search_path_open();
    AUTO_PROBLEM_QUERY query = {0};
    AUTO_CATALOG catalog = {0};
    problem_query_add_text(&query, "kim_가려진_문제.py");
    catalog_load_matching(&catalog, &search, &query);
    ck_assert_uint_eq(catalog.count, 1);
    ck_assert_str_eq(catalog.entries[0].folder, "many/p7");
    ck_assert_uint_eq(catalog.broken_count, 1);
}

static const char *detected(const char *path, const char *source) {
    const Process *run = JUDGE("run", write_file(path, source), "--format=json");
    return run->status == 0 ? json_at(parse_json(run->out), "problem") : run->err;
}

TEST(every_kind_of_clue_reaches_through_the_index) {
    const char *rare = "int solution(int rare) { return 2; }\n";
    set_up();
    write_numbered(9, "연습 9번", "rare");
    let_settle();
    ck_assert_str_eq(detected("kim_910003.c", TWICE_RIGHT), "p3");
    ck_assert_str_eq(detected("연습_12번/a.c", TWICE_RIGHT), "p12");
    ck_assert_str_eq(detected("a.c", "// lessons/910005\n" TWICE_RIGHT), "p5");
    write_file("hub/README.md", "lessons/910006");
    ck_assert_str_eq(detected("hub/a.c", TWICE_RIGHT), "p6");
    ck_assert_str_eq(detected("a.c", rare), "p9");
    write_numbered(10, "연습 10번", "rare");
    assert_contains(detected("a.c", rare), "it could be p10 or p9");
}

TEST(a_damaged_index_is_made_again) {
    use_own_cache();
    set_up();
    ck_assert_str_eq(detected("910003.c", TWICE_RIGHT), "p3");
    assert_status(SHELL("grep -l 910003 \"$XDG_CACHE_HOME\"/judge/*/index > indexes && "
                        "xargs sed -i s/910003/910099/ < indexes"),
                  0);
    ck_assert_str_eq(detected("910003.c", TWICE_RIGHT), "p3");
}

TEST(problems_whose_keys_a_damaged_index_lacks_are_always_picked) {
    static const char NAMES[] = "a\0b\0c", KEYS[] = "one\0\0tw";
    AUTO(folder_index_free) FolderIndex index = {0};
    buffer_add(&index.names, NAMES, sizeof NAMES);
    buffer_add(&index.keys, KEYS, sizeof KEYS - 1);
    AUTO_PROBLEM_QUERY query = {0};
    AUTO_LIST names = {0};
    problem_query_add_text(&query, "other");
    folder_index_select(&index, &query, &names);
    AUTO_FREE char *picked = list_join(&names, " ");
    ck_assert_str_eq(picked, "b c");
}
