/* The gate: a host and all its children share one inner filter, which sends each fork and each
 * signal to the judge to decide. Installing a filter in every child would double the cost of a
 * case.
 *
 * The decision rests on who calls and on a register, never on memory that the caller could change
 * meanwhile, so letting the call continue is safe. Without a judge to answer, the calls fail. */
#pragma once

#include <sys/types.h>

/* Answers one waiting call: the host may fork, and the running child may signal itself. `host` is
 * as the judge sees it, `child` as the child does. */
void gate_answer(int gate, pid_t host, pid_t child);
/* Keeps a question and its answer on one processor, which is quicker than waking another. */
void gate_tune(int gate);
