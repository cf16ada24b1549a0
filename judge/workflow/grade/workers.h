/* Judging a plan's files on several threads. */
#pragma once

#include "engine/source.h"
#include "workflow/grade/grades.h"
#include "workflow/grade/plan.h"

typedef struct GradeProgress {
    size_t done, total;
    double remaining_ms; /* negative until it can be estimated */
} GradeProgress;

typedef struct WorkOptions {
    int jobs;
    Shard shard;
    bool warm;         /* as in JudgeOptions */
    bool keep_sources; /* of the solutions that fail */
    /* Optional. Called before the first solution and after each; calls never overlap. */
    void (*on_progress)(void *context, const GradeProgress *progress);
    void *context;
} WorkOptions;

/* Judges the shard's part of a plan that prepare_grading has been through. */
void workers_judge(const GradePlan *plan, const WorkOptions *options, Grades *grades);

/* The plan holds no sources, so the file is read again, and has to be the one that was planned. */
bool workers_read_again(const Submission *submission, Source *source, Error *error);
/* As much of the text as a GradedFile keeps. The caller frees it. */
NEVER_NULL char *workers_source_to_keep(const Source *source);
