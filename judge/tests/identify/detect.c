#include "identify/detect.h"
#include "identify/detect_match.h"
#include "problem/lookup.h"
#include "tests/harness/harness.h"

#define LINK(id) "// https://school.programmers.co.kr/learn/courses/30/lessons/" id "\n"
#define LADDER "begin target words"
#define STDIN_PROGRAM "n = int(input())\n"
#define CALLED_ON_INPUT "def solution(x): pass\nprint(solution(input()))\n"

typedef struct KnownProblem {
    const char *name, *title, *id, *parameters;
} KnownProblem;

static const KnownProblem PROBLEMS[] = {
    {"word-ladder", "단어 변환", "43163", LADDER},
    {"game-map", "게임 맵 최단거리", "1844", "maps"},
    {"network", "네트워크", "43162", "n computers"},
    {"12921", "소수 찾기", "12921", "n"},
    {"42839", "소수 찾기", "42839", "numbers"},
    {"17681", "[1차] 비밀지도", "17681", "n arr1 arr2"},
    {"12899", "124 나라의 숫자", "12899", "n"},
    {"120847", "최댓값 만들기 (1)", "120847", "values"},
    {"120862", "최댓값 만들기 (2)", "120862", "values"},
    {"250137", "[PCCP 기출문제] 1번 / 붕대 감기", "250137", "bandage health attacks"},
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
    /* Paths from which the person's name was cut. */
    {.path = "week5/p43163_java_.java", "word-ladder"},
    {.path = "Programmers/Level3/_단어변환_2.java", "word-ladder"},
    {.path = "programmers/dfs/level03.단어_변환/.py", "word-ladder"},
    {.path = "1회/A팀/.py", "game-map", "maps"},
    /* Tags. */
    {.path = "비밀지도.py", "17681"},
    {.path = "level01.비밀_지도/kim.py", "17681"},
    {.path = "붕대 감기.py", "250137"},
    {.path = "[카카오 인턴] 단어 변환.py", "word-ladder", "x"},
    {.path = "Lv3_［카카오］[2차] 단어 변환/kim.py", "word-ladder", "x"},
    {.path = "[단어 변환].py", "word-ladder"},
    {.path = "[1차] 네트워크 연결.py", "other problem"},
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
    {.path = "1844.py", "ambiguous", "n"},
    {.path = "1844.maze/a.py", "ambiguous", "grid", CALLED_ON_INPUT},
    {.path = "1844.py", "game-map", "maps", CALLED_ON_INPUT},
    {.path = "p1844.py", "game-map", "grid", CALLED_ON_INPUT},
    {.path = "graph/B1844_bo.py", "other site", "n", CALLED_ON_INPUT},
    {.path = "b2178.py", "other site", "maps", CALLED_ON_INPUT},
    {.path = "B1844.py", "game-map", "maps"},
    {.path = "codility/Count/a.js", "other site", "maps"},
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
    {.path = "Solution01.py", "game-map", "maps"},
    {.path = "minsu.py", "game-map", "maps"},
    {.path = "shortest_path_bfs.py", "game-map", "maps"},
    {.path = "island.py", "other problem", "maps"},
    {.path = "DesertIslandTrip.py", "other problem", "maps"},
    {.path = "island.py", "word-ladder", LADDER},
    {.path = "무인도_여행/.py", "other problem", "maps"},
    {.path = "무인도 여행.py", "other problem", "maps"},
    {.path = "p154540.py", "other problem", "maps"},
    {.path = "level02.무인도여행/kim.py", "other problem", "maps"},
    {.path = "a.py", "ambiguous", "n"},
    {.path = "a.py", "nothing", "x y"},
    {.path = "", "nothing"},
};

/* As if they had been bundled later. */
static const KnownProblem CAUTIOUS[] = {
    {"ranks", "순위", "49191", "n results"},
    {"brackets", "올바른 괄호", "12909", "s"},
    {"largest", "가장 큰 수", "42746", "numbers"},
    {"stones", "징검다리", "43236", "distance rocks n"},
    {"process", "프로세스", "42587", "priorities location"},
    {"monsters", "폰켓몬", "1845", "nums"},
    {"escape", "미로 탈출", "159993", "maps"},
    {"other-ladder", "다른 변환", "900002", LADDER},
    {"other-network", "네트워크", "900003", "links"},
    {"fibonacci", "피보나치 수", "12945", "n"},
    {"maximum", "수식 최대화", "67257", "expression"},
    {"with-n", "N으로 표현", "42895", "N number"},
};

static const Row CAUTIOUS_ROWS[] = {
    {.path = "49191. 순위/순위.py", "ranks"},
    {.path = "순위.py", "ranks"},
    {.path = "순위/kim.py", "ranks", "n games"},
    {.path = "kim_순위_2.py", "ranks", "n results"},
    {.path = "올바른 괄호.py", "brackets", "text"},
    {.path = "1845.py", "monsters", "nums"},
    {.path = "p1845.py", "monsters"},
    {.path = "a.py", "process", "priorities location"},
    {.path = "a.py", "brackets", "s", LINK("12909")},
    /* Files for other problems. */
    {.path = "a.py", "nothing", "s"},
    {.path = "순위_검색.py", "other problem", "info query"},
    {.path = "가장_큰_수_찾기.py", "other problem", "array"},
    {.path = "징검다리_건너기.py", "other problem"},
    {.path = "징검다리.py", "other problem", "stones k"},
    {.path = "올바른 괄호의 갯수.py", "other problem", "n"},
    {.path = "올바른 괄호.py", "other problem", "n"},
    {.path = "순위/a.py", "other problem", NULL, NULL, LINK("99999")},
    {.path = "1845.py", "ambiguous", "board"},
    {.path = "process/week1/a.py", "nothing"},
    {.path = "kim_ranks.py", "other problem", "maps"},
    /* Whole programs, which may be for Baekjoon even though they have a `solution`. */
    {.path = "피보나치 수.py", "fibonacci", "n"},
    {.path = "피보나치 수.py", "fibonacci", "n", "input = sys.stdin.readline\ndef solution(n): 0"},
    {.path = "피보나치 수.py", "other problem", "n", CALLED_ON_INPUT},
    {.path = "2747_피보나치 수.py", "other problem", "n", CALLED_ON_INPUT},
    {.path = "12945.py", "ambiguous", "n", CALLED_ON_INPUT},
    {.path = "p12945.py", "ambiguous", NULL, CALLED_ON_INPUT},
    {.path = "미로 탈출.py", "other problem", "board", CALLED_ON_INPUT},
    {.path = "a.py", "maximum", "expression"},
    {.path = "a.py", "nothing", "expression", CALLED_ON_INPUT},
    {.path = "[PGS]피보나치 수.py", "fibonacci", "n", CALLED_ON_INPUT},
    {.path = "12945_피보나치 수.py", "fibonacci", "n", CALLED_ON_INPUT},
    {.path = "피보나치 수.py", "fibonacci", "n", LINK("12945") CALLED_ON_INPUT},
    {.path = "순위.py", "ranks", "n res", CALLED_ON_INPUT},
    {.path = "순위.py", "other problem", "n graph", CALLED_ON_INPUT},
    {.path = "N으로 표현.py", "with-n", "N number", CALLED_ON_INPUT},
    {.path = "올바른 괄호.py", "brackets", "s", CALLED_ON_INPUT},
    {.path = "a.py", "process", "priorities location", CALLED_ON_INPUT},
    /* Files that a cautious problem must leave as they were. */
    {.path = "process/a.py", "word-ladder", LADDER},
    {.path = "순위/a.py", "network", "n computers"},
    {.path = "kim1845/a.py", "game-map", "maps"},
    {.path = "49191/x/y/a.py", "network", "n computers"},
    {.path = "1845_단어변환.py", "word-ladder", LADDER},
    {.path = "네트워크.py", "network", "links2"},
};

static Signature signature_of(const char *names) {
    Signature signature = {0};
    AUTO_LIST list = {0};
    list_split(&list, names ? names : "", " ");
    for (size_t i = 0; i < list.count; i++)
        signature_add(&signature, list.items[i],
                      (Type){strcmp(list.items[i], "s") == 0 ? SCALAR_STRING : SCALAR_INT,
                             strcmp(list.items[i], "maps") == 0 ? 2 : 0});
    return signature;
}

static void add_entry(Catalog *catalog, const KnownProblem *problem, bool cautious) {
    Problem made = {.folder = (char *)problem->name,
                    .name = (char *)problem->name,
                    .title = (char *)problem->title,
                    .signature = signature_of(problem->parameters)};
    list_add(&made.aliases, problem->id);
    *ARRAY_PUSH(catalog->entries, catalog->count) =
        catalog_entry_make(&made, cautious ? ORIGIN_BUNDLED : ORIGIN_JUDGE_PATH);
    list_free(&made.aliases);
}

static void fill_catalog(Catalog *catalog, bool with_cautious) {
    for (size_t i = 0; i < COUNT_OF(PROBLEMS); i++)
        add_entry(catalog, &PROBLEMS[i], false);
    for (size_t i = 0; with_cautious && i < COUNT_OF(CAUTIOUS); i++)
        add_entry(catalog, &CAUTIOUS[i], true);
}

/* Returns the description of the detection. */
static const char *assert_outcome(const Row *given, bool with_cautious) {
    AUTO_CATALOG catalog = {0};
    fill_catalog(&catalog, with_cautious);
    Signature declared = signature_of(given->parameters);
    Clues clues = {given->path, given->source, given->readme,
                   .declared = given->parameters ? &declared : NULL};
    Detection detection = problem_detect(&catalog, &clues);
    const char *outcome =
        detection.outcome == DETECTED_PROBLEM ? detection.entry->name : OUTCOMES[detection.outcome];
    AUTO_FREE char *basis = detection_describe(&detection);
    ck_assert_msg(strcmp(outcome, given->outcome) == 0, "%s: %s (%s)", given->path, outcome, basis);
    assert_lacks(basis, "{");
    return textf("%s", basis);
}

TEST_EACH(works_out_the_problem_or_declines, ROWS) {
    assert_outcome(&ROWS[row], false);
    assert_outcome(&ROWS[row], true);
}

TEST_EACH(a_cautious_problem_needs_firm_evidence, CAUTIOUS_ROWS) {
    assert_outcome(&CAUTIOUS_ROWS[row], true);
}

#define STALE(id) "link to lessons/" id " disagrees"

static const struct {
    Row given;
    const char *remark; /* NULL when no conflict is to be reported */
} CONFLICTS[] = {
    /* The link is outweighed. */
    {{.path = "level03.단어_변환/a.py", "word-ladder", LADDER, LINK("43162")}, STALE("43162")},
    {{.path = "단어 변환.py", "word-ladder", LADDER, LINK("99999")}, STALE("99999")},
    {{.path = "p43163.py", "word-ladder", LADDER, LINK("12909")}, STALE("12909")},
    {{.path = "43163. 단어 변환/a.py", "word-ladder", NULL, LINK("43162")}, STALE("43162")},
    {{.path = "피보나치 수.py", "fibonacci", "n", LINK("12899")}, STALE("12899")},
    {{.path = "1845.py", "monsters", "list", LINK("43162")}, STALE("43162")},
    {{.path = "a.py", "word-ladder", LADDER, LINK("43162")}, STALE("43162")},
    {{.path = "a.py", "ranks", "n results", LINK("43162")}, STALE("43162")},
    {{.path = "p12912.py", "other problem", "a b", LINK("43163")}, STALE("43163")},
    {{.path = "무인도 여행.py", "other problem", "maps", LINK("43163")}, STALE("43163")},
    {{.path = "BOJ/1000.py", "other site", NULL, LINK("43163") STDIN_PROGRAM}, STALE("43163")},
    {{.path = "p43163.py", "word-ladder", NULL, LINK("43162") LINK("1844")}, STALE("43162")},
    /* The path is outweighed. */
    {{.path = "p43163.py", "network", "n computers", LINK("43162")}, "path names word-ladder"},
    {{.path = "순위.py", "word-ladder", LADDER, LINK("43163")}, "path names ranks"},
    {{.path = "p12912.py", "word-ladder", LADDER, LINK("43163")}, "path names 12912"},
    {{.path = "단어 변환.py", "other problem", "x", LINK("99999")}, "path names word-ladder"},
    /* Neither is. */
    {{.path = "단어 변환.py", "ambiguous", "x", LINK("43162")},
     "word-ladder but its link names network"},
    {{.path = "순위.py", "ambiguous", NULL, LINK("43162")}, "ranks but its link names network"},
    {{.path = "p43163.py", "ambiguous", NULL, LINK("99999")}, "its link names 99999"},
    {{.path = "p1844.py", "ambiguous", "n", LINK("12945")}, "game-map but"},
    /* There is no conflict. */
    {.given = {.path = "소수 찾기.py", "12921", "numbers", LINK("12921")}},
    {.given = {.path = "99999. 네트워크/a.py", "other problem", "n computers", LINK("99999")}},
    {.given = {.path = "1225_a.py", "network", "a b", LINK("43162")}},
    {.given = {.path = "a.py", "brackets", "expression", LINK("12909")}},
};

TEST_EACH(a_link_is_weighed_against_the_other_clues, CONFLICTS) {
    const char *description = assert_outcome(&CONFLICTS[row].given, true);
    if (CONFLICTS[row].remark) {
        assert_contains(description, CONFLICTS[row].remark);
    } else {
        assert_lacks(description, "disagrees");
        assert_lacks(description, "although");
    }
}

/* Release 0.1.0 knew these by their titles even with other parameters, and by `maps` alone. */
TEST(the_problems_of_the_first_release_are_not_cautious) {
    static const char *const ids[] = {"1844", "43162", "43163", "43164", "43165", "84021", "87694"};
    AUTO_CATALOG catalog = {0};
    catalog_load(&catalog);
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        Error error;
        const CatalogEntry *entry = catalog_lookup(&catalog, ids[i], &error);
        ck_assert_msg(entry && !entry->cautious, "%s", ids[i]);
    }
}

TEST(declared_types_must_agree_too_and_an_unknown_id_is_passed_on) {
    AUTO_CATALOG catalog = {0};
    fill_catalog(&catalog, false);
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

TEST(the_longest_title_that_makes_up_whole_words_is_found_in_a_part) {
    static const char *const PARTS[][3] = {
        {"김민수_단어 변환_2", "word-ladder", "단어변환"},
        {"kim_WordLadder", "word-ladder", "wordladder"},
        {"순위_게임 맵 최단거리", "game-map", "게임맵최단거리"},
        {"kim_[1차] 비밀지도", "17681", "1차비밀지도"},
        {"비밀지도kim", "17681", "비밀지도"},
        {"networking_network", "network", "network"},
        {"networking", "none", ""},
        {"p43163_12921", "none", ""},
        {"", "none", ""},
    };
    AUTO_CATALOG catalog = {0};
    fill_catalog(&catalog, true);
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        FoldedName part;
        name_fold(PARTS[i][0], &part);
        size_t start = 0, end = 0;
        const CatalogEntry *entry = match_title_in_part(&catalog, &part, &start, &end);
        ck_assert_str_eq(entry ? entry->name : "none", PARTS[i][1]);
        ck_assert_str_eq(textf("%.*s", (int)(end - start), part.text + start), PARTS[i][2]);
    }
}
