#include "report/debug.h"

#include "report/details.h"
#include "report/print.h"

static void write_nothing_found(const Output *output, const Diagnosis *diagnosis) {
    size_t total = diagnosis->result->total;
    if (diagnosis->sanitized)
        print_line(output, TONE_PLAIN,
                   TR("Every case passes, and the sanitizers found nothing in %zu of %zu.",
                      "모든 테스트를 통과했고, 새니타이저도 %zu/%zu개에서 문제를 찾지 못했습니다."),
                   total - diagnosis->unchecked, total);
    else
        print_line(output, TONE_PLAIN, TR("Every case passes.", "모든 테스트를 통과했습니다."));
    if (diagnosis->unchecked > 0)
        print_line(output, TONE_PLAIN,
                   TR("The rest were too slow or too large to check.",
                      "나머지는 너무 느리거나 커서 검사하지 못했습니다."));
}

static void write_failing_case(const Output *output, const Diagnosis *diagnosis) {
    const CaseResult *failing = diagnosis->failing;
    const char *group = diagnosis->result->groups[failing->group].name;
    if (diagnosis->passed_by_luck)
        print_line(output, TONE_PLAIN,
                   TR("%s/%s passes only by luck:", "%s/%s 테스트는 운 좋게 통과했을 뿐입니다:"),
                   group, failing->name);
    else
        print_line(output, TONE_PLAIN, "%s/%s: %s", group, failing->name,
                   verdict_code(failing->verdict));
    details_write(output, failing->failure, DEPTH_FULL, 2);
    if (diagnosis->sanitized && !diagnosis->fault_found && failing->verdict == VERDICT_WA)
        print_line(
            output, TONE_PLAIN,
            diagnosis->passed_by_luck
                ? TR("The answer changes with the build: look for a value that was never set.",
                     "빌드에 따라 답이 달라집니다. 초기화하지 않은 값이 있는지 찾아보세요.")
                : TR("The sanitizers found no fault here. Add --gdb to step through this case.",
                     "새니타이저는 문제를 찾지 못했습니다. --gdb로 한 줄씩 실행해 보세요."));
}

void report_diagnosis(const Output *output, Format format, const Diagnosis *diagnosis) {
    const Result *result = diagnosis->result;
    if (format != FORMAT_TEXT || result->verdict == VERDICT_CE) {
        report_write_result(output, format, result, NULL);
        return;
    }
    (diagnosis->failing ? write_failing_case : write_nothing_found)(output, diagnosis);
    AUTO_LIST caveats = {0};
    wording_encoding(result->solution, result->encoding, result->has_invalid_bytes, &caveats);
    print_lines(output, &caveats);
}
