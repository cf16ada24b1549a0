#include "report/markup.h"

#include "base/text.h"

#include <string.h>

static const struct {
    const char *from, *to;
} REPLACEMENTS[] = {
    {"&", "&amp;"},
    {"<", "&lt;"},
    {">", "&gt;"},
    {"\"", "&quot;"},
    {"'", "&#39;"},
    {"\xEF\xBF\xBE", "\\ufffe"},
    {"\xEF\xBF\xBF", "\\uffff"},
};

void markup_write(FILE *stream, const char *bytes, size_t size) {
    AUTO_BUFFER text = {0};
    text_escape(&text, bytes, size, true);
    for (const char *at = buffer_text(&text); *at;) {
        size_t plain = strcspn(at, "&<>\"'\xEF");
        fwrite(at, 1, plain, stream);
        at += plain;
        size_t i = 0;
        while (i < COUNT_OF(REPLACEMENTS) && !text_starts_with(at, REPLACEMENTS[i].from))
            i++;
        if (i < COUNT_OF(REPLACEMENTS)) {
            fputs(REPLACEMENTS[i].to, stream);
            at += strlen(REPLACEMENTS[i].from);
        } else if (*at) {
            fputc(*at++, stream);
        }
    }
}
