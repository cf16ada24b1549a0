#include "report/explain.h"

#include "base/text.h"
#include "report/sentences.h"
#include "report/wording.h"

#include <string.h>

static void write_reason(Buffer *out, const json_t *reason);

static void write_value(Buffer *out, const json_t *value) {
    const char *text = translate_json(value);
    if (text)
        buffer_puts(out, text);
    else if (json_is_integer(value))
        json_write(out, value);
    else
        write_reason(out, value);
}

static void fill_in(Buffer *out, const char *sentence, const json_t *reason) {
    for (const char *open; (open = strchr(sentence, '{')); sentence = strchr(open, '}') + 1) {
        AUTO_FREE char *name = xstrndup(open + 1, strcspn(open + 1, "}"));
        buffer_add(out, sentence, (size_t)(open - sentence));
        if (!text_starts_with(name, "s:"))
            write_value(out, json_object_get(reason, name));
        else if (json_integer_value(json_object_get(reason, name + strlen("s:"))) != 1)
            buffer_putc(out, 's');
    }
    buffer_puts(out, sentence);
}

static bool is_in_mid_line(const Buffer *text) {
    return text->size > 0 && text->data[text->size - 1] != '\n';
}

static void write_reason(Buffer *out, const json_t *reason) {
    ReasonCode code;
    if (!reason_code(reason, &code))
        return;
    const Sentence *row = &REASON_SENTENCES[code];
    const char *sentence =
        translate(row->nested.english && json_object_get(reason, "at") ? row->nested : row->plain);
    AUTO_BUFFER text = {0};
    write_value(&text, json_object_get(reason, "output"));
    if (is_in_mid_line(&text) && *sentence)
        buffer_putc(&text, '\n');
    fill_in(&text, sentence, reason);

    for (const Postscript *extra = REASON_POSTSCRIPTS; extra->key; extra++) {
        const char *addition = translate(extra->text);
        if (json_object_get(reason, extra->key))
            fill_in(&text, addition + (text.size == 0 && *addition == '\n'), reason);
    }
    AUTO_FREE char *cause = explain_reason(json_object_get(reason, "cause"));
    buffer_printf(out, "%s%s%s", buffer_text(&text), *cause && is_in_mid_line(&text) ? ": " : "",
                  cause);
}

char *explain_reason(const json_t *reason) {
    Buffer text = {0};
    write_reason(&text, reason);
    return buffer_take(&text);
}

char *explain_error(const Error *error) {
    AUTO_JSON *reason = reason_of_error(error);
    return explain_reason(reason);
}

char *explain_build_failure(const Result *result) {
    if (!result_is_unbuilt(result))
        return NULL;
    if (result->reason)
        return explain_reason(result->reason);
    return xstrdup(result->compiler_output ? result->compiler_output : wording_verdict(VERDICT_CE));
}

void report_add_message(json_t *object, const json_t *reason) {
    AUTO_FREE char *message = explain_reason(reason);
    json_object_set_new(object, "message", json_text_or_null(message));
}
