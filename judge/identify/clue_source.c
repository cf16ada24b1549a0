#include "identify/clue_source.h"

#include "base/alloc.h"

#include <string.h>

/* Not translated: code that reads standard input, and the classes that LeetCode asks for. */
static const char *const OTHER_SITE_CODE[] = {
    "scanf",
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
    "class Solution:",
    "class Solution(object)",
    "class Solution {\npublic:",
};

static bool mentions_solution(const char *source) {
    static const char NAME[] = "solution";
    while ((source = strstr(source, NAME)) != NULL) {
        source += strlen(NAME);
        char next = source[strspn(source, " \t")];
        if (next == '(' || next == '=')
            return true;
    }
    return false;
}

bool clue_other_site_program(const char *source) {
    if (!source || mentions_solution(source))
        return false;
    for (size_t i = 0; i < COUNT_OF(OTHER_SITE_CODE); i++)
        if (strstr(source, OTHER_SITE_CODE[i]))
            return true;
    return false;
}
