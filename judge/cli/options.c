/* The options that every command takes. */
#include "base/cache.h"
#include "base/locale.h"
#include "base/text.h"
#include "cli/core.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_JOBS = 1024, MAX_TIME_MS = 3600 * 1000, MAX_MEMORY_MB = 1024 * 1024 };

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

bool integer_parse(const char *text, int64_t low, int64_t high, int64_t *value, Error *error) {
    char *end;
    errno = 0;
    int64_t number = strtoll(text, &end, 10);
    if (end == text || *end || errno || number < low || number > high)
        return fail_input(error, "'%s' is not a whole number from %" PRId64 " to %" PRId64,
                          "'%s' is not a whole number from %" PRId64 " to %" PRId64, text, low,
                          high);
    *value = number;
    return true;
}

bool color_parse(const char *word, Color *color) {
    static const char *const names[] = {
        [COLOR_AUTO] = "auto", [COLOR_ALWAYS] = "always", [COLOR_NEVER] = "never"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(word, names[i]) == 0) {
            *color = (Color)i;
            return true;
        }
    }
    return false;
}

static bool set_problem(Invocation *invocation, const char *value, Error *error) {
    list_add(&invocation->arguments.problems, value);
    return *value ||
           fail_input(error, "give a problem's name or folder", "give a problem's name or folder");
}

static bool set_language(Invocation *invocation, const char *value, Error *error) {
    const Language **language = &invocation->arguments.language;
    AUTO_FREE char *as_extension = xasprintf("solution.%s", value);
    if ((*language = language_named(value)) || (*language = language_of_path(as_extension)))
        return true;
    AUTO_LIST names = {0};
    for (size_t i = 0; i < language_count(); i++)
        list_add(&names, language_at(i)->name);
    AUTO_FREE char *known = list_join(&names, ", ");
    return fail_input(error, "unknown language '%s'; use one of %s",
                      "unknown language '%s'; use one of %s", value, known);
}

static bool set_time(Invocation *invocation, const char *value, Error *error) {
    return parse_amount(value, TIME_UNITS, MAX_TIME_MS, &invocation->arguments.limits.time_ms) ||
           fail_input(error, "'%s' is not a time from 1ms to 3600s; write it as 500ms or 2s",
                      "'%s' is not a time from 1ms to 3600s; write it as 500ms or 2s", value);
}

static bool set_memory(Invocation *invocation, const char *value, Error *error) {
    long *limit = &invocation->arguments.limits.memory_mb;
    return parse_amount(value, MEMORY_UNITS, MAX_MEMORY_MB, limit) ||
           fail_input(error, "'%s' is not a size from 1M to 1024G; write it as 64M or 1G",
                      "'%s' is not a size from 1M to 1024G; write it as 64M or 1G", value);
}

static bool set_jobs(Invocation *invocation, const char *value, Error *error) {
    int64_t jobs = 0;
    bool parsed = integer_parse(value, 1, MAX_JOBS, &jobs, error);
    invocation->arguments.jobs = (int)jobs;
    return parsed;
}

static bool set_format(Invocation *invocation, const char *value, Error *error) {
    invocation->has_format = true;
    return format_parse(value, &invocation->arguments.format) ||
           fail_input(error, "unknown format '%s'; use text, json, markdown, csv, junit or html",
                      "unknown format '%s'; use text, json, markdown, csv, junit or html", value);
}

static bool set_output(Invocation *invocation, const char *value, Error *error) {
    invocation->arguments.output_path = value;
    return *value || fail_input(error, "give a file's name", "give a file's name");
}

static bool set_database(Invocation *invocation, const char *value, Error *error) {
    invocation->arguments.database = value;
    return *value || fail_input(error, "give a file's name", "give a file's name");
}

static bool set_locale(Invocation *invocation, const char *value, Error *error) {
    (void)invocation;
    bool korean = strcmp(value, "ko") == 0 || text_starts_with(value, "ko_");
    if (!korean && strcmp(value, "en") != 0 && !text_starts_with(value, "en_"))
        return fail_input(error, "unknown locale '%s'; use en or ko",
                          "unknown locale '%s'; use en or ko", value);
    locale_set(korean ? LOCALE_KO : LOCALE_EN);
    return true;
}

static bool set_color(Invocation *invocation, const char *value, Error *error) {
    return color_parse(value ? value : "always", &invocation->color) ||
           fail_input(error, "'%s' is not auto, always or never",
                      "'%s' is not auto, always or never", value);
}

#define SWITCH(name)                                                                               \
    static bool name(Invocation *invocation __attribute__((unused)),                               \
                     const char *value __attribute__((unused)),                                    \
                     Error *error __attribute__((unused)))

SWITCH(set_no_cache) {
    cache_disable();
    return true;
}

SWITCH(set_no_sandbox) {
    invocation->arguments.no_sandbox = true;
    sandbox_disable();
    return true;
}

SWITCH(set_help) {
    invocation->help = true;
    return true;
}

SWITCH(set_version) {
    invocation->version = true;
    return true;
}

const Option COMMON_OPTIONS[] = {
    {{"problem", "NAME|DIR", "the problem, by name, alias, title or folder"},
     'p',
     false,
     set_problem},
    {{"lang", "LANGUAGE", "c, cpp, java, javascript, python, swift or kotlin"},
     0,
     false,
     set_language},
    {{"time-limit", "TIME", "CPU time for each case, such as 500ms or 2s"}, 0, false, set_time},
    {{"memory-limit", "SIZE", "memory for each case, such as 64M"}, 0, false, set_memory},
    {{"jobs", "N", "how much to run at once (default: every core)"}, 'j', false, set_jobs},
    {{"format", "FORMAT",
      "text or json; run, compare and grade also write markdown, csv, junit and html"},
     0,
     false,
     set_format},
    {{"output", "FILE", "write the results to FILE, which appears when it is complete"},
     'o',
     false,
     set_output},
    {{"locale", "en|ko", "the language of reports"}, 0, false, set_locale},
    {{"color", "WHEN", "auto, always or never; alone, always"}, 0, true, set_color},
    {{"no-cache", NULL, "build everything afresh, and keep nothing"}, 0, false, set_no_cache},
    {{"no-sandbox", NULL, "limit solutions, but do not confine them"}, 0, false, set_no_sandbox},
    {{"db", "FILE", "the history database"}, 0, false, set_database},
    {{"help", NULL, "show this help"}, 'h', false, set_help},
    {{"version", NULL, "show the version"}, 0, false, set_version},
    {{0}, 0, false, NULL},
};
