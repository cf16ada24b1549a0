#include "report/progress_table.h"

#include "base/locale.h"
#include "report/gradebook_tables.h"
#include "report/hand_in_wording.h"
#include "report/markdown.h"

#include <math.h>
#include <stdlib.h>

enum { BAR_BLOCKS = 10 };

typedef struct Standing {
    size_t person;
    PersonTotals totals;
    size_t done, expected; /* of the columns that everybody is to fill */
} Standing;

/* A hand-in for a problem without cases is as done as it can be. */
static Standing standing_of(const Gradebook *book, size_t person) {
    Standing standing = {person, .totals = gradebook_totals(book, person, NULL)};
    for (size_t column = 0; column < book->column_count; column++) {
        const BookCell *cell = gradebook_cell(book, person, column);
        if (!book->columns[column].is_expected)
            continue;
        standing.expected++;
        standing.done += cell->counted ? cell->counted->result->verdict == VERDICT_AC
                                       : cell->ungraded && !book->columns[column].has_cases;
    }
    return standing;
}

/* Negative when `a` ranks higher, and 0 when they share a rank. */
static int compare_ranks(const Standing *a, const Standing *b) {
    const double criteria[][2] = {
        {(double)a->done, (double)b->done},
        {round(a->totals.score * 10), round(b->totals.score * 10)},
        {(double)a->totals.on_time, (double)b->totals.on_time},
        {(double)a->totals.handed_in, (double)b->totals.handed_in},
    };
    for (size_t i = 0; i < COUNT_OF(criteria); i++)
        if (criteria[i][0] != criteria[i][1])
            return criteria[i][0] > criteria[i][1] ? -1 : 1;
    return 0;
}

static int by_rank(const void *first, const void *second) {
    const Standing *a = first, *b = second;
    int order = compare_ranks(a, b);
    return order ? order : (a->person > b->person) - (a->person < b->person);
}

static void add_bar(Table *table, const Standing *standing) {
    AUTO_BUFFER bar = {0};
    for (size_t i = 0; standing->expected > 0 && i < BAR_BLOCKS; i++)
        buffer_puts(&bar, i < standing->done * BAR_BLOCKS / standing->expected ? "█" : "░");
    if (standing->expected > 0)
        buffer_printf(&bar, " %zu/%zu", standing->done, standing->expected);
    table_add(table, TONE_PLAIN, standing->expected > 0 ? bar.data : "-");
}

static void add_row(Table *table, const Gradebook *book, const Standing *standing, size_t rank) {
    const PersonTotals *totals = &standing->totals;
    table_add_number(table, TONE_PLAIN, label_printf("%zu", rank).text);
    table_add(table, TONE_PLAIN, book->report->people.items[standing->person]);
    add_bar(table, standing);
    table_add_number(table, TONE_PLAIN, gradebook_solved(*totals).text);
    table_add_number(table, TONE_PLAIN, label_printf("%.1f", totals->score).text);
    const size_t counts[] = {totals->handed_in, totals->on_time, totals->late, totals->missing};
    for (size_t i = 0; i < (gradebook_takes_attendance(book, NULL) ? COUNT_OF(counts) : 1); i++)
        table_add_number(table, TONE_PLAIN, label_printf("%zu", counts[i]).text);
}

static Table ranked_table(const Gradebook *book, Standing *standings, size_t count) {
    Table table = {0};
    table_add_number(&table, TONE_STRONG, TR("rank", "순위"));
    table_add(&table, TONE_STRONG, TR("person", "이름"));
    table_add(&table, TONE_STRONG, TR("progress", "진행"));
    table_add_number(&table, TONE_STRONG, TR("solved", "해결"));
    table_add_number(&table, TONE_STRONG, TR("total", "합계"));
    table_add_number(&table, TONE_STRONG, gradebook_handed_in_word());
    for (size_t i = 0; gradebook_takes_attendance(book, NULL) && i < ATTENDANCE_COUNTS; i++)
        table_add_number(&table, TONE_STRONG, gradebook_attendance_word(i));
    table_end_row(&table);
    qsort(standings, count, sizeof *standings, by_rank);
    for (size_t i = 0, rank = 1; i < count; i++) {
        if (i > 0 && compare_ranks(&standings[i - 1], &standings[i]) != 0)
            rank = i + 1;
        add_row(&table, book, &standings[i], rank);
    }
    return table;
}

void progress_table_write(const Output *output, const Report *report) {
    AUTO_GRADEBOOK book = gradebook_of(report);
    AUTO_FREE Standing *standings = xcalloc(report->people.count + 1, sizeof *standings);
    size_t on_examples = 0;
    for (size_t person = 0; person < report->people.count; person++) {
        standings[person] = standing_of(&book, person);
        on_examples += standings[person].totals.solved_examples;
    }
    AUTO_TABLE table = ranked_table(&book, standings, report->people.count);
    markdown_style()->table(output, &table);
    AUTO_LIST lines = {0};
    list_add(&lines,
             TR("Progress counts the problems that pass, and those handed in that the judge "
                "has no cases for.",
                "진행은 통과한 문제와, 채점할 테스트가 없어 제출만 기록한 문제의 수입니다."));
    if (on_examples > 0)
        list_add(&lines, TR("* Passed the examples only.", "* 예제만 통과했습니다."));
    wording_commit_dates(&report->schedule, &lines);
    document_lines(output, markdown_style(), &lines);
}
