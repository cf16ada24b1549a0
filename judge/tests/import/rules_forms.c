/* One constraints section for each form of sentence, and the rules that it comes to.
 * Not translated: the expected rules are JSON without its quotes. */
#include "tests/import/rules_fixture.h"

typedef struct LimitsSample {
    const char *parameters, *examples;
    const char *limits; /* the bullets, without the first one's dash */
    const char *rules;
} LimitsSample;

static void check_sample(const LimitsSample *sample) {
    const char *statement = textf("## 제한사항\n- %s\n", sample->limits);
    ck_assert_str_eq(read_rules_briefly(sample->parameters, sample->examples, statement),
                     sample->rules);
}

static const LimitsSample NUMBERS[] = {
    {"int n", "[5]", "1 ≤ `n` ≤ 1,000", "n{range: [1, 1000]}"},
    {"int n", "[5]", "0 < n < 100'000", "n{range: [1, 99999]}"},
    {"int n", "[5]", "1 <= n <= 10^9", "n{range: [1, 1000000000]}"},
    {"int n", "[5]", "1 ≦ n ≦ 10<sup>6</sup>", "n{range: [1, 1000000]}"},
    {"int n", "[5]", "-2^31 ≤ n ≤ 2^31 - 1", "n{range: [-2147483648, 2147483647]}"},
    {"long n", "[5]", "1 ≤ n ≤ 2 x 10^13", "n{range: [1, 20000000000000]}"},
    {"int n", "[5]", "1 ≤ n ≤ 10^12", "n{range: [1, 2147483647]} unread[1 ≤ n ≤ 10^12]"},
    {"int n", "[5]", "n은 70 이하입니다.", "n{range: [null, 70]}"},
    {"int n", "[5]", "9 ≥ n > 2", "n{range: [3, 9]}"},
    {"int n", "[5]", "n은 1억 5천만 이하의 자연수입니다.", "n{range: [1, 150000000]}"},
    {"int n", "[5]", "n은 70 미만의 자연수이다.", "n{range: [1, 69]}"},
    {"int n", "[5]", "N : 2 초과 30 이하인 정수", "n{range: [3, 30]}"},
    {"int n", "[5]", "n은 0 이상 8 이하의 자연수임", "n{range: [0, 8]}"},
    {"int n", "[5]", "n은 3보다 크거나 같고 7보다 작은 정수입니다.", "n{range: [3, 6]}"},
    {"int n", "[5]", "n의 범위는 2~40입니다.", "n{range: [2, 40]}"},
    {"int n", "[5]", "n은 60을 넘지 않는 양의 정수입니다.", "n{range: [1, 60]}"},
    {"int n", "[5]", "n은 절댓값이 8 이하입니다.", "n{range: [-8, 8]}"},
    {"int n", "[5]", "n은 1 이상 99 이하인 홀수입니다.",
     "n{range: [1, 99], multiple_of: 2, remainder: 1}"},
    {"int n", "[5]", "n은 5의 배수입니다.", "n{multiple_of: 5}"},
    {"int n", "[5]", "n은 1, 5, 25 중 하나입니다.", "n{range: [1, 25], one_of: [1, 5, 25]}"},
    {"int n", "[5]", "n은 자연수입니다.", "require[n >= 1]"},
    {"double x", "[0.75]", "0.5 ≤ x ≤ 2", "x{range: [0.5, 2.0]}"},
    {"int n", "[5]", "n은 백만 이하의 자연수입니다.", "n{range: [1, 1000000]}"},
    {"int n", "[5]", "n은 두 자리 이하의 자연수입니다.", "n{range: [1, 99]}"},
    {"int n", "[5]", "n은 [2, 8] 범위의 정수입니다.", "n{range: [2, 8]}"},
    {"int n", "[5]", "자연수 n (n ≤ 30,000(3만))", "n{range: [1, 30000]}"},
    {"int n", "[5]", "n은 화분의 개수로, 2 이상 8 이하입니다.", "n{range: [2, 8]}"},
};

TEST_EACH(rules_read_numbers, NUMBERS) {
    check_sample(&NUMBERS[row]);
}

static const LimitsSample RELATIONS[] = {
    {"int n, int m", "[5, 3]", "1 ≤ m < n ≤ 50", "n{range: [2, 50]} m{range: [1, n - 1]}"},
    {"int n, int m", "[5, 3]", "2 ≤ n, m ≤ 8", "n{range: [2, 8]} m{range: [2, 8]}"},
    {"int n, int m", "[5, 3]", "n과 m은 각각 1 이상 9 이하이며 서로 다릅니다.",
     "n{range: [1, 9]} m{range: [1, 9]} require[n != m]"},
    {"int n, int m", "[5, 3]", "1 ≤ n, m ≤ 90\n- n * m ≤ 200",
     "n{range: [1, 90]} m{range: [1, 90]} require[n * m <= 200]"},
    {"int n, int m", "[5, 3]", "1 ≤ n ≤ 90\n- 1 ≤ m ≤ min(20, n)",
     "n{range: [1, 90]} m{range: [1, min(20, n)]}"},
    {"int n, int m", "[5, 3]", "1 ≤ n ≤ 9\n- 1 ≤ m ≤ 9\n- m ≤ n\n- n ≤ m + 4",
     "n{range: [1, 9]} m{range: [max(1, n - 4), n]}"},
    {"int[] a, int[] b", "[[1, 2], [3, 4]]", "1 ≤ a의 길이 = b의 길이 ≤ 30",
     "a{length: [1, 30]} b{length: len(a)}"},
    {"int[] a, int[] b", "[[1, 2], [3, 4]]", "a와 b의 원소는 0 이상 7 이하입니다.",
     "a{items: {range: [0, 7]}} b{items: {range: [0, 7]}}"},
    {"int[] a, int k", "[[1, 2, 4], 2]", "1 ≤ a의 길이 = n ≤ 20\n- 0 ≤ k < n",
     "a{length: [1, 20]} k{range: [0, len(a) - 1]}"},
    {"int[] a, int k", "[[1, 2, 4], 2]", "k는 a의 원소 중 하나입니다.", "k{one_of: a}"},
    {"int n, int m", "[5, 3]", "1 ≤ n, m ≤ 9\n- n이 m보다 작은 경우는 없습니다.",
     "n{range: [m, 9]} m{range: [1, 9]}"},
    {"int n, int m", "[5, 3]", "1 ≤ n, m ≤ 9\n- m이 n 이하인 입력만 주어집니다.",
     "n{range: [1, 9]} m{range: [1, n]}"},
    {"int n, int m", "[5, 3]", "1 ≤ n, m ≤ 9\n- n + m은 12 이하입니다.",
     "n{range: [1, 9]} m{range: [1, 9]} require[n + m <= 12]"},
    {"int n, int m", "[5, 3]", "1 ≤ n ≤ 9\n- 0 ≤ m ≤ min(n, 7, n + 1)",
     "n{range: [1, 9]} m{range: [0, min(min(n, 7), n + 1)]}"},
};

TEST_EACH(rules_read_relations, RELATIONS) {
    check_sample(&RELATIONS[row]);
}

static const LimitsSample ARRAYS[] = {
    {"int[] a", "[[1, 2, 4]]", "a는 길이가 2 이상, 40 이하인 배열입니다.", "a{length: [2, 40]}"},
    {"int[] a", "[[1, 2, 4]]", "a 배열의 크기 : 40 이하의 자연수", "a{length: [1, 40]}"},
    {"int[] a", "[[1, 2, 4]]", "a에는 최대 40개의 원소가 들어있습니다.", "a{length: [null, 40]}"},
    {"int[] a", "[[1, 2, 4]]",
     "1 ≤ a의 길이 ≤ 9\n  - 각 원소는 1 이상 6 이하입니다.\n  - 같은 "
     "값이 두 번 이상 나타나지 않습니다.",
     "a{length: [1, 9], items: {range: [1, 6]}, unique: true}"},
    {"int[] a", "[[1, 2, 4]]", "a는 물건의 값이 담긴 배열이며, 길이는 1 이상 9 이하입니다.",
     "a{length: [1, 9]}"},
    {"int[] a", "[[1, 2, 4]]", "a의 길이는 홀수입니다.",
     "a{length: {multiple_of: 2, remainder: 1}}"},
    {"int[] a", "[[1, 2, 4]]", "-5 ≤ a[i] ≤ 5", "a{items: {range: [-5, 5]}}"},
    {"int[] a", "[[1, 2, 4]]", "a는 오름차순으로 정렬된 상태로 주어집니다.",
     "a{sorted: ascending}"},
    {"int[] a", "[[1, 2, 4]]", "a의 원소는 모두 서로 다릅니다.", "a{unique: true}"},
    {"int[] a", "[[2, 3, 1]]",
     "1 ≤ a의 길이 ≤ 9\n- a에는 1 이상 a의 길이 이하의 모든 정수가 "
     "한 번씩 등장합니다.",
     "a{length: [1, 9], items: {range: [1, len(a)]}, permutation: true}"},
    {"int[] a", "[[1, 2, 4]]", "a는 [x, y, z] 형태입니다.\n- 0 ≤ x ≤ y ≤ 5\n- 1 ≤ z ≤ 7",
     "a{columns: [{name: x, range: [0, 5]}, {name: y, range: [x, 5]}, {name: z, range: [1, "
     "7]}]}"},
    {"int[][] g", "[[[0, 1], [1, 1]]]",
     "g는 N x N 크기의 2차원 배열입니다.\n  - N은 2 이상 12 이하입니다.\n"
     "- g의 원소는 0 또는 1입니다.",
     "g{length: [2, 12], items: {length: len(g), items: {range: [0, 1]}}}"},
    {"int[][] g", "[[[0, 1, 0], [1, 1, 0]]]", "1 ≤ g의 행의 개수 ≤ 6\n- 2 ≤ g의 열의 개수 ≤ 8",
     "g{length: [1, 6], items: {length: W}} sizes{W: [2, 8]}"},
    {"int n, int[][] e", "[3, [[1, 2], [2, 3]]]", "2 ≤ n ≤ 9\n- 1 ≤ e[i][0] < e[i][1] ≤ n",
     "n{range: [2, 9]} e{items: {columns: [{name: column0, range: [1, n - 1]}, {name: "
     "column1, range: [column0 + 1, n]}]}}"},
    {"int n, int[][] e", "[3, [[1, 2], [2, 3]]]",
     "2 ≤ n ≤ 9\n- e의 각 행은 [u, v] 꼴입니다.\n- 1 ≤ u, v ≤ n\n- "
     "주어지는 그래프는 트리입니다.",
     "n{range: [2, 9]} e{items: {columns: [{name: u, range: [1, n]}, {name: v, range: [1, "
     "n]}]}, graph: {nodes: [1, n], kind: tree}}"},
    {"int n, int[][] e", "[3, [[1, 2], [2, 3]]]",
     "2 ≤ n ≤ 9\n- e의 각 행은 [u, v] 꼴입니다.\n- 1 ≤ u, v ≤ n\n- 임의의 "
     "두 섬을 오가는 경로가 항상 존재합니다.",
     "n{range: [2, 9]} e{items: {columns: [{name: u, range: [1, n]}, {name: v, range: [1, "
     "n]}]}, graph: {nodes: [1, n], kind: connected}}"},
    {"int n, int[][] e", "[3, [[1, 2], [2, 3]]]",
     "2 ≤ n ≤ 9\n- e의 각 행은 [u, v] 꼴입니다.\n- 1 ≤ u, v ≤ n\n- u ≠ v",
     "n{range: [2, 9]} e{items: {columns: [{name: u, range: [1, n]}, {name: v, range: [1, "
     "n]}]}, graph: {nodes: [1, n], directed: true, repeats: true}}"},
    {"int[] a", "[[1, 2, 4]]", "우표는 8종류 이하입니다.", "a{length: [null, 8], unique: true}"},
    {"int[] a", "[[1, 2, 4]]", "a[i] < a[i+1]", "a{sorted: ascending, unique: true}"},
    {"int[] a", "[[1, 2, 4]]", "a의 길이를 N이라고 할 때, 2 ≤ N ≤ 8입니다.", "a{length: [2, 8]}"},
    {"int[] a", "[[1, 2, 4]]", "1 ≤ a[i] ≤ 9 (0 ≤ i < a의 길이)", "a{items: {range: [1, 9]}}"},
    {"int[] a", "[[1, 2, 4]]", "a의 원소가 중복되는 경우는 없습니다.", "a{unique: true}"},
    {"int[] a", "[[1, 2, 4]]", "나무는 2그루 이상 8그루 이하입니다.", "a{length: [2, 8]}"},
    {"int[][] g", "[[[0, 1, 0], [1, 1, 0]]]", "g는 R행 C열의 배열입니다.\n- 1 ≤ R, C ≤ 6",
     "g{length: [1, 6], items: {length: W}} sizes{W: [1, 6]}"},
    {"int n, int[][] e", "[3, [[1, 2], [2, 3]]]",
     "2 ≤ n ≤ 9\n- e[i] = [u, v]\n  - 섬 번호는 1부터 n까지입니다.\n  - [u, v]가 있다면 [v, u]는 "
     "주어지지 않습니다.",
     "n{range: [2, 9]} e{items: {columns: [{name: u, range: [1, n]}, {name: v, range: [1, n]}]}, "
     "graph: {nodes: [1, n], repeats: false}}"},
};

TEST_EACH(rules_read_arrays, ARRAYS) {
    check_sample(&ARRAYS[row]);
}

static const LimitsSample STRINGS[] = {
    {"string s", "[\"abc\"]", "s는 알파벳 소문자로만 이루어져 있습니다.", "s{alphabet: a-z}"},
    {"string s", "[\"abc\"]", "s는 영어 대소문자, 숫자 그리고 '_'로 구성됩니다.",
     "s{alphabet: 0-9A-Z_a-z}"},
    {"string s", "[\"abc\"]", "s는 소문자 \"a\", \"b\", \"c\"로 이루어진 문자열입니다.",
     "s{alphabet: abc}"},
    {"string s", "[\"abc\"]", "s는 2자 이상 6자 이하의 소문자입니다.",
     "s{length: [2, 6], alphabet: a-z}"},
    {"string s", "[\"abc\"]", "1 ≤ s ≤ 12", "s{length: [1, 12]}"},
    {"string s", "[\"abc\"]", "s는 \"abc\" 또는 \"xy\"입니다.", "s{one_of: [abc, xy]}"},
    {"string s", "[\"abc\"]",
     "s는 다음 문자들로만 이루어져 있습니다.\n  - a : 풀밭\n  - b : "
     "바위\n  - c : 연못",
     "s{alphabet: abc}"},
    {"string s", "[\"70\"]", "s는 숫자로만 이루어져 있으며, 0으로 시작하지 않습니다.",
     "s{alphabet: 0-9, pattern: [1-9][0-9]*}"},
    {"string s", "[\"go on\"]",
     "s는 소문자와 공백으로 이루어져 있습니다.\n- s의 각 단어는 "
     "공백 하나로 구분되어 있습니다.",
     "s{alphabet:  a-z, pattern: [a-z]+( [a-z]+)*}"},
    {"string s", "[\"09:30\"]", "s는 \"HH:MM\" 형식입니다.", "s{pattern: <00..23>:<00..59>}"},
    {"string[] w", "[[\"L 3\", \"R 12\"]]",
     "w의 원소는 \"d k\" 형태입니다.\n  - d는 L, R 중 하나입니다.\n  - 1 ≤ k "
     "≤ 20",
     "w{items: {pattern: (L|R) <1..20>}}"},
    {"string[] w", "[[\"ab\", \"cde\"]]",
     "w[i]는 소문자로 이루어진 길이 1 이상 8 이하의 문자열입니다.",
     "w{items: {length: [1, 8], alphabet: a-z}}"},
    {"string[][] t", "[[[\"09:30\", \"10:00\"]]]", "t[i]는 [\"HH:MM\", \"HH:MM\"] 형태입니다.",
     "t{items: {items: {pattern: <00..23>:<00..59>}}}"},
    {"string s", "[\"a_b\"]",
     "s는 소문자와 특수문자로 이루어져 있습니다.\n- 특수문자는 _+ 만 사용됩니다.",
     "s{alphabet: +_a-z}"},
    {"string s", "[\"ab\"]", "s는 소문자로 이루어져 있으며 공백은 포함하지 않습니다.",
     "s{alphabet: a-z}"},
    {"string s", "[\"70\"]", "s는 숫자로만 이루어져 있습니다.\n- s의 첫 글자는 0이 아닙니다.",
     "s{alphabet: 0-9, pattern: [1-9][0-9]*}"},
    {"string s", "[\"3 -4\"]",
     "s는 공백 하나로 구분된 정수들로 이루어져 있습니다.\n- 각 정수는 -9 이상 9 이하입니다.",
     "s{pattern: <-9..9>( <-9..9>)*}"},
    {"string[] w", "[[\"PUT 3\", \"TAKE\"]]",
     "w의 원소는 \"PUT x\" 또는 \"TAKE\" 형태입니다.\n- 1 ≤ x ≤ 20",
     "w{items: {pattern: PUT <1..20>|TAKE}}"},
    {"string[] w", "[[\"GO 3\", \"BACK 1\"]]",
     "w의 원소는 아래 두 가지 형태 중 하나입니다.\n  - \"GO x\"\n    - 1 ≤ x ≤ 5\n  - \"BACK x\"",
     "w{items: {pattern: GO <1..5>|BACK <1..5>}}"},
    {"string[] w", "[[\"u\", \"d\"]]", "w는 \"u\", \"d\" 두 문자로 이루어져 있습니다.",
     "w{items: {one_of: [u, d]}}"},
    {"string[] w", "[[\"ab\", \"cde\"]]", "w는 길이가 1 이상 8 이하인 문자열이 담긴 배열입니다.",
     "w{items: {length: [1, 8]}}"},
};

TEST_EACH(rules_read_strings, STRINGS) {
    check_sample(&STRINGS[row]);
}
