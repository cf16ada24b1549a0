/* Every type, into and out of C++, Python, Swift and Go, and their starter files. */
#include "lang/language.h"
#include "tests/lang/scenario.h"

static const struct {
    const char *file;
    const char *body; /* returns the rows [one], row and those of grid */
} LANGUAGES[] = {
    {"a.cpp", " {\n    grid.insert(grid.begin(), {{one}, row});\n    return grid;\n}\n"},
    {"a.py", "\n    return [[one], row] + grid\n"},
    {"a.swift", " { [[one], row] + grid }\n"},
    {"a.go", " { return append(append(grid[:0:0], append(row[:0:0], one), row), grid...) }\n"},
};

static const struct {
    const char *one, *row;
} VALUES[SCALAR_COUNT] = {
    [SCALAR_INT] = {"-2147483648", "[2147483647, 0, -1]"},
    [SCALAR_LONG] = {"-9223372036854775808", "[9223372036854775807, 9007199254740993]"},
    [SCALAR_DOUBLE] = {"0.1", "[-1.5e300, 3.0]"},
    [SCALAR_BOOL] = {"true", "[false, true, true]"},
    [SCALAR_STRING] = {"\"한글 😀\"",
                       "[\"\", \"a \\\" quote\", \"back\\\\slash\", \"two\\nlines\"]"},
};

REGISTERED_TEST(values_survive_both_ways, COUNT_OF(LANGUAGES) * SCALAR_COUNT) {
    const char *file = LANGUAGES[row / SCALAR_COUNT].file;
    need_language(language_of_path(file)->name);
    Scalar scalar = row % SCALAR_COUNT;
    Signature signature = {.returns = {scalar, 2}};
    signature_add(&signature, "one", (Type){scalar, 0});
    signature_add(&signature, "row", (Type){scalar, 1});
    signature_add(&signature, "grid", (Type){scalar, 2});
    AUTO_BUFFER source = {0};
    if (strcmp(file, "a.cpp") == 0)
        buffer_puts(&source, "#include <string>\n#include <vector>\nusing namespace std;\n");
    language_of_path(file)->write_signature(&source, &signature);
    buffer_puts(&source, LANGUAGES[row / SCALAR_COUNT].body);

    const char *type = type_name((Type){scalar, 0}), *one = VALUES[scalar].one;
    const char *full = VALUES[scalar].row, *ragged = textf("[%s], [], %s", one, full);
    scenario_run(file,
                 &(Scenario){.signature = textf("%s[][] %s %s[] %s[][]", type, type, type, type),
                             .cases = textf("[[[%s, %s, [%s]], [[%s], %s, %s]],"
                                            " [[%s, [], []], [[%s], []]]]",
                                            one, full, ragged, one, full, ragged, one, one),
                             .source = source.data});
}

static const struct {
    const char *language, *returns, *zero;
} STARTERS[] = {
    {"cpp", "string", "\"\""},    {"cpp", "bool", "false"},    {"cpp", "long[][]", "[]"},
    {"python", "string", "\"\""}, {"python", "bool", "false"}, {"python", "long[][]", "[]"},
    {"swift", "double", "0.0"},   {"swift", "bool[]", "[]"},   {"go", "string", "\"\""},
    {"go", "long[][]", "[]"},
};

TEST_EACH(a_starter_file_runs_whatever_its_parameters_are_called, STARTERS) {
    need_language(STARTERS[row].language);
    scenario_starter(STARTERS[row].language, STARTERS[row].returns, STARTERS[row].zero);
}
