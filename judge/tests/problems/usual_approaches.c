/* The bundled problems accept the approaches that the site accepts, and no slower ones. */
#include "tests/harness/harness.h"

#define FIXTURES "judge/tests/problems/fixtures/"
#define ACCEPTED "solution/travel-route/accepted/"

#define ONE_WAY_OUT                                                                                \
    { "one-way-out", "no way back from it, and backtracking" }
#define TOO_DEEP "Recursion goes one call deeper"

/* A challenge is listed with part of its hint, or with NULL when it is passed. One that is left out
 * may go either way, by the machine's speed. */
static const struct {
    const char *language, *file, *time_limit;
    struct {
        const char *name, *hint;
    } challenges[4];
} ROUTES[] = {
    {"c", ACCEPTED "backtracking.c", "100ms", {{"many-routes", NULL}, ONE_WAY_OUT}},
    {"python",
     ACCEPTED "recursive.py",
     "10s",
     {{"many-routes", NULL},
      {"one-way-out", NULL},
      {"most-airports", TOO_DEEP},
      {"most-tickets", TOO_DEEP}}},
    {"python", FIXTURES "copies_lists.py", "200ms", {{"many-routes", NULL}, ONE_WAY_OUT}},
    {"java",
     FIXTURES "EveryRoute.java",
     "1s",
     {{"many-routes", "collect every route"},
      ONE_WAY_OUT,
      {"most-tickets", "collect every route"}}},
};

static const json_t *case_named(const json_t *result, const char *name) {
    const json_t *cases = json_object_get(result, "cases");
    for (size_t i = 0; i < json_array_size(cases); i++)
        if (strcmp(json_at(json_array_get(cases, i), "name"), name) == 0)
            return json_array_get(cases, i);
    ck_abort_msg("no case %s", name);
}

TEST_EACH(a_usual_travel_route_is_accepted_and_its_challenges_explained, ROUTES) {
    need_language(ROUTES[row].language);
    const Process *run = JUDGE("run", repo_path(ROUTES[row].file), "-p", "travel-route", "--format",
                               "json", "--time-limit", ROUTES[row].time_limit);
    assert_status(run, 0);
    const json_t *result = parse_json(run->out);
    ck_assert_str_eq(json_at(result, "verdict"), "AC");
    ck_assert_str_eq(json_at(result, "score"), "100.0");
    for (size_t i = 0; i < COUNT_OF(ROUTES[row].challenges) && ROUTES[row].challenges[i].name;
         i++) {
        const json_t *entry = case_named(result, ROUTES[row].challenges[i].name);
        const char *hint = ROUTES[row].challenges[i].hint;
        ck_assert_str_eq(json_at(entry, "challenge"), "true");
        if (hint)
            assert_contains(json_at(entry, "hint"), hint);
        else
            ck_assert_str_eq(json_at(entry, "verdict"), "AC");
    }
}

TEST(a_list_of_visited_cells_is_too_slow_for_a_game_map) {
    need_language("python");
    const Process *run = JUDGE("run", repo_path(FIXTURES "visited_list.py"), "-p", "game-map",
                               "--only", "open-room", "--format", "json");
    const json_t *result = parse_json(run->out);
    ck_assert_str_eq(json_at(result, "verdict"), "TLE");
    assert_contains(json_at(result, "cases.0.hint"), "A list of visited cells");
}
