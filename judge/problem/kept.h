/* The cases that a user has kept for a problem, with --keep. They are run as the group `mine`. */
#pragma once

#include "problem/kept_store.h"

/* For one problem. One case's limit is in kept_file.h. */
enum { MAX_KEPT_CASES = 200, MAX_KEPT_TOTAL_MB = 256 };

typedef enum KeptChange {
    KEPT_ADDED,
    KEPT_ALREADY,  /* the input was there, and no other answer was given */
    KEPT_REPLACED, /* the input was there, and now has the answer that was given */
} KeptChange;

/* What came of keeping a case. Plain data. */
typedef struct KeptReceipt {
    KeptChange change;
    char key[32], name[256]; /* as `judge kept KEY --remove NAME` takes them */
    bool unchecked;          /* the kept case has no expected answer */
    char old_answer[96];     /* the start of the one that was replaced; "" when it had none */
} KeptReceipt;

/* Keeps the case's input and its expected answer, which it may lack; not its name or hints. The
 * caller has made sure that the input is legal. The write is atomic, and under a lock. */
bool kept_add(const Problem *problem, const Case *entry, KeptReceipt *receipt, Error *error);
/* The same once the problem's examples are dropped: take kept_columns_of before that. */
bool kept_add_with_columns(const Problem *problem, json_t *columns, const Case *entry,
                           KeptReceipt *receipt, Error *error);

/* Adds the kept cases, if there are any, as the problem's last group. One that is damaged, or does
 * not fit the signature, is left out with a warning in the current locale, and stays on the disk.
 */
void kept_load(Problem *problem, List *warnings);
/* Leaves out those that the engine found illegal: the constraints may have grown since they were
 * kept. Fails when that leaves the problem with no case. */
bool kept_drop_illegal(Problem *problem, Error *error);
/* A new hint for a kept case that failed, which says how to remove it. */
json_t *kept_hint(const Group *group, const Case *entry, bool is_wrong_answer);
/* Appends to the reason why a kept case is not run that this is so, and how to remove it. */
void kept_explain_left_out(const char *key, const char *name, Error *why);
