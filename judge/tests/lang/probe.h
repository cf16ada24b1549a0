/* Two ready-made problems to judge solutions on. Each function skips the test when the toolchain is
 * missing. */
#pragma once

#include "tests/lang/scenario.h"

/* One way to write, or to get wrong, `(int n, int[] values) -> int[]` that returns n and the number
 * of values. */
typedef struct Form {
    const char *name; /* for the reader */
    const char *source;
    const char *verdict;
    const char *said[3]; /* parts of the compiler's output or of the first case's message */
} Form;

void probe_form(const char *file, const Form *form);

/* Judges `(int n) -> int` on 0, 1, 2 and so on, expecting n each time. */
json_t *probe_counting(const char *file, const char *source, int count);
/* Asserts a case's verdict, and that its message has each of the parts. */
#define assert_case(result, index, verdict, ...)                                                   \
    probe_check_case(result, index, verdict, (const char *const[]){__VA_ARGS__, NULL})
void probe_check_case(const json_t *result, int index, const char *verdict,
                      const char *const *parts);
