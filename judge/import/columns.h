/* What each column of an example table is for, and what type its values suggest. */
#pragma once

#include "import/examples.h"
#include "problem/type.h"

typedef struct Column {
    const RawTable *table;
    size_t index;
    size_t first_row; /* of values: 1 below a header row, and otherwise 0 */
    bool is_answer;
    const char *statement;
    char name[64]; /* the identifier in its heading, or "" */
} Column;

typedef struct Columns {
    Column inputs[MAX_PARAMETERS]; /* from left to right, without labels and remarks */
    size_t count;
    Column answer;
} Columns;

/* `declared` may be NULL; it tells which doubtful columns are parameters. The columns point into
 * the examples. False, as bad input, with the cause. */
bool columns_find(const ExampleTable *examples, const Signature *declared, Columns *columns,
                  Error *error);

size_t column_size(const Column *column);
const char *column_cell(const Column *column, size_t example);
/* "" in a table with no header row. */
const char *column_heading(const Column *column);
/* Puts the example's number and the column's heading before the message. Returns false. */
bool column_fail_at(Error *error, const Column *column, size_t example);

/* The narrowest type that holds every value, unless the statement names another that does. False,
 * with the cause, when they leave it in doubt. */
bool column_infer_type(const Column *column, Type *type, Error *error);
