#include "report/stress.h"

#include "base/text.h"
#include "report/details.h"
#include "report/explain.h"
#include "report/growth.h"
#include "report/json.h"
#include "report/kept.h"
#include "report/location.h"
#include "report/print.h"
#include "report/stress_large.h"
#include "report/stress_others.h"
#include "result/serialize.h"
#include "workflow/stress/large_input.h"

#include <string.h>
#include <unistd.h>

enum { MAX_CASE_ON_A_TERMINAL = 8000, MAX_SHOWN_SENTENCES = 12, MAX_SENTENCE_BYTES = 600 };

static const struct {
    const char *key; /* in JSON */
    Translation text;
} INPUT_ORIGINS[] = {
    [INPUTS_GENERATOR] = {"generator", {"the problem's generator", "문제의 생성기"}},
    [INPUTS_CONSTRAINTS] = {"constraints", {"the problem's constraints", "문제의 제한사항"}},
    [INPUTS_EXAMPLES] = {"examples", {"variations of the examples", "예제의 변형"}},
};

static const char *const ORACLES[] = {
    [ORACLE_REFERENCE] = "reference", [ORACLE_OTHERS] = "others", [ORACLE_NONE] = "nothing"};

static void set_text(json_t *object, const char *key, const char *bytes, size_t size) {
    if (size > 0)
        json_object_set_new(object, key, json_text(bytes, size));
}

static json_t *counterexample_to_json(const StressRequest *request, const StressOutcome *stress) {
    const Finding *finding = &stress->finding;
    const Outcome *outcome = &finding->outcome;
    json_t *object = json_pack("{so sO? sO? ss}", "input",
                               input_to_object(finding->input, &stress->problem->signature),
                               "expected", finding->expected, "actual", outcome->actual, "verdict",
                               verdict_code(outcome->verdict));
    json_object_set(object, "reason", outcome->reason);
    report_add_message(object, outcome->reason);
    location_add_json(object, request->source->path, outcome->reason);
    set_text(object, "stdout", outcome->out.data, outcome->out.size);
    set_text(object, "stderr", outcome->err.data, outcome->err.size);
    if (finding->reference_answer)
        json_object_set(object, "reference", finding->reference_answer);
    if (finding->vote.count > 0) {
        json_object_set_new(object, "disagreement", json_true());
        json_object_set_new(object, "answers", stress_answers_to_json(request->against, finding));
    }
    stress_add_large(object, stress);
    return object;
}

void stress_compile_error(const StressRequest *request, const StressOutcome *stress, Error *error) {
    if (stress->finding.failed_to_load)
        fail_input(error, "%s", "%s", request->source->path);
    else
        fail_input(error, "%s does not compile\n", "%s: 컴파일되지 않습니다\n",
                   request->source->path);
    fail_because(error, stress->finding.compile_error);
    error->status = STATUS_FAILED;
}

static void add_compile_error(json_t *json, const StressRequest *request,
                              const StressOutcome *stress) {
    const Finding *finding = &stress->finding;
    Error error;
    stress_compile_error(request, stress, &error);
    AUTO_FREE char *text =
        finding->failed_to_load ? explain_error(&error) : explain_reason(finding->compile_error);
    json_object_set_new(json, "verdict", json_string(verdict_code(VERDICT_CE)));
    json_object_set_new(json, "compiler_output", json_text_or_null(text));
    json_object_set(json, "reason", finding->compile_error);
    location_add_json(json, request->source->path, finding->compile_error);
}

json_t *stress_to_json(const StressRequest *request, const StressOutcome *stress) {
    const Finding *finding = &stress->finding;
    json_t *json = json_pack("{si sI sI so ss sb sI}", "format", RESULT_FORMAT, "seed",
                             (json_int_t)request->options.seed, "tried", (json_int_t)finding->tried,
                             "counterexample",
                             finding->input ? counterexample_to_json(request, stress) : json_null(),
                             "inputs", INPUT_ORIGINS[finding->inputs].key, "maybe_illegal",
                             finding->maybe_illegal, "skipped", (json_int_t)finding->skipped);
    json_object_set_new(json, "unread", json_texts(&stress->problem->unread));
    json_object_set_new(json, "compared_with", json_string(ORACLES[finding->oracle]));
    json_object_set_new(json, "growth", growth_to_json(&finding->growth));
    if (finding->oracle == ORACLE_OTHERS)
        stress_add_others(json, request->against);
    if (stress->kept)
        json_object_set_new(json, "kept", kept_receipt_to_json(&stress->receipt));
    if (finding->out_of_time)
        json_object_set_new(json, "out_of_time", json_true());
    if (finding->largest_size > 0)
        json_object_set_new(json, "largest_size", json_integer(finding->largest_size));
    if (finding->largest_number > 0)
        json_object_set_new(json, "largest_number", json_real(finding->largest_number));
    if (finding->length_assumed)
        json_object_set_new(json, "length_assumed", json_true());
    if (request->source->encoding)
        json_object_set_new(json, "encoding", json_string(request->source->encoding));
    if (request->source->has_invalid_bytes)
        json_object_set_new(json, "invalid_bytes", json_true());
    if (finding->compile_error)
        add_compile_error(json, request, stress);
    return json;
}

static void write_heading(const Output *output, const StressRequest *request,
                          const StressOutcome *stress) {
    const Finding *finding = &stress->finding;
    const Problem *problem = stress->problem;
    print_text(output, TONE_STRONG, "%s", wording_problem(problem->name, problem->title));
    AUTO_FREE char *oracle = finding->oracle == ORACLE_OTHERS
                                 ? stress_name_others(request->against)
                                 : xstrdup(TR("the reference", "기준 풀이"));
    if (finding->oracle == ORACLE_NONE)
        print_line(output, TONE_PLAIN, TR(": %s alone", ": %s, 비교 대상 없음"),
                   request->source->path);
    else
        print_line(output, TONE_PLAIN, TR(": %s against %s", ": %s, 비교 대상: %s"),
                   request->source->path, oracle);
    print_line(output, TONE_QUIET,
               TR("Inputs tried: %lld, from %s (seed %lld)", "시도한 입력: %lld개 (%s, 시드 %lld)"),
               (long long)finding->tried, translate(INPUT_ORIGINS[finding->inputs].text),
               (long long)request->options.seed);
    print_newline(output);
}

static void write_failure(const Output *output, const StressRequest *request,
                          const StressOutcome *stress) {
    const Finding *finding = &stress->finding;
    const Outcome *outcome = &finding->outcome;
    if (finding->vote.count > 0)
        stress_write_disagreement(output, request, finding);
    else
        print_line(output, TONE_BAD, TR("Counterexample: %s (%s)", "반례: %s (%s)"),
                   verdict_code(outcome->verdict), wording_verdict(outcome->verdict));
    AUTO_JSON *input = input_to_object(finding->input, &stress->problem->signature);
    bool is_large = input_is_large(finding->input);
    if (is_large)
        stress_write_large_input(output, stress);
    Failure failure = {.input = is_large ? NULL : input,
                       .expected = finding->expected,
                       .actual = outcome->actual,
                       .reason = outcome->reason,
                       .out = outcome->out,
                       .err = outcome->err};
    details_write(output, &failure, DEPTH_FULL, 2);
    location_write(output, request->source->path, outcome->reason);
    if (finding->vote.count > 0)
        stress_write_answers(output, request, finding);
}

static void write_unread(const Output *output, const Problem *problem) {
    const List *unread = &problem->unread;
    if (unread->count == 0)
        return;
    print_newline(output);
    print_line(output, TONE_WARNING,
               TR("Check the input against these sentences of the statement, which were not read:",
                  "문제에서 읽지 못한 다음 문장에 이 입력이 맞는지 확인하세요:"));
    for (size_t i = 0; i < unread->count && i < MAX_SHOWN_SENTENCES; i++) {
        AUTO_BUFFER sentence = {0};
        text_cut_middle(&sentence, unread->items[i], strlen(unread->items[i]), MAX_SENTENCE_BYTES);
        print_line(output, TONE_PLAIN, "  - %s", buffer_text(&sentence));
    }
    if (unread->count > MAX_SHOWN_SENTENCES)
        print_line(output, TONE_QUIET, TR("  and %zu more", "  외 %zu개"),
                   unread->count - MAX_SHOWN_SENTENCES);
}

static void write_case(const Output *output, const StressOutcome *stress) {
    const Finding *finding = &stress->finding;
    Case entry = finding_to_case(finding);
    AUTO_JSON *json = case_to_json(&entry, &stress->problem->signature);
    free(entry.name);
    AUTO_BUFFER text = {0};
    json_write(&text, json);
    print_newline(output);
    if (text.size > MAX_CASE_ON_A_TERMINAL && isatty(fileno(output->stream))) {
        print_line(output, TONE_PLAIN,
                   TR("The case is too long to show; --save FILE keeps it.",
                      "테스트가 너무 길어 표시하지 않습니다. --save FILE로 저장할 수 있습니다."));
        return;
    }
    print_line(output, TONE_QUIET,
               TR("As a case, ready to paste:", "테스트 파일에 붙여 넣을 내용:"));
    print_line(output, TONE_PLAIN, "%s", buffer_text(&text));
}

void stress_write_text(const Output *output, const StressRequest *request,
                       const StressOutcome *stress) {
    const Finding *finding = &stress->finding;
    write_heading(output, request, stress);
    if (finding->input) {
        write_failure(output, request, stress);
        write_unread(output, stress->problem);
        (input_is_large(finding->input) ? stress_write_large_file : write_case)(output, stress);
    } else {
        print_text(output, TONE_GOOD, "%s",
                   finding->oracle == ORACLE_NONE
                       ? TR("No crash, and no limit exceeded.",
                            "런타임 에러나 제한 초과는 찾지 못했습니다.")
                       : TR("No counterexample.", "반례를 찾지 못했습니다."));
        print_line(output, TONE_PLAIN,
                   TR(" Another --seed or a larger --count looks further.",
                      " --seed를 바꾸거나 --count를 늘리면 더 찾아봅니다."));
    }
    growth_write_text(output, &finding->growth, finding->outcome.verdict == VERDICT_TLE);
    AUTO_LIST caveats = {0};
    stress_caveats(request, stress, &caveats);
    if (caveats.count > 0)
        print_newline(output);
    for (size_t i = 0; i < caveats.count; i++)
        print_line(output, TONE_WARNING, "%s", caveats.items[i]);
}

char *stress_progress_line(const StressProgress *progress) {
    const char *verdict = verdict_code(progress->verdict);
    long long tried = progress->tried;
    switch (progress->stage) {
    case STRESS_COMPILING:
        return xasprintf(TR("Compiling %s", "컴파일 중: %s"), progress->path);
    case STRESS_SEARCHING:
        return xasprintf(TR("Searching: %lld inputs tried", "찾는 중: 입력 %lld개 시도"), tried);
    case STRESS_SHRINKING:
        return xasprintf(
            TR("Shrinking %s: %lld candidates tried", "%s 줄이는 중: 후보 %lld개 시도"), verdict,
            tried);
    case STRESS_TIMING:
        return xasprintf(TR("Timing the solution at size %lld", "크기 %lld에서 시간을 재는 중"),
                         tried);
    default:
        return xasprintf(TR("Confirming %s under the real limits", "%s 실제 제한으로 확인하는 중"),
                         verdict);
    }
}
