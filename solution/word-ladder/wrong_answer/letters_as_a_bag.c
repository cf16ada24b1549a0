/* Flaw: compares which letters two words hold, not where, so "abc" passes for a neighbour of "bad".
 */
#include <stdbool.h>
#include <string.h>

static bool one_letter_left_over(const char *a, const char *b) {
    int bag[26] = {0}, left_over = 0;
    for (; *a; a++)
        bag[*a - 'a']++;
    for (; *b; b++)
        left_over += bag[*b - 'a']-- <= 0;
    return left_over == 1;
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    const char *found[51] = {begin};
    int steps[51] = {0}, count = 1;
    bool used[50] = {false};
    for (int from = 0; from < count; from++) {
        for (size_t to = 0; to < words_len; to++) {
            if (used[to] || !one_letter_left_over(found[from], words[to]))
                continue;
            if (strcmp(words[to], target) == 0)
                return steps[from] + 1;
            used[to] = true;
            found[count] = words[to];
            steps[count++] = steps[from] + 1;
        }
    }
    return 0;
}
