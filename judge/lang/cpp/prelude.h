/* The header that comes before a C++ solution: the glue, and with it those standard headers that
 * can be precompiled without changing what the file means. */
#pragma once

/* A file's name in runtime/. */
#define PRELUDE_PLAIN "glue.hpp"

/* A prelude worth precompiling, all of whose headers `source` includes before it does anything
 * that could affect them, such as defining a macro. NULL when there is none. */
const char *prelude_choose(const char *source);
