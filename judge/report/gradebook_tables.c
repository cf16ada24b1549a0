#include "report/gradebook_tables.h"

#include "base/locale.h"
#include "base/timezone.h"
#include "report/cross_check.h"
#include "report/hand_in_wording.h"

const char *gradebook_handed_in_word(void) {
    return TR("handed in", "제출");
}

const char *gradebook_attendance_word(size_t index) {
    static const Translation WORDS[ATTENDANCE_COUNTS] = {
        {"on time", "기한 내"}, {"late", "지각"}, {"missing", "미제출"}};
    return translate(WORDS[index]);
}

/* A first try may have come in time, and the file that counts only afterwards. */
static bool changed_after_deadline(const BookCell *cell) {
    const HandIn *hand_in = cell->counted    ? &cell->counted->hand_in
                            : cell->ungraded ? &cell->ungraded->hand_in
                                             : NULL;
    return cell->punctuality == PUNCTUALITY_ON_TIME && hand_in &&
           (hand_in->changed_late || hand_in->is_late);
}

const char *gradebook_timing_mark(const BookCell *cell) {
    if (cell->punctuality == PUNCTUALITY_LATE)
        return TR(" (late)", " (지각)");
    if (cell->punctuality == PUNCTUALITY_UNDATED)
        return TR(" (no date)", " (시각 모름)");
    return changed_after_deadline(cell) ? TR(" (changed)", " (마감 후 수정)") : "";
}

Label gradebook_solved(PersonTotals totals) {
    if (totals.solved_examples == 0)
        return label_printf("%zu/%zu", totals.solved, totals.possible);
    return label_printf("%zu+%zu*/%zu", totals.solved, totals.solved_examples, totals.possible);
}

void gradebook_add_result(Table *table, const ReportEntry *entry, const char *mark) {
    const Result *result = entry->result;
    Label label = label_printf("%s%s%s", label_result(result).text,
                               entry->disagreement ? " " DISAGREEMENT_MARK : "", mark);
    bool is_flagged =
        entry->disagreement || (entry->hand_in.is_late && result->verdict == VERDICT_AC);
    table_add(table, is_flagged ? TONE_WARNING : wording_tone(result->verdict), label.text)
        ->result = result;
}

static void add_cell(Table *table, const Gradebook *book, size_t person, size_t column) {
    const BookCell *cell = gradebook_cell(book, person, column);
    const char *mark = gradebook_timing_mark(cell);
    if (cell->counted)
        gradebook_add_result(table, cell->counted, mark);
    else if (cell->ungraded)
        table_add(table, TONE_PLAIN, label_printf("%s%s", gradebook_handed_in_word(), mark).text);
    else
        table_add(table, TONE_QUIET,
                  gradebook_is_missing(book, person, column) ? wording_not_submitted()
                                                             : label_printf("-%s", mark).text);
}

/* Each of these two is for one sheet, or with NULL for all. */

static void end_headings(Table *table, const Gradebook *book, const BookSheet *sheet) {
    for (size_t i = 0; gradebook_takes_attendance(book, sheet) && i < ATTENDANCE_COUNTS; i++)
        table_add_number(table, TONE_STRONG, gradebook_attendance_word(i));
    table_add_number(table, TONE_STRONG, TR("solved", "해결"));
    table_add_number(table, TONE_STRONG, TR("total", "합계"));
    table_end_row(table);
}

static void add_totals(Table *table, const Gradebook *book, size_t person, const BookSheet *sheet) {
    PersonTotals totals = gradebook_totals(book, person, sheet);
    const size_t counts[ATTENDANCE_COUNTS] = {totals.on_time, totals.late, totals.missing};
    for (size_t i = 0; gradebook_takes_attendance(book, sheet) && i < ATTENDANCE_COUNTS; i++)
        table_add_number(table, counts[i] ? TONE_PLAIN : TONE_QUIET,
                         label_printf("%zu", counts[i]).text);
    table_add_number(table, TONE_PLAIN, gradebook_solved(totals).text);
    table_add_number(table, TONE_PLAIN, label_printf("%.1f", totals.score).text);
}

static void add_solved_by(Table *table, const Gradebook *book, const BookSheet *sheet) {
    const List *people = &book->report->people;
    table_add(table, TONE_QUIET, TR("solved by", "해결한 사람"));
    for (size_t column = sheet->first; column < sheet->first + sheet->count; column++) {
        PersonTotals totals = {.possible = people->count};
        for (size_t person = 0; person < people->count; person++)
            person_totals_add(&totals, gradebook_cell(book, person, column)->counted);
        table_add(table, TONE_QUIET,
                  book->columns[column].has_cases ? gradebook_solved(totals).text : "-");
    }
    table_end_row(table);
}

Table gradebook_sheet_table(const Gradebook *book, const BookSheet *sheet) {
    const Report *report = book->report;
    Table table = {0};
    table_add(&table, TONE_STRONG, TR("person", "이름"));
    for (size_t i = sheet->first; i < sheet->first + sheet->count; i++)
        table_add(&table, TONE_STRONG,
                  wording_problem(book->columns[i].problem, book->columns[i].title));
    end_headings(&table, book, sheet);
    if (sheet->count == 0 && gradebook_has_weeks(book))
        return table;
    for (size_t person = 0; person < report->people.count; person++) {
        table_add(&table, TONE_PLAIN, report->people.items[person]);
        for (size_t column = sheet->first; column < sheet->first + sheet->count; column++)
            add_cell(&table, book, person, column);
        add_totals(&table, book, person, sheet);
    }
    add_solved_by(&table, book, sheet);
    return table;
}

static void add_week_cell(Table *table, const Gradebook *book, size_t person,
                          const BookSheet *sheet) {
    PersonTotals totals = gradebook_totals(book, person, sheet);
    if (!gradebook_takes_attendance(book, sheet)) {
        table_add(table, totals.handed_in ? TONE_PLAIN : TONE_QUIET,
                  label_printf("%zu", totals.handed_in).text);
        return;
    }
    Tone tone = totals.missing                  ? TONE_BAD
                : totals.late || totals.undated ? TONE_WARNING
                                                : TONE_GOOD;
    Label undated = totals.undated ? label_printf(" +%zu?", totals.undated) : (Label){0};
    table_add(
        table, tone,
        label_printf("%zu/%zu/%zu%s", totals.on_time, totals.late, totals.missing, undated.text)
            .text);
}

static const char *sheet_name(const BookSheet *sheet) {
    return sheet->week ? sheet->week->name : TR("no week", "주차 없음");
}

Table gradebook_overview(const Gradebook *book) {
    if (!gradebook_has_weeks(book))
        return gradebook_sheet_table(book, book->sheets);
    Table table = {0};
    table_add(&table, TONE_STRONG, TR("person", "이름"));
    for (size_t i = 0; i < book->sheet_count; i++)
        table_add(&table, TONE_STRONG, sheet_name(&book->sheets[i]));
    end_headings(&table, book, NULL);
    for (size_t person = 0; person < book->report->people.count; person++) {
        table_add(&table, TONE_PLAIN, book->report->people.items[person]);
        for (size_t i = 0; i < book->sheet_count; i++)
            add_week_cell(&table, book, person, &book->sheets[i]);
        add_totals(&table, book, person, NULL);
    }
    return table;
}

char *gradebook_sheet_title(const Gradebook *book, const BookSheet *sheet) {
    if (sheet->week == NULL || !sheet->week->has_due)
        return xstrdup(sheet_name(sheet));
    return xasprintf(TR("%s, due %s", "%s (마감 %s)"), sheet->week->name,
                     time_in_zone(sheet->week->due, book->report->schedule.timezone).text);
}

void gradebook_name_listed(const Gradebook *book, size_t person, List *names) {
    for (size_t i = 0; i < book->listed_count; i++) {
        const UngradedFile *file = book->listed[i].file;
        if (book->listed[i].person != person)
            continue;
        AUTO_FREE char *name =
            xasprintf("%s%s%s", file->site ? file->site : "", file->site ? " " : "", file->problem);
        if (!list_contains(names, name))
            list_add(names, name);
    }
}

static void add_week_caveats(const Gradebook *book, List *lines) {
    bool changed = false, ungraded = false, undated = false;
    for (size_t i = 0; i < book->report->people.count * book->column_count; i++) {
        changed |= changed_after_deadline(&book->cells[i]);
        ungraded |= book->cells[i].ungraded && !book->cells[i].counted;
        undated |= book->cells[i].punctuality == PUNCTUALITY_UNDATED;
    }
    if (gradebook_takes_attendance(book, NULL))
        list_add(lines,
                 TR("A week's three numbers are on time/late/missing. A single number counts "
                    "hand-ins.",
                    "주차의 세 숫자는 기한 내/지각/미제출이고, 숫자가 하나이면 제출 수입니다."));
    else if (gradebook_has_weeks(book))
        list_add(lines, TR("A week's number counts hand-ins.", "주차의 숫자는 제출 수입니다."));
    if (undated)
        list_add(lines,
                 TR("(no date), +1?: git does not show when it was handed in, so it is "
                    "neither on time nor late.",
                    "(시각 모름), +1?: git으로 제출 시각을 알 수 없어 기한 내로도 지각으로도 "
                    "세지 않습니다."));
    if (changed)
        list_add(lines,
                 TR("(changed): handed in on time, but what was judged came after the deadline.",
                    "(마감 후 수정): 기한 내에 제출했지만 채점한 내용은 마감 뒤의 것입니다."));
    if (ungraded)
        list_add(lines, TR("handed in: not judged, since the judge has no cases for the file.",
                           "제출: 채점할 테스트가 없어 제출 사실만 기록했습니다."));
    wording_commit_dates(&book->report->schedule, lines);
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

void gradebook_result_caveats(const Report *report, List *lines) {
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

void gradebook_caveats(const Gradebook *book, List *lines) {
    add_week_caveats(book, lines);
    gradebook_result_caveats(book->report, lines);
}
