/* What a large gradebook keeps of each failure. */
#include "workflow/grade/compact.h"

#include "base/text.h"
#include "report/explain.h"
#include "result/trim.h"
#include "tests/grade/group.h"

enum { CASES = 40, LONG = 3000 };

static Result *noisy_result(void) {
    Result *result = xcalloc(1, sizeof *result);
    *result = (Result){
        .problem = xstrdup("p"), .cases = xcalloc(CASES, sizeof(CaseResult)), .case_count = CASES};
    for (size_t i = 0; i < CASES; i++) {
        Failure *failure = result->cases[i].failure = xcalloc(1, sizeof *failure);
        *failure = (Failure){.input = json_pack("{s:i}", "n", (int)i),
                             .hint = json_string("hint"),
                             .actual = json_array()};
        buffer_puts(&failure->out, "first");
        for (int n = 0; n < LONG; n++) {
            buffer_puts(&failure->out, "가");
            json_array_append_new(failure->actual, json_integer(n));
        }
        buffer_puts(&failure->out, "last");
        failure->reason = reason_new(REASON_EXCEPTION, "{ss}", "detail", failure->out.data);
    }
    return result;
}

TEST(a_large_gradebook_keeps_little_of_each_result) {
    AUTO_RESULT *result = noisy_result();
    result_trim(result, compact_budget(2000));
    size_t bytes = 0;
    for (size_t i = 0; i < CASES; i++) {
        const Failure *failure = result->cases[i].failure;
        AUTO_FREE char *message = explain_reason(failure->reason);
        bytes += failure->out.size + strlen(message);
        ck_assert_ptr_null(failure->actual);
        assert_contains(message, "too long to keep");
        ck_assert(text_is_utf8(message, strlen(message)));
    }
    ck_assert_uint_lt(bytes, 16 << 10);
    const char *prints = result->cases[0].failure->out.data;
    ck_assert(text_starts_with(prints, "first가") && text_ends_with(prints, "가last"));
}

TEST(a_small_gradebook_keeps_the_first_failure_whole) {
    AUTO_RESULT *result = noisy_result();
    result_trim(result, compact_budget(10));
    ck_assert_uint_eq(json_array_size(result->cases[0].failure->actual), LONG);
    assert_lacks(result->cases[0].failure->out.data, "…");
}

TEST(results_share_what_belongs_to_a_case) {
    AUTO_JSON *pool = json_object();
    Result *a = noisy_result(), *b = noisy_result();
    compact_share_cases(a, pool);
    compact_share_cases(b, pool);
    ck_assert_ptr_eq(a->cases[7].failure->input, b->cases[7].failure->input);
    ck_assert_str_eq(json_at(b->cases[7].failure->input, "n"), "7");
    result_free(a);
    result_free(b);
}
