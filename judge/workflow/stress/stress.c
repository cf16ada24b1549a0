#include "workflow/stress/stress.h"

#include "base/file.h"
#include "base/path.h"
#include "engine/guessed_types.h"
#include "workflow/stress/find.h"

/* Checked first, so that a long search is not wasted on a mistyped path. */
static bool check_save_path(const char *path, Error *error) {
    if (!path)
        return true;
    AUTO_FREE char *folder = path_folder(path);
    if (*path == '\0' || folder_exists(path))
        return fail_input(error, "--save needs the name of a case file, not \"%s\"",
                          "--save에는 테스트 파일의 이름이 필요합니다. 받은 값: \"%s\"", path);
    return folder_exists(folder) ||
           fail_input(error, "--save %s: there is no folder %s; make it first",
                      "--save %s: %s 폴더가 없습니다. 먼저 만들어 주세요", path, folder);
}

/* A problem with a generator needs none of its stored cases. */
static bool load_examples(Problem *problem, Error *error) {
    return problem->generator || problem->group_count == 0 || problem_load_cases(problem, error);
}

static Program *build(const StressJob *job, const Source *source, Error *error) {
    stress_notify(job, (StressProgress){STRESS_COMPILING, .path = source->path});
    return guessed_types_build(job->problem, source, BUILD_PLAIN, error);
}

static bool build_and_find(const StressRequest *request, StressOutcome *outcome, Error *error) {
    StressJob job = {outcome->problem, .options = request->options};
    AUTO_PROGRAM *solution = build(&job, request->source, error);
    AUTO_PROGRAM *against =
        solution && request->against ? build(&job, request->against, error) : NULL;
    if (!solution || (request->against && !against))
        return false;
    job.solution = solution;
    job.against = against;
    return stress_find(&job, &outcome->finding, error);
}

static void save_case(const char *path, StressOutcome *outcome) {
    Case entry = finding_to_case(&outcome->finding);
    Error error;
    outcome->saved = case_file_append(path, &entry, &outcome->problem->signature, &error);
    free(entry.name);
    if (!outcome->saved) {
        outcome->save_error = error;
        outcome->status = error.status;
    }
}

bool stress_run(const StressRequest *request, StressOutcome *outcome, Error *error) {
    *outcome = (StressOutcome){0};
    if (!check_save_path(request->save_path, error))
        return false;
    outcome->problem = setup_open_problem(request->problem, request->source, 1, NULL, error);
    if (!outcome->problem || !load_examples(outcome->problem, error) ||
        !build_and_find(request, outcome, error))
        return false;
    if (outcome->finding.input || outcome->finding.compile_error)
        outcome->status = STATUS_FAILED;
    if (outcome->finding.input && request->save_path)
        save_case(request->save_path, outcome);
    return true;
}

void stress_outcome_free(StressOutcome *outcome) {
    problem_release(&outcome->problem);
    finding_free(&outcome->finding);
}
