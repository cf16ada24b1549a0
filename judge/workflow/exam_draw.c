#include "workflow/exam_draw.h"

#include "inputs/random.h"

#include <stdlib.h>

/* A level that is drawn again weighs more than any number of repeated topics. */
enum { SAME_LEVEL_WEIGHT = 1000 };

static bool may_be_drawn(const ListedProblem *listed) {
    if (listed->mark == MARK_SOLVED || listed->entry->gives_way_to)
        return false;
    Error ignored;
    AUTO_PROBLEM *problem = problem_open(listed->entry->folder, &ignored);
    return problem && problem->scope != SCOPE_EXAMPLES;
}

static int level_of(const CatalogEntry *entry) {
    return entry->tags.has_level ? entry->tags.level : MAX_LEVEL + 1;
}

static int likeness(const CatalogEntry *entry, const ListedProblem *drawn, size_t drawn_count) {
    int sum = 0;
    for (size_t i = 0; i < drawn_count; i++) {
        sum += level_of(entry) == level_of(drawn[i].entry) ? SAME_LEVEL_WEIGHT : 0;
        for (size_t t = 0; t < entry->tags.topics.count; t++)
            sum += list_contains(&drawn[i].entry->tags.topics, entry->tags.topics.items[t]);
    }
    return sum;
}

static void swap(ListedProblem *a, ListedProblem *b) {
    ListedProblem held = *a;
    *a = *b;
    *b = held;
}

/* Moves one of those after the first `drawn` into the next place: any that is least like them. */
static void draw_next(ListedProblem *pool, size_t pool_size, size_t drawn, Random *random) {
    size_t best = drawn, ties = 0;
    for (size_t i = drawn; i < pool_size; i++) {
        int order = likeness(pool[i].entry, pool, drawn) - likeness(pool[best].entry, pool, drawn);
        if (order < 0)
            ties = 0;
        if (order <= 0 && random_below(random, ++ties) == 0)
            best = i;
    }
    swap(&pool[drawn], &pool[best]);
}

static int by_level(const void *a, const void *b) {
    return level_of(((const ListedProblem *)a)->entry) -
           level_of(((const ListedProblem *)b)->entry);
}

bool exam_draw(const ListRequest *request, size_t count, int64_t seed, List *folders,
               Error *error) {
    AUTO_PROBLEM_LIST list = {0};
    if (!list_problems(request, &list, error))
        return false;
    size_t pool_size = 0;
    for (size_t i = 0; i < list.count; i++)
        if (may_be_drawn(&list.items[i]))
            list.items[pool_size++] = list.items[i];
    if (pool_size < count)
        return fail_input(error,
                          "only %zu unsolved problems fit; ask for fewer, or allow more levels or "
                          "topics",
                          "조건에 맞는 미해결 문제가 %zu개뿐입니다. 문제 수를 줄이거나 레벨과 "
                          "유형을 늘리세요",
                          pool_size);
    Random random = random_at(seed, 0);
    for (size_t drawn = 0; drawn < count; drawn++)
        draw_next(list.items, pool_size, drawn, &random);
    qsort(list.items, count, sizeof *list.items, by_level);
    for (size_t i = 0; i < count; i++)
        list_add(folders, list.items[i].entry->folder);
    return true;
}
