/* The bundled problems, under the names that people give them. */
#include "identify/detect.h"
#include "problem/lookup.h"
#include "tests/harness/harness.h"

/* The name of the problem that a Python file is taken for, or "none". */
static const char *detected(const Catalog *catalog, const char *path, const char *parameters,
                            const char *source) {
    Signature declared = {0};
    AUTO_LIST names = {0};
    list_split(&names, parameters ? parameters : "", " ");
    for (size_t i = 0; i < names.count; i++)
        signature_add(&declared, names.items[i], (Type){0});
    Detection detection = problem_detect(
        catalog,
        &(Clues){.path = path, .source = source, .declared = parameters ? &declared : NULL});
    return detection.entry ? detection.entry->name : "none";
}

static void assert_finds(const Catalog *catalog, const char *title, const char *name) {
    Error error;
    const CatalogEntry *entry = catalog_lookup(catalog, title, &error);
    ck_assert_msg(entry && strcmp(entry->name, name) == 0, "-p %s", title);
    ck_assert_str_eq(detected(catalog, textf("kim/%s.py", title), NULL, NULL), name);
    ck_assert_str_eq(detected(catalog, textf("level02.%s/kim.py", title), NULL, NULL), name);
}

TEST(each_bundled_problem_is_found_by_its_title_with_or_without_a_tag) {
    AUTO_CATALOG catalog = {0};
    catalog_load(&catalog);
    for (const CatalogEntry *entry = catalog.entries; entry < catalog.entries + catalog.count;
         entry++) {
        assert_finds(&catalog, entry->title, entry->name);
        if (entry->title[0] == '[')
            assert_finds(&catalog, strchr(entry->title, ']') + 1, entry->name);
    }
}

TEST(a_bundled_title_is_found_as_people_type_it) {
    static const char *const TITLES[][2] = {
        {"［1차］\u2005캐시", "city-cache"},
        {"1차_캐시", "city-cache"},
        {"[카카오] 캐시", "city-cache"},
        {"[2019 카카오 인턴] 튜플", "tuple-from-sets"},
        {"2xn 타일링", "domino-tiling"},
        {"2×n 타일링", "domino-tiling"},
        {"2*n타일링", "domino-tiling"},
        {"2 X N 타일링", "domino-tiling"},
        {"n＾2 배열 자르기", "slice-square-array"},
        {"n²배열자르기", "slice-square-array"},
        {"N진수 게임", "base-n-game"},
        {"jadencase", "jaden-case"},
        {"프렌즈 4 블록", "friends-blocks"},
    };
    AUTO_CATALOG catalog = {0};
    catalog_load(&catalog);
    for (size_t i = 0; i < COUNT_OF(TITLES); i++)
        assert_finds(&catalog, TITLES[i][0], TITLES[i][1]);
}

TEST(bundled_problems_are_not_mixed_up_with_their_namesakes) {
    static const struct {
        const char *path, *parameters, *name, *source;
    } FILES[] = {
        {.path = "kim_징검다리_건너기.py", "stones k", "crossing-stones"},
        {.path = "kim_징검다리_2.py", "distance rocks n", "stepping-stones"},
        {.path = "징검다리.py", "stones k", "none"},
        {.path = "택배_배달과_수거하기.py", "cap n deliveries pickups", "deliver-and-collect"},
        {.path = "kim_배달.py", "N road K", "village-delivery"},
        {.path = "문자열_압축.py", "s", "string-compression"},
        {.path = "문자열_압축.py", "msg", "string-compression"},
        {.path = "kim_압축.py", "msg", "lzw-compression"},
        {.path = "쿼드_압축.py", "arr", "none"},
        {.path = "3 x n 타일링.py", "n", "none"},
        {.path = "a.py", "m n board", "none"},
        {.path = "a.py", "maps", "game-map", "if maps[y][x] == 1 and step != 'up':"},
        {.path = "a.py", "maps", "none", "if maps[y][x] != 'X':"},
        {.path = "a.py", "maps", "none", "return [row.count(\"X\") for row in maps]"},
        {.path = "a.py", "maps", "none", "if maps[y][x].isdigit():"},
        {.path = "a.py", "maps", "game-map", "# 'X' is visited\nmaps[y][x] = 'X'"},
        {.path = "maze_escape.py", "maps", "maze-escape"},
        {.path = "carpet.py", "maps", "none"},
        {.path = "a.js", "maps", "none", "if (cell === \"O\")"},
        {.path = "a.py", "maps", "game-map", "if direction == 'R':"},
        {.path = "N으로 표현.py",
         "n num",
         "express-with-n",
         "input = sys.stdin.readline\ndef solution(n, num): 0\nprint(solution(4, 3))"},
        {.path = "멀리 뛰기.py", "n", "long-jump", "def solution(n): 0\n# solution(int(input()))"},
        {.path = "멀리 뛰기.py", "n", "none", "def solution(n): 0\nsolution(int(input()))"},
        {.path = "1844.py", "maps", "game-map", "if maps[y][x] != 'X':"},
    };
    AUTO_CATALOG catalog = {0};
    catalog_load(&catalog);
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        const char *name = detected(&catalog, FILES[i].path, FILES[i].parameters, FILES[i].source);
        ck_assert_msg(strcmp(name, FILES[i].name) == 0, "row %zu: %s", i, name);
    }
}

TEST(a_title_that_the_code_does_not_confirm_is_named_as_the_reason) {
    write_file("멀리 뛰기.py", "def solution(n):\n    return n\nprint(solution(int(input())))\n");
    const Process *run = JUDGE("run", "멀리 뛰기.py");
    assert_status(run, 2);
    assert_contains(run->err, "it has the title of long-jump");
}
