/* A pull request's answer: --changed and --person. */
#include "tests/git/repository.h"
#include "tests/grade/cross_group.h"

TEST(only_what_changed_on_the_branch_is_judged) {
    group_set_up();
    repository_init("group");
    write_file("group/week1/99001_kim.c", TWICE_WRONG);
    write_file("group/week1/99001_lee.c", TWICE_WRONG);
    write_file("group/week1/99002_oh.c", NEGATE_RIGHT);
    repository_commit("group", "organiser", 1000);
    GIT("group", "branch", "work");
    write_file("group/week1/99001_lee.c", TWICE_HALF_RIGHT);
    repository_commit("group", "lee", 2000);
    GIT("group", "checkout", "-q", "work");
    assert_contains(GRADE("group", "--changed", "main")->err, "has changed");
    write_file("group/week1/99001_kim.c", TWICE_RIGHT);
    repository_commit("group", "kim", 3000);
    const Process *process =
        GRADE("group", "--changed", "main", "-p", "twice", "-p", "negate", "--strict");
    assert_status(process, 0);
    ck_assert_str_eq(group_verdicts(process), "kim:twice:AC ");
    ck_assert_str_eq(json_at(parse_json(process->out), "people"), "[\"kim\"]");
    ck_assert_str_eq(json_at(parse_json(process->out), "not_submitted"), "{}");
    process = GRADE("group", "--changed", "mian");
    assert_status(process, 2);
    assert_contains(process->err, "mian");
}

TEST(feedback_has_the_smallest_input_the_hint_and_a_command_that_works) {
    write_file("group/kim/43163.c",
               read_file(repo_path("solution/word-ladder/wrong_answer/stack_first_depth.c")));
    write_file("group/lee/43163.c", "int secret_of_lee(");
    const Process *process = GRADE("group", "--person", "KIM");
    ck_assert_str_eq(group_verdicts(process), "kim:word-ladder:WA ");
    const json_t *smallest = json_object_get(
        json_array_get(json_object_get(parse_json(process->out), "results"), 0), "smallest_input");
    ck_assert_uint_eq(json_array_size(json_object_get(json_object_get(smallest, "input"), "words")),
                      4);
    ck_assert_str_eq(json_at(smallest, "verdict"), "WA");

    const char *text = JUDGE("grade", "group", "--person", "kim", "--format", "markdown")->out;
    assert_contains(text, "smallest failing input");
    assert_contains(text, "\nhint ");
    assert_lacks(text, "lee");
    const char *command = strstr(text, "judge run") + strlen("judge");
    process = SHELL(textf("\"$JUDGE\"%.*s", (int)strcspn(command, "\n"), command));
    assert_status(process, 1);
    assert_contains(process->out, "WA");

    process = GRADE("group", "--person", "kin");
    assert_status(process, 2);
    assert_contains(process->err, "\"kim\"");
}

/* The lines outside fenced blocks, as a Markdown reader finds those. */
static const char *outside_code(const char *markdown) {
    AUTO_LIST lines = {0};
    AUTO_BUFFER outside = {0};
    list_split(&lines, markdown, "\n");
    size_t fence = 0;
    for (size_t i = 0; i < lines.count; i++) {
        size_t marks = strspn(lines.items[i] + strspn(lines.items[i], " "), "`");
        if (fence == 0 && marks < 3)
            buffer_printf(&outside, "%s\n", lines.items[i]);
        else if (marks >= (fence ? fence : 3))
            fence = fence ? 0 : marks;
    }
    ck_assert_uint_eq(fence, 0);
    return textf("%s", buffer_text(&outside));
}

TEST(no_text_of_a_solution_mentions_adds_an_image_or_leaves_its_block) {
    group_set_up();
    write_file("group/kim/99001_@octocat #12 ![a](b) <img src=c>\n```.c",
               "#include <stdio.h>\nint solution(int n) { puts(\"\\n````\\n@printed "
               "![p](q)\\r```\"); return 0; }");
    write_file("group/kim/99002.c", "#error ````` @compiled <img src=d>\n");
    const char *text = JUDGE("grade", "group", "--person", "kim", "--format", "markdown")->out;
    assert_contains(text, "@printed");
    assert_contains(text, "@compiled");
    const char *outside = outside_code(text);
    assert_contains(outside, "octocat");
    static const char *const LIVE[] = {"@octocat", "@printed", "@compiled", "#12", "![", " <img"};
    for (size_t i = 0; i < COUNT_OF(LIVE); i++)
        assert_lacks(outside, LIVE[i]);
}

TEST(feedback_fits_in_a_comment_however_much_fails) {
    group_set_up();
    for (int i = 0; i < 16; i++)
        write_file(textf("group/week%d/99001_kim.c", i),
                   "#include <stdio.h>\nint solution(int n) { for (int i = 0; i < 20; i++) "
                   "printf(\"%390d\\n\", i); return 0; }");
    const Process *process = JUDGE("grade", "group", "--layout", "{week}/*_{person}.*", "--person",
                                   "kim", "--format", "markdown");
    ck_assert_uint_gt(process->out_size, 30000);
    ck_assert_uint_lt(process->out_size, 65536);
    assert_contains(outside_code(process->out), "To fit in a comment");
}

TEST(the_others_vote_on_one_persons_file_without_being_shown) {
    cross_set_up_three("");
    const Process *process = GRADE("group", "-p", "largest", "--person", "cho", "--cross-check");
    ck_assert_str_eq(group_verdicts(process), "cho:largest:AC ");
    ck_assert_str_eq(cross_dissenters(process), "cho:WA ");
}
