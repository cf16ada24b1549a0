/* What the tests of kept cases share. */
#pragma once

#include "tests/cli/adding.h"

/* Passes every case of "adding", and is wrong where left is 77. */
#define ALMOST_RIGHT "int solution(int left, int right) { return left == 77 ? 0 : left + right; }\n"

/* adding_write, and almost.c with ALMOST_RIGHT. */
void keeping_write(void);
/* Keeps an input of "adding" with the reference's answer. */
void keep_for_adding(const char *input);
/* The README of problem 99002, which has one example: top = 9, step = 2 gives 7. */
void write_subtracting_readme(const char *folder);

/* The JSON of a command that must end with this status. */
json_t *json_of(const Process *judge, int status);
/* What `judge kept` says of a problem, as JSON. */
json_t *kept_listing(const char *problem);
