#include "result/reason.h"

#include "base/text.h"

#include <string.h>

static const char *const NAMES[REASON_COUNT] = {
    [REASON_STORED_TEXT] = "stored_text",
    [REASON_JUDGE_ERROR] = "judge_error",
    [REASON_COMPILE_ERROR] = "compile_error",
    [REASON_SIGNATURE_MISMATCH] = "signature_mismatch",
    [REASON_COMPILER_TIME_LIMIT] = "compiler_time_limit",
    [REASON_COMPILER_MEMORY_LIMIT] = "compiler_memory_limit",
    [REASON_COMPILER_STOPPED] = "compiler_stopped",
    [REASON_NO_FUNCTION] = "no_function",
    [REASON_NOT_A_FUNCTION] = "not_a_function",
    [REASON_TOO_FEW_PARAMETERS] = "too_few_parameters",
    [REASON_EXTRA_PARAMETER] = "extra_parameter",
    [REASON_UNFIT_METHOD] = "unfit_method",
    [REASON_NO_CONSTRUCTOR] = "no_constructor",
    [REASON_TIME_LIMIT] = "time_limit",
    [REASON_BLOCKED] = "blocked",
    [REASON_MEMORY_LIMIT] = "memory_limit",
    [REASON_ALLOCATION_REFUSED] = "allocation_refused",
    [REASON_WRONG_AFTER_REFUSAL] = "wrong_after_refusal",
    [REASON_OUTPUT_LIMIT] = "output_limit",
    [REASON_ANSWER_LIMIT] = "answer_limit",
    [REASON_SCRATCH_LIMIT] = "scratch_limit",
    [REASON_THREAD_LIMIT] = "thread_limit",
    [REASON_EXCEPTION] = "exception",
    [REASON_UNCAUGHT_EXCEPTION] = "uncaught_exception",
    [REASON_UNCAUGHT_VALUE] = "uncaught_value",
    [REASON_UNREADABLE_EXCEPTION] = "unreadable_exception",
    [REASON_INPUT_EXCEEDS_INT] = "input_exceeds_int",
    [REASON_ARGUMENT_OUT_OF_RANGE] = "argument_out_of_range",
    [REASON_ARGUMENT_TOO_LONG] = "argument_too_long",
    [REASON_RAGGED_ARGUMENT] = "ragged_argument",
    [REASON_JUDGE_MEMORY_OVERWRITTEN] = "judge_memory_overwritten",
    [REASON_STACK_OVERFLOW] = "stack_overflow",
    [REASON_SEGMENTATION_FAULT] = "segmentation_fault",
    [REASON_NULL_POINTER] = "null_pointer",
    [REASON_UNREADABLE_ANSWER] = "unreadable_answer",
    [REASON_BUS_ERROR] = "bus_error",
    [REASON_FAILED_ASSERTION] = "failed_assertion",
    [REASON_HEAP_CORRUPTION] = "heap_corruption",
    [REASON_ABORTED] = "aborted",
    [REASON_DIVISION_BY_ZERO] = "division_by_zero",
    [REASON_ILLEGAL_INSTRUCTION] = "illegal_instruction",
    [REASON_TRAP] = "trap",
    [REASON_KILLED] = "killed",
    [REASON_SIGNAL] = "signal",
    [REASON_EXITED] = "exited",
    [REASON_GARBLED_REPLY] = "garbled_reply",
    [REASON_WRONG_VALUE] = "wrong_value",
    [REASON_WRONG_ELEMENT_COUNT] = "wrong_element_count",
    [REASON_WRONG_STRING_LENGTH] = "wrong_string_length",
    [REASON_WRONG_CHARACTER] = "wrong_character",
    [REASON_EXTRA_ELEMENT] = "extra_element",
    [REASON_MISSING_ELEMENT] = "missing_element",
    [REASON_WRONG_TYPE] = "wrong_type",
    [REASON_WRONG_ELEMENT_TYPE] = "wrong_element_type",
    [REASON_CHECKER_REJECTED] = "checker_rejected",
    [REASON_SHORT_ARRAY] = "short_array",
    [REASON_LENGTH_PAST_ARRAY] = "length_past_array",
    [REASON_UNTERMINATED_STRING] = "unterminated_string",
    [REASON_NOTHING] = "nothing",
    [REASON_NOT_UTF8] = "not_utf8",
    [REASON_ARRAY_TOO_LARGE] = "array_too_large",
    [REASON_OBJECT] = "object",
    [REASON_INSTANCE] = "instance",
    [REASON_ARRAYS_TOO_DEEP] = "arrays_too_deep",
    [REASON_LIST_TOO_DEEP] = "list_too_deep",
    [REASON_INTEGER_TOO_LARGE] = "integer_too_large",
    [REASON_BIG_INTEGER_TOO_LARGE] = "big_integer_too_large",
    [REASON_NUMBER_OUT_OF_RANGE] = "number_out_of_range",
    [REASON_UNDEFINED_BEHAVIOUR] = "undefined_behaviour",
    [REASON_HEAP_OUT_OF_BOUNDS] = "heap_out_of_bounds",
    [REASON_LOCAL_OUT_OF_BOUNDS] = "local_out_of_bounds",
    [REASON_BEFORE_LOCAL_ARRAY] = "before_local_array",
    [REASON_GLOBAL_OUT_OF_BOUNDS] = "global_out_of_bounds",
    [REASON_USE_AFTER_FREE] = "use_after_free",
    [REASON_USE_AFTER_RETURN] = "use_after_return",
    [REASON_USE_AFTER_SCOPE] = "use_after_scope",
    [REASON_DOUBLE_FREE] = "double_free",
    [REASON_INVALID_FREE] = "invalid_free",
    [REASON_UNINITIALISED_READ] = "uninitialised_read",
    [REASON_MEMORY_ERROR] = "memory_error",
};

json_t *reason_new(ReasonCode code, const char *format, ...) {
    json_t *reason = json_pack("{ss}", "code", NAMES[code]);
    va_list values;
    va_start(values, format);
    json_object_update_new(reason, json_vpack_ex(NULL, 0, format, values));
    va_end(values);
    return reason;
}

void reason_set_text(json_t *reason, const char *key, const char *text) {
    if (*text)
        json_object_set_new(reason, key, json_text_or_null(text));
}

void reason_copy_frames(json_t *reason, const json_t *other) {
    json_object_set(reason, "frames", json_object_get(other, "frames"));
    json_object_set(reason, "line", json_object_get(other, "line"));
}

const char *reason_code_name(ReasonCode code) {
    return NAMES[code];
}

bool reason_is(const json_t *reason, ReasonCode code) {
    const char *name = json_string_value(json_object_get(reason, "code"));
    return name && strcmp(name, NAMES[code]) == 0;
}

bool reason_code(const json_t *reason, ReasonCode *code) {
    for (*code = 0; *code < REASON_COUNT; ++*code)
        if (reason_is(reason, *code))
            return true;
    return false;
}

/* A text no longer than this, such as a code, a path or an index, is never cut. */
enum { SHORT_TEXT_BYTES = 96 };

size_t reason_trim(json_t *reason, size_t room) {
    size_t used = 0;
    const char *key;
    json_t *value;
    json_object_foreach (reason, key, value) {
        size_t left = room > used + SHORT_TEXT_BYTES ? room - used : SHORT_TEXT_BYTES;
        if (json_string_length(value) > left) {
            AUTO_BUFFER cut = {0};
            text_cut_middle(&cut, json_string_value(value), json_string_length(value), left);
            json_string_setn(value, cut.data, cut.size);
        }
        used += json_is_object(value) ? reason_trim(value, left) : json_string_length(value);
    }
    return used;
}

json_t *reason_of_error(const Error *error) {
    return reason_new(REASON_JUDGE_ERROR, "{so* so*}", "text",
                      translation_to_json(error_translation(error)), "cause",
                      json_loads(error->cause, JSON_ALLOW_NUL, NULL));
}

/* An Error owns no memory, so it holds the cause as JSON text, trimmed until that fits. */
bool fail_because(Error *error, const json_t *cause) {
    AUTO_JSON *trimmed = json_deep_copy(cause);
    for (size_t room = MAX_ERROR_BYTES; trimmed && room >= SHORT_TEXT_BYTES; room -= room / 4) {
        reason_trim(trimmed, room);
        size_t size = json_dumpb(trimmed, error->cause, MAX_ERROR_BYTES, JSON_COMPACT);
        if (size < MAX_ERROR_BYTES) {
            error->cause[size] = '\0';
            return false;
        }
    }
    error->cause[0] = '\0';
    return false;
}

bool fail_with_reason(Error *error, Status status, const json_t *cause) {
    fail_with(error, status, (Translation){"", ""});
    return fail_because(error, cause);
}
