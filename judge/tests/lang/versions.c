/* What differs between versions of a toolchain. scripts/toolchains.sh installs these. */
#include "tests/lang/probe.h"

/* A level of lru_cache takes native stack. 20,000 of them take more than 4 MB, and more C calls
 * than 3.12 and 3.13 allow. A thread has its own bounds, which the C library knows. */
#define MEMOISED                                                                                   \
    "import functools, sys, threading\n"                                                           \
    "sys.setrecursionlimit(10**6)\n"                                                               \
    "@functools.lru_cache(None)\n"                                                                 \
    "def count(k):\n"                                                                              \
    "    return k and count(k - 1) + 1\n"                                                          \
    "def solution(n):\n"                                                                           \
    "    thread = threading.Thread(target=count, args=[100])\n"                                    \
    "    thread.start()\n"                                                                         \
    "    thread.join()\n"                                                                          \
    "    return count(20000) - 20000 + n\n"

static const char *const PYTHONS[] = {"python-3.8", "python-3.12", "python-3.13", "python-3.14",
                                      "python-3.15"};

TEST_EACH(memoised_recursion_may_use_the_whole_stack, PYTHONS) {
    use_toolchain("JUDGE_PYTHON", PYTHONS[row], "python3");
    assert_case(probe_counting("mine.py", MEMOISED, 1), 0, "AC", NULL);
}

TEST(python_starts_from_a_folder_with_a_space_in_its_name) {
    use_toolchain("JUDGE_PYTHON", "python-3.14", "python3");
    copy_judge("my tools");
    scenario_write_problem("int int", "[[[1], 1]]");
    assert_status(COMMAND("my tools/judge", "run", write_file("a.py", MEMOISED), "-p", "./problem"),
                  0);
}

/* C and C++ code that tells whether a symbol was loaded from the new compiler's folder. It declares
 * the loader's functions itself, weakly, as that compiler's C library keeps them in libdl. */
#define IS_OWN                                                                                     \
    "#include <string.h>\n"                                                                        \
    "void *find(void *, const char *) __asm__(\"dlsym\") __attribute__((weak));\n"                 \
    "int describe(void *, const char **) __asm__(\"dladdr\") __attribute__((weak));\n"             \
    "int is_own(const char *symbol) {\n"                                                           \
    "    const char *found[4];\n"                                                                  \
    "    return describe(find(0, symbol), found) && strstr(found[0], \"gxx-16\");\n"               \
    "}\n"

TEST(a_newer_gxx_runs_with_its_own_libraries) {
    use_toolchain("JUDGE_CXX", "gxx-16", "g++");
    const char *source =
        IS_OWN "int solution(int n) {\n"
               "    try { throw is_own(\"__cxa_rethrow\") && is_own(\"_Unwind_Backtrace\"); }\n"
               "    catch (bool own) { return own ? n : -1; }\n"
               "}\n";
    assert_case(probe_counting("mine.cpp", source, 1), 0, "AC", NULL);
    assert_status(JUDGE("debug", "mine.cpp", "-p", "./problem"), 0);
}

TEST(a_newer_gcc_debugs_with_its_own_sanitizers) {
    use_toolchain("JUDGE_CC", "gxx-16", "gcc");
    scenario_write_problem("int int", "[[[1], 1]]");
    write_file("mine.c",
               IS_OWN "int solution(int n) {\n"
                      "#ifdef __SANITIZE_ADDRESS__\n"
                      "    n &= is_own(\"__asan_init\") && is_own(\"_Unwind_Backtrace\") &&\n"
                      "         is_own(\"__ubsan_handle_add_overflow\");\n"
                      "#endif\n"
                      "    return n;\n"
                      "}\n");
    assert_status(JUDGE("debug", "mine.c", "-p", "./problem"), 0);
}

TEST(a_gxx_without_the_cpp20_flag_builds_cpp20) {
    use_toolchain("JUDGE_CXX", "gxx-9", "g++");
    const char *source = "static_assert(__cplusplus > 201703L);\nint solution(int n) { return n; }";
    assert_case(probe_counting("mine.cpp", source, 1), 0, "AC", NULL);
}
