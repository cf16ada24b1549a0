/* The `view` of problem.json: how the practice page draws an input. The judge only checks it and
 * passes it on, and no verdict depends on it. docs/views.md has the format. */
#pragma once

#include "base/json.h"
#include "problem/type.h"

/* Checks one view, or an array of them, against the signature. `*view` is then a new reference to
 * it as it was written, and stays NULL when the manifest has none. */
bool view_read(const json_t *manifest, const Signature *signature, json_t **view, Error *error);
