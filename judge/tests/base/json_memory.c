/* JSON that would not fit in memory is refused before it is parsed. */
#include "tests/harness/harness.h"
#include "tests/harness/toy.h"

static void write_repeated(const char *path, const char *start, const char *element, int count,
                           const char *end) {
    AUTO_BUFFER text = {0};
    buffer_puts(&text, start);
    for (int i = 0; i < count; i++) {
        buffer_puts(&text, i ? "," : "");
        buffer_puts(&text, element);
    }
    buffer_puts(&text, end);
    write_file(path, buffer_text(&text));
}

static const Process *judge_in_300_mb(const char *arguments) {
    if (SHELL("ulimit -v 300000 && exec \"$JUDGE\" --version 2>/dev/null")->status != 0)
        skip_test("a sanitized judge cannot start under `ulimit -v`");
    return SHELL(textf("ulimit -v 300000 && exec \"$JUDGE\" %s", arguments));
}

static const struct {
    const char *element;
    int count;
    const char *arguments;
} floods[] = {
    {"[]", 3000000, "run a.c --cases flood.json"},
    {"{}", 2000000, "compare a.c --baseline flood.json"},
    {"\"\"", 4000000, "grade . --config flood.json"},
    {"0", 8000000, "grade --merge flood.json"},
};

TEST_EACH(a_flood_of_tiny_values_is_bad_input, floods) {
    toy_write(1);
    write_file("a.c", TOY_RIGHT);
    write_repeated("flood.json", "{\"cases\": [", floods[row].element, floods[row].count, "]}");
    const Process *judge = judge_in_300_mb(floods[row].arguments);
    assert_status(judge, 2);
    assert_contains(judge->err, "flood.json: reading it would take about");
}

TEST(a_large_case_that_fits_is_read) {
    write_file("problem.json", "{\"parameters\": [{\"name\": \"pairs\", \"type\": \"int[][]\"}],"
                               " \"returns\": \"int\"}");
    write_repeated("examples.json", "[{\"expected\": 0, \"input\": [[", "[1, 2]", 400000, "]]}]");
    assert_status(judge_in_300_mb("show ."), 0);
}
