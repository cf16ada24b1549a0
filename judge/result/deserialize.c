/* Only the fields that identify a result and give its verdicts are required. The others may be
 * missing, as in a result that a script has trimmed. */
#include "result/serialize.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static bool unpack(const json_t *json, Error *error, const char *format, ...) {
    json_error_t reason;
    va_list targets;
    va_start(targets, format);
    int status = json_vunpack_ex((json_t *)json, &reason, 0, format, targets);
    va_end(targets);
    if (status == 0)
        return true;
    /* jansson's text is English, and has the key after its colon. */
    const char *key = strrchr(reason.text, ':');
    if (json_error_code(&reason) == json_error_item_not_found && key)
        return fail_input(error, "%s%.0s", "필드가 없습니다%.0s%s", reason.text, key);
    return fail_input(error, "%s", "타입이 맞지 않는 필드가 있습니다%.0s", reason.text);
}

/* Views add these up, scale them and round them to integers, which an absurd one would overflow. */
static bool check_amounts(const json_t *object, Error *error) {
    static const char *const KEYS[] = {"time_ms",   "call_ms", "memory_kb",  "memory_mb",
                                       "output_kb", "score",   "full_score", "total"};
    static const double MAX_AMOUNT = 1e12;
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        if (fabs(json_number_value(json_object_get(object, KEYS[i]))) > MAX_AMOUNT)
            return fail_input(error, "\"%s\" is out of range", "\"%s\" 값이 범위를 벗어납니다",
                              KEYS[i]);
    return true;
}

static char *text_or_null(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text && *text ? xstrdup(text) : NULL;
}

static json_t *value_or_null(const json_t *object, const char *key) {
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : json_incref(value);
}

static void read_prints(Buffer *prints, const json_t *text) {
    if (json_string_length(text) > 0)
        buffer_add(prints, json_string_value(text), json_string_length(text));
}

/* A new reference, or NULL. Results of release 0.1.0 have a message and no reason. */
static json_t *read_reason(const json_t *object) {
    json_t *reason = json_object_get(object, "reason"), *text = json_object_get(object, "message");
    ReasonCode known;
    if (reason_code(reason, &known))
        return json_deep_copy(reason);
    return json_is_string(text) ? reason_new(REASON_STORED_TEXT, "{so}", "text", json_copy(text))
                                : NULL;
}

static json_t *read_hint(const json_t *object) {
    json_t *hints = json_object_get(object, "hints"), *hint = json_object_get(object, "hint");
    if (translate_json(hints))
        return json_incref(hints);
    return json_string_length(hint) > 0 ? json_incref(hint) : NULL;
}

static Failure *read_failure(const json_t *object) {
    Failure *failure = xcalloc(1, sizeof *failure);
    failure->input = value_or_null(object, "input");
    failure->expected = value_or_null(object, "expected");
    failure->actual = value_or_null(object, "actual");
    failure->short_input = value_or_null(object, "short_input");
    failure->short_expected = value_or_null(object, "short_expected");
    failure->short_actual = value_or_null(object, "short_actual");
    failure->show_command = value_or_null(object, "show_command");
    failure->reason = read_reason(object);
    failure->hint = read_hint(object);
    failure->signal = (int)json_integer_value(json_object_get(object, "signal"));
    read_prints(&failure->out, json_object_get(object, "stdout"));
    read_prints(&failure->err, json_object_get(object, "stderr"));
    return failure;
}

static bool read_verdict(const char *code, Verdict *verdict, Error *error) {
    return verdict_parse(code, verdict) ||
           fail_input(error, "unknown verdict \"%s\"", "알 수 없는 판정입니다: \"%s\"", code);
}

static bool read_counts(const json_t *object, size_t *passed, size_t *total, Error *error) {
    json_int_t good, all;
    if (!unpack(object, error, "{s:I, s:I}", "passed", &good, "total", &all))
        return false;
    *passed = (size_t)good;
    *total = (size_t)all;
    return (good >= 0 && good <= all) || fail_input(error, "\"passed\" does not fit \"total\"",
                                                    "\"passed\"가 \"total\"과 맞지 않습니다");
}

static size_t group_index(Result *result, const char *name) {
    for (size_t i = result->group_count; i-- > 0;)
        if (strcmp(result->groups[i].name, name) == 0)
            return i;
    ARRAY_PUSH(result->groups, result->group_count)->name = xstrdup(name);
    return result->group_count - 1;
}

static bool read_group(Result *result, const json_t *object, Error *error) {
    const char *name;
    json_int_t time_ms, memory_mb, output_kb;
    double score, full_score;
    if (!unpack(object, error, "{s:s, s:F, s:F, s:{s:I, s:I, s:I}}", "name", &name, "score", &score,
                "full_score", &full_score, "limits", "time_ms", &time_ms, "memory_mb", &memory_mb,
                "output_kb", &output_kb) ||
        !check_amounts(object, error) || !check_amounts(json_object_get(object, "limits"), error))
        return false;
    GroupResult *group = ARRAY_PUSH(result->groups, result->group_count);
    *group =
        (GroupResult){xstrdup(name), score, full_score, .limits = {time_ms, memory_mb, output_kb}};
    group->kept = json_is_true(json_object_get(object, "kept"));
    return read_counts(object, &group->passed, &group->total, error);
}

static bool read_case(Result *result, const json_t *object, Error *error) {
    const char *name, *group, *verdict;
    json_int_t memory_kb = 0;
    CaseResult *entry = &result->cases[result->case_count];
    if (!unpack(object, error, "{s:s, s:s, s:s, s?F, s?F, s?I}", "name", &name, "group", &group,
                "verdict", &verdict, "time_ms", &entry->time_ms, "call_ms", &entry->call_ms,
                "memory_kb", &memory_kb) ||
        !check_amounts(object, error) || !read_verdict(verdict, &entry->verdict, error))
        return false;
    result->case_count++;
    entry->name = xstrdup(name);
    entry->group = group_index(result, group);
    entry->memory_kb = memory_kb;
    entry->challenge = json_is_true(json_object_get(object, "challenge"));
    entry->illegal = json_is_true(json_object_get(object, "illegal"));
    entry->unchecked = json_is_true(json_object_get(object, "unchecked"));
    entry->warm = json_is_true(json_object_get(object, "warm"));
    if (verdict_is_failure(entry->verdict))
        entry->failure = read_failure(object);
    return true;
}

static bool read_summary(Result *result, const json_t *json, Error *error) {
    const char *problem, *solution, *language, *verdict, *scope, *fingerprint, *title = NULL;
    json_t *score;
    if (!unpack(json, error, "{s:s, s:s, s:s, s:s, s:s, s:o, s:s, s?s}", "problem", &problem,
                "solution", &solution, "language", &language, "verdict", &verdict, "scope", &scope,
                "score", &score, "cases_fingerprint", &fingerprint, "title", &title) ||
        !check_amounts(json, error))
        return false;
    result->problem = xstrdup(problem);
    result->title = xstrdup(title ? title : problem);
    result->solution = xstrdup(solution);
    result->language = xstrdup(language);
    result->user = text_or_null(json, "user");
    result->reason = read_reason(json);
    /* A CE's reason has the compiler's words, and "compiler_output" then only repeats it. */
    if (!result->reason || strcmp(verdict, verdict_code(VERDICT_CE)) != 0)
        result->compiler_output = text_or_null(json, "compiler_output");
    result->length_assumed = json_is_true(json_object_get(json, "length_assumed"));
    result->types_differ = json_is_true(json_object_get(json, "types_differ"));
    result->counts_challenges = json_is_true(json_object_get(json, "counts_challenges"));
    result->encoding = text_or_null(json, "encoding");
    result->has_invalid_bytes = json_is_true(json_object_get(json, "invalid_bytes"));
    result->has_score = json_is_number(score);
    result->score = json_number_value(score);
    snprintf(result->cases_fingerprint.hex, sizeof result->cases_fingerprint.hex, "%s",
             fingerprint);
    if (!scope_parse(scope, &result->scope))
        return fail_input(error, "unknown scope \"%s\"", "알 수 없는 scope입니다: \"%s\"", scope);
    return read_verdict(verdict, &result->verdict, error) &&
           read_counts(json, &result->passed, &result->total, error);
}

static bool read_lists(Result *result, const json_t *json, Error *error) {
    size_t i;
    json_t *item;
    json_array_foreach (json_object_get(json, "sandbox"), i, item)
        if (json_is_string(item))
            list_add(&result->sandbox, json_string_value(item));
    json_array_foreach (json_object_get(json, "groups"), i, item)
        if (!read_group(result, item, error))
            return fail_at(error, "groups[%zu]", i);

    json_t *cases = json_object_get(json, "cases");
    if (!json_is_array(cases))
        return fail_input(error, "\"cases\" is not an array", "\"cases\"가 배열이 아닙니다");
    result->cases = xcalloc(json_array_size(cases) + 1, sizeof *result->cases);
    json_array_foreach (cases, i, item)
        if (!read_case(result, item, error))
            return fail_at(error, "cases[%zu]", i);
    return true;
}

Result *result_from_json(const json_t *json, Error *error) {
    json_int_t format = json_integer_value(json_object_get(json, "format"));
    if (format > RESULT_FORMAT) {
        fail_input(error, "a result in format %lld needs a newer judge",
                   "형식 %lld의 결과를 읽으려면 더 새로운 judge가 필요합니다", format);
        return NULL;
    }
    Result *result = xcalloc(1, sizeof *result);
    if (read_summary(result, json, error) && read_lists(result, json, error))
        return result;
    fail_within(error, "not a result of the judge", "judge의 결과가 아닙니다");
    result_free(result);
    return NULL;
}
