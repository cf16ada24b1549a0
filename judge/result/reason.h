/* Why something failed, as data: a JSON object with a stable "code" and that code's values, such as
 * {"code": "time_limit", "limit_ms": 2000}. report/explain.h turns it into a sentence.
 *
 * A value is a number, a text that reads the same in every locale, a translation (see
 * translation_to_json) or another reason. Any reason may also have these:
 *
 *   output   what a compiler or a loader printed, or a reason to be read before this one
 *   detail   the runtime's own words, such as an exception and its stack trace; or a reason
 *   frames   the solution's lines, each after a line break
 *   line     where it happened in the solution's file, from 1; perhaps with `column`
 *   at       the element of the answer that is meant, such as "[2][0]" */
#pragma once

#include "base/json.h"

/* Each comment names the code's values. docs/reasons.md lists them for users. */
typedef enum ReasonCode {
    /* Not from a solution's run. */
    REASON_STORED_TEXT, /* text */
    REASON_JUDGE_ERROR, /* text; perhaps cause */

    /* Building. */
    REASON_COMPILE_ERROR,         /* output */
    REASON_SIGNATURE_MISMATCH,    /* output, path, signature */
    REASON_COMPILER_TIME_LIMIT,   /* output, limit_s */
    REASON_COMPILER_MEMORY_LIMIT, /* output, limit_mb */
    REASON_COMPILER_STOPPED,      /* output */

    /* Why `solution` cannot be called, as the output of a signature_mismatch. */
    REASON_NO_FUNCTION, /* path */
    REASON_NOT_A_FUNCTION,
    REASON_TOO_FEW_PARAMETERS,
    REASON_EXTRA_PARAMETER, /* name */
    REASON_UNFIT_METHOD,    /* method, class */
    REASON_NO_CONSTRUCTOR,  /* method, class */

    /* Limits. */
    REASON_TIME_LIMIT,         /* limit_ms */
    REASON_BLOCKED,            /* limit_ms */
    REASON_MEMORY_LIMIT,       /* limit_mb */
    REASON_ALLOCATION_REFUSED, /* limit_mb */
    REASON_WRONG_AFTER_REFUSAL,
    REASON_OUTPUT_LIMIT,  /* limit_kb */
    REASON_ANSWER_LIMIT,  /* limit_mb */
    REASON_SCRATCH_LIMIT, /* limit_mb */
    REASON_THREAD_LIMIT,  /* limit */

    /* Runtime errors. */
    REASON_EXCEPTION,          /* detail */
    REASON_UNCAUGHT_EXCEPTION, /* text */
    REASON_UNCAUGHT_VALUE,     /* text */
    REASON_UNREADABLE_EXCEPTION,
    REASON_INPUT_EXCEEDS_INT,     /* value */
    REASON_ARGUMENT_OUT_OF_RANGE, /* value, type */
    REASON_ARGUMENT_TOO_LONG,
    REASON_RAGGED_ARGUMENT, /* name, type, instead */
    REASON_JUDGE_MEMORY_OVERWRITTEN,
    REASON_STACK_OVERFLOW,
    REASON_SEGMENTATION_FAULT,
    REASON_NULL_POINTER,
    REASON_UNREADABLE_ANSWER,
    REASON_BUS_ERROR,
    REASON_FAILED_ASSERTION,
    REASON_HEAP_CORRUPTION,
    REASON_ABORTED,
    REASON_DIVISION_BY_ZERO,
    REASON_ILLEGAL_INSTRUCTION,
    REASON_TRAP,
    REASON_KILLED,
    REASON_SIGNAL, /* signal, name */
    REASON_EXITED, /* status */
    REASON_GARBLED_REPLY,

    /* Wrong answers. */
    REASON_WRONG_VALUE,         /* with at: actual, expected */
    REASON_WRONG_ELEMENT_COUNT, /* actual, expected */
    REASON_WRONG_STRING_LENGTH, /* actual, expected */
    REASON_WRONG_CHARACTER,     /* index, actual, expected */
    REASON_EXTRA_ELEMENT,       /* element */
    REASON_MISSING_ELEMENT,     /* element */
    REASON_WRONG_TYPE,          /* returned, type */
    REASON_WRONG_ELEMENT_TYPE,  /* type, mismatch */
    REASON_CHECKER_REJECTED,
    REASON_SHORT_ARRAY,         /* actual, bytes, expected */
    REASON_LENGTH_PAST_ARRAY,   /* actual, bytes, length */
    REASON_UNTERMINATED_STRING, /* bytes */

    /* What was returned, inside a wrong_type. */
    REASON_NOTHING,
    REASON_NOT_UTF8, /* text */
    REASON_ARRAY_TOO_LARGE,
    REASON_OBJECT,   /* name; noun, which is the name with its article */
    REASON_INSTANCE, /* class */
    REASON_ARRAYS_TOO_DEEP,
    REASON_LIST_TOO_DEEP,
    REASON_INTEGER_TOO_LARGE,
    REASON_BIG_INTEGER_TOO_LARGE, /* type */
    REASON_NUMBER_OUT_OF_RANGE,   /* value */

    /* What the sanitizers of `judge debug` find. */
    REASON_UNDEFINED_BEHAVIOUR,  /* text */
    REASON_HEAP_OUT_OF_BOUNDS,   /* kind */
    REASON_LOCAL_OUT_OF_BOUNDS,  /* kind */
    REASON_BEFORE_LOCAL_ARRAY,   /* kind */
    REASON_GLOBAL_OUT_OF_BOUNDS, /* kind */
    REASON_USE_AFTER_FREE,       /* kind */
    REASON_USE_AFTER_RETURN,     /* kind */
    REASON_USE_AFTER_SCOPE,      /* kind */
    REASON_DOUBLE_FREE,          /* kind */
    REASON_INVALID_FREE,         /* kind */
    REASON_UNINITIALISED_READ,   /* perhaps unset_variable, suspected */
    REASON_MEMORY_ERROR,         /* kind */

    REASON_COUNT,
} ReasonCode;

/* A new reason. `format` and what follows it describe an object of values, as for json_pack. */
NEVER_NULL json_t *reason_new(ReasonCode code, const char *format, ...);
/* Sets a value to any bytes, made valid UTF-8. Leaves an empty text out. */
void reason_set_text(json_t *reason, const char *key, const char *text);
/* Gives `reason` the "frames" and "line" of another, where that has them. */
void reason_copy_frames(json_t *reason, const json_t *other);

/* As JSON spells it: "time_limit". */
const char *reason_code_name(ReasonCode code);
/* False for NULL, for anything but a reason, and for a code of a later release. */
bool reason_code(const json_t *reason, ReasonCode *code);
bool reason_is(const json_t *reason, ReasonCode code);

/* Cuts the middle out of its long texts, so that they take about `room` bytes together. Returns
 * what they take. */
size_t reason_trim(json_t *reason, size_t room);

/* A new judge_error that says what the error says, in both languages. */
NEVER_NULL json_t *reason_of_error(const Error *error);
/* Records what a program did that led to an error which is already filled. Its sentence follows the
 * message: after a colon, or at once if that is empty or ends a line. Returns false. */
bool fail_because(Error *error, const json_t *cause);
/* An error that is nothing but its cause. */
bool fail_with_reason(Error *error, Status status, const json_t *cause);
