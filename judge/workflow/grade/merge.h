/* Joining shards into the gradebook that one machine would have made. */
#pragma once

#include "workflow/grade/grades.h"

/* Each file, or "-", holds one or more shards, in any order. A missing, doubled or mismatched
 * shard is bad input. */
bool merge_shards(const List *paths, Grades *grades, Error *error);
