#include "workflow/grade/schedule.h"

#include "base/text.h"
#include "base/timezone.h"
#include "problem/name.h"
#include "workflow/grade/config_words.h"
#include "workflow/grade/infer/path_reader.h"

#include <stdlib.h>
#include <string.h>

/* The site's own. The machine's zone would move every deadline on a CI runner. */
#define DEFAULT_TIMEZONE "Asia/Seoul"

enum { MAX_WEEKS = 1000 };

static bool read_name(Week *week, const json_t *json, Error *error) {
    AUTO_LIST name = {0};
    if (!config_read_word(json_object_get(json, "name"), &name))
        return fail_input(error, "a week needs a \"name\", such as \"week4\"",
                          "주차에는 \"week4\" 같은 \"name\"이 있어야 합니다");
    week->name = text_nfc(name.items[0]);
    return true;
}

static bool read_due(Week *week, const json_t *due, const char *timezone, Error *error) {
    week->has_due = due != NULL && !json_is_null(due);
    if (!week->has_due)
        return true;
    if (json_is_string(due) && time_parse(json_string_value(due), timezone, &week->due))
        return true;
    AUTO_FREE char *shown = json_excerpt(due, 60);
    return fail_input(error, "\"due\" is %s, which is no date; write it as \"2026-03-09 09:00\"",
                      "\"due\" 값(%s)은 날짜가 아닙니다. \"2026-03-09 09:00\"처럼 쓰세요", shown);
}

static bool read_week(Schedule *schedule, const json_t *json, Error *error) {
    static const char *const KEYS[] = {"name", "problems", "due", NULL};
    if (!json_is_object(json))
        return fail_input(error, "expected an object with name, problems and due",
                          "name, problems, due가 있는 객체여야 합니다");
    Week *week = ARRAY_PUSH(schedule->weeks, schedule->count);
    week->is_configured = !json_is_true(json_object_get(json, "from_paths"));
    if ((week->is_configured && !json_check_keys(json, KEYS, error)) ||
        !read_name(week, json, error))
        return false;
    for (const Week *other = schedule->weeks; other < week; other++)
        if (name_same(other->name, week->name))
            return fail_input(error, "two weeks are called \"%s\"; give each its own name",
                              "\"%s\" 주차가 두 번 나옵니다. 주차마다 다른 이름을 쓰세요",
                              week->name);
    if (week->is_configured && schedule->timezone == NULL) {
        schedule->timezone = xstrdup(DEFAULT_TIMEZONE);
        if (!timezone_check(schedule->timezone, error))
            return false;
    }
    return config_read_words(json, "problems", &week->problems, error) &&
           read_due(week, json_object_get(json, "due"), schedule->timezone, error);
}

static bool read_timezone(Schedule *schedule, const json_t *zone, Error *error) {
    if (zone == NULL)
        return true;
    schedule->timezone =
        json_is_string(zone) ? xstrdup(json_string_value(zone)) : json_excerpt(zone, 60);
    return timezone_check(schedule->timezone, error) || fail_at(error, "\"timezone\"");
}

bool schedule_read(Schedule *schedule, const json_t *json, Error *error) {
    const json_t *weeks = json_object_get(json, "weeks");
    if (weeks != NULL && (!json_is_array(weeks) || json_array_size(weeks) > MAX_WEEKS))
        return fail_input(
            error,
            "\"weeks\" must be an array of at most %d objects, each with name, "
            "problems and due",
            "\"weeks\" 값은 name, problems, due가 있는 객체 %d개 이하의 배열이어야 합니다",
            MAX_WEEKS);
    if (!read_timezone(schedule, json_object_get(json, "timezone"), error))
        return false;
    for (size_t i = 0; i < json_array_size(weeks); i++)
        if (!read_week(schedule, json_array_get(weeks, i), error))
            return fail_at(error, "\"weeks\"[%zu]", i);
    if (schedule->count == 0)
        schedule_free(schedule);
    return true;
}

void schedule_to_json(const Schedule *schedule, json_t *json) {
    if (schedule->timezone)
        json_object_set_new(json, "timezone", json_string(schedule->timezone));
    if (schedule->count > 0)
        json_object_set_new(json, "weeks", json_array());
    for (size_t i = 0; i < schedule->count; i++) {
        const Week *week = &schedule->weeks[i];
        json_t *object = json_pack("{s:o, s:o, s:s?}", "name", json_text_or_null(week->name),
                                   "problems", json_texts(&week->problems), "due",
                                   week->has_due ? time_in_utc(week->due).text : NULL);
        if (!week->is_configured)
            json_object_set_new(object, "from_paths", json_true());
        json_array_append_new(json_object_get(json, "weeks"), object);
    }
}

Schedule schedule_copy(const Schedule *schedule) {
    Schedule copy = {.timezone = xstrdup_or_null(schedule->timezone)};
    for (size_t i = 0; i < schedule->count; i++) {
        Week *week = ARRAY_PUSH(copy.weeks, copy.count);
        *week = schedule->weeks[i];
        week->name = xstrdup(week->name);
        week->problems = (List){0};
        list_extend(&week->problems, &schedule->weeks[i].problems);
    }
    return copy;
}

void schedule_remove(Schedule *schedule, size_t index) {
    Week *week = &schedule->weeks[index];
    free(week->name);
    list_free(&week->problems);
    memmove(week, week + 1, (--schedule->count - index) * sizeof *week);
}

void schedule_free(Schedule *schedule) {
    while (schedule->count > 0)
        schedule_remove(schedule, schedule->count - 1);
    free(schedule->weeks);
    free(schedule->timezone);
    *schedule = (Schedule){0};
}

bool week_sets_problem(const Week *week, const char *column) {
    return column && list_contains(&week->problems, column);
}

bool schedule_has_deadlines(const Schedule *schedule) {
    for (size_t i = 0; i < schedule->count; i++)
        if (schedule->weeks[i].has_due)
            return true;
    return false;
}

WeekNumber schedule_week_number(const char *name) {
    if (name_is_digits(name))
        return (WeekNumber){-1, strtol(name, NULL, 10)};
    AUTO_PATH_WORDS words = path_words_of_name(name, NULL);
    return (WeekNumber){path_words_number(&words, WORD_SEASON),
                        path_words_number(&words, WORD_WEEK)};
}

const Week *schedule_find(const Schedule *schedule, const char *name) {
    for (size_t i = 0; i < schedule->count; i++)
        if (strcmp(schedule->weeks[i].name, name) == 0)
            return &schedule->weeks[i];
    for (size_t i = 0; i < schedule->count; i++)
        if (name_same(schedule->weeks[i].name, name))
            return &schedule->weeks[i];
    WeekNumber number = schedule_week_number(name);
    const Week *found = NULL;
    for (size_t i = 0; number.week >= 0 && i < schedule->count; i++) {
        WeekNumber own = schedule_week_number(schedule->weeks[i].name);
        if (own.week != number.week || (number.season >= 0 && own.season != number.season))
            continue;
        if (found)
            return NULL;
        found = &schedule->weeks[i];
    }
    return found;
}
