#pragma once

#include "lang/language.h"

#define SWIFT_SOURCE "solution.swift"

/* Toolchain.facts. The program is swift-frontend. */
enum { SWIFT_FACT_LIBRARIES, SWIFT_FACT_ARCHITECTURE };

/* Language.build. */
bool swift_build(Build *build, Error *error);
