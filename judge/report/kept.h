/* The views of a user's kept cases. */
#pragma once

#include "problem/kept.h"

/* Adds the sentences that tell a user what --keep did. */
void kept_receipt_lines(const KeptReceipt *receipt, List *lines);
/* A new object with `name`, `change` ("added", "already" or "replaced") and `unchecked`. */
json_t *kept_receipt_to_json(const KeptReceipt *receipt);
