/* What the cmd_*.c files work with. Each parses its arguments into a request, calls a workflow and
 * picks a view. */
#pragma once

#include "engine/engine.h"
#include "report/report.h"
#include "workflow/setup.h"

/* The command line. --locale, --no-cache and --no-sandbox have already taken effect. */
typedef struct Arguments {
    List operands;
    List problems;            /* each -p */
    const Language *language; /* NULL without --lang */
    Limits limits;            /* overrides */
    int jobs;                 /* at least 1; every core without -j */
    Format format;
    const char *database; /* NULL without --db */
    bool no_sandbox;
    Output output; /* standard output, or the file of -o, which appears when the command is done */
    const char *output_path;      /* NULL without -o */
    char *const *argv;            /* as given, ending in NULL */
    List flag_names, flag_values; /* the command's own flags; see cli_flag */
} Arguments;

/* The commands. Results go to Arguments.output, and all else to standard error. */
Status cmd_run(const Arguments *arguments);
Status cmd_submit(const Arguments *arguments);
Status cmd_history(const Arguments *arguments);
Status cmd_grade(const Arguments *arguments);
Status cmd_compare(const Arguments *arguments);
Status cmd_verify(const Arguments *arguments);
Status cmd_stress(const Arguments *arguments);
Status cmd_debug(const Arguments *arguments);
Status cmd_kept(const Arguments *arguments);
Status cmd_import(const Arguments *arguments);
Status cmd_list(const Arguments *arguments);
Status cmd_show(const Arguments *arguments);
Status cmd_new(const Arguments *arguments);
Status cmd_serve(const Arguments *arguments);
Status cmd_doctor(const Arguments *arguments);

/* A flag's last value, "" for a switch, or NULL when it was not given. */
const char *cli_flag(const Arguments *arguments, const char *name);
/* Adds each value of a flag that repeats. */
void cli_flag_values(const Arguments *arguments, const char *name, List *values);
bool integer_parse(const char *text, int64_t low, int64_t high, int64_t *value, Error *error);
/* Leaves `value` alone when the flag was not given. */
bool cli_flag_integer(const Arguments *arguments, const char *name, int64_t low, int64_t high,
                      int64_t *value, Error *error);

/* Prints the error, escaped, on standard error, and returns its status. */
Status cli_fail(const Error *error);
/* A line, escaped, on standard error. */
PRINTF_LIKE(1, 2) void cli_note(const char *format, ...);
void cli_warn(const char *text);
void cli_warn_each(const List *texts);
/* Rewrites one line on standard error if that is a terminal; does nothing otherwise. */
void cli_progress(const char *text);
void cli_progress_clear(void);
/* Sends on what was written to the output. If nobody can read it, the judge ends here. */
void cli_flush(const Arguments *arguments);
/* Writes a value and a newline to the output, and releases the value. */
void cli_write_json_new(const Arguments *arguments, json_t *value);

/* The problem and cases that the command line asks for: -p, the limits, and --cases, --input,
 * --expect, --only and --examples where the command has them. What the workflow then finds out, or
 * warns of, goes to standard error. */
bool cli_problem_request(const Arguments *arguments, ProblemRequest *request, Error *error);
/* Makes cases on -j threads, with a line of progress on a terminal. */
CaseMaking cli_case_making(const Arguments *arguments);
void cli_warn_of_sandbox(const Arguments *arguments);
/* Says so when the problem is an import of one that the judge bundles. */
void cli_note_bundled_copy(const Problem *problem);
