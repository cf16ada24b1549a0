#include "identify/detect.h"
#include "tests/harness/harness.h"

#define LINK(id) "// https://school.programmers.co.kr/learn/courses/30/lessons/" id "\n"
#define LADDER "begin target words"
#define STDIN_PROGRAM "n = int(input())\n"

static const struct {
    const char *name, *title, *id, *parameters;
} PROBLEMS[] = {
    {"word-ladder", "단어 변환", "43163", LADDER},
    {"game-map", "게임 맵 최단거리", "1844", "maps"},
    {"network", "네트워크", "43162", "n computers"},
    {"12921", "소수 찾기", "12921", "n"},
    {"42839", "소수 찾기", "42839", "numbers"},
    {"17681", "[1차] 비밀지도", "17681", "n arr1 arr2"},
    {"12899", "124 나라의 숫자", "12899", "n"},
    {"120847", "최댓값 만들기 (1)", "120847", "values"},
    {"120862", "최댓값 만들기 (2)", "120862", "values"},
};

typedef struct Row {
    const char *path;
    const char *outcome; /* a problem's name, or one of OUTCOMES */
    const char *parameters, *source, *readme;
} Row;

static const char *const OUTCOMES[] = {
    [DETECTED_OTHER_SITE] = "other site",
    [DETECTED_OTHER_PROBLEM] = "other problem",
    [DETECTED_AMBIGUOUS] = "ambiguous",
    [DETECTED_NOTHING] = "nothing",
};

static const Row ROWS[] = {
    /* Study groups' layouts, and BaekjoonHub's. */
    {.path = "programmers/dfs/level03.단어변환/김민수.py", "word-ladder"},
    {.path = "week5/p43163_java_kim.java", "word-ladder"},
    {.path = "week5/p1844_java_bj.java", "game-map"},
    {.path = "DFS/P43163_김민수.py", "word-ladder"},
    {.path = "Programmers/Level3/김민수_단어변환_2.java", "word-ladder"},
    {.path = "Programmers/Level2/kim_1844_2.java", "game-map"},
    {.path = "1회/A팀/김민수/Solution01.java", "word-ladder", LADDER},
    {.path = "kim/a/b/[PGS]단어 변환.cpp", "word-ladder"},
    {.path = "hall_of_fame/kim/Lv3_단어_변환.py", "word-ladder"},
    {.path = "BaekjoonHub/프로그래머스/lv3/43163.\u2005단어\u2005변환/단어\u2005변환.py",
     "word-ladder"},
    {.path = "baekjoon/프로그래머스/1/［1차］\u2005비밀지도.python3", "17681"},
    {.path = "Baekjoon_Programmers/PGS_43163.c", "word-ladder"},
    {.path = "\u1103\u1161\u11AB\u110B\u1165 \u1107\u1167\u11AB\u1112\u116A\u11AB.c",
     "word-ladder"},
    {.path = "\xB4\xDC\xBE\xEE\xBA\xAF\xC8\xAF.c", "word-ladder"},
    {.path = "WordLadder.java", "word-ladder"},
    {.path = "solution/word-ladder/accepted/bfs.c", "word-ladder"},
    {.path = "Lv2_124 나라의 숫자.py", "12899"},
    {.path = "최댓값 만들기 （2）.js", "120862"},
    {.path = "network/단어 변환.py", "word-ladder"},
    {.path = "43162/단어 변환.py", "word-ladder"},
    {.path = "1225_단어변환.py", "word-ladder", LADDER},
    /* A piece of a number or of a title names nothing. */
    {.path = "p143163.py", "other problem"},
    {.path = "networking.py", "nothing"},
    {.path = "네트워크 연결.py", "other problem"},
    {.path = "네트워크_복구.py", "other problem", "a b c"},
    {.path = "김민수 단어 변환2.py", "word-ladder", LADDER},
    {.path = "43163_43162.py", "ambiguous"},
    /* One title, two problems. */
    {.path = "소수 찾기.py", "ambiguous"},
    {.path = "소수 찾기.py", "42839", "numbers"},
    {.path = "12921. 소수 찾기/소수 찾기.py", "12921"},
    {.path = "소수 찾기.py", "42839", NULL, LINK("42839")},
    {.path = "프로그래머스/3/99999. 네트워크/네트워크.py", "other problem", "n computers"},
    {.path = "네트워크.py", "other problem", NULL, NULL, "# 네트워크\n" LINK("99999")},
    /* Other sites. */
    {.path = "백준/Gold/1844. 무엇/무엇.py", "other site", "maps"},
    {.path = "programmers/BOJ_1844.java", "other site"},
    {.path = "BJ1844.java", "other site"},
    {.path = "SWEA/D3/네트워크.java", "other site"},
    {.path = "SW Expert Academy/1844.c", "other site"},
    {.path = "1844.py", "ambiguous"},
    {.path = "1844.py", "game-map", "grid"},
    {.path = "1844.py", "other site", "maps", "# https://www.acmicpc.net/problem/1844"},
    {.path = "p1844.py", "other site", NULL, STDIN_PROGRAM},
    {.path = "a.py", "other site", NULL, STDIN_PROGRAM},
    {.path = "0127-word-ladder.py", "other site", NULL, "class Solution:\n"},
    {.path = "p43163.py", "word-ladder", NULL, STDIN_PROGRAM},
    {.path = "boj/a.py", "word-ladder", NULL, LINK("43163")},
    /* Links. */
    {.path = "내가 푼 것.py", "game-map", NULL, LINK("1844")},
    {.path = "a.py", "network", NULL, NULL, LINK("43162")},
    {.path = "a.py", "other problem", "maps", LINK("154540")},
    {.path = "42576.py", "other problem", NULL, NULL, LINK("43162")},
    {.path = "a.py", "word-ladder", LADDER, NULL, LINK("43162") LINK("1844")},
    /* Parameters, unless the path names another problem. */
    {.path = "2024/240105/kim1234/a.py", "game-map", "maps"},
    {.path = "tmp.4821Xq/a.py", "game-map", "maps"},
    {.path = "김민수/3주차 풀이.py", "game-map", "maps"},
    {.path = "무인도 여행.py", "other problem", "maps"},
    {.path = "p154540.py", "other problem", "maps"},
    {.path = "level02.무인도여행/kim.py", "other problem", "maps"},
    {.path = "a.py", "ambiguous", "n"},
    {.path = "a.py", "nothing", "x y"},
    {.path = "", "nothing"},
};

static Signature signature_of(const char *names) {
    Signature signature = {0};
    AUTO_LIST list = {0};
    list_split(&list, names ? names : "", " ");
    for (size_t i = 0; i < list.count; i++)
        signature_add(&signature, list.items[i], (Type){SCALAR_INT, 0});
    return signature;
}

static void fill_catalog(Catalog *catalog) {
    for (size_t i = 0; i < COUNT_OF(PROBLEMS); i++) {
        CatalogEntry *entry = ARRAY_PUSH(catalog->entries, catalog->count);
        entry->name = xstrdup(PROBLEMS[i].name);
        entry->title = xstrdup(PROBLEMS[i].title);
        entry->signature = signature_of(PROBLEMS[i].parameters);
        list_add(&entry->aliases, PROBLEMS[i].id);
    }
}

TEST_EACH(works_out_the_problem_or_declines, ROWS) {
    AUTO_CATALOG catalog = {0};
    fill_catalog(&catalog);
    const Row *given = &ROWS[row];
    Signature declared = signature_of(given->parameters);
    Clues clues = {given->path, given->source, given->readme, given->parameters ? &declared : NULL,
                   false};
    Detection detection = problem_detect(&catalog, &clues);
    const char *outcome =
        detection.outcome == DETECTED_PROBLEM ? detection.entry->name : OUTCOMES[detection.outcome];
    AUTO_FREE char *basis = detection_describe(&detection);
    ck_assert_msg(strcmp(outcome, given->outcome) == 0, "%s: %s (%s)", given->path, outcome, basis);
    assert_lacks(basis, "{");
}

TEST(declared_types_must_agree_too_and_an_unknown_id_is_passed_on) {
    AUTO_CATALOG catalog = {0};
    fill_catalog(&catalog);
    Signature declared = signature_of("maps");
    Clues clues = {.path = "a.java", .declared = &declared, .declared_types = true};
    declared.parameters[0].type.scalar = SCALAR_LONG;
    ck_assert_int_eq(problem_detect(&catalog, &clues).outcome, DETECTED_PROBLEM);
    declared.parameters[0].type.scalar = SCALAR_STRING;
    ck_assert_int_eq(problem_detect(&catalog, &clues).outcome, DETECTED_NOTHING);
    clues.path = "프로그래머스/2/154540. 무인도 여행/무인도 여행.java";
    Detection detection = problem_detect(&catalog, &clues);
    ck_assert_str_eq(detection.id, "154540");
}
