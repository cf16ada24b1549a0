#include "base/path.h"
#include "report/writers.h"

#include <string.h>

static const struct {
    const char *name;
    const char *extension;
    void (*write)(const Output *output, const Report *report);
} FORMATS[] = {
    [FORMAT_TEXT] = {"text", "txt", report_write_text},
    [FORMAT_JSON] = {"json", "json", report_write_json},
    [FORMAT_MARKDOWN] = {"markdown", "md", report_write_markdown},
    [FORMAT_CSV] = {"csv", "csv", report_write_csv},
    [FORMAT_JUNIT] = {"junit", "xml", report_write_junit},
    [FORMAT_HTML] = {"html", "html", report_write_html},
};

const char *format_name(Format format) {
    return FORMATS[format].name;
}

bool format_parse(const char *name, Format *format) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (strcasecmp(name, FORMATS[i].name) == 0 || strcasecmp(name, FORMATS[i].extension) == 0) {
            *format = (Format)i;
            return true;
        }
    }
    return false;
}

Format format_of_path(const char *path) {
    const char *extension = path_extension(path);
    Format format = strcasecmp(extension, "htm") == 0 ? FORMAT_HTML : FORMAT_TEXT;
    format_parse(extension, &format);
    return format;
}

bool format_prepare(Format format, Error *error) {
    return format != FORMAT_HTML || report_prepare_html(error);
}

void report_write(const Output *output, Format format, const Report *report) {
    FORMATS[format].write(output, report);
}

void report_write_result(const Output *output, Format format, const Result *result,
                         const char *source) {
    ReportEntry entry = {.result = result, .source = source};
    report_write(output, format,
                 &(Report){.kind = REPORT_RUN, .entries = &entry, .entry_count = 1});
}
