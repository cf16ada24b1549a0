#include "report/gradebook_lists.h"

#include "base/locale.h"
#include "base/timezone.h"
#include "report/details.h"
#include "report/gradebook_tables.h"

enum { MAX_NAMED = 12 };

static void begin_file_row(Table *table, const Result *result) {
    table_add(table, TONE_PLAIN, result->user ? result->user : "");
    table_add(table, TONE_PLAIN, wording_problem(result->problem, result->title));
}

static Table several_files(const Gradebook *book) {
    Table table = TABLE_WITH_HEADINGS(TR("person", "이름"), TR("problem", "문제"),
                                      TR("result", "결과"), TR("use", "반영"), TR("file", "파일"));
    for (size_t i = 0; i < book->report->entry_count; i++) {
        const ReportEntry *entry = &book->report->entries[i];
        const BookCell *cell = gradebook_cell_of(book, entry);
        if (cell == NULL || !cell->has_several)
            continue;
        begin_file_row(&table, entry->result);
        gradebook_add_result(&table, entry, "");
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

static void add_if_late(Table *table, const Report *report, const char *person, const char *path,
                        const HandIn *hand_in) {
    if (!hand_in->is_late && !hand_in->changed_late)
        return;
    const char *zone = report->schedule.timezone ? report->schedule.timezone : "UTC";
    table_add(table, TONE_PLAIN, person);
    table_add(table, TONE_PLAIN, hand_in->week ? hand_in->week : "");
    table_add(table, hand_in->is_late ? TONE_WARNING : TONE_PLAIN,
              time_in_zone(hand_in->first, zone).text);
    if (hand_in->changed > hand_in->first)
        table_add(table, TONE_WARNING, time_in_zone(hand_in->changed, zone).text);
    else
        table_add(table, TONE_QUIET, "-");
    table_add(table, TONE_PLAIN, path);
}

static Table late_files(const Gradebook *book) {
    const Report *report = book->report;
    Table table =
        TABLE_WITH_HEADINGS(TR("person", "이름"), TR("week", "주차"), TR("handed in", "제출"),
                            TR("last changed", "마지막 수정"), TR("file", "파일"));
    for (const ReportEntry *entry = report->entries; entry < report->entries + report->entry_count;
         entry++)
        add_if_late(&table, report, entry->result->user, entry->result->solution, &entry->hand_in);
    for (size_t i = 0; i < report->ungraded_count; i++) {
        const UngradedFile *file = &report->ungraded[i];
        add_if_late(&table, report, file->user, file->solution, &file->hand_in);
    }
    return table;
}

static Table listed_files(const Gradebook *book) {
    Table table =
        TABLE_WITH_HEADINGS(TR("person", "이름"), TR(">problems", ">문제 수"), TR("which", "문제"));
    for (size_t person = 0; person < book->report->people.count; person++) {
        AUTO_LIST names = {0};
        gradebook_name_listed(book, person, &names);
        if (names.count == 0)
            continue;
        List first = {names.items, names.count < MAX_NAMED ? names.count : MAX_NAMED};
        AUTO_FREE char *joined = list_join(&first, ", ");
        AUTO_FREE char *text = xasprintf("%s%s", joined, names.count > MAX_NAMED ? ", …" : "");
        table_add(&table, TONE_PLAIN, book->report->people.items[person]);
        table_add_number(&table, TONE_PLAIN, label_printf("%zu", names.count).text);
        table_add(&table, TONE_PLAIN, text);
    }
    return table;
}

static const struct {
    Translation heading;
    Table (*make)(const Gradebook *book);
} LISTS[] = {
    {{"After the deadline", "마감 뒤의 제출과 수정"}, late_files},
    {{"Several files for one problem (the best counts)",
      "한 문제에 낸 여러 파일 (가장 좋은 결과를 반영)"},
     several_files},
    {{"Also handed in, and not judged", "그 밖의 제출 (채점하지 않음)"}, listed_files},
};

size_t gradebook_list_count(void) {
    return COUNT_OF(LISTS);
}

Table gradebook_list(const Gradebook *book, size_t index, const char **heading) {
    *heading = translate(LISTS[index].heading);
    return LISTS[index].make(book);
}
