/* Weeks, deadlines and the dates that git gives. */
#include "tests/git/repository.h"
#include "tests/grade/group.h"

#include <stdlib.h>

/* 2026-03-09 09:00 in Seoul. */
#define DUE 1773014400LL
#define DAY 86400LL
#define WITH_WEEKS(...) GRADE("group", "--config", "c.json", __VA_ARGS__)
#define PLAN_COLUMN(key) group_column(DRY_RUN("group", "--config", "c.json"), "files", key)

static void set_up_weeks(void) {
    group_set_up();
    repository_init("group");
    write_file(
        "c.json",
        "{\"timezone\": \"Asia/Seoul\", \"roster\": [\"kim\", \"lee\", \"oh\"], \"weeks\": ["
        "{\"name\": \" week4 \", \"problems\": [\"99001\", 99777], \"due\": \"2026-03-09 09:00\"},"
        "{\"name\": \"week5\", \"problems\": [\"negate\"], \"due\": \"2026-03-16 09:00\"},"
        "{\"name\": \"week6\", \"problems\": [\"두 배\"], \"due\": \"2026-03-23 09:00\"}]}");
}

static void commit_file(const char *path, const char *source, long long date) {
    write_file(textf("group/%s", path), source);
    repository_commit("group", "someone", date);
}

static void set_up_term(void) {
    set_up_weeks();
    commit_file("4주차/99001_kim.c", TWICE_WRONG, DUE);
    commit_file("4주차/99001_lee.c", TWICE_RIGHT, DUE + 1);
    commit_file("4주차/99777_lee.c", "int solution(int x) { return x; }", DUE - DAY);
    commit_file("W06/99001_kim.c", TWICE_RIGHT, DUE + 10 * DAY);
    commit_file("4주차/99001_kim.c", TWICE_HALF_RIGHT, DUE + 11 * DAY);
}

TEST(each_person_and_week_has_on_time_late_and_missing) {
    set_up_term();
    setenv("TZ", "America/New_York", 1);
    const Process *process = WITH_WEEKS("--strict");
    assert_status(process, 1);
    ck_assert_str_eq(group_verdicts(process), "kim:twice:WA lee:twice:AC kim:twice:AC ");
    ck_assert_str_eq(group_column(process, "results", "week"), "week4 week4 week6");
    ck_assert_str_eq(group_column(process, "results", "late"), "false true false");
    ck_assert_str_eq(group_column(process, "results", "changed_late"), "true (missing) (missing)");
    const json_t *json = parse_json(process->out);
    ck_assert_str_eq(json_at(json, "results.1.handed_in"), "2026-03-09T00:00:01Z");
    ck_assert_str_eq(json_at(json, "results.0.changed"), "2026-03-20T00:00:00Z");
    ck_assert_str_eq(json_at(json, "ungraded.0.late"), "false");
    ck_assert_str_eq(group_column(process, "attendance", "on_time"), "1 0 1 1 0 0 0 0 0");
    ck_assert_str_eq(group_column(process, "attendance", "late"), "0 0 0 1 0 0 0 0 0");
    ck_assert_str_eq(group_column(process, "attendance", "missing"), "1 1 0 0 1 1 2 1 1");

    const char *text = JUDGE("grade", "group", "--config", "c.json")->out;
    assert_contains(text, "lee     1/1/0  0/0/1  0/0/1");
    assert_contains(text, "week4, due 2026-03-09 09:00");
    assert_contains(text, "WA 50.0 (changed)");
    assert_contains(text, "AC 100.0 (late)");
    assert_contains(text, "the author's word");
}

TEST(one_week_can_be_graded_alone) {
    set_up_term();
    const Process *process = WITH_WEEKS("--week", "6주차", "--strict");
    assert_status(process, 0);
    ck_assert_str_eq(group_verdicts(process), "kim:twice:AC ");
    ck_assert_str_eq(json_at(parse_json(process->out), "not_submitted"),
                     "{\"lee\": [\"twice\"], \"oh\": [\"twice\"]}");
    process = WITH_WEEKS("--week", "9");
    assert_status(process, 2);
    assert_contains(process->err, "week4, week5, week6");
}

TEST(shards_keep_weeks_dates_and_hand_ins) {
    set_up_term();
    group_use_own_cache();
    assert_status(WITH_WEEKS("--shard", "1/2", "-o", "1.json"), 0);
    assert_status(WITH_WEEKS("--shard", "2/2", "-o", "2.json"), 0);
    static const char *const FORMATS[] = {"text", "json", "csv"};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        ck_assert_str_eq(
            JUDGE("grade", "--merge", "1.json", "2.json", "--format", FORMATS[i])->out,
            JUDGE("grade", "group", "--config", "c.json", "--format", FORMATS[i])->out);
    assert_status(SHELL("sed -i s/03-09/03-10/ c.json"), 0);
    assert_status(WITH_WEEKS("--shard", "2/2", "-o", "2.json"), 0);
    assert_contains(JUDGE("grade", "--merge", "1.json", "2.json")->err, "mismatched");
}

TEST(a_path_without_a_week_goes_by_assignment_and_date) {
    set_up_weeks();
    commit_file("kim/99001.c", TWICE_RIGHT, DUE - 100 * DAY);
    commit_file("kim/99001_2.c", TWICE_WRONG, DUE + 8 * DAY);
    commit_file("kim/99002.c", NEGATE_RIGHT, DUE + 30 * DAY);
    commit_file("kim/network.c", "int solution(int n, int **computers, size_t r, size_t c);", DUE);
    commit_file("lee/99001.c", TWICE_HALF_RIGHT, DUE + DAY);
    write_file("group/oh/99001.c", TWICE_RIGHT);
    ck_assert_str_eq(PLAN_COLUMN("week"), "week4 week6 week5 null week4 null");
    ck_assert_str_eq(PLAN_COLUMN("late"), "false false true null true null");
}

TEST(a_file_that_names_no_problem_is_for_the_only_one_of_its_week) {
    set_up_weeks();
    hand_in("week4/kim.c");
    hand_in("week5/kim.c");
    hand_in("week9/kim_99001.c");
    const Process *process = DRY_RUN("group", "--config", "c.json");
    ck_assert_str_eq(group_plan(process), "unrecognised kim:negate kim:twice ");
    assert_contains(process->err, "no deadline: week9");
}

static const struct {
    const char *root, *path, *week;
} PATH_WEEKS[] = {
    {"group", "kim/[4차] 부호 반전.c", "week5"},
    {"group", "kim/99002. ［4차］ 부호 반전/a.c", "week5"},
    {"group", "4차/99002_kim.c", "week4"},
    {"group", "1기/week5/99002_kim.c", "week5"},
    {"group", "4월/4주차/99002_kim.c", "week5"},
    {"algo-study-4차", "kim/99002.c", "week5"},
    {"week4", "kim/99002.c", "week4"},
};

/* The problem is week5's, so any other week is the path's. */
TEST_EACH(only_a_week_is_read_as_one, PATH_WEEKS) {
    set_up_weeks();
    write_file(textf("%s/%s", PATH_WEEKS[row].root, PATH_WEEKS[row].path), NEGATE_RIGHT);
    const Process *process = DRY_RUN(PATH_WEEKS[row].root, "--config", "c.json");
    ck_assert_str_eq(group_column(process, "files", "week"), PATH_WEEKS[row].week);
    ck_assert_int_eq(strstr(process->err, "another sets its problem") != NULL,
                     strcmp(PATH_WEEKS[row].week, "week5") != 0);
}

TEST(each_month_counts_its_own_weeks) {
    set_up_weeks();
    hand_in("3월 1주차/99001_kim.c");
    hand_in("4월/1주차/99001_kim.c");
    hand_in("4월/2주차/99002_kim.c");
    ck_assert_str_eq(group_column(DRY_RUN("group"), "files", "week"),
                     "3월 1주차 4월 1주차 4월 2주차");
    write_file("c.json", "{\"weeks\": [{\"name\": \"4월1주\"}]}");
    ck_assert_str_eq(PLAN_COLUMN("week"), "3월 1주차 4월1주 4월 2주차");
}

TEST(an_undated_file_is_missing_in_none_of_the_weeks_that_it_may_be_for) {
    set_up_weeks();
    write_file("group/kim/99001.c", TWICE_RIGHT);
    const Process *process = WITH_WEEKS("--week", "week6");
    ck_assert_str_eq(group_column(process, "attendance", "missing"), "0 1 1");
    ck_assert_str_eq(group_column(process, "attendance", "undated"), "1 0 0");
    assert_contains(process->err, "Not committed");
}

TEST(a_week_without_problems_counts_whatever_comes) {
    set_up_weeks();
    write_file("c.json", "{\"weeks\": [{\"name\": \"봄\", \"due\": \"2026-03-09\"}, {\"name\": "
                         "\"여름\", \"due\": \"2026-06-09\"}]}");
    commit_file("kim/BOJ/1000.c", "int main(void);", DUE);
    commit_file("kim/99777.c", "int solution(int x);", DUE);
    commit_file("lee/59034.sql", "SELECT 1", DUE + 9 * DAY);
    const Process *process = GRADE("group", "--config", "c.json");
    ck_assert_str_eq(group_column(process, "attendance", "on_time"), "2 0 0 1");
    ck_assert_str_eq(group_column(process, "attendance", "missing"), "0 1 1 0");
}

TEST(the_date_is_that_of_the_pull_request_through_a_merge_and_a_rename) {
    set_up_weeks();
    commit_file("README.md", "", DUE - 9 * DAY);
    GIT("group", "checkout", "-qb", "kim");
    commit_file("kim.c", TWICE_RIGHT, DUE - DAY);
    GIT("group", "checkout", "-q", "main");
    repository_merge("group", "kim", "organiser", DUE + DAY);
    assert_status(SHELL("cd group && mkdir week4 && mv kim.c week4/99001_kim.c"), 0);
    repository_commit("group", "organiser", DUE + 2 * DAY);
    ck_assert_str_eq(PLAN_COLUMN("handed_in"), "2026-03-08T00:00:00Z");
    ck_assert_str_eq(PLAN_COLUMN("changed_late"), "(missing)");
}

TEST(a_missing_date_is_explained_and_never_guessed) {
    set_up_term();
    GIT(".", "clone", "-q", "--depth=1", "--no-local", "group", "shallow");
    write_file("shallow/week5/99002_oh.c", NEGATE_RIGHT);
    const Process *process = GRADE("shallow", "--config", "c.json");
    assert_status(process, 0);
    ck_assert_str_eq(group_column(process, "results", "late"), "null null null null");
    ck_assert_str_eq(group_column(process, "results", "undated"),
                     "shallow_clone shallow_clone shallow_clone uncommitted");
    ck_assert_str_eq(group_column(process, "attendance", "undated"), "1 0 1 2 0 0 0 1 0");
    assert_contains(process->err, "git fetch --unshallow");
    assert_contains(process->err, "Not committed");
    write_file("group/W06/99001_kim.c", TWICE_WRONG);
    assert_contains(DRY_RUN("group", "--config", "c.json")->err, "edits that are not committed");
    assert_status(COMMAND("rm", "-rf", "group/.git"), 0);
    assert_contains(DRY_RUN("group", "--config", "c.json")->err, "not in a git repository");
}

TEST(without_a_config_a_problem_that_comes_back_has_a_cell_in_each_week) {
    group_set_up();
    write_file("group/week4/p99001_c_ana.c", TWICE_RIGHT);
    write_file("group/week15/p99001_c_ana.c", TWICE_WRONG);
    write_file("group/week15/p99777_c_ana.c", TWICE_WRONG);
    const Process *process = GRADE("group");
    ck_assert_str_eq(group_verdicts(process), "ana:twice:WA ana:twice:AC ");
    ck_assert_str_eq(group_column(process, "weeks", "name"), "week4 week15");
    ck_assert_str_eq(group_column(process, "results", "late"), "(missing) (missing)");
    ck_assert_str_eq(group_verdicts(GRADE("group", "--layout", "week*/p{problem}_*_{person}.*")),
                     "(ana:twice:WA) ana:twice:AC ");
}
