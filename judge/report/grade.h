/* The views of `judge grade`. */
#pragma once

#include "report/report.h"
#include "workflow/grade/grade.h"

/* The gradebook. A shard is always written as JSON, with all that merge_shards needs. */
void grade_write(const Output *output, Format format, const Grades *grades);
/* The Markdown that --update-readme puts between its markers. The caller frees it. */
NEVER_NULL char *grade_readme_text(const Grades *grades);
/* --dry-run: what would be graded, as whose, and why, as JSON or else as a text table. A shard
 * leaves out what the other shards grade. `cross_check` adds the problems that could be
 * cross-checked. */
void grade_write_preview(const Output *output, Format format, const GradePlan *plan, Shard shard,
                         bool cross_check);

/* Adds what to tell the user on standard error once the files are judged. */
void grade_closing_messages(const Grades *grades, List *notes, List *warnings);

/* Paces the progress line: it is redrawn often on a terminal, and is a rare new line in a log. */
typedef struct GradeMeter {
    bool on_terminal;
    double next_ms;
} GradeMeter;

GradeMeter grade_meter_start(bool on_terminal);
/* The line to show now, for the caller to free, or NULL when none is due. */
char *grade_meter_line(GradeMeter *meter, const GradeProgress *progress);
char *grade_meter_cross_line(GradeMeter *meter, const CrossProgress *progress);
