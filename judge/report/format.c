#include "base/path.h"
#include "report/report.h"

#include <string.h>

static const struct {
    const char *name;
    const char *extension;
} FORMATS[] = {
    [FORMAT_TEXT] = {"text", "txt"},       [FORMAT_JSON] = {"json", "json"},
    [FORMAT_MARKDOWN] = {"markdown", "md"}, [FORMAT_CSV] = {"csv", "csv"},
    [FORMAT_JUNIT] = {"junit", "xml"},     [FORMAT_HTML] = {"html", "html"},
};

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
    Format format = FORMAT_TEXT;
    format_parse(path_extension(path), &format);
    return format;
}
