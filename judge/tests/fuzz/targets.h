/* The parsers that `make fuzz` feeds. Each target aborts when a check on its parser's result fails.
 * Its seeds, and every input that once failed, are in fixtures/<name>/ and run as tests. */
#pragma once

#include <stddef.h>

typedef struct FuzzTarget {
    const char *name;
    /* Returns whether the parser accepted the input. May write in the working folder. */
    int (*run)(const char *bytes, size_t size);
} FuzzTarget;

enum { FUZZ_TARGET_COUNT = 11 };
extern const FuzzTarget fuzz_targets[FUZZ_TARGET_COUNT];
