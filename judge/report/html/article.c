/* One result in full: its failing cases and its source. */
#include "base/locale.h"
#include "report/comparison.h"
#include "report/cross_check.h"
#include "report/details.h"
#include "report/excerpt.h"
#include "report/explain.h"
#include "report/hand_in_wording.h"
#include "report/html/sections.h"

#include <string.h>

enum {
    MAX_DETAILED = 50,
    MAX_DETAILED_IN_PAGE = 1000, /* shared among the articles, so that a browser can open it */
    MAX_SOURCE_SHOWN = 100 * 1000,
    BLOCK_LINES = 120,
    BLOCK_LINE_BYTES = 1000,
};

static void add_details(json_t *item, const Details *details) {
    for (size_t i = 0; i < details->count; i++) {
        json_t *detail = page_push(item, "details");
        page_set(detail, "label", details->items[i].label);
        page_set(detail, "text", buffer_text(&details->items[i].text));
        page_set(detail, "style", details->items[i].is_prose ? "prose" : "code");
    }
}

static void add_failure(json_t *values, const Result *result, const CaseResult *entry,
                        bool is_first) {
    json_t *item = page_push(values, "failures");
    page_setf(item, "name", "%s%s", entry->name, wording_challenge_mark(entry));
    page_set(item, "code", comparison_case_outcome(entry));
    page_set(item, "tone", page_tone(wording_case_tone(result, entry)));
    json_object_set_new(item, "is_first", json_boolean(is_first));
    AUTO_FREE char *reason = details_reason(entry->failure);
    page_set(item, "reason", reason);

    AUTO_DETAILS details = details_of(entry->failure, DEPTH_BRIEF);
    add_details(item, &details);
}

/* An input that is no case, laid out as the first failing case is. */
static void add_found_input(json_t *values, const char *code, const char *name,
                            const Details *details) {
    json_t *item = page_push(values, "failures");
    page_set(item, "code", code);
    page_set(item, "name", name);
    page_set(item, "reason", "");
    json_object_set_new(item, "is_first", json_true());
    add_details(item, details);
}

static void add_disagreement(json_t *values, const Disagreement *disagreement) {
    page_set(values, "result", TR("disagreement", "불일치"));
    page_set(values, "tone", page_tone(TONE_WARNING));
    AUTO_DETAILS details = disagreement_details(disagreement);
    add_found_input(values, cross_check_heading(), disagreement_summary(disagreement).text,
                    &details);
}

static void add_smallest(json_t *values, const ReportEntry *entry) {
    AUTO_DETAILS details = details_of(entry->smallest, DEPTH_BRIEF);
    add_found_input(values, verdict_code(entry->smallest_verdict),
                    TR("the smallest failing input", "가장 작은 반례"), &details);
}

static void add_failures(json_t *values, const Result *result, size_t most, bool opens_first) {
    AUTO_LIST others = {0};
    size_t count = 0;
    for (size_t i = 0; i < result->case_count; i++) {
        const CaseResult *entry = &result->cases[i];
        if (!entry->failure)
            continue;
        if (++count <= most)
            add_failure(values, result, entry, count == 1 && opens_first);
        else if (others.count < MAX_DETAILED)
            list_add(&others, entry->name);
    }
    AUTO_FREE char *names = list_join(&others, ", ");
    if (count > most)
        page_setf(values, "others",
                  TR("%zu more failing cases: %s%s", "그 밖에 실패한 테스트 %zu개: %s%s"),
                  count - most, names, count - most > others.count ? ", ..." : "");
}

static void add_source(json_t *values, const char *source) {
    size_t size = strnlen(source, MAX_SOURCE_SHOWN);
    bool is_cut = source[size] != '\0';
    while (size > 0 && (source[size - 1] == '\n' || (source[size] & 0xC0) == 0x80))
        size--;
    AUTO_BUFFER numbers = {0};
    buffer_puts(&numbers, "1");
    for (size_t i = 0, line = 1; i < size; i++)
        if (source[i] == '\n')
            buffer_printf(&numbers, "\n%zu", ++line);
    page_set(values, "line_numbers", buffer_text(&numbers));
    page_setf(values, "source", "%.*s%s", (int)size, source, is_cut ? "\n..." : "");
}

json_t *page_next_article(const HtmlReport *page, size_t owner, size_t index) {
    (void)owner;
    if (index >= page->article_count)
        return NULL;
    const ReportEntry *entry = page->articles[index];
    const Result *result = entry->result;
    json_t *values = json_object();
    page_set_anchor(values, page, result);
    page_set(values, "name", page_name_of(result));
    page_set(values, "result", label_result(result).text);
    page_set(values, "tone", page_tone(wording_tone(result->verdict)));
    bool only_ran = result_only_ran(result);
    page_setf(values, "about", "%s · %s%s%s%s",
              only_ran ? label_outcome(result).text : wording_verdict(result->verdict),
              wording_problem(result->problem, result->title), result->user ? " · " : "",
              result->user ? result->solution : "",
              entry->superseded ? TR(" · superseded", " · 성적에서 제외") : "");

    const char *week = entry->hand_in.week, *zone = page->report->schedule.timezone;
    if (week || zone)
        page_setf(values, "handed_in", "%s%s%s", week ? week : "", week && zone ? " · " : "",
                  zone ? label_hand_in(&entry->hand_in, zone).text : "");
    if (entry->smallest)
        add_smallest(values, entry);

    AUTO_FREE char *build_failure = explain_build_failure(result);
    size_t share = MAX_DETAILED_IN_PAGE / page->article_count + 1;
    if (build_failure) {
        AUTO_BUFFER text = {0};
        excerpt_lines(&text, build_failure, strlen(build_failure), BLOCK_LINES, BLOCK_LINE_BYTES);
        page_set(values, "build_failure", buffer_text(&text));
    } else {
        add_failures(values, result, share < MAX_DETAILED ? share : MAX_DETAILED, !entry->smallest);
    }
    if (entry->disagreement)
        add_disagreement(values, entry->disagreement);
    if (entry->source)
        add_source(values, entry->source);
    return values;
}
