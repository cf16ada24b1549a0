#pragma once

#include "problem/problem.h"

/* Adds a line for each stated bound that no case reaches. */
void bounds_find_unreached(const Problem *problem, List *warnings);
