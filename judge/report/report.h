/* Views of results. Each writer escapes what users and solutions wrote for its own format. */
#pragma once

#include "result/result.h"
#include "workflow/grade/cross_findings.h"
#include "workflow/grade/hand_in.h"
#include "workflow/grade/schedule.h"

#include <stdio.h>

typedef enum Format {
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_MARKDOWN,
    FORMAT_CSV,
    FORMAT_JUNIT,
    FORMAT_HTML,
} Format;

enum { FORMAT_COUNT = FORMAT_HTML + 1 };

typedef enum ReportKind { REPORT_RUN, REPORT_COMPARE, REPORT_GRADE } ReportKind;

typedef struct ReportEntry {
    const Result *result;
    const char *source;               /* UTF-8, for HTML; may be NULL */
    const Disagreement *disagreement; /* grade --cross-check; may be NULL */
    HandIn hand_in;                   /* grade */
    const Failure *smallest;          /* grade --person: a shrunk failure; may be NULL */
    Verdict smallest_verdict;
    bool superseded; /* grade: a better file of the same person counts for this problem and week */
} ReportEntry;

/* Borrows everything. */
typedef struct Report {
    ReportKind kind;
    const ReportEntry *entries;
    size_t entry_count;
    /* grade: each is as in Grades, and gradebook.h makes rows and columns of them. */
    List people;
    List problems, titles;
    const UngradedFile *ungraded;
    size_t ungraded_count;
    Schedule schedule;
    const json_t *assigned;
    bool is_partial, is_feedback;
    const GroupCheck *cross_checks; /* grade --cross-check: one for each problem */
    size_t cross_check_count;
    List notes;    /* compare and grade: lines for the reader, such as skipped files */
    json_t *extra; /* an object whose fields join the top level of the JSON; may be NULL */
} Report;

typedef struct Output {
    FILE *stream;
    bool color;
    size_t width; /* of the terminal, in columns; 0 for anything else */
} Output;

const char *format_name(Format format);
bool format_parse(const char *name, Format *format);
/* The format that a file's extension suggests, or text. */
Format format_of_path(const char *path);
/* Loads what a format needs, so that writing it cannot fail.  Call it before report_write. */
bool format_prepare(Format format, Error *error);
/* Writes as it goes, so memory does not grow with the report. A run has one entry. */
void report_write(const Output *output, Format format, const Report *report);
/* The report of a run. `source` is as in ReportEntry. */
void report_write_result(const Output *output, Format format, const Result *result,
                         const char *source);
