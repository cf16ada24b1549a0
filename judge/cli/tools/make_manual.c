/* `make-manual docs/judge.1.scd` writes the manual page's scdoc source, with the lists of commands,
 * options and languages filled in from the judge's own tables. The top of that file says how. */
#include "base/text.h"
#include "cli/choices.h"
#include "cli/help.h"

#include <ctype.h>
#include <string.h>

#define NOTE_MARK "; note "
#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { MAX_TEMPLATE_BYTES = 1 << 20 };

/* Moves each note into `notes`, under its key, and the other lines into `page`. */
static void split_template(char *text, Buffer *page, json_t *notes) {
    const char *key = NULL;
    for (const char *line; (line = strsep(&text, "\n"));) {
        if (text_starts_with(line, NOTE_MARK)) {
            key = line + strlen(NOTE_MARK);
        } else if (key && line[0] != '#') {
            const char *so_far = json_string_value(json_object_get(notes, key));
            json_object_set_new(notes, key, json_sprintf("%s%s\n", so_far ? so_far : "", line));
        } else {
            key = NULL;
            buffer_printf(page, "%s\n", line);
        }
    }
}

/* Ends a paragraph with the note of `key`, if there is one, and removes that from `notes`. */
static void end_with_note(Buffer *out, json_t *notes, const char *key) {
    const char *note = json_string_value(json_object_get(notes, key));
    buffer_puts(out, note ? note : "\n");
    json_object_del(notes, key);
}

static size_t option_length(const char *text) {
    size_t dashes = strspn(text, "-");
    return dashes > 0 && islower((unsigned char)text[dashes])
               ? strspn(text, "-abcdefghijklmnopqrstuvwxyz")
               : 0;
}

/* Appends text of the help as one line of scdoc. Options and `code` become bold, and the words in
 * capitals that `usage` has too are underlined. */
static void add_markup(Buffer *out, const char *text, const char *usage) {
    for (const char *at = text; *at;) {
        bool starts_word = at == text || !isalnum((unsigned char)at[-1]);
        AUTO_FREE char *option = xstrndup(at, starts_word ? option_length(at) : 0);
        AUTO_FREE char *capitals = xstrndup(at, starts_word ? strspn(at, CAPITALS) : 0);
        if (*option) {
            buffer_printf(out, "*%s*", option);
            at += strlen(option);
        } else if (strlen(capitals) > 1 && strstr(usage, capitals)) {
            buffer_printf(out, "_%s_", capitals);
            at += strlen(capitals);
        } else {
            if (strchr("\\*_", *at))
                buffer_putc(out, '\\');
            buffer_putc(out, *at == '`' ? '*' : *at == '\n' ? ' ' : *at);
            at++;
        }
    }
}

/* `command` is NULL for an option that several commands share. */
static void add_options(Buffer *out, const Option *options, const Command *command, json_t *notes) {
    for (const Option *option = options; option && option->name; option++) {
        AUTO_FREE char *usage = help_option_usage(option);
        AUTO_FREE char *text = help_option_text(option);
        AUTO_FREE char *names = xasprintf("%s %s", usage, command ? command->operands : "");
        /* The help of an option with a fixed set of values starts with one of those. */
        AUTO_LIST values = {0};
        choices_add(&values, option->kind, NULL);
        if (values.count == 0 || !text_starts_with(text, values.items[0]))
            text[0] = (char)toupper((unsigned char)text[0]);
        add_markup(out, usage, names);
        buffer_puts(out, "\n\t");
        add_markup(out, text, names);
        buffer_puts(out, ".\n");
        AUTO_FREE char *key = command ? xasprintf("%s --%s", command->name, option->name)
                                      : xasprintf("--%s", option->name);
        end_with_note(out, notes, key);
    }
}

static void add_command(Buffer *out, const Command *command, json_t *notes) {
    AUTO_FREE char *text = xasprintf("%s. %s", command->summary.english, command->details.english);
    buffer_printf(out, "## judge %s %s\n\n", command->name, command->operands);
    add_markup(out, text, command->operands);
    buffer_putc(out, '\n');
    end_with_note(out, notes, command->name);
    for (size_t i = 0; i < MAX_OPTION_TABLES; i++)
        if (command->options[i] == CASE_OPTIONS)
            buffer_puts(out, "The options of *CHOOSING CASES* apply.\n\n");
    for (size_t i = 0; i < MAX_OPTION_TABLES; i++)
        if (command->options[i] != CASE_OPTIONS)
            add_options(out, command->options[i], command, notes);
}

static void fill_in_tables(Buffer *page, json_t *notes) {
    AUTO_BUFFER commands = {0};
    AUTO_BUFFER common_options = {0};
    AUTO_BUFFER case_options = {0};
    for (size_t i = 0; i < command_count(); i++)
        add_command(&commands, command_at(i), notes);
    add_options(&common_options, COMMON_OPTIONS, NULL, notes);
    add_options(&case_options, CASE_OPTIONS, NULL, notes);
    buffer_replace(page, "{commands}\n\n", commands.data);
    buffer_replace(page, "{common_options}\n\n", common_options.data);
    buffer_replace(page, "{case_options}\n\n", case_options.data);
}

static void fill_in_languages(Buffer *page) {
    AUTO_LIST titles = {0};
    AUTO_LIST variables = {0};
    for (size_t i = 0; i < language_count(); i++) {
        list_add(&titles, language_at(i)->title);
        list_addf(&variables, "*%s*", language_at(i)->setting);
    }
    AUTO_FREE char *title_list = choices_join(&titles, " or ");
    AUTO_FREE char *variable_list = list_join(&variables, ", ");
    buffer_replace(page, "{language_titles}", title_list);
    buffer_replace(page, "{toolchain_variables}", variable_list);
}

int main(int argc, char **argv) {
    alloc_init();
    AUTO_BUFFER template = {0};
    Error error;
    if (argc != 2) {
        fputs("usage: make-manual TEMPLATE\n", stderr);
        return STATUS_BAD_INPUT;
    }
    if (!text_read_file(argv[1], MAX_TEMPLATE_BYTES, &template, &error))
        return cli_fail(&error);

    AUTO_BUFFER page = {0};
    AUTO_JSON *notes = json_object();
    split_template(template.data, &page, notes);
    fill_in_tables(&page, notes);
    fill_in_languages(&page);
    if (json_object_size(notes) > 0) {
        fprintf(stderr, "%s: the note \"%s\" names no command or option\n", argv[1],
                json_object_iter_key(json_object_iter(notes)));
        return STATUS_BAD_INPUT;
    }
    return fputs(buffer_text(&page), stdout) >= 0 && fflush(stdout) == 0 ? STATUS_OK : STATUS_JUDGE;
}
