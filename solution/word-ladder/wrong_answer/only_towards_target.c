/* Flaw: never changes a letter that already matches the target, though the only path may have to.
 */
#include <stdbool.h>
#include <string.h>

static bool is_progress(const char *from, const char *to, const char *target) {
    int changes = 0;
    for (size_t i = 0; from[i]; i++) {
        if (from[i] != to[i] && from[i] == target[i])
            return false;
        changes += from[i] != to[i];
    }
    return changes == 1;
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    const char *found[51] = {begin};
    int steps[51] = {0}, count = 1;
    bool used[50] = {false};
    for (int from = 0; from < count; from++) {
        for (size_t to = 0; to < words_len; to++) {
            if (used[to] || !is_progress(found[from], words[to], target))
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
