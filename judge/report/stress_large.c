#include "report/stress_large.h"

#include "report/explain.h"
#include "report/input_summary.h"
#include "report/print.h"
#include "workflow/stress/large_input.h"

enum { INDENT = 2, LABEL_COLUMNS = 11 }; /* as details_write lays out the lines that follow */

void stress_write_large_input(const Output *output, const StressOutcome *stress) {
    AUTO_FREE char *summary = input_summary(stress->finding.input, &stress->problem->signature);
    print_spaces(output, INDENT);
    print_padded(output, TONE_QUIET, TR("input", "입력값"), LABEL_COLUMNS);
    print_line(output, TONE_PLAIN, "%s", summary);
}

void stress_write_large_file(const Output *output, const StressOutcome *stress) {
    if (!stress->large_file)
        return;
    print_newline(output);
    print_line(output, TONE_PLAIN,
               TR("The input is too large to show. As a case file: %s",
                  "입력이 너무 커서 테스트 파일로 남겼습니다: %s"),
               stress->large_file);
}

void stress_add_large(json_t *counterexample, const StressOutcome *stress) {
    const Finding *finding = &stress->finding;
    if (input_is_large(finding->input)) {
        AUTO_FREE char *summary = input_summary(finding->input, &stress->problem->signature);
        json_object_set_new(counterexample, "description", json_text_or_null(summary));
    }
    if (stress->large_file)
        json_object_set_new(counterexample, "file", json_text_or_null(stress->large_file));
    if (finding->is_challenge)
        json_object_set_new(counterexample, "challenge", json_true());
}

void stress_large_caveats(const StressOutcome *stress, List *lines) {
    const Finding *finding = &stress->finding;
    if (finding->is_challenge)
        list_add(
            lines,
            TR("This is a challenge: inputs this heavy are legal, but beyond the usual right "
               "approach to this problem. The solution passes every case that counts, so "
               "`judge run` accepts it.",
               "도전 테스트에 해당하는 입력입니다. 제한사항에는 맞지만 이 문제의 일반적인 정답 "
               "풀이로는 감당할 수 없습니다. 채점에 들어가는 테스트는 모두 통과하므로 `judge "
               "run`에서는 정답입니다."));
    if (finding->others_exceeded && !finding->expected)
        list_add(
            lines,
            TR("There is no expected answer: another solution was too slow on this input as well. "
               "If the site accepted that one, its tests may stop short of such inputs.",
               "비교 대상도 이 입력에서는 느려서 기댓값이 없습니다. 비교 대상이 사이트에서 "
               "통과한 풀이라면 사이트에는 이런 테스트가 없을 수 있습니다."));
    if (stress->large_file_error.status != STATUS_OK) {
        AUTO_FREE char *why = explain_error(&stress->large_file_error);
        list_addf(lines,
                  TR("The input could not be left in a file, so use --save FILE to get it: %s",
                     "입력을 파일로 남기지 못했습니다. --save FILE로 저장하세요: %s"),
                  why);
    }
}
