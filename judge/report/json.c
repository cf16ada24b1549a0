#include "report/writers.h"
#include "result/serialize.h"

#include <string.h>

static void write_value(FILE *stream, const json_t *value) {
    AUTO_BUFFER text = {0};
    json_write(&text, value);
    fwrite(text.data, 1, text.size, stream);
}

static void write_extra(FILE *stream, json_t *extra) {
    const char *key;
    json_t *value;
    json_object_foreach (extra, key, value) {
        AUTO_JSON *name = json_text(key, strlen(key));
        fputs(", ", stream);
        write_value(stream, name);
        fputs(": ", stream);
        write_value(stream, value);
    }
}

/* Goes a case at a time: as one tree, 100,000 cases would take several times the result's size. */
static void write_result(FILE *stream, const ReportEntry *entry, json_t *extra) {
    const Result *result = entry->result;
    AUTO_JSON *summary = result_summary_to_json(result);
    if (entry->superseded)
        json_object_set_new(summary, "superseded", json_true());
    AUTO_BUFFER text = {0};
    json_write(&text, summary);
    fwrite(text.data, 1, text.size - strlen("}"), stream);
    write_extra(stream, extra);
    fputs(", \"cases\": [", stream);
    for (size_t i = 0; i < result->case_count; i++) {
        AUTO_JSON *json = result_case_to_json(result, &result->cases[i]);
        fputs(i ? ",\n  " : "\n  ", stream);
        write_value(stream, json);
    }
    fputs("]}", stream);
}

void report_write_json(const Output *output, const Report *report) {
    FILE *stream = output->stream;
    if (report->kind == REPORT_RUN) {
        write_result(stream, &report->entries[0], report->extra);
        fputc('\n', stream);
        return;
    }
    fprintf(stream, "{\"format\": %d", RESULT_FORMAT);
    write_extra(stream, report->extra);
    fputs(", \"results\": [", stream);
    for (size_t i = 0; i < report->entry_count; i++) {
        fputs(i ? ",\n" : "\n", stream);
        write_result(stream, &report->entries[i], NULL);
    }
    fputs("]}\n", stream);
}
