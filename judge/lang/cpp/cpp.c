/* C++, as a shared object on the native host. */
#include "base/text.h"
#include "lang/cpp/build.h"
#include "lang/cpp/signature.h"
#include "lang/native/libraries.h"
#include "lang/native/native.h"
#include "lang/native/trace.h"

#include <signal.h>
#include <string.h>

enum { MAX_WHAT_BYTES = 2000 };

static bool launch(Launch *launch, SandboxSpec *spec, Error *error) {
    AUTO_LIST libraries = {0};
    native_add_cpp_libraries(launch->toolchain, &libraries);
    if (!native_launch(launch, (const char *const *)libraries.items, spec, error))
        return false;
    native_preload_beside_sanitizer(launch->toolchain, spec);
    return true;
}

/* The glue catches nothing, so that the stack is whole when libstdc++ aborts, and static
 * initialisers and threads are covered too. This reads what libstdc++ printed then. */
static Fault explain_death(ProcessResult *run, Buffer *message, SourcePlace *place) {
    (void)place;
    /* Not translated: libstdc++'s own words. */
    static const char opening[] = "terminate called after throwing an instance of '";
    static const char what_opening[] = "'\n  what():  ";
    const char *err = buffer_text(&run->err);
    const char *start = memmem(err, run->err.size, opening, strlen(opening));
    if (run->signal != SIGABRT || !start)
        return FAULT_NONE;
    const char *type = start + strlen(opening), *type_end = strchrnul(type, '\'');
    buffer_printf(message, CODE_MARK "uncaught_exception" VALUE_MARK "%.*s", (int)(type_end - type),
                  type);
    if (text_starts_with(type_end, what_opening)) {
        const char *what = type_end + strlen(what_opening);
        size_t size = strnlen(what, MAX_WHAT_BYTES);
        buffer_printf(message, ": %.*s", (int)(size - (size > 0 && what[size - 1] == '\n')), what);
    }
    Fault kind = text_starts_with(type, "std::bad_alloc'") ? FAULT_MEMORY : FAULT_EXCEPTION;
    buffer_resize(&run->err, (size_t)(start - err));
    return kind;
}

const Language language_cpp = {
    .name = "cpp",
    .title = "C++",
    .extensions = (const char *const[]){"cpp", "cc", "cxx", "c++", NULL},
    .source_name = CPP_SOURCE,
    .setting = "JUDGE_CXX",
    .programs = (const char *const[]){"g++", "clang++", "c++", NULL},
    .install = APT_INSTALL("g++"),
    .flags = "-std=c++20 -O2",
    .time_factor = 1,
    .glue_reads_arguments = true,
    .has_build_modes = true,
    .locate = native_locate,
    .version = native_version,
    .build = cpp_build,
    .launch = launch,
    .explain_death = explain_death,
    .describe_frames = native_describe_frames,
    .read_signature = cpp_read_signature,
    .write_signature = cpp_write_signature,
    .write_starter = cpp_write_starter,
};
