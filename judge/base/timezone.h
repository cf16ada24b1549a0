/* Moments, as seconds since 1970, and how a place writes them. A zone is a name of the time zone
 * database, such as "Asia/Seoul". These set $TZ, so no other thread may be running. */
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct TimeText {
    char text[32];
} TimeText;

bool timezone_check(const char *zone, Error *error);
/* Reads "2026-03-09 09:00", also with seconds, a T, dots or slashes. A "Z" or "+09:00" at the end
 * takes the place of the zone. A date alone and 23:59 both mean the last second of the day. */
bool time_parse(const char *text, const char *zone, int64_t *moment);
/* "2026-03-09 09:00" */
TimeText time_in_zone(int64_t moment, const char *zone);
/* "2026-03-09T00:00:00Z" */
TimeText time_in_utc(int64_t moment);
