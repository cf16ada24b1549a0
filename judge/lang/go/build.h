#pragma once

#include "lang/language.h"

/* The executable that a build leaves in its folder. */
#define GO_PROGRAM "solution"

bool go_build(Build *build, Error *error);
