/* Limits as a user types them: "500ms", "64M". */
#include "problem/limits.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_MEMORY_MB = 1024 * 1024 };

typedef struct Unit {
    const char *name;
    double size;
} Unit;

/* Time has no default unit: 2 and 2000 are both likely ways to say two seconds. */
static const Unit TIME_UNITS[] = {{"ms", 1}, {"s", 1000}, {0}};
static const Unit MEMORY_UNITS[] = {
    {"", 1},    {"K", 1.0 / 1024}, {"KB", 1.0 / 1024}, {"KiB", 1.0 / 1024}, {"M", 1}, {"MB", 1},
    {"MiB", 1}, {"G", 1024},       {"GB", 1024},       {"GiB", 1024},       {0},
};

static bool parse_amount(const char *text, const Unit *units, long most, long *amount) {
    size_t digits = strspn(text, "0123456789.");
    char *end;
    double number = strtod(text, &end);
    if (digits == 0 || end != text + digits)
        return false;
    end += strspn(end, " ");
    for (const Unit *unit = units; unit->name; unit++) {
        double scaled = number * unit->size;
        if (strcasecmp(end, unit->name) == 0 && scaled >= 1 && scaled <= (double)most) {
            *amount = lround(scaled);
            return true;
        }
    }
    return false;
}

bool limits_parse_time(const char *value, Limits *limits, Error *error) {
    return parse_amount(value, TIME_UNITS, MAX_TIME_MS, &limits->time_ms) ||
           fail_input(error, "'%s' is not a time from 1ms to 3600s; write it as 500ms or 2s",
                      "'%s' 값은 1ms 이상 3600s 이하의 시간이 아닙니다. 500ms나 2s처럼 쓰세요",
                      value);
}

bool limits_parse_memory(const char *value, Limits *limits, Error *error) {
    return parse_amount(value, MEMORY_UNITS, MAX_MEMORY_MB, &limits->memory_mb) ||
           fail_input(error, "'%s' is not a size from 1M to 1024G; write it as 64M or 1G",
                      "'%s' 값은 1M 이상 1024G 이하의 크기가 아닙니다. 64M이나 1G처럼 쓰세요",
                      value);
}
