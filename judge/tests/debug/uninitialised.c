/* `debug` names a read of memory that was never set, and claims none that it has not shown. */
#include "tests/harness/harness.h"

#define NAMED "an uninitialised read"

/* The answer is n. */
static const Process *debug(const char *file, const char *source) {
    need_language("cpp");
    write_file("problem.json", "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"}],"
                               " \"returns\": \"int\", \"limits\": {\"time_ms\": 100}}");
    write_file("all.cases.json", "[{\"name\": \"three\", \"input\": [3], \"expected\": 3,"
                                 " \"hint\": \"Mind the three.\"}]");
    return JUDGE("debug", write_file(file, source));
}

static const struct {
    const char *file, *source;
    const char *parts[2];
} READS[] = {
    {"array.c",
     "int solution(int n) {\n    _Bool seen[9];\n    int fresh = 0;\n"
     "    for (int i = 0; i < n; i++)\n        fresh += !seen[i];\n    return fresh;\n}\n",
     {"array.c:5", "the variable is 'seen' (line 2)"}},
    /* With zeros it gets further, to another fault on the same line. */
    {"both.c",
     "int solution(int n) {\n    _Bool seen[9];\n    int queue[3];\n"
     "    if (!seen[n]) queue[n] = 1;\n    return 0;\n}\n",
     {"both.c:4", "the variable is 'seen' (line 2)"}},
    {"vla.c",
     "int solution(int n) {\n    int counts[n];\n    counts[1] += n;\n    return counts[1];\n}\n",
     {"vla.c:3", "counts[1] += n;"}},
    {"malloc.c",
     "#include <stdlib.h>\nint solution(int n) {\n    int *counts = malloc(40000);\n"
     "    counts[3000 * n] += n;\n    return counts[3000 * n];\n}\n",
     {"malloc.c:4", "allocated at malloc.c:3"}},
    /* Nothing is loaded from memory or compared, so only the difference shows it. */
    {"sum.c",
     "int solution(int n) {\n    int sum;\n    sum += n;\n    return sum;\n}\n",
     {"the compiler suspects: sum.c:3", "used uninitialized"}},
    /* The C library does the reading. */
    {"strcat.c",
     "#include <string.h>\nint solution(int n) {\n    char text[8];\n"
     "    while (n--) strcat(text, \"a\");\n    return strlen(text);\n}\n",
     {"strcat.c:4", "'text' (line 3)"}},
    /* Right with zeros and with the pattern, and wrong in the ordinary build, which is emulated. */
    {"greatest.c",
     "int solution(int n) {\n    int best;\n#ifdef __OPTIMIZE__\n    best = 99;\n#endif\n"
     "    if (n > best) best = n;\n    return best;\n}\n",
     {"all/three: WA", "greatest.c:6"}},
    /* Copying a vector<bool> reads a new word, and is not the fault. */
    {"new.cpp",
     "#include <vector>\nint solution(int n) {\n    std::vector<bool> flags(n), copy = flags;\n"
     "    int *counts = new int[n];\n    counts[2] += n;\n    return counts[2];\n}\n",
     {"new.cpp:5", "allocated at new.cpp:4"}},
};

TEST_EACH(an_uninitialised_read_is_named, READS) {
    const Process *judge = debug(READS[row].file, READS[row].source);
    assert_status(judge, 1);
    assert_contains(judge->out, NAMED);
    for (size_t i = 0; i < COUNT_OF(READS[row].parts); i++)
        assert_contains(judge->out, READS[row].parts[i]);
    assert_lacks(judge->out, "judge_");
    assert_lacks(judge->out, "Mind the three");
}

TEST(an_uninitialised_read_is_named_without_an_expected_answer) {
    debug(READS[1].file, READS[1].source);
    const Process *judge = JUDGE("debug", READS[1].file, "--input", "5");
    assert_status(judge, 1);
    assert_contains(judge->out, NAMED);
}

static const char *const NO_READS[] = {
    /* Each run gives another answer. */
    "#include <time.h>\nint solution(int n) {\n    struct timespec now;\n"
    "    clock_gettime(CLOCK_MONOTONIC, &now);\n    return 4 + now.tv_nsec;\n}\n",
    /* The pattern's byte is the solution's own value, and only the ordinary build is wrong. */
    "int solution(int n) {\n    signed char steps[] = {-2, -2, -2, -2};\n#ifdef __OPTIMIZE__\n"
    "    return 0;\n#endif\n    return n + 2 + steps[n];\n}\n",
    /* What is copied is never used. */
    "int solution(int n) {\n    int from[4], to[4];\n    to[n] = from[n];\n    return n + 1;\n}\n",
};

TEST_EACH(an_uninitialised_read_is_not_blamed_without_proof, NO_READS) {
    const Process *judge = debug("a.c", NO_READS[row]);
    assert_status(judge, 1);
    assert_contains(judge->out, "all/three: WA");
    assert_lacks(judge->out, NAMED);
}
