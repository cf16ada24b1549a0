#include "cli/help.h"

#include "base/text.h"
#include "cli/choices.h"

#include <string.h>

enum { HELP_COLUMN = 28, HELP_WIDTH = 80 };

/* Writes `text` in the right-hand column, breaking lines between words. `term` is ASCII. */
static void write_entry(FILE *stream, const char *indent, const char *term, const char *text) {
    int column = fprintf(stream, "%s%s", indent, term);
    AUTO_LIST words = {0};
    list_split(&words, text, " ");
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

char *help_option_usage(const Option *option) {
    Buffer usage = {0};
    if (option->letter)
        buffer_printf(&usage, "-%c, ", option->letter);
    buffer_printf(&usage, "--%s", option->name);
    if (option->value)
        buffer_printf(&usage, option->value_is_optional ? "[=%s]" : " %s", option->value);
    return buffer_take(&usage);
}

static void replace_with_list(Buffer *text, const char *placeholder, const List *words,
                              const char *last_separator) {
    /* A Korean list has no conjunction. */
    AUTO_FREE char *joined = choices_join(words, locale_is_korean() ? ", " : last_separator);
    buffer_replace(text, placeholder, joined);
}

char *help_option_text(const Option *option) {
    AUTO_LIST languages = {0};
    AUTO_LIST report_formats = {0};
    AUTO_LIST report_commands = {0};
    choices_add(&languages, VALUE_LANGUAGE, NULL);
    for (int i = FORMAT_JSON + 1; i < FORMAT_COUNT; i++)
        list_add(&report_formats, format_name((Format)i));
    for (size_t i = 0; i < command_count(); i++)
        if (command_at(i)->all_formats)
            list_add(&report_commands, command_at(i)->name);

    Buffer text = {0};
    buffer_puts(&text, translate(option->help));
    replace_with_list(&text, "{languages}", &languages, " or ");
    replace_with_list(&text, "{report_formats}", &report_formats, " and ");
    replace_with_list(&text, "{report_commands}", &report_commands, " and ");
    return buffer_take(&text);
}

static void write_option(FILE *stream, const Option *option) {
    AUTO_FREE char *usage = help_option_usage(option);
    AUTO_FREE char *text = help_option_text(option);
    write_entry(stream, option->letter ? "  " : "      ", usage, text);
}

static void write_common_options(FILE *stream) {
    fprintf(stream, "\n%s\n", TR("Common options:", "공통 옵션:"));
    for (const Option *option = COMMON_OPTIONS; option->name; option++)
        write_option(stream, option);
}

void help_write_overview(FILE *stream) {
    fputs(TR("Usage: judge COMMAND [OPTIONS] [OPERANDS]\n\n"
             "Judges solutions to programmers.co.kr-style problems, under time and memory\n"
             "limits, in a sandbox.\n\n"
             "Commands:\n",
             "사용법: judge 명령 [옵션] [인자]\n\n"
             "programmers.co.kr 형식 문제의 풀이를 샌드박스 안에서 시간과 메모리 제한을 두고\n"
             "채점합니다.\n\n"
             "명령:\n"),
          stream);
    for (size_t i = 0; i < command_count(); i++) {
        const Command *command = command_at(i);
        AUTO_FREE char *usage = xasprintf("%s %s", command->name, command->operands);
        write_entry(stream, "  ", usage, translate(command->summary));
    }
    write_common_options(stream);
    fputs(
        TR("\nExit status: 0 nothing failed, 1 a solution did, 2 invalid arguments or input file,\n"
           "3 the judge itself went wrong or lacks a toolchain.\n\n"
           "`judge help COMMAND` shows a command's own options.\n",
           "\n종료 상태: 0 실패 없음, 1 풀이가 실패함, 2 인자나 입력 파일이 잘못됨,\n"
           "3 채점기 자체에 오류가 났거나 컴파일러가 없음.\n\n"
           "명령별 옵션은 `judge help 명령`으로 볼 수 있습니다.\n"),
        stream);
}

void help_write_command(FILE *stream, const Command *command) {
    fprintf(stream, TR("Usage: judge %s [OPTIONS]", "사용법: judge %s [옵션]"), command->name);
    fprintf(stream, "%s%s\n\n%s\n\n%s\n", *command->operands ? " " : "", command->operands,
            translate(command->summary), translate(command->details));
    if (command->examples[0])
        fprintf(stream, "\n%s\n", TR("Examples:", "예:"));
    for (size_t i = 0; i < MAX_EXAMPLES && command->examples[i]; i++)
        fprintf(stream, "  judge %s %s\n", command->name, command->examples[i]);
    if (command_option_at(command, 0))
        fprintf(stream, "\n%s\n", TR("Options:", "옵션:"));
    for (size_t i = 0; command_option_at(command, i); i++)
        write_option(stream, command_option_at(command, i));
    write_common_options(stream);
}
