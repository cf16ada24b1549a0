/* The site's topics and collections, and the words that people look for them by. */
#pragma once

#include "base/list.h"

/* The place of a topic or collection in the site's own order. Any other word comes after them all.
 */
size_t tag_rank(const char *tag);
/* The tag, or the site's name for it in a Korean locale. */
const char *tag_label(const char *tag);
/* Their labels with commas between them. The caller frees it. */
NEVER_NULL char *tag_join_labels(const List *tags);
/* Adds the tag and the other names that it goes by, such as 해시 for "hash". */
void tag_add_names(const char *tag, List *names);
