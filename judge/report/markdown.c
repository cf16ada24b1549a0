/* GitHub's Markdown. */
#include "report/markdown.h"

#include "base/locale.h"
#include "base/text.h"
#include "report/comparison.h"
#include "report/details.h"
#include "report/document.h"
#include "report/excerpt.h"
#include "report/explain.h"
#include "report/feedback.h"
#include "report/writers.h"

#include <ctype.h>
#include <string.h>

/* A comment on a pull request holds 65,536 characters. */
enum { MAX_FEEDBACK_BYTES = 60000, MAX_DETAILED = 10, BLOCK_LINES = 60, BLOCK_LINE_BYTES = 400 };

/* What GitHub would turn into a link, a mention or an emoji even after a backslash. */
static bool starts_automatic_link(const char *text, const char *at) {
    bool after_www = at - text >= 3 && strncasecmp(at - 3, "www.", 4) == 0;
    bool after_gh = at - text >= 2 && strncasecmp(at - 2, "gh-", 3) == 0;
    bool is_issue = (*at == '#' || after_gh) && isdigit((unsigned char)at[1]);
    return *at == '@' || is_issue || after_www || text_starts_with(at, "://");
}

static void write_inline(FILE *stream, const char *text) {
    AUTO_BUFFER shown = {0};
    text_escape(&shown, text, strlen(text), false);
    const char *start = buffer_text(&shown);
    for (const char *at = start; *at; at++) {
        if (strchr("\\`*_[]<>|&~#$!", *at) || (at == start && strchr("-+=", *at)))
            fputc('\\', stream);
        fputc(*at, stream);
        if (starts_automatic_link(start, at))
            fputs("<!-- -->", stream);
    }
}

/* `text` is already free of control characters. */
static void write_code(FILE *stream, const char *text) {
    AUTO_BUFFER fence = {0};
    buffer_puts(&fence, "```");
    while (strstr(text, fence.data))
        buffer_putc(&fence, '`');
    fprintf(stream, "%stext\n%s%s%s\n", fence.data, text, text_ends_with(text, "\n") ? "" : "\n",
            fence.data);
}

static void write_heading(const Output *output, const char *text) {
    fputs("### ", output->stream);
    write_inline(output->stream, text);
    fputs("\n\n", output->stream);
}

static void write_row(FILE *stream, const Table *table, size_t row) {
    for (size_t column = 0; column < table->columns; column++) {
        const Cell *cell = table_cell(table, row, column);
        const char *bold = cell->tone == TONE_BAD || cell->tone == TONE_WARNING ? "**" : "";
        fprintf(stream, "| %s", bold);
        write_inline(stream, cell->text);
        fprintf(stream, "%s ", bold);
    }
    fputs("|\n", stream);
}

static void write_table(const Output *output, const Table *table) {
    write_row(output->stream, table, 0);
    for (size_t column = 0; column < table->columns; column++)
        fputs(table_cell(table, 0, column)->is_number ? "|--:" : "|---", output->stream);
    fputs("|\n", output->stream);
    for (size_t row = 1; row < table_rows(table); row++)
        write_row(output->stream, table, row);
}

static void write_lines(const Output *output, const List *lines) {
    for (size_t i = 0; i < lines->count; i++) {
        size_t indent = strspn(lines->items[i], " ");
        fputs(indent && i ? "  - " : "- ", output->stream);
        write_inline(output->stream, lines->items[i] + indent);
        fputc('\n', output->stream);
    }
}

static void write_details(const Output *output, const Details *details) {
    AUTO_FREE char *text = details_lay_out(details, false, 0);
    write_code(output->stream, text);
}

static void write_failures(FILE *stream, const Result *result) {
    size_t shown = 0;
    for (size_t i = 0; i < result->case_count && shown < MAX_DETAILED; i++) {
        const CaseResult *entry = &result->cases[i];
        if (!entry->failure)
            continue;
        shown++;
        fputs("\n#### ", stream);
        write_inline(stream, entry->name);
        fprintf(stream, "%s: %s\n\n", wording_challenge_mark(entry),
                entry->verdict == VERDICT_AC ? TR("unchecked", "확인하지 못함")
                                             : wording_verdict(entry->verdict));
        AUTO_FREE char *text = details_text(entry->failure);
        write_code(stream, text);
    }
}

static void write_run(const Output *output, const Report *report) {
    const Result *result = report->entries[0].result;
    AUTO_FREE char *title =
        xasprintf("%s: %s", wording_problem(result->problem, result->title), result->solution);
    write_heading(output, title);
    AUTO_LIST lines = {0};
    list_addf(&lines, "%s%s", label_outcome(result).text, label_passed(result).text);
    if (result->has_score)
        list_addf(&lines, TR("score: %s / %.1f", "합계: %s / %.1f"),
                  label_score(result->score, full_score_of(result)).text, full_score_of(result));
    wording_caveats(result, &lines);
    write_lines(output, &lines);
    fputc('\n', output->stream);

    AUTO_FREE char *build_failure = explain_build_failure(result);
    if (build_failure) {
        AUTO_BUFFER text = {0};
        excerpt_lines(&text, build_failure, strlen(build_failure), BLOCK_LINES, BLOCK_LINE_BYTES);
        write_code(output->stream, buffer_text(&text));
        return;
    }
    AUTO_TABLE cases = comparison_cases(result);
    if (table_rows(&cases) > 1)
        write_table(output, &cases);
    write_failures(output->stream, result);
}

const DocumentStyle *markdown_style(void) {
    static const DocumentStyle style = {write_heading, write_table, write_lines, write_details,
                                        MAX_FEEDBACK_BYTES};
    return &style;
}

void report_write_markdown(const Output *output, const Report *report) {
    if (report->kind == REPORT_RUN)
        write_run(output, report);
    else if (report->is_feedback)
        feedback_write(output, markdown_style(), report);
    else
        document_write(output, markdown_style(), report);
}
