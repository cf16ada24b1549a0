/* What JudgeGlue.swift sees of C. */
#include "bridge.h"

/* The solution's top-level code, which ends with the call that the judge appends. */
int judge_main(int judge_count, char **judge_arguments);

void free(void *judge_memory);
