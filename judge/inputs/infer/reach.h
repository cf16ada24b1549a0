/* A statement that allows 250,000 elements would hardly do so if another of its rules held them to
 * 1,000. So what the examples show is taken for chance when it puts a stated bound out of reach. */
#pragma once

#include "inputs/infer/draft.h"

/* Whether `edited` holds a length or an integer parameter to under half of the stated bound that
 * the draft lets it reach. */
bool reach_is_cut(const Draft *draft, const Constraints *edited);
/* Whether keeping a site's integers within the node_amount of `limit` would do that to them. */
bool reach_is_cut_by_limit(const Draft *draft, Site site, Site limit);
