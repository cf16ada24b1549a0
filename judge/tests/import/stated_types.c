/* Types that the statement's words give. */
#include "lang/language.h"
#include "problem/stated_type.h"
#include "tests/harness/harness.h"

static const struct {
    const char *statement, *name, *scalar;
} STATEMENTS[] = {
    {"문자열 `num_str`이 주어집니다.", "num_str", "string"},
    {"두 문자열 a와 b가 주어집니다.", "b", "string"},
    {"문자열 s와 n이 주어집니다.", "n", "nothing"},
    {"문자열 n개가 있습니다.", "n", "nothing"},
    {"문자열 배열 names가 주어집니다.", "name", "nothing"},
    {"- s는 길이가 8 이하인 문자열입니다.", "s", "string"},
    {"n은 문자열의 길이입니다.", "n", "int"},
    {"자연수 N이 주어집니다.", "n", "int"},
    {"정수 n이 주어집니다. 문자열 n을 뒤집습니다.", "n", "nothing"},
    {"n을 문자열로 변환하여 return 하세요.", NULL, "string"},
    {"결과를 **문자열** 형태로 반환하세요.", NULL, "string"},
    {"문자열의 길이를 return 하세요.", NULL, "int"},
    {"문자열을 정수로 바꾼 결과를 리턴하세요.", NULL, "int"},
    {"문자열을 뒤집었을 때의 점수를 return 하세요.", NULL, "nothing"},
    {"맞으면 true를, 아니면 false를 return 합니다.", NULL, "bool"},
};

TEST_EACH(a_statement_names_a_type, STATEMENTS) {
    Scalar scalar;
    bool found = stated_scalar(STATEMENTS[row].statement, STATEMENTS[row].name, &scalar);
    ck_assert_str_eq(found ? type_name((Type){scalar, 0}) : "nothing", STATEMENTS[row].scalar);
}

static const struct {
    const char *page, *signature;
} PAGES[] = {
    {"문자열 s를 뒤집은 문자열을 return\n입출력 예\ns\tresult\n12\t21\n", "(string s) -> string"},
    {"문자열 s가 주어집니다\n입출력 예\ns\tresult\n99999999999999999999\t1\n1O\t0\n",
     "(string s) -> int"},
    {"문자열로 return\n입출력 예\nn\tresult\n1\ttrue\n", "(int n) -> string"},
    {"문자열로 return\n입출력 예\ns\tresult\n\"a\"\t1\n", "(string s) -> int"},
    {"실수 x의 평균값을 return\n입출력 예\nx\tresult\n1\t2\n", "(double x) -> double"},
    {"문자열 배열 a와 정수 배열 b\n입출력 예\na\tb\tresult\n[]\t[]\t0\n",
     "(string[] a, int[] b) -> int"},
    {"n\tresult\n5\t101\n1\t001\n", "(int n) -> string"},
};

TEST_EACH(the_statement_settles_what_the_cells_leave_open, PAGES) {
    Process *import = JUDGE("import", write_file("page", PAGES[row].page), "--title", "T");
    assert_status(import, 0);
    assert_contains(import->out, PAGES[row].signature);
    assert_contains(import->out, "types inferred");
}

TEST(a_starter_file_says_that_its_types_were_inferred) {
    write_file("page", "n\tresult\n1\t2\n");
    assert_status(JUDGE("import", "page", "--title", "guessed"), 0);
    assert_status(JUDGE("import", "page", "--title", "given", "--signature", "(int n) -> int"), 0);
    for (size_t i = 0; i < language_count(); i++) {
        const char *name = language_at(i)->name;
        assert_contains(JUDGE("new", "guessed", "-", "--lang", name)->out, "types were inferred");
        assert_lacks(JUDGE("new", "given", "-", "--lang", name)->out, "inferred");
    }
}
