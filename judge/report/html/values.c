#include "report/html/values.h"

#include <string.h>

enum { MAX_OPEN_SECTIONS = 10 };

void page_set(json_t *object, const char *key, const char *text) {
    json_object_set_new(object, key, json_stringn_nocheck(text, strlen(text)));
}

void page_setf(json_t *object, const char *key, const char *format, ...) {
    AUTO_BUFFER text = {0};
    va_list values;
    va_start(values, format);
    buffer_vprintf(&text, format, values);
    va_end(values);
    page_set(object, key, buffer_text(&text));
}

json_t *page_push(json_t *object, const char *key) {
    if (!json_object_get(object, key))
        json_object_set_new(object, key, json_array());
    json_t *item = json_object();
    json_array_append_new(json_object_get(object, key), item);
    return item;
}

void page_set_anchor(json_t *object, const HtmlReport *page, const Result *result) {
    const json_t *anchor =
        json_object_get(page->anchors, label_printf("%p", (const void *)result).text);
    page_set(object, "anchor", anchor ? json_string_value(anchor) : "");
}

const char *page_name_of(const Result *result) {
    return result->user ? result->user : result->solution;
}

bool page_is_large(const HtmlReport *page) {
    return page->section_count > MAX_OPEN_SECTIONS;
}

const char *page_tone(Tone tone) {
    static const char *const classes[] = {
        [TONE_PLAIN] = "plain",  [TONE_GOOD] = "good",   [TONE_BAD] = "bad",
        [TONE_WARNING] = "warn", [TONE_QUIET] = "quiet", [TONE_STRONG] = "plain",
    };
    return classes[tone];
}
