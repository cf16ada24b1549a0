#include "base/locale.h"
#include "base/text.h"
#include "tests/report/samples.h"

#include <libxml/parser.h>
#include <libxml/xpath.h>

static const Format FORMATS[] = {FORMAT_TEXT,  FORMAT_MARKDOWN, FORMAT_CSV,
                                 FORMAT_JUNIT, FORMAT_HTML,     FORMAT_JSON};

static void assert_harmless(const char *text) {
    ck_assert_msg(text_is_utf8(text, strlen(text)), "not UTF-8");
    ck_assert_ptr_null(strpbrk(text, "\033\x01"));
}

TEST_EACH(every_report_is_utf8_without_control_characters, FORMATS) {
    const Report *grades = sample_gradebook();
    assert_harmless(sample_write("out", FORMATS[row], grades));
    Report other = {.kind = REPORT_COMPARE, .entries = grades->entries + 1, .entry_count = 4};
    assert_harmless(sample_write("out", FORMATS[row], &other));
    for (size_t i = 0; i < grades->entry_count; i++) {
        other = (Report){.kind = REPORT_RUN, .entries = &grades->entries[i], .entry_count = 1};
        const char *text = sample_write("out", FORMATS[row], &other);
        assert_harmless(text);
        assert_contains(text, verdict_code(grades->entries[i].result->verdict));
    }
    assert_harmless(sample_write("out", FORMATS[row], &(Report){.kind = REPORT_GRADE}));
}

static size_t column_of(const char *text, const char *line_start, const char *cell) {
    const char *line = strstr(text, line_start);
    ck_assert_ptr_nonnull(line);
    const char *found = strstr(line, cell);
    ck_assert_ptr_nonnull(found);
    return text_width(line, (size_t)(found - line));
}

TEST(gradebook_is_aligned_with_korean_names) {
    locale_set(LOCALE_KO);
    const char *text = sample_write("out", FORMAT_TEXT, sample_gradebook());
    size_t maze = column_of(text, "이름", "미로 찾기"), sum = column_of(text, "이름", "합 ");
    ck_assert_uint_eq(column_of(text, "김민준", "AC 100.0"), maze);
    ck_assert_uint_eq(column_of(text, "김민준", "미제출"), sum);
    ck_assert_uint_eq(column_of(text, "bo ", "CE"), maze);
    ck_assert_uint_eq(column_of(text, "bo ", "AC 1/1*"), sum);
    ck_assert_uint_eq(column_of(text, "=1+1", "WA 50.0"), maze);
    assert_contains(text, "* 예제로만");
    assert_contains(text, "TLE 0/2   제외");
}

TEST(csv_opens_in_a_spreadsheet) {
    const char *text = sample_write("out", FORMAT_CSV, sample_gradebook());
    ck_assert(text_starts_with(
        text, "\xEF\xBB\xBFperson,maze,maze verdict,sum,sum verdict,solved,total\r\n"));
    assert_contains(text, "\n김민준,100.0,AC,,not submitted,1,100.0\r\n");
    assert_contains(text, "\nbo,0.0,CE,,AC (examples only),0,0.0\r\n");
    assert_contains(text, "\n\"'=1+1<img src=x onerror=alert(1)>\"\"'");
}

static const char *const FORMULAS[] = {"=A1", "+1", "-1", "@SUM(1)", "  =1", "＝1"};

TEST_EACH(csv_keeps_a_formula_as_text, FORMULAS) {
    AUTO_RESULT *result = sample_result(NULL, FORMULAS[row], "AC");
    Report report = {
        .kind = REPORT_RUN, .entries = &(ReportEntry){.result = result}, .entry_count = 1};
    assert_contains(sample_write("out", FORMAT_CSV, &report),
                    textf(",accuracy,'%s-1,AC,1.250,0.500,2048,\r\n", FORMULAS[row]));
}

TEST(markdown_keeps_text_as_text) {
    const Report *grades = sample_gradebook();
    const char *text = sample_write("out", FORMAT_MARKDOWN, grades);
    assert_contains(text, "| 김민준 | AC 100.0 | not submitted | 1/2 | 100.0 |\n");
    assert_contains(text, "\\<img src=x onerror=alert(1)\\>\"'\\&\\]\\]\\>\\|\\`\\*");
    Report run = {.kind = REPORT_RUN, .entries = &grades->entries[4], .entry_count = 1};
    assert_contains(sample_write("out", FORMAT_MARKDOWN, &run), "\n````text\nreason");
}

static const char *xpath(xmlDoc *document, const char *expression) {
    xmlXPathContext *context = xmlXPathNewContext(document);
    xmlXPathObject *value = xmlXPathEval((const xmlChar *)textf("string(%s)", expression), context);
    const char *text = textf("%s", (const char *)value->stringval);
    xmlXPathFreeObject(value);
    xmlXPathFreeContext(context);
    return text;
}

TEST(junit_is_valid_and_its_counts_are_right) {
    sample_write("out.xml", FORMAT_JUNIT, sample_gradebook());
    xmlDoc *document = xmlReadFile("out.xml", NULL, XML_PARSE_NONET);
    ck_assert_ptr_nonnull(document);
    ck_assert_str_eq(xpath(document, "/testsuites/@tests"), xpath(document, "count(//testcase)"));
    ck_assert_str_eq(xpath(document, "/testsuites/@failures"), "2");
    ck_assert_str_eq(xpath(document, "count(//failure)"), "2");
    ck_assert_str_eq(xpath(document, "/testsuites/@skipped"), "5");
    ck_assert_str_eq(xpath(document, "count(//skipped[@message='not submitted'])"), "4");
    assert_contains(xpath(document, "//failure[@type='WA']"), "]]>|`*\\x1b[2J");
    assert_contains(xpath(document, "//failure[@type='CE']/@message"), "mine.c:1: error");
    xmlFreeDoc(document);
}

TEST(json_lists_results_in_order_with_the_extra_fields) {
    Report report = *sample_gradebook();
    AUTO_JSON *extra = json_pack("{s:i}", "more", 7);
    report.extra = extra;
    Error error;
    const char *text = sample_write("out", FORMAT_JSON, &report);
    AUTO_JSON *json = json_parse(text, strlen(text), "out", &error);
    ck_assert_msg(json != NULL, "%s", error_message(&error));
    ck_assert_str_eq(json_at(json, "more"), "7");
    ck_assert_str_eq(json_at(json, "results.1.user"), "김민준");
    ck_assert_str_eq(json_at(json, "results.1.superseded"), "(missing)");
    ck_assert_str_eq(json_at(json, "results.2.superseded"), "true");
}
