#include "engine/fair_limits.h"

#include "problem/group.h"

#include <math.h>
#include <string.h>

/* The site states only the first. The second is the most that it is known to have accepted. */
enum { SITE_TIME_MS = 10000, SITE_ACCEPTED_MB = 1010 };

static Limits scaled(Limits limits, const json_t *time_factors, const Language *language) {
    if (!time_factors)
        return limits;
    const json_t *own = json_object_get(time_factors, language->name);
    limits.time_ms =
        lround((double)limits.time_ms * (own ? json_number_value(own) : language->time_factor));
    return limits;
}

Limits limits_in_group(const Group *group, const Language *language) {
    return scaled(group->limits, group->time_factors, language);
}

Limits limits_in_problem(const Problem *problem, const Language *language) {
    return scaled(problem->limits, problem->time_factors, language);
}

static bool check_languages(const Problem *problem, json_t *time_factors, Error *error) {
    const char *name;
    json_t *factor;
    json_object_foreach (time_factors, name, factor)
        if (!language_named(name))
            return fail_input(
                error,
                "%s: scale_by_language: there is no language \"%s\"; `judge doctor` lists them",
                "%s: scale_by_language: \"%s\" 언어는 없습니다. `judge doctor`에 목록이 있습니다",
                problem->name, name);
    return true;
}

bool limits_check_languages(const Problem *problem, Error *error) {
    for (size_t i = 0; i < problem->group_count; i++)
        if (!check_languages(problem, problem->groups[i].time_factors, error))
            return false;
    return check_languages(problem, problem->time_factors, error);
}

static void set_number(json_t *reason, const char *key, long number) {
    json_object_set_new(reason, key, json_integer(number));
}

static void compare_with_site(const Group *group, Outcome *outcome) {
    bool is_efficiency = group && strcmp(group->name, EFFICIENCY_GROUP) == 0 && !group->beyond_site;
    if (outcome->verdict == VERDICT_MLE)
        set_number(outcome->reason, "site_accepted_mb", SITE_ACCEPTED_MB);
    else if (is_efficiency)
        json_object_set_new(outcome->reason, "site_limit_unknown", json_true());
    else
        set_number(outcome->reason, "site_limit_ms", SITE_TIME_MS);
}

void limits_explain(const Problem *problem, const Group *group, Limits limits, Outcome *outcome) {
    if (outcome->verdict != VERDICT_TLE && outcome->verdict != VERDICT_MLE)
        return;
    if (problem_is_on_site(problem))
        compare_with_site(group, outcome);
    /* A runtime's allowance keeps this from being an MLE. */
    if (outcome->verdict == VERDICT_TLE && outcome->memory_kb / 1024 > limits.memory_mb) {
        set_number(outcome->reason, "used_mb", outcome->memory_kb / 1024);
        set_number(outcome->reason, "limit_mb", limits.memory_mb);
    }
}
