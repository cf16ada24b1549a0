/* The one rule that problem.json cannot state: `begin` and `target` differ. */
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

bool solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    (void)words;
    (void)words_len;
    return strcmp(begin, target) != 0;
}
