#include "tests/cli/adding.h"

#define LADDER_README                                                                              \
    "# [level 3] 단어 변환 - 43163\n\n[문제 "                                                \
    "링크](https://school.programmers.co.kr/learn/courses/30/lessons/43163)\n\n### 문제 설명\n"
#define ADDING_README                                                                                      \
    "# [level 0] 더하기 - 99001\n\n"                                                                    \
    "[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/99001)\n\n"                 \
    "### 문제 설명\n\n<p>두 수의 합을 return 하도록 solution 함수를 완성하세요.</p>\n" \
    "<h5>입출력 예</h5>\n<table><thead><tr><th>left</th><th>right</th><th>result</th></tr>"            \
    "</thead><tbody><tr><td>2</td><td>3</td><td>5</td></tr></tbody></table>\n"

static const char *write_ladder(const char *path) {
    return write_file(path, read_file(repo_path("solution/word-ladder/accepted/bit_mask.c")));
}

TEST(problem_is_worked_out_from_the_parameters) {
    Process *judge = JUDGE("run", write_ladder("mine.c"), "--examples");
    assert_status(judge, 0);
    assert_contains(judge->err, "word-ladder, from the parameters of solution");
}

TEST(problem_is_worked_out_from_the_working_folder) {
    write_ladder("p43163/mine.c");
    assert_contains(SHELL("cd p43163 && \"$JUDGE\" run mine.c --examples")->err, "the id 43163");
}

TEST(problem_that_is_unknown_asks_for_p_or_an_import) {
    Process *unknown = JUDGE("run", write_file("mine.c", ADDING_RIGHT));
    assert_status(unknown, 2);
    assert_contains(unknown->err, "Name the problem with -p");
    Process *other = JUDGE("run", write_ladder("p99001.c"));
    assert_status(other, 2);
    assert_contains(other->err, "lessons/99001");
    assert_contains(other->err, "judge import");
    assert_contains(JUDGE("run", write_file("백준/1844.c", "int main(void) {}"))->err,
                    "other sites");
}

TEST(problem_comes_from_the_readme_beside_the_file) {
    write_file("프로그래머스/0/99001. 더하기/README.md", ADDING_README);
    const char *path = write_file("프로그래머스/0/99001. 더하기/더하기.c", ADDING_RIGHT);
    Process *judge = JUDGE("run", path);
    assert_status(judge, 0);
    assert_contains(judge->err, "README");
    assert_contains(judge->out, "Only the examples were run");
    assert_contains(JUDGE("run", path, "--time-limit", "700ms")->out, "limits 700ms");
}

TEST(problem_that_is_bundled_wins_over_the_readme) {
    write_file("프로그래머스/3/43163. 단어 변환/README.md", LADDER_README);
    Process *judge = JUDGE("run", write_ladder("프로그래머스/3/43163. 단어 변환/단어 변환.c"),
                           "--format", "json");
    assert_status(judge, 0);
    ck_assert_str_eq(json_at(parse_json(judge->out), "scope"), "full");
}

TEST(problem_of_several_files_is_the_one_that_they_name) {
    write_file("nameless.c", ADDING_BROKEN);
    Process *judge = JUDGE("compare", "nameless.c", write_ladder("p43163.c"), "--examples");
    assert_status(judge, 1);
    assert_contains(judge->err, "word-ladder");
    Process *mixed = JUDGE("compare", "p43163.c", write_file("p43165.c", ADDING_RIGHT));
    assert_status(mixed, 2);
    assert_contains(mixed->err, "different problems");
}
