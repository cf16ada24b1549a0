#include "tests/report/samples.h"

#include <stdlib.h>

static Failure *sample_failure(void) {
    Failure *failure = xcalloc(1, sizeof *failure);
    failure->input = json_pack("{s:[s, s]}", "words", "</dd>", "한글");
    failure->expected = json_real(0.1);
    failure->actual = json_integer(9007199254740993);
    failure->reason = reason_new(REASON_EXCEPTION, "{ss}", "detail", "<b>why</b>");
    failure->hint = translation_to_json((Translation){"Try ``` again.", NULL});
    failure->signal = 11;
    buffer_puts(&failure->out, HOSTILE);
    buffer_add(&failure->err, "a\0b", 3);
    return failure;
}

Result *sample_result(const char *user, const char *problem, const char *verdicts) {
    AUTO_LIST codes = {0};
    list_split(&codes, verdicts, " ");
    Result *result = xcalloc(1, sizeof *result);
    result->problem = xstrdup(problem);
    result->title = xasprintf("%s 문제", problem);
    result->solution = xasprintf("%s/%s.c", user ? user : "mine", problem);
    result->language = xstrdup("c");
    result->user = xstrdup_or_null(user);
    result->cases_fingerprint = hash_bytes(problem, strlen(problem));
    result->total = codes.count;
    *ARRAY_PUSH(result->groups, result->group_count) = (GroupResult){.name = xstrdup("accuracy"),
                                                                     .full_score = 100,
                                                                     .total = codes.count,
                                                                     .limits = {2000, 256, 1024}};
    for (size_t i = 0; i < codes.count; i++) {
        CaseResult *entry = ARRAY_PUSH(result->cases, result->case_count);
        *entry = (CaseResult){.name = xasprintf("%s-%zu", problem, i + 1),
                              .time_ms = 1.25,
                              .call_ms = 0.5,
                              .memory_kb = 2048};
        ck_assert(verdict_parse(codes.items[i], &entry->verdict));
        if (entry->verdict == VERDICT_CE) {
            result->verdict = VERDICT_CE;
            free(result->compiler_output);
            result->compiler_output = xstrdup("In function:\nmine.c:1: error: " HOSTILE);
            entry->verdict = VERDICT_SKIP;
        }
        entry->failure = verdict_is_failure(entry->verdict) ? sample_failure() : NULL;
    }
    result_tally(result);
    return result;
}

const Report *sample_gradebook(void) {
    const char *odd_name = "=1+1" HOSTILE;
    static ReportEntry entries[5];
    static Report report = {REPORT_GRADE, entries, .entry_count = COUNT_OF(entries)};
    Result *examples_only = sample_result("bo", "sum", "AC");
    examples_only->scope = SCOPE_EXAMPLES;
    result_tally(examples_only);
    entries[0] = (ReportEntry){.result = examples_only};
    entries[1] = (ReportEntry){.result = sample_result("김민준", "maze", "AC AC")};
    entries[2] =
        (ReportEntry){sample_result("김민준", "maze", "TLE SKIP"), "old", .superseded = true};
    entries[3] = (ReportEntry){sample_result("bo", "maze", "CE CE"), "broken", .superseded = false};
    entries[4] = (ReportEntry){sample_result(odd_name, "maze", "AC WA"), "int a;\n</pre>" HOSTILE,
                               .superseded = false};
    LIST_ADD(&report.people, "김민준", "bo", odd_name, "nobody");
    LIST_ADD(&report.problems, "maze", "sum");
    LIST_ADD(&report.titles, "미로 찾기", "합");
    list_add(&report.notes, "a note " HOSTILE);
    return &report;
}

const char *sample_write(const char *path, Format format, const Report *report) {
    Error error;
    ck_assert_msg(format_prepare(format, &error), "%s", error_message(&error));
    Output output = {.stream = fopen(path, "w")};
    ck_assert_ptr_nonnull(output.stream);
    report_write(&output, format, report);
    ck_assert_int_eq(fclose(output.stream), 0);
    return read_file(path);
}
