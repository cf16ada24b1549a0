/* All the arguments of one call in one text: as in source code, as a row of the site's table, after
 * the site's label 입력값, or as the `name = value` lines of a report. Each value is a cell. */
#pragma once

#include "base/json.h"
#include "problem/type.h"

/* A new input, or NULL with the cause and with `*fault` pointing into the text. `*answer` becomes
 * a new value if the row has a cell for the answer, or a labelled answer follows, and else NULL. */
json_t *arguments_read(const char *text, const Signature *signature, json_t **answer,
                       const char **fault, Error *error);

/* What follows the label that the site or a report puts before an expected answer, or NULL. */
const char *arguments_after_answer_label(const char *text);
/* A new value from all the text at `*at`, or NULL with the cause and with `*at` at the fault. */
json_t *arguments_read_answer(const char **at, Type type, Error *error);
