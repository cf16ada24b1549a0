/* The macros that the generated call of a C solution is written with.
 *
 * The generated function repeats the solution's own parameter list, so these see each parameter's
 * real type, whatever typedefs or macros spell it. They convert to it where they can, and do not
 * compile where they cannot. This file comes after the solution and its macros, so it avoids even
 * `int`. */
#pragma GCC system_header

#define JUDGE_IS_REAL(judge_x) (__builtin_classify_type(judge_x) == 8)
#define JUDGE_IS_INTEGER(judge_x)                                                                  \
    (__builtin_classify_type(judge_x) >= 1 && __builtin_classify_type(judge_x) <= 4)
#define JUDGE_IS_ARRAY(judge_x)                                                                    \
    (!__builtin_types_compatible_p(__typeof__(judge_x), __typeof__(&*(judge_x))))

/* What a scalar of the problem may be in C. */
#define JUDGE_FITS_NUMBER(judge_x) (JUDGE_IS_INTEGER(judge_x) || JUDGE_IS_REAL(judge_x))
#define JUDGE_FITS_BOOL(judge_x) JUDGE_IS_INTEGER(judge_x)
#define JUDGE_FITS_STRING(judge_x) (JUDGE_IS_INTEGER(*(judge_x)) && sizeof *(judge_x) == 1)
#define JUDGE_NEEDS(judge_x) _Static_assert(judge_x, "solution has another type")

#define JUDGE_LAYOUT_NUMBER(judge_x)                                                               \
    (sizeof(judge_x) | (JUDGE_IS_REAL(judge_x) ? judge_reals : judge_integers) |                   \
     ((__typeof__(judge_x))-1 > 0 ? judge_unsigned : 0))
#define JUDGE_LAYOUT_BOOL(judge_x) (sizeof(judge_x) | judge_integers | judge_bools)
#define JUDGE_LAYOUT_STRING(judge_x) (sizeof(void *) | judge_strings)

/* For `char words[][11]` and `int pairs[][2]`. */
#define JUDGE_STRIDE(judge_a) (JUDGE_IS_ARRAY(*(judge_a)) ? sizeof *(judge_a) : 0)
#define JUDGE_STRIDE_1_NUMBER(judge_a) 0
#define JUDGE_STRIDE_1_BOOL(judge_a) 0
#define JUDGE_STRIDE_1_STRING(judge_a) JUDGE_STRIDE(judge_a)

/* An array's layout, depth and stride, after a check of its type. */
#define JUDGE_CHECK_1(judge_kind, judge_a)                                                         \
    JUDGE_NEEDS(JUDGE_FITS_##judge_kind(*(judge_a)) && sizeof *(judge_a) > 0)
#define JUDGE_CHECK_2(judge_kind, judge_a)                                                         \
    JUDGE_NEEDS(JUDGE_FITS_##judge_kind(**(judge_a)) && sizeof *(judge_a) > 0 &&                   \
                sizeof **(judge_a) == (JUDGE_LAYOUT_##judge_kind(**(judge_a)) & 0xff))
#define JUDGE_FORM_1(judge_kind, judge_a)                                                          \
    JUDGE_LAYOUT_##judge_kind(*(judge_a)), 1, JUDGE_STRIDE_1_##judge_kind(judge_a)
#define JUDGE_FORM_2(judge_kind, judge_a)                                                          \
    JUDGE_LAYOUT_##judge_kind(**(judge_a)), 2, JUDGE_STRIDE(judge_a)

/* Each of these declares judge_argument<n>, and for an array judge_rows<n> and judge_columns<n>. */
#define JUDGE_SCALAR_NUMBER(judge_n, judge_x)                                                      \
    JUDGE_NEEDS(JUDGE_FITS_NUMBER(judge_x));                                                       \
    __typeof__(judge_x) judge_argument##judge_n = __builtin_choose_expr(                           \
        JUDGE_IS_REAL(judge_x), judge_host->judge_read_real(), judge_host->judge_read_integer())
#define JUDGE_SCALAR_BOOL(judge_n, judge_x) JUDGE_SCALAR_NUMBER(judge_n, judge_x)
#define JUDGE_SCALAR_STRING(judge_n, judge_x)                                                      \
    JUDGE_NEEDS(JUDGE_FITS_STRING(judge_x));                                                       \
    void *judge_argument##judge_n = judge_host->judge_read_string(0)
#define JUDGE_ARRAY(judge_n, judge_x, judge_kind, judge_depth)                                     \
    JUDGE_CHECK_##judge_depth(judge_kind, judge_x);                                                \
    judge_size judge_rows##judge_n, judge_columns##judge_n;                                        \
    void *judge_argument##judge_n =                                                                \
        judge_host->judge_read_array(JUDGE_FORM_##judge_depth(judge_kind, judge_x),                \
                                     &judge_rows##judge_n, &judge_columns##judge_n)
#define JUDGE_LENGTH(judge_x) JUDGE_NEEDS(JUDGE_IS_INTEGER(judge_x))

/* Through a volatile pointer, so that the solution is compiled as it would be on its own. */
#define JUDGE_CALL(...)                                                                            \
    __typeof__(&solution) volatile judge_solution = &solution;                                     \
    judge_host->judge_begin_call();                                                                \
    __auto_type judge_answer = judge_solution(__VA_ARGS__);                                        \
    judge_host->judge_end_call()

#define JUDGE_RETURN_NUMBER                                                                        \
    JUDGE_NEEDS(JUDGE_FITS_NUMBER(judge_answer));                                                  \
    __builtin_choose_expr(JUDGE_IS_REAL(judge_answer), judge_host->judge_write_real,               \
                          judge_host->judge_write_integer)(judge_answer)
#define JUDGE_RETURN_BOOL                                                                          \
    JUDGE_NEEDS(JUDGE_FITS_BOOL(judge_answer));                                                    \
    judge_host->judge_write_bool(judge_answer != 0)
#define JUDGE_RETURN_STRING                                                                        \
    JUDGE_NEEDS(JUDGE_FITS_STRING(judge_answer));                                                  \
    judge_host->judge_write_string((const void *)judge_answer, (judge_size)-1)
#define JUDGE_RETURN_ARRAY(judge_kind, judge_depth, judge_rows, judge_columns)                     \
    JUDGE_CHECK_##judge_depth(judge_kind, judge_answer);                                           \
    judge_host->judge_write_array(judge_answer,                                                    \
                                  JUDGE_FORM_##judge_depth(judge_kind, judge_answer), judge_rows,  \
                                  judge_columns)

#define JUDGE_ENTRY(...)                                                                           \
    __attribute__((__visibility__("default"))) void judge_entry(const judge_bridge *judge_host) {  \
        judge_call(__VA_ARGS__);                                                                   \
    }

/* The object is linked without start files, and atexit needs this from them. */
void *__dso_handle = &__dso_handle;
