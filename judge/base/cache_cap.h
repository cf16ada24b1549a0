/* Keeping the cache under its cap, for cache.c alone. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Whether an entry of this size may stay. One solution's entry may take only a part of the cap. */
bool cap_admits(uint64_t bytes, bool shared);
/* Adds a new entry's size to the total, and past the cap evicts others. */
void cap_add_entry(const char *root, uint64_t bytes);
/* Removes what judges that were killed have left in the work folder. */
void cap_clear_abandoned(const char *root);
