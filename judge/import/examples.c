#include "import/examples.h"

#include "base/text.h"
#include "import/words.h"

#include <stdlib.h>
#include <string.h>

/* Points for the signs that a table holds the examples. The table with the highest score wins. */
enum { UNDER_VAGUE_HEADING = 1, HAS_ANSWERS = 2, UNDER_CLEAR_HEADING = 3 };

static const char *const CLEAR_HEADINGS[] = {
    "입출력예",   "입출력예제", "입출력예시",         "입출력의예",          "예제입출력",
    "예시입출력", "입출력",     "inputoutputexample", "inputoutputexamples", NULL};
static const char *const VAGUE_HEADINGS[] = {"예제", "예시", "example", "examples", NULL};

/* The points that tables after this line get for their heading, given those before it. In the
 * section that explains the examples, which `explaining` tracks, a numbered heading earns none. */
static int heading_score_after(const Block *line, int before, bool *explaining) {
    const char *text = line->text;
    bool is_clear = words_match(text, CLEAR_HEADINGS);
    if (is_clear || words_match(text, VAGUE_HEADINGS)) {
        *explaining = false;
        return is_clear ? UNDER_CLEAR_HEADING : before ? before : UNDER_VAGUE_HEADING;
    }
    if (words_match_numbered(text, CLEAR_HEADINGS) || words_match_numbered(text, VAGUE_HEADINGS))
        return before || *explaining ? before : UNDER_VAGUE_HEADING;
    if (strlen(text) < 48 && strstr(text, "예") && strstr(text, "설명")) {
        *explaining = true;
        return 0;
    }
    return line->kind == BLOCK_HEADING ? 0 : before;
}

/* Whether the table has a row for each parameter, and a last one for the answer. */
static bool is_transposed(const RawTable *table) {
    return table->count >= 2 && !raw_table_names_answer(table) &&
           words_mean_answer(raw_table_cell(table, table->count - 1, 0));
}

/* A copy with a row per example. */
static RawTable with_row_per_example(const RawTable *table) {
    RawTable copy = {0};
    if (!is_transposed(table)) {
        for (size_t row = 0; row < table->count; row++)
            list_extend(ARRAY_PUSH(copy.rows, copy.count), &table->rows[row]);
        return copy;
    }
    /* "매개변수 | 값" is a header, and "n | 5" is not. */
    const char *first_value = raw_table_cell(table, 0, 1);
    bool has_header = !words_is_identifier(raw_table_cell(table, 0, 0)) ||
                      words_match(first_value, (const char *const[]){"value", "값", NULL});
    size_t width = table->rows[table->count - 1].count;
    for (size_t column = 0; column < width && table->count < 100; column++) {
        List cells = {0};
        for (size_t row = has_header; row < table->count; row++)
            list_add(&cells, raw_table_cell(table, row, column));
        raw_table_add_row(&copy, &cells);
    }
    return copy;
}

static bool same_row(const List *a, const List *b) {
    size_t same = 0;
    while (same < a->count && same < b->count && strcmp(a->items[same], b->items[same]) == 0)
        same++;
    return same == a->count && same == b->count;
}

/* Moves the rows over. A header that comes again, as when a table was pasted twice, is dropped. */
static void merge(RawTable *into, RawTable *from) {
    for (size_t row = 0; row < from->count; row++)
        if (into->count == 0 || !same_row(&into->rows[0], &from->rows[row]))
            raw_table_add_row(into, &from->rows[row]);
}

typedef struct TableChoice {
    RawTable table;
    int score;
    char *tied_header; /* the header of another table with the same score, or NULL */
} TableChoice;

static void consider(TableChoice *choice, const RawTable *original, int score) {
    AUTO_RAW_TABLE table = with_row_per_example(original);
    if (table.count == 0)
        return;
    score += raw_table_names_answer(&table) ? HAS_ANSWERS : 0;
    if (score > choice->score) {
        raw_table_free(&choice->table);
        free(choice->tied_header);
        *choice = (TableChoice){.score = score};
    }
    if (score < choice->score)
        return;
    if (choice->table.count == 0 || same_row(&choice->table.rows[0], &table.rows[0]))
        merge(&choice->table, &table);
    else if (choice->tied_header == NULL)
        choice->tied_header = list_join(&table.rows[0], ", ");
}

/* The value after "<label>:" on the line at `*at`, and on more lines while its array is open. */
static char *labelled_value(const Document *statement, size_t *at, const char *label) {
    const char *text = statement->blocks[*at].text;
    if (!text_starts_with(text, label))
        return NULL;
    text += strlen(label);
    text += strspn(text, " ");
    if (*text++ != ':')
        return NULL;
    Buffer value = {0};
    buffer_puts(&value, text + strspn(text, " "));
    for (long open = words_open_brackets(text); open > 0 && *at + 1 < statement->count;) {
        text = statement->blocks[++*at].text;
        buffer_printf(&value, " %s", text);
        open += words_open_brackets(text);
    }
    return buffer_take(&value);
}

/* A few statements have no table, but lines of "입력: [...]" and "출력: ...". */
static RawTable read_labelled_lines(const Document *statement) {
    RawTable table = {0};
    for (size_t at = 0; at + 1 < statement->count; at++) {
        AUTO_FREE char *input = labelled_value(statement, &at, "입력");
        if (input == NULL || (*input != '[' && *input != '"') || ++at == statement->count)
            continue;
        AUTO_FREE char *output = labelled_value(statement, &at, "출력");
        if (output == NULL)
            continue;
        if (table.count == 0)
            LIST_ADD(ARRAY_PUSH(table.rows, table.count), "입력", "출력");
        LIST_ADD(ARRAY_PUSH(table.rows, table.count), input, output);
    }
    return table;
}

static TableChoice choose_table(const Document *statement) {
    TableChoice choice = {0};
    int score = 0;
    bool explaining = false;
    for (size_t i = 0; i < statement->count; i++) {
        const Block *block = &statement->blocks[i];
        if (block->kind == BLOCK_TABLE)
            consider(&choice, &block->table, score);
        else if (block->kind != BLOCK_CODE)
            score = heading_score_after(block, score, &explaining);
    }
    return choice;
}

bool examples_find(const Document *statement, ExampleTable *examples, Error *error) {
    TableChoice choice = choose_table(statement);
    AUTO_FREE char *tied_header = choice.tied_header;
    *examples = (ExampleTable){choice.table, buffer_text(&statement->markdown),
                               choice.score >= UNDER_CLEAR_HEADING};
    if (!examples->has_heading) {
        RawTable lines = read_labelled_lines(statement);
        /* A table with no points counts only if it is alone, with at most one line of text. */
        bool is_alone = tied_header == NULL && statement->count <= 2;
        if (lines.count > 0 || (choice.score == 0 && !is_alone)) {
            raw_table_free(&examples->table);
            *examples = (ExampleTable){lines, examples->statement, true};
            return true;
        }
    }
    if (tied_header == NULL)
        return true;
    AUTO_FREE char *header = list_join(&examples->table.rows[0], ", ");
    return fail_input(error,
                      "two tables could be the examples, (%.200s) and (%.200s); copy the right "
                      "one and give it to `judge import` on standard input",
                      "입출력 예일 수 있는 표가 둘입니다: (%.200s), (%.200s). 맞는 표를 복사해 "
                      "`judge import`의 표준 입력으로 넣으세요",
                      header, tied_header);
}

void examples_free(ExampleTable *examples) {
    raw_table_free(&examples->table);
}
