/* The group's answer key: made-up inputs, each with the answer that a majority gives. */
#pragma once

#include "workflow/grade/cross_job.h"

/* A bit for each juror. */
typedef uint64_t JurorSet;

typedef struct KeyEntry {
    int64_t index; /* with `size`, what input_source_make needs to make the input again */
    int size;
    json_t *answer;
    JurorSet agreed; /* the others disagreed, or were not asked */
    size_t leader;   /* the juror whose answer it is */
} KeyEntry;

typedef struct AnswerKey {
    /* The voters who make the key: all of them, or in a larger group an even sample. */
    const Program *jurors[MAX_OTHERS];
    size_t juror_count;
    KeyEntry *entries;
    size_t count;
    json_t *split; /* the lightest input on which nobody failed and there was no majority */
} AnswerKey;

#define AUTO_ANSWER_KEY AUTO(answer_key_free) AnswerKey

/* Sets the job's `time_ms` and the check's counts, or the state that says why there is no key.
 * False only for the judge's own failure. */
bool answer_key_make(AnswerKey *key, CrossJob *job, GroupCheck *check, Error *error);
void answer_key_free(AnswerKey *key);
