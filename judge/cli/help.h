/* The text of --help, in the current locale. */
#pragma once

#include "cli/commands.h"

void help_write_overview(FILE *stream);
void help_write_command(FILE *stream, const Command *command);
/* "-p, --problem NAME|DIR". The caller frees it. */
NEVER_NULL char *help_option_usage(const Option *option);
/* Its help in the current locale, with lists in place of {languages}, {report_formats} (those
 * beyond text and json) and {report_commands} (which write those). The caller frees it. */
NEVER_NULL char *help_option_text(const Option *option);
