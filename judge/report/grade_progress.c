/* What `judge grade` says on standard error while it judges, and when it is done. */
#include "base/clock.h"
#include "report/explain.h"
#include "report/grade.h"
#include "report/wording.h"

#include <sys/param.h>

enum { TERMINAL_INTERVAL_MS = 100, LOG_INTERVAL_MS = 15000 };

GradeMeter grade_meter_start(bool on_terminal) {
    return (GradeMeter){on_terminal, on_terminal ? 0 : clock_now_ms() + LOG_INTERVAL_MS};
}

static bool take_turn(GradeMeter *meter) {
    if (clock_now_ms() < meter->next_ms)
        return false;
    meter->next_ms = clock_now_ms() + (meter->on_terminal ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS);
    return true;
}

char *grade_meter_line(GradeMeter *meter, const GradeProgress *progress) {
    if (!take_turn(meter))
        return NULL;
    if (progress->remaining_ms < 0) {
        if (meter->on_terminal)
            meter->next_ms = 0; /* so that the first estimate is shown at once */
        return xasprintf(TR("Grading %zu/%zu", "채점 중 %zu/%zu"), progress->done, progress->total);
    }
    long seconds = (long)(progress->remaining_ms + 999) / 1000;
    return xasprintf(
        TR("Grading %zu/%zu, about %ld:%02ld left", "채점 중 %zu/%zu, 약 %ld:%02ld 남음"),
        progress->done, progress->total, seconds / 60, seconds % 60);
}

char *grade_meter_cross_line(GradeMeter *meter, const CrossProgress *progress) {
    if (!take_turn(meter))
        return NULL;
    Label step = {0};
    size_t done = MIN(progress->done, progress->total);
    if (progress->stage == CROSS_VOTING)
        step = label_printf(TR(": input %zu/%zu", ": 입력 %zu/%zu"), done, progress->total);
    else if (progress->stage == CROSS_CHECKING)
        step = label_printf(TR(": file %zu/%zu", ": 파일 %zu/%zu"), done, progress->total);
    return xasprintf(TR("Cross-checking %zu/%zu, %s%s", "교차 검사 중 %zu/%zu, %s%s"),
                     progress->place, progress->problem_count, progress->problem, step.text);
}

void grade_closing_messages(const Grades *grades, List *notes, List *warnings) {
    if (grades->resumed > 0)
        list_addf(notes,
                  TR("Kept %zu of %zu results from an earlier run; --no-cache judges them again.",
                     "결과 %zu/%zu개는 이전 실행의 것입니다. 다시 채점하려면 --no-cache를 쓰세요."),
                  grades->resumed, grades->graded_count);
    if (grades->total == 0 && grades->is_partial)
        list_add(notes, TR("No solution that can be judged has changed.",
                           "채점할 수 있는 풀이 중에는 바뀐 파일이 없습니다."));
    else if (grades->total == 0 && !grades->is_feedback)
        list_add(warnings,
                 TR("Nothing was graded; --dry-run shows what became of each file.",
                    "채점한 파일이 없습니다. --dry-run으로 파일별 이유를 볼 수 있습니다."));
    for (size_t i = 0; i < json_array_size(grades->problem_errors); i++) {
        AUTO_FREE char *text = explain_reason(json_array_get(grades->problem_errors, i));
        list_add(warnings, text);
    }
}
