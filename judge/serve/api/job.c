/* Running a job: each action is a workflow whose callbacks become events. */
#include "serve/api/handlers.h"

#include "base/clock.h"
#include "problem/bundled_copy.h"
#include "report/attempts.h"
#include "report/exam.h"
#include "report/json.h"
#include "report/kept.h"
#include "report/run_text.h"
#include "report/stress.h"
#include "report/stress_others.h"
#include "report/wording.h"
#include "serve/api/emit.h"
#include "serve/api/job_request.h"
#include "serve/protocol.h"
#include "workflow/debug/debug.h"

enum { PROGRESS_EVERY_MS = 150 };

static void on_problem(const void *context, const Problem *problem, const char *clue) {
    (void)context, (void)clue;
    AUTO_LIST notes = {0};
    AUTO_FREE char *notice = bundled_copy_notice(problem);
    if (notice)
        list_add(&notes, notice);
    if (problem_has_loose_tolerance(problem))
        wording_loose_tolerance(problem->comparison.tolerance, &notes);
    emit_notes(&notes);
}

static void on_warning(const void *context, const char *text) {
    (void)context;
    emit_note(text);
}

static void on_making(const CaseProgress *progress) {
    AUTO_FREE char *line = progress ? making_progress_line(progress) : NULL;
    if (line)
        emit_progress(line);
}

static void on_build(void *context) {
    const JobRequest *job = context;
    AUTO_FREE char *line = run_progress_line(job->source.path);
    emit_progress(line);
}

static void on_start(void *context, const Result *result) {
    (void)context;
    emit_start(result->case_count);
}

static void on_case(void *context, const Result *result, size_t index) {
    (void)context;
    emit_case(report_case_json(result, &result->cases[index]));
}

static void on_finish(void *context, const Problem *problem, const Result *result) {
    (void)context, (void)problem;
    AUTO_LIST caveats = {0};
    wording_caveats(result, &caveats);
    emit_notes(&caveats);
}

static void on_search(void *context, const StressProgress *progress) {
    double *told_at = context;
    if (clock_now_ms() - *told_at < PROGRESS_EVERY_MS)
        return;
    *told_at = clock_now_ms();
    AUTO_FREE char *line = stress_progress_line(progress);
    emit_progress(line);
}

static RunRequest run_request_of(JobRequest *job) {
    return (RunRequest){.source = &job->source,
                        .problem = job->problem,
                        .options = {.jobs = job->jobs,
                                    .fail_fast = job->fail_fast,
                                    .warm = !job->is_fresh,
                                    .keep_details = job->has_details,
                                    .on_start = on_start,
                                    .on_case = on_case,
                                    .context = job},
                        .on_build = on_build,
                        .on_finish = on_finish};
}

static json_t *run(ApiCall *call, JobRequest *job, Error *error) {
    (void)call;
    RunRequest request = run_request_of(job);
    KeptReceipt receipt;
    request.kept = job->keeps ? &receipt : NULL;
    AUTO_RESULT *result = run_solution(&request, error);
    if (!result)
        return NULL;
    AUTO_LIST notes = {0};
    if (request.kept)
        kept_receipt_lines(&receipt, &notes);
    emit_notes(&notes);
    return report_result_json(result);
}

static json_t *submit(ApiCall *call, JobRequest *job, Error *error) {
    SubmitRequest request = {.run = run_request_of(job),
                             .user = job->user,
                             .database = call->who.database,
                             .stored_form = report_result_json};
    AUTO_SUBMIT_OUTCOME outcome = {0};
    bool is_recorded = submit_solution(&request, &outcome, error);
    if (outcome.attempt.judgement_count == 0)
        return NULL;
    if (!is_recorded)
        emit_note(error_message(error));
    return attempts_submitted_to_json(&outcome);
}

static json_t *debug(ApiCall *call, JobRequest *job, Error *error) {
    (void)call;
    on_build(job);
    DebugRequest request = {.source = &job->source, .problem = job->problem, .jobs = job->jobs};
    AUTO(diagnosis_free) Diagnosis diagnosis = {0};
    return debug_diagnose(&request, &diagnosis, error) ? report_result_json(diagnosis.result)
                                                       : NULL;
}

static json_t *stress(ApiCall *call, JobRequest *job, Error *error) {
    (void)call;
    double told_at = 0;
    AUTO_OTHERS against = {0};
    if (!others_read(&against, &job->against, &job->source, job->source.language, error))
        return NULL;
    StressRequest request = {
        &job->source,  &against,
        &job->problem, {job->seed, job->count, job->jobs, on_search, &told_at, job->wants_growth},
        job->save,     job->keeps};
    AUTO_STRESS_OUTCOME outcome;
    AUTO_LIST notes = {0};
    if (!stress_run(&request, &outcome, error)) {
        stress_left_out_lines(&against, &notes);
        emit_notes(&notes);
        return NULL;
    }
    stress_caveats(&request, &outcome, &notes);
    if (outcome.save_error.status != STATUS_OK)
        list_add(&notes, error_message(&outcome.save_error));
    if (outcome.keep_error.status != STATUS_OK)
        list_add(&notes, error_message(&outcome.keep_error));
    emit_notes(&notes);
    return stress_to_json(&request, &outcome);
}

static void on_exam_problem(const void *context, const Problem *problem, const char *clue) {
    (void)context, (void)clue;
    AUTO_FREE char *line = xasprintf(TR("judging %s", "%s 채점 중"), problem->title);
    emit_progress(line);
}

static json_t *judge_exam(ApiCall *call, JobRequest *job, Error *error) {
    SubmitRequest model = {.run = {.problem = job->problem, .options = {.jobs = job->jobs}},
                           .stored_form = report_result_json};
    model.run.problem.on_problem = on_exam_problem;
    return exam_judge(call->who, &call->exam, &model, error) ? exam_to_json(&call->exam) : NULL;
}

json_t *api_admit_job(ApiCall *call, Error *error) {
    AUTO_JOB_REQUEST job = {0};
    if (!job_request_read(call, &job, error))
        return NULL;
    call->status = WORKER_ADMITS_JOB;
    return json_object();
}

json_t *api_run_job(ApiCall *call, Error *error) {
    static json_t *(*const PERFORMERS[])(ApiCall *, JobRequest *,
                                         Error *) = {[ACTION_RUN] = run,
                                                     [ACTION_SUBMIT] = submit,
                                                     [ACTION_DEBUG] = debug,
                                                     [ACTION_STRESS] = stress,
                                                     [ACTION_EXAM] = judge_exam};
    AUTO_JOB_REQUEST job = {0};
    if (!job_request_read(call, &job, error))
        return NULL;
    if (job.skips_cache)
        cache_disable();
    job.problem.making = (CaseMaking){job.jobs, on_making};
    job.problem.on_problem = on_problem;
    job.problem.on_warning = on_warning;
    return PERFORMERS[job.action](call, &job, error);
}
