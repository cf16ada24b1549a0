#include "problem/limits.h"

#include <math.h>

#define SCALE_KEY "scale_by_language"

enum { MAX_TIME_FACTOR = 100 };

static bool read_limit(const json_t *limits, const char *key, long max, long *limit, Error *error) {
    const json_t *raw = json_object_get(limits, key);
    double number = json_number_value(raw);
    if (raw && (number < 1 || number > (double)max || number != floor(number)))
        return fail_input(error, "%s: expected a whole number from 1 to %ld",
                          "%s: 1 이상 %ld 이하의 정수여야 합니다", key, max);
    *limit = (long)number;
    return true;
}

static bool read_time_factors(json_t *raw, json_t **time_factors, Error *error) {
    if (!raw)
        return true;
    if (!json_is_boolean(raw) && !json_is_object(raw))
        return fail_input(error, "expected true, false or factors such as {\"python\": 8}",
                          "true, false 또는 {\"python\": 8} 같은 배수여야 합니다");
    const char *language;
    json_t *factor;
    json_object_foreach (raw, language, factor)
        if (json_number_value(factor) < 1 || json_number_value(factor) > MAX_TIME_FACTOR)
            return fail_input(error, "%s: expected a number from 1 to %d",
                              "%s: 1 이상 %d 이하의 수여야 합니다", language, MAX_TIME_FACTOR);
    json_decref(*time_factors);
    *time_factors = json_is_object(raw) ? json_incref(raw)
                    : json_is_true(raw) ? json_object()
                                        : NULL;
    return true;
}

bool limits_read(const json_t *object, Limits *limits, json_t **time_factors, Error *error) {
    static const char *const KEYS[] = {"time_ms", "memory_mb", "output_kb", SCALE_KEY, NULL};
    const json_t *raw = json_object_get(object, "limits");
    if (raw && !json_is_object(raw))
        return fail_input(error, "limits: expected an object, such as {\"time_ms\": 2000}",
                          "limits: {\"time_ms\": 2000} 같은 객체여야 합니다");
    Limits given = {0};
    if (!json_check_keys(raw, KEYS, error) ||
        !read_limit(raw, "time_ms", MAX_TIME_MS, &given.time_ms, error) ||
        !read_limit(raw, "memory_mb", 1 << 20, &given.memory_mb, error) ||
        !read_limit(raw, "output_kb", 1 << 20, &given.output_kb, error))
        return fail_at(error, "limits");
    limits_override(limits, time_factors, given);
    return read_time_factors(json_object_get(raw, SCALE_KEY), time_factors, error) ||
           fail_at(error, "limits: " SCALE_KEY);
}

void limits_override(Limits *limits, json_t **time_factors, Limits override) {
    if (override.time_ms) {
        limits->time_ms = override.time_ms;
        json_decref(*time_factors);
        *time_factors = NULL;
    }
    if (override.memory_mb)
        limits->memory_mb = override.memory_mb;
    if (override.output_kb)
        limits->output_kb = override.output_kb;
}
