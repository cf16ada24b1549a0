#include "tests/harness/harness.h"

static const struct {
    const char *manifest; /* after the parameters */
    const char *text;     /* NULL when no tolerance is shown */
    const char *json;
} PROBLEMS[] = {
    {"\"returns\": \"double\"", "Tolerance  1e-06, absolute or relative\n", "1e-6"},
    {"\"returns\": \"double[][]\", \"tolerance\": 0.5", "Tolerance  0.5, absolute", "0.5"},
    {"\"returns\": \"int\"", NULL, "(missing)"},
};

TEST_EACH(show_gives_the_tolerance_of_an_answer_with_doubles, PROBLEMS) {
    write_file("half/problem.json",
               textf("{\"parameters\": [{\"name\": \"x\", \"type\": \"double\"}], %s}",
                     PROBLEMS[row].manifest));
    write_file("half/examples.json", "[{\"input\": [1]}]");
    Process *judge = JUDGE("show", "./half");
    assert_status(judge, 0);
    if (PROBLEMS[row].text)
        assert_contains(judge->out, PROBLEMS[row].text);
    else
        assert_lacks(judge->out, "Tolerance");
    AUTO_JSON *shown = parse_json(JUDGE("show", "./half", "--format", "json")->out);
    ck_assert_str_eq(json_at(shown, "tolerance"), PROBLEMS[row].json);
}
