#include "workflow/grade/grade.h"

#include "workflow/grade/merge.h"
#include "workflow/grade/planning.h"
#include "workflow/grade/prepare.h"
#include "workflow/grade/smallest.h"

static bool check_sandbox(const GradeRequest *request, Error *error) {
    return request->accept_no_sandbox || sandbox_is_complete() ||
           fail_judge(
               error,
               "grade runs other people's code, and this system lacks Landlock or "
               "seccomp; see `judge doctor`, or accept the risk with --no-sandbox",
               "grade는 다른 사람의 코드를 실행하는데, 이 시스템에는 Landlock이나 seccomp가 "
               "없습니다. `judge doctor`로 확인하거나, 위험을 감수하려면 --no-sandbox를 쓰세요");
}

static bool make_plan(const GradeRequest *request, GradePlan *plan, Error *error) {
    PlanRequest planning = {request->paths, request->config, request->work.jobs,
                            .needs_voters = request->cross_check != NULL};
    bool made = grade_plan_make(plan, &planning, error);
    for (size_t i = 0; request->on_note && i < plan->notes.count; i++)
        request->on_note(request->work.context, plan->notes.items[i]);
    for (size_t i = 0; request->on_warning && i < plan->warnings.count; i++)
        request->on_warning(request->work.context, plan->warnings.items[i]);
    return made;
}

bool grade_run(const GradeRequest *request, GradeOutcome *outcome, Error *error) {
    GradePlan *plan = &outcome->plan;
    Grades *grades = &outcome->grades;
    if (request->mode == GRADE_DRY_RUN) {
        bool made = make_plan(request, plan, error);
        outcome->status = plan->status;
        return made;
    }
    bool ready = request->mode == GRADE_MERGE
                     ? merge_shards(request->paths, grades, error)
                     : check_sandbox(request, error) && make_plan(request, plan, error) &&
                           prepare_grading(plan, request->making, grades, error);
    if (!ready)
        return false;
    if (request->mode == GRADE_JUDGE)
        workers_judge(plan, &request->work, grades);
    grades_mark_superseded(grades);
    if (request->mode == GRADE_JUDGE && request->cross_check)
        cross_check_grades(plan, request->cross_check, grades);
    if (grades->is_feedback)
        smallest_inputs_find(plan, grades);
    /* A shard cannot know which file counts, and its failure would make GNU parallel retry it. */
    outcome->status = grades_status(grades, request->strict && grades->shard.count == 0);
    return true;
}

void grade_outcome_free(GradeOutcome *outcome) {
    grades_free(&outcome->grades);
    grade_plan_free(&outcome->plan);
}
