#include "lang/csharp/mono.h"

#include "base/file.h"
#include "base/path.h"

#include <stdlib.h>
#include <string.h>

/* Below the prefix. */
#define ASSEMBLIES "/lib/mono/4.5/"

typedef struct MonoFacts {
    char *compiler; /* mcs.exe; the command `mcs` is only a script that starts it */
} MonoFacts;

/* No option prints the prefix, but the log says where Mono looks for its class library. It does so
 * before it finds that it was given no program, so the run's failure means nothing. */
static char *ask_prefix(const char *shim) {
    /* Not translated: Mono's words. */
    static const char before[] = "probing location: '";
    AUTO_BUFFER log = {0};
    Error ignored;
    toolchain_run(
        ARGV("/usr/bin/env", "MONO_LOG_LEVEL=info", "MONO_LOG_MASK=asm", shim, "/dev/null"), &log,
        &ignored);
    const char *start = strstr(buffer_text(&log), before);
    const char *end = start ? strstr(start, ASSEMBLIES) : NULL;
    return end ? xstrndup(start + strlen(before), (size_t)(end - start) - strlen(before)) : NULL;
}

static char *find_prefix(const char *found) {
    if (toolchain_is_shim(found))
        return ask_prefix(found);
    AUTO_FREE char *resolved = realpath(found, NULL);
    AUTO_FREE char *bin = resolved ? path_folder(resolved) : NULL;
    return bin ? path_folder(bin) : NULL;
}

/* The first tells Mono the names of the native libraries that its own classes call. */
static void add_configuration(Toolchain *toolchain, const char *prefix) {
    const char *root = strcmp(prefix, "/usr") == 0 ? "" : prefix;
    list_addf(&toolchain->readable, "%s/etc/mono/config", root);
    list_addf(&toolchain->readable, "%s/etc/mono/4.5/machine.config", root);
}

bool mono_locate(const char *found, Toolchain *toolchain, Error *error) {
    static const char *const needed[] = {"mscorlib.dll", "mcs.exe", "System.Numerics.dll"};
    AUTO_FREE char *prefix = find_prefix(found);
    if (!prefix)
        return fail_judge(error, "%s does not start Mono", "%s 프로그램이 Mono를 시작하지 못합니다",
                          found);
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        AUTO_FREE char *path = xasprintf("%s" ASSEMBLIES "%s", prefix, needed[i]);
        if (!file_exists(path))
            return fail_judge(error, "%s is missing", "%s 파일이 없습니다", path);
        toolchain_depend_on_file(toolchain, path);
    }
    static MonoFacts facts;
    facts.compiler = xasprintf("%s" ASSEMBLIES "mcs.exe", prefix);
    toolchain->facts = &facts;
    add_configuration(toolchain, prefix);
    AUTO_FREE char *program = path_join(prefix, "bin/mono");
    return toolchain_set_program(toolchain, program, error);
}

char *mono_version(const Toolchain *toolchain) {
    AUTO_FREE char *number = toolchain_version_line(toolchain->program, "--version=number");
    return xasprintf("Mono %s", number);
}

void mono_start(SandboxSpec *spec, const Toolchain *toolchain) {
    list_add(&spec->argv, toolchain->program);
    /* Mono stops at once unless it learns the bounds of its stack. */
    preload_library(spec, "lang/host/libjudgebounds.so");
    /* No counters in /dev/shm; and after a crash, no debugger and no report file. */
    LIST_ADD(&spec->environment, "MONO_DISABLE_SHARED_AREA=1", "MONO_DEBUG=no-gdb-backtrace",
             "MONO_CRASH_NOFILE=1");
}

void mono_start_compiler(SandboxSpec *spec, const Toolchain *toolchain) {
    const MonoFacts *facts = toolchain->facts;
    mono_start(spec, toolchain);
    LIST_ADD(&spec->argv, facts->compiler, "-codepage:utf8", "-optimize+", "-r:System.Numerics");
}
