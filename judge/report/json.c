#include "report/json.h"

#include "base/json_stream.h"
#include "report/cross_check.h"
#include "report/explain.h"
#include "report/location.h"
#include "report/writers.h"
#include "result/serialize.h"

static json_t *summary_json(const Result *result) {
    json_t *summary = result_summary_to_json(result);
    if (result->reason) {
        AUTO_FREE char *text = explain_reason(result->reason);
        json_object_set_new(summary, result->verdict == VERDICT_CE ? "compiler_output" : "message",
                            json_text_or_null(text));
    }
    location_add_json(summary, result->solution, result->reason);
    return summary;
}

json_t *report_case_json(const Result *result, const CaseResult *entry) {
    json_t *object = result_case_to_json(result, entry);
    if (entry->failure) {
        report_add_message(object, entry->failure->reason);
        location_add_json(object, result->solution, entry->failure->reason);
    }
    if (entry->failure && entry->failure->hint)
        json_object_set_new(object, "hint",
                            json_text_or_null(translate_json(entry->failure->hint)));
    return object;
}

json_t *report_result_json(const Result *result) {
    json_t *object = summary_json(result), *cases = json_array();
    for (size_t i = 0; i < result->case_count; i++)
        json_array_append_new(cases, report_case_json(result, &result->cases[i]));
    json_object_set_new(object, "cases", cases);
    return object;
}

static json_t *smallest_json(const ReportEntry *entry) {
    const Failure *failure = entry->smallest;
    json_t *object = json_pack("{s:O, s:O?, s:O?, s:s, s:O?}", "input", failure->input, "expected",
                               failure->expected, "actual", failure->actual, "verdict",
                               verdict_code(entry->smallest_verdict), "reason", failure->reason);
    report_add_message(object, failure->reason);
    location_add_json(object, entry->result->solution, failure->reason);
    return object;
}

/* Goes a case at a time: as one tree, 100,000 cases would take several times the result's size. */
static void write_result(FILE *stream, const ReportEntry *entry, json_t *extra) {
    const Result *result = entry->result;
    AUTO_JSON *summary = summary_json(result);
    if (entry->superseded)
        json_object_set_new(summary, "superseded", json_true());
    if (entry->disagreement)
        json_object_set_new(summary, "counterexample", disagreement_to_json(entry->disagreement));
    if (entry->smallest)
        json_object_set_new(summary, "smallest_input", smallest_json(entry));
    hand_in_to_json(&entry->hand_in, summary);
    json_object_update(summary, extra);
    JsonArrayWriter cases = json_array_writer_open(stream, summary, "cases", "  ");
    for (size_t i = 0; i < result->case_count; i++) {
        AUTO_JSON *json = report_case_json(result, &result->cases[i]);
        json_array_writer_add(&cases, json);
    }
    json_array_writer_close(&cases);
}

void report_write_json(const Output *output, const Report *report) {
    FILE *stream = output->stream;
    if (report->kind == REPORT_RUN) {
        write_result(stream, &report->entries[0], report->extra);
    } else {
        AUTO_JSON *head = json_pack("{si}", "format", RESULT_FORMAT);
        json_object_update(head, report->extra);
        JsonArrayWriter results = json_array_writer_open(stream, head, "results", "");
        for (size_t i = 0; i < report->entry_count; i++) {
            json_array_writer_next(&results);
            write_result(stream, &report->entries[i], NULL);
        }
        json_array_writer_close(&results);
    }
    fputc('\n', stream);
}
