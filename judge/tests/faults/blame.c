/* A failed build is the judge's error only on evidence that the source cannot supply. */
#include "tests/harness/harness.h"
#include "tests/harness/toy.h"

#include <stdlib.h>

/* Each makes its compiler print a system error that is nowhere in the text. */
static const struct {
    const char *language, *path, *source, *printed;
} forgeries[] = {
    {"c", "a.c", "#line 7 \"cc1\"\n_Static_assert(0, \"Too many \" \"open files\");\n",
     "Too many open files"},
    {"cpp", "a.cpp", "#line 7 \"ld\"\nstatic_assert(false, \"Disk quota \" \"exceeded\");\n",
     "Disk quota exceeded"},
    {"swift", "a.swift",
     "#sourceLocation(file: \"ld\", line: 1)\n#error(\"Read-only file\\u{20}system\")\n",
     "Read-only file system"},
};

TEST_EACH(a_source_cannot_pass_its_error_off_as_the_machines, forgeries) {
    need_language(forgeries[row].language);
    toy_write(1);
    const Process *judge =
        JUDGE("run", write_file(forgeries[row].path, forgeries[row].source), "--format", "json");
    assert_status(judge, 1);
    const json_t *result = parse_json(judge->out);
    ck_assert_str_eq(json_at(result, "verdict"), "CE");
    assert_contains(json_at(result, "reason.output"), forgeries[row].printed);
}

/* A gcc in ./tools/bin that first runs `prologue`, a C statement. */
static void use_gcc_that(const char *prologue) {
    toy_write(1);
    use_own_cache();
    write_file("a.c", TOY_RIGHT);
    write_file("tools/bin/gcc.c",
               textf("#include <stdio.h>\n#include <unistd.h>\nint main(int argc, char **argv) {\n"
                     "%s\nargv[0] = \"/usr/bin/gcc\"; return execv(argv[0], argv); }\n",
                     prologue));
    assert_status(COMMAND("gcc", "-o", "tools/bin/gcc", "tools/bin/gcc.c"), 0);
    AUTO_FREE char *program = realpath("tools/bin/gcc", NULL);
    setenv("JUDGE_CC", program, true);
}

TEST(a_compiler_that_fails_on_any_file_is_the_judges_error) {
    use_gcc_that("return puts(\"the licence server is down\");");
    const Process *judge = JUDGE("run", "a.c");
    assert_status(judge, 3);
    assert_contains(judge->err, "the licence server is down");
}

TEST(a_build_that_outgrows_a_full_disk_is_the_judges_error_and_is_not_kept) {
    toy_write(1);
    write_file("a.c", "char table[3 << 20] = {1};\nint solution(int n) { return n * table[n]; }");
    if (SHELL("mkdir small && unshare -Urm mount -t tmpfs none small")->status != 0)
        skip_test("a small file system needs user namespaces");
    write_file("twice.sh", "mount -t tmpfs -o size=2m none small\n"
                           "export XDG_CACHE_HOME=$PWD/small\n"
                           "\"$JUDGE\" run a.c >full 2>&1; echo $?\n"
                           "mount -o remount,size=32m small\n"
                           "\"$JUDGE\" run a.c >roomy; echo $?\n");
    const Process *shell = SHELL("unshare -Urm sh twice.sh");
    ck_assert_str_eq(shell->out, "3\n0\n");
    assert_contains(read_file("full"), "full disk");
}
