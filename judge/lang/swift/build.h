#pragma once

#include "lang/language.h"

#define SWIFT_SOURCE "solution.swift"

/* Toolchain.facts. The program is swift-frontend. */
typedef struct SwiftFacts {
    char *library_folder;
    char *architecture;
} SwiftFacts;

/* Language.build. */
bool swift_build(Build *build, Error *error);
