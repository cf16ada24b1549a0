/* Giving a problem the constraints that its statement spells out. rules/ does the reading. */
#pragma once

#include "import/draft.h"
#include "problem/problem.h"

/* Sets the draft's `constraints` from a statement in Markdown. An inferred int becomes a long
 * where its bounds need one. */
void statement_constraints_draft(ProblemDraft *draft, const char *statement);
/* Copies them to the problem that was made from that draft. */
void statement_constraints_apply(Problem *problem, const ProblemDraft *draft);
/* Reads the statement of an import whose problem.json has no constraints and no `unread`, as those
 * of release 0.1.0 do not. No file changes. Returns false, and does nothing, for any other problem
 * and for one whose files cannot be read. */
bool statement_constraints_supply(Problem *problem);
