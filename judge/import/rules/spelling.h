/* One spelling for the marks that statements write in many ways. */
#pragma once

#include "base/alloc.h"

/* A new text without Markdown, and without the brackets that only gloss the word before them. */
NEVER_NULL char *spelling_plain(const char *sentence);
