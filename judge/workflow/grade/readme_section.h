/* The part of a README that --update-readme keeps: what lies between two marker lines. */
#pragma once

#include "base/error.h"

#define README_START "<!-- judge:progress:start -->"
#define README_END "<!-- judge:progress:end -->"

/* Whether readme_section_write would take the file, which need not exist yet. */
bool readme_section_check(const char *path, Error *error);
/* Puts `text`, whose lines end in LF, between the markers, and adds those at the end if there are
 * none. Every other byte stays, and a file that would not change is not written. */
bool readme_section_write(const char *path, const char *text, bool *changed, Error *error);
