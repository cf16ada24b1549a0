#include "report/details.h"

#include "base/locale.h"
#include "base/text.h"
#include "report/excerpt.h"
#include "report/explain.h"
#include "report/pen.h"

#include <string.h>

enum { LABEL_WIDTH = 11, REASON_BYTES = 200, REASON_VALUE_BYTES = 40 };

typedef struct DetailLimits {
    size_t input_bytes, answer_bytes, lines, line_bytes;
} DetailLimits;

static const DetailLimits LIMITS[] = {
    [DEPTH_BRIEF] = {.input_bytes = 240, .answer_bytes = 100, .lines = 20, .line_bytes = 400},
    [DEPTH_FULL] = {.input_bytes = 2000, .answer_bytes = 400, .lines = 400, .line_bytes = 2000},
};

static Buffer *add_detail(Details *details, const char *label, bool is_prose) {
    Detail *detail = &details->items[details->count++];
    *detail = (Detail){.label = label, .is_prose = is_prose};
    return &detail->text;
}

static void add_message(Details *details, const char *label, const char *text,
                        const DetailLimits *limits) {
    if (text && *text)
        excerpt_lines(add_detail(details, label, !strchr(text, '\n')), text, strlen(text),
                      limits->lines * 2, limits->line_bytes * 2);
}

static void add_prints(Details *details, const char *label, const Buffer *prints,
                       const DetailLimits *limits) {
    if (prints->size > 0)
        excerpt_lines(add_detail(details, label, false), prints->data, prints->size, limits->lines,
                      limits->line_bytes);
}

static void add_input(Details *details, json_t *input, const DetailLimits *limits) {
    if (json_object_size(input) == 0)
        return;
    Buffer *text = add_detail(details, TR("input", "입력값"), false);
    const char *name;
    json_t *value;
    json_object_foreach (input, name, value) {
        buffer_puts(text, text->size ? "\n" : "");
        text_escape(text, name, strlen(name), false);
        buffer_puts(text, " = ");
        excerpt_value(text, value, NULL, limits->input_bytes);
    }
}

Details details_of(const Failure *failure, Depth depth) {
    const DetailLimits *limits = &LIMITS[depth];
    Details details = {0};
    AUTO_FREE char *reason = explain_reason(failure->reason);
    add_message(&details, TR("reason", "원인"), reason, limits);
    add_input(&details, failure->input, limits);
    if (failure->expected)
        excerpt_value(add_detail(&details, TR("expected", "기댓값"), false), failure->expected,
                      failure->actual, limits->answer_bytes);
    if (failure->actual)
        excerpt_value(add_detail(&details, TR("returned", "실행 결과"), false), failure->actual,
                      failure->expected, limits->answer_bytes);
    add_message(&details, TR("hint", "힌트"), translate_json(failure->hint), limits);
    add_prints(&details, TR("stdout", "출력"), &failure->out, limits);
    add_prints(&details, TR("stderr", "오류 출력"), &failure->err, limits);
    return details;
}

void details_free(Details *details) {
    for (size_t i = 0; i < details->count; i++)
        buffer_free(&details->items[i].text);
}

void details_write(Buffer *out, const Details *details, int indent, bool color) {
    for (size_t i = 0; i < details->count; i++) {
        const Detail *detail = &details->items[i];
        Pen pen = {out, color};
        pen_space(pen, (size_t)indent);
        pen_pad(pen, TONE_QUIET, detail->label, LABEL_WIDTH);
        for (const char *at = buffer_text(&detail->text); *at; at++) {
            buffer_putc(out, *at);
            if (*at == '\n')
                pen_space(pen, (size_t)indent + LABEL_WIDTH);
        }
        buffer_putc(out, '\n');
    }
}

void details_write_reason(Buffer *out, const Failure *failure) {
    AUTO_FREE char *reason = explain_reason(failure->reason);
    if (*reason) {
        excerpt_lines(out, reason, strcspn(reason, "\n"), 2, REASON_BYTES);
    } else if (failure->expected && failure->actual) {
        buffer_puts(out, TR("expected ", "기댓값 "));
        excerpt_value(out, failure->expected, failure->actual, REASON_VALUE_BYTES);
        buffer_puts(out, TR(", returned ", ", 실행 결과 "));
        excerpt_value(out, failure->actual, failure->expected, REASON_VALUE_BYTES);
    }
}

/* Compilers lead up to an error with lines such as "In function 'solution':". */
static const char *first_error_line(const char *text) {
    const char *line = strcasestr(text, "error");
    while (line && line > text && line[-1] != '\n')
        line--;
    return line ? line : text;
}

void details_write_result_reason(Buffer *out, const Result *result) {
    AUTO_FREE char *build_failure = explain_build_failure(result);
    const CaseResult *first = result_first_failure(result);
    if (build_failure) {
        const char *line = first_error_line(build_failure);
        excerpt_lines(out, line, strcspn(line, "\n"), 2, REASON_BYTES);
    } else if (first && first->failure) {
        details_write_reason(out, first->failure);
    }
}
