#include "lang/native/libraries.h"

#include "base/text.h"
#include "lang/support.h"

/* False when the compiler does not know the file, and so repeats its name. */
static bool add_own_copy(const Toolchain *toolchain, const char *name, List *libraries) {
    AUTO_FREE char *option = xasprintf("-print-file-name=%s", name);
    AUTO_BUFFER path = {0};
    Error ignored;
    if (text_starts_with(toolchain->program, "/usr/bin/") ||
        !toolchain_ask(ARGV(toolchain->program, option), &path, &ignored) ||
        !text_starts_with(buffer_text(&path), "/"))
        return false;
    buffer_replace(&path, "\n", "");
    list_add(libraries, buffer_text(&path));
    return true;
}

void native_add_cpp_libraries(const Toolchain *toolchain, List *libraries) {
    static const char *const names[] = {"libgcc_s.so.1", "libstdc++.so.6"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (!add_own_copy(toolchain, names[i], libraries))
            list_add(libraries, names[i]);
}

/* AddressSanitizer also needs libstdc++ this early: it wraps `throw` as the process starts, and
 * aborts later if there was none to wrap. */
void native_preload_beside_sanitizer(const Toolchain *toolchain, SandboxSpec *spec) {
    for (size_t i = 0; i < spec->environment.count; i++) {
        char **setting = &spec->environment.items[i];
        if (!text_starts_with(*setting, "LD_PRELOAD="))
            continue;
        AUTO_FREE char *sanitizer = *setting;
        AUTO_LIST parts = {0};
        list_add(&parts, sanitizer);
        native_add_cpp_libraries(toolchain, &parts);
        add_own_copy(toolchain, "libubsan.so", &parts);
        *setting = list_join(&parts, ":");
    }
}
