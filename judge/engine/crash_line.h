/* Finds the line of a C or C++ crash. The optimiser merges and moves instructions, so the judged
 * build may name the wrong line. The case is therefore run again on an unoptimised build, which is
 * made only once something has crashed. One thread at a time may use a finder. */
#pragma once

#include "engine/referee.h"

/* Starts as {program, first_runner}, which must outlive it. */
typedef struct CrashLineFinder {
    const Program *program;
    /* The thread's runner for the judged build, or NULL. Only one of the two has a sandbox open at
     * a time, so that finding a line cannot use up the descriptors that a verdict needs. */
    Runner *first_runner;
    bool tried_to_build;
    Program *unoptimised;
    Runner *runner;
    double spent_ms; /* on runs */
} CrashLineFinder;

#define AUTO_CRASH_LINE_FINDER AUTO(crash_line_finder_free) CrashLineFinder

void crash_line_finder_free(CrashLineFinder *finder);

/* `outcome` is that of the program on the case. If it is such a crash, and the second run crashes
 * in the same way, its reason gets that run's "frames" and "line". Nothing else changes. */
void crash_line_find(CrashLineFinder *finder, Referee *referee, const Case *entry, Limits limits,
                     Outcome *outcome);
