/* Finished results, kept in the cache so that an interrupted run does not redo them. */
#pragma once

#include "engine/source.h"
#include "result/result.h"

/* Covers all that a result depends on: the judge itself, the sandbox and the limits that it
 * inherits, the problem, the way its cases are run, the toolchain with its libraries, and the
 * source with its path. False when one of them cannot be told. */
bool resume_key(const Digest *problem, const Source *source, size_t budget, bool warm, Digest *key);
/* NULL when there is none. */
Result *resume_find(const Digest *key);
/* Does nothing for a result that the machine may have caused, or when the cache cannot be written.
 */
void resume_keep(const Digest *key, const Result *result);
