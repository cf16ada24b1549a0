/* Reads what Go's runtime prints on standard error before it exits with status 2:
 *
 *   panic: runtime error: index out of range [5] with length 1
 *
 *   goroutine 6 [running]:
 *   main.pick(...)
 *   <tab>solution.go:4 +0x1d
 *
 * Not translated: the runtime's own words. */
#include "lang/go/traceback.h"

#include "base/text.h"
#include "lang/go/source.h"

enum { DEATH_STATUS = 2, MAX_CAUSE_BYTES = 2000, MAX_FRAMES = 10 };

static const char STACK_OVERFLOW[] = "fatal error: stack overflow";

/* The last `words` that do not follow a tab, as those of a panic within a panic do. The solution's
 * own prints come before them, and may hold NULs. */
static const char *find_last(const Buffer *err, const char *words) {
    const char *text = buffer_text(err), *last = NULL;
    for (const char *at = text;
         (at = memmem(at, err->size - (size_t)(at - text), words, strlen(words))); at++)
        if (at == text || at[-1] != '\t')
            last = at;
    return last;
}

static const char *find_cause(const Buffer *err) {
    const char *panic = find_last(err, "panic: "), *fatal = find_last(err, "fatal error: ");
    const char *last = !panic || (fatal && fatal > panic) ? fatal : panic;
    return last && strstr(last, "\ngoroutine ") ? last : NULL;
}

/* The runtime says how much memory it wanted in lines of its own, before the cause. */
static const char *report_start(const Buffer *err, const char *cause, Fault fault) {
    const char *first = fault == FAULT_STACK    ? find_last(err, "runtime: goroutine stack exceeds")
                        : fault == FAULT_MEMORY ? find_last(err, "runtime: out of memory: cannot")
                                                : NULL;
    return first && first < cause ? first : cause;
}

static void write_cause(Buffer *message, const char *cause) {
    const char *end = strstr(cause, "\n\n"), *registers = strstr(cause, "\n[signal ");
    if (registers && (!end || registers < end))
        end = registers;
    size_t size = end ? (size_t)(end - cause) : strlen(cause);
    text_repair(message, cause, size < MAX_CAUSE_BYTES ? size : MAX_CAUSE_BYTES);
}

static Fault fault_of(const char *cause) {
    if (text_starts_with(cause, STACK_OVERFLOW))
        return FAULT_STACK;
    bool memory = text_starts_with(cause, "fatal error: out of memory") ||
                  text_starts_with(cause, "fatal error: runtime: out of memory") ||
                  text_starts_with(cause, "fatal error: runtime: cannot allocate memory");
    return memory ? FAULT_MEMORY : FAULT_EXCEPTION;
}

/* One goroutine's frames in the solution's file. Each is named once, so a recursion is short. */
typedef struct GoroutineStack {
    List frames;
    long innermost_line;
    bool is_running;
} GoroutineStack;

static void add_frame(GoroutineStack *stack, const char *call, const char *location) {
    SourcePlace place;
    const char *arguments = strrchr(call, '(');
    if (location[0] != '\t' || !place_read(location + 1, GO_SOURCE, &place) || !arguments ||
        !text_starts_with(call, "main."))
        return;
    const char *name = call + strlen("main.");
    AUTO_FREE char *frame =
        xasprintf("    at %.*s (" GO_SOURCE ":%ld)", (int)(arguments - name), name, place.line);
    if (stack->frames.count == 0)
        stack->innermost_line = place.line;
    if (stack->frames.count < MAX_FRAMES && !list_contains(&stack->frames, frame))
        list_add(&stack->frames, frame);
}

/* Reads the goroutine that starts at line `*at`, and moves on to the next. */
static GoroutineStack read_goroutine(const List *lines, size_t *at) {
    GoroutineStack stack = {.is_running = strstr(lines->items[*at], " [runn") != NULL};
    for (++*at; *at < lines->count && !text_starts_with(lines->items[*at], "goroutine "); ++*at)
        add_frame(&stack, lines->items[*at - 1], lines->items[*at]);
    return stack;
}

/* The first goroutine in the solution's code that was running or, failing that, waiting. */
static GoroutineStack choose_goroutine(const char *report) {
    AUTO_LIST lines = {0};
    list_split(&lines, report, "\n");
    GoroutineStack chosen = {0};
    for (size_t at = 0; at < lines.count;) {
        GoroutineStack next = read_goroutine(&lines, &at);
        bool better = next.frames.count > 0 &&
                      (chosen.frames.count == 0 || (next.is_running && !chosen.is_running));
        list_free(better ? &chosen.frames : &next.frames);
        if (better)
            chosen = next;
    }
    return chosen;
}

static void write_frames(Buffer *message, const char *report, SourcePlace *place) {
    GoroutineStack stack = choose_goroutine(report);
    for (size_t i = 0; i < stack.frames.count; i++)
        buffer_printf(message, "%s%s", message->size ? "\n" : "", stack.frames.items[i]);
    *place = (SourcePlace){.line = stack.innermost_line};
    list_free(&stack.frames);
}

/* The judge keeps only the two ends of long prints, and a report may be so long that its cause is
 * cut out. What remains still shows whether the stack was too deep to be printed whole. */
static Fault explain_cut_report(const Buffer *err, Buffer *message, SourcePlace *place) {
    const char *elided = find_last(err, " frames elided...\n");
    if (!elided)
        return FAULT_NONE;
    const char *kept = find_last(err, " bytes left out ...]\n");
    buffer_puts(message, STACK_OVERFLOW);
    write_frames(message, kept ? kept : elided, place);
    return FAULT_STACK;
}

Fault go_explain_death(ProcessResult *run, Buffer *message, SourcePlace *place) {
    if (run->signal != 0 || run->exit_code != DEATH_STATUS)
        return FAULT_NONE;
    const char *cause = find_cause(&run->err);
    if (!cause)
        return explain_cut_report(&run->err, message, place);
    Fault fault = fault_of(cause);
    /* These words are the driver's, in runtime/driver/timeout.go. The verdict says as much. */
    if (!text_starts_with(cause, "fatal error: out of time\n"))
        write_cause(message, cause);
    write_frames(message, cause, place);
    buffer_resize(&run->err, (size_t)(report_start(&run->err, cause, fault) - run->err.data));
    return fault;
}
