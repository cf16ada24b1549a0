#include "import/columns.h"

#include "import/cell.h"
#include "import/words.h"

#include <stdio.h>
#include <string.h>

enum { MAX_COLUMNS = MAX_PARAMETERS + 8 };

size_t column_size(const Column *column) {
    return column->table->count - column->first_row;
}

const char *column_cell(const Column *column, size_t example) {
    return raw_table_cell(column->table, column->first_row + example, column->index);
}

const char *column_heading(const Column *column) {
    return column->first_row > 0 ? raw_table_cell(column->table, 0, column->index) : "";
}

bool column_fail_at(Error *error, const Column *column, size_t example) {
    if (column->first_row == 0)
        return fail_within(error, "example %zu, column (no heading)", "예제 %zu, 머리글 없는 열",
                           example + 1);
    return fail_within(error, "example %zu, column %s", "예제 %zu, %s 열", example + 1,
                       column_heading(column));
}

/* From "cities", "도시이름(cities)" or "cities (도시이름)". */
static void read_name(Column *column) {
    AUTO_LIST parts = {0};
    list_split(&parts, raw_table_cell(column->table, 0, column->index), "()");
    for (size_t i = 0; i < parts.count && column->name[0] == '\0'; i++) {
        const char *part = parts.items[i] + strspn(parts.items[i], "\"*`");
        AUTO_FREE char *name = words_tidy(part, strcspn(part, "\"*`"));
        for (char *space = strchr(name, ' '); space; space = strchr(space, ' '))
            *space = '_';
        if (words_is_identifier(name) && strlen(name) < sizeof column->name - 4)
            snprintf(column->name, sizeof column->name, "%s", name);
    }
}

static bool is_declared(const Column *column, const Signature *declared) {
    return declared && signature_has(declared, column->name);
}

/* Whether the column only numbers the examples: as 예1, 예2, or as 1, 2 under a heading such as
 * `no`. Under a heading such as `n`, those are values. */
static bool is_numbering(const Column *column) {
    static const char *const LABELS[] = {"",       "no",       "번호",   "순번",     "예",   "예제",
                                         "예시",   "example",  "case",   "testcase", "test", "ex",
                                         "테스트", "입출력예", "케이스", NULL};
    bool all_korean = true, all_numbered = true;
    for (size_t i = 0; i < column_size(column); i++) {
        const char *cell = column_cell(column, i);
        bool is_numbered = !strpbrk(cell, "[\"") && words_match_numbered(cell, LABELS);
        all_numbered &= is_numbered;
        all_korean &= is_numbered && (unsigned char)*cell >= 0x80;
    }
    return all_korean ||
           (all_numbered && column->first_row > 0 && words_match(column_heading(column), LABELS));
}

static bool is_empty(const Column *column) {
    for (size_t row = 0; row < column->table->count; row++)
        if (*raw_table_cell(column->table, row, column->index))
            return false;
    return true;
}

static bool is_value(const char *text) {
    unsigned literals = 0;
    json_decref(cell_read(text, (Type){SCALAR_STRING, 0}, &literals));
    return cell_depth(text) > 0 || (literals & ~(unsigned)(LITERAL_WORD | LITERAL_UNCLEAR));
}

static bool has_header(const RawTable *table) {
    for (size_t i = 0; i < table->rows[0].count; i++)
        if (is_value(raw_table_cell(table, 0, i)))
            return raw_table_names_answer(table);
    return true;
}

static bool check_shape(const RawTable *table, const Signature *declared, Error *error) {
    bool headed = has_header(table);
    if (!headed && declared == NULL)
        return fail_input(error,
                          "the table has no header row; copy it with the row that names "
                          "the parameters, or give --signature",
                          "표에 머리글 행이 없습니다. 매개변수 이름이 있는 행까지 복사하거나 "
                          "--signature를 지정하세요");
    if (headed && table->count < 2)
        return fail_input(error, "the table has a header but no examples; copy its rows too",
                          "표에 머리글만 있고 예제가 없습니다. 예제가 있는 행도 복사하세요");
    if (raw_table_width(table) > MAX_COLUMNS)
        return fail_input(error,
                          "the table has %zu columns, and a problem has at most %d parameters",
                          "표의 열이 %zu개인데, 매개변수는 %d개까지만 둘 수 있습니다",
                          raw_table_width(table), MAX_PARAMETERS);
    size_t width = raw_table_width(&(RawTable){table->rows, 1});
    for (size_t row = 1; row < table->count; row++) {
        size_t cells = raw_table_width(&(RawTable){table->rows + row, 1});
        if (cells > width)
            return fail_input(error,
                              "example %zu has %zu cells, but the first row has %zu; put "
                              "one tab between cells",
                              "예제 %zu의 칸은 %zu개인데, 첫 행의 칸은 %zu개입니다. 칸 사이에는 "
                              "탭을 하나만 넣으세요",
                              row + !headed, cells, width);
    }
    return true;
}

/* The columns that hold values. Returns their number. */
static size_t list_columns(const RawTable *table, const Signature *declared, Column *columns) {
    size_t count = 0, width = raw_table_width(table);
    bool headed = has_header(table), is_past_answer = false;
    for (size_t index = 0; index < width; index++) {
        Column column = {.table = table, .index = index, .first_row = headed};
        if (headed)
            read_name(&column);
        const char *heading = column_heading(&column);
        /* `note` may be a parameter, but not after the answer; 설명 never is. */
        bool is_remark = is_past_answer ? words_mean_remark(heading) ||
                                              (!*column.name && !words_mean_answer(heading))
                                        : words_mean_remark(heading) && !*column.name;
        bool is_extra = is_remark || is_empty(&column) || (count == 0 && is_numbering(&column));
        if (is_extra && !is_declared(&column, declared))
            continue;
        is_past_answer |= words_mean_answer(heading);
        columns[count++] = column;
    }
    return count;
}

static bool is_called_answer(const Column *column) {
    return words_mean_answer(column_heading(column)) || words_mean_answer(column->name);
}

/* The last column with a heading such as `result`, since a parameter may be called `answer` too.
 * Without one, the last column of all. */
static size_t find_answer(const Column *columns, size_t count) {
    for (size_t i = count; i-- > 0;)
        if (is_called_answer(&columns[i]))
            return i;
    return count - 1;
}

bool columns_find(const ExampleTable *examples, const Signature *declared, Columns *columns,
                  Error *error) {
    if (!check_shape(&examples->table, declared, error))
        return false;
    Column all[MAX_COLUMNS];
    size_t count = list_columns(&examples->table, declared, all);
    if (count < 2 || count > MAX_PARAMETERS + 1)
        return fail_input(error,
                          "the table needs a column for each parameter (1 to %d) and one "
                          "for the answer, but has %zu in all",
                          "표에는 매개변수(1~%d개)마다 열이 하나씩, 그리고 답의 열이 하나 있어야 "
                          "하는데, 열이 모두 %zu개입니다",
                          MAX_PARAMETERS, count);
    size_t answer = find_answer(all, count);
    all[answer].is_answer = true;
    for (size_t i = 0; i < count; i++)
        all[i].statement = examples->statement;
    *columns = (Columns){.answer = all[answer]};
    for (size_t i = 0; i < count; i++)
        if (i != answer)
            columns->inputs[columns->count++] = all[i];
    const char *heading = column_heading(&columns->answer);
    bool is_certain = is_called_answer(&columns->answer) || examples->has_heading ||
                      !words_is_identifier(heading);
    if (!is_certain && (declared == NULL || is_declared(&columns->answer, declared)))
        return fail_input(error,
                          "no column is called result, return or answer, and the last one, "
                          "%s, may be a parameter; copy the whole table, or give --signature",
                          "이름이 result, return, answer인 열이 없고, 마지막 %s 열은 매개변수일 "
                          "수도 있습니다. 표 전체를 복사하거나 --signature를 지정하세요",
                          heading);
    return true;
}
