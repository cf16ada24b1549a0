/* Checking every file against the answer key, and shrinking the first input that each fails on. */
#pragma once

#include "workflow/grade/cross_key.h"

/* Gives each dissenter its disagreement, and counts them in the check. The judge's own failure on
 * one file becomes the check's error, and the other files are still checked. */
void dissenters_find(CrossJob *job, const AnswerKey *key, GroupCheck *check);
