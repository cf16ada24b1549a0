/* Links to problems, on the site and on other sites. */
#pragma once

#include "base/list.h"

/* The address of the site's page for a problem. The caller frees it. */
NEVER_NULL char *link_of_lesson(const char *id);
/* Adds the ids of the lessons/<id> links in a text, each once. The text may be NULL. */
void link_find_lesson_ids(const char *text, List *ids);
/* The domain of another problem site that the text mentions, or NULL. The text may be NULL. */
const char *link_find_other_site(const char *text);
