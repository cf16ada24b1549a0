#include "base/timezone.h"

#include "base/file.h"
#include "base/path.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define ZONE_FOLDER "/usr/share/zoneinfo"

/* The C library takes a zone that it does not know for UTC, and says nothing. */
bool timezone_check(const char *zone, Error *error) {
    AUTO_FREE char *file = path_join(ZONE_FOLDER, zone);
    if (strcmp(zone, "UTC") == 0 || (!strchr(zone, '.') && file_exists(file)))
        return true;
    if (!file_exists(ZONE_FOLDER "/Asia/Seoul"))
        return fail_judge(error, "the time zone %s needs the package tzdata; install it",
                          "%s 시간대를 쓰려면 tzdata 패키지를 설치하세요", zone);
    return fail_input(error, "\"%s\" is no time zone; write one such as \"Asia/Seoul\" or \"UTC\"",
                      "\"%s\" 시간대는 없습니다. \"Asia/Seoul\"이나 \"UTC\"처럼 쓰세요", zone);
}

static void use_zone(const char *zone) {
    const char *current = getenv("TZ");
    if (current == NULL || strcmp(current, zone) != 0)
        setenv("TZ", zone, 1);
    tzset();
}

static bool is_real_date(struct tm fields) {
    int day = fields.tm_mday;
    timegm(&fields);
    return fields.tm_mday == day && fields.tm_year >= 70;
}

/* Each gives the text after what it has read, or NULL. */

static const char *read_date(const char *text, struct tm *fields) {
    static const char *const FORMATS[] = {"%Y-%m-%d", "%Y.%m.%d", "%Y/%m/%d"};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        const char *rest = strptime(text, FORMATS[i], fields);
        if (rest)
            return is_real_date(*fields) ? rest + strspn(rest, ". T") : NULL;
    }
    return NULL;
}

static const char *read_clock(const char *text, struct tm *fields) {
    if (strcmp(text, "24:00") == 0) {
        fields->tm_hour = 24;
        return "";
    }
    const char *rest = strptime(*text ? text : "23:59", "%H:%M", fields);
    if (rest && *rest == ':')
        return strptime(rest, ":%S", fields);
    fields->tm_sec = fields->tm_hour == 23 && fields->tm_min == 59 ? 59 : 0;
    return rest;
}

bool time_parse(const char *text, const char *zone, int64_t *moment) {
    struct tm fields = {.tm_isdst = -1};
    const char *rest = read_date(text, &fields);
    rest = rest ? read_clock(rest, &fields) : NULL;
    if (rest == NULL)
        return false;
    rest += strspn(rest, " ");
    if (*rest == '\0') {
        use_zone(zone);
        *moment = mktime(&fields);
        return true;
    }
    rest = strptime(rest, "%z ", &fields);
    long offset = fields.tm_gmtoff;
    *moment = timegm(&fields) - offset;
    return rest && *rest == '\0';
}

TimeText time_in_zone(int64_t moment, const char *zone) {
    TimeText shown = {0};
    struct tm fields;
    use_zone(zone);
    if (localtime_r(&(time_t){moment}, &fields))
        strftime(shown.text, sizeof shown.text, "%Y-%m-%d %H:%M", &fields);
    return shown;
}

TimeText time_in_utc(int64_t moment) {
    TimeText shown = {0};
    struct tm fields;
    if (gmtime_r(&(time_t){moment}, &fields))
        strftime(shown.text, sizeof shown.text, "%Y-%m-%dT%H:%M:%SZ", &fields);
    return shown;
}
