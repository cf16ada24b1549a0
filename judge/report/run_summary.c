#include "report/run_summary.h"

#include "report/print.h"

static void write_verdict(const Output *output, const Result *result) {
    print_text(output, wording_tone(result->verdict), "%s", label_outcome(result).text);
    print_text(output, TONE_PLAIN, "%s", label_passed(result).text);
    CaseCounts counted = result_counted_cases(result);
    size_t skipped = counted.total - counted.passed - counted.failed;
    if (skipped > 0 && !result_is_unbuilt(result))
        print_text(output, TONE_PLAIN, TR(", %zu not run", ", %zu개 실행 안 함"), skipped);
    const CaseResult *first = result_first_failure(result);
    if (first && result->case_count > 1)
        print_text(output, TONE_PLAIN, TR("; first failure: %s", ", 첫 실패: %s"), first->name);
    print_newline(output);
    CaseCounts kept = result_kept_cases(result);
    if (kept.passed + kept.failed > 0 && kept.total < result->case_count)
        print_line(output, TONE_PLAIN,
                   TR("your kept cases: %zu of %zu passed", "보관한 테스트: %zu / %zu 통과"),
                   kept.passed, kept.total);
    CaseCounts challenges = result_uncounted_cases(result);
    if (challenges.passed + challenges.failed > 0)
        print_line(output, TONE_PLAIN,
                   TR("challenges: %zu of %zu passed", "도전 테스트: %zu / %zu 통과"),
                   challenges.passed, challenges.total);
}

static void write_scores(const Output *output, const Result *result) {
    for (size_t i = 0; i < result->group_count && result->group_count > 1; i++) {
        const GroupResult *group = &result->groups[i];
        if (group->full_score <= 0)
            continue;
        print_text(output, TONE_PLAIN, "%s: %s", wording_group(group->name),
                   label_score(group->score, group->full_score).text);
        if (!locale_is_korean())
            fprintf(output->stream, " / %.1f", group->full_score);
        print_newline(output);
    }
    double full_score = full_score_of(result);
    print_line(output, TONE_STRONG, TR("score: %s / %.1f", "합계: %s / %.1f"),
               label_score(result->score, full_score).text, full_score);
}

void run_summary_write(const Output *output, const Result *result, const List *remarks) {
    if (!result_is_unbuilt(result) && locale_is_korean())
        print_line(output, TONE_STRONG, "채점 결과");
    if (!result_is_unbuilt(result) && result->has_score)
        write_scores(output, result);
    write_verdict(output, result);
    ResultUsage usage = result_usage(result);
    if (usage.slowest && result->case_count > 1)
        print_line(output, TONE_QUIET,
                   TR("slowest: %s, %s; peak memory: %s",
                      "가장 느린 테스트: %s (CPU %s), 최대 메모리: %s"),
                   usage.slowest->name, label_time(usage.slowest->time_ms).text,
                   label_memory(usage.peak_kb).text);
    AUTO_LIST lines = {0};
    list_extend(&lines, remarks);
    wording_caveats(result, &lines);
    print_lines(output, &lines);
}
