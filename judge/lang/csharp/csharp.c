/* C#, on Mono. A build compiles the file to a library and finds its method. Each case is a new
 * process of the driver in runtime/, which calls that method by reflection. */
#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "lang/csharp/bodies.h"
#include "lang/csharp/death.h"
#include "lang/csharp/diagnostics.h"
#include "lang/csharp/mono.h"
#include "lang/csharp/signature.h"

#include <stdlib.h>

/* The first two are also in runtime/SolutionFinder.cs. */
#define ADDRESS "address"
#define MISMATCH "mismatch"
#define LIBRARY "solution.dll"
#define DRIVER "judge.exe"

enum { MAX_ADDRESS_BYTES = 64, HEAP_SLACK_MB = 32 };

/* A compiler may send no signal, so there Mono's threads stop for the collector by themselves. */
static bool run_tool(Build *build, SandboxSpec *spec, Error *error) {
    list_add(&spec->environment, "MONO_THREADS_SUSPEND=coop");
    return build_compile(build, spec, error);
}

/* Native code only saves each case some time, so a machine with no assembler goes without. */
static void precompile_driver(Build *build) {
    SandboxSpec spec = {0};
    mono_start(&spec, build->toolchain);
    LIST_ADD(&spec.argv, "--aot=temp-path=.", DRIVER);
    Error ignored;
    if (!run_tool(build, &spec, &ignored) || build->failed)
        build_remove(build, DRIVER ".so");
    build->failed = false;
}

static bool make_driver(Build *build, Error *error) {
    AUTO_FREE char *sources = path_resource("lang/csharp/runtime");
    SandboxSpec spec = {0};
    mono_start_compiler(&spec, build->toolchain);
    list_add(&spec.argv, "-out:" DRIVER);
    list_addf(&spec.argv, "%s/*.cs", sources);
    if (!run_tool(build, &spec, error))
        return false;
    if (!build->failed)
        precompile_driver(build);
    return true;
}

static bool add_driver(SandboxSpec *spec, CachePins *pins, const Toolchain *toolchain,
                       Error *error) {
    const char *folder = pin_shared_build(pins, toolchain, "driver", make_driver, error);
    if (folder)
        list_addf(&spec->argv, "%s/" DRIVER, folder);
    return folder != NULL;
}

static bool compile_text(Build *build, const Buffer *text, Error *error) {
    if (!build_write(build, CSHARP_SOURCE_NAME, text, error))
        return false;
    SandboxSpec spec = {0};
    mono_start_compiler(&spec, build->toolchain);
    LIST_ADD(&spec.argv, "-target:library", "-debug", "-unsafe", "-warn:0", CSHARP_SOURCE_NAME);
    list_add(&spec.argv, "-out:" LIBRARY);
    /* Keeps the folder out of the stack traces that a solution prints. The option has no escapes.
     */
    AUTO_FREE char *folder = realpath(build->folder, NULL);
    if (folder && !strpbrk(folder, ",="))
        list_addf(&spec.argv, "-pathmap:%s=.", folder);
    bool ran = run_tool(build, &spec, error);
    csharp_rewrite_errors(&build->output, CSHARP_SOURCE_NAME, build->source);
    csharp_note_newer_features(&build->output);
    build_remove(build, CSHARP_SOURCE_NAME);
    return ran;
}

/* Only the user's own text can be a compile error. */
static bool compile(Build *build, Error *error) {
    AUTO_BUFFER text = {0};
    bool expanded = csharp_expand_bodies(build->source, &text);
    if (!compile_text(build, &text, error))
        return false;
    if (!expanded || !build->failed || build->stop != COMPILER_NOT_STOPPED)
        return true;
    build->failed = build->transient = false;
    buffer_free(&build->output);
    buffer_free(&text);
    buffer_puts(&text, build->source);
    return compile_text(build, &text, error);
}

static bool find_solution(Build *build, Error *error) {
    const Signature *signature = build->signature;
    AUTO(sandbox_spec_free) SandboxSpec spec = {0};
    mono_start(&spec, build->toolchain);
    if (!add_driver(&spec, &build->pins, build->toolchain, error))
        return false;
    LIST_ADD(&spec.argv, "find", LIBRARY, type_name(signature->returns));
    for (size_t i = 0; i < signature->count; i++)
        list_add(&spec.argv, type_name(signature->parameters[i].type));
    bool ran = run_tool(build, &spec, error);
    AUTO_FREE char *mark = path_join(build->folder, MISMATCH);
    build->mismatched = build->failed && file_exists(mark);
    return ran;
}

static bool build(Build *build, Error *error) {
    return compile(build, error) && (build->failed || find_solution(build, error));
}

/* The heap ends just above the limit, so garbage is collected before it could count, and only live
 * data can exhaust it. The collector uses no thread of its own, whose time would be charged too. */
static void limit_heap(SandboxSpec *spec, long memory_mb) {
    list_addf(&spec->environment,
              "MONO_GC_PARAMS=major=marksweep,no-concurrent-sweep,soft-heap-limit=%ldm,"
              "max-heap-size=%ldm",
              memory_mb, memory_mb + HEAP_SLACK_MB);
}

static bool launch(Launch *launch, SandboxSpec *spec, Error *error) {
    bool debugging = launch->mode != BUILD_PLAIN;
    spec->host = HOST_EXECS;
    mono_start(spec, launch->toolchain);
    limit_heap(spec, launch->memory_mb);
    spec->stack_mb = launch_stack_mb(launch);
    /* Otherwise every loop would poll for the collector. */
    list_add(&spec->environment, "MONO_THREADS_SUSPEND=preemptive");
    /* This only reads line numbers: the code is as fast as without it. */
    list_add(&spec->argv, "--debug");
    if (debugging)
        list_add(&spec->argv, "--optimize=-inline");
    AUTO_FREE char *address_file = path_join(launch->folder, ADDRESS);
    AUTO_BUFFER address = {0};
    if (!add_driver(spec, &launch->pins, launch->toolchain, error) ||
        !file_read(address_file, MAX_ADDRESS_BYTES, &address, error))
        return false;
    list_add(&spec->argv, debugging ? "debug" : launch_reuse_word(launch));
    list_addf(&spec->argv, "%s/" LIBRARY, launch->folder);
    list_add(&spec->argv, buffer_text(&address));
    list_addf(&spec->argv, "%ld", launch->memory_mb);
    return true;
}

const Language language_csharp = {
    .name = "csharp",
    .title = "C#",
    .extensions = (const char *const[]){"cs", NULL},
    .source_name = CSHARP_SOURCE_NAME,
    .setting = "JUDGE_MONO",
    .programs = (const char *const[]){"mono", NULL},
    /* Not translated: packages. */
    .install = APT_INSTALL("mono-mcs libmono-system-numerics4.0-cil"),
    /* Not translated: command lines. */
    .flags =
        "mcs -optimize+ -debug -unsafe -r:System.Numerics; mono, max-heap-size=<limit + 32 MB>",
    .time_factor = 2,
    .memory_allowance_mb = 96,
    .has_rectangular_arrays = true,
    .can_stay_warm = true,
    .warm_only_to_screen = true,
    .locate = mono_locate,
    .version = mono_version,
    .build = build,
    .launch = launch,
    .explain_death = csharp_explain_death,
    .read_signature = csharp_read_signature,
    .write_signature = csharp_write_signature,
    .write_starter = csharp_write_starter,
};
