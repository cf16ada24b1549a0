/* Asks whether 1 step is enough, then 2, and so on. Remembering the budgets with which each word
 * has been tried keeps a clique from taking factorial time. */
#include <stdbool.h>
#include <string.h>

typedef struct Search {
    const char *target;
    const char **words;
    size_t count;
    int budget_tried[50]; /* the largest with which the search has stepped onto each word */
} Search;

static bool adjacent(const char *a, const char *b) {
    int differences = 0;
    for (; *a; a++, b++)
        differences += *a != *b;
    return differences == 1;
}

static bool reaches(Search *search, const char *word, int budget) {
    if (strcmp(word, search->target) == 0)
        return true;
    for (size_t i = 0; i < search->count; i++) {
        if (budget <= search->budget_tried[i] || !adjacent(word, search->words[i]))
            continue;
        search->budget_tried[i] = budget;
        if (reaches(search, search->words[i], budget - 1))
            return true;
    }
    return false;
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    Search search = {target, words, words_len, {0}};
    for (int budget = 1; budget <= (int)words_len; budget++) {
        if (reaches(&search, begin, budget))
            return budget;
    }
    return 0;
}
