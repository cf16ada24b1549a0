/* The "limits" of a problem or a group.
 *
 * Beside its Limits, each has `time_factors`: NULL when the time limit is the same in every
 * language. Otherwise it is an object that may give a language's factor by its name, and the other
 * languages get their usual one. engine/fair_limits.h applies them. */
#pragma once

#include "problem/problem.h"

enum { MAX_TIME_MS = 3600000 };

/* Reads the object's "limits", if it has any, on top of the limits and factors given. */
bool limits_read(const json_t *object, Limits *limits, json_t **time_factors, Error *error);
/* Sets those that are not 0. A time given this way is the same in every language. */
void limits_override(Limits *limits, json_t **time_factors, Limits override);
/* Each sets one limit from what a user typed. */
bool limits_parse_time(const char *value, Limits *limits, Error *error);
bool limits_parse_memory(const char *value, Limits *limits, Error *error);
