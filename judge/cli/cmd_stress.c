#include "base/clock.h"
#include "base/file.h"
#include "base/locale.h"
#include "base/path.h"
#include "cli/cli.h"
#include "report/explain.h"
#include "workflow/stress/view.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_SEED = 1, PROGRESS_EVERY_MS = 80 };

static void show_progress(void *context, const char *line) {
    double *shown_at = context;
    if (clock_now_ms() - *shown_at < PROGRESS_EVERY_MS)
        return;
    *shown_at = clock_now_ms();
    cli_progress("%s", line);
}

/* Said before the search rather than after it. */
static bool check_destination(const char *path, Error *error) {
    if (!path)
        return true;
    AUTO_FREE char *folder = path_folder(path);
    if (*path == '\0' || folder_exists(path))
        return fail_input(error, "--save needs the name of a case file, not \"%s\"",
                          "--save needs the name of a case file, not \"%s\"", path);
    return folder_exists(folder) ||
           fail_input(error, "--save %s: there is no folder %s; make it first",
                      "--save %s: there is no folder %s; make it first", path, folder);
}

static bool read_flags(const Arguments *arguments, Stress *stress, Error *error) {
    return cli_flag_integer(arguments, "seed", 0, INT64_MAX, &stress->seed, error) &&
           cli_flag_integer(arguments, "count", 1, INT32_MAX, &stress->count, error) &&
           check_destination(cli_flag(arguments, "save"), error);
}

/* --lang is for the solution, and for an --against file whose name gives no language. */
static bool read_against(const Arguments *arguments, Source *source, Error *error) {
    const char *path = cli_flag(arguments, "against");
    return !path ||
           source_read(source, path, language_of_path(path) ? NULL : arguments->language, error);
}

static bool load_examples(Problem *problem, Error *error) {
    return problem->generator || problem->group_count == 0 || problem_load_cases(problem, error);
}

static Program *build(const Source *source, const Problem *problem, Error *error) {
    cli_progress(TR("Compiling %s", "컴파일 중: %s"), source->path);
    return program_build(source, &problem->signature, BUILD_PLAIN, error);
}

static void write_finding(const Arguments *arguments, const Stress *stress,
                          const Finding *finding) {
    if (arguments->format != FORMAT_JSON) {
        finding_write_text(&arguments->output, stress, finding);
        return;
    }
    AUTO_JSON *json = finding_to_json(stress, finding);
    cli_write_json(arguments, json);
    AUTO_LIST caveats = {0};
    finding_caveats(stress, finding, &caveats);
    for (size_t i = 0; i < caveats.count; i++)
        cli_warn("%s", caveats.items[i]);
}

/* A solution that does not compile is a result, not an error. */
static Status write_compile_error(const Arguments *arguments, const Stress *stress,
                                  const Finding *finding, const Error *error) {
    AUTO_JSON *reason = program_compiled(stress->solution) ? reason_of_error(error)
                                                           : program_failure(stress->solution);
    AUTO_FREE char *text = explain_reason(reason);
    if (arguments->format == FORMAT_JSON) {
        AUTO_JSON *json = finding_to_json(stress, finding);
        json_object_set_new(json, "verdict", json_string(verdict_code(VERDICT_CE)));
        json_object_set_new(json, "compiler_output", json_text(text, strlen(text)));
        cli_write_json(arguments, json);
    }
    return cli_fail(error);
}

static Status save(const Arguments *arguments, const Stress *stress, const Finding *finding) {
    const char *path = cli_flag(arguments, "save");
    if (!path)
        return STATUS_FAILED;
    Case entry = finding_to_case(finding);
    Error error;
    bool saved = case_file_append(path, &entry, &stress->problem->signature, &error);
    free(entry.name);
    if (!saved)
        return cli_fail(&error);
    AUTO_BUFFER command = {0};
    cli_quote(&command, program_path(stress->solution));
    for (size_t i = 0; i < arguments->problems.count; i++) {
        buffer_puts(&command, " -p");
        cli_quote(&command, arguments->problems.items[i]);
    }
    buffer_puts(&command, " --cases");
    cli_quote(&command, path);
    cli_note(
        TR("Saved in %s. To run it: judge run%s", "%s에 저장했습니다. 실행하려면: judge run%s"),
        path, buffer_text(&command));
    return STATUS_FAILED;
}

static Status search(const Arguments *arguments, const Stress *stress) {
    AUTO(finding_free) Finding finding;
    Error error;
    bool done = stress_run(stress, &finding, &error);
    cli_progress_clear();
    if (!done && error.status == STATUS_FAILED)
        return write_compile_error(arguments, stress, &finding, &error);
    if (!done)
        return cli_fail(&error);
    write_finding(arguments, stress, &finding);
    if (!finding.input)
        return STATUS_OK;
    fflush(arguments->output.stream);
    return save(arguments, stress, &finding);
}

Status cmd_stress(const Arguments *arguments) {
    double shown_at = 0;
    Stress stress = {.seed = DEFAULT_SEED,
                     .jobs = arguments->jobs,
                     .on_progress = show_progress,
                     .context = &shown_at};
    Error error;
    AUTO_SOURCE source = {0};
    AUTO_SOURCE other = {0};
    if (!read_flags(arguments, &stress, &error) ||
        !source_read(&source, arguments->operands.items[0], arguments->language, &error) ||
        !read_against(arguments, &other, &error))
        return cli_fail(&error);

    AUTO_PROBLEM_REQUEST request = {0};
    if (!cli_problem_request(arguments, &request, &error))
        return cli_fail(&error);
    AUTO_PROBLEM *problem = setup_open_problem(&request, &source, 1, NULL, &error);
    if (!problem || !load_examples(problem, &error))
        return cli_fail(&error);
    AUTO_PROGRAM *solution = build(&source, problem, &error);
    AUTO_PROGRAM *against = solution && other.path ? build(&other, problem, &error) : NULL;
    if (!solution || (other.path && !against))
        return cli_fail(&error);

    stress.problem = problem;
    stress.solution = solution;
    stress.against = against;
    return search(arguments, &stress);
}
