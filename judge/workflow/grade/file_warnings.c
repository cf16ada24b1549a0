#include "workflow/grade/file_warnings.h"

#include "base/locale.h"
#include "workflow/grade/mentions.h"

void file_warnings_add(GradePlan *plan) {
    AUTO_MENTIONS unclear = {0}, hinted = {0}, stale = {0}, mistyped = {0};
    for (size_t i = 0; i < plan->submission_count; i++) {
        const Submission *submission = &plan->submissions[i];
        const char *path = submission->file->display_path;
        if (submission->is_left_out)
            continue;
        if (submission->skip == SKIP_UNREADABLE || submission->skip == SKIP_BROKEN_PROBLEM)
            plan->status = status_max(plan->status, STATUS_BAD_INPUT);
        if (submission->skip == SKIP_UNCLEAR_PERSON)
            mentions_add(&unclear, path);
        if (detection_has_conflict(&submission->detection))
            mentions_add(&stale, path);
        DetectionBasis basis = submission->detection.basis;
        if (submission->skip == SKIP_NONE &&
            (basis == BASIS_README_LIST || basis == BASIS_SAME_NUMBER))
            mentions_add(&hinted, path);
        if (submission->unjudgeable == UNJUDGEABLE_EXTENSION)
            mentions_add(&mistyped, path);
    }
    mentions_tell(&unclear, &plan->warnings,
                  TR("Whose files are these? They are not graded until their paths name a person, "
                     "or --layout or a roster says how to read them",
                     "누구의 파일인지 알 수 없어 채점하지 않았습니다. 경로에 이름을 넣거나 "
                     "--layout 또는 명단(roster)으로 알려 주세요"));
    mentions_tell(
        &hinted, &plan->warnings,
        TR("These name no problem, so they go by their number; a link in the file would settle it",
           "문제가 적혀 있지 않아 파일 번호로 문제를 정했습니다. 파일에 문제 링크를 넣으면 "
           "확실해집니다"));
    mentions_tell(&stale, &plan->warnings,
                  TR("In these files the link and the other clues name different problems; "
                     "--dry-run shows which won",
                     "파일 안의 링크와 나머지 단서가 서로 다른 문제를 가리킵니다. 어느 쪽을 "
                     "따랐는지는 --dry-run으로 보세요"));
    mentions_tell(&mistyped, &plan->warnings,
                  TR("These have a comma before the extension, and are judged once it is a dot",
                     "확장자 앞이 마침표가 아니라 쉼표라서 채점하지 않았습니다"));
}
