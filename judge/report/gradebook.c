#include "report/gradebook.h"

#include "base/table.h"

#include <stdlib.h>
#include <string.h>

static bool is_same_week(const Week *week, const char *name) {
    return week && name ? strcmp(week->name, name) == 0 : !week && !name;
}

/* The week's length keeps the two names apart. */
static char *place_key(const char *week, const char *problem) {
    return xasprintf("%zu %s%s", week ? strlen(week) : 0, week ? week : "", problem);
}

static void learn_title(json_t *titles, const char *problem, const char *title) {
    if (problem && title && json_object_get(titles, problem) == NULL)
        json_object_set_new_nocheck(titles, problem, json_string_nocheck(title));
}

static void learn_problems(Gradebook *book, json_t *with_cases) {
    const Report *report = book->report;
    for (size_t i = 0; i < report->problems.count; i++) {
        learn_title(book->titles, report->problems.items[i], report->titles.items[i]);
        table_mark(with_cases, report->problems.items[i]);
    }
    for (size_t i = 0; i < json_array_size(report->assigned); i++) {
        const json_t *assigned = json_array_get(report->assigned, i);
        const char *problem = json_string_at(assigned, "problem");
        learn_title(book->titles, problem, json_string_at(assigned, "title"));
        if (problem && json_is_true(json_object_get(assigned, "has_cases")))
            table_mark(with_cases, problem);
    }
    for (size_t i = 0; i < report->ungraded_count; i++)
        learn_title(book->titles, report->ungraded[i].column, report->ungraded[i].title);
}

typedef struct ColumnMaker {
    Gradebook *book;
    json_t *with_cases; /* a set of problems */
    json_t *in_weeks;   /* the set of problems that have a column in some week */
    json_t *filled;     /* the set of places that have a file */
} ColumnMaker;

/* With `needs_file`, only if some file belongs there. */
static void add_column(ColumnMaker *maker, const Week *week, const char *problem, bool is_expected,
                       bool needs_file) {
    Gradebook *book = maker->book;
    AUTO_FREE char *key = place_key(week ? week->name : NULL, problem);
    bool is_partial = book->report->is_partial;
    if (json_object_get(book->places, key) ||
        ((needs_file || is_partial) && !json_object_get(maker->filled, key)))
        return;
    json_object_set_new_nocheck(book->places, key, json_integer((json_int_t)book->column_count));
    *ARRAY_PUSH(book->columns, book->column_count) =
        (BookColumn){week, problem, json_string_at(book->titles, problem),
                     .has_cases = json_object_get(maker->with_cases, problem) != NULL,
                     .is_expected = is_expected && !is_partial};
    if (week)
        table_mark(maker->in_weeks, problem);
}

/* What was set comes first. Where no weeks are configured, a problem that anybody has had judged is
 * taken to be set too. */
static void add_sheet(ColumnMaker *maker, const Week *week) {
    Gradebook *book = maker->book;
    const Report *report = book->report;
    size_t first = book->column_count;
    for (size_t i = 0; week && i < week->problems.count; i++)
        add_column(maker, week, week->problems.items[i], true, false);
    for (size_t i = 0; i < json_array_size(report->assigned); i++) {
        const char *problem = json_string_at(json_array_get(report->assigned, i), "problem");
        bool is_unplaced = problem && !week && !json_object_get(maker->in_weeks, problem);
        if (problem)
            add_column(maker, week, problem, is_unplaced || !report->schedule.timezone,
                       !is_unplaced);
    }
    for (size_t i = 0; i < report->problems.count; i++)
        add_column(maker, week, report->problems.items[i], !report->schedule.timezone,
                   report->schedule.count > 0);
    for (size_t i = 0; i < report->ungraded_count; i++)
        if (report->ungraded[i].column && is_same_week(week, report->ungraded[i].hand_in.week))
            add_column(maker, week, report->ungraded[i].column, false, true);
    if (week || book->column_count > first || book->sheet_count == 0)
        *ARRAY_PUSH(book->sheets, book->sheet_count) =
            (BookSheet){week, first, book->column_count - first};
}

static void mark_place(json_t *set, const char *week, const char *problem) {
    AUTO_FREE char *key = place_key(week, problem);
    table_mark(set, key);
}

static void make_columns(Gradebook *book) {
    const Report *report = book->report;
    AUTO_JSON *with_cases = json_object();
    AUTO_JSON *in_weeks = json_object();
    AUTO_JSON *filled = json_object();
    learn_problems(book, with_cases);
    for (size_t i = 0; i < report->entry_count; i++)
        mark_place(filled, report->entries[i].hand_in.week, report->entries[i].result->problem);
    for (size_t i = 0; i < report->ungraded_count; i++)
        if (report->ungraded[i].column)
            mark_place(filled, report->ungraded[i].hand_in.week, report->ungraded[i].column);
    ColumnMaker maker = {book, with_cases, in_weeks, filled};
    for (size_t i = 0; i < report->schedule.count; i++)
        add_sheet(&maker, &report->schedule.weeks[i]);
    add_sheet(&maker, NULL);
}

static BookCell *find_cell(const Gradebook *book, const char *person, const char *week,
                           const char *problem) {
    AUTO_FREE char *key = place_key(week, problem);
    const json_t *row = person ? json_object_get(book->rows, person) : NULL;
    const json_t *column = json_object_get(book->places, key);
    if (row == NULL || column == NULL)
        return NULL;
    return &book->cells[(size_t)json_integer_value(row) * book->column_count +
                        (size_t)json_integer_value(column)];
}

static Punctuality punctuality_of(const HandIn *hand_in) {
    if (hand_in->is_asked && hand_in->dating != DATING_KNOWN)
        return PUNCTUALITY_UNDATED;
    if (!hand_in->has_due)
        return PUNCTUALITY_NO_DEADLINE;
    return hand_in->is_late ? PUNCTUALITY_LATE : PUNCTUALITY_ON_TIME;
}

static void add_hand_in(BookCell *cell, const HandIn *hand_in) {
    if (punctuality_of(hand_in) > cell->punctuality)
        cell->punctuality = punctuality_of(hand_in);
}

static void add_entry(Gradebook *book, const ReportEntry *entry) {
    BookCell *cell =
        find_cell(book, entry->result->user, entry->hand_in.week, entry->result->problem);
    if (cell == NULL)
        return;
    add_hand_in(cell, &entry->hand_in);
    if (entry->superseded)
        cell->has_several = true;
    else
        cell->counted = entry;
}

static void add_ungraded(Gradebook *book, const UngradedFile *file) {
    BookCell *cell =
        file->column ? find_cell(book, file->user, file->hand_in.week, file->column) : NULL;
    const json_t *row = json_object_get(book->rows, file->user);
    if (cell) {
        add_hand_in(cell, &file->hand_in);
        cell->ungraded = file;
    } else if (row) {
        *ARRAY_PUSH(book->listed, book->listed_count) =
            (ListedFile){file, (size_t)json_integer_value(row)};
    }
}

/* A file that has no week for want of a date may be for any week that sets its problem, so none of
 * those can call it missing. */
static void spread_undated(Gradebook *book, const BookSheet *sheet) {
    for (size_t person = 0; person < book->report->people.count; person++) {
        BookCell *row = &book->cells[person * book->column_count];
        for (size_t own = sheet->first; own < sheet->first + sheet->count; own++)
            for (size_t i = 0; row[own].punctuality == PUNCTUALITY_UNDATED && i < sheet->first; i++)
                if (row[i].punctuality == PUNCTUALITY_NO_FILE &&
                    strcmp(book->columns[i].problem, book->columns[own].problem) == 0)
                    row[i].punctuality = PUNCTUALITY_UNDATED;
    }
}

Gradebook gradebook_of(const Report *report) {
    Gradebook book = {report, .rows = json_object(), .places = json_object(),
                      .titles = json_object()};
    for (size_t i = 0; i < report->people.count; i++)
        json_object_set_new_nocheck(book.rows, report->people.items[i],
                                    json_integer((json_int_t)i));
    make_columns(&book);
    book.cells = xcalloc(report->people.count * book.column_count + 1, sizeof *book.cells);
    for (size_t i = 0; i < report->entry_count; i++)
        add_entry(&book, &report->entries[i]);
    for (size_t i = 0; i < report->ungraded_count; i++)
        add_ungraded(&book, &report->ungraded[i]);
    if (book.sheets[book.sheet_count - 1].week == NULL)
        spread_undated(&book, &book.sheets[book.sheet_count - 1]);
    return book;
}

void gradebook_free(Gradebook *book) {
    free(book->columns);
    free(book->sheets);
    free(book->cells);
    free(book->listed);
    json_decref(book->rows);
    json_decref(book->places);
    json_decref(book->titles);
}

bool gradebook_has_weeks(const Gradebook *book) {
    return book->report->schedule.count > 0;
}

const BookCell *gradebook_cell(const Gradebook *book, size_t person, size_t column) {
    return &book->cells[person * book->column_count + column];
}

const BookCell *gradebook_cell_of(const Gradebook *book, const ReportEntry *entry) {
    return find_cell(book, entry->result->user, entry->hand_in.week, entry->result->problem);
}

bool gradebook_is_missing(const Gradebook *book, size_t person, size_t column) {
    return book->columns[column].is_expected &&
           gradebook_cell(book, person, column)->punctuality == PUNCTUALITY_NO_FILE;
}

bool gradebook_takes_attendance(const Gradebook *book, const BookSheet *sheet) {
    return !book->report->is_partial && (sheet ? sheet->week && sheet->week->has_due
                                               : schedule_has_deadlines(&book->report->schedule));
}

void person_totals_add(PersonTotals *totals, const ReportEntry *entry) {
    const Result *result = entry ? entry->result : NULL;
    if (result && result->has_score)
        totals->score += result->score;
    if (result && result->verdict == VERDICT_AC && result->scope == SCOPE_EXAMPLES)
        totals->solved_examples++;
    else if (result && result->verdict == VERDICT_AC)
        totals->solved++;
}

static void add_attendance(PersonTotals *totals, Punctuality punctuality) {
    totals->on_time += punctuality == PUNCTUALITY_ON_TIME;
    totals->late += punctuality == PUNCTUALITY_LATE;
    totals->undated += punctuality == PUNCTUALITY_UNDATED;
}

static void add_sheet_totals(PersonTotals *totals, const Gradebook *book, size_t person,
                             const BookSheet *sheet) {
    bool attends = gradebook_takes_attendance(book, sheet);
    bool counts_all = attends && sheet->week->problems.count == 0;
    size_t before = totals->handed_in;
    for (size_t column = sheet->first; column < sheet->first + sheet->count; column++) {
        const BookCell *cell = gradebook_cell(book, person, column);
        person_totals_add(totals, cell->counted);
        totals->possible +=
            book->columns[column].has_cases && (book->columns[column].is_expected || cell->counted);
        totals->handed_in += cell->counted || cell->ungraded;
        totals->missing += attends && gradebook_is_missing(book, person, column);
        if (counts_all || (attends && book->columns[column].is_expected))
            add_attendance(totals, cell->punctuality);
    }
    for (size_t i = 0; sheet->week && i < book->listed_count; i++) {
        const HandIn *hand_in = &book->listed[i].file->hand_in;
        if (book->listed[i].person != person || !is_same_week(sheet->week, hand_in->week))
            continue;
        totals->handed_in++;
        if (counts_all)
            add_attendance(totals, punctuality_of(hand_in));
    }
    totals->missing += counts_all && totals->handed_in == before;
}

PersonTotals gradebook_totals(const Gradebook *book, size_t person, const BookSheet *sheet) {
    PersonTotals totals = {0};
    for (size_t i = 0; i < book->sheet_count; i++)
        if (sheet == NULL || sheet == &book->sheets[i])
            add_sheet_totals(&totals, book, person, &book->sheets[i]);
    for (size_t i = 0; !(sheet && sheet->week) && i < book->listed_count; i++)
        totals.handed_in += book->listed[i].person == person && !book->listed[i].file->hand_in.week;
    return totals;
}
