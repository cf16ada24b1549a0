/* What commands are made of. Each cmd_*.c defines one Command, and commands.c lists it. */
#pragma once

#include "engine/engine.h"
#include "report/report.h"

typedef struct Flag {
    const char *name;  /* without the dashes */
    const char *value; /* what its value is called in the help; NULL for a switch */
    const char *help;
} Flag;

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

/* Exit status aside, a command's results go to Arguments.output, and all else to standard error. */
typedef struct Command {
    const char *name;
    const char *operands;              /* for the usage line: "FILE...". */
    size_t min_operands, max_operands; /* SIZE_MAX for no limit */
    const char *summary;
    const char *details; /* more for --help; may be NULL */
    const Flag *flags;   /* ends in {0}; may be NULL */
    bool all_formats;    /* beyond text and json */
    bool many_problems;  /* -p repeats */
    bool own_output;     /* writes the file of -o itself; Arguments.output is standard output */
    Status (*run)(const Arguments *arguments);
} Command;

/* A flag's last value, "" for a switch, or NULL when it was not given. */
const char *cli_flag(const Arguments *arguments, const char *name);
/* Adds each value of a flag that repeats. */
void cli_flag_values(const Arguments *arguments, const char *name, List *values);
/* Leaves `value` alone when the flag was not given. */
bool cli_flag_integer(const Arguments *arguments, const char *name, int64_t low, int64_t high,
                      int64_t *value, Error *error);

/* Prints the error, escaped, on standard error, and returns its status. */
Status cli_fail(const Error *error);
/* A line, escaped, on standard error. */
PRINTF_LIKE(1, 2) void cli_note(const char *format, ...);
PRINTF_LIKE(1, 2) void cli_warn(const char *format, ...);
/* Rewrites one line on standard error if that is a terminal; does nothing otherwise. */
PRINTF_LIKE(1, 2) void cli_progress(const char *format, ...);
void cli_progress_clear(void);
/* Sends on what was written to the output. If nobody can read it, the judge ends here. */
void cli_flush(const Arguments *arguments);
/* Appends a space and a word that a shell reads back unchanged, for a suggested command. */
void cli_quote(Buffer *command, const char *word);
/* Writes a value and a newline to the output. */
void cli_write_json(const Arguments *arguments, const json_t *value);

/* The problem of -p, or else the one worked out for `source`, which is then said on standard error.
 * Limits are overridden; cases may not be loaded yet. Warns of a sandbox that is not whole. */
Problem *cli_problem(const Arguments *arguments, const Source *source, Error *error);
/* The same for several solutions to one problem. One that names another problem is bad input. */
Problem *cli_shared_problem(const Arguments *arguments, const Source *sources, size_t count,
                            Error *error);
/* Two steps of cli_problem. The README's text is the caller's to free, and NULL when there is none.
 */
char *cli_readme_beside(const char *path);
void cli_warn_of_sandbox(const Arguments *arguments);

/* The flags that cli_select_cases reads, for a Command's own. */
// clang-format off
#define RUN_CASE_FLAGS                                                                             \
    {"cases", "FILE", "use the cases of FILE, not the problem's (repeatable)"},                    \
    {"input", "ARGUMENTS", "use one input, as in --input '\"abc\", [1, 2]'"},                      \
    {"expect", "VALUE", "the answer to --input (default: the reference's)"},                       \
    {"only", "NAME", "run one case, group/case or group (repeatable)"},                            \
    {"examples", NULL, "run only the examples"},                                                   \
    {"fail-fast", NULL, "stop at the first failing case"}
// clang-format on

/* Loads the cases that those flags ask for. */
bool cli_select_cases(const Arguments *arguments, Problem *problem, Error *error);
/* engine_prepare, with a warning for each illegal case. */
bool cli_prepare(Problem *problem, Error *error);
/* Judges as `judge run` does and writes the report, case by case when it is text. */
Result *cli_judge(const Arguments *arguments, const Problem *problem, const Source *source,
                  bool fail_fast);
/* Appends `judge COMMAND FILE` with the options that chose the problem, language and limits. */
void cli_suggest(Buffer *line, const Arguments *arguments, const char *command, const char *file);
