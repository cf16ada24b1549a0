#include "report/grade_json.h"

#include "report/cross_check.h"
#include "report/gradebook.h"

/* workflow/grade/merge.c reads this back. */
static json_t *shard_to_json(const Grades *grades) {
    json_t *sources = json_array();
    for (size_t i = 0; i < grades->graded_count; i++)
        json_array_append_new(sources, json_text_or_null(grades->graded[i].source));
    return json_pack("{s:I, s:I, s:I, s:s, s:i, s:o, s:o}", "index",
                     (json_int_t)grades->shard.index, "count", (json_int_t)grades->shard.count,
                     "total", (json_int_t)grades->total, "work", grades->work_digest.hex, "status",
                     (int)grades->status, "titles", json_texts(&grades->titles), "sources",
                     sources);
}

static json_t *not_submitted_to_json(const Gradebook *book) {
    json_t *missing = json_object();
    for (size_t person = 0; person < book->report->people.count; person++) {
        AUTO_LIST problems = {0};
        for (size_t i = 0; i < book->column_count; i++)
            if (gradebook_is_missing(book, person, i) &&
                !list_contains(&problems, book->columns[i].problem))
                list_add(&problems, book->columns[i].problem);
        if (problems.count > 0)
            json_object_set_new(missing, book->report->people.items[person], json_texts(&problems));
    }
    return missing;
}

static json_t *attendance_to_json(const Gradebook *book) {
    const Report *report = book->report;
    json_t *array = json_array();
    for (size_t person = 0; person < report->people.count; person++) {
        for (const BookSheet *sheet = book->sheets; sheet < book->sheets + book->sheet_count;
             sheet++) {
            if (!gradebook_takes_attendance(book, sheet))
                continue;
            PersonTotals totals = gradebook_totals(book, person, sheet);
            json_array_append_new(array, json_pack("{s:o, s:o, s:I, s:I, s:I, s:I}", "user",
                                                   json_text_or_null(report->people.items[person]),
                                                   "week", json_text_or_null(sheet->week->name),
                                                   "on_time", (json_int_t)totals.on_time, "late",
                                                   (json_int_t)totals.late, "missing",
                                                   (json_int_t)totals.missing, "undated",
                                                   (json_int_t)totals.undated));
        }
    }
    return array;
}

json_t *grade_json_fields(const Grades *grades, const Report *report) {
    json_t *ungraded = json_array();
    for (size_t i = 0; i < grades->ungraded_count; i++)
        json_array_append_new(ungraded, ungraded_file_to_json(&grades->ungraded[i]));
    json_t *fields =
        json_pack("{s:o, s:o, s:O, s:o}", "people", json_texts(&grades->people), "problems",
                  json_texts(&grades->problems), "skipped", grades->skipped, "ungraded", ungraded);
    if (grades->layouts.count > 0)
        json_object_set_new(fields, "layouts", json_texts(&grades->layouts));
    if (json_array_size(grades->assigned) > 0)
        json_object_set(fields, "assigned", grades->assigned);
    if (grades->is_partial)
        json_object_set_new(fields, "partial", json_true());
    schedule_to_json(&grades->schedule, fields);
    if (grades->shard.count > 0) {
        json_object_set_new(fields, "shard", shard_to_json(grades));
        return fields;
    }
    AUTO_GRADEBOOK book = gradebook_of(report);
    json_object_set_new(fields, "not_submitted", not_submitted_to_json(&book));
    if (gradebook_takes_attendance(&book, NULL))
        json_object_set_new(fields, "attendance", attendance_to_json(&book));
    if (grades->cross_checks)
        json_object_set_new(fields, "cross_check",
                            cross_checks_to_json(grades->cross_checks, grades->problems.count));
    return fields;
}
