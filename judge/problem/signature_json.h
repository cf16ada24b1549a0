/* A signature as problem.json writes it. */
#pragma once

#include "base/json.h"
#include "problem/type.h"

/* Reads the `parameters` and `returns` of problem.json into a zeroed signature. */
bool signature_read(const json_t *manifest, Signature *signature, Error *error);
/* Sets the same two keys. */
void signature_write(const Signature *signature, json_t *object);
