#include "report/html/template.h"

#include "base/locale.h"
#include "report/markup.h"

#include <string.h>

#define OPEN "{{"
#define CLOSE "}}"

typedef struct TemplateText {
    const char *start, *end;
} TemplateText;

typedef struct TemplateScope {
    const json_t *values;
    const struct TemplateScope *outer;
    size_t index; /* in the nearest list that `next` gives */
} TemplateScope;

static void write_text(const Template *template, TemplateText part, const TemplateScope *scope);

/* The end of the part when `text` is not in it. */
static const char *find(TemplateText part, const char *text) {
    const char *found = memmem(part.start, (size_t)(part.end - part.start), text, strlen(text));
    return found ? found : part.end;
}

static const char *skip(const char *at, const char *text, const char *end) {
    return at < end ? at + strlen(text) : end;
}

static const json_t *look_up(const TemplateScope *scope, const char *name) {
    const json_t *value = NULL;
    for (; scope && !value; scope = scope->outer)
        value = json_object_get(scope->values, name);
    return value;
}

static void write_section(const Template *template, TemplateText body, const json_t *value,
                          const TemplateScope *scope) {
    if (json_is_array(value)) {
        for (size_t i = 0; i < json_array_size(value); i++)
            write_text(template, body,
                       &(TemplateScope){json_array_get(value, i), scope, scope->index});
    } else if (json_is_true(value) || json_is_object(value) || json_string_length(value) > 0) {
        write_text(template, body, &(TemplateScope){value, scope, scope->index});
    }
}

static void write_stream(const Template *template, TemplateText body, const char *list,
                         const TemplateScope *scope) {
    json_t *item;
    for (size_t i = 0; (item = template->next(template->context, list, scope->index, i)); i++) {
        write_text(template, body, &(TemplateScope){item, scope, i});
        json_decref(item);
    }
}

static void write_value(FILE *stream, const char *tag, const TemplateScope *scope) {
    const char *bar = strchr(tag, '|');
    const json_t *value = look_up(scope, tag + (tag[0] == '&'));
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
static const char *write_tag(const Template *template, TemplateText rest,
                             const TemplateScope *scope) {
    const char *tag_end = find(rest, CLOSE);
    AUTO_FREE char *tag = xstrndup(rest.start, (size_t)(tag_end - rest.start));
    rest.start = skip(tag_end, CLOSE, rest.end);
    if (tag[0] != '#' && tag[0] != '*') {
        write_value(template->stream, tag, scope);
        return rest.start;
    }
    AUTO_FREE char *closing = xasprintf(OPEN "/%s" CLOSE, tag + 1);
    TemplateText body = {rest.start, find(rest, closing)};
    if (tag[0] == '*')
        write_stream(template, body, tag + 1, scope);
    else
        write_section(template, body, look_up(scope, tag + 1), scope);
    return skip(body.end, closing, rest.end);
}

static void write_text(const Template *template, TemplateText part, const TemplateScope *scope) {
    while (part.start < part.end) {
        const char *tag = find(part, OPEN);
        fwrite(part.start, 1, (size_t)(tag - part.start), template->stream);
        if (tag == part.end)
            return;
        part.start = write_tag(template, (TemplateText){tag + strlen(OPEN), part.end}, scope);
    }
}

void template_write(const Template *template, const char *text, const json_t *values) {
    write_text(template, (TemplateText){text, text + strlen(text)},
               &(TemplateScope){values, NULL, 0});
}
