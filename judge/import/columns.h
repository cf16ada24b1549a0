/* What each column of an example table is for, and what type its values suggest. */
#pragma once

#include "import/examples.h"
#include "problem/type.h"

typedef struct Column {
    const Sheet *table;
    size_t index;
    size_t first_row; /* of values */
    char name[64];    /* the identifier in its heading, or "" */
} Column;

typedef struct Columns {
    Column inputs[MAX_PARAMETERS]; /* from left to right, without labels and remarks */
    size_t count;
    Column answer;
} Columns;

/* `declared`, which may be NULL, settles what the table alone leaves open. The columns point into
 * the examples. False, as bad input, with the cause. */
bool columns_find(const Examples *examples, const Signature *declared, Columns *columns,
                  Error *error);

size_t column_size(const Column *column);
const char *column_cell(const Column *column, size_t example);
/* For messages. */
const char *column_heading(const Column *column);

/* The narrowest type that holds every value. False, with the cause, when they leave it in doubt. */
bool column_infer_type(const Column *column, Type *type, Error *error);
