/* Reads the command line twice: once to find the command, since options may come before it, and
 * once with that command's own flags. */
#include "base/parallel.h"
#include "base/text.h"
#include "cli/core.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

/* getopt_long's answers: an operand, and the first that stands for a row of the grammar. */
enum { OPERAND = 1, FIRST_ROW = 256 };

typedef struct Grammar {
    Option *rows; /* a command's own flags have no `apply` */
    size_t count;
    struct option *table;
    Buffer letters;
} Grammar;

static void grammar_free(Grammar *grammar) {
    free(grammar->rows);
    free(grammar->table);
    buffer_free(&grammar->letters);
}

static void add_flags(Grammar *grammar, const Command *command) {
    for (const Flag *flag = command->flags; flag && flag->name; flag++)
        ARRAY_PUSH(grammar->rows, grammar->count)->flag = *flag;
}

static int argument_rule(const Option *option) {
    if (!option->flag.value)
        return no_argument;
    return option->value_is_optional ? optional_argument : required_argument;
}

/* With no command, it has the flags of them all. */
static void grammar_begin(Grammar *grammar, const Command *command) {
    for (const Option *option = COMMON_OPTIONS; option->apply; option++)
        *ARRAY_PUSH(grammar->rows, grammar->count) = *option;
    for (size_t i = 0; i < command_count(); i++)
        if (!command || command == command_at(i))
            add_flags(grammar, command_at(i));

    grammar->table = xcalloc(grammar->count + 1, sizeof *grammar->table);
    buffer_puts(&grammar->letters, "-:"); /* operands in place; no messages of getopt's own */
    for (size_t i = 0; i < grammar->count; i++) {
        const Option *row = &grammar->rows[i];
        grammar->table[i] =
            (struct option){row->flag.name, argument_rule(row), NULL, FIRST_ROW + (int)i};
        if (row->letter)
            buffer_printf(&grammar->letters, "%c%s", row->letter, row->flag.value ? ":" : "");
    }
    optind = 0;
}

static const Option *grammar_row(const Grammar *grammar, int answer) {
    for (size_t i = 0; i < grammar->count; i++)
        if (answer == FIRST_ROW + (int)i || (answer && answer == grammar->rows[i].letter))
            return &grammar->rows[i];
    return NULL;
}

/* getopt_long, which here also takes `--color never` for `--color=never`. */
static int grammar_next(const Grammar *grammar, int argc, char **argv) {
    int answer = getopt_long(argc, argv, buffer_text(&grammar->letters), grammar->table, NULL);
    const Option *row = grammar_row(grammar, answer);
    Color color;
    if (row && row->value_is_optional && !optarg && optind < argc &&
        color_parse(argv[optind], &color))
        optarg = argv[optind++];
    return answer;
}

/* The first operand, or NULL. An unknown option ends the search, since its value may follow. */
static const char *find_command_word(int argc, char **argv) {
    AUTO(grammar_free) Grammar grammar = {0};
    grammar_begin(&grammar, NULL);
    for (int answer; (answer = grammar_next(&grammar, argc, argv)) != -1;) {
        if (answer == OPERAND)
            return optarg;
        if (answer == '?')
            return NULL;
    }
    return argv[optind];
}

static const Command *command_with_flag(const char *name) {
    for (size_t i = 0; i < command_count(); i++)
        for (const Flag *flag = command_at(i)->flags; flag && flag->name; flag++)
            if (strcmp(flag->name, name) == 0)
                return command_at(i);
    return NULL;
}

static bool refuse_unknown(const Grammar *grammar, const char *word, Error *error) {
    const char *start = word + strspn(word, "-");
    AUTO_FREE char *name = xstrndup(start, strcspn(start, "="));
    AUTO_FREE const char **names = xcalloc(grammar->count, sizeof *names);
    for (size_t i = 0; i < grammar->count; i++)
        names[i] = grammar->rows[i].flag.name;
    const Command *owner = command_with_flag(name);
    const char *near = text_nearest(name, names, grammar->count);
    if (owner)
        return fail_input(error, "unknown option '--%s' here; it belongs to `judge %s`",
                          "unknown option '--%s' here; it belongs to `judge %s`", name,
                          owner->name);
    if (near)
        return fail_input(error, "unknown option '--%s'; did you mean '--%s'?",
                          "unknown option '--%s'; did you mean '--%s'?", name, near);
    return fail_input(error, "unknown option '--%s'; --help lists the options",
                      "unknown option '--%s'; --help lists the options", name);
}

static bool refuse_option(const Grammar *grammar, int answer, const char *word, Error *error) {
    const Option *row = grammar_row(grammar, optopt);
    if (row && answer == ':')
        return fail_input(error, "--%s needs a value: --%s %s", "--%s needs a value: --%s %s",
                          row->flag.name, row->flag.name, row->flag.value);
    if (row)
        return fail_input(error, "--%s takes no value", "--%s takes no value", row->flag.name);
    if (optopt)
        return fail_input(error, "unknown option '-%c'; --help lists the options",
                          "unknown option '-%c'; --help lists the options", optopt);
    return refuse_unknown(grammar, word, error);
}

static bool apply_option(Invocation *invocation, const Option *row, Error *error) {
    if (row->apply)
        return row->apply(invocation, optarg, error) || fail_at(error, "--%s", row->flag.name);
    list_add(&invocation->arguments.flag_names, row->flag.name);
    list_add(&invocation->arguments.flag_values, row->flag.value ? optarg : "");
    return true;
}

static bool read_words(Invocation *invocation, int argc, char **argv, List *words, Error *error) {
    AUTO(grammar_free) Grammar grammar = {0};
    grammar_begin(&grammar, invocation->command);
    for (int answer; (answer = grammar_next(&grammar, argc, argv)) != -1;) {
        const Option *row = grammar_row(&grammar, answer);
        if (answer == OPERAND)
            list_add(words, optarg);
        else if (!row)
            return refuse_option(&grammar, answer, argv[optind - 1], error);
        else if (!apply_option(invocation, row, error))
            return false;
    }
    list_add_all(words, (const char *const *)argv + optind);
    return true;
}

static bool check_usage(const Command *command, const Arguments *arguments, Error *error) {
    const char *operands = command->operands ? command->operands : "";
    if (arguments->operands.count < command->min_operands)
        return fail_input(error, "missing operand; usage: judge %s [OPTIONS] %s",
                          "missing operand; usage: judge %s [OPTIONS] %s", command->name, operands);
    if (arguments->operands.count > command->max_operands)
        return fail_input(error, "unexpected operand '%s'; usage: judge %s [OPTIONS] %s%s",
                          "unexpected operand '%s'; usage: judge %s [OPTIONS] %s%s",
                          arguments->operands.items[command->max_operands], command->name, operands,
                          arguments->problems.count > 0
                              ? "\nPut a title with spaces in quotes: -p 'two words'"
                              : "");
    if (arguments->problems.count > 1 && !command->many_problems)
        return fail_input(error, "`judge %s` takes one problem; give -p once",
                          "`judge %s` takes one problem; give -p once", command->name);
    if (arguments->format > FORMAT_JSON && !command->all_formats)
        return fail_input(error, "--format: `judge %s` writes text or json",
                          "--format: `judge %s` writes text or json", command->name);
    return true;
}

static Format implied_format(const Command *command, const char *output_path) {
    Format format = command->own_output ? FORMAT_TEXT : format_of_path(output_path);
    return command->all_formats || format == FORMAT_JSON ? format : FORMAT_TEXT;
}

bool invocation_parse(Invocation *invocation, int argc, char **argv, Error *error) {
    Arguments *arguments = &invocation->arguments;
    arguments->argv = argv;
    const char *word = find_command_word(argc, argv);
    invocation->help = word && strcmp(word, "help") == 0;
    if (word && !invocation->help && !(invocation->command = command_named(word, error)))
        return false;

    AUTO_LIST words = {0};
    if (!read_words(invocation, argc, argv, &words, error))
        return false;
    if (!invocation->command && words.count > 1) /* judge help COMMAND */
        return (invocation->command = command_named(words.items[1], error)) != NULL;
    if (invocation->help || invocation->version)
        return true;
    if (!invocation->command)
        return fail_input(error, "no command given; `judge --help` lists the commands",
                          "no command given; `judge --help` lists the commands");

    for (size_t i = 1; i < words.count; i++)
        list_add(&arguments->operands, words.items[i]);
    if (arguments->jobs == 0)
        arguments->jobs = parallel_cores();
    if (!invocation->has_format && arguments->output_path)
        arguments->format = implied_format(invocation->command, arguments->output_path);
    return check_usage(invocation->command, arguments, error);
}

void invocation_free(Invocation *invocation) {
    list_free(&invocation->arguments.operands);
    list_free(&invocation->arguments.problems);
    list_free(&invocation->arguments.flag_names);
    list_free(&invocation->arguments.flag_values);
}
