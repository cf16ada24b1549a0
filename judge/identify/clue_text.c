#include "identify/clue_text.h"

#include "problem/name.h"

#include <string.h>

enum { MAX_ID_DIGITS = 9, MAX_LINKS = 64 };

static const char *const FOREIGN_LINKS[] = {
    "acmicpc.net",  "boj.kr",         "swexpertacademy.com", "leetcode.com", "codeforces.com",
    "atcoder.jp",   "codetree.ai",    "softeer.ai",          "jungol.co.kr", "hackerrank.com",
    "codility.com", "level.goorm.io", "algospot.com",        "codeup.kr",
};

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

static const char *first_found(const char *text, const char *const *parts, size_t count) {
    for (size_t i = 0; text && i < count; i++)
        if (strstr(text, parts[i]))
            return parts[i];
    return NULL;
}

void clue_lesson_ids(const char *text, List *ids) {
    static const char LINK[] = "lessons/";
    while (text && ids->count < MAX_LINKS && (text = strstr(text, LINK)) != NULL) {
        text += strlen(LINK);
        size_t digits = strspn(text, "0123456789");
        AUTO_FREE char *id = xstrndup(text, digits);
        if (digits >= MIN_ID_DIGITS && digits <= MAX_ID_DIGITS && !list_contains(ids, id))
            list_add(ids, id);
    }
}

const char *clue_foreign_link(const char *text) {
    return first_found(text, FOREIGN_LINKS, COUNT_OF(FOREIGN_LINKS));
}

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

bool clue_foreign_program(const char *source) {
    return source && !mentions_solution(source) &&
           first_found(source, OTHER_SITE_CODE, COUNT_OF(OTHER_SITE_CODE));
}
