#include "base/timezone.h"
#include "tests/harness/harness.h"

static const struct {
    const char *text, *zone, *utc; /* no UTC: it is refused */
} MOMENTS[] = {
    {"2026-03-09 09:00", "Asia/Seoul", "2026-03-09T00:00:00Z"},
    {"2026.3.9. 9:00", "Asia/Seoul", "2026-03-09T00:00:00Z"},
    {"2026/03/09T09:00:30", "UTC", "2026-03-09T09:00:30Z"},
    {"2026-03-09", "Asia/Seoul", "2026-03-09T14:59:59Z"},
    {"2026-03-09 23:59", "UTC", "2026-03-09T23:59:59Z"},
    {"2026-03-31 24:00", "UTC", "2026-04-01T00:00:00Z"},
    {"2026-03-09T09:00:00+09:00", "America/New_York", "2026-03-09T00:00:00Z"},
    {"2026-03-09 09:00Z", "Asia/Seoul", "2026-03-09T09:00:00Z"},
    {"2026-03-07 09:00", "America/New_York", "2026-03-07T14:00:00Z"},
    {"2026-03-09 09:00", "America/New_York", "2026-03-09T13:00:00Z"},
    {"2026-02-29", "UTC", NULL},
    {"26-03-09", "UTC", NULL},
    {"2026-03-09 25:00", "UTC", NULL},
    {"2026-03-09 09:00 PM", "UTC", NULL},
    {"next Monday", "UTC", NULL},
};

TEST_EACH(a_deadline_is_read_in_its_zone, MOMENTS) {
    int64_t moment;
    ck_assert_int_eq(time_parse(MOMENTS[row].text, MOMENTS[row].zone, &moment),
                     MOMENTS[row].utc != NULL);
    if (MOMENTS[row].utc == NULL)
        return;
    TimeText utc = time_in_utc(moment);
    ck_assert_str_eq(utc.text, MOMENTS[row].utc);
}
