#include "report/document.h"
#include "report/feedback.h"
#include "report/print.h"
#include "report/run_text.h"
#include "report/writers.h"

static void write_heading(const Output *output, const char *text) {
    print_line(output, TONE_STRONG, "%s", text);
}

static void write_details(const Output *output, const Details *details) {
    AUTO_FREE char *text = details_lay_out(details, output->color, 2);
    fputs(text, output->stream);
}

void report_write_text(const Output *output, const Report *report) {
    static const DocumentStyle terminal = {write_heading, table_write_text, print_lines,
                                           write_details, 0};
    if (report->kind == REPORT_RUN)
        run_text_finish(&(RunText){.output = output}, report->entries[0].result);
    else if (report->is_feedback)
        feedback_write(output, &terminal, report);
    else
        document_write(output, &terminal, report);
}
