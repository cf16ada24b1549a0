/* The reason for a runtime error. */
#pragma once

#include "engine/reply.h"
#include "sandbox/sandbox.h"

NEVER_NULL json_t *crash_reason(const ProcessResult *run, const Reply *reply);
