/* A grade report, arranged by person, week and problem. */
#pragma once

#include "report/report.h"

/* A problem that comes back in a later week has a column in each. */
typedef struct BookColumn {
    const Week *week;            /* NULL for none */
    const char *problem, *title; /* the title may be NULL */
    bool has_cases;
    bool is_expected; /* of everybody, so that an empty cell is a missing hand-in */
} BookColumn;

/* The columns of one week. Those of no week make the last sheet. */
typedef struct BookSheet {
    const Week *week;
    size_t first, count;
} BookSheet;

/* Of a cell's files, the one that is furthest down this list speaks for the cell. */
typedef enum Punctuality {
    PUNCTUALITY_NO_FILE,
    PUNCTUALITY_NO_DEADLINE,
    PUNCTUALITY_LATE,
    PUNCTUALITY_UNDATED,
    PUNCTUALITY_ON_TIME,
} Punctuality;

typedef struct BookCell {
    const ReportEntry *counted;   /* the result that counts, or NULL */
    const UngradedFile *ungraded; /* a hand-in that was not judged, or NULL */
    bool has_several;             /* results */
    Punctuality punctuality;
} BookCell;

/* A hand-in that has no column. */
typedef struct ListedFile {
    const UngradedFile *file;
    size_t person;
} ListedFile;

typedef struct Gradebook {
    const Report *report;
    BookColumn *columns;
    size_t column_count;
    BookSheet *sheets;
    size_t sheet_count;
    BookCell *cells; /* a row for each person */
    ListedFile *listed;
    size_t listed_count;
    json_t *rows, *places; /* indexes of people and of columns */
    json_t *titles;        /* by problem */
} Gradebook;

#define AUTO_GRADEBOOK AUTO(gradebook_free) Gradebook

Gradebook gradebook_of(const Report *report);
void gradebook_free(Gradebook *book);
bool gradebook_has_weeks(const Gradebook *book);
const BookCell *gradebook_cell(const Gradebook *book, size_t person, size_t column);
/* NULL for a result that has no row or no column. */
const BookCell *gradebook_cell_of(const Gradebook *book, const ReportEntry *entry);
bool gradebook_is_missing(const Gradebook *book, size_t person, size_t column);
/* Whether the sheet's week has a deadline, and the report can tell who missed it. With NULL,
 * whether any has. */
bool gradebook_takes_attendance(const Gradebook *book, const BookSheet *sheet);

typedef struct PersonTotals {
    size_t possible; /* columns with cases */
    size_t solved;
    size_t solved_examples; /* passed, but on the examples only; not in `solved` */
    double score;
    size_t handed_in; /* cells and listed files, judged or not */
    /* Of a week's own problems. A week that sets none counts every hand-in, and misses one when
     * there is none. */
    size_t on_time, late, missing, undated;
} PersonTotals;

/* Over one sheet, or with NULL over all. */
PersonTotals gradebook_totals(const Gradebook *book, size_t person, const BookSheet *sheet);
/* Adds what a result is worth. It may be NULL. */
void person_totals_add(PersonTotals *totals, const ReportEntry *entry);
