/* Writes down what was inferred, as layouts that the organiser can keep. */
#pragma once

#include "workflow/grade/infer/survey.h"

/* Adds a few layouts, in the order in which to try them, that between them give as many of the
 * placed files as possible their person and week. Returns how many files they get wrong or miss. */
size_t patterns_describe(const Survey *survey, List *layouts);
