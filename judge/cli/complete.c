#include "cli/complete.h"

#include "base/text.h"
#include "cli/choices.h"
#include "cli/help.h"
#include "problem/catalog.h"
#include "workflow/kept_list.h"

#include <string.h>

/* What the words before the cursor say. Unlike the parser, this passes over mistakes. */
typedef struct PartialLine {
    const Command *command; /* NULL until a known one is named */
    bool is_help;           /* it starts with `judge help` */
    bool options_ended;     /* by "--" */
    size_t operand_count;   /* after the command */
    const char *operand;    /* the last of them, or NULL */
    const Option *pending;  /* the option whose value is the next word */
} PartialLine;

/* The option that `word` starts with, or NULL. `value` gets where a value in the same word starts,
 * as in --lang=c or -j2, or NULL. */
static const Option *find_option(const Command *command, const char *word, const char **value) {
    bool is_long = word[1] == '-';
    const char *equals = strchr(word, '=');
    *value = is_long ? (equals ? equals + 1 : NULL) : (word[1] && word[2] ? word + 2 : NULL);
    AUTO_FREE char *name = is_long ? xstrndup(word + 2, strcspn(word + 2, "=")) : xstrdup("");
    for (const Option *option = COMMON_OPTIONS; option->name; option++)
        if (is_long ? strcmp(option->name, name) == 0 : word[1] && option->letter == word[1])
            return option;
    const Option *option = command ? command_option_named(command, name) : NULL;
    /* A command's own option may stand before the command. */
    for (size_t i = 0; !command && !option && i < command_count(); i++)
        option = command_option_named(command_at(i), name);
    return option;
}

static bool is_option(const PartialLine *line, const char *word) {
    return !line->pending && !line->options_ended && word[0] == '-';
}

static void read_word(PartialLine *line, const char *word) {
    Error ignored;
    if (line->pending) {
        line->pending = NULL;
    } else if (is_option(line, word)) {
        const char *value;
        const Option *option = find_option(line->command, word, &value);
        if (option && option->value && !option->value_is_optional && !value)
            line->pending = option;
        line->options_ended = strcmp(word, "--") == 0;
    } else if (line->command || line->is_help) {
        line->operand_count++;
        line->operand = word;
    } else {
        line->is_help = strcmp(word, "help") == 0;
        line->command = command_named(word, &ignored);
    }
}

static ValueKind next_operand_kind(const PartialLine *line) {
    const Command *command = line->command;
    if (!command)
        return line->operand_count == 0 ? VALUE_COMMAND : VALUE_TEXT;
    return command->ends_in_file && line->operand_count > 0 ? VALUE_FILE : command->operand_kind;
}

/* A problem's name and title are a user's text, so they are escaped. */
static void write_candidate(FILE *stream, const char *word, const char *description) {
    AUTO_BUFFER line = {0};
    text_escape(&line, word, strlen(word), false);
    if (description) {
        buffer_putc(&line, '\t');
        text_escape(&line, description, strlen(description), false);
    }
    fprintf(stream, "%s\n", buffer_text(&line));
}

static void write_option(FILE *stream, const Option *option) {
    AUTO_FREE char *word = xasprintf("--%s", option->name);
    AUTO_FREE char *description = help_option_text(option);
    write_candidate(stream, word, description);
    if (option->letter)
        write_candidate(stream, (const char[]){'-', option->letter, '\0'}, description);
}

static void write_options(FILE *stream, const Command *command) {
    fputs("none\n\n", stream);
    for (size_t i = 0; command && command_option_at(command, i); i++)
        write_option(stream, command_option_at(command, i));
    for (const Option *option = COMMON_OPTIONS; option->name; option++)
        write_option(stream, option);
}

static void write_commands(FILE *stream, bool with_help) {
    for (size_t i = 0; i < command_count(); i++)
        write_candidate(stream, command_at(i)->name, translate(command_at(i)->summary));
    if (with_help)
        write_candidate(stream, "help",
                        TR("Show the options of a command", "명령의 옵션을 보여 줍니다"));
}

static void write_problems(FILE *stream) {
    AUTO_CATALOG catalog = {0};
    catalog_load(&catalog);
    for (size_t i = 0; i < catalog.count; i++)
        write_candidate(stream, catalog.entries[i].name, catalog.entries[i].title);
}

static void write_tags(FILE *stream, ValueKind kind) {
    AUTO_CATALOG catalog = {0};
    catalog_load(&catalog);
    AUTO(tags_free) Tags tags = catalog_tags(&catalog);
    const List *words = kind == VALUE_TOPIC ? &tags.topics : &tags.collections;
    for (size_t i = 0; i < words->count; i++)
        write_candidate(stream, words->items[i], NULL);
}

static void write_kept_problems(FILE *stream) {
    AUTO_KEPT_PROBLEMS problems = {0};
    Error ignored;
    kept_problems_find(&problems, &ignored);
    for (size_t i = 0; i < problems.count; i++)
        write_candidate(stream, problems.items[i].key, problems.items[i].title);
}

/* Those of the problem that the line names, or else of every problem. */
static void write_kept_cases(FILE *stream, const char *name) {
    AUTO_KEPT_PROBLEM named = {0};
    AUTO_KEPT_PROBLEMS all = {0};
    Error ignored;
    bool is_named =
        name && kept_problem_find(&(ProblemRequest){.name = name}, NULL, &named, &ignored);
    kept_problems_find(&all, &ignored);
    for (size_t i = 0; i < all.count; i++) {
        const KeptProblem *problem = &all.items[i];
        if (is_named && strcmp(problem->key, named.key) != 0)
            continue;
        for (size_t j = 0; j < problem->names.count; j++)
            write_candidate(stream, problem->names.items[j], problem->title);
    }
}

static void write_values(FILE *stream, const PartialLine *line, ValueKind kind,
                         const char *prefix) {
    bool has_folders = kind == VALUE_FOLDER || kind == VALUE_PROBLEM;
    fprintf(stream, "%s\n%s\n",
            kind == VALUE_FILE || kind == VALUE_KEPT_PROBLEM ? "files"
            : has_folders                                    ? "folders"
                                                             : "none",
            prefix);
    if (kind == VALUE_COMMAND)
        write_commands(stream, !line->is_help);
    if (kind == VALUE_PROBLEM)
        write_problems(stream);
    if (kind == VALUE_KEPT_PROBLEM)
        write_kept_problems(stream);
    if (kind == VALUE_KEPT_CASE)
        write_kept_cases(stream, line->operand);
    if (kind == VALUE_TOPIC || kind == VALUE_COLLECTION)
        write_tags(stream, kind);
    AUTO_LIST words = {0};
    choices_add(&words, kind, line->command);
    for (size_t i = 0; i < words.count; i++)
        write_candidate(stream, words.items[i], NULL);
}

void complete_write(FILE *stream, char *const *words, size_t count) {
    PartialLine line = {0};
    for (size_t i = 0; i + 1 < count; i++)
        read_word(&line, words[i]);
    const char *current = words[count - 1];
    if (!is_option(&line, current)) {
        write_values(stream, &line, line.pending ? line.pending->kind : next_operand_kind(&line),
                     "");
        return;
    }
    const char *value;
    const Option *option = find_option(line.command, current, &value);
    if (option && value) {
        AUTO_FREE char *prefix = xstrndup(current, (size_t)(value - current));
        write_values(stream, &line, option->kind, prefix);
    } else {
        write_options(stream, line.command);
    }
}
