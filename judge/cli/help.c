#include "base/text.h"
#include "cli/core.h"

#include <string.h>

enum { HELP_COLUMN = 28, HELP_WIDTH = 80 };

/* Writes `text` in the right-hand column, breaking lines between words. */
static void write_entry(FILE *stream, const char *term, const char *text) {
    int column = fprintf(stream, "  %s", term);
    AUTO_LIST words = {0};
    list_split(&words, text, " \n");
    for (size_t i = 0; i < words.count; i++) {
        int width = (int)text_width(words.items[i], strlen(words.items[i]));
        if (i == 0 ? column >= HELP_COLUMN - 1 : column + 1 + width > HELP_WIDTH) {
            fputc('\n', stream);
            column = 0;
        }
        int padding = column < HELP_COLUMN ? HELP_COLUMN - column : 1;
        fprintf(stream, "%*s%s", padding, "", words.items[i]);
        column += padding + width;
    }
    fputc('\n', stream);
}

static void write_option(FILE *stream, const Option *option) {
    AUTO_BUFFER term = {0};
    if (option->letter)
        buffer_printf(&term, "-%c, ", option->letter);
    else
        buffer_puts(&term, "    ");
    buffer_printf(&term, "--%s", option->flag.name);
    if (option->flag.value)
        buffer_printf(&term, option->value_is_optional ? "[=%s]" : " %s", option->flag.value);
    write_entry(stream, buffer_text(&term), option->flag.help);
}

static void write_common_options(FILE *stream) {
    fputs("\nCommon options:\n", stream);
    for (const Option *option = COMMON_OPTIONS; option->apply; option++)
        write_option(stream, option);
}

static char *usage_of(const Command *command, const char *options) {
    bool has_operands = command->operands && *command->operands;
    return xasprintf("%s%s%s%s", command->name, options, has_operands ? " " : "",
                     has_operands ? command->operands : "");
}

void help_write_overview(FILE *stream) {
    fputs("Usage: judge COMMAND [OPTIONS] [OPERANDS]\n\n"
          "Judges solutions to programmers.co.kr-style problems, under time and memory\n"
          "limits, in a sandbox.\n\n"
          "Commands:\n",
          stream);
    for (size_t i = 0; i < command_count(); i++) {
        AUTO_FREE char *usage = usage_of(command_at(i), "");
        write_entry(stream, usage, command_at(i)->summary);
    }
    write_common_options(stream);
    fputs("\nExit status: 0 nothing failed, 1 a solution did, 2 invalid arguments or input file,\n"
          "3 the judge itself went wrong or lacks a toolchain.\n\n"
          "`judge help COMMAND` shows a command's own options.\n",
          stream);
}

void help_write_command(FILE *stream, const Command *command) {
    AUTO_FREE char *usage = usage_of(command, " [OPTIONS]");
    fprintf(stream, "Usage: judge %s\n\n%s\n", usage, command->summary);
    if (command->details)
        fprintf(stream, "\n%s%s", command->details,
                text_ends_with(command->details, "\n") ? "" : "\n");
    if (command->flags && command->flags->name)
        fputs("\nOptions:\n", stream);
    for (const Flag *flag = command->flags; flag && flag->name; flag++)
        write_option(stream, &(Option){.flag = *flag});
    write_common_options(stream);
}
