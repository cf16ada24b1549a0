#include "tests/harness/harness.h"

#include <unistd.h>

static void write_problem(void) {
    write_file("problem.json",
               "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"}], \"returns\": "
               "\"int\", \"limits\": {\"time_ms\": 300, \"memory_mb\": 32}}");
    write_file("all.cases.json", "[{\"name\": \"three\", \"input\": [3], \"expected\": 3},"
                                 " {\"name\": \"four\", \"input\": [4], \"expected\": 4}]");
}

static const struct {
    const char *file, *source;
    const char *parts[4];
} faults[] = {
    {"my file.c",
     "#include <stdlib.h>\nint solution(int n) {\n    int *a = calloc(4, sizeof *a);\n"
     "    a[n] = n;\n    return a[n];\n}\n",
     {"all/four passes only by luck", "out of bounds of allocated memory", "my file.c:4",
      "allocated at my file.c:3"}},
    {"a.c",
     "int seen[4];\nint solution(int n) {\n    seen[n] = n;\n    return n;\n}\n",
     {"all/four", "index 4 out of bounds", "a.c:3", "seen[n] = n;"}},
    {"a.c",
     "int solution(int n) {\n    volatile int big = 2147483644;\n    big = big + n;\n    return "
     "n;\n}\n",
     {"all/four", "signed integer overflow", "a.c:3", ""}},
    {"a.c",
     "#include <stdlib.h>\nint solution(int n) {\n    int *volatile a = malloc(40);\n    free(a);\n"
     "    return a[5] + n + 1;\n}\n",
     {"all/three: WA", "used after it was freed", "a.c:5", "freed at a.c:4"}},
    {"a.c",
     "int *volatile nowhere;\nint solution(int n) {\n    return n + *nowhere;\n}\n",
     {"all/three: RE", "null pointer", "a.c:3", ""}},
    {"a.c",
     "int down(volatile int n) {\n    return down(n) + n;\n}\nint solution(int n) { return "
     "down(n); }\n",
     {"all/three: RE", "stack overflow", "at down (a.c:2)", ""}},
    {"a.c",
     "static void wait_for(volatile int n) {\n    while (n == 4) n = 4;\n}\n"
     "int solution(int n) {\n    wait_for(n);\n    return n;\n}\n",
     {"all/four: TLE", "at wait_for (a.c:2)", "at solution (a.c:5)", ""}},
    {"a.c", "int solution(int n) { return 3; }\n", {"all/four: WA", "found no fault", "", ""}},
    {"a.cpp",
     "#include <vector>\nint solution(int n) {\n    std::vector<int> a(4);\n    a.data()[n] = n;\n"
     "    return n;\n}\n",
     {"all/four", "heap-buffer-overflow", "a.cpp:4", ""}},
};

TEST_EACH(debug_gives_the_fault_and_the_line, faults) {
    need_language("cpp");
    write_problem();
    const Process *judge = JUDGE("debug", write_file(faults[row].file, faults[row].source));
    assert_status(judge, 1);
    for (size_t i = 0; i < COUNT_OF(faults[row].parts); i++)
        assert_contains(judge->out, faults[row].parts[i]);
    assert_lacks(judge->out, "Shadow bytes");
    assert_lacks(judge->out, "judge_");
}

TEST(debug_finds_nothing_in_a_sound_solution) {
    const Process *judge =
        JUDGE("debug", repo_path("cases/word-ladder/reference.c"), "-p", "word-ladder");
    assert_status(judge, 0);
    assert_contains(judge->out, "found nothing");
}

TEST(debug_looks_only_at_the_case_asked_for) {
    write_problem();
    assert_status(JUDGE("debug", write_file("a.c", faults[1].source), "--only", "three"), 0);
    const Process *judge = JUDGE("debug", "a.c", "--only", "four", "--format", "json");
    assert_status(judge, 1);
    assert_contains(json_at(parse_json(judge->out), "cases.0.message"), "index 4 out of bounds");
}

TEST(gdb_stops_at_solution_with_the_failing_arguments) {
    need_program("gdb");
    write_problem();
    write_file("a.c", "#include <fcntl.h>\nint solution(int n) {\n    return 3 + "
                      "(open(\"/proc/self/comm\", O_WRONLY) >= 0);\n}\n");
    write_file("secret", "the user's own");
    const Process *judge =
        SHELL("printf 'print n * 100\\nshell cat %s/secret\\nfinish\\nquit\\n' \"$PWD\" |"
              " \"$JUDGE\" debug a.c --gdb");
    assert_status(judge, 0);
    assert_contains(judge->out, "solution (n=4)");
    assert_contains(judge->out, "return 3 +");
    assert_contains(judge->out, "Value returned is $2 = 3");
    assert_contains(judge->out, "= 400");
    assert_lacks(judge->out, "the user's own");
}

TEST(an_ordinary_user_gets_the_line_too) {
    write_problem();
    write_file("a.c", faults[1].source);
    copy_judge("own");
    const Process *judge = geteuid() == 0
                               ? COMMAND(AS_NOBODY, "own/judge", "debug", "a.c", "--no-cache")
                               : JUDGE("debug", "a.c");
    assert_status(judge, 1);
    assert_contains(judge->out, "a.c:3");
}
