#include "report/stress.h"

#include "report/details.h"
#include "report/explain.h"
#include "report/json.h"
#include "report/print.h"
#include "result/serialize.h"

#include <string.h>
#include <unistd.h>

enum { MAX_CASE_ON_A_TERMINAL = 8000, MAX_SHOWN_ANSWER = 200 };

static const struct {
    const char *key; /* in JSON */
    Translation text;
} INPUT_ORIGINS[] = {
    [INPUTS_GENERATOR] = {"generator", {"the problem's generator", "문제의 생성기"}},
    [INPUTS_CONSTRAINTS] = {"constraints", {"the problem's constraints", "문제의 제한사항"}},
    [INPUTS_EXAMPLES] = {"examples", {"variations of the examples", "예제의 변형"}},
};

static void set_text(json_t *object, const char *key, const char *bytes, size_t size) {
    if (size > 0)
        json_object_set_new(object, key, json_text(bytes, size));
}

static json_t *counterexample_to_json(const StressOutcome *stress) {
    const Finding *finding = &stress->finding;
    const Outcome *outcome = &finding->outcome;
    json_t *object = json_pack("{so sO sO? ss}", "input",
                               input_to_object(finding->input, &stress->problem->signature),
                               "expected", finding->expected, "actual", outcome->actual, "verdict",
                               verdict_code(outcome->verdict));
    json_object_set(object, "reason", outcome->reason);
    report_add_message(object, outcome->reason);
    set_text(object, "stdout", outcome->out.data, outcome->out.size);
    set_text(object, "stderr", outcome->err.data, outcome->err.size);
    if (finding->reference_answer)
        json_object_set(object, "reference", finding->reference_answer);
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
}

json_t *stress_to_json(const StressRequest *request, const StressOutcome *stress) {
    const Finding *finding = &stress->finding;
    json_t *json =
        json_pack("{si sI sI so ss sb sI}", "format", RESULT_FORMAT, "seed",
                  (json_int_t)request->options.seed, "tried", (json_int_t)finding->tried,
                  "counterexample", finding->input ? counterexample_to_json(stress) : json_null(),
                  "inputs", INPUT_ORIGINS[finding->inputs].key, "maybe_illegal",
                  finding->maybe_illegal, "skipped", (json_int_t)finding->skipped);
    if (finding->largest_size > 0)
        json_object_set_new(json, "largest_size", json_integer(finding->largest_size));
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
    print_line(output, TONE_PLAIN, TR(": %s against %s", ": %s, 비교 대상: %s"),
               request->source->path,
               request->against ? request->against->path : TR("the reference", "기준 풀이"));
    print_line(output, TONE_QUIET,
               TR("Inputs tried: %lld, from %s (seed %lld)", "시도한 입력: %lld개 (%s, 시드 %lld)"),
               (long long)finding->tried, translate(INPUT_ORIGINS[finding->inputs].text),
               (long long)request->options.seed);
    print_newline(output);
}

static void write_failure(const Output *output, const StressOutcome *stress) {
    const Finding *finding = &stress->finding;
    const Outcome *outcome = &finding->outcome;
    print_line(output, TONE_BAD, TR("Counterexample: %s (%s)", "반례: %s (%s)"),
               verdict_code(outcome->verdict), wording_verdict(outcome->verdict));
    AUTO_JSON *input = input_to_object(finding->input, &stress->problem->signature);
    Failure failure = {.input = input,
                       .expected = finding->expected,
                       .actual = outcome->actual,
                       .reason = outcome->reason,
                       .out = outcome->out,
                       .err = outcome->err};
    details_write(output, &failure, DEPTH_FULL, 2);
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
        write_failure(output, stress);
        write_case(output, stress);
    } else {
        print_text(output, TONE_GOOD, TR("No counterexample.", "반례를 찾지 못했습니다."));
        print_line(output, TONE_PLAIN,
                   TR(" Another --seed or a larger --count looks further.",
                      " --seed를 바꾸거나 --count를 늘리면 더 찾아봅니다."));
    }
    AUTO_LIST caveats = {0};
    stress_caveats(request, stress, &caveats);
    if (caveats.count > 0)
        print_newline(output);
    for (size_t i = 0; i < caveats.count; i++)
        print_line(output, TONE_WARNING, "%s", caveats.items[i]);
}

void stress_caveats(const StressRequest *request, const StressOutcome *stress, List *lines) {
    const Finding *finding = &stress->finding;
    const Source *source = request->source, *against = request->against;
    wording_encoding(source->path, source->encoding, source->has_invalid_bytes, lines);
    if (against)
        wording_encoding(against->path, against->encoding, against->has_invalid_bytes, lines);
    if (finding->compile_error)
        return;
    if (finding->reference_answer) {
        AUTO_FREE char *answer = json_excerpt(finding->reference_answer, MAX_SHOWN_ANSWER);
        list_addf(lines,
                  TR("%s is itself wrong on this input: the reference returns %s, which the case "
                     "expects.",
                     "이 입력에서는 비교 대상인 %s의 답이 틀립니다. 테스트의 기댓값은 기준 풀이의 "
                     "답(%s)입니다."),
                  request->against->path, answer);
    }
    if (finding->maybe_illegal)
        list_add(lines,
                 TR("The problem states no constraints, so these inputs may not be legal: "
                    "check them against the statement.",
                    "제한사항이 등록되지 않은 문제라 입력이 올바르지 않을 수 있습니다. 문제의 "
                    "제한사항과 맞는지 확인하세요."));
    if (finding->skipped > 0) {
        AUTO_FREE char *why = explain_reason(finding->skip_reason);
        list_addf(lines,
                  TR("Inputs left out as illegal: %lld. The first: %.*s",
                     "올바르지 않아 제외한 입력: %lld개. 첫 번째: %.*s"),
                  (long long)finding->skipped, (int)strcspn(why, "\n"), why);
    }
    if (finding->largest_size > 0 && !finding->input)
        list_addf(
            lines,
            TR("%s exceeded the limits on a larger input, so later ones were kept to size %d "
               "of 100.",
               "비교 대상(%s)이 큰 입력에서 제한을 넘어, 이후 입력은 크기 %d(최대 100) 이하로 "
               "줄였습니다."),
            request->against->path, finding->largest_size);
    if (finding->length_assumed && !finding->input)
        list_add(lines, TR("The returned array was read at the expected length, so one that is too "
                           "long would pass. Set solution_len to have it checked.",
                           "반환된 배열을 기댓값의 길이만큼 읽었으므로 더 긴 배열도 통과합니다. "
                           "solution_len을 설정하면 길이도 검사합니다."));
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
    default:
        return xasprintf(TR("Confirming %s under the real limits", "%s 실제 제한으로 확인하는 중"),
                         verdict);
    }
}
