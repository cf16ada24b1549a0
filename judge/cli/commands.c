/* The commands, in the order of the help. */
#include "base/text.h"
#include "cli/core.h"

#include <string.h>

/* The flags that cli_problem_request reads. */
// clang-format off
#define RUN_CASE_FLAGS                                                                             \
    {"cases", "FILE", "use the cases of FILE, not the problem's (repeatable)"},                    \
    {"input", "ARGUMENTS", "use one input, as in --input '\"abc\", [1, 2]'"},                      \
    {"expect", "VALUE", "the answer to --input (default: the reference's)"},                       \
    {"only", "NAME", "run one case, group/case or group (repeatable)"},                            \
    {"examples", NULL, "run only the examples"},                                                   \
    {"fail-fast", NULL, "stop at the first failing case"}
// clang-format on

static const Flag RUN_FLAGS[] = {
    RUN_CASE_FLAGS,
    {"watch", NULL, "judge again whenever the file is saved"},
    {0},
};

static const Command command_run = {
    .name = "run",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Judge one solution",
    .details = "Without -p, the problem is worked out from a problem.json beside the file, its\n"
               "path, a link in it or in the README beside it, or the parameters of `solution`.\n"
               "\n"
               "Examples:\n"
               "  judge run solution.c\n"
               "  judge run solution.py --examples --watch\n"
               "  judge run solution.c --input '\"abc\", [1, 2]' --expect 3\n",
    .flags = RUN_FLAGS,
    .all_formats = true,
    .run = cmd_run,
};

static const Flag SUBMIT_FLAGS[] = {
    {"user", "NAME", "whose attempt this is; by default your login name"},
    RUN_CASE_FLAGS,
    {0},
};

static const Command command_submit = {
    .name = "submit",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Judge one solution, and record the attempt",
    .details = "Says how the attempt compares with your last one. See `judge history`.",
    .flags = SUBMIT_FLAGS,
    .run = cmd_submit,
};

static const Flag HISTORY_FLAGS[] = {
    {"source", NULL, "write the source of attempt ID, byte for byte"},
    {"user", "NAME", "only this user's attempts"},
    {"verdict", "CODE", "only attempts with this verdict, such as AC or WA"},
    {"rejudge", NULL, "judge the attempts again on today's cases; the old results are kept"},
    {0},
};

static const Command command_history = {
    .name = "history",
    .operands = "[ID]",
    .max_operands = 1,
    .summary = "List recorded attempts, or show one",
    .details = "-p and --lang narrow the list too. Of an attempt that was rejudged, the latest\n"
               "result counts.",
    .flags = HISTORY_FLAGS,
    .run = cmd_history,
};

static const Flag GRADE_FLAGS[] = {
    {"layout", "PATTERN", "where a path names the person, as in '**/{person}/*'; repeatable"},
    {"config", "FILE", "JSON with layouts, assignment, roster and aliases"},
    {"dry-run", NULL, "show each file's person, problem and language, and judge nothing"},
    {"strict", NULL, "exit with 1 when a solution that counts fails"},
    {"shard", "K/N", "judge only the K-th of N parts, and write it as JSON"},
    {"merge", NULL, "join shards: each PATH is their JSON, or - for standard input"},
    {0},
};

static const Command command_grade = {
    .name = "grade",
    .operands = "PATH...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = "Judge every solution below the paths, and write a gradebook",
    .details = "Each PATH holds people: a folder each, or loose files named for them. A lone\n"
               "BaekjoonHub repository is one person. For other trees give --layout, in which\n"
               "{person} and {problem} mark those names, * is any part of a name, and ** any\n"
               "folders. -p repeats and names the assignment; --lang keeps to one language.",
    .flags = GRADE_FLAGS,
    .all_formats = true,
    .many_problems = true,
    .run = cmd_grade,
};

static const Flag COMPARE_FLAGS[] = {
    {"baseline", "RESULT.json", "fail only on what is new since this JSON of run or compare"},
    RUN_CASE_FLAGS,
    {0},
};

static const Command command_compare = {
    .name = "compare",
    .operands = "FILE...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = "Show solutions side by side, case by case",
    .details = "A folder stands for the solution files below it. All must solve one problem.\n"
               "\n"
               "Examples:\n"
               "  judge compare bfs.c dfs.py\n"
               "  judge compare solutions -o before.json\n"
               "  judge compare solutions --baseline before.json\n",
    .flags = COMPARE_FLAGS,
    .all_formats = true,
    .run = cmd_compare,
};

static const Command command_verify = {
    .name = "verify",
    .operands = "[PROBLEM...]",
    .max_operands = SIZE_MAX,
    .summary = "Check problems: their cases, reference and known solutions",
    .details = "Every case must obey the constraints and the validator, the reference must agree\n"
               "with it, and each known solution must get the verdict that its folder names.\n"
               "Without a PROBLEM, it checks all that `judge list` shows.",
    .flags =
        (const Flag[]){
            {"mutate", NULL, "also see which small changes to a C reference the cases miss"},
            {"count", "N", "inputs to try on each surviving mutant (default 1000)"},
            {"seed", "N", "seed of those inputs (default 1)"},
            {"save", "FILE", "add the proposed cases to this case file"},
            {0},
        },
    .many_problems = true,
    .run = cmd_verify,
};

static const Flag STRESS_FLAGS[] = {
    {"against", "FILE", "compare with this solution, in any language, instead of the reference"},
    {"seed", "N", "choose other inputs; the same seed gives the same ones (default 1)"},
    {"count", "N", "how many inputs to try (default 5000, or fewer large ones)"},
    {"save", "FILE", "add the counterexample to this case file, which may be new"},
    {0},
};

static const Command command_stress = {
    .name = "stress",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Find an input that breaks a solution, and shrink it",
    .details = "Inputs come from the problem's generator, or else from its constraints, or else\n"
               "by varying its examples. The exit status is 1 when one of them breaks FILE.",
    .flags = STRESS_FLAGS,
    .run = cmd_stress,
};

static const Flag DEBUG_FLAGS[] = {
    RUN_CASE_FLAGS,
    {"gdb", NULL, "stop in gdb at solution, with that case's arguments (C and C++)"},
    {0},
};

static const Command command_debug = {
    .name = "debug",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Explain a failing case",
    .details = "Runs the first failing case again. C and C++ run under AddressSanitizer and\n"
               "UndefinedBehaviorSanitizer, on every case when all pass. A solution that is\n"
               "out of time is asked where it was.\n"
               "\n"
               "Examples:\n"
               "  judge debug solution.c\n"
               "  judge debug solution.cpp --only example-2 --gdb\n",
    .flags = DEBUG_FLAGS,
    .run = cmd_debug,
};

static const Flag IMPORT_FLAGS[] = {
    {"into", "DIR", "where to write; by default, among the imported problems"},
    {"signature", "TYPES", "'(string s, int[] a) -> int', or a pasted declaration"},
    {"id", "N", "the number that ends the problem's address"},
    {"title", "TEXT", "the problem's title"},
    {0},
};

static const Command command_import = {
    .name = "import",
    .operands = "[PATH...]",
    .max_operands = SIZE_MAX,
    .summary = "Turn saved pages, or a repository of solutions, into problems",
    .details = "A PATH is a saved problem page, a BaekjoonHub README, or a folder of either. With\n"
               "no PATH, or -, an example table copied from the browser is read from standard\n"
               "input. Types come from --signature, else from a solution beside the page, else\n"
               "from the values. Importing again never overwrites a file that you have edited.",
    .flags = IMPORT_FLAGS,
    .run = cmd_import,
};

static const Command command_list = {
    .name = "list",
    .operands = "[WORD...]",
    .max_operands = SIZE_MAX,
    .summary = "List the problems that the judge can find",
    .details = "It looks in $JUDGE_PATH, ./cases, the bundled problems and the imported ones.\n"
               "WORD keeps those whose name, id or title contains it.",
    .run = cmd_list,
};

static const Command command_show = {
    .name = "show",
    .operands = "PROBLEM",
    .max_operands = SIZE_MAX,
    .summary = "Show a problem's statement, signature and limits",
    .details = "PROBLEM is a name, id, title or folder. With --lang, the signature is in that\n"
               "language.",
    .run = cmd_show,
};

static const Command command_new = {
    .name = "new",
    .operands = "PROBLEM [FILE]",
    .max_operands = SIZE_MAX,
    .summary = "Write a starter file for a problem",
    .details = "The file is named after the problem, unless FILE or -o names it; - is standard\n"
               "output. The language is that of --lang or of FILE's extension, and otherwise C.\n"
               "A file that exists is never overwritten.",
    .own_output = true,
    .run = cmd_new,
};

static const Command command_doctor = {
    .name = "doctor",
    .operands = "",
    .summary = "Check for toolchains and sandbox layers; say how to add missing ones",
    .details = "With --lang, only that toolchain is looked for. The exit status is 3 when no\n"
               "toolchain was found.",
    .run = cmd_doctor,
};

static const Command *const COMMANDS[] = {
    &command_run,    &command_submit, &command_history, &command_grade,  &command_compare,
    &command_verify, &command_stress, &command_debug,   &command_import, &command_list,
    &command_show,   &command_new,    &command_doctor,
};

size_t command_count(void) {
    return COUNT_OF(COMMANDS);
}

const Command *command_at(size_t index) {
    return COMMANDS[index];
}

const Command *command_named(const char *name, Error *error) {
    const char *names[COUNT_OF(COMMANDS)];
    size_t count = command_count();
    for (size_t i = 0; i < count; i++) {
        names[i] = command_at(i)->name;
        if (strcmp(names[i], name) == 0)
            return command_at(i);
    }
    const char *near = text_nearest(name, names, count);
    AUTO_BUFFER quoted = {0};
    cli_quote(&quoted, name);
    if (language_of_path(name))
        fail_input(error, "unknown command '%s'; to judge that file: judge run%s",
                   "unknown command '%s'; to judge that file: judge run%s", name,
                   buffer_text(&quoted));
    else if (near)
        fail_input(error, "unknown command '%s'; did you mean '%s'?",
                   "unknown command '%s'; did you mean '%s'?", name, near);
    else
        fail_input(error, "unknown command '%s'; `judge --help` lists the commands",
                   "unknown command '%s'; `judge --help` lists the commands", name);
    return NULL;
}
