/* JUnit XML: a suite for each solution, and a test for each case. */
#include "base/locale.h"
#include "report/cross_check.h"
#include "report/details.h"
#include "report/explain.h"
#include "report/gradebook.h"
#include "report/markup.h"
#include "report/writers.h"
#include "result/serialize.h"

#include <string.h>

typedef struct SuiteCounts {
    size_t tests, failures, errors, skipped;
    double ms;
} SuiteCounts;

/* A failed challenge that does not count must not fail a build, so it is a skipped test. */
static Verdict test_verdict(const Result *result, const CaseResult *entry) {
    return entry->verdict == VERDICT_AC || result_counts_case(result, entry) ? entry->verdict
                                                                             : VERDICT_SKIP;
}

/* A superseded file must not fail a build, so it counts as one skipped test. A file that
 * does not compile counts as one failed test. */
static void count_entry(SuiteCounts *counts, const ReportEntry *entry) {
    const Result *result = entry->result;
    bool as_one = entry->superseded || result_is_unbuilt(result);
    for (size_t i = 0; i < (as_one ? 1 : result->case_count); i++) {
        Verdict verdict = entry->superseded ? VERDICT_SKIP
                          : as_one          ? result->verdict
                                            : test_verdict(result, &result->cases[i]);
        counts->tests++;
        counts->skipped += verdict == VERDICT_SKIP;
        counts->errors += verdict == VERDICT_JE;
        counts->failures += verdict != VERDICT_JE && verdict_is_failure(verdict);
        counts->ms += as_one ? 0 : result->cases[i].time_ms;
    }
}

static void write_attribute(FILE *stream, const char *name, const char *value) {
    fprintf(stream, " %s=\"", name);
    markup_write(stream, value, strlen(value));
    fputc('"', stream);
}

static void open_counted(FILE *stream, const char *start, const char *name, SuiteCounts counts) {
    fputs(start, stream);
    write_attribute(stream, "name", name);
    fprintf(stream,
            " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\" time=\"%.3f\">\n",
            counts.tests, counts.failures, counts.errors, counts.skipped, counts.ms / 1000);
}

static void open_test(FILE *stream, const char *suite, const char *name, double ms) {
    fputs("    <testcase", stream);
    write_attribute(stream, "classname", suite);
    write_attribute(stream, "name", name);
    fprintf(stream, " time=\"%.6f\">", ms / 1000);
}

static void write_skipped(FILE *stream, const char *suite, const char *name, const char *reason) {
    open_test(stream, suite, name, 0);
    fputs("<skipped", stream);
    write_attribute(stream, "message", reason);
    fputs("/></testcase>\n", stream);
}

static void write_fault(FILE *stream, Verdict verdict, const char *reason, const char *text) {
    const char *element = verdict == VERDICT_JE ? "error" : "failure";
    fprintf(stream, "<%s type=\"%s\"", element, verdict_code(verdict));
    write_attribute(stream, "message", *reason ? reason : wording_verdict(verdict));
    fputc('>', stream);
    markup_write(stream, text, strlen(text));
    fprintf(stream, "</%s>", element);
}

static void write_case(FILE *stream, const char *suite, const Result *result,
                       const CaseResult *entry) {
    AUTO_FREE char *name = case_path_of(result, entry);
    if (test_verdict(result, entry) == VERDICT_SKIP) {
        write_skipped(
            stream, suite, name,
            label_printf("%s%s", wording_verdict(entry->verdict), wording_challenge_mark(entry))
                .text);
        return;
    }
    open_test(stream, suite, name, entry->time_ms);
    if (verdict_is_failure(entry->verdict) && entry->failure) {
        AUTO_FREE char *reason = details_reason(entry->failure);
        AUTO_FREE char *text = details_text(entry->failure);
        write_fault(stream, entry->verdict, reason, text);
    }
    fputs("</testcase>\n", stream);
}

static void write_build_failure(FILE *stream, const char *suite, const Result *result) {
    AUTO_FREE char *reason = details_result_reason(result);
    open_test(stream, suite, "build", 0);
    AUTO_FREE char *explanation = explain_build_failure(result);
    write_fault(stream, result->verdict, reason, explanation);
    fputs("</testcase>\n", stream);
}

/* Not translated: XML. */
static void write_properties(FILE *stream, const ReportEntry *entry) {
    const Result *result = entry->result;
    Label score = label_score(result->score, full_score_of(result));
    const char *const properties[][2] = {
        {"user", result->user},
        {"problem", result->problem},
        {"week", entry->hand_in.week},
        {"late", entry->hand_in.is_late ? "true" : NULL},
        {"language", result->language},
        {"verdict", verdict_code(result->verdict)},
        {"scope", scope_name(result->scope)},
        {"score", result->has_score ? score.text : NULL},
        {"length_assumed", result_rests_on_length(result) ? "true" : NULL},
        {"encoding", result->encoding},
        {"invalid_bytes", result->has_invalid_bytes ? "true" : NULL},
        {"unchecked", result_is_unchecked(result) ? "true" : NULL},
        {"disagreement", entry->disagreement ? "true" : NULL},
    };
    fputs("    <properties>\n", stream);
    for (size_t i = 0; i < COUNT_OF(properties); i++) {
        if (!properties[i][1])
            continue;
        fprintf(stream, "      <property name=\"%s\"", properties[i][0]);
        write_attribute(stream, "value", properties[i][1]);
        fputs("/>\n", stream);
    }
    fputs("    </properties>\n", stream);
}

/* A disagreement must not fail a build, so it is output, and no test. */
static void write_disagreement(FILE *stream, const Disagreement *disagreement) {
    AUTO_DETAILS details = disagreement_details(disagreement);
    AUTO_FREE char *block = details_lay_out(&details, false, 0);
    AUTO_FREE char *text = xasprintf("%s: %s\n%s", cross_check_heading(),
                                     disagreement_summary(disagreement).text, block);
    fputs("    <system-out>", stream);
    markup_write(stream, text, strlen(text));
    fputs("</system-out>\n", stream);
}

static void write_suite(FILE *stream, const ReportEntry *entry) {
    const Result *result = entry->result;
    AUTO_FREE char *suite = xasprintf("%s%s%s: %s", result->user ? result->user : "",
                                      result->user ? ", " : "", result->problem, result->solution);
    SuiteCounts counts = {0};
    count_entry(&counts, entry);
    open_counted(stream, "  <testsuite", suite, counts);
    write_properties(stream, entry);
    if (entry->superseded)
        write_skipped(stream, suite, "submission", TR("superseded", "더 좋은 파일을 반영함"));
    else if (result_is_unbuilt(result))
        write_build_failure(stream, suite, result);
    else
        for (size_t i = 0; i < result->case_count; i++)
            write_case(stream, suite, result, &result->cases[i]);
    if (entry->disagreement)
        write_disagreement(stream, entry->disagreement);
    fputs("  </testsuite>\n", stream);
}

/* Adds a suite's name and the reason for each hand-in that is missing or was not judged. */
static void list_unjudged(const Report *report, List *suites, List *reasons) {
    AUTO_GRADEBOOK book = gradebook_of(report);
    for (size_t person = 0; person < report->people.count; person++) {
        for (size_t i = 0; i < book.column_count; i++) {
            const Week *week = book.columns[i].week;
            if (!gradebook_is_missing(&book, person, i))
                continue;
            list_addf(suites, "%s, %s%s%s", report->people.items[person], week ? week->name : "",
                      week ? " " : "", book.columns[i].problem);
            list_add(reasons, wording_not_submitted());
        }
    }
    for (size_t i = 0; i < report->ungraded_count; i++) {
        const UngradedFile *file = &report->ungraded[i];
        list_addf(suites, "%s, %s: %s", file->user, file->problem, file->solution);
        list_add(reasons, TR("handed in, not judged", "제출함, 채점하지 않음"));
    }
}

void report_write_junit(const Output *output, const Report *report) {
    FILE *stream = output->stream;
    AUTO_LIST missing = {0};
    AUTO_LIST reasons = {0};
    list_unjudged(report, &missing, &reasons);
    SuiteCounts counts = {.tests = missing.count, .skipped = missing.count};
    for (size_t i = 0; i < report->entry_count; i++)
        count_entry(&counts, &report->entries[i]);

    /* Not translated: XML. */
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", stream);
    open_counted(stream, "<testsuites", "judge", counts);
    for (size_t i = 0; i < report->entry_count; i++)
        write_suite(stream, &report->entries[i]);
    for (size_t i = 0; i < missing.count; i++) {
        open_counted(stream, "  <testsuite", missing.items[i],
                     (SuiteCounts){.tests = 1, .skipped = 1});
        write_skipped(stream, missing.items[i], "submission", reasons.items[i]);
        fputs("  </testsuite>\n", stream);
    }
    fputs("</testsuites>\n", stream);
}
