/* Has the kernel kill a process group when the judge ends. It needs nothing from the group, whose
 * processes may be starting, stopped or blocked at that moment.
 *
 * A lifeline is a pipe that only the judge holds. When one end of a pipe closes, the kernel signals
 * the owner of the other. Here the signal is SIGKILL, and the group owns both ends. */
#pragma once

#include <stdbool.h>

typedef struct Lifeline {
    int ends[2];
} Lifeline;

#define NO_LIFELINE ((Lifeline){{-1, -1}})

/* Returns false with errno set. The group's leader then makes its group the owner of both ends,
 * before it executes its program; launch.c does so. */
bool lifeline_open(Lifeline *lifeline);
/* Kills whatever is left of the group. */
void lifeline_close(Lifeline *lifeline);
