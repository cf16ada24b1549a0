#include "result/serialize.h"

#include <math.h>
#include <string.h>

static const char *const SCOPES[] = {
    [SCOPE_FULL] = "full", [SCOPE_EXAMPLES] = "examples", [SCOPE_PARTIAL] = "partial"};

const char *scope_name(Scope scope) {
    return SCOPES[scope];
}

bool scope_parse(const char *name, Scope *scope) {
    for (size_t i = 0; i < COUNT_OF(SCOPES); i++) {
        if (strcmp(name, SCOPES[i]) == 0) {
            *scope = (Scope)i;
            return true;
        }
    }
    return false;
}

/* Leaves the key out when there is no text. */
static void set_text(json_t *object, const char *key, const char *text) {
    if (text)
        json_object_set_new(object, key, json_text_or_null(text));
}

static void set_value(json_t *object, const char *key, json_t *value) {
    json_object_set(object, key, value ? value : json_null());
}

/* Leaves the key out when it is false. */
static void set_flag(json_t *object, const char *key, bool flag) {
    if (flag)
        json_object_set_new(object, key, json_true());
}

static void set_count(json_t *object, const char *key, json_int_t count) {
    json_object_set_new(object, key, json_integer(count));
}

static void set_ms(json_t *object, const char *key, double ms) {
    json_object_set_new(object, key, json_real(isfinite(ms) ? round(ms * 1000) / 1000 : 0));
}

static void add_failure(json_t *object, const Failure *failure) {
    json_object_set(object, "reason", failure->reason);
    set_value(object, "input", failure->input);
    set_value(object, "expected", failure->expected);
    set_value(object, "actual", failure->actual);
    json_object_set(object, "short_input", failure->short_input);
    json_object_set(object, "short_expected", failure->short_expected);
    json_object_set(object, "short_actual", failure->short_actual);
    json_object_set(object, "show_command", failure->show_command);
    json_object_set_new(object, "stdout", json_text(buffer_text(&failure->out), failure->out.size));
    json_object_set_new(object, "stderr", json_text(buffer_text(&failure->err), failure->err.size));
    if (json_is_object(failure->hint))
        json_object_set(object, "hints", failure->hint);
    else
        json_object_set(object, "hint", failure->hint);
    if (failure->signal)
        set_count(object, "signal", failure->signal);
}

json_t *result_case_to_json(const Result *result, const CaseResult *entry) {
    json_t *object = json_object();
    set_text(object, "name", entry->name);
    set_text(object, "group", result->groups[entry->group].name);
    set_text(object, "verdict", verdict_code(entry->verdict));
    set_flag(object, "challenge", entry->challenge);
    set_flag(object, "illegal", entry->illegal);
    set_flag(object, "unchecked", entry->unchecked);
    set_flag(object, "warm", entry->warm);
    set_ms(object, "time_ms", entry->time_ms);
    set_ms(object, "call_ms", entry->call_ms);
    set_count(object, "memory_kb", entry->memory_kb);
    if (entry->failure)
        add_failure(object, entry->failure);
    return object;
}

json_t *score_to_json(bool has_score, double score) {
    return has_score ? json_real(score) : json_null();
}

json_t *limits_to_json(Limits limits) {
    return json_pack("{sI sI sI}", "time_ms", (json_int_t)limits.time_ms, "memory_mb",
                     (json_int_t)limits.memory_mb, "output_kb", (json_int_t)limits.output_kb);
}

static json_t *group_to_json(const GroupResult *group) {
    return json_pack("{so sf sf sI sI so so*}", "name", json_text_or_null(group->name), "score",
                     group->score, "full_score", group->full_score, "passed",
                     (json_int_t)group->passed, "total", (json_int_t)group->total, "limits",
                     limits_to_json(group->limits), "kept", group->kept ? json_true() : NULL);
}

static json_t *add_array(json_t *object, const char *key) {
    json_t *array = json_array();
    json_object_set_new(object, key, array);
    return array;
}

json_t *result_summary_to_json(const Result *result) {
    json_t *object = json_object();
    set_count(object, "format", RESULT_FORMAT);
    set_text(object, "problem", result->problem);
    set_text(object, "title", result->title);
    set_text(object, "user", result->user);
    set_text(object, "solution", result->solution);
    set_text(object, "language", result->language);
    set_text(object, "verdict", verdict_code(result->verdict));
    set_text(object, "scope", scope_name(result->scope));
    json_object_set_new(object, "score", score_to_json(result->has_score, result->score));
    set_count(object, "passed", (json_int_t)result->passed);
    set_count(object, "total", (json_int_t)result->total);
    set_text(object, "cases_fingerprint", result->cases_fingerprint.hex);
    json_object_set_new(object, "sandbox", json_texts(&result->sandbox));
    set_flag(object, "counts_challenges", result->counts_challenges);
    set_flag(object, "length_assumed", result->length_assumed);
    set_flag(object, "types_differ", result->types_differ);
    set_text(object, "encoding", result->encoding);
    set_flag(object, "invalid_bytes", result->has_invalid_bytes);
    if (result->compiler_output && *result->compiler_output)
        set_text(object, "compiler_output", result->compiler_output);
    json_object_set(object, "reason", result->reason);

    json_t *groups = add_array(object, "groups");
    for (size_t i = 0; i < result->group_count; i++)
        json_array_append_new(groups, group_to_json(&result->groups[i]));
    return object;
}

json_t *result_to_json(const Result *result) {
    json_t *object = result_summary_to_json(result);
    json_t *cases = add_array(object, "cases");
    for (size_t i = 0; i < result->case_count; i++)
        json_array_append_new(cases, result_case_to_json(result, &result->cases[i]));
    return object;
}
