/* The stress workflow, called as a page would call it: with a source in memory and no command line.
 */
#include "tests/problem/folders.h"
#include "workflow/stress/stress.h"

static void note_stage(void *context, const StressProgress *progress) {
    *(unsigned *)context |= 1U << progress->stage;
}

/* Stresses C code against a reference that doubles its argument. Returns a bit for each stage seen.
 */
static unsigned stress_code(const char *code, StressOutcome *outcome) {
    write_problem("p",
                  "'parameters': [{'name': 'n', 'type': 'int', 'range': [1, 99]}], 'returns': "
                  "'int', 'reference': 'reference.c'",
                  "[{'input': [1]}]");
    write_file("p/reference.c", "int solution(int n) { return n + n; }");
    AUTO_SOURCE source = {0};
    source_from_bytes(&source, "typed.c", language_named("c"), code, strlen(code));
    unsigned stages = 0;
    StressRequest request = {
        .source = &source,
        .problem = &(ProblemRequest){.name = "p"},
        .options = {.seed = 1, .jobs = 2, .on_progress = note_stage, .context = &stages},
        .save_path = "found.json",
    };
    Error error;
    ck_assert_msg(stress_run(&request, outcome, &error), "%s", error_message(&error));
    return stages;
}

TEST(one_request_finds_shrinks_and_saves_a_counterexample) {
    AUTO_STRESS_OUTCOME outcome;
    unsigned stages =
        stress_code("int solution(int n) { return n < 7 ? n + n : *(volatile int *)0; }", &outcome);
    ck_assert(stages & 1U << STRESS_COMPILING && stages & 1U << STRESS_SEARCHING &&
              stages & 1U << STRESS_SHRINKING);
    ck_assert_int_eq(outcome.status, STATUS_FAILED);
    ck_assert_str_eq(json_at(outcome.finding.input, "0"), "7");
    ck_assert(reason_is(outcome.finding.outcome.reason, REASON_NULL_POINTER));
    ck_assert(outcome.saved);
    ck_assert_str_eq(json_at(parse_json(read_file("found.json")), "cases.0.expected"), "14");
}

TEST(a_compile_error_is_data_in_the_outcome) {
    AUTO_STRESS_OUTCOME outcome;
    stress_code("int solution(", &outcome);
    ck_assert_int_eq(outcome.status, STATUS_FAILED);
    ck_assert(reason_is(outcome.finding.compile_error, REASON_COMPILE_ERROR));
    ck_assert(!outcome.finding.input && !outcome.saved);
}
