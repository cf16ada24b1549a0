/* Whole statements: their sections, their names for the parameters, the narrative, and the limits.
 * Not translated: the expected rules are JSON without its quotes. */
#include "base/text.h"
#include "import/rules/sentences.h"
#include "inputs/random.h"
#include "tests/import/rules_fixture.h"

static const char *const HEADINGS[] = {
    "## 제한사항\n- ", "##### 제한 조건\n* ", "## [제한사항]\n",        "**제한 사항**\n- ",
    "제한사항\n1. ",   "## 입력 형식\n- ",    "## 매개변수 설명\r\n- ",
};

TEST_EACH(rules_find_the_constraints_section, HEADINGS) {
    const char *statement = textf("# 제한 속도\n- 7 ≤ n ≤ 8\n\n%s1 ≤ n ≤ 9\n\n"
                                  "## 입출력 예 설명\n- 5 ≤ n ≤ 5\n",
                                  HEADINGS[row]);
    ck_assert_str_eq(read_rules_briefly("int n", "[5]", statement), "n{range: [1, 9]}");
}

static const struct {
    const char *parameters, *examples, *statement, *rules;
} STATEMENTS[] = {
    /* The limits of the efficiency tests are the problem's. */
    {"int n", "[5]",
     "## 정확성 테스트 제한 사항\n- 1 ≤ n ≤ 9\n## 효율성 테스트 제한 사항\n- 1 ≤ n ≤ 900\n",
     "n{range: [1, 900]}"},
    /* A solution's own names, in another order than the table's, are matched by their values. */
    {"int x, int y", "[7, 2]",
     "## 제한사항\n- 1 ≤ rows ≤ 3\n- rows ≤ cols ≤ 80\n## 입출력 예\n"
     "| rows | cols | result |\n|---|---|---|\n| 2 | 7 | 14 |\n",
     "x{range: [y, 80]} y{range: [1, 3]}"},
    {"int[] t", "[[4]]",
     "## 제한사항\n- 1 ≤ pots의 길이 ≤ 3\n## 입출력 예\n| pots | result |\n|---|---|\n| 그림 | 1 "
     "|\n",
     "t{length: [1, 3]}"},
    /* A name may begin as "ex)" does. */
    {"int extra", "[4]", "## 제한사항\n- extra는 9 이하의 자연수입니다.\n", "extra{range: [1, 9]}"},
    /* Quantities in words. */
    {"int[] pots, int can", "[[3, 4], 5]",
     "화분의 높이가 담긴 배열 pots와 물뿌리개의 용량 can이 매개변수로 주어집니다.\n## 제한사항\n"
     "- 화분은 1개 이상 60개 이하입니다.\n- 각 화분의 높이는 50 미만의 자연수입니다.\n"
     "- 물뿌리개의 용량은 2 이상 8 이하입니다.\n- 정원의 넓이는 90 이하입니다.\n",
     "pots{length: [1, 60], items: {range: [1, 49]}} can{range: [2, 8]} "
     "unread[정원의 넓이는 90 이하입니다.]"},
    /* What is numbered lies within the count. */
    {"int n, int[] wet", "[4, [2, 3]]",
     "전체 화분의 수 n, 물을 준 화분들의 번호가 담긴 배열 wet이 주어집니다.\n## 제한사항\n"
     "- 전체 화분의 수는 2개 이상 20개 이하입니다.\n"
     "- 물을 준 화분의 수는 1개 이상 n개 이하이고 중복되는 번호는 없습니다.\n",
     "n{range: [2, 20]} wet{length: [1, n], items: {range: [1, n]}, unique: true}"},
    /* The examples show that the rows grow. */
    {"int[][] pile", "[[[1], [2, 3], [4, 5, 6]]]",
     "더미의 정보가 담긴 배열 pile이 주어집니다.\n## 제한사항\n- 더미의 높이는 1 이상 70 "
     "이하입니다.\n"
     "- 더미를 이루는 숫자는 0 이상 9 이하입니다.\n",
     "pile{length: [1, 70], items: {items: {range: [0, 9]}, length: index + 1}}"},
    {"string[] lent, string[] back", "[[\"ab\", \"c\"], [\"c\"]]",
     "## 제한사항\n- 1 ≤ lent의 길이 ≤ 9\n- back의 길이는 lent의 길이보다 1 작습니다.\n",
     "lent{length: [1, 9]} back{length: len(lent) - 1, drawn_from: lent}"},
    /* The narrative. */
    {"string s, int n", "[\"ab\", 2]",
     "소문자로 이루어진 문자열 `s`와 자연수 `n`이 주어질 때, 답을 return 하세요.\n## 제한사항\n- n "
     "≤ 7\n",
     "s{alphabet: a-z} n{range: [1, 7]}"},
    {"int[][] q", "[[[1, 2]]]", "`q`의 원소는 `[s, e]` 꼴입니다.\n## 제한사항\n- 0 ≤ s ≤ e ≤ 9\n",
     "q{items: {columns: [{name: s, range: [0, 9]}, {name: e, range: [s, 9]}]}}"},
    {"string s", "[\"ab\"]", "괄호와 연산자로 이루어진 문자열 s가 주어집니다.\n",
     "unread[괄호와 연산자로 이루어진 문자열 s가 주어집니다.]"},
    {"int n", "[2]", "두 배가 부딪히는 경우는 없습니다. 단, 갈 수 없으면 -1을 return 합니다.\n",
     "unread[두 배가 부딪히는 경우는 없습니다.]"},
    {"int n", "[4]", "n이 4 또는 6인지 확인하는 함수를 완성하세요.\n", ""},
    /* Positions of which nothing is said. */
    {"int[] a, int at", "[[5, 6], 1]",
     "배열 a와 정수 at이 주어집니다.\n## 제한사항\n- 1 ≤ a의 길이 ≤ 9\n",
     "a{length: [1, 9]} unread[배열 a와 정수 at이 주어집니다.]"},
};

TEST_EACH(rules_read_a_statement, STATEMENTS) {
    ck_assert_str_eq(read_rules_briefly(STATEMENTS[row].parameters, STATEMENTS[row].examples,
                                        STATEMENTS[row].statement),
                     STATEMENTS[row].rules);
}

static const struct {
    const char *piece;
    size_t count;
} FLOODS[] = {
    {"- n은 소수입니다.\n", 5000},
    {"- 1 ≤ n ≤ 9\n", 5000},
    {"n은 ", 100000},
    {"(", 100000},
    {"\xff", 100000},
    {"\n## 힌트\n가", MAX_STATEMENT_BYTES / 8},
};

TEST_EACH(rules_report_what_is_beyond_their_limits, FLOODS) {
    AUTO_BUFFER statement = {0};
    buffer_puts(&statement, "## 제한사항\n- 1 ≤ n ≤ 9\n");
    for (size_t i = 0; i < FLOODS[row].count; i++)
        buffer_puts(&statement, FLOODS[row].piece);
    AUTO_JSON *rules = read_rules("int n", "[5]", buffer_text(&statement));
    ck_assert_str_eq(json_at(rules, "parameters.0.range"), "[1, 9]");
    const json_t *unread = json_object_get(rules, "unread");
    const char *last = json_string_value(json_array_get(unread, json_array_size(unread) - 1));
    ck_assert(last && text_ends_with(last, "…"));
    AUTO_BUFFER written = {0};
    json_write(&written, rules);
    ck_assert_uint_lt(written.size, 100000);
}

TEST(rules_load_whatever_words_are_thrown_together) {
    static const char *const WORDS[] = {
        "n",       "a",      "s",        "g",           "[i]",        "[0]",     "의 길이",
        "의 원소", "은",     "≤",        "<",           "=",          "≠",       "1",
        "0",       "10^30",  "-",        "/",           "(",          ")",       ",",
        "이상",    "이하",   "홀수",     "자연수",      "입니다.",    "이며",    "\n- ",
        "\"",      "[x, y]", "x",        "y",           "N x N 크기", "형태",    "중 하나",
        "소문자",  "트리",   "오름차순", "중복되지 않", "로 이루어",  "\n- 1 ≤", "≤ 9\n- ",
    };
    for (int round = 0; round < 300; round++) {
        Random random = random_at(7, round);
        AUTO_BUFFER statement = {0};
        buffer_puts(&statement, "## 제한사항\n- ");
        for (int i = 0; i < 40; i++)
            buffer_printf(&statement, "%s ", RANDOM_ENTRY(&random, WORDS));
        json_decref(read_rules("int n, int[] a, string s, int[][] g",
                               "[3, [1, 2], \"ab\", [[1, 2], [2, 3]]]", buffer_text(&statement)));
    }
}
