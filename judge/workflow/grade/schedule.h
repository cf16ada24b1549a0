/* A group's weeks: the problems of each, and its deadline. */
#pragma once

#include "base/json.h"

#include <stdint.h>

typedef struct Week {
    char *name;
    /* In a config, named as for -p. In a plan and after, by the names of their columns. */
    List problems;
    bool is_configured; /* false for a week that only paths name */
    bool has_due;
    int64_t due;
} Week;

/* {0} is an empty one. The configured weeks come first, in the config's order. */
typedef struct Schedule {
    Week *weeks;
    size_t count;
    char *timezone; /* NULL unless weeks are configured */
} Schedule;

/* Reads "timezone" and "weeks" of a config, or of what schedule_to_json wrote. */
bool schedule_read(Schedule *schedule, const json_t *json, Error *error);
/* Sets those two keys, if there are weeks. */
void schedule_to_json(const Schedule *schedule, json_t *json);
Schedule schedule_copy(const Schedule *schedule);
void schedule_remove(Schedule *schedule, size_t index);
void schedule_free(Schedule *schedule);

/* False for a NULL column. */
bool week_sets_problem(const Week *week, const char *column);
bool schedule_has_deadlines(const Schedule *schedule);
/* The week of this name, in any case and spacing. Failing that, the only week with the same
 * numbers: "week4" for "4주차", "W04" or "4", but not for "5월 4주차". NULL when there is none. */
const Week *schedule_find(const Schedule *schedule, const char *name);

/* Each is -1 when the name has none. */
typedef struct WeekNumber {
    long season; /* a month or a season, as in "5월 4주차" */
    long week;
} WeekNumber;

WeekNumber schedule_week_number(const char *name);
