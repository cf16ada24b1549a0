/* A statement that allows 250,000 elements would hardly do so if another of its rules held them to
 * 1,000. So what the examples show is taken for chance when it puts a stated bound out of reach. */
#pragma once

#include "inputs/infer/draft.h"

/* As draft_offer, for a rule about a parameter. Unless the statement supports the rule, it may not
 * hold a length or an integer parameter to under half of its stated bound. */
bool reach_offer(Draft *draft, json_t *edit, size_t parameter, Topic topic);
/* Offers such a rule of one key. Releases `value`. */
bool reach_offer_key(Draft *draft, Site site, const char *key, json_t *value, Topic topic);
/* Whether keeping a site's integers within the node_amount of `limit` would hold them to under half
 * of their stated bound. */
bool reach_is_cut_by_limit(const Draft *draft, Site site, Site limit);
