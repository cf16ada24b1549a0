/* Glosses, shares and what a string is said to be, each beside what must stay unread.
 * Not translated: the expected rules are JSON without its quotes. */
#include "tests/import/rules_fixture.h"

#define LIST "int[] a", "[[1, 2, 4]]"
#define LIMITS "\n\n## 제한사항\n- "
#define EDGES "int n, int[][] e", "[4, [[1, 2], [1, 3], [3, 4]]]"
#define POTS "화분의 위치가 담긴 배열 a가 주어집니다." LIMITS "1 ≤ a의 길이 ≤ 9\n  - "

static const struct {
    const char *parameters, *examples, *statement;
    const char *rules;
} READ[] = {
    {LIST, LIMITS "a에는 2개 이상 9개 이하의 자연수가 들어 있습니다.",
     "a{length: [2, 9], items: {range: [1, 2147483647]}}"},
    {LIST, LIMITS "1 ≤ a의 길이 = 화분 개수 ≤ 9", "a{length: [1, 9]}"},
    {LIST, LIMITS "1 ≤ (a의 길이 = m) ≤ 9\n- 0 ≤ a[i] ≤ m + 1",
     "a{length: [1, 9], items: {range: [0, len(a) + 1]}}"},
    {LIST, LIMITS "a의 원소 총합 = 7", "a{sum: 7}"},
    {LIST, LIMITS "a의 원소 중 적어도 2개는 짝수입니다.",
     "a{contains: [{multiple_of: 2, remainder: 0, at_least: 2}]}"},
    {LIST, POTS "두 화분의 위치가 같은 경우는 없습니다.", "a{length: [1, 9], unique: true}"},
    {LIST, "화분의 가로, 세로, 깊이를 담은 배열 a가 주어집니다." LIMITS "a[0] = 화분의 가로 길이",
     ""},
    {LIST, "한 번에 최대 2개씩 옮길 화분을 담은 배열 a가 주어집니다.", ""},
    {LIST, "해가 항상 존재함을 증명할 수 있습니다.", ""},
    {LIST, LIMITS "빈 화분인 경우가 존재하지 않는다면 0을 return 합니다.", ""},
    {LIST, LIMITS "화분의 두께는 생각하지 않습니다.\n- 무게 단위는 kg으로 주어집니다.", ""},
    {"int[] a", "[[1, 0]]", LIMITS "a[i]는 꽃이 핀 경우 1, 피지 않은 경우 0입니다.",
     "a{items: {range: [0, 1]}}"},
    {"int[] a, int k", "[[1, 4], 3]", LIMITS "1 ≤ k ≤ 9\n- k < a의 원소의 합",
     "a{sum: [k + 1, 9223372036854775807]} k{range: [1, 9]}"},
    {"int n", "[5]", LIMITS "입력은 9 이하의 자연수 n으로 주어진다.", "n{range: [1, 9]}"},
    {"int size", "[5]", LIMITS "1 ≤ size ≤ 9\n\n## 입출력 예\n| n | result |\n|---|---|\n| 5 | 1 |",
     "size{range: [1, 9]}"},
    {"string s, string t", "[\"a\", \"ab\"]", LIMITS "1 ≤ s ≤ t ≤ 9",
     "s{length: [1, len(t)]} t{length: [1, 9]}"},
    {"string s", "[\"a1\"]", LIMITS "s는 소문자와 한 자리 자연수로 이루어져 있습니다.",
     "s{alphabet: 1-9a-z}"},
    {"string s", "[\"01\"]",
     LIMITS "s는 숫자로만 이루어져 있습니다.\n- s가 0으로만 구성된 경우는 없습니다.",
     "s{alphabet: 0-9, pattern: [0-9]*[1-9][0-9]*}"},
    {"string s", "[\"0123\"]", "가게의 전화번호 s가 주어집니다.", "s{alphabet: 0-9}"},
    {"string s", "[\"ab\"]", "a와 b로 이루어진 어떤 문자열을 접으려고 합니다.", "s{alphabet: ab}"},
    {"int[][] g", "[[[1, 2], [1]]]", LIMITS "g[i]의 원소는 서로 다릅니다.",
     "g{items: {unique: true}}"},
    {"int[][] g", "[[[1, 2]]]", LIMITS "g[i]는 [x 좌표, y 좌표] 형태입니다.\n- 0 ≤ x, y ≤ 5",
     "g{items: {columns: [{name: column0, range: [0, 5]}, {name: column1, range: [0, 5]}]}}"},
};

TEST_EACH(rules_read_glosses_shares_and_kinds, READ) {
    ck_assert_str_eq(
        read_rules_briefly(READ[row].parameters, READ[row].examples, READ[row].statement),
        READ[row].rules);
}

static const struct {
    const char *parameters, *examples, *before, *sentence;
} UNREAD[] = {
    {LIST, LIMITS, "a는 최소 2개의 양수를 포함합니다."},
    {LIST, LIMITS, "a의 원소 중 적어도 1개는 소수입니다."},
    {LIST, LIMITS, "1 ≤ a의 길이 = 짝수인 소수 ≤ 9"},
    {LIST, LIMITS, "화분이 모자란 경우는 생각하지 않습니다."},
    {LIST, POTS, "두 이웃한 화분의 위치가 같은 경우는 없습니다."},
    {"string s", "[\"0301\"]", LIMITS, "s는 날짜를 의미합니다."},
    {"string s", "[\"01-23\"]", "", "가게의 전화번호 s가 주어집니다."},
    {"string s", "[\"ac\"]", "", "a와 b로 이루어진 어떤 문자열을 접으려고 합니다."},
    {"int n, int[][] e", "[4, [[1, 2], [2, 3], [3, 1]]]",
     LIMITS "2 ≤ n ≤ 9\n- e의 길이 = n - 1\n\n## 문제 설명\n", "정원은 트리 모양입니다."},
};

TEST_EACH(rules_doubt_the_neighbours_of_those, UNREAD) {
    const char *read =
        read_rules_briefly(UNREAD[row].parameters, UNREAD[row].examples,
                           textf("%s%s\n", UNREAD[row].before, UNREAD[row].sentence));
    ck_assert_msg(strstr(read, textf("unread[%s]", UNREAD[row].sentence)), "%s", read);
}

TEST(rules_take_one_edge_fewer_than_nodes_for_the_tree_of_the_story) {
    const char *read = read_rules_briefly(EDGES, "길을 놓아 트리 모양을 꾸몄습니다." LIMITS
                                                 "2 ≤ n ≤ 9\n- e의 길이 = n - 1");
    ck_assert_msg(strstr(read, "graph: {nodes: [1, n], kind: tree}") && !strstr(read, "unread"),
                  "%s", read);
}

TEST(rules_keep_the_sizes_of_two_square_grids_apart) {
    const char *statement = "밭은 N x N 크기이고 덮개는 M x M 크기입니다." LIMITS
                            "a는 M x M 크기입니다.\n- b는 N x N 크기입니다.\n- 1 ≤ M ≤ N ≤ 9";
    ck_assert_str_eq(read_rules_briefly("int[][] a, int[][] b", "[[[1]], [[2]]]", statement),
                     "a{length: [1, len(b)], items: {length: len(a)}} b{length: [1, 9], items: "
                     "{length: len(b)}}");
}
