#include "engine/failure.h"

#include "base/shell.h"
#include "problem/group.h"
#include "problem/kept.h"
#include "problem/lookup.h"
#include "problem/short_form.h"
#include "result/trim.h"

enum { RUN_BUDGET_MB = 64, MAX_CASE_BUDGET_MB = 16 };

/* An equal share, so that what is kept does not depend on the order in which cases finish. */
static size_t case_budget(const Problem *problem) {
    size_t count = problem_case_count(problem), fewest = RUN_BUDGET_MB / MAX_CASE_BUDGET_MB;
    return ((size_t)RUN_BUDGET_MB << 20) / (count > fewest ? count : fewest);
}

/* A new string, or NULL for a problem that no command can name. */
static json_t *show_command_of(const Problem *problem, const Group *group, const Case *entry) {
    if (!problem->folder)
        return NULL;
    const char *name = problem_command_name(problem);
    /* Of two files with one name the second gets a number, which it would not have alone. */
    bool has_own_file = problem->has_users_cases && group->path;
    AUTO_FREE char *group_name =
        has_own_file ? group_name_of_file(group->path) : xstrdup(group->name);
    AUTO_FREE char *path = xasprintf("%s/%s", group_name, entry->name);
    AUTO_BUFFER command = {0};
    /* Not translated: a command line. */
    buffer_puts(&command, name[0] == '-' ? "judge show -p" : "judge show");
    shell_quote(&command, name);
    if (has_own_file) {
        shell_quote(&command, "--cases");
        shell_quote(&command, group->path);
    }
    shell_quote(&command, "--case");
    shell_quote(&command, path);
    return json_text(command.data, command.size);
}

static json_t *short_form_if_any(const StoredValue *stored) {
    return stored ? json_incref(stored->short_form) : NULL;
}

/* A recipe's long values are reported in short alone. Programs that read a report expect the whole
 * values of a case that its file spells out, however long. */
static bool is_reported_whole(const Case *entry, const json_t *short_form) {
    return !short_form || !entry->recipe;
}

void failure_add_case(Failure *failure, const Problem *problem, const Group *group,
                      const Case *entry) {
    failure->short_input = short_form_if_any(entry->stored_input);
    if (is_reported_whole(entry, failure->short_input)) {
        AUTO_JSON *input = case_input(entry);
        failure->input = input_to_object(input, &problem->signature);
    }
    if (!failure->short_expected)
        failure->short_expected = short_form_if_any(entry->stored_expected);
    if (is_reported_whole(entry, failure->short_expected))
        failure->expected = case_expected(entry);
    if (entry->stored_input)
        failure->show_command = show_command_of(problem, group, entry);
}

/* Long answers to a stored case are cut around the place where they differ. */
static void add_answer(Failure *failure, const Problem *problem, const Case *entry,
                       const Outcome *outcome) {
    json_t *actual = outcome->actual;
    if (outcome->is_expected) {
        failure->short_actual = short_form_if_any(entry->stored_expected);
        if (is_reported_whole(entry, failure->short_actual))
            failure->actual = case_expected(entry);
        return;
    }
    if (!entry->stored_input || !actual) {
        failure->actual = json_incref(actual);
        return;
    }
    double tolerance = problem->comparison.tolerance;
    bool differ = outcome->verdict == VERDICT_WA;
    AUTO_JSON *expected = differ ? case_expected(entry) : NULL;
    if (extent_is_long(value_extent(actual)))
        failure->short_actual = short_form_of(actual, expected, tolerance);
    if (is_reported_whole(entry, failure->short_actual))
        failure->actual = json_incref(actual);
    if (differ && extent_is_long(case_expected_extent(entry)))
        failure->short_expected = short_form_of(expected, actual, tolerance);
}

Failure *failure_of(const Problem *problem, const Group *group, const Case *entry, json_t *hint,
                    Outcome *outcome) {
    Failure *failure = xmalloc(sizeof *failure);
    *failure = (Failure){.reason = outcome->reason,
                         .hint = json_incref(hint),
                         .signal = outcome->signal,
                         .out = outcome->out,
                         .err = outcome->err};
    if (group->kept_key && !hint && verdict_is_failure(outcome->verdict))
        failure->hint = kept_hint(group, entry, outcome->verdict == VERDICT_WA);
    add_answer(failure, problem, entry, outcome);
    failure_add_case(failure, problem, group, entry);
    outcome->reason = NULL;
    outcome->out = outcome->err = (Buffer){0};
    failure_trim(failure, case_budget(problem));
    return failure;
}
