#include "identify/clue_source.h"

#include "base/list.h"
#include "base/text.h"

#include <string.h>

/* Not translated: code that reads standard input, and the classes that LeetCode asks for. Each list
 * ends in NULL. */
static const char *const INPUT_CODE[] = {"scanf",
                                         "cin >>",
                                         "cin>>",
                                         "getchar(",
                                         "fgets(",
                                         "System.in",
                                         "System.`in`",
                                         "input(",
                                         "stdin",
                                         "open(0",
                                         "readLine(",
                                         "readln(",
                                         "readline",
                                         "readFileSync",
                                         "Console.Read",
                                         "Console.In",
                                         "OpenStandardInput",
                                         "os.Stdin",
                                         "fmt.Scan",
                                         NULL};
static const char *const LEETCODE_CODE[] = {"class Solution:", "class Solution(object)",
                                            "class Solution {\npublic:", NULL};
/* Not translated: methods that only a string has. */
static const char *const CHARACTER_CODE[] = {".isdigit(", ".isalpha(", ".isnumeric(", ".charAt(",
                                             NULL};

static bool has_any(const char *source, const char *const *pieces) {
    for (; *pieces; pieces++)
        if (strstr(source, *pieces))
            return true;
    return false;
}

/* How often `solution` is defined or called. */
static size_t count_mentions(const char *source) {
    static const char NAME[] = "solution";
    size_t count = 0;
    while ((source = strstr(source, NAME)) != NULL) {
        source += strlen(NAME);
        char next = source[strspn(source, " \t")];
        count += next == '(' || next == '=';
    }
    return count;
}

bool source_is_for_other_site(const char *source) {
    return source && count_mentions(source) == 0 &&
           (has_any(source, INPUT_CODE) || has_any(source, LEETCODE_CODE));
}

static bool is_comment(const char *line) {
    line += strspn(line, " \t");
    return line[0] == '#' || text_starts_with(line, "//");
}

/* Reading takes a call or a `>>`. Many write `input = sys.stdin.readline` out of habit alone. */
static bool reads_input(const char *line) {
    return strpbrk(line, "(>") && has_any(line, INPUT_CODE);
}

bool source_runs_alone(const char *source) {
    if (!source || count_mentions(source) < 2 || !has_any(source, INPUT_CODE))
        return false;
    AUTO_LIST lines = {0};
    list_split(&lines, source, "\n");
    size_t mentions = 0;
    bool reads = false;
    for (size_t i = 0; i < lines.count; i++) {
        if (is_comment(lines.items[i]))
            continue;
        mentions += count_mentions(lines.items[i]);
        reads |= reads_input(lines.items[i]);
    }
    return mentions >= 2 && reads;
}

/* Other letters, such as 'R' or 'N', may well be directions. */
static bool is_quoted_cell(const char *text) {
    return (text[0] == '\'' || text[0] == '"') && (text[1] == 'X' || text[1] == 'O') &&
           text[2] == text[0];
}

/* Whether a plain `=` comes before `at`. A grid of numbers may be marked with a letter. */
static bool is_assigned(const char *line, const char *at) {
    while (at > line && at[-1] == ' ')
        at--;
    return at - line >= 2 && at[-1] == '=' && at[-2] != '=' && at[-2] != '!';
}

static bool line_reads_letters(const char *line) {
    for (const char *at = line; *at; at++)
        if (is_quoted_cell(at) && !is_assigned(line, at))
            return true;
    return has_any(line, CHARACTER_CODE);
}

bool source_reads_letters(const char *source) {
    AUTO_LIST lines = {0};
    list_split(&lines, source ? source : "", "\n");
    for (size_t i = 0; i < lines.count; i++)
        if (!is_comment(lines.items[i]) && line_reads_letters(lines.items[i]))
            return true;
    return false;
}
