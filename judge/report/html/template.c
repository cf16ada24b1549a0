#include "report/html/template.h"

#include "base/locale.h"
#include "report/markup.h"

#include <string.h>

#define OPEN "{{"
#define CLOSE "}}"

typedef struct Span {
    const char *start, *end;
} Span;

typedef struct Frame {
    const json_t *values;
    const struct Frame *outer;
    size_t index; /* in the nearest list that `next` gives */
} Frame;

static void write_span(const Template *template, Span span, const Frame *frame);

/* The end of the span when `text` is not in it. */
static const char *find(Span span, const char *text) {
    const char *found = memmem(span.start, (size_t)(span.end - span.start), text, strlen(text));
    return found ? found : span.end;
}

static const char *skip(const char *at, const char *text, const char *end) {
    return at < end ? at + strlen(text) : end;
}

static const json_t *look_up(const Frame *frame, const char *name) {
    const json_t *value = NULL;
    for (; frame && !value; frame = frame->outer)
        value = json_object_get(frame->values, name);
    return value;
}

static void write_section(const Template *template, Span body, const json_t *value,
                          const Frame *frame) {
    if (json_is_array(value)) {
        for (size_t i = 0; i < json_array_size(value); i++)
            write_span(template, body, &(Frame){json_array_get(value, i), frame, frame->index});
    } else if (json_is_true(value) || json_is_object(value) || json_string_length(value) > 0) {
        write_span(template, body, &(Frame){value, frame, frame->index});
    }
}

static void write_stream(const Template *template, Span body, const char *list,
                         const Frame *frame) {
    json_t *item;
    for (size_t i = 0; (item = template->next(template->context, list, frame->index, i)); i++) {
        write_span(template, body, &(Frame){item, frame, i});
        json_decref(item);
    }
}

static void write_value(FILE *stream, const char *tag, const Frame *frame) {
    const char *bar = strchr(tag, '|');
    const json_t *value = look_up(frame, tag + (tag[0] == '&'));
    if (bar && locale_is_korean())
        fputs(bar + 1, stream);
    else if (bar)
        fwrite(tag, 1, (size_t)(bar - tag), stream);
    else if (json_is_string(value) && tag[0] == '&')
        fputs(json_string_value(value), stream);
    else if (json_is_string(value))
        markup_write(stream, json_string_value(value), json_string_length(value));
}

/* Writes the tag that `rest` starts within, and returns where to go on. */
static const char *write_tag(const Template *template, Span rest, const Frame *frame) {
    const char *tag_end = find(rest, CLOSE);
    AUTO_FREE char *tag = xstrndup(rest.start, (size_t)(tag_end - rest.start));
    rest.start = skip(tag_end, CLOSE, rest.end);
    if (tag[0] != '#' && tag[0] != '*') {
        write_value(template->stream, tag, frame);
        return rest.start;
    }
    AUTO_FREE char *closing = xasprintf(OPEN "/%s" CLOSE, tag + 1);
    Span body = {rest.start, find(rest, closing)};
    if (tag[0] == '*')
        write_stream(template, body, tag + 1, frame);
    else
        write_section(template, body, look_up(frame, tag + 1), frame);
    return skip(body.end, closing, rest.end);
}

static void write_span(const Template *template, Span span, const Frame *frame) {
    while (span.start < span.end) {
        const char *tag = find(span, OPEN);
        fwrite(span.start, 1, (size_t)(tag - span.start), template->stream);
        if (tag == span.end)
            return;
        span.start = write_tag(template, (Span){tag + strlen(OPEN), span.end}, frame);
    }
}

void template_write(const Template *template, const char *text, const json_t *values) {
    write_span(template, (Span){text, text + strlen(text)}, &(Frame){values, NULL, 0});
}
