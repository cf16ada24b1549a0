/* A command line, parsed. */
#pragma once

#include "cli/commands.h"

typedef enum Color { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } Color;

typedef struct Invocation {
    const Command *command; /* NULL only with `help` or `version` */
    Arguments arguments;
    Color color;
    bool has_format;
    bool help;
    bool version;
} Invocation;

/* --locale takes effect even when this fails, wherever it stands on the line. */
bool invocation_parse(Invocation *invocation, int argc, char **argv, Error *error);
void invocation_free(Invocation *invocation);
