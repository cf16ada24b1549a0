/* What `judge grade` says on standard error while it judges, and when it is done. */
#include "base/clock.h"
#include "report/explain.h"
#include "report/grade.h"

enum { TERMINAL_INTERVAL_MS = 100, LOG_INTERVAL_MS = 15000 };

GradeMeter grade_meter_start(bool on_terminal) {
    return (GradeMeter){on_terminal, on_terminal ? 0 : clock_now_ms() + LOG_INTERVAL_MS};
}

char *grade_meter_line(GradeMeter *meter, const GradeProgress *progress) {
    if (clock_now_ms() < meter->next_ms)
        return NULL;
    meter->next_ms = clock_now_ms() + (meter->on_terminal ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS);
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

void grade_closing_messages(const Grades *grades, List *notes, List *warnings) {
    if (grades->resumed > 0)
        list_addf(notes,
                  TR("Kept %zu of %zu results from an earlier run; --no-cache judges them again.",
                     "결과 %zu/%zu개는 이전 실행의 것입니다. 다시 채점하려면 --no-cache를 쓰세요."),
                  grades->resumed, grades->graded_count);
    if (grades->total == 0)
        list_add(warnings,
                 TR("Nothing was graded; --dry-run shows what became of each file.",
                    "채점한 파일이 없습니다. --dry-run으로 파일별 이유를 볼 수 있습니다."));
    for (size_t i = 0; i < json_array_size(grades->problem_errors); i++) {
        AUTO_FREE char *text = explain_reason(json_array_get(grades->problem_errors, i));
        list_add(warnings, text);
    }
}
