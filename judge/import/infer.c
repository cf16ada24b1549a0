/* A column's type, from its values alone. */
#include "import/cell.h"
#include "import/columns.h"

#include <stdlib.h>

enum { SPELT_NUMBER = SPELT_INTEGER | SPELT_LONG | SPELT_DECIMAL };

/* The first row that allows every spelling in the column gives its type. Any other mixture may be
 * a slip of the pen as well as a column of strings. */
static const struct {
    unsigned spellings;
    Scalar scalar;
} READINGS[] = {
    {SPELT_INTEGER, SCALAR_INT},
    {SPELT_INTEGER | SPELT_LONG, SCALAR_LONG},
    {SPELT_NUMBER, SCALAR_DOUBLE},
    {SPELT_BOOL, SCALAR_BOOL},
    {SPELT_QUOTED | SPELT_WORD | SPELT_PADDED, SCALAR_STRING},
};

static bool find_reading(unsigned spellings, Scalar *scalar) {
    for (size_t i = 0; i < COUNT_OF(READINGS); i++) {
        if ((spellings & ~READINGS[i].spellings) == 0) {
            *scalar = READINGS[i].scalar;
            return true;
        }
    }
    return false;
}

static int deepest(const Column *column) {
    int depth = 0;
    for (size_t i = 0; i < column_size(column); i++)
        if (cell_depth(column_cell(column, i)) > depth)
            depth = cell_depth(column_cell(column, i));
    return depth;
}

static const char *cause_of_unreadable(const char *cell, int depth) {
    if (*cell == '\0')
        return "the cell is empty";
    if (cell_depth(cell) != depth)
        return "the column mixes values of different depths";
    return "its brackets, quotation marks or commas can be read in no one way";
}

static bool fail_unclear(const Column *column, size_t example, unsigned spellings, Error *error) {
    const char *cell = column_cell(column, example);
    AUTO_FREE char *cause =
        spellings & SPELT_UNCLEAR
            ? xasprintf("`%.200s` is not plainly a number, an array or a string", cell)
        : example == 0 ? xasprintf("`%.200s` mixes values of different types", cell)
                       : xasprintf("`%.200s` and `%.200s` above it are of different types", cell,
                                   column_cell(column, 0));
    return fail_input(error, "example %zu, column %s: %s; correct it, or give --signature",
                      "example %zu, column %s: %s; correct it, or give --signature", example + 1,
                      column_heading(column), cause);
}

bool column_infer_type(const Column *column, Type *type, Error *error) {
    const char *heading = column_heading(column);
    *type = (Type){SCALAR_STRING, deepest(column)};
    if (type->depth > MAX_DEPTH)
        return fail_input(error, "column %s holds arrays %d deep, and the judge's types end at %d",
                          "column %s holds arrays %d deep, and the judge's types end at %d",
                          heading, type->depth, MAX_DEPTH);
    Type as_text = *type;
    unsigned spellings = 0;
    for (size_t i = 0; i < column_size(column); i++) {
        const char *cell = column_cell(column, i);
        AUTO_JSON *value = cell_read(cell, as_text, &spellings);
        if (value == NULL)
            return fail_input(error, "example %zu, column %s: cannot read `%.200s`: %s; correct it",
                              "example %zu, column %s: cannot read `%.200s`: %s; correct it", i + 1,
                              heading, cell, cause_of_unreadable(cell, type->depth));
        if (!find_reading(spellings, &type->scalar))
            return fail_unclear(column, i, spellings, error);
    }
    return spellings != 0 || fail_input(error,
                                        "column %s holds only empty arrays, which do not "
                                        "show its type; give --signature",
                                        "column %s holds only empty arrays, which do not "
                                        "show its type; give --signature",
                                        heading);
}
