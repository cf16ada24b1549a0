#pragma once

#include "lang/language.h"

#define CPP_SOURCE "solution.cpp"

/* Language.build. */
bool cpp_build(Build *build, Error *error);
