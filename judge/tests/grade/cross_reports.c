/* How each format shows a disagreement. */
#include "tests/grade/cross_group.h"

static const struct {
    const char *format, *locale;
    const char *shown[4], *never;
} VIEWS[] = {
    {"text", "en", {"AC 1/1* !", "a = [-1]", "given by   <b>, ahn, bae", "<i>odd\\x1b[2J"}, "\x1b"},
    {"text", "ko", {"교차 검사", "불일치 1건", "다수의 답", "확인하지 못했습니다"}, "majority"},
    {"markdown",
     "en",
     {"### Cross-check", "disagrees with 3 of 4", "```text\ninput ", "<i>odd"},
     "\x1b"},
    {"html",
     "en",
     {"href=\"#result-4\"", "&lt;b&gt;, ahn", "&lt;i&gt;odd", "int best = 0"},
     "<i>odd"},
    {"csv",
     "en",
     {"solved,total,disagreements\r\n", "\nbae,,AC (examples only),0,0.0,\r\n",
      "\ncho,,AC (examples only),0,0.0,largest\r\n", "\n<b>,"},
     "odd"},
    {"junit",
     "en",
     {"name=\"disagreement\" value=\"true\"", "<system-out>", "&lt;i&gt;odd",
      "tests=\"4\" failures=\"0\""},
     "<failure"},
};

TEST_EACH(a_disagreement_is_shown_with_its_doubts_and_users_text_stays_text, VIEWS) {
    cross_set_up_three(", \"unread\": [\"<i>odd\\u001b[2J\"]");
    write_file("group/<b>/largest.c", LARGEST_WITH("", "-10"));
    const Process *process = JUDGE("grade", "group", "--cross-check", "--count", "30", "--strict",
                                   "--format", VIEWS[row].format, "--locale", VIEWS[row].locale);
    assert_status(process, 0);
    for (size_t i = 0; i < COUNT_OF(VIEWS[row].shown); i++)
        assert_contains(process->out, VIEWS[row].shown[i]);
    assert_lacks(process->out, VIEWS[row].never);
}
