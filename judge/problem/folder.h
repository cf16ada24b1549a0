/* The files of a problem's folder. */
#pragma once

#include "problem/problem.h"

/* The path of a file that exists and, after following links, lies in the problem's folder.
 * Otherwise NULL, as bad input. The caller frees it. */
char *problem_file(const Problem *problem, const char *name, Error *error);
/* Adds examples.json and each *.cases.json, in that order, where they exist. */
bool problem_list_case_files(const Problem *problem, List *names, Error *error);
