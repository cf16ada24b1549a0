/* What main() is made of. Commands need only cli.h. */
#pragma once

#include "cli/cli.h"

typedef struct Flag {
    const char *name;  /* without the dashes */
    const char *value; /* what its value is called in the help; NULL for a switch */
    const char *help;
} Flag;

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

size_t command_count(void);
const Command *command_at(size_t index);
/* NULL, with a suggestion, when there is none. */
const Command *command_named(const char *name, Error *error);

typedef enum Color { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } Color;

typedef struct Invocation {
    const Command *command; /* NULL only with `help` or `version` */
    Arguments arguments;
    Color color;
    bool has_format;
    bool help;
    bool version;
} Invocation;

/* An option that every command takes. */
typedef struct Option {
    Flag flag;
    char letter; /* may be 0 */
    bool value_is_optional;
    bool (*apply)(Invocation *invocation, const char *value, Error *error);
} Option;

/* Ends in {0}. */
extern const Option COMMON_OPTIONS[];

/* Whether `word` is a value of --color. */
bool color_parse(const char *word, Color *color);
bool integer_parse(const char *text, int64_t low, int64_t high, int64_t *value, Error *error);

bool invocation_parse(Invocation *invocation, int argc, char **argv, Error *error);
void invocation_free(Invocation *invocation);

void help_write_overview(FILE *stream);
void help_write_command(FILE *stream, const Command *command);

/* Gives closed standard descriptors something to refer to, so that no file takes their place. */
void output_guard_descriptors(void);
/* Fills in Arguments.output, and makes sure now that the file of -o can be written later. */
bool output_open(Invocation *invocation, Error *error);
/* Puts the file of -o in place, unless the command failed before it wrote anything. Returns the
 * final exit status. */
Status output_close(Status status);
/* Fails when `target`, a resolved path if it exists, is a file that the command reads or keeps. */
bool output_spares_inputs(const Arguments *arguments, const char *target, Error *error);
