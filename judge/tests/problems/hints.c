/* A bundled solution that is slow or crashes gets a hint about its own flaw, or none. */
#include "tests/harness/harness.h"

#include <glob.h>
#include <unistd.h>

/* Every hint that a solution gets must hold one of its `causes`. The time limits only save time:
 * the cases that a solution passes take a small part of them. */
static const struct {
    const char *language, *file, *option, *causes[2];
} FLAWED[] = {
    {"c",
     "game-map/time_limit_exceeded/every_path.c",
     "--time-limit=50ms",
     {"Depth-first search comes back to a cell"}},
    {"c",
     "game-map/rejected/marks_too_late.c",
     "--time-limit=50ms",
     {"marks a cell when it leaves"}},
    {"c", "game-map/rejected/marks_too_late.c", "--memory-limit=16M", {"when it leaves"}},
    {"python",
     "item-pickup/runtime_error/grid_too_small.py",
     "--time-limit=1s",
     {"its neighbour is 101", "the bounds of your grid"}},
    {"c", "network/time_limit_exceeded/unmarks_on_return.c", "--time-limit=50ms", {"never unmark"}},
    {"python",
     "travel-route/runtime_error/no_departures.py",
     "--only=accuracy",
     {"Looking that airport up"}},
    {"c",
     "word-ladder/time_limit_exceeded/every_path.c",
     "--time-limit=50ms",
     {"not once for each path", "Never return to a word"}},
    {"c",
     "word-ladder/time_limit_exceeded/no_visited_set.c",
     "--time-limit=50ms",
     {"Without a record of visited words", "Visit each word once"}},
    {"javascript",
     "word-ladder/rejected/marks_too_late.js",
     "--time-limit=300ms",
     {"mark a word when it enters the queue"}},
    {"python",
     "word-ladder/runtime_error/minimum_of_nothing.py",
     "--time-limit=1s",
     {"the minimum of an empty list"}},
};

TEST_EACH(a_flawed_solution_gets_hints_only_about_its_flaw, FLAWED) {
    need_language(FLAWED[row].language);
    const char *file = FLAWED[row].file, *const *causes = FLAWED[row].causes;
    const Process *run =
        JUDGE("run", repo_path(textf("solution/%s", file)), "-p",
              textf("%.*s", (int)strcspn(file, "/"), file), FLAWED[row].option, "--format", "json");
    assert_status(run, 1);
    const json_t *cases = json_object_get(parse_json(run->out), "cases");
    size_t hinted = 0;
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *entry = json_array_get(cases, i);
        const char *hint = json_string_value(json_object_get(entry, "hint"));
        if (!hint)
            continue;
        hinted++;
        ck_assert_msg(strstr(hint, causes[0]) || (causes[1] && strstr(hint, causes[1])),
                      "%s on %s: %s", file, json_at(entry, "name"), hint);
    }
    ck_assert_uint_gt(hinted, 0);
}

static bool is_listed(const char *path) {
    for (size_t i = 0; i < COUNT_OF(FLAWED); i++)
        if (strstr(path, FLAWED[i].file))
            return true;
    return false;
}

TEST(every_slow_or_crashing_solution_has_its_hints_checked) {
    ck_assert_int_eq(chdir(repo_path("solution")), 0);
    glob_t found;
    ck_assert_int_eq(glob("*/{*_exceeded,runtime_error,rejected}/*", GLOB_BRACE, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        ck_assert_msg(is_listed(found.gl_pathv[i]), "%s is not in FLAWED", found.gl_pathv[i]);
    globfree(&found);
}
