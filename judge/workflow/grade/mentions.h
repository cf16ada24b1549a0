/* One warning for any number of files or names, which shows the first few. */
#pragma once

#include "base/list.h"

typedef struct Mentions {
    List first;
    size_t count;
} Mentions;

#define AUTO_MENTIONS AUTO(mentions_free) Mentions

void mentions_add(Mentions *mentions, const char *text);
/* Adds the sentence, which has no full stop, and those as one line, unless there are none. */
void mentions_tell(const Mentions *mentions, List *lines, const char *sentence);
void mentions_free(Mentions *mentions);
