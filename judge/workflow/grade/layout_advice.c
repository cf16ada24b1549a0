#include "workflow/grade/layout_advice.h"

#include "base/locale.h"
#include "identify/detect.h"

#include <pthread.h>
#include <regex.h>
#include <string.h>

enum { NAMES_SHOWN = 3, MAX_SAMPLE = 400, MAX_KOREAN_NAME_BYTES = 4 * 3 };

/* Matches whole names, ignoring case, that are seldom a person's. */
static const char NOT_A_PERSON[] =
    "^[0-9._ -]*("
    "week|wk|round|day|season|chapter|team.?[a-z]?|level|lv|unrated|w[0-9]|"
    "주차|회차|일차|주|회|월|[a-z]?조|[a-z]?팀|기|단계|레벨|"
    "programmers|pgs|baekjoon|boj|swea|leetcode|codetree|softeer|goormlevel|"
    "프로그래머스|백준|리트코드|"
    "dfs|bfs|dfs.?bfs|bfs.?dfs|dp|greedy|graph|hash|heap|sort|sorting|stack|queue|string|tree|"
    "brute.?force|binary.?search|simulation|implementation|algorithms?|"
    "그리디|그래프|해시|힙|정렬|스택|구현|완전.?탐색|이분.?탐색|"
    "c|cpp|java|python|javascript|js|kotlin|swift|"
    "src|main|solutions?|problems?|study|members?|students?|submissions?|hall.?of.?fame"
    ")[0-9._ -]*$|^[0-9]{1,2}$|^[0-9]{4}[._-][0-9]{1,2}([._-][0-9]{1,2})?$";

/* The most specific first: of two that fit equally well, the earlier is suggested. */
static const char *const CANDIDATES[] = {
    "**/p{problem}_*_{person}.*",
    "**/{problem}_{person}.*",
    "**/{person}_{problem}.*",
    "**/{problem}/{person}.*",
    "*/{person}/**",
    "**/{person}/*",
    "*/*/{person}/**",
    "**/{person}.*",
};

static regex_t not_a_person;

static void compile_not_a_person(void) {
    if (regcomp(&not_a_person, NOT_A_PERSON, REG_EXTENDED | REG_ICASE | REG_NOSUB) != 0)
        alloc_failed();
}

static Detection detect_name(const Catalog *catalog, const char *name) {
    return problem_detect(catalog, &(Clues){.path = name});
}

bool name_looks_like_person(const Catalog *catalog, const char *name) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, compile_not_a_person);
    if (regexec(&not_a_person, name, 0, NULL, 0) == 0)
        return false;
    DetectionOutcome outcome = detect_name(catalog, name).outcome;
    return outcome != DETECTED_PROBLEM && outcome != DETECTED_OTHER_SITE;
}

static bool looks_like_problem(const Catalog *catalog, const char *name) {
    Detection detection = detect_name(catalog, name);
    bool long_korean = (unsigned char)name[0] >= 0x80 && strlen(name) > MAX_KOREAN_NAME_BYTES;
    return detection.outcome == DETECTED_PROBLEM || detection.id[0] != '\0' || long_korean;
}

static bool layout_fits(const Catalog *catalog, const char *pattern, const char *path) {
    LayoutMatch match;
    if (!layout_match(pattern, path, &match))
        return false;
    AUTO_FREE char *person = layout_text(path, match.person);
    AUTO_FREE char *problem = layout_text(path, match.problem);
    return name_looks_like_person(catalog, person) && !looks_like_problem(catalog, person) &&
           (problem[0] == '\0' || looks_like_problem(catalog, problem));
}

/* NULL when none finds a person in any of the paths. */
static const char *best_layout(const Catalog *catalog, const List *paths) {
    const char *best = NULL;
    size_t best_count = 0;
    for (size_t c = 0; c < COUNT_OF(CANDIDATES); c++) {
        size_t count = 0;
        for (size_t i = 0; i < paths->count; i++)
            count += layout_fits(catalog, CANDIDATES[c], paths->items[i]);
        /* A looser pattern always fits a few more, so it has to fit many more. */
        if (count > best_count * 2) {
            best = CANDIDATES[c];
            best_count = count;
        }
    }
    return best;
}

static char *describe_remedy(const char *layout) {
    if (layout)
        return xasprintf(TR("Try --layout '%s' with --dry-run.",
                            "--layout '%s' 옵션을 --dry-run과 함께 써 보세요."),
                         layout);
    return xstrdup(TR(
        "If this folder belongs to one person, give the folder above it; otherwise describe the "
        "tree with --layout.",
        "한 사람의 폴더라면 그 상위 폴더를 지정하고, 아니라면 --layout으로 구조를 알려 주세요."));
}

void layout_advise(GradePlan *plan) {
    const Catalog *catalog = &plan->problem_set.catalog;
    const Submission *submissions = plan->submissions;
    size_t count = plan->submission_count;
    AUTO_LIST names = {0};
    AUTO_LIST paths = {0};
    size_t looked_at = 0, odd = 0;
    for (size_t i = 0; i < count; i += count / MAX_SAMPLE + 1) {
        const char *person = submissions[i].person, *path = submissions[i].file->relative;
        if (submissions[i].match.person.end == 0) /* the path did not name one */
            continue;
        looked_at++;
        if (name_looks_like_person(catalog, person))
            continue;
        odd++;
        if (names.count < NAMES_SHOWN && !list_contains(&names, person))
            list_add(&names, person);
        if (detect_name(catalog, path).outcome != DETECTED_OTHER_SITE)
            list_add(&paths, path);
    }
    if (odd == 0 || odd * 2 < looked_at)
        return;
    AUTO_FREE char *shown = list_join(&names, ", ");
    AUTO_FREE char *remedy = describe_remedy(best_layout(catalog, &paths));
    list_addf(&plan->warnings,
              TR("These look like weeks, sites or problems, not people: %s. %s",
                 "사람이 아니라 주차, 사이트 또는 문제 이름으로 보입니다: %s. %s"),
              shown, remedy);
}
