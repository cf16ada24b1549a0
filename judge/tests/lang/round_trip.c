/* Every type, into and out of C++, Python and Swift, by way of their own starter files. */
#include "lang/language.h"
#include "tests/lang/probe.h"

static const struct {
    const char *file;
    const char *body; /* returns the rows [one], row and those of grid */
} LANGUAGES[] = {
    {"a.cpp", " {\n    grid.insert(grid.begin(), {{one}, row});\n    return grid;\n}\n"},
    {"a.py", "\n    return [[one], row] + grid\n"},
    {"a.swift", " { [[one], row] + grid }\n"},
};

static const struct {
    const char *one, *row;
} VALUES[SCALAR_COUNT] = {
    [SCALAR_INT] = {"-2147483648", "[2147483647, 0, -1]"},
    [SCALAR_LONG] = {"-9223372036854775808", "[9223372036854775807, 9007199254740993]"},
    [SCALAR_DOUBLE] = {"0.1", "[-1.5e300, 3.0]"},
    [SCALAR_BOOL] = {"true", "[false, true, true]"},
    [SCALAR_STRING] = {"'한글 😀'", "['', 'a \\' quote', 'back\\\\slash', 'two\\nlines']"},
};

static const char ALL_TYPES[] =
    "[{'name': 'in', 'type': 'int'}, {'name': 'class', 'type': 'long[]'},"
    " {'name': 'answer', 'type': 'double'}, {'name': 'from', 'type': 'bool[]'},"
    " {'name': 'operator', 'type': 'string[][]'}]";

REGISTERED_TEST(values_survive_both_ways, COUNT_OF(LANGUAGES) * SCALAR_COUNT) {
    const char *file = LANGUAGES[row / SCALAR_COUNT].file;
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
    json_t *result = probe(file, source.data,
                           textf("[{'name': 'one', 'type': '%s'}, {'name': 'row', 'type': '%s[]'},"
                                 " {'name': 'grid', 'type': '%s[][]'}]",
                                 type, type, type),
                           type_name(signature.returns),
                           textf("[{'input': [%s, %s, [%s]], 'expected': [[%s], %s, %s]},"
                                 " {'input': [%s, [], []], 'expected': [[%s], []]}]",
                                 one, full, ragged, one, full, ragged, one, one));
    assert_case(result, 0, "AC", NULL);
    assert_case(result, 1, "AC", NULL);
}

static const struct {
    const char *file, *returns, *zero;
} STARTERS[] = {
    {"a.cpp", "string", "''"},    {"a.cpp", "bool", "false"},  {"a.cpp", "long[][]", "[]"},
    {"a.py", "string", "''"},     {"a.py", "bool", "false"},   {"a.py", "long[][]", "[]"},
    {"a.swift", "double", "0.0"}, {"a.swift", "bool[]", "[]"},
};

TEST_EACH(a_starter_file_runs_whatever_its_parameters_are_called, STARTERS) {
    Signature signature = {0};
    signature_add(&signature, "in", (Type){SCALAR_INT, 0});
    signature_add(&signature, "class", (Type){SCALAR_LONG, 1});
    signature_add(&signature, "answer", (Type){SCALAR_DOUBLE, 0});
    signature_add(&signature, "from", (Type){SCALAR_BOOL, 1});
    signature_add(&signature, "operator", (Type){SCALAR_STRING, 2});
    ck_assert(type_parse(STARTERS[row].returns, &signature.returns));
    AUTO_BUFFER source = {0};
    language_of_path(STARTERS[row].file)->write_starter(&source, &signature);
    json_t *result = probe(
        STARTERS[row].file, source.data, ALL_TYPES, STARTERS[row].returns,
        textf("[{'input': [1, [2], 0.5, [true], [['a']]], 'expected': %s}]", STARTERS[row].zero));
    assert_case(result, 0, "AC", NULL);
}
