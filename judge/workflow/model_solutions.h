/* The right solutions that come with a problem, for someone who has just solved it to read. */
#pragma once

#include "problem/problem.h"
#include "result/result.h"

/* Adds resolved paths: the reference, a few accepted solutions in the result's language, and the
 * folder of all the accepted ones, which ends in '/'. Adds none unless the result is an AC on all
 * of the problem's cases, so that nobody is shown the answer early. */
void model_solutions_find(const Problem *problem, const Result *result, List *paths);
/* Adds the reference and every accepted solution. The caller has made sure that it is solved. */
void model_solutions_list_all(const Problem *problem, List *paths);
