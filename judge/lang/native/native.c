#include "lang/native/native.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "lang/support.h"

#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>

#define SANITIZER_FLAGS                                                                            \
    "-O0", NATIVE_OLD_LINE_TABLES, "-fsanitize=address,undefined,float-cast-overflow",             \
        "-fno-sanitize-recover=all", "-fno-omit-frame-pointer"
#define TRACING_FLAGS                                                                              \
    "--param=asan-instrumentation-with-call-threshold=0", "-fsanitize-coverage=trace-cmp",         \
        "-include", "unset_reads.h"

enum {
    FIRST_GCC_THAT_FILLS = 12,
    PATTERN_BYTE = 0xFE, /* GCC's choice for locals, and so ours for allocations */
    /* The rest of a larger allocation stays untouched, and so takes no memory. */
    MAX_FILLED_BYTES = 16 << 20,
};

static const struct {
    const char *flags[6];
    const char *filling_flags[6]; /* for a compiler that can fill new locals */
    bool sanitized;
    int allocation_byte;
} MODES[] = {
    [BUILD_PLAIN] = {.flags = {"-O2"}},
    [BUILD_SANITIZED] = {{SANITIZER_FLAGS},
                         {"-ftrivial-auto-var-init=pattern"},
                         true,
                         PATTERN_BYTE},
    [BUILD_DEBUGGABLE] = {.flags = {"-O0", "-g3"}},
    [BUILD_TRACED] = {{SANITIZER_FLAGS},
                      {"-ftrivial-auto-var-init=pattern", TRACING_FLAGS},
                      true,
                      PATTERN_BYTE},
    [BUILD_ZEROED] = {{SANITIZER_FLAGS}, {"-ftrivial-auto-var-init=zero", TRACING_FLAGS}, true, 0},
    [BUILD_WARNED] = {.flags = {"-O2", "-Wuninitialized", "-Wmaybe-uninitialized"}},
    [BUILD_UNOPTIMISED] = {.flags = {"-O0", "-g1"}},
};

bool native_is_clang(const char *program) {
    return strstr(path_name(program), "clang") != NULL;
}

static bool can_fill_locals(const char *compiler) {
    AUTO_BUFFER version = {0};
    Error ignored; /* a compiler that cannot run fails the build anyway */
    return !native_is_clang(compiler) &&
           toolchain_ask(ARGV(compiler, "-dumpversion"), &version, &ignored) &&
           strtol(buffer_text(&version), NULL, 10) >= FIRST_GCC_THAT_FILLS;
}

void native_add_compile_flags(List *argv, BuildMode mode) {
    AUTO_FREE char *runtime = path_resource("lang/native/runtime");
    list_add_all(argv, MODES[mode].flags);
    if (MODES[mode].sanitized && can_fill_locals(argv->items[0]))
        list_add_all(argv, MODES[mode].filling_flags);
    /* With default visibility, a solution's `index` or `read` would bind to the C library's. */
    LIST_ADD(argv, "-fPIC", "-fvisibility=hidden", "-pipe", "-fdiagnostics-color=never", "-isystem",
             runtime);
    list_add(argv, "-ftabstop=1"); /* an error's column then counts a tab as editors do */
    /* Distributions and processors differ in these, and a verdict should not. */
    LIST_ADD(argv, "-fsigned-char", "-ffp-contract=off", "-U_FORTIFY_SOURCE",
             "-fno-stack-protector", "-fno-stack-clash-protection");
#if defined(__x86_64__)
    list_add(argv, "-mcmodel=medium"); /* static arrays beyond 2 GB */
#endif
}

void native_add_link_flags(List *argv, BuildMode mode) {
    LIST_ADD(argv, "-shared", "-o", NATIVE_OBJECT, "-Wl,-Bsymbolic,--as-needed", "-lm");
    /* An undefined function is then a compile error. A sanitizer's own come from the host. */
    if (!MODES[mode].sanitized)
        list_add(argv, "-Wl,-z,defs");
    /* Every child loads the object anew, which is faster with fewer segments. */
    list_add(argv, "-Wl,-z,norelro");
    /* gold refuses this one, and some builds of clang choose gold by themselves. */
    if (!list_contains(argv, NATIVE_GOLD) && !native_is_clang(argv->items[0]))
        list_add(argv, "-Wl,-z,noseparate-code");
}

static bool is_wrapper(const char *path) {
    AUTO_FREE char *resolved = realpath(path, NULL);
    return toolchain_is_shim(path) || (resolved && (text_ends_with(resolved, "ccache") ||
                                                    text_ends_with(resolved, "/distcc")));
}

/* gcc names itself in COLLECT_GCC, and clang its folder in InstalledDir. */
static char *program_behind(const char *wrapper, Error *error) {
    AUTO_LIST lines = {0};
    AUTO_BUFFER output = {0};
    if (!toolchain_run(ARGV(wrapper, "-v"), &output, error))
        return NULL;
    list_split(&lines, buffer_text(&output), "\n");
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (text_starts_with(line, "COLLECT_GCC=/"))
            return xstrdup(strchr(line, '/'));
        if (text_starts_with(line, "COLLECT_GCC="))
            return path_join("/usr/bin", strchr(line, '=') + 1);
        if (text_starts_with(line, "InstalledDir: /"))
            return path_join(strchr(line, '/'), "clang");
    }
    fail_judge(error, "cannot tell which compiler %s stands for",
               "%s 래퍼가 어느 컴파일러를 실행하는지 알 수 없습니다", wrapper);
    return NULL;
}

/* A gcc from outside the system may bring its own headers, C library and binutils. */
static void allow_sysroot(Toolchain *toolchain) {
    AUTO_BUFFER sysroot = {0};
    Error ignored; /* clang has no such option */
    if (text_starts_with(toolchain->program, "/usr/bin/") ||
        !toolchain_ask(ARGV(toolchain->program, "-print-sysroot"), &sysroot, &ignored))
        return;
    buffer_replace(&sysroot, "\n", "");
    if (text_ends_with(buffer_text(&sysroot), "/sysroot"))
        list_addf(&toolchain->readable, "%s/..", sysroot.data);
}

bool native_locate(const char *found, Toolchain *toolchain, Error *error) {
    AUTO_FREE char *program = is_wrapper(found) ? program_behind(found, error) : xstrdup(found);
    if (!program || !toolchain_set_program(toolchain, program, error))
        return false;
    allow_sysroot(toolchain);
    return true;
}

char *native_version(const Toolchain *toolchain) {
    return toolchain_version_line(toolchain->program, "--version");
}

/* AddressSanitizer's library must be loaded before any other. */
static bool add_sanitizer(const Launch *launch, SandboxSpec *spec, Error *error) {
    const Toolchain *toolchain = launch->toolchain;
    AUTO_BUFFER library = {0};
    if (!toolchain_ask(ARGV(toolchain->program, "-print-file-name=libasan.so"), &library, error))
        return false;
    buffer_replace(&library, "\n", "");
    if (strstr(toolchain->program, "clang") || !file_exists(buffer_text(&library)))
        return fail_judge(error,
                          "debugging needs GCC with its sanitizer libraries "
                          "(sudo apt install g++), and the compiler is %s",
                          "디버깅하려면 새니타이저 라이브러리를 갖춘 GCC가 필요합니다 "
                          "(sudo apt install g++). 지금 컴파일러: %s",
                          toolchain->program);
    list_addf(&spec->environment, "LD_PRELOAD=%s", buffer_text(&library));
    list_addf(
        &spec->environment,
        "ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1:handle_segv=0:handle_sigbus=0:"
        "handle_sigfpe=0:use_sigaltstack=0:detect_stack_use_after_return=1:print_legend=0:"
        "alloc_dealloc_mismatch=0:quarantine_size_mb=64:abort_on_error=1:"
        "malloc_fill_byte=%d:max_malloc_fill_size=%d",
        MODES[launch->mode].allocation_byte, MAX_FILLED_BYTES);
    /* AddressSanitizer finds the stack and the loaded files here. */
    list_add(&spec->readable, "/proc");
    return true;
}

/* Loading the maths library slows every fork, so it is loaded only for an object that names it. */
static bool uses_maths(const char *object) {
    AUTO_BUFFER content = {0};
    Error ignored;
    return !file_read(object, 1 << 20, &content, &ignored) ||
           memmem(content.data, content.size, "libm.so.6", sizeof "libm.so.6");
}

bool native_launch(Launch *launch, const char *const *libraries, SandboxSpec *spec, Error *error) {
    AUTO_FREE char *host = path_resource("lang/native/host");
    AUTO_FREE char *object = path_join(launch->folder, NATIVE_OBJECT);
    /* dlopen would fail in the child, where that counts as the solution's fault. */
    struct statvfs file_system;
    if (statvfs(object, &file_system) != 0 || (file_system.f_flag & ST_NOEXEC))
        return fail_judge(error, "cannot load %s: it is missing, or its file system is noexec",
                          "%s 파일을 불러올 수 없습니다: 파일이 없거나 파일 시스템이 noexec입니다",
                          object);
    spec->host = HOST_FORKS;
    spec->stack_mb = launch->memory_mb;
    LIST_ADD(&spec->argv, host, object);
    list_add_all(&spec->argv, libraries);
    if (!libraries && uses_maths(object))
        list_add(&spec->argv, "libm.so.6");
    /* The host reports where a child died when the unwinder is loaded. */
    if (launch->mode != BUILD_PLAIN)
        list_add(&spec->argv, "libgcc_s.so.1");
    return !MODES[launch->mode].sanitized || add_sanitizer(launch, spec, error);
}
