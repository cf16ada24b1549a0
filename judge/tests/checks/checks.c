/* The project's own lint, scripts/checks, on small trees that break one rule each. */
#include "tests/harness/harness.h"

static const struct {
    const char *path, *text;
    const char *other_path, *other_text;
    const char *complaint; /* NULL when all is well */
} TREES[] = {
    {"cli/a.c", "void f(void) { puts(TR(\"no such file\", \"파일이 없습니다\")); }",
     .complaint = NULL},
    {"cli/a.c", "void f(void) { puts(\"no such \" \"file\"); }",
     .complaint = "a.c:1: this message has no Korean"},
    {"cli/a.c", "void f(void) { fail_input(e, \"bad: %s\", \"bad: %s\", x); }",
     .complaint = "has no Korean"},
    {"cli/a.c", "void f(void) { fail_input(e, \"%s\", \"%s\", TR(\"x\", \"가\")); }",
     .complaint = "puts one language"},
    {"cli/a.c", "void f(void) { puts(strerror(errno)); }", .complaint = "English only"},
    {"cli/a.c", "int n;\n/* Not translated: code. */\nchar *a = \"return the sum\";",
     .complaint = NULL},
    {"cli/a.c",
     "int n;\n/* Not translated: code. */\nchar *a = \"\";\nchar *b = \"it went wrong\";",
     .complaint = "a.c:4:"},
    {"report/a.c", "#include \"workflow/b.h\"", .complaint = NULL},
    {"workflow/a.c", "#include \"report/b.h\"", .complaint = "workflow/ may not include report/"},
    {"engine/a.c", "#include \"history/b.h\"", .complaint = "engine/ may not include history/"},
    {"inputs/a.c", "#include \"sandbox/b.h\"", .complaint = "inputs/ may not include sandbox/"},
    {"misc/a.c", "", .complaint = "no place in the layers"},
    {"workflow/a.c", "void f(void) { fputc('x', stderr); }",
     .complaint = "only report/ and cli/ print"},
    {"base/a.c", "void f(void) { g(); }", "base/b.c", "void g(void) {}", NULL},
    {"base/a.c", "void f(void) { g(); }", "base/b.c", "void g(void) { f(); }",
     "depend on each other"},
    {"base/a.c", "static const struct { int n; } ROWS[] = {{1}};\nvoid f(void) { g(); }",
     "base/b.c", "void g(void) { int ROWS; }", NULL},
    {"base/a.h", "#include \"base/b.h\"", "base/b.h", "#include \"base/a.h\"",
     "depend on each other"},
    {"base/a.h", "typedef struct Span { int a; } Span;", "cli/b.c", "typedef enum Span { A } Span;",
     "Span names several types"},
};

TEST_EACH(the_checks_find_what_breaks_their_rules, TREES) {
    need_program("python3");
    write_file(textf("tree/%s", TREES[row].path), TREES[row].text);
    if (TREES[row].other_path)
        write_file(textf("tree/%s", TREES[row].other_path), TREES[row].other_text);
    const Process *checks = COMMAND("python3", "-B", repo_path("scripts/checks"), "tree");
    assert_status(checks, TREES[row].complaint ? 1 : 0);
    if (TREES[row].complaint)
        assert_contains(checks->err, TREES[row].complaint);
}
