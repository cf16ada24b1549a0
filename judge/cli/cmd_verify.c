#include "base/locale.h"
#include "cli/cli.h"
#include "problem/catalog.h"
#include "report/pen.h"
#include "workflow/verify/verify.h"

enum { DEFAULT_INPUTS = 1000 };

typedef struct Session {
    const Arguments *arguments;
    Effort effort;
    bool named; /* the user chose the problems */
    json_t *problems;
    size_t count, failed, met, skipped, warnings;
    Status status;
} Session;

static void show_progress(const char *line) {
    cli_progress("%s", line);
}

static bool save_proposals(const Problem *problem, const json_t *proposals, const char *path,
                           Error *error) {
    for (size_t i = 0; i < json_array_size(proposals); i++) {
        const json_t *proposal = json_array_get(proposals, i);
        AUTO_JSON *input =
            input_from_json(json_object_get(proposal, "input"), &problem->signature, error);
        Case entry = {.input = input, .expected = json_object_get(proposal, "expected")};
        if (!input || !case_file_append(path, &entry, &problem->signature, error))
            return false;
    }
    if (json_array_size(proposals) > 0)
        cli_note(TR("The proposed cases were added to %s.", "제안된 케이스를 %s에 추가했습니다."),
                 path);
    return true;
}

static void mutate(const Session *session, const Problem *problem, Verification *verification) {
    const char *save = cli_flag(session->arguments, "save");
    Error error;
    if (!mutation_is_possible(problem, &error)) {
        if (session->named)
            verification_fail(verification, &error);
        return;
    }
    verify_mutants(problem, &session->effort, verification);
    if (save && verification->mutation &&
        !save_proposals(problem, verification->mutation->proposals, save, &error))
        verification_fail(verification, &error);
}

static void record(Session *session, const Verification *verification) {
    session->count++;
    session->failed += verification->status != STATUS_OK;
    session->met += verification_count(verification, STANDING_MET);
    session->skipped += verification_count(verification, STANDING_SKIPPED);
    session->warnings += verification->warnings.count;
    session->status = status_max(session->status, verification->status);
    cli_progress_clear();
    if (session->arguments->format == FORMAT_JSON)
        json_array_append_new(session->problems, verification_to_json(verification));
    else
        verification_write_text(&session->arguments->output, verification);
    cli_flush(session->arguments);
}

/* `name` is NULL when only the error tells which problem it is. */
static void record_unreadable(Session *session, const char *name, const Error *error) {
    AUTO_VERIFICATION verification = {.name = name ? xstrdup(name) : NULL};
    verification_fail(&verification, error);
    json_array_append_new(session->problems, verification_to_json(&verification));
    cli_progress_clear();
    session->count++;
    session->failed++;
    session->status = status_max(session->status, cli_fail(error));
}

static void verify_one(Session *session, const char *word) {
    Error error;
    AUTO_PROBLEM *problem = problem_find(word, &error);
    if (!problem || !problem_load_cases(problem, &error)) {
        record_unreadable(session, problem ? problem->name : word, &error);
        return;
    }
    problem_override_limits(problem, session->arguments->limits);
    AUTO_VERIFICATION verification = {0};
    verify_problem(problem, &session->effort, &verification);
    if (cli_flag(session->arguments, "mutate"))
        mutate(session, problem, &verification);
    record(session, &verification);
}

static void verify_all(Session *session) {
    AUTO_CATALOG catalog = {0};
    catalog_load(&catalog);
    for (size_t i = 0; i < catalog.count; i++)
        verify_one(session, catalog.entries[i].folder);
    for (size_t i = 0; i < catalog.broken.count; i++) {
        Error error;
        fail_input(&error, "%s", "%s", catalog.broken.items[i]);
        record_unreadable(session, NULL, &error);
    }
}

static void write_summary(const Session *session) {
    const Arguments *arguments = session->arguments;
    if (arguments->format == FORMAT_JSON) {
        AUTO_JSON *summary =
            json_pack("{si sb sI sO}", "format", 1, "ok", session->status == STATUS_OK, "skipped",
                      (json_int_t)session->skipped, "problems", session->problems);
        cli_write_json(arguments, summary);
        return;
    }
    AUTO_BUFFER text = {0};
    Pen pen = {&text, arguments->output.color};
    pen_printf(pen, session->failed ? TONE_BAD : TONE_GOOD,
               TR("Problems verified: %zu of %zu.", "검증을 통과한 문제: %zu/%zu."),
               session->count - session->failed, session->count);
    pen_printf(pen, TONE_PLAIN,
               TR(" Solutions as expected: %zu. Skipped: %zu. Warnings: %zu.",
                  " 예상대로인 풀이: %zu. 건너뜀: %zu. 경고: %zu."),
               session->met, session->skipped, session->warnings);
    buffer_putc(&text, '\n');
    pen_send(pen, arguments->output.stream);
}

static bool read_effort(const Arguments *arguments, size_t problems, Effort *effort, Error *error) {
    static const char *const MUTATE_FLAGS[] = {"seed", "count", "save"};
    for (size_t i = 0; i < COUNT_OF(MUTATE_FLAGS); i++)
        if (cli_flag(arguments, MUTATE_FLAGS[i]) && !cli_flag(arguments, "mutate"))
            return fail_input(error, "--%s goes with --mutate", "--%s goes with --mutate",
                              MUTATE_FLAGS[i]);
    if (cli_flag(arguments, "save") && problems != 1)
        return fail_input(error, "--save needs exactly one problem",
                          "--save needs exactly one problem");
    *effort = (Effort){arguments->jobs, 1, DEFAULT_INPUTS, show_progress};
    return cli_flag_integer(arguments, "seed", 0, INT64_MAX, &effort->seed, error) &&
           cli_flag_integer(arguments, "count", 1, INT32_MAX, &effort->inputs, error);
}

Status cmd_verify(const Arguments *arguments) {
    AUTO_LIST words = {0};
    list_extend(&words, &arguments->operands);
    list_extend(&words, &arguments->problems);
    AUTO_JSON *problems = json_array();
    Session session = {.arguments = arguments, .named = words.count > 0, .problems = problems};
    Error error;
    if (!read_effort(arguments, words.count, &session.effort, &error))
        return cli_fail(&error);
    cli_warn_of_sandbox(arguments);
    for (size_t i = 0; i < words.count; i++)
        verify_one(&session, words.items[i]);
    if (!session.named)
        verify_all(&session);
    if (session.count == 0) {
        fail_input(&error, "no problem was found; name a problem's folder",
                   "no problem was found; name a problem's folder");
        return cli_fail(&error);
    }
    write_summary(&session);
    return session.status;
}
