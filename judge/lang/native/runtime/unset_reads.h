/* Stops a solution where it reads the pattern that fills new memory, for `judge debug`.
 *
 * GCC is told to call the functions below before each load and each comparison. They take the place
 * of AddressSanitizer's own. This file comes before the solution, so it includes nothing and leaves
 * the solution's names free. */
#pragma GCC system_header

#ifdef __cplusplus
extern "C" {
#endif

void __asan_loadN(void *, long);
void __asan_describe_address(void *);
void __sanitizer_report_error_summary(const char *);
void __sanitizer_symbolize_pc(void *, const char *, char *, __SIZE_TYPE__);

#define JUDGE_UNCHECKED __attribute__((no_sanitize("address", "undefined"), no_sanitize_coverage))
#define JUDGE_PATTERN(judge_type) ((judge_type)0xFEFEFEFEFEFEFEFE)

/* The report has the form of AddressSanitizer's. The address is null for a comparison. */
JUDGE_UNCHECKED static void judge_report_unset(void *judge_caller, void *judge_address) {
    /* std::vector<bool> sets a bit by reading and writing the whole word, which may be new. */
    char judge_file[512];
    __sanitizer_symbolize_pc(judge_caller, "%s", judge_file, sizeof judge_file);
    if (__builtin_strstr(judge_file, "stl_bvector.h"))
        return;
    __sanitizer_report_error_summary("ERROR: AddressSanitizer: uninitialised-read");
    if (judge_address)
        __asan_describe_address(judge_address);
    __builtin_trap();
}

#define JUDGE_WATCH_LOADS(judge_bytes, judge_type)                                                 \
    JUDGE_UNCHECKED void __asan_load##judge_bytes(void *judge_address) {                           \
        __asan_loadN(judge_address, judge_bytes);                                                  \
        if (*(judge_type *)judge_address == JUDGE_PATTERN(judge_type))                             \
            judge_report_unset(__builtin_return_address(0), judge_address);                        \
    }

/* Reading a plain local is not instrumented as a load, so it is caught where it is compared. */
#define JUDGE_WATCH_COMPARISONS(judge_name, judge_type)                                            \
    JUDGE_UNCHECKED void judge_name(judge_type judge_left, judge_type judge_right) {               \
        if (judge_left == JUDGE_PATTERN(judge_type) || judge_right == JUDGE_PATTERN(judge_type))   \
            judge_report_unset(__builtin_return_address(0), 0);                                    \
    }

JUDGE_WATCH_LOADS(1, __UINT8_TYPE__)
JUDGE_WATCH_LOADS(2, __UINT16_TYPE__)
JUDGE_WATCH_LOADS(4, __UINT32_TYPE__)
JUDGE_WATCH_LOADS(8, __UINT64_TYPE__)
JUDGE_WATCH_COMPARISONS(__sanitizer_cov_trace_cmp4, __UINT32_TYPE__)
JUDGE_WATCH_COMPARISONS(__sanitizer_cov_trace_cmp8, __UINT64_TYPE__)
JUDGE_WATCH_COMPARISONS(__sanitizer_cov_trace_const_cmp4, __UINT32_TYPE__)
JUDGE_WATCH_COMPARISONS(__sanitizer_cov_trace_const_cmp8, __UINT64_TYPE__)

/* The sanitizer's library has empty functions for the other comparisons, but not for these. */
JUDGE_UNCHECKED void __sanitizer_cov_trace_cmpf(float judge_left, float judge_right) {}
JUDGE_UNCHECKED void __sanitizer_cov_trace_cmpd(double judge_left, double judge_right) {}

#ifdef __cplusplus
}
#endif
