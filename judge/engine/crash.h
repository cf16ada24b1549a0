/* A runtime error in plain words. */
#pragma once

#include "engine/reply.h"
#include "sandbox/sandbox.h"

void crash_describe(const Run *run, const Reply *reply, Buffer *reason);
