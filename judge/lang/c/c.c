/* C: the solution and its call become one shared object for the native host. */
#include "base/file.h"
#include "base/path.h"
#include "lang/c/call.h"
#include "lang/c/prototype.h"
#include "lang/native/first_error.h"
#include "lang/native/libraries.h"
#include "lang/native/native.h"
#include "lang/native/trace.h"
#include "lang/support.h"

#include <stdlib.h>
#include <string.h>

#define UNIT "unit.c"

typedef struct CFacts {
    bool has_gold; /* that linker saves a sixth of a small file's build */
} CFacts;

static SandboxSpec compiler(const Build *build) {
    SandboxSpec spec = {0};
    AUTO_FREE char *runtime = path_resource("lang/c/runtime");
    AUTO_FREE char *helpers = path_join(runtime, "include");
    LIST_ADD(&spec.argv, build->toolchain->program, "-std=gnu17", "-fgnu89-inline", "-isystem",
             runtime);
    LIST_ADD(&spec.argv, "-isystem", helpers, "-include", "lenient.h");
    if (build->mode == BUILD_UNOPTIMISED)
        list_add(&spec.argv, NATIVE_OLD_LINE_TABLES);
    native_add_compile_flags(&spec.argv, build->mode);
    return spec;
}

static bool compile_unit(Build *build, Error *error) {
    SandboxSpec spec = compiler(build);
    const CFacts *facts = build->toolchain->facts;
    LIST_ADD(&spec.argv, UNIT, "-nostartfiles");
    if (build->mode == BUILD_PLAIN && facts->has_gold)
        list_add(&spec.argv, NATIVE_GOLD);
    native_add_link_flags(&spec.argv, build->mode);
    return build_compile(build, &spec, error);
}

typedef struct LibraryFunction {
    const char *returns, *name;
} LibraryFunction;

/* An undeclared function is taken to return int, unless the compiler knows it, as it does malloc.
 * That cuts a pointer to 32 bits, which may work in a program but crashes in a shared object.
 * Not translated: C code. */
static const LibraryFunction WIDE_FUNCTIONS[] = {
    {"char *", "strtok"},
    {"char *", "strtok_r"},
    {"char *", "strsep"},
    {"char *", "strcasestr"},
    {"void *", "bsearch"},
    {"double ", "atof"},
    {"double ", "strtod"},
    {"long ", "atol"},
    {"long ", "strtol"},
    {"long long ", "atoll"},
    {"long long ", "strtoll"},
    {"unsigned long ", "strtoul"},
    {"unsigned long long ", "strtoull"},
};

/* Builds again, with declarations for those of them that the compiler warned about.
 * Not translated: the compiler's words. */
static bool add_missing_declarations(Build *build, const Buffer *unit, Error *error) {
    AUTO_BUFFER declared = {0};
    for (size_t i = 0; i < COUNT_OF(WIDE_FUNCTIONS); i++) {
        const char *name = WIDE_FUNCTIONS[i].name;
        AUTO_FREE char *curly = xasprintf("implicit declaration of function ‘%s’", name);
        AUTO_FREE char *straight = xasprintf("function '%s'", name);
        if (strstr(buffer_text(&build->output), curly) ||
            strstr(buffer_text(&build->output), straight))
            buffer_printf(&declared, "%s%s();\n", WIDE_FUNCTIONS[i].returns, name);
    }
    if (declared.size == 0)
        return true;
    buffer_add(&declared, unit->data, unit->size);
    buffer_free(&build->output);
    return build_write(build, UNIT, &declared, error) && compile_unit(build, error);
}

/* If the solution compiles without the generated call, it does not fit the signature. */
static bool check_solution_alone(Build *build, Error *error) {
    buffer_free(&build->output);
    build->failed = false;
    SandboxSpec spec = compiler(build);
    LIST_ADD(&spec.argv, "-fsyntax-only", C_SOURCE);
    if (!build_compile(build, &spec, error))
        return false;
    build->mismatched = !build->failed;
    build->failed = true;
    return true;
}

/* Not translated: the linker's words. */
static bool errors_mention_call(const Build *build) {
    const char *output = buffer_text(&build->output);
    return strstr(output, C_CALL) || strstr(output, "glue.h") ||
           strstr(output, "reference to `solution'") || strstr(output, "reference to 'solution'") ||
           strstr(output, "symbol `solution'");
}

/* The linker names the line of a call only from line tables, which would slow every build.
 * Not translated: the linker's words. */
static bool relink_for_lines(Build *build, Error *error) {
    if (!strstr(buffer_text(&build->output), "undefined reference"))
        return true;
    buffer_free(&build->output);
    SandboxSpec spec = compiler(build);
    LIST_ADD(&spec.argv, NATIVE_OLD_LINE_TABLES, UNIT, "-nostartfiles");
    native_add_link_flags(&spec.argv, build->mode);
    return build_compile(build, &spec, error);
}

static bool build_c(Build *build, Error *error) {
    AUTO_BUFFER unit = {0};
    if (!call_write_unit(&unit, build->source, build->signature))
        return check_solution_alone(build, error);
    if (!build_write(build, UNIT, &unit, error) || !compile_unit(build, error))
        return false;
    bool done = true;
    if (build->failed && !build->transient && errors_mention_call(build))
        done = check_solution_alone(build, error);
    else if (!build->failed)
        done = add_missing_declarations(build, &unit, error);
    else if (!build->transient)
        done = relink_for_lines(build, error);
    build_remove(build, UNIT);
    buffer_replace(&build->output, UNIT ":", C_SOURCE ":");
    if (build->failed)
        native_lead_with_first_error(&build->output, C_SOURCE);
    return done;
}

static bool locate_c(const char *found, Toolchain *toolchain, Error *error) {
    if (!native_locate(found, toolchain, error))
        return false;
    AUTO_FREE char *bin = path_folder(toolchain->program);
    AUTO_FREE char *gold = path_join(bin, "ld.gold");
    static CFacts facts;
    facts.has_gold = file_exists(gold);
    toolchain->facts = &facts;
    toolchain_depend_on_file(toolchain, gold);
    return true;
}

static bool returns_pointer(const Signature *signature) {
    return signature->returns.depth > 0 || signature->returns.scalar == SCALAR_STRING;
}

/* Only a returned pointer needs the host that records the sizes of allocations. A sanitizer keeps
 * records of its own. */
static bool launch_c(Launch *launch, SandboxSpec *spec, Error *error) {
    if (!native_launch(launch, NULL, spec, error))
        return false;
    bool is_ordinary = launch->mode == BUILD_PLAIN || launch->mode == BUILD_UNOPTIMISED;
    if (is_ordinary && returns_pointer(launch->signature)) {
        free(spec->argv.items[0]);
        spec->argv.items[0] = path_resource("lang/c/host");
    }
    native_preload_beside_sanitizer(launch->toolchain, spec);
    return true;
}

const Language language_c = {
    .name = "c",
    .title = "C",
    .extensions = (const char *const[]){"c", NULL},
    .source_name = C_SOURCE,
    .setting = "JUDGE_CC",
    .programs = (const char *const[]){"gcc", "cc", "clang", NULL},
    .install = APT_INSTALL("gcc"),
    .flags = "-std=gnu17 -O2",
    .time_factor = 1,
    .needs_lengths = true,
    .has_build_modes = true,
    .glue_reads_arguments = true,
    .locate = locate_c,
    .version = native_version,
    .build = build_c,
    .launch = launch_c,
    .describe_frames = native_describe_frames,
    .read_signature = c_read_signature,
    .write_signature = c_write_signature,
    .write_starter = c_write_starter,
};
