/* Splitting the work, and joining it again. */
#include "tests/grade/group.h"

#include <stdlib.h>

static void set_up_class(void) {
    group_set_up();
    write_file("group/=1+1/twice.c", TWICE_RIGHT);
    write_file("group/kim/twice.c", TWICE_WRONG);
    write_file("group/kim/twice_2.c", TWICE_HALF_RIGHT);
    write_file("group/kim/negate.c", "int solution(");
    write_file("group/oh/notes.txt", "");
    write_file("group/이서연/twice.c", "#include <stdio.h>\n"
                                       "int solution(int n) {\n"
                                       "    fwrite(\"\\\\\\\"]},\\xff\\0<b>\", 1, 10, stdout);\n"
                                       "    return 0;\n}\n");
}

static void make_shard(const char *part, const char *file) {
    assert_status(JUDGE("grade", "group", "--shard", part, "-o", file), 0);
}

/* The single run resumes the shards' results, so even the times have to agree. */
TEST(merged_shards_equal_one_machine_in_every_format) {
    group_use_own_cache();
    set_up_class();
    make_shard("1/3", "1.json");
    make_shard("2/3", "2.json");
    make_shard("3/3", "3.json");
    static const char *const FORMATS[] = {"text", "json", "markdown", "csv", "junit", "html"};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        const Process *single = JUDGE("grade", "group", "--format", FORMATS[i], "--strict");
        const Process *merged = JUDGE("grade", "--merge", "3.json", "1.json", "2.json", "--format",
                                      FORMATS[i], "--strict");
        assert_status(single, 1);
        assert_status(merged, 1);
        ck_assert_msg(strcmp(single->out, merged->out) == 0, "the %s differs", FORMATS[i]);
    }
}

TEST(shards_agree_wherever_the_tree_lies_and_may_be_empty) {
    group_set_up();
    write_file("group/kim/twice.c", TWICE_RIGHT);
    write_file("elsewhere/copy/kim/twice.c", TWICE_RIGHT);
    make_shard("1/2", "1.json");
    assert_status(JUDGE("grade", "elsewhere/copy", "--shard", "2/2", "-o", "2.json"), 0);
    assert_status(SHELL("iconv -f UTF-8 -t UTF-16 1.json >windows.json"), 0);
    ck_assert_str_eq(group_verdicts(GRADE("--merge", "windows.json", "2.json")), "kim:twice:AC ");
}

TEST(shards_of_different_locales_merge_and_read_in_the_readers) {
    group_set_up_failures_with_words();
    assert_status(JUDGE("grade", "group", "--shard", "1/2", "--locale", "ko", "-o", "1.json"), 0);
    assert_status(JUDGE("grade", "group", "--shard", "2/2", "--locale", "en", "-o", "2.json"), 0);
    static const char *const HINTS[][2] = {{"en", "Digits"}, {"ko", "자릿수"}};
    for (size_t i = 0; i < COUNT_OF(HINTS); i++) {
        const char *locale = HINTS[i][0];
        const char *merged =
            group_failure_texts(GRADE("--merge", "1.json", "2.json", "--locale", locale));
        assert_contains(merged, HINTS[i][1]);
        assert_lacks(merged, HINTS[1 - i][1]);
        ck_assert_str_eq(merged,
                         group_failure_texts(GRADE("group", "--no-cache", "--locale", locale)));
    }
}

static void assert_refused(const Process *process, const char *message) {
    assert_status(process, 2);
    assert_contains(process->err, message);
    ck_assert_str_eq(process->out, "");
}

TEST(missing_doubled_and_mismatched_shards_are_refused) {
    set_up_class();
    make_shard("1/2", "1.json");
    make_shard("2/2", "2.json");
    make_shard("2/3", "third.json");
    assert_refused(GRADE("--merge", "third.json"), "missing shards: 1/3, 3/3");
    assert_refused(GRADE("--merge", "1.json", "2.json", "1.json"), "1/2 is there twice");
    assert_refused(GRADE("--merge", "1.json", "third.json"), "third.json is one of 3");

    JUDGE("grade", "group", "--shard", "2/2", "--time-limit", "3s", "-o", "limit.json");
    assert_refused(GRADE("--merge", "1.json", "limit.json"), "different files, cases or options");
    write_file("group/=1+1/twice.c", TWICE_WRONG);
    make_shard("2/2", "edited.json");
    assert_refused(GRADE("--merge", "1.json", "edited.json"), "different files, cases or options");

    assert_status(SHELL("head -c 900 2.json >cut.json; : >empty.json;"
                        "sed 's/\"results\": \\[/&]}/; q' 2.json >emptied.json"),
                  0);
    assert_refused(GRADE("--merge", "1.json", "cut.json"), "cut short");
    assert_refused(GRADE("--merge", "1.json", "empty.json"), "empty.json");
    assert_refused(GRADE("--merge", "1.json", "emptied.json"), "incomplete");
    assert_refused(GRADE("--merge", write_file("whole.json", GRADE("group")->out)), "not a shard");
    assert_refused(GRADE("--merge", "group"), "is a folder");
}

TEST(bad_shard_options_are_refused) {
    static const char *const PARTS[] = {"0/2", "3/2", "1", "1/", "a/b", "1/2x", "-1/2", ""};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++)
        assert_refused(GRADE(".", "--shard", PARTS[i]), "is not K/N");
    assert_refused(JUDGE("grade", ".", "--shard", "1/2", "--format", "csv"), "always JSON");
    assert_refused(GRADE("--merge", "a.json", "--shard", "1/2"), "not to --merge");
}

/* The command in docs/grading.md, with ":", this machine, for the hosts. */
TEST(gnu_parallel_spreads_shards_over_two_workers) {
    need_program("parallel");
    set_up_class();
    const Process *merged =
        SHELL("HOME=$PWD parallel -S 2/: --workdir . --retries 3"
              " \"$JUDGE\" grade group --no-cache --shard {}/4 ::: 1 2 3 4 >shards.json;"
              "\"$JUDGE\" grade --merge - --format json <shards.json");
    assert_status(merged, 0);
    const Process *single = GRADE("group");
    ck_assert_str_eq(group_verdicts(merged), group_verdicts(single));
    ck_assert_str_eq(JUDGE("grade", "--merge", "shards.json")->out, JUDGE("grade", "group")->out);
}
