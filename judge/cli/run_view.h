/* What `run` and `submit` share: the request that their arguments make, with callbacks that write
 * the report, case by case when it is text. */
#pragma once

#include "cli/cli.h"
#include "report/run_text.h"

typedef struct RunView {
    const Arguments *arguments;
    Source source;
    RunRequest request; /* points into the view, which therefore must not move */
    RunText text;
} RunView;

#define AUTO_RUN_VIEW AUTO(run_view_free) RunView

/* Reads the solution's file. The view needs freeing even after a failure. */
bool run_view_open(RunView *view, const Arguments *arguments, Error *error);
void run_view_free(RunView *view);
