/* Targets for what drivers, compilers and runtimes write. */
#include "base/text.h"
#include "engine/coded_text.h"
#include "engine/verdict.h"
#include "lang/cpp/diagnostics.h"
#include "lang/native/first_error.h"
#include "lang/native/trace.h"
#include "report/explain.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"
#include "workflow/debug/sanitizer.h"

#include <signal.h>

/* The shortcut for an expected array of integers gives what decoding gives. */
static void require_same_when_expected(const char *bytes, size_t size, const Reply *decoded) {
    static const int32_t ITEMS[] = {1, 2};
    AUTO_JSON *answer = json_pack("[ii]", ITEMS[0], ITEMS[1]);
    AUTO(reply_free) Reply quick;
    reply_parse(bytes, size, &(PackedIntegers){(const char *)ITEMS, COUNT_OF(ITEMS), sizeof *ITEMS},
                &quick);
    require(quick.garbled == decoded->garbled);
    const json_t *value = quick.is_expected ? answer : quick.value;
    require(value ? json_equal(value, decoded->value) : !decoded->value);
}

int fuzz_reply(const char *bytes, size_t size) {
    AUTO(reply_free) Reply parsed;
    reply_parse(bytes, size, NULL, &parsed);
    for (int choice = 0; choice < TYPE_COUNT; choice++) {
        ProcessResult run = {.signal = choice == 0 && size % 2 ? SIGSEGV : 0};
        Evidence evidence = {
            .run = &run, .reply = &parsed, .limits = {1000, 64, 64}, .returns = fuzz_type(choice)};
        AUTO_JSON *reason = NULL;
        AUTO_JSON *actual = NULL;
        Verdict verdict = verdict_decide(&evidence, &reason, &actual);
        AUTO_FREE char *sentence = explain_reason(reason);
        require(verdict != VERDICT_JE && text_is_utf8(sentence, strlen(sentence)));
        require((verdict == VERDICT_AC) == (reason == NULL));
        require(verdict != VERDICT_AC || (actual && !parsed.garbled && !parsed.fault));
        if (actual)
            require_round_trip(actual);
    }
    require_same_when_expected(bytes, size, &parsed);
    return !parsed.garbled;
}

int fuzz_coded_text(const char *bytes, size_t size) {
    AUTO_FREE char *text = xstrndup(bytes, size);
    bool is_coded = false;
    for (CodedTextUse use = CODED_FOR_VALUE; use <= CODED_FOR_MISMATCH; use++) {
        AUTO_JSON *reason = coded_text_reason(text, use);
        if (reason)
            require_explained(reason);
        is_coded |= reason != NULL;
    }
    AUTO_JSON *mismatch = coded_text_mismatch(text);
    require_explained(mismatch);
    return is_coded;
}

static const char SOURCE[] = "int a;\n\tchar *b = \"한\";\n}";

/* A place that passes the check lies in the source. Leading with the first error loses nothing, and
 * puts an error with a place on the first line. */
int fuzz_compiler(const char *bytes, size_t size) {
    static const char FILE_NAME[] = "solution.cpp";
    static const long MAX_COLUMNS[] = {0, 7, 13, 2};
    AUTO_FREE char *printed = xstrndup(bytes, size);
    AUTO_BUFFER output = {0};
    buffer_puts(&output, printed);
    native_lead_with_first_error(&output, FILE_NAME);
    SourcePlace place;
    const char *line = place_find_error(output.data, FILE_NAME, &place);
    require(text_ends_with(output.data, printed) &&
            (output.size == strlen(printed) || line == output.data));
    place = place_check(place, SOURCE);
    require(place.line >= 0 && place.line < (long)COUNT_OF(MAX_COLUMNS));
    require(place.column >= 0 && place.column <= MAX_COLUMNS[place.line]);
    AUTO_FREE char *first_error = diagnostics_first_error(printed);
    require(strstr(printed, first_error) && !diagnostics_are_milder(printed, printed, FILE_NAME));
    diagnostics_drop_include_chains(&output);
    return line != NULL;
}

static bool explains_death(const Language *language, const char *bytes, size_t size,
                           ProcessResult ending) {
    AUTO(process_result_free) ProcessResult run = ending;
    AUTO(reply_free) Reply reply = {.fault_address = UINT64_MAX};
    buffer_add(&run.out, bytes, size);
    buffer_add(&run.err, bytes, size);
    reply.fault = language->explain_death(&run, &reply.message, &reply.place);
    require(run.err.size <= size && reply.place.line >= 0 && reply.place.column >= 0);
    Evidence evidence = {.run = &run, .reply = &reply, .limits = {1000, 64, 64}};
    AUTO_JSON *reason = NULL;
    AUTO_JSON *actual = NULL;
    require(verdict_decide(&evidence, &reason, &actual) != VERDICT_AC);
    require_explained(reason);
    return reply.fault != FAULT_NONE;
}

static bool names_frame(const char *bytes, size_t size) {
    AUTO_FREE char *text = xstrndup(bytes, size);
    AUTO_LIST frames = {0};
    AUTO_BUFFER message = {0};
    list_split(&frames, text, "\n");
    fuzz_write("solution.c", SOURCE, strlen(SOURCE));
    long line = native_write_frames(&message, ".", &frames);
    require((line > 0) == (message.size > 0));
    return line > 0;
}

/* The text is tried as each runtime's last words, as a sanitizer's report and as a symboliser's
 * frames. */
int fuzz_crash(const char *bytes, size_t size) {
    static const ProcessResult ENDINGS[] = {{.signal = SIGABRT},
                                            {.exit_code = 1},
                                            {.exit_code = 2},
                                            {.exit_code = 2},
                                            {.exceeded = EXCEEDED_CPU, .signal = SIGINT}};
    bool is_understood = names_frame(bytes, size);
    for (size_t i = 0; i < language_count(); i++)
        for (size_t j = 0; language_at(i)->explain_death && j < COUNT_OF(ENDINGS); j++)
            is_understood |= explains_death(language_at(i), bytes, size, ENDINGS[j]);
    AUTO_BUFFER errors = {0};
    buffer_add(&errors, bytes, size);
    AUTO_JSON *reason = sanitizer_read_report(&errors, language_named("c"), "mine.c");
    if (reason)
        require_explained(reason);
    return is_understood || reason;
}
