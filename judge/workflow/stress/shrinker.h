/* What the passes of shrink.c work with. A pass proposes candidates; the shrinker keeps one that is
 * simpler, legal and still failing. So a pass may propose anything, and need only guess well. */
#pragma once

#include "workflow/stress/shrink.h"

typedef struct Shrinker {
    Shrinking *shrinking;
    const Space *space;
    json_t *best; /* a draft; replaced, never changed */
    size_t weight;
    json_t *seen;
    int64_t work; /* nodes left to copy, which bounds candidates that never reach the callback */
    int64_t patience; /* candidates left in which to get any lighter */
    json_t *trail;
} Shrinker;

bool shrinker_active(const Shrinker *shrinker);
/* A copy of the best draft, to edit and offer. */
json_t *shrinker_copy(const Shrinker *shrinker);
/* Tries the candidate as it is, then mended. True when that became the best. Releases it. */
bool shrinker_offer(Shrinker *shrinker, json_t *candidate);

/* shrink_cycles.c: fewer edges. */
void shrink_cycles(Shrinker *shrinker);

/* shrink_shape.c: fewer cells. */
void shrink_axes(Shrinker *shrinker);
void shrink_single_arrays(Shrinker *shrinker);
void shrink_edges(Shrinker *shrinker);

/* shrink_links.c: fewer elements, where removing one alone breaks what the others rely on. */
void shrink_by_promoting(Shrinker *shrinker);
void shrink_by_joining(Shrinker *shrinker);
void shrink_by_compensating(Shrinker *shrinker);
void shrink_in_pairs(Shrinker *shrinker);

/* shrink_cells.c: plainer cells. */
void shrink_by_relabelling(Shrinker *shrinker);
void shrink_by_blanking(Shrinker *shrinker);
void shrink_gaps(Shrinker *shrinker);
void shrink_order(Shrinker *shrinker);

/* shrink_values.c: one value at a time, with or without its equals. */
void shrink_shared_values(Shrinker *shrinker);
void shrink_single_values(Shrinker *shrinker);
