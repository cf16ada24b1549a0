/* How main() opens and closes the place where a command's results go. */
#pragma once

#include "cli/invocation.h"

/* Gives closed standard descriptors something to refer to, so that no file takes their place. */
void output_guard_descriptors(void);
/* Fills in Arguments.output, and makes sure now that the file of -o can be written later. */
bool output_open(Invocation *invocation, Error *error);
/* Puts the file of -o in place, unless the command failed before it wrote anything. Returns the
 * final exit status. */
Status output_close(Status status);
/* Fails when `target`, a resolved path if it exists, is a file that the command reads or keeps. */
bool output_spares_inputs(const Arguments *arguments, const char *target, Error *error);
