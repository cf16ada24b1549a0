/* Clauses on the cases that are given, or never are: "n이 m보다 작은 경우는 없습니다". */
#pragma once

#include "import/rules/reading.h"

/* Reads all of one clause, or adds no fact. */
bool given_cases_read(Reading *reading, const char *clause);
