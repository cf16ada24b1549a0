#include "tests/problem/folders.h"

#define SIGNATURE                                                                                  \
    "'returns': 'int', 'parameters': [{'name': 'count', 'type': 'int'}, "                          \
    "{'name': 'rows', 'type': 'int[][]'}, {'name': 'words', 'type': 'string[]'}, "                 \
    "{'name': 'begin', 'type': 'string'}, {'name': 'numbers', 'type': 'int[]'}]"
#define CASE "[{'input': [1, [[1, 2]], ['a'], 'b', [3]], 'expected': 1}]"
#define GRID(members) "{'type': 'grid', 'of': 'rows', " members "}"
#define EDGES(members) "{'type': 'edges', 'of': 'rows', " members "}"
#define INTERVALS(members) "{'type': 'intervals', 'of': 'rows', " members "}"
#define WALK(members) "{'type': 'walk', 'of': 'begin', " members "}"

static void write_with_view(const char *folder, const char *view) {
    write_problem(folder, textf(SIGNATURE ", 'view': %s", view), CASE);
}

static const struct {
    const char *view, *message;
} BAD_VIEWS[] = {
    {"'grid'", "view: expected an object such as {'type': 'grid'"},
    {"{'of': 'rows'}", "view: type: this key is missing; the choices are: grid, edges, matrix"},
    {"{'type': 'neighbors'}", "view: type: unknown value 'neighbors'; did you mean 'neighbours'?"},
    {"{'type': 7}", "view: type: unknown value 7; the choices are: grid"},
    {"{'type': 'grid'}", "view: of: expected a parameter"},
    {"{'type': 'grid', 'of': 'row'}", "of: unknown parameter 'row'; did you mean 'rows'?"},
    {"{'type': 'grid', 'of': 'xyzzy'}", "the choices are: count, rows, words, begin, numbers"},
    {"{'type': 'neighbours', 'of': 'rows'}",
     "of: 'rows' has the type int[][]; here it must have one of: string[]"},
    {"[" GRID("'first': 1") ", " GRID("'first': 2") "]",
     "view[1]: first: expected a whole number from 0 to 1"},
    {"[[]]", "view[0]: expected an object"},
    {"[1, 2, 3, 4, 5, 6, 7, 8, 9]", "view: there may be at most 8 views"},
    {GRID("'centered': true"), "view: unknown key 'centered'; did you mean 'centred'?"},
    {GRID("'directed': true"), "view: unknown key 'directed'"},
    {GRID("'note_ko': []"), "note_ko: expected text"},
    {GRID("'tinted': 1"), "tinted: expected true or false"},
    {GRID("'several': true"), "several: it is for a parameter of type string[][]"},
    {GRID("'width': 'count'"), "width: it needs 'height' beside it"},
    {GRID("'width': 'count', 'height': 'begin'"), "height: 'begin' has the type string"},
    {GRID("'cells': {'0': 'solid'}"), "cells: expected an array such as"},
    {GRID("'cells': [0]"), "cells: expected an array such as"},
    {GRID("'cells': [{'style': 'solid'}]"), "cells: [0]: value: expected an integer or a string"},
    {GRID("'cells': [{'value': 0, 'style': 'soild'}]"), "style: unknown value 'soild'; did you"},
    {GRID("'cells': [{'value': 0, 'style': 'mark', 'label_ko': 1}]"), "label_ko: expected text"},
    {GRID("'cells': [{'value': 0, 'lable': 'a'}]"), "did you mean 'label'?"},
    {"{'type': 'grid', 'of': 'numbers'}", "view: a grid of int[] needs the key 'bits'"},
    {EDGES("'nodes': 'begin'"), "nodes: 'begin' has the type string"},
    {EDGES("'weight': -1"), "weight: expected a whole number from 0 to 99"},
    {EDGES("'root': [1]"), "root: expected an integer or a string"},
    {EDGES("'root': 1, 'from': 'count'"), "root: give either this or 'from'"},
    {EDGES("'from': 'words'"), "from: 'words' has the type string[]"},
    {EDGES("'to': ['count', 'cuont']"), "to: unknown parameter 'cuont'; did you mean 'count'?"},
    {EDGES("'separator': ','"), "separator: it is for a parameter of type string[]"},
    {"{'type': 'edges', 'of': 'words', 'separator': ''}", "separator: expected text"},
    {INTERVALS("'end': 1, 'length': 1"), "end: give either this or 'length'"},
    {INTERVALS("'ends': 'both'"), "the choices are: closed, open, half-open"},
    {INTERVALS("'tail': 0"), "tail: expected a whole number from 1"},
    {"{'type': 'rectangles', 'of': 'rows', 'points': ['count', 'count']}", "expected pairs"},
    {"{'type': 'rectangles', 'of': 'rows', 'points': [['count', 'y']]}", "unknown parameter 'y'"},
    {WALK("'within': 5"), "view: a walk of string needs the key 'steps'"},
    {WALK("'steps': {'U': [1]}"), "steps: expected each move"},
    {WALK("'steps': {'U': [0, 0.5]}"), "steps: U: expected a whole number from -50 to 50"},
};

TEST_EACH(a_bad_view_is_refused_with_its_key_and_cause, BAD_VIEWS) {
    write_with_view("p", BAD_VIEWS[row].view);
    const char *message = load_failure("p");
    assert_contains(message, "p/problem.json: view");
    assert_contains(message, requoted(BAD_VIEWS[row].message));
}

static const char *const GOOD_VIEWS[] = {
    GRID("'cells': [{'value': 0, 'style': 'solid', 'label': 'wall', 'label_ko': '벽'}]"),
    "{'type': 'grid', 'of': 'numbers', 'bits': 'count'}",
    EDGES("'nodes': 'count', 'first': 1, 'weight': 2, 'from': 'count', 'to': ['count']"),
    "[{'type': 'matrix', 'of': 'rows', 'root': 0}, {'type': 'neighbours', 'of': 'words'}]",
    "{'type': 'intervals', 'of': 'words', 'separator': '~', 'start': 1, 'end': 2, 'name': 0}",
    WALK("'steps': {'U': [0, 1], 'D': [0, -1]}, 'within': 5"),
};

TEST_EACH(show_gives_a_view_as_it_was_written, GOOD_VIEWS) {
    write_with_view("p", GOOD_VIEWS[row]);
    const Process *shown = JUDGE("show", "./p", "--format", "json");
    assert_status(shown, 0);
    ck_assert(json_equal(json_object_get(parse_json(shown->out), "view"),
                         parse_json(requoted(GOOD_VIEWS[row]))));
}

TEST(show_gives_no_view_for_a_problem_without_one) {
    write_with_view("p", "null");
    const Process *shown = JUDGE("show", "./p", "--format", "json");
    assert_status(shown, 0);
    ck_assert_str_eq(json_at(parse_json(shown->out), "view"), "(missing)");
}

TEST(a_view_leaves_the_fingerprint_as_it_is) {
    write_problem("plain", SIGNATURE, CASE);
    write_with_view("drawn", GRID("'first': 1"));
    AUTO_PROBLEM *plain = load_problem("plain");
    AUTO_PROBLEM *drawn = load_problem("drawn");
    ck_assert_ptr_nonnull(drawn->view);
    Digest before = problem_fingerprint(plain), after = problem_fingerprint(drawn);
    ck_assert_str_eq(before.hex, after.hex);
}
