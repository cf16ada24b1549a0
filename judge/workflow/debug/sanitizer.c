#include "workflow/debug/sanitizer.h"

#include "base/locale.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define ADDRESS_HEADLINE "ERROR: AddressSanitizer: "
#define UNDEFINED_HEADLINE ": runtime error: "

static const struct {
    const char *kind, *english, *korean;
} faults[] = {
    {"heap-buffer-overflow", "out of bounds of allocated memory", "할당한 메모리의 범위를 벗어남"},
    {"stack-buffer-overflow", "out of bounds of a local array", "지역 배열의 범위를 벗어남"},
    {"stack-buffer-underflow", "before the start of a local array", "지역 배열의 시작보다 앞"},
    {"dynamic-stack-buffer-overflow", "out of bounds of a local array",
     "지역 배열의 범위를 벗어남"},
    {"global-buffer-overflow", "out of bounds of a global array", "전역 배열의 범위를 벗어남"},
    {"heap-use-after-free", "memory used after it was freed", "해제한 메모리를 사용함"},
    {"stack-use-after-return", "a local used after its function returned",
     "함수가 끝난 뒤 지역 변수를 사용함"},
    {"stack-use-after-scope", "a local used after its block ended",
     "블록이 끝난 뒤 지역 변수를 사용함"},
    {"attempting double-free", "memory freed twice", "메모리를 두 번 해제함"},
    {"attempting free", "a free of what malloc did not give", "malloc이 주지 않은 주소를 해제함"},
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

static void write_fault(Buffer *out, char *const *lines) {
    const char *headline = after(lines[0], ADDRESS_HEADLINE);
    size_t i = 0;
    while (i < COUNT_OF(faults) && !text_starts_with(headline, faults[i].kind))
        i++;
    if (i < COUNT_OF(faults))
        buffer_printf(out, "%s (%s)", TR(faults[i].english, faults[i].korean), faults[i].kind);
    else
        buffer_add(out, headline, strcspn(headline, " :"));
    const char *written = find(lines, "WRITE of size "), *read = find(lines, "READ of size ");
    if (written)
        buffer_printf(out, TR(": a write of %ld bytes", ": %ld바이트 쓰기"),
                      strtol(written, NULL, 10));
    else if (read)
        buffer_printf(out, TR(": a read of %ld bytes", ": %ld바이트 읽기"), strtol(read, NULL, 10));
}

static void write_place(Buffer *out, char *const *lines) {
    for (; *lines; lines++) {
        const char *place = after(*lines, " is located "), *variable = strchr(*lines, '\'');
        if (place && !text_starts_with(place, "in stack")) {
            const char *defined = strstr(place, " defined in ");
            size_t size = defined ? (size_t)(defined - place) : strcspn(place, "[(");
            while (size > 0 && place[size - 1] == ' ')
                size--;
            buffer_printf(out, TR("\nthe address is %.*s", "\n접근한 위치: %.*s"), (int)size,
                          place);
        } else if (variable && strstr(variable, " <== ")) {
            buffer_printf(out, TR("\nthe nearest variable is %.*s", "\n가장 가까운 변수: %.*s"),
                          (int)(strstr(variable, " <== ") - variable), variable);
        }
    }
}

/* The solution's innermost line in the stack trace under `heading`. */
static void write_origin(Buffer *out, char *const *lines, const char *heading, const char *label,
                         const Program *program) {
    AUTO_FREE char *file = xasprintf("%s:", program_language(program)->source_name);
    while (*lines && !strstr(*lines, heading))
        lines++;
    for (lines += *lines != NULL; *lines && strstr(*lines, " #"); lines++) {
        const char *line = after(*lines, file);
        if (line) {
            buffer_printf(out, "\n%s %s:%ld", label, program_path(program), strtol(line, NULL, 10));
            return;
        }
    }
}

bool sanitizer_explain(const Buffer *errors, const char *frames, const Program *program,
                       Buffer *out) {
    AUTO_BUFFER text = {0};
    AUTO_LIST lines = {0};
    text_escape(&text, errors->data, errors->size, true);
    list_split(&lines, buffer_text(&text), "\n");
    /* The report ends the process, so it is the last thing printed. */
    for (size_t i = lines.count; i-- > 0;) {
        char *const *report = &lines.items[i];
        const char *undefined = after(*report, UNDEFINED_HEADLINE);
        if (undefined) {
            buffer_printf(out, TR("undefined behaviour: %s%s", "정의되지 않은 동작: %s%s"),
                          undefined, frames);
            return true;
        }
        if (strstr(*report, ADDRESS_HEADLINE)) {
            write_fault(out, report);
            buffer_puts(out, frames);
            write_place(out, report);
            write_origin(out, report, "freed by thread", TR("freed at", "해제한 곳:"), program);
            write_origin(out, report, "allocated by thread", TR("allocated at", "할당한 곳:"),
                         program);
            return true;
        }
    }
    return false;
}
