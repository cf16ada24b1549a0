#include "tests/harness/family.h"

#include "base/clock.h"
#include "base/file.h"
#include "sandbox/usage.h"
#include "tests/harness/harness.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PAUSE_US = 20000, TRIES = 3000, BUSY_MS = 150 };

static void add_descendants(Family *family, pid_t pid) {
    AUTO_LIST threads = {0};
    Error gone;
    folder_list(textf("/proc/%d/task", pid), &threads, &gone);
    for (size_t i = 0; i < threads.count; i++) {
        AUTO_BUFFER children = {0};
        file_read(textf("/proc/%d/task/%s/children", pid, threads.items[i]), 4096, &children,
                  &gone);
        char *rest = (char *)buffer_text(&children);
        for (long child; (child = strtol(rest, &rest, 10)) > 0;) {
            ck_assert_uint_lt(family->count, COUNT_OF(family->members));
            family->members[family->count++] = (pid_t)child;
            add_descendants(family, (pid_t)child);
        }
    }
}

Family family_when_busy(pid_t pid) {
    for (int try = 0; try < TRIES; try++) {
        Family family = {0};
        add_descendants(&family, pid);
        for (size_t i = 0; i < family.count; i++)
            if (usage_sample(family.members[i], false).cpu_ms >= BUSY_MS)
                return family;
        usleep(PAUSE_US);
    }
    ck_abort_msg("nothing below process %d became busy", pid);
}

void family_assert_gone(const Family *family) {
    for (size_t i = 0; i < family->count; i++) {
        for (int try = 0; !usage_sample(family->members[i], false).ended; try++) {
            if (try == TRIES / 4) {
                kill(family->members[i], SIGKILL);
                ck_abort_msg("process %zu of %zu was left running", i + 1, family->count);
            }
            usleep(PAUSE_US);
        }
    }
}

void family_adopt_orphans(void) {
    ck_assert_int_eq(prctl(PR_SET_CHILD_SUBREAPER, 1L, 0L, 0L, 0L), 0);
}

static _Noreturn void kill_descendants_and_fail(void) {
    Family left = {0};
    add_descendants(&left, getpid());
    const char *first = left.count ? read_file(textf("/proc/%d/stat", left.members[0])) : "";
    for (size_t i = 0; i < left.count; i++)
        kill(left.members[i], SIGKILL);
    ck_abort_msg("%zu processes were left, the first being %.60s", left.count, first);
}

void family_assert_no_orphans(void) {
    double deadline = clock_now_ms() + 15000;
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (ended == 0 && clock_now_ms() > deadline)
            kill_descendants_and_fail();
        if (ended == 0)
            usleep(500);
    }
}
