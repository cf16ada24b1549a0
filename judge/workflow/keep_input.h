/* `judge run --input ... --keep`. */
#pragma once

#include "problem/kept.h"
#include "workflow/setup.h"

/* setup_problem, which also keeps the request's typed input, with the answer that was given or else
 * the reference's. An illegal input is refused. NULL on failure. */
Problem *keep_input(const ProblemRequest *request, const Source *source, KeptReceipt *receipt,
                    Error *error);
/* Fails when the selection has no input to keep. */
bool keep_input_check(const CaseSelection *selection, Error *error);
