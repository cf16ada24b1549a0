/* Not translated: Mono's own words, and stack traces. */
#include "lang/csharp/death.h"

#include "base/path.h"
#include "base/text.h"

enum { MAX_FRAMES = 10 };

static const struct {
    const char *overflow, *fatal_overflow, *crash_report, *assertion;
    const char *refused_allocation, *collector_refused, *unreported_exception;
} SAID = {
    .overflow = "Stack overflow in unmanaged: IP: ",
    .fatal_overflow = "Stack overflow: IP: ",
    .crash_report = "\n=================================================================\n"
                    "\tNative Crash Reporting\n",
    .assertion = "* Assertion at ",
    .refused_allocation = ", Could not allocate ",
    .collector_refused = "Garbage collector could not allocate ",
    .unreported_exception = " type:OutOfMemoryException member:",
};

/* The offset of `words`, or the text's size. A solution may have printed a zero byte before. */
static size_t find(const Buffer *text, const char *words) {
    const char *found = memmem(buffer_text(text), text->size, words, strlen(words));
    return found ? (size_t)(found - text->data) : text->size;
}

static bool has(const Buffer *text, const char *words) {
    return find(text, words) < text->size;
}

/* A frame reads `  at Solution.Visit (int) [0x00015] in ./solution.cs:5`. Each is kept once. */
static void add_frames(const char *trace, Buffer *message, SourcePlace *place) {
    AUTO_LIST lines = {0};
    AUTO_LIST seen = {0};
    list_split(&lines, trace, "\n");
    /* The last line may have been cut short. */
    for (size_t i = 0; i + 1 < lines.count && seen.count < MAX_FRAMES; i++) {
        const char *line = lines.items[i], *name = path_name(line);
        SourcePlace here;
        if (!text_starts_with(line, "  at ") || !place_read(name, CSHARP_SOURCE_NAME, &here) ||
            list_contains(&seen, name))
            continue;
        if (seen.count == 0)
            *place = here;
        list_add(&seen, name);
        buffer_printf(message, "\n  %.*s(%s)", (int)strcspn(line, "("), line, name);
    }
}

/* An overflow within Mono's own code, such as its allocator, ends the process. Mono first prints
 * the whole stack, which may pass the output limit, but is not the solution's output. */
static Fault explain_overflow(ProcessResult *run, Buffer *message, SourcePlace *place) {
    size_t trace = find(&run->err, SAID.fatal_overflow);
    if (trace == run->err.size)
        return FAULT_NONE;
    *place = (SourcePlace){0};
    buffer_puts(message, "System.StackOverflowException");
    add_frames(run->err.data + trace, message, place);
    buffer_resize(&run->err, trace);
    buffer_resize(&run->err, find(&run->err, SAID.overflow));
    if (run->exceeded == EXCEEDED_OUTPUT)
        run->exceeded = EXCEEDED_NONE;
    return FAULT_STACK;
}

/* How the process then ends varies: by a signal, or even with status 0. `place` is where
 * runtime/MemoryWatch.cs last saw the solution, if it did. */
static Fault explain_full_heap(ProcessResult *run, Buffer *message, const SourcePlace *place) {
    if (!has(&run->out, SAID.refused_allocation) && !has(&run->out, SAID.unreported_exception) &&
        !has(&run->err, SAID.collector_refused))
        return FAULT_NONE;
    buffer_resize(&run->out, find(&run->out, SAID.assertion));
    buffer_puts(message, "System.OutOfMemoryException");
    if (place->line > 0)
        buffer_printf(message, "\n    at " CSHARP_SOURCE_NAME ":%ld", place->line);
    return FAULT_MEMORY;
}

Fault csharp_explain_death(ProcessResult *run, Buffer *message, SourcePlace *place) {
    /* It lists addresses in Mono and the driver, and none of the solution's lines. */
    buffer_resize(&run->out, find(&run->out, SAID.crash_report));
    Fault fault = explain_overflow(run, message, place);
    return fault ? fault : explain_full_heap(run, message, place);
}
