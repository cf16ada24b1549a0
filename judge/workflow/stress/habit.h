/* Patterns that constraints cannot state but that every sample shows, such as a symmetric matrix.
 * They are the rule where nothing better is known, and otherwise a way past the validator. */
#pragma once

#include "workflow/stress/space.h"

/* Sets the field's habits from an array of drafts. */
void habits_learn(Field *field, const json_t *drafts, size_t parameter);
bool habits_hold(const Field *field, const json_t *value);
/* Changes the value to show them, as far as its shape allows. */
void habits_impose(const Field *field, json_t *value);
