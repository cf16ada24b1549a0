/* Not translated: the strings here are looked for in a sanitizer's report. */
#include "workflow/debug/sanitizer.h"

#include "base/text.h"
#include "result/reason.h"

#include <stdlib.h>
#include <string.h>

#define ADDRESS_HEADLINE "ERROR: AddressSanitizer: "
#define UNDEFINED_HEADLINE ": runtime error: "

/* AddressSanitizer's names for what it finds. */
static const struct {
    const char *kind;
    ReasonCode code;
} MEMORY_ERRORS[] = {
    {"heap-buffer-overflow", REASON_HEAP_OUT_OF_BOUNDS},
    {"stack-buffer-overflow", REASON_LOCAL_OUT_OF_BOUNDS},
    {"stack-buffer-underflow", REASON_BEFORE_LOCAL_ARRAY},
    {"dynamic-stack-buffer-overflow", REASON_LOCAL_OUT_OF_BOUNDS},
    {"global-buffer-overflow", REASON_GLOBAL_OUT_OF_BOUNDS},
    {"heap-use-after-free", REASON_USE_AFTER_FREE},
    {"stack-use-after-return", REASON_USE_AFTER_RETURN},
    {"stack-use-after-scope", REASON_USE_AFTER_SCOPE},
    {"attempting double-free", REASON_DOUBLE_FREE},
    {"attempting free", REASON_INVALID_FREE},
    {"uninitialised-read", REASON_UNINITIALISED_READ}, /* from runtime/unset_reads.h */
};

static const char *after(const char *line, const char *marker) {
    const char *match = strstr(line, marker);
    return match ? match + strlen(marker) : NULL;
}

/* The text after `marker` on the first line that has it; `lines` ends in NULL. */
static const char *find(char *const *lines, const char *marker) {
    for (; *lines; lines++)
        if (after(*lines, marker))
            return after(*lines, marker);
    return NULL;
}

static json_t *memory_error(const char *headline) {
    for (size_t i = 0; i < COUNT_OF(MEMORY_ERRORS); i++)
        if (text_starts_with(headline, MEMORY_ERRORS[i].kind))
            return reason_new(MEMORY_ERRORS[i].code, "{ss}", "kind", MEMORY_ERRORS[i].kind);
    return reason_new(REASON_MEMORY_ERROR, "{ss%}", "kind", headline, strcspn(headline, " :"));
}

static void add_access(json_t *reason, char *const *lines) {
    const char *written = find(lines, "WRITE of size "), *read = find(lines, "READ of size ");
    if (written || read)
        json_object_set_new(reason, written ? "write_bytes" : "read_bytes",
                            json_integer(strtol(written ? written : read, NULL, 10)));
}

static void add_address(json_t *reason, char *const *lines) {
    for (; *lines; lines++) {
        const char *place = after(*lines, " is located "), *variable = strchr(*lines, '\'');
        if (place && !text_starts_with(place, "in stack")) {
            const char *defined = strstr(place, " defined in ");
            size_t size = defined ? (size_t)(defined - place) : strcspn(place, "[(");
            while (size > 0 && place[size - 1] == ' ')
                size--;
            json_object_set_new(reason, "address", json_text(place, size));
        } else if (variable && strstr(variable, " <== ")) {
            json_object_set_new(
                reason, "variable",
                json_text(variable, (size_t)(strstr(variable, " <== ") - variable)));
        }
    }
}

/* Sets `key` to the solution's innermost line in the stack trace under `heading`. */
static void add_origin(json_t *reason, const char *key, char *const *lines, const char *heading,
                       const Language *language, const char *path) {
    AUTO_FREE char *file = xasprintf("%s:", language->source_name);
    while (*lines && !strstr(*lines, heading))
        lines++;
    for (lines += *lines != NULL; *lines && strstr(*lines, " #"); lines++) {
        const char *line = after(*lines, file);
        if (line) {
            AUTO_FREE char *place = xasprintf("%s:%ld", path, strtol(line, NULL, 10));
            reason_set_text(reason, key, place);
            return;
        }
    }
}

json_t *sanitizer_read_report(const Buffer *errors, const Language *language, const char *path) {
    AUTO_BUFFER text = {0};
    AUTO_LIST lines = {0};
    text_escape(&text, errors->data, errors->size, true);
    list_split(&lines, buffer_text(&text), "\n");
    /* The report ends the process, so it is the last thing printed. */
    for (size_t i = lines.count; i-- > 0;) {
        char *const *report = &lines.items[i];
        const char *undefined = after(*report, UNDEFINED_HEADLINE);
        const char *headline = after(*report, ADDRESS_HEADLINE);
        if (undefined)
            return reason_new(REASON_UNDEFINED_BEHAVIOUR, "{ss}", "text", undefined);
        if (headline) {
            json_t *reason = memory_error(headline);
            add_access(reason, report);
            add_address(reason, report);
            add_origin(reason, "freed_at", report, "freed by thread", language, path);
            add_origin(reason, "allocated_at", report, "allocated by thread", language, path);
            return reason;
        }
    }
    return NULL;
}

json_t *sanitizer_reason(const Outcome *outcome, const Program *program) {
    if (outcome->verdict == VERDICT_AC)
        return NULL;
    json_t *reason =
        sanitizer_read_report(&outcome->err, program_language(program), program_path(program));
    if (reason)
        reason_copy_frames(reason, outcome->reason);
    return reason;
}
