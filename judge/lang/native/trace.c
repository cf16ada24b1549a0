#include "lang/native/trace.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "lang/native/native.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_OFFSETS = 64, MAX_PLACES = 12, MAX_QUOTED_BYTES = 100, MAX_FILE_BYTES = 16 << 20 };

static const ProcessLimits SYMBOLISER_LIMITS = {
    .cpu_ms = 2000, .memory_kb = 1 << 20, .output_bytes = 1 << 20};

/* Prefers a toolchain's own llvm-symbolizer, as addr2line misreads some of LLVM's output. */
static void add_symboliser(List *argv, const Toolchain *toolchain) {
    AUTO_FREE char *bin = path_folder(toolchain->program);
    AUTO_FREE char *llvm = path_join(bin, "llvm-symbolizer");
    AUTO_FREE char *gnu = path_join(bin, "addr2line");
    if (file_exists(llvm) && strcmp(bin, "/usr/bin") != 0)
        LIST_ADD(argv, llvm, "--functions=short");
    else
        LIST_ADD(argv, file_exists(gnu) ? gnu : "/usr/bin/addr2line", "-f", "-i", "-C");
}

void native_read_frames(const Toolchain *toolchain, const char *folder, const uint64_t *offsets,
                        size_t count, List *frames) {
    AUTO(sandbox_spec_free) SandboxSpec spec = {.profile = PROFILE_COMPILE};
    AUTO(process_result_free) ProcessResult run = {0};
    Error ignored; /* the verdict stands without its lines */
    add_symboliser(&spec.argv, toolchain);
    list_add(&spec.argv, "-e");
    list_addf(&spec.argv, "%s/" NATIVE_OBJECT, folder);
    for (size_t i = 0; i < count && i < MAX_OFFSETS; i++)
        list_addf(&spec.argv, "0x%" PRIx64, offsets[i]);
    list_extend(&spec.readable, &toolchain->readable);
    list_add(&spec.readable, folder);
    if (count > 0 && sandbox_run(&spec, SYMBOLISER_LIMITS, &run, &ignored))
        list_split(frames, buffer_text(&run.out), "\n");
}

/* False for a line past the end, which is one that the judge appended for the compiler. */
static bool quote_line(Buffer *out, const char *folder, const char *file, long line) {
    AUTO_FREE char *path = path_join(folder, file);
    AUTO_BUFFER source = {0};
    Error ignored;
    if (!file_read(path, MAX_FILE_BYTES, &source, &ignored))
        return true;
    const char *text = buffer_text(&source);
    for (; line > 1 && *text; text++)
        line -= *text == '\n';
    text += strspn(text, " \t");
    size_t size = strcspn(text, "\n");
    if (size > 0 && size <= MAX_QUOTED_BYTES)
        buffer_printf(out, ": %.*s", (int)size, text);
    return *text != '\0';
}

/* Returns the line, or 0 for a frame that is not the solution's. */
static long write_frame(Buffer *out, const char *folder, const char *function, const char *place) {
    const char *name = path_name(place), *colon = strchr(name, ':');
    long line = colon ? strtol(colon + 1, NULL, 10) : 0;
    if (line <= 0 || !text_starts_with(name, "solution."))
        return 0;
    AUTO_FREE char *file = xstrndup(name, (size_t)(colon - name));
    bool is_named = !strchr("?_$", function[0]) && !strstr(function, "judge_");
    if (is_named)
        buffer_printf(out, "\n  at %.*s (%s:%ld)", (int)strcspn(function, "(["), function, file,
                      line);
    else
        buffer_printf(out, "\n  at %s:%ld", file, line);
    return quote_line(out, folder, file, line) ? line : 0;
}

long native_write_frames(Buffer *message, const char *folder, const List *frames) {
    AUTO_LIST written = {0};
    long innermost = 0;
    for (size_t i = 0; i + 1 < frames->count && written.count < MAX_PLACES; i += 2) {
        AUTO_BUFFER line = {0};
        long number = write_frame(&line, folder, frames->items[i], frames->items[i + 1]);
        if (number == 0 || list_contains(&written, line.data))
            continue;
        if (written.count == 0)
            innermost = number;
        list_add(&written, line.data);
        buffer_puts(message, line.data);
    }
    return innermost;
}

long native_describe_frames(const Toolchain *toolchain, const char *folder, const uint64_t *offsets,
                            size_t count, Buffer *message) {
    AUTO_LIST frames = {0};
    native_read_frames(toolchain, folder, offsets, count, &frames);
    return native_write_frames(message, folder, &frames);
}
