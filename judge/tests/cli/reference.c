/* The manual page and the completions are not generated, so they are held against --help. */
#include "tests/harness/harness.h"

/* The words that a sed script picks from the help. */
static void read_help(const char *command, const char *script, List *words) {
    list_split(words, SHELL(textf("\"$JUDGE\" help %s | sed -n '%s'", command, script))->out, "\n");
    ck_assert_uint_gt(words->count, 10);
}

static void list_commands(List *commands) {
    read_help("", "/^Commands:/,/^$/s/^  \\([a-z][a-z]*\\).*/\\1/p", commands);
}

static void list_flags(const char *command, List *flags) {
    read_help(command,
              "/^Options:\\|^Common options:/,$s/^  \\(-., \\|    \\)\\(--[a-z-]*\\).*/\\2/p",
              flags);
}

/* From `heading` to the next one, or "". */
static const char *section(const char *page, const char *heading) {
    const char *start = strstr(page, heading);
    const char *end = start ? strstr(start + 1, "\n#") : NULL;
    return end ? textf("%.*s", (int)(end - start), start) : "";
}

TEST(manual_has_every_command_and_flag) {
    const char *page = read_file(repo_path("docs/judge.1.scd"));
    AUTO_LIST commands = {0};
    list_commands(&commands);
    for (size_t i = 0; i < commands.count; i++) {
        const char *own = section(page, textf("\n## judge %s", commands.items[i]));
        ck_assert_msg(*own, "the manual lacks `judge %s`", commands.items[i]);
        const char *text =
            textf("%s%s%s", own, section(page, "\n# COMMON OPTIONS"),
                  strstr(own, "CHOOSING CASES") ? section(page, "\n# CHOOSING CASES") : "");
        AUTO_LIST flags = {0};
        list_flags(commands.items[i], &flags);
        for (size_t j = 0; j < flags.count; j++)
            assert_contains(text, textf("*%s*", flags.items[j]));
    }
}

TEST(manual_builds) {
    need_program("scdoc");
    Process *scdoc = COMMAND("sh", "-c", "scdoc <\"$0\"", repo_path("docs/judge.1.scd"));
    assert_status(scdoc, 0);
    assert_contains(scdoc->out, ".SH EXIT STATUS");
}

static const char *const SHELLS[] = {"bash", "zsh", "fish"};

static void assert_offers(const char *offers, const char *line, const char *word) {
    ck_assert_msg(strstr(section(offers, textf("\n# %s\n", line)), textf("\n%s\n", word)) != NULL,
                  "\"%s\" is not completed to %s", line, word);
}

/* Gives "# LINE" and what the shell offers at its end, a word a line, for each of `lines`. */
static const char *complete(const char *shell, const List *lines) {
    AUTO_LIST argv = {0};
    LIST_ADD(&argv, "sh", "-c",
             "mkdir bin; ln -s \"$JUDGE\" bin/judge; HOME=$PWD PATH=$PWD/bin:$PATH exec \"$@\"",
             "sh", shell, repo_path(textf("judge/tests/cli/fixtures/complete.%s", shell)),
             repo_path("scripts/completion"));
    list_extend(&argv, lines);
    Process *process = process_wait(process_start((const char *const *)argv.items));
    assert_status(process, 0);
    return textf("%s\n#", process->out);
}

TEST_EACH(completion_offers_every_command_and_flag, SHELLS) {
    static const char *const values[][2] = {
        {"judge run mi", "mine.c"},
        {"judge run -p word-l", "word-ladder"},
        {"judge show word-l", "word-ladder"},
        {"judge run --lang py", "python"},
        {"judge -j 2 grade --format h", "html"},
    };
    need_program(SHELLS[row]);
    write_file("mine.c", "");
    AUTO_LIST commands = {0};
    AUTO_LIST lines = {0};
    list_commands(&commands);
    list_add(&lines, "judge ");
    for (size_t i = 0; i < commands.count; i++)
        list_addf(&lines, "judge %s --", commands.items[i]);
    for (size_t i = 0; i < COUNT_OF(values); i++)
        list_add(&lines, values[i][0]);

    const char *offers = complete(SHELLS[row], &lines);
    for (size_t i = 0; i < commands.count; i++) {
        assert_offers(offers, "judge ", commands.items[i]);
        AUTO_LIST flags = {0};
        list_flags(commands.items[i], &flags);
        for (size_t j = 0; j < flags.count; j++)
            assert_offers(offers, lines.items[i + 1], flags.items[j]);
    }
    for (size_t i = 0; i < COUNT_OF(values); i++)
        assert_offers(offers, values[i][0], values[i][1]);
    assert_lacks(section(offers, "\n# judge list --\n"), "--watch");
}
