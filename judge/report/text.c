#include "report/document.h"
#include "report/pen.h"
#include "report/run_text.h"
#include "report/writers.h"

static void write_line(const Output *output, Tone tone, const char *text) {
    AUTO_BUFFER line = {0};
    Pen pen = {&line, output->color};
    pen_line(pen, tone, text);
    pen_send(pen, output->stream);
}

void report_write_line(const Output *output, const char *text) {
    write_line(output, TONE_PLAIN, text);
}

static void write_heading(const Output *output, const char *text) {
    write_line(output, TONE_STRONG, text);
}

static void write_lines(const Output *output, const List *lines) {
    for (size_t i = 0; i < lines->count; i++)
        report_write_line(output, lines->items[i]);
}

void report_write_text(const Output *output, const Report *report) {
    static const DocumentStyle terminal = {write_heading, table_write_text, write_lines};
    if (report->kind != REPORT_RUN) {
        document_write(output, &terminal, report);
        return;
    }
    run_text_finish(&(RunText){.output = output}, report->entries[0].result);
    write_lines(output, &report->notes);
}
