/* Builds the other solutions, and keeps those that deserve a vote. */
#pragma once

#include "workflow/stress/others.h"

/* {0} is none. */
typedef struct Voters {
    Program *programs[MAX_OTHERS];
    size_t count;
} Voters;

#define AUTO_VOTERS AUTO(voters_free) Voters

/* One that does not compile, or fails an example, is moved to those that are left out, so the
 * sources that remain are the voters', in order. A lone file is built, and taken as it is. False
 * when none is left. */
bool voters_choose(Voters *voters, const StressJob *job, Others *others, Error *error);
void voters_free(Voters *voters);
