#include "report/details.h"

#include "base/text.h"
#include "report/excerpt.h"
#include "report/explain.h"
#include "report/print.h"

#include <string.h>

enum { LABEL_WIDTH = 11, REASON_BYTES = 200, REASON_VALUE_BYTES = 40 };

typedef struct DetailLimits {
    size_t input_bytes, answer_bytes, lines, line_bytes;
} DetailLimits;

static const DetailLimits LIMITS[] = {
    [DEPTH_BRIEF] = {.input_bytes = 240, .answer_bytes = 100, .lines = 20, .line_bytes = 400},
    [DEPTH_FULL] = {.input_bytes = 2000, .answer_bytes = 400, .lines = 400, .line_bytes = 2000},
};

Buffer *details_add(Details *details, const char *label, bool is_prose) {
    Detail *detail = &details->items[details->count++];
    *detail = (Detail){.label = label, .is_prose = is_prose};
    return &detail->text;
}

static void add_message(Details *details, const char *label, const char *text,
                        const DetailLimits *limits) {
    if (text && *text)
        excerpt_lines(details_add(details, label, !strchr(text, '\n')), text, strlen(text),
                      limits->lines * 2, limits->line_bytes * 2);
}

static void add_prints(Details *details, const char *label, const Buffer *prints,
                       const DetailLimits *limits) {
    if (prints->size > 0)
        excerpt_lines(details_add(details, label, false), prints->data, prints->size, limits->lines,
                      limits->line_bytes);
}

static void add_input(Details *details, const Failure *failure, const DetailLimits *limits) {
    json_t *input = failure->input ? failure->input : failure->short_input;
    if (json_object_size(input) == 0)
        return;
    Buffer *text = details_add(details, TR("input", "입력값"), false);
    const char *name;
    json_t *value;
    json_object_foreach (input, name, value) {
        buffer_puts(text, text->size ? "\n" : "");
        text_escape(text, name, strlen(name), false);
        buffer_puts(text, " = ");
        if (failure->input)
            excerpt_value(text, value, NULL, limits->input_bytes);
        else
            excerpt_short_form(text, value);
    }
}

static void add_answer(Details *details, const char *label, const json_t *value,
                       const json_t *short_form, const json_t *other, const DetailLimits *limits) {
    if (value)
        excerpt_value(details_add(details, label, false), value, other, limits->answer_bytes);
    else if (short_form)
        excerpt_short_form(details_add(details, label, false), short_form);
}

const char *details_expected_label(void) {
    return TR("expected", "기댓값");
}

Details details_of(const Failure *failure, Depth depth) {
    const DetailLimits *limits = &LIMITS[depth];
    Details details = {0};
    AUTO_FREE char *reason = explain_reason(failure->reason);
    add_message(&details, TR("reason", "원인"), reason, limits);
    add_input(&details, failure, limits);
    add_answer(&details, details_expected_label(), failure->expected, failure->short_expected,
               failure->actual, limits);
    add_answer(&details, TR("returned", "실행 결과"), failure->actual, failure->short_actual,
               failure->expected, limits);
    const char *command = json_string_value(failure->show_command);
    if (command)
        text_escape(details_add(&details, TR("whole case", "전체 보기"), false), command,
                    strlen(command), false);
    add_message(&details, TR("hint", "힌트"), translate_json(failure->hint), limits);
    add_prints(&details, TR("stdout", "출력"), &failure->out, limits);
    add_prints(&details, TR("stderr", "오류 출력"), &failure->err, limits);
    return details;
}

void details_free(Details *details) {
    for (size_t i = 0; i < details->count; i++)
        buffer_free(&details->items[i].text);
}

static void write_details(const Output *output, const Details *details, size_t indent) {
    AUTO_FREE char *next_line = xasprintf("\n%*s", (int)indent + LABEL_WIDTH, "");
    for (const Detail *detail = details->items; detail < details->items + details->count;
         detail++) {
        print_spaces(output, indent);
        print_padded(output, TONE_QUIET, detail->label, LABEL_WIDTH);
        AUTO_BUFFER text = {0};
        buffer_puts(&text, buffer_text(&detail->text));
        buffer_replace(&text, "\n", next_line);
        fprintf(output->stream, "%s\n", buffer_text(&text));
    }
}

void details_write(const Output *output, const Failure *failure, Depth depth, size_t indent) {
    AUTO_DETAILS details = details_of(failure, depth);
    write_details(output, &details, indent);
}

char *details_lay_out(const Details *details, bool color, size_t indent) {
    Buffer text = {0};
    Output output = print_to_buffer(&text, color);
    write_details(&output, details, indent);
    fclose(output.stream);
    return buffer_take(&text);
}

char *details_text(const Failure *failure) {
    AUTO_DETAILS details = details_of(failure, DEPTH_BRIEF);
    return details_lay_out(&details, false, 0);
}

static char *first_line(const char *text) {
    Buffer line = {0};
    excerpt_lines(&line, text, strcspn(text, "\n"), 2, REASON_BYTES);
    return buffer_take(&line);
}

char *details_reason(const Failure *failure) {
    AUTO_FREE char *reason = explain_reason(failure->reason);
    if (*reason || !failure->expected || !failure->actual)
        return first_line(reason);
    Buffer line = {0};
    buffer_puts(&line, TR("expected ", "기댓값 "));
    excerpt_value(&line, failure->expected, failure->actual, REASON_VALUE_BYTES);
    buffer_puts(&line, TR(", returned ", ", 실행 결과 "));
    excerpt_value(&line, failure->actual, failure->expected, REASON_VALUE_BYTES);
    return buffer_take(&line);
}

/* Compilers lead up to an error with lines such as "In function 'solution':". */
static const char *first_error_line(const char *text) {
    const char *line = strcasestr(text, "error");
    while (line && line > text && line[-1] != '\n')
        line--;
    return line ? line : text;
}

char *details_result_reason(const Result *result) {
    AUTO_FREE char *build_failure = explain_build_failure(result);
    if (build_failure)
        return first_line(first_error_line(build_failure));
    const CaseResult *first = result_first_failure(result);
    return first && first->failure ? details_reason(first->failure) : xstrdup("");
}
