/* judge list, show and new. */
#include "base/file.h"
#include "lang/language.h"
#include "tests/problem/folders.h"

#include <unistd.h>

#define CASE "[{'name': 'first', 'input': [20], 'expected': 40}]"

TEST(list_shows_each_problem_and_filters_by_a_word) {
    write_problem("cases/double", ONE_INT ", 'title': '두 배\\u001b[2J'", CASE);
    Process *all = JUDGE("list");
    assert_status(all, 0);
    assert_contains(all->out, "두 배\\x1b[2J");
    assert_contains(all->out, "43163");
    const json_t *found = parse_json(JUDGE("list", "단어변환", "--format", "json")->out);
    ck_assert_str_eq(json_at(found, "problems.0.name"), "word-ladder");
    ck_assert_str_eq(json_at(found, "problems.0.origin"), "bundled");
    ck_assert_str_eq(json_at(found, "problems.0.parameters.2.type"), "string[]");
    ck_assert_str_eq(json_at(found, "problems.1"), "(missing)");
}

TEST(list_goes_on_past_a_broken_problem) {
    write_problem("cases/broken", "'parameters': 1", NULL);
    Process *list = JUDGE("list");
    assert_status(list, 2);
    assert_contains(list->out, "word-ladder");
    assert_contains(list->err, "cases/broken/problem.json");
}

TEST(show_gives_the_statement_in_the_locale) {
    Process *english = JUDGE("show", "43163");
    assert_status(english, 0);
    assert_contains(english->out, read_file(repo_path("cases/word-ladder/statement.md")));
    assert_contains(JUDGE("show", "단어", "변환", "--locale", "ko")->out,
                    read_file(repo_path("cases/word-ladder/statement.ko.md")));
    assert_contains(JUDGE("show", "-p", "word-ladder", "--lang", "python")->out,
                    "def solution(begin, target, words)");
}

TEST(show_gives_the_examples_when_there_is_no_statement) {
    write_problem("p", ONE_INT, CASE);
    assert_contains(JUDGE("show", "p")->out, "first\n  n = 20\n  → 40\n");
    const json_t *shown = parse_json(JUDGE("show", "p", "--format", "json")->out);
    ck_assert_str_eq(json_at(shown, "examples.0.input.n"), "20");
    ck_assert_str_eq(json_at(shown, "limits.time_ms"), "10000");
    ck_assert_str_eq(json_at(shown, "statement"), "null");
    write_file("p/statement.md", "a\x1b[31mb");
    assert_contains(JUDGE("show", "p")->out, "a\\x1b[31mb\n");
}

TEST(new_writes_each_languages_starter_with_the_link) {
    for (size_t i = 0; i < language_count(); i++) {
        const Language *language = language_at(i);
        assert_status(JUDGE("new", "43163", "--lang", language->name), 0);
        const char *starter = read_file(textf("word-ladder.%s", language->extensions[0]));
        assert_contains(starter, "/lessons/43163\n");
        Signature declared = {0};
        ck_assert_int_ne(language->read_signature(starter, &declared), DECLARED_NOTHING);
        ck_assert_uint_eq(declared.count, 3);
    }
}

TEST(a_starter_is_judged_without_naming_the_problem_even_when_renamed) {
    need_language("python");
    assert_contains(JUDGE("new", "game-map", "week 1/내가 푼 것.py")->out,
                    "run 'week 1/내가 푼 것.py'\n");
    Process *run = JUDGE("run", "week 1/내가 푼 것.py", "--examples", "--format", "json");
    ck_assert_str_eq(json_at(parse_json(run->out), "problem"), "game-map");
    ck_assert_str_eq(json_at(parse_json(run->out), "verdict"), "WA");
}

TEST(new_says_when_the_problem_will_have_to_be_named) {
    write_problem("far/p", ONE_INT ", 'title': 'one\\nsystem();\\\\'", CASE);
    assert_contains(JUDGE("new", "far/p")->out, "judge run p.c -p far/p\n");
    assert_contains(read_file("p.c"), "// one/nsystem();/\n");
}

TEST(new_takes_a_title_without_quotes) {
    assert_status(JUDGE("new", "게임", "맵", "최단거리"), 0);
    assert_contains(read_file("game-map.c"), "/lessons/1844");
    assert_status(JUDGE("new", "타겟", "넘버", "mine.py"), 0);
    assert_contains(read_file("mine.py"), "/lessons/43165");
    assert_contains(JUDGE("new", "타겟", "넘버", "-")->out, "solution(");
    assert_contains(JUDGE("run", "mine.py", "-p", "타겟", "넘버")->err, "in quotes");
}

TEST(new_does_not_take_a_language_for_a_file_name) {
    Process *judge = JUDGE("new", "network", "python");
    assert_status(judge, 2);
    assert_contains(judge->err, "--lang python");
    ck_assert(!file_exists("python.c"));
}

TEST(new_never_overwrites) {
    write_file("word-ladder.c", "mine");
    ck_assert_int_eq(symlink("target.c", "link.c"), 0);
    assert_status(JUDGE("new", "word-ladder"), 2);
    assert_status(JUDGE("new", "network", "-o", "word-ladder.c"), 2);
    assert_status(JUDGE("new", "network", "link.c"), 2);
    ck_assert_str_eq(read_file("word-ladder.c"), "mine");
    ck_assert(!file_exists("target.c"));
    assert_contains(JUDGE("new", "word-ladder", "-o", "-")->out, "solution(");
}

TEST(new_refuses_a_file_name_of_another_language) {
    assert_status(JUDGE("new", "network", "a.py", "--lang", "java"), 2);
    assert_status(JUDGE("new", "network", "a.rs"), 2);
    ck_assert(!file_exists("a.py") && !file_exists("a.rs"));
}
