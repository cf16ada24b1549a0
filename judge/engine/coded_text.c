#include "engine/coded_text.h"

#include "base/list.h"
#include "base/text.h"
#include "lang/fault.h"
#include "result/reason.h"

#include <stdlib.h>
#include <string.h>

/* Each line nests the reason once more, and stored JSON may be only so deep. */
enum { MAX_MISMATCH_LINES = MAX_JSON_DEPTH / 2 };

typedef struct DriverCode {
    ReasonCode code;
    CodedTextUse use;
    /* Of its values, in the order that they are sent; ends in NULL. A # marks a count. */
    const char *keys[5];
} DriverCode;

/* A solution can send any of these, so none may improve a verdict or speak for the judge. */
static const DriverCode DRIVER_CODES[] = {
    {REASON_OBJECT, CODED_FOR_VALUE, {"name"}},
    {REASON_INSTANCE, CODED_FOR_VALUE, {"class"}},
    {REASON_ARRAYS_TOO_DEEP, CODED_FOR_VALUE, {0}},
    {REASON_LIST_TOO_DEEP, CODED_FOR_VALUE, {0}},
    {REASON_INTEGER_TOO_LARGE, CODED_FOR_VALUE, {0}},
    {REASON_BIG_INTEGER_TOO_LARGE, CODED_FOR_VALUE, {"type"}},
    {REASON_NUMBER_OUT_OF_RANGE, CODED_FOR_VALUE, {"value"}},
    {REASON_SHORT_ARRAY, CODED_FOR_SHORTFALL, {"#actual", "#bytes", "#expected", "at"}},
    {REASON_LENGTH_PAST_ARRAY, CODED_FOR_SHORTFALL, {"#actual", "#bytes", "#length", "at"}},
    {REASON_UNTERMINATED_STRING, CODED_FOR_SHORTFALL, {"#bytes", "at"}},
    {REASON_UNCAUGHT_EXCEPTION, CODED_FOR_FAILURE, {"text"}},
    {REASON_UNCAUGHT_VALUE, CODED_FOR_FAILURE, {"text"}},
    {REASON_UNREADABLE_EXCEPTION, CODED_FOR_FAILURE, {0}},
    {REASON_INPUT_EXCEEDS_INT, CODED_FOR_FAILURE, {"value"}},
    {REASON_ARGUMENT_OUT_OF_RANGE, CODED_FOR_FAILURE, {"value", "type"}},
    {REASON_ARGUMENT_TOO_LONG, CODED_FOR_FAILURE, {0}},
    {REASON_RAGGED_ARGUMENT, CODED_FOR_FAILURE, {"name", "type", "instead"}},
    {REASON_JUDGE_MEMORY_OVERWRITTEN, CODED_FOR_FAILURE, {0}},
    {REASON_NO_FUNCTION, CODED_FOR_MISMATCH, {"path"}},
    {REASON_NOT_A_FUNCTION, CODED_FOR_MISMATCH, {0}},
    {REASON_TOO_FEW_PARAMETERS, CODED_FOR_MISMATCH, {0}},
    {REASON_EXTRA_PARAMETER, CODED_FOR_MISMATCH, {"name"}},
    {REASON_UNFIT_METHOD, CODED_FOR_MISMATCH, {"method", "class"}},
    {REASON_NO_CONSTRUCTOR, CODED_FOR_MISMATCH, {"method", "class"}},
};

/* English needs an article before the name of a type: "a dict", "an enumerate". */
static void add_noun(json_t *reason) {
    const char *name = json_string_value(json_object_get(reason, "name"));
    AUTO_FREE char *english = xasprintf("%s %s", strspn(name, "aeioAEIO") ? "an" : "a", name);
    json_object_set_new(reason, "noun", translation_to_json((Translation){english, name}));
}

/* The last value runs to the end of the text, so it may hold a VALUE_MARK. */
static json_t *read_values(const DriverCode *row, const char *rest) {
    AUTO_JSON *reason = reason_new(row->code, "{}");
    for (const char *const *key = row->keys; *key; key++) {
        if (!text_starts_with(rest++, VALUE_MARK))
            return NULL;
        size_t size = key[1] ? strcspn(rest, VALUE_MARK) : strlen(rest);
        if (**key == '#')
            json_object_set_new(reason, *key + 1, json_integer(strtoll(rest, NULL, 10)));
        else if (size > 0 || strcmp(*key, "at") != 0)
            json_object_set_new(reason, *key, json_text(rest, size));
        rest += size;
    }
    if (row->code == REASON_OBJECT)
        add_noun(reason);
    return *rest ? NULL : json_incref(reason);
}

json_t *coded_text_reason(const char *text, CodedTextUse use) {
    if (!text_starts_with(text, CODE_MARK))
        return NULL;
    const char *start = text + strlen(CODE_MARK);
    AUTO_FREE char *code = xstrndup(start, strcspn(start, VALUE_MARK));
    for (const DriverCode *row = DRIVER_CODES; row < DRIVER_CODES + COUNT_OF(DRIVER_CODES); row++)
        if (row->use == use && strcmp(reason_code_name(row->code), code) == 0)
            return read_values(row, start + strlen(code));
    return NULL;
}

json_t *coded_text_mismatch(const char *message) {
    AUTO_LIST lines = {0};
    list_split(&lines, message, "\n");
    json_t *last = NULL;
    for (size_t i = 0; i < lines.count && i < MAX_MISMATCH_LINES; i++) {
        json_t *finding = coded_text_reason(lines.items[i], CODED_FOR_MISMATCH);
        if (finding && last)
            json_object_set_new(finding, "output", last);
        last = finding ? finding : last;
    }
    json_t *reason = reason_new(REASON_SIGNATURE_MISMATCH, "{so*}", "output", last);
    if (!last)
        reason_set_text(reason, "output", message);
    return reason;
}
