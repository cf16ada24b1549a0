/* The format of a string, such as "mm:ss", or the several that it may have, as commands do. */
#pragma once

#include "import/rules/reading.h"

/* Takes a format or a list of them, which may stand in the bullets below. */
bool formats_take(const Reading *reading, const char **at, List *formats);
/* Adds the facts for the strings of the owners, and binds the labels of the fields. */
bool formats_add(Reading *reading, const Referents *owners, const List *formats);
/* The field that a label means in the variants of a string. They share a field by its label. */
int formats_field(const Reading *reading, Referent string, const char *label);
