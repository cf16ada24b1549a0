/* A C answer is never read past the end of its memory. Each solution picks a way to answer by its
 * first argument, and the bytes just past the end are mostly the expected ones. */
#include "tests/lang/probe.h"

#define HEADERS                                                                                    \
    "#define _GNU_SOURCE\n#include <pthread.h>\n#include <stdio.h>\n#include "                     \
    "<stdlib.h>\n#include <string.h>\n"

/* Judges `source` on 0 to `count` - 1, each followed by `rest` of the arguments. */
static json_t *judge_ways(const char *signature, const char *rest, const char *expected, int count,
                          const char *source) {
    AUTO_BUFFER cases = {0};
    for (int i = 0; i < count; i++)
        buffer_printf(&cases, "%s[[%d%s], %s]", i ? ", " : "", i, rest, expected);
    scenario_write_problem(signature, textf("[%s]", buffer_text(&cases)));
    return parse_json(
        JUDGE("run", write_file("a.c", source), "-p", "./problem", "--format", "json")->out);
}

TEST(an_array_shorter_than_the_answer_is_wrong) {
    json_t *result = judge_ways(
        "int[] int int[]", ", [0, 0]", "[0, 0, 0]", 12,
        HEADERS "int two[2], three[3];\n"
                "void *in_thread(void *size) { return calloc((size_t)size, 1); }\n"
                "int *solution(int way, int *given, size_t count) {\n"
                "  static int local[2]; void *made; pthread_t thread;\n"
                "  switch (way) {\n"
                "  case 0: return calloc(2, sizeof(int));\n"
                "  case 1: { volatile int *volatile a = malloc(1); a[0] = a[1] = a[2] = 0; return "
                "(int *)a; }\n"
                "  case 2: return realloc(calloc(1 << 20, 1), 11);\n"
                "  case 3: return (int *)calloc(300000, sizeof(int)) + 299998;\n"
                "  case 4: return (int *)calloc(3, sizeof(int)) + 3;\n"
                "  case 5: return given;\n"
                "  case 6: return two;\n"
                "  case 7: return three + 1;\n"
                "  case 8: return local;\n"
                "  case 9: return posix_memalign(&made, 64, 8) ? NULL : made;\n"
                "  case 10: pthread_create(&thread, NULL, in_thread, (void *)8); "
                "pthread_join(thread, &made); return made;\n"
                "  default: made = calloc(8, 1); return realloc(made, 1L << 60) ? NULL : made;\n"
                "  } }");
    assert_case(result, 0, "WA", "room for 2 elements (8 bytes), expected 3");
    ck_assert_str_eq(json_at(result, "cases.0.reason.code"), "short_array");
    ck_assert_str_eq(json_at(result, "cases.0.actual.1"), "0");
    assert_case(result, 1, "WA", "0 elements (1 byte)", "malloc(n * sizeof *answer)");
    assert_case(result, 2, "WA", "2 elements (11 bytes)");
    for (int i = 3; i < 11; i++)
        assert_case(result, i, "WA", i == 4 ? "0 elements" : "2 elements (8 bytes)");
    assert_case(result, 11, "MLE", "refused");
}

TEST(an_array_that_just_holds_the_answer_is_right) {
    json_t *result = judge_ways(
        "int[] int int[]", ", [0, 0, 0]", "[0, 0, 0]", 9,
        HEADERS
        "#include <sys/mman.h>\nint one[1], three[3], other[1];\n"
        "struct { int count; int items[]; } flexible = {3, {0, 0, 0}};\n_Thread_local int own[3];\n"
        "int *solution(int way, int *given, size_t count) {\n"
        "  void *volatile small = malloc(1);\n"
        "  switch (way) {\n"
        "  case 0: free(small); return calloc(3, sizeof(int));\n"
        "  case 1: return memset(realloc(small, 12), 0, 12);\n"
        "  case 2: return memset(reallocarray(small, 3, 4), 0, 12);\n"
        "  case 3: return (int *)calloc(100000000, sizeof(int)) + 99999997;\n"
        "  case 4: return given;\n"
        "  case 5: return three;\n"
        "  case 6: return flexible.items;\n"
        "  case 7: return own;\n"
        "  default: return mmap(NULL, 12, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);\n"
        "  } }");
    ck_assert_str_eq(json_at(result, "verdict"), "AC");
}

/* Blocks of every size lie side by side, and are freed and used again. Each row ends its block. */
#define CROWDED_ROWS                                                                               \
    HEADERS "size_t solution_rows = 20000, solution_cols = 1;\n"                                   \
            "char **solution(int way) { static char *blocks[20000], *rows[20000]; static size_t "  \
            "sizes[20000];\n"                                                                      \
            "  for (int n = 0; n < 100000; n++) { int i = n < 20000 ? n : rand() % 20000;\n"       \
            "    sizes[i] = 1 + rand() % (n % 100 ? 200 : 9000);\n"                                \
            "    if (n % 2) { free(blocks[i]); blocks[i] = NULL; }\n"                              \
            "    blocks[i] = realloc(blocks[i], sizes[i]); rows[i] = blocks[i] + sizes[i] - 1; "   \
            "*rows[i] = 0; }\n"                                                                    \
            "  if (way) rows[way * 997]++;\n"                                                      \
            "  return rows; }"

TEST(every_size_is_recorded_to_the_byte) {
    json_t *result = judge_ways("int[][] int", "", "[]", 12, CROWDED_ROWS);
    assert_case(result, 0, "WA", "20000 elements, expected 0");
    for (int way = 1; way < 12; way++)
        assert_case(result, way, "WA", textf("[%d] has room for 0 elements", way * 997),
                    "solution_cols is 1");
}

TEST(rows_and_their_table_are_checked) {
    json_t *result = judge_ways(
        "int[][] int", "", "[[0, 0], [0, 0]]", 4,
        HEADERS "int **solution(int way) {\n"
                "  int **rows = malloc(way == 1 ? 2 * sizeof(int) : 2 * sizeof(int *)), *all = "
                "calloc(way == 3 ? 3 : 4, 4);\n"
                "  rows[0] = all; if (way != 1) rows[1] = way == 2 ? calloc(1, 4) : all + 2;\n"
                "  return rows; }");
    assert_case(result, 0, "AC", NULL);
    assert_case(result, 1, "WA", "the returned array has room for 1 element (8 bytes), expected 2");
    assert_case(result, 2, "WA", "[1] has room for 1 element (4 bytes)", "sizeof **answer");
    assert_case(result, 3, "WA", "[1] has room for 1 element");
}

TEST(a_string_must_lie_within_its_memory) {
    json_t *result =
        judge_ways("string int", "", "\"abc\"", 7,
                   HEADERS "char *solution(int way) { char *volatile "
                           "text = strdup(\"abc\"), *made;\n"
                           "  switch (way) {\n"
                           "  case 0: return text;\n"
                           "  case 1: return \"abc\";\n"
                           "  case 2: return asprintf(&made, \"%s\", text) ? made : NULL;\n"
                           "  case 3: return strcpy(malloc(strlen(text)), text);\n"
                           "  case 4: return strcat(strndup(text, 2), text + 2);\n"
                           "  case 5: return strcpy(malloc(2), text);\n"
                           "  default: return strcpy(malloc(1), text);\n"
                           "  } }");
    for (int i = 0; i < 5; i++)
        assert_case(result, i, "AC", NULL);
    assert_case(result, 5, "WA", "room for 2 bytes", "malloc(n + 1)");
    assert_case(result, 6, "WA", "room for 1 byte,", "malloc(n + 1)");
    const Process *judge =
        JUDGE("debug", "a.c", "-p", "./problem", "--input", "3", "--expect", "abc");
    assert_status(judge, 1);
    assert_contains(judge->out, "heap-buffer-overflow");
    result = judge_ways(
        "string[][] int", "", "[[\"a\", \"b\"]]", 1,
        HEADERS "char ***solution(int way) { static char *row[2] = {\"a\"}, **rows[] = {row};\n"
                "  char *volatile text = calloc(1, 1); text[0] = text[1] = 'b';\n"
                "  row[1] = text; return rows; }");
    assert_case(result, 0, "WA", "the string at [0][1] has room for 1 byte");
}

TEST(a_length_that_the_solution_sets_must_fit_its_array) {
    json_t *result = judge_ways("int[] int", "", "[0, 0, 0]", 2,
                                HEADERS "size_t solution_len;\nint *solution(int way) { "
                                        "solution_len = way ? -1 : 3; return calloc(2, 4); }");
    assert_case(result, 0, "WA", "room for 2 elements", "set its length to 3");
    assert_case(result, 1, "WA", "set its length to -1");
}

TEST(the_sanitized_build_finds_the_same_and_no_more) {
    judge_ways("double[] int", "", "[0, 0, 0]", 4,
               HEADERS "double two[2], three[3];\n"
                       "double *solution(int way) { return way < 2 ? calloc(2 + way, 8) : way == 2 "
                       "? two : three; }");
    for (int way = 0; way < 4; way++) {
        const Process *judge = JUDGE("debug", "a.c", "-p", "./problem", "--input", textf("%d", way),
                                     "--expect", "[0, 0, 0]");
        assert_status(judge, way % 2 ? 0 : 1);
        assert_contains(judge->out, way % 2 ? "found nothing" : "room for 2 elements (16 bytes)");
    }
}
