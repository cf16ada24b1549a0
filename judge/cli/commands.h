/* The tables of commands and options. The parser, the help, the shells' completion and the manual
 * page all read them, so a new command or option is added here alone. */
#pragma once

#include "cli/cli.h"

/* What an operand or an option's value is, for completion. See choices.h. */
typedef enum ValueKind {
    VALUE_TEXT, /* nothing can be offered */
    VALUE_FILE,
    VALUE_FOLDER,
    VALUE_PROBLEM,
    VALUE_COMMAND,
    VALUE_LANGUAGE,
    VALUE_FORMAT,
    VALUE_VERDICT,
    VALUE_LOCALE,
    VALUE_COLOR,
    VALUE_LEVEL,
    VALUE_TOPIC,
    VALUE_COLLECTION,
    VALUE_KEPT_PROBLEM, /* a problem with kept cases, or a solution's file */
    VALUE_KEPT_CASE,
} ValueKind;

typedef struct Invocation Invocation;

/* A table of options ends in {0}. */
typedef struct Option {
    const char *name;  /* without the dashes */
    const char *value; /* what the help calls its value; NULL for a switch */
    ValueKind kind;
    char letter; /* may be 0 */
    bool value_is_optional;
    Translation help; /* may name the lists of help_option_text */
    /* Set for a common option. A command reads its own options with cli_flag. */
    bool (*apply)(Invocation *invocation, const char *value, Error *error);
} Option;

enum { MAX_OPTION_TABLES = 3, MAX_EXAMPLES = 3 };

typedef struct Command {
    const char *name;
    const char *operands;              /* for the usage line: "FILE..." */
    size_t min_operands, max_operands; /* SIZE_MAX for no limit */
    ValueKind operand_kind;
    bool ends_in_file; /* an operand after the first is a file, whatever `operand_kind` is */
    Translation summary;
    Translation details;                      /* broken into lines of up to 80 columns */
    const char *examples[MAX_EXAMPLES];       /* each follows "judge NAME"; the rest are NULL */
    const Option *options[MAX_OPTION_TABLES]; /* its own tables; the rest are NULL */
    bool all_formats;                         /* beyond text and json */
    bool many_problems;                       /* -p repeats */
    bool own_output; /* writes the file of -o itself; Arguments.output is standard output */
    Status (*run)(const Arguments *arguments);
} Command;

/* The options that every command takes. */
extern const Option COMMON_OPTIONS[];
/* The options that choose cases, which several commands share. */
extern const Option CASE_OPTIONS[];

size_t command_count(void);
const Command *command_at(size_t index);
/* NULL, with a suggestion, when there is none. */
const Command *command_named(const char *name, Error *error);
/* The command's own options, in the order of its help; NULL after the last. */
const Option *command_option_at(const Command *command, size_t index);
/* One of its own options, or NULL. */
const Option *command_option_named(const Command *command, const char *name);
