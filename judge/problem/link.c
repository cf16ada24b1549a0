#include "problem/link.h"

#include "base/text.h"
#include "problem/name.h"

#include <ctype.h>
#include <string.h>

enum { MAX_LINKED_ID_DIGITS = 9, MAX_LINKS = 64 };

static const char *const OTHER_SITES[] = {
    "acmicpc.net",  "boj.kr",         "swexpertacademy.com", "leetcode.com", "codeforces.com",
    "atcoder.jp",   "codetree.ai",    "softeer.ai",          "jungol.co.kr", "hackerrank.com",
    "codility.com", "level.goorm.io", "algospot.com",        "codeup.kr",
};

char *link_of_lesson(const char *id) {
    return xasprintf("https://school.programmers.co.kr/learn/courses/30/lessons/%s", id);
}

void link_find_lesson_ids(const char *text, List *ids) {
    static const char LINK[] = "lessons/";
    while (text && ids->count < MAX_LINKS && (text = strstr(text, LINK)) != NULL) {
        text += strlen(LINK);
        size_t digits = strspn(text, "0123456789");
        AUTO_FREE char *id = xstrndup(text, digits);
        if (digits >= MIN_ID_DIGITS && digits <= MAX_LINKED_ID_DIGITS && !list_contains(ids, id))
            list_add(ids, id);
    }
}

/* Every source is searched, so this looks only at the dots, where a domain could have its first. */
const char *link_find_other_site(const char *text) {
    for (const char *dot = text; dot && (dot = strchr(dot, '.')) != NULL; dot++) {
        for (size_t i = 0; islower((unsigned char)dot[1]) && i < COUNT_OF(OTHER_SITES); i++) {
            size_t before = strcspn(OTHER_SITES[i], ".");
            if ((size_t)(dot - text) >= before && text_starts_with(dot - before, OTHER_SITES[i]))
                return OTHER_SITES[i];
        }
    }
    return NULL;
}
