#include "problem/tag_names.h"

#include "base/locale.h"

#include <string.h>

typedef struct SiteTag {
    const char *tag, *korean;
    const char *others; /* separated by commas */
} SiteTag;

/* Not translated: words to look for. */
static const SiteTag SITE_TAGS[] = {
    {"hash", "해시", "해쉬"},
    {"stack-queue", "스택/큐", "stack,queue,스택,큐"},
    {"heap", "힙", ""},
    {"sort", "정렬", "sorting"},
    {"brute-force", "완전탐색", "브루트포스"},
    {"greedy", "탐욕법", "그리디"},
    {"dp", "동적계획법", "dynamic programming"},
    {"dfs-bfs", "DFS/BFS", "dfs,bfs,깊이/너비 우선 탐색,깊이 우선 탐색,너비 우선 탐색"},
    {"binary-search", "이분탐색", "이진 탐색"},
    {"graph", "그래프", ""},
    {"two-pointers", "투 포인터", "sliding window,슬라이딩 윈도우"},
    {"string", "문자열", "strings"},
    {"simulation", "시뮬레이션", "implementation,구현"},
    {"math", "수학", ""},
    {"kit", "Kit", "코딩테스트 고득점 Kit,고득점 Kit,키트"},
    {"kakao", "카카오", ""},
    {"popular", "인기", ""},
};

size_t tag_rank(const char *tag) {
    size_t rank = 0;
    while (rank < COUNT_OF(SITE_TAGS) && strcmp(SITE_TAGS[rank].tag, tag) != 0)
        rank++;
    return rank;
}

const char *tag_label(const char *tag) {
    size_t rank = tag_rank(tag);
    return rank < COUNT_OF(SITE_TAGS) ? translate((Translation){tag, SITE_TAGS[rank].korean}) : tag;
}

void tag_add_names(const char *tag, List *names) {
    size_t rank = tag_rank(tag);
    list_add(names, tag);
    if (rank == COUNT_OF(SITE_TAGS))
        return;
    list_add(names, SITE_TAGS[rank].korean);
    list_split(names, SITE_TAGS[rank].others, ",");
}

char *tag_join_labels(const List *tags) {
    AUTO_LIST labels = {0};
    for (size_t i = 0; i < tags->count; i++)
        list_add(&labels, tag_label(tags->items[i]));
    return list_join(&labels, ", ");
}
