/* Drawing a mock exam's problems from those that the user has not solved. */
#pragma once

#include "workflow/list.h"

/* Adds the folders of `count` problems that fit the request, from the lowest level up. They are
 * spread over its levels, and then over topics. A problem with only examples is never drawn, since
 * it would give no score. */
bool exam_draw(const ListRequest *request, size_t count, int64_t seed, List *folders, Error *error);
