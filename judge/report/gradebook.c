#include "report/gradebook.h"

#include "base/locale.h"
#include "report/cross_check.h"
#include "report/details.h"

#include <stdlib.h>
#include <string.h>

static void add_index(json_t *indexes, const char *name, size_t index) {
    json_object_set_new_nocheck(indexes, name, json_integer((json_int_t)index));
}

/* False for a result that has no row or no column. */
static bool find_cell(const Gradebook *book, const Result *result, size_t *cell) {
    const json_t *row = result->user ? json_object_get(book->rows, result->user) : NULL;
    const json_t *column = json_object_get(book->columns, result->problem);
    *cell = (size_t)json_integer_value(row) * book->report->problems.count +
            (size_t)json_integer_value(column);
    return row && column;
}

Gradebook gradebook_of(const Report *report) {
    size_t cells = report->people.count * report->problems.count + 1;
    Gradebook book = {
        .report = report,
        .counted = xcalloc(cells, sizeof(const ReportEntry *)),
        .has_several = xcalloc(cells, sizeof(bool)),
        .rows = json_object(),
        .columns = json_object(),
    };
    for (size_t i = 0; i < report->people.count; i++)
        add_index(book.rows, report->people.items[i], i);
    for (size_t i = 0; i < report->problems.count; i++)
        add_index(book.columns, report->problems.items[i], i);
    for (size_t i = 0, cell; i < report->entry_count; i++) {
        const ReportEntry *entry = &report->entries[i];
        if (!find_cell(&book, entry->result, &cell))
            continue;
        if (entry->superseded)
            book.has_several[cell] = true;
        else
            book.counted[cell] = entry;
    }
    return book;
}

void gradebook_free(Gradebook *book) {
    free(book->counted);
    free(book->has_several);
    json_decref(book->rows);
    json_decref(book->columns);
}

const ReportEntry *gradebook_entry(const Gradebook *book, size_t person, size_t problem) {
    return book->counted[person * book->report->problems.count + problem];
}

const Result *gradebook_cell(const Gradebook *book, size_t person, size_t problem) {
    const ReportEntry *entry = gradebook_entry(book, person, problem);
    return entry ? entry->result : NULL;
}

static void add_to_totals(PersonTotals *totals, const Result *result) {
    if (result && result->has_score)
        totals->score += result->score;
    if (result && result->verdict == VERDICT_AC && result->scope == SCOPE_EXAMPLES)
        totals->solved_examples++;
    else if (result && result->verdict == VERDICT_AC)
        totals->solved++;
}

PersonTotals gradebook_totals(const Gradebook *book, size_t person) {
    PersonTotals totals = {0};
    for (size_t problem = 0; problem < book->report->problems.count; problem++)
        add_to_totals(&totals, gradebook_cell(book, person, problem));
    return totals;
}

static bool is_examples_only(const Result *result) {
    return result->scope == SCOPE_EXAMPLES;
}

static bool any_result(const Report *report, bool (*is_so)(const Result *result)) {
    for (size_t i = 0; i < report->entry_count; i++)
        if (is_so(report->entries[i].result))
            return true;
    return false;
}

static Label label_solved(PersonTotals totals, size_t possible) {
    if (totals.solved_examples == 0)
        return label_printf("%zu/%zu", totals.solved, possible);
    return label_printf("%zu+%zu*/%zu", totals.solved, totals.solved_examples, possible);
}

static void add_result(Table *table, const ReportEntry *entry) {
    if (entry == NULL) {
        table_add(table, TONE_QUIET, wording_not_submitted());
        return;
    }
    const Result *result = entry->result;
    Label label = label_printf("%s%s", label_result(result).text,
                               entry->disagreement ? " " DISAGREEMENT_MARK : "");
    table_add(table, entry->disagreement ? TONE_WARNING : wording_tone(result->verdict), label.text)
        ->result = result;
}

static void add_person(Table *table, const Gradebook *book, size_t person) {
    const Report *report = book->report;
    table_add(table, TONE_PLAIN, report->people.items[person]);
    for (size_t problem = 0; problem < report->problems.count; problem++)
        add_result(table, gradebook_entry(book, person, problem));
    PersonTotals totals = gradebook_totals(book, person);
    table_add_number(table, TONE_PLAIN, label_solved(totals, report->problems.count).text);
    table_add_number(table, TONE_PLAIN, label_printf("%.1f", totals.score).text);
}

Table gradebook_table(const Gradebook *book) {
    const Report *report = book->report;
    Table table = {0};
    table_add(&table, TONE_STRONG, TR("person", "이름"));
    for (size_t i = 0; i < report->problems.count; i++)
        table_add(&table, TONE_STRONG,
                  wording_problem(report->problems.items[i], report->titles.items[i]));
    table_add_number(&table, TONE_STRONG, TR("solved", "해결"));
    table_add_number(&table, TONE_STRONG, TR("total", "합계"));
    table_end_row(&table);
    for (size_t person = 0; person < report->people.count; person++)
        add_person(&table, book, person);

    table_add(&table, TONE_QUIET, TR("solved by", "해결한 사람"));
    for (size_t problem = 0; problem < report->problems.count; problem++) {
        PersonTotals totals = {0};
        for (size_t person = 0; person < report->people.count; person++)
            add_to_totals(&totals, gradebook_cell(book, person, problem));
        table_add(&table, TONE_QUIET, label_solved(totals, report->people.count).text);
    }
    table_end_row(&table);
    return table;
}

static void begin_file_row(Table *table, const Result *result) {
    table_add(table, TONE_PLAIN, result->user ? result->user : "");
    table_add(table, TONE_PLAIN, wording_problem(result->problem, result->title));
}

Table gradebook_several_files(const Gradebook *book) {
    Table table = TABLE_WITH_HEADINGS(TR("person", "이름"), TR("problem", "문제"),
                                      TR("result", "결과"), TR("use", "반영"), TR("file", "파일"));
    for (size_t i = 0, cell; i < book->report->entry_count; i++) {
        const ReportEntry *entry = &book->report->entries[i];
        if (!find_cell(book, entry->result, &cell) || !book->has_several[cell])
            continue;
        begin_file_row(&table, entry->result);
        add_result(&table, entry);
        if (entry->superseded)
            table_add(&table, TONE_QUIET, TR("superseded", "제외"));
        else
            table_add(&table, TONE_PLAIN, TR("counts", "반영"));
        table_add(&table, TONE_PLAIN, entry->result->solution);
    }
    return table;
}

Table gradebook_unjudged(const Gradebook *book) {
    Table table = TABLE_WITH_HEADINGS(TR("person", "이름"), TR("problem", "문제"),
                                      TR("file", "파일"), TR("reason", "원인"));
    for (size_t i = 0; i < book->report->entry_count; i++) {
        const Result *result = book->report->entries[i].result;
        if (result->verdict != VERDICT_JE)
            continue;
        AUTO_FREE char *reason = details_result_reason(result);
        begin_file_row(&table, result);
        table_add(&table, TONE_PLAIN, result->solution);
        table_add(&table, TONE_PLAIN, reason);
    }
    return table;
}

void gradebook_caveats(const Report *report, List *lines) {
    if (any_result(report, is_examples_only))
        list_add(lines, TR("* Judged on the examples only, so it has no score.",
                           "* 예제로만 채점한 결과이며 점수에 들어가지 않습니다."));
    if (any_result(report, result_rests_on_length))
        list_addf(lines,
                  TR("%s Rests on an assumed length: a C array was read only as far as the "
                     "expected answer goes, so one that is too long can pass.",
                     "%s 길이를 가정한 결과입니다. C 배열을 기댓값의 길이만큼만 읽었으므로 더 긴 "
                     "답도 통과할 수 있습니다."),
                  LENGTH_MARK);
    if (cross_check_count_disagreements(report) > 0)
        cross_check_legend(lines);
    for (size_t i = 0; i < report->entry_count; i++) {
        const Result *result = report->entries[i].result;
        wording_encoding(result->solution, result->encoding, result->has_invalid_bytes, lines);
        wording_own_types(result, lines);
    }
}
