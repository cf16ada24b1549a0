/* Sentences that count, exclude or add up, and their neighbours that must stay unread.
 * Not translated: the expected rules are JSON without its quotes. */
#include "tests/import/rules_fixture.h"

#define NUMBERS "int[] a, int k", "[[1, 2, 4], 7]"
#define GRID "string[] g", "[[\"SO\", \"OE\"]]"
#define ONCE(letter) "{alphabet: " letter ", at_least: 1, at_most: 1}"

static const struct {
    const char *parameters, *examples, *limits;
    const char *rules; /* NULL when nothing is read */
} SENTENCES[] = {
    {NUMBERS, "a에는 짝수가 하나 이상 있습니다.",
     "a{contains: [{multiple_of: 2, remainder: 0, at_least: 1}]}"},
    {"int[] a", "[[3, 0, 1]]", "a는 최소 2개의 양수를 포함합니다.",
     "a{contains: [{range: [1, 2147483647], at_least: 2}]}"},
    {NUMBERS, "a에 0은 최대 3개 있습니다.",
     "a{contains: [{one_of: [0], at_least: 0, at_most: 3}]}"},
    {NUMBERS, "a에는 4가 정확히 한 번 나옵니다.\n- a에는 1이 1개 이상 2개 이하 존재합니다.",
     "a{contains: [{one_of: [4], at_least: 1, at_most: 1}, {one_of: [1], at_least: 1, at_most: "
     "2}]}"},
    {"bool[] b", "[[true, false]]", "b에는 false가 적어도 한 개 들어 있습니다.",
     "b{contains: [{one_of: [false], at_least: 1}]}"},
    {GRID, "\"S\"와 \"E\"는 각각 하나만 있습니다.", "g{contains: [" ONCE("S") ", " ONCE("E") "]}"},
    {GRID,
     "g[i]는 다음 문자들로 이루어져 있으며 입구는 하나뿐입니다.\n  - S : 입구\n  - E : 우물\n  - O "
     ": 풀밭",
     "g{items: {alphabet: EOS}, contains: [" ONCE("S") "]}"},
    {"string[] w", "[[\"go\", \"stop\"]]", "w에는 \"stop\"이 한 번 이상 등장합니다.",
     "w{contains: [{one_of: [stop], at_least: 1}]}"},
    {"string s, string p", "[\"abc\", \"bc\"]", "p는 항상 s의 부분 문자열입니다.",
     "p{substring_of: s}"},
    {"string s, string p", "[\"abc\", \"bc\"]", "p는 s에 적어도 한 번 등장합니다.",
     "p{substring_of: s}"},
    {"int[] a", "[[-1, 2]]", "-5 ≤ a의 원소 ≤ 5\n- a의 원소는 0이 아닙니다.",
     "a{items: {range: [-5, 5], except: [0]}}"},
    {"int[] a", "[[1, 2]]", "a는 [x, y] 형태입니다.\n- 1 ≤ x, y ≤ 5\n- x ≠ y",
     "a{columns: [{name: x, range: [1, 5]}, {name: y, range: [1, 5], except: [x]}]}"},
    {NUMBERS, "a의 원소의 합은 100을 넘지 않습니다.", "a{sum: [null, 100]}"},
    {NUMBERS, "1 ≤ a의 모든 원소의 합 < 50", "a{sum: [1, 49]}"},
    {NUMBERS, "a의 원소를 모두 더한 값은 k입니다.", "a{sum: k}"},
    {GRID, "g의 원소의 길이의 합은 2 이상 30 이하입니다.", "g{total_length: [2, 30]}"},

    {NUMBERS, "a에는 짝수가 하나 이상 있을 수 없습니다.", NULL},
    {NUMBERS, "a에는 0이 두 개 이상 존재하지 않습니다.", NULL},
    {NUMBERS, "a에는 소수가 하나 이상 있습니다.", NULL},
    {NUMBERS, "a에는 음수가 하나 이상 있습니다.", NULL},
    {NUMBERS, "a에는 0과 3이 최대 2개 있습니다.", NULL},
    {NUMBERS, "a의 각 구간에는 짝수가 하나 이상 있습니다.", NULL},
    {NUMBERS, "k가 7이면 a에는 짝수가 하나 이상 있습니다.", NULL},
    {NUMBERS, "a의 인접한 두 원소의 합은 100 이하입니다.", NULL},
    {NUMBERS, "a의 원소의 합은 100 이하인 홀수입니다.", NULL},
    {"string s, string p", "[\"abc\", \"bc\"]", "p는 s에 한 번 등장합니다.", NULL},
    {"string s", "[\"abc\"]", "s에는 \"bc\"가 하나 이상 있습니다.", NULL},
};

TEST_EACH(rules_read_counts_exclusions_and_totals, SENTENCES) {
    const char *limits = SENTENCES[row].limits, *rules = SENTENCES[row].rules;
    const char *read = read_rules_briefly(SENTENCES[row].parameters, SENTENCES[row].examples,
                                          textf("## 제한사항\n- %s\n", limits));
    if (rules)
        ck_assert_str_eq(read, rules);
    else
        ck_assert_msg(strncmp(read, "unread[", strlen("unread[")) == 0, "%s: %s", limits, read);
}

TEST(rules_count_what_the_narrative_explains) {
    const char *statement =
        "정원의 상태를 나타낸 문자열 배열 g가 주어집니다. 꽃이 있는 칸은 \"S\"로 적습니다.\n\n"
        "## 제한사항\n- 정원에는 적어도 하나의 꽃이 있습니다.\n";
    ck_assert_str_eq(read_rules_briefly(GRID, statement),
                     "g{contains: [{alphabet: S, at_least: 1}]}");
}

TEST(rules_keep_the_links_of_a_chain_before_an_unknown_term) {
    ck_assert_str_eq(read_rules_briefly("int n, int k", "[2, 7]", "## 제한사항\n- 2 ≤ k ≤ 3^n\n"),
                     "require[k >= 2] unread[2 ≤ k ≤ 3^n]");
    ck_assert_str_eq(read_rules_briefly("int n, int k", "[2, 7]",
                                        "## 제한사항\n- 2 ≤ k ≤ 3^n인 경우는 없습니다.\n"),
                     "unread[2 ≤ k ≤ 3^n인 경우는 없습니다.]");
}
