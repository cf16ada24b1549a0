/* A column's type, from its values and the statement's words. */
#include "import/cell.h"
#include "import/columns.h"
#include "problem/stated_type.h"

#include <string.h>

enum { LITERAL_NUMBER = LITERAL_INTEGER | LITERAL_LONG | LITERAL_DECIMAL };

/* A column's type is that of the first row here that allows all its kinds of literal. Any other
 * mixture is refused, since it is as likely to be a typo as a column of strings. */
static const struct {
    unsigned literals;
    Scalar scalar;
} INFERENCES[] = {
    {LITERAL_INTEGER, SCALAR_INT},
    {LITERAL_INTEGER | LITERAL_LONG, SCALAR_LONG},
    {LITERAL_NUMBER, SCALAR_DOUBLE},
    {LITERAL_BOOL, SCALAR_BOOL},
    {LITERAL_QUOTED | LITERAL_WORD | LITERAL_PADDED, SCALAR_STRING},
    {LITERAL_PADDED | LITERAL_INTEGER | LITERAL_LONG, SCALAR_STRING},
};

static bool infer_scalar(unsigned literals, Scalar *scalar) {
    for (size_t i = 0; i < COUNT_OF(INFERENCES); i++) {
        if ((literals & ~INFERENCES[i].literals) == 0) {
            *scalar = INFERENCES[i].scalar;
            return true;
        }
    }
    return false;
}

static int max_depth(const Column *column) {
    int depth = 0;
    for (size_t i = 0; i < column_size(column); i++)
        if (cell_depth(column_cell(column, i)) > depth)
            depth = cell_depth(column_cell(column, i));
    return depth;
}

static bool fail_unreadable(const Column *column, size_t example, int depth, Error *error) {
    const char *cell = column_cell(column, example);
    if (*cell == '\0')
        fail_input(error, "the cell is empty", "칸이 비어 있습니다");
    else if (cell_depth(cell) != depth)
        fail_input(error, "the column mixes values of different depths",
                   "차원이 다른 값이 한 열에 섞여 있습니다");
    else
        fail_input(error, "its brackets, quotation marks or commas can be read in no one way",
                   "괄호, 따옴표, 쉼표를 한 가지 뜻으로 해석할 수 없습니다");
    fail_append(error, "; correct it", ". 값을 고치세요");
    fail_within(error, "cannot read `%.200s`", "`%.200s` 값을 읽을 수 없습니다", cell);
    return column_fail_at(error, column, example);
}

static bool fail_unclear(const Column *column, size_t example, unsigned literals, Error *error) {
    const char *cell = column_cell(column, example);
    if (literals & LITERAL_UNCLEAR)
        fail_input(error, "`%.200s` is not plainly a number, an array or a string",
                   "`%.200s` 값이 수, 배열, 문자열 중 무엇인지 분명하지 않습니다", cell);
    else if (example == 0)
        fail_input(error, "`%.200s` mixes values of different types",
                   "`%.200s`에 타입이 다른 값이 섞여 있습니다", cell);
    else
        fail_input(error, "`%.200s` and `%.200s` above it are of different types",
                   "`%.200s` 값과 그 위의 `%.200s` 값은 타입이 다릅니다", cell,
                   column_cell(column, 0));
    fail_append(error, "; correct it, or give --signature",
                ". 값을 고치거나 --signature를 지정하세요");
    return column_fail_at(error, column, example);
}

static bool table_quotes_strings(const RawTable *table) {
    for (size_t row = 0; row < table->count; row++)
        for (size_t i = 0; i < table->rows[row].count; i++)
            if (strchr(raw_table_cell(table, row, i), '"'))
                return true;
    return false;
}

static bool find_stated(const Column *column, Scalar *scalar) {
    return (column->is_answer || *column->name) &&
           stated_scalar(column->statement, column->is_answer ? NULL : column->name, scalar);
}

bool column_infer_type(const Column *column, Type *type, Error *error) {
    const char *heading = column_heading(column);
    *type = (Type){SCALAR_STRING, max_depth(column)};
    if (type->depth > MAX_DEPTH)
        return fail_input(error, "column %s holds arrays %d deep, and the judge's types end at %d",
                          "%s 열에 %d차원 배열이 있는데, 채점기의 타입은 %d차원까지입니다", heading,
                          type->depth, MAX_DEPTH);
    Type as_text = *type;
    Scalar stated;
    bool is_stated = find_stated(column, &stated);
    /* A table that quotes some strings would have quoted these. */
    bool is_text = is_stated && stated == SCALAR_STRING && !table_quotes_strings(column->table);
    unsigned literals = 0;
    for (size_t i = 0; i < column_size(column); i++) {
        AUTO_JSON *value = cell_read(column_cell(column, i), as_text, &literals);
        if (value == NULL)
            return fail_unreadable(column, i, type->depth, error);
        if (!is_text && !infer_scalar(literals, &type->scalar))
            return fail_unclear(column, i, literals, error);
    }
    if (is_stated && (literals == 0 || (stated == SCALAR_DOUBLE && !(literals & ~LITERAL_NUMBER))))
        type->scalar = stated;
    return literals != 0 || is_stated ||
           fail_input(error,
                      "column %s holds only empty arrays, which do not "
                      "show its type; give --signature",
                      "%s 열에는 빈 배열만 있어서 타입을 알 수 없습니다. --signature를 지정하세요",
                      heading);
}
