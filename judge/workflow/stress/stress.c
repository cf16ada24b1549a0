#include "workflow/stress/stress.h"

#include "base/file.h"
#include "base/path.h"
#include "engine/crash_line.h"
#include "engine/fair_limits.h"
#include "engine/guessed_types.h"
#include "problem/group.h"
#include "workflow/stress/find.h"
#include "workflow/stress/large_input.h"
#include "workflow/stress/voters.h"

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

static bool has_others(const StressRequest *request) {
    return request->against && request->against->count > 0;
}

/* A problem with a generator needs none of its stored cases, except to try several others on. */
static bool load_examples(const StressRequest *request, Problem *problem, Error *error) {
    if (!problem->generator)
        return problem->group_count == 0 || problem_load_cases(problem, error);
    if (!has_others(request) || request->against->is_lone_file ||
        !problem_group(problem, EXAMPLES_GROUP))
        return true;
    return problem_keep_examples(problem, error) && problem_load_cases(problem, error);
}

static void find_crash_line(const StressJob *job, Finding *finding) {
    AUTO_REFEREE *referee = referee_new(job->problem);
    AUTO_CRASH_LINE_FINDER finder = {.program = job->solution};
    Case entry = {.input = finding->input, .expected = finding->expected};
    Limits limits = limits_in_problem(job->problem, program_language(job->solution));
    crash_line_find(&finder, referee, &entry, limits, &finding->outcome);
}

static bool build_and_find(const StressRequest *request, StressOutcome *outcome, Error *error) {
    StressJob job = {outcome->problem, .checks_efficiency = true, .options = request->options};
    stress_notify(&job, (StressProgress){STRESS_COMPILING, .path = request->source->path});
    AUTO_PROGRAM *solution = guessed_types_build(job.problem, request->source, BUILD_PLAIN, error);
    if (!solution)
        return false;
    job.solution = solution;
    AUTO_VOTERS voters = {0};
    if (has_others(request)) {
        if (!program_compiled(solution) && !request->against->is_lone_file) {
            outcome->finding.oracle = ORACLE_OTHERS;
            finding_set_compile_error(&outcome->finding, &job);
            return true;
        }
        if (!voters_choose(&voters, &job, request->against, error))
            return false;
        job.others = (const Program *const *)voters.programs;
        job.other_count = voters.count;
        job.lends_length = !request->against->is_lone_file;
    }
    if (!stress_find(&job, &outcome->finding, error))
        return false;
    if (outcome->finding.input)
        find_crash_line(&job, &outcome->finding);
    return true;
}

/* Where the types were guessed, the others may agree on a number beyond an `int`. A case file that
 * held it could no longer be read. */
static bool check_answer_fits(const Problem *problem, const Case *entry, const char *path,
                              Error *error) {
    AUTO_JSON *exact = entry->expected
                           ? value_from_json(entry->expected, problem->signature.returns, error)
                           : json_null();
    return exact ||
           fail_within(
               error,
               "--save %s: not saved, because the expected answer does not fit the type "
               "that was guessed for \"returns\"",
               "--save %s: 기댓값이 추측한 \"returns\" 타입에 맞지 않아 저장하지 않았습니다", path);
}

static void save_case(const char *path, StressOutcome *outcome) {
    Case entry = finding_to_case(&outcome->finding);
    Error error;
    outcome->saved = check_answer_fits(outcome->problem, &entry, path, &error) &&
                     case_file_append(path, &entry, &outcome->problem->signature, &error);
    free(entry.name);
    if (!outcome->saved) {
        outcome->save_error = error;
        outcome->status = error.status;
    }
}

static void keep_case(StressOutcome *outcome) {
    Case entry = finding_to_case(&outcome->finding);
    Error error;
    outcome->kept = kept_add(outcome->problem, &entry, &outcome->receipt, &error);
    free(entry.name);
    if (!outcome->kept) {
        outcome->keep_error = error;
        outcome->status = status_max(outcome->status, error.status);
    }
}

static void offer_large_case(StressOutcome *outcome) {
    Case entry = finding_to_case(&outcome->finding);
    Error error;
    outcome->large_file = large_input_write(&entry, &outcome->problem->signature, &error);
    free(entry.name);
    if (!outcome->large_file)
        outcome->large_file_error = error;
}

bool stress_run(const StressRequest *request, StressOutcome *outcome, Error *error) {
    *outcome = (StressOutcome){0};
    if (!check_save_path(request->save_path, error))
        return false;
    outcome->problem = setup_open_problem(request->problem, request->source, 1, NULL, error);
    if (!outcome->problem || !load_examples(request, outcome->problem, error) ||
        !build_and_find(request, outcome, error))
        return false;
    if (outcome->finding.input || outcome->finding.compile_error)
        outcome->status = STATUS_FAILED;
    if (outcome->finding.input && request->save_path)
        save_case(request->save_path, outcome);
    if (outcome->finding.input && request->keeps)
        keep_case(outcome);
    if (outcome->finding.input && !outcome->saved && input_is_large(outcome->finding.input))
        offer_large_case(outcome);
    return true;
}

void stress_outcome_free(StressOutcome *outcome) {
    problem_release(&outcome->problem);
    finding_free(&outcome->finding);
    free(outcome->large_file);
}
