#include "report/debug.h"

#include "report/details.h"
#include "report/location.h"
#include "report/print.h"

static void write_case(const Output *output, const Result *result, const CaseDiagnosis *found) {
    AUTO_FREE char *name = case_path_of(result, found->entry);
    if (found->passed_by_luck && found->entry->unchecked)
        print_line(output, TONE_PLAIN, "%s:", name);
    else if (found->passed_by_luck)
        print_line(output, TONE_PLAIN,
                   TR("%s passes only by luck:", "%s 테스트는 운 좋게 통과했을 뿐입니다:"), name);
    else
        print_line(output, TONE_PLAIN, "%s: %s", name, verdict_code(found->entry->verdict));
    details_write(output, found->entry->failure, DEPTH_FULL, 2);
    location_write(output, result->solution, found->entry->failure->reason);
}

/* What to say of a case in which the sanitizers found no fault, or NULL. */
static const char *comment_on(const CaseDiagnosis *found) {
    Verdict second = found->second_verdict;
    if (found->passed_by_luck || (second == VERDICT_AC && found->entry->verdict == VERDICT_WA))
        return TR("The answer differs between two runs: look for rand(), the clock, or code that "
                  "the optimiser may read another way.",
                  "두 번 실행한 답이 서로 다릅니다. rand()나 시각을 쓰는 곳, 최적화에 따라 뜻이 "
                  "달라지는 코드가 있는지 찾아보세요.");
    if (found->entry->verdict != VERDICT_WA)
        return NULL;
    if (second == VERDICT_TLE || second == VERDICT_MLE)
        return TR("This case is too slow or too large for the sanitizers.",
                  "이 테스트는 너무 느리거나 커서 새니타이저로 검사하지 못했습니다.");
    return TR("The sanitizers found no fault here. Add --gdb to step through this case.",
              "새니타이저는 문제를 찾지 못했습니다. --gdb로 한 줄씩 실행해 보세요.");
}

static void write_sanitized_case(const Output *output, const Result *result,
                                 const CaseDiagnosis *found) {
    write_case(output, result, found);
    const char *comment = found->fault_found ? NULL : comment_on(found);
    if (comment)
        print_line(output, TONE_PLAIN, "%s", comment);
}

static void write_nothing_found(const Output *output, const Diagnosis *diagnosis) {
    size_t checked = diagnosis->others_checked, wanted = diagnosis->others_wanted;
    if (!diagnosis->failing.entry && result_only_ran(diagnosis->result))
        print_line(output, TONE_PLAIN,
                   TR("There is no expected answer. The sanitizers found nothing in %zu of %zu.",
                      "기댓값은 없습니다. 새니타이저는 %zu/%zu개에서 문제를 찾지 못했습니다."),
                   checked, wanted);
    else if (!diagnosis->failing.entry)
        print_line(output, TONE_PLAIN,
                   TR("Every case passes, and the sanitizers found nothing in %zu of %zu.",
                      "모든 테스트를 통과했고, 새니타이저도 %zu/%zu개에서 문제를 찾지 못했습니다."),
                   checked, wanted);
    else if (wanted > 0)
        print_line(output, TONE_PLAIN,
                   TR("Of the other cases, the sanitizers found nothing in %zu of %zu.",
                      "다른 테스트 %zu/%zu개에서도 새니타이저는 문제를 찾지 못했습니다."),
                   checked, wanted);
    if (checked < wanted)
        print_line(output, TONE_PLAIN,
                   TR("The rest were too slow or too large to check.",
                      "나머지는 너무 느리거나 커서 검사하지 못했습니다."));
}

static void write_sanitized(const Output *output, const Diagnosis *diagnosis) {
    if (diagnosis->failing.entry)
        write_sanitized_case(output, diagnosis->result, &diagnosis->failing);
    if (diagnosis->failing.fault_found)
        return;
    if (!diagnosis->other.entry) {
        write_nothing_found(output, diagnosis);
        return;
    }
    if (diagnosis->failing.entry) {
        print_newline(output);
        print_line(output, TONE_PLAIN,
                   TR("Another case shows a fault, which may be a separate mistake.",
                      "다른 테스트에서 문제를 찾았습니다. 위의 실패와는 원인이 다를 수 있습니다."));
    }
    write_sanitized_case(output, diagnosis->result, &diagnosis->other);
}

void report_diagnosis(const Output *output, Format format, const Diagnosis *diagnosis) {
    const Result *result = diagnosis->result;
    if (format != FORMAT_TEXT || result->verdict == VERDICT_CE) {
        report_write_result(output, format, result, NULL);
        return;
    }
    if (diagnosis->sanitized)
        write_sanitized(output, diagnosis);
    else if (diagnosis->failing.entry)
        write_case(output, result, &diagnosis->failing);
    else if (result_only_ran(result))
        print_line(output, TONE_PLAIN,
                   TR("It returns a value. There is no expected answer to check it by.",
                      "값을 반환했습니다. 비교할 기댓값은 없습니다."));
    else
        print_line(output, TONE_PLAIN, TR("Every case passes.", "모든 테스트를 통과했습니다."));
    if (!result_first_failure(result) && result_uncounted_cases(result).total > 0)
        print_line(output, TONE_PLAIN,
                   TR("The challenges are left out; --only NAME takes one.",
                      "도전 테스트는 제외했습니다. --only NAME으로 고를 수 있습니다."));
    AUTO_LIST caveats = {0};
    wording_encoding(result->solution, result->encoding, result->has_invalid_bytes, &caveats);
    print_lines(output, &caveats);
}
