/* A grade report, arranged by person and problem. */
#pragma once

#include "report/table.h"

typedef struct Gradebook {
    const Report *report;
    const ReportEntry **counted; /* a row for each person */
    bool *has_several;
    json_t *rows, *columns; /* indexes, by name */
} Gradebook;

#define AUTO_GRADEBOOK AUTO(gradebook_free) Gradebook

Gradebook gradebook_of(const Report *report);
void gradebook_free(Gradebook *book);
/* The result that counts, or NULL when nothing was handed in. */
const Result *gradebook_cell(const Gradebook *book, size_t person, size_t problem);

/* The same as its entry. */
const ReportEntry *gradebook_entry(const Gradebook *book, size_t person, size_t problem);

typedef struct PersonTotals {
    size_t solved;
    size_t solved_examples; /* passed, but on the examples only; not in `solved` */
    double score;
} PersonTotals;

PersonTotals gradebook_totals(const Gradebook *book, size_t person);
/* Adds what the reader must know to trust the table: what its marks mean, and each source that was
 * not read as UTF-8. */
void gradebook_caveats(const Report *report, List *lines);

/* Person by problem, with totals. */
Table gradebook_table(const Gradebook *book);
/* Every file of each person who handed in several for one problem. */
Table gradebook_several_files(const Gradebook *book);
/* The files that the judge could not judge, and why. */
Table gradebook_unjudged(const Gradebook *book);
