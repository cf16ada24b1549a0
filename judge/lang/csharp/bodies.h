/* mcs records no line numbers for a method with an expression for a body, so a failure in one
 * would have no place. A build therefore gives such methods a block. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

/* Appends `source` with each `int F() => x;` as `int F() { return x; }`, on the same lines. False
 * when it has no such method. */
bool csharp_expand_bodies(const char *source, Buffer *expanded);
