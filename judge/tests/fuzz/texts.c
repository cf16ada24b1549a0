/* Targets for what a user types or pastes. */
#include "base/text.h"
#include "import/declared.h"
#include "import/readme.h"
#include "import/typed_case.h"
#include "problem/limits.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"
#include "workflow/grade/shard.h"

int fuzz_text(const char *bytes, size_t size) {
    AUTO_BUFFER decoded = {0};
    AUTO_BUFFER escaped = {0};
    bool clean = text_decode(bytes, size, &decoded);
    require(text_is_utf8(buffer_text(&decoded), decoded.size));
    text_escape(&escaped, bytes, size, false);
    for (size_t at = 0; at < escaped.size;) {
        int32_t code_point = text_next(escaped.data, escaped.size, &at);
        require(code_point != TEXT_INVALID && !text_is_control(code_point));
    }
    text_width(bytes, size);
    free(text_nfc(buffer_text(&decoded)));
    return clean;
}

int fuzz_page(const char *bytes, size_t size) {
    AUTO_BUFFER decoded = {0};
    Error error;
    text_decode(bytes, size, &decoded);
    AUTO_PROBLEM *problem = import_problem_from_readme(buffer_text(&decoded), NULL, NULL, &error);
    if (problem)
        require_usable_cases(problem);
    return problem != NULL;
}

/* The text is tried as --input and as --expect, for every type. What is accepted has that type. */
int fuzz_typed(const char *bytes, size_t size) {
    AUTO_FREE char *text = xstrndup(bytes, size);
    bool accepted = false;
    for (int choice = 0; choice < TYPE_COUNT; choice++) {
        Signature signature = {.returns = fuzz_type(choice)};
        signature_add(&signature, "a", signature.returns);
        for (int pass = 0; pass < 2; pass++) {
            AUTO_TYPED_CASE read = {0};
            Error error;
            if (typed_case_read(text, pass == 0 ? text : NULL, &signature, &read, &error)) {
                AUTO_JSON *checked = input_from_json(read.input, &signature, &error);
                require(json_equal(checked, read.input));
                require_round_trip(read.input);
                accepted = true;
            } else {
                require(error.status == STATUS_BAD_INPUT && text_starts_with(error.english, "--"));
            }
            signature_add(&signature, "s", (Type){SCALAR_STRING, 0});
        }
    }
    return accepted;
}

/* The text is tried as --time-limit, --memory-limit and --shard. */
int fuzz_options(const char *bytes, size_t size) {
    AUTO_FREE char *text = xstrndup(bytes, size);
    Limits limits = {0};
    Shard shard = {0};
    Error error;
    if (limits_parse_time(text, &limits, &error))
        require(limits.time_ms >= 1 && limits.time_ms <= MAX_TIME_MS);
    else if (limits_parse_memory(text, &limits, &error))
        require(limits.memory_mb >= 1);
    else if (shard_parse(text, &shard, &error))
        require(shard_takes(shard, shard.index - 1));
    else
        require_bad_input(&error);
    return limits.time_ms || limits.memory_mb || shard.count;
}

/* The text is tried as --signature. Its types are read back as they are written. */
int fuzz_signature(const char *bytes, size_t size) {
    AUTO_FREE char *text = xstrndup(bytes, size);
    DeclaredSignature declared = {0}, again = {0};
    Error error;
    if (!declared_parse(text, &declared, &error)) {
        require_bad_input(&error);
        return false;
    }
    const Signature *before = &declared.signature, *after = &again.signature;
    AUTO_BUFFER written = {0};
    declared_write(&written, before);
    require(declared_parse(written.data, &again, &error));
    require(before->count == after->count && type_equal(before->returns, after->returns));
    for (size_t i = 0; i < before->count; i++)
        require(type_equal(before->parameters[i].type, after->parameters[i].type));
    return true;
}
