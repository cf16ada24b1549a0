/* C: the solution and its call become one shared object for the native host. */
#include "base/path.h"
#include "lang/c/call.h"
#include "lang/c/prototype.h"
#include "lang/native/native.h"
#include "lang/native/trace.h"
#include "lang/support.h"

#include <string.h>

#define UNIT "unit.c"

static Plan compiler(const Build *build) {
    Plan plan = {0};
    AUTO_FREE char *runtime = path_resource("lang/c/runtime");
    LIST_ADD(&plan.argv, build->toolchain->program, "-std=gnu17", "-fgnu89-inline", "-isystem",
             runtime);
    /* The site accepts these, and newer compilers do not by default. */
    LIST_ADD(&plan.argv, "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
             "-Wno-error=incompatible-pointer-types", "-Wno-error=int-conversion",
             "-Wno-error=return-type");
    native_add_compile_flags(&plan.argv, build->flavour);
    return plan;
}

static bool compile_unit(Build *build, const char *const *extra, Error *error) {
    Plan plan = compiler(build);
    list_add_all(&plan.argv, extra);
    LIST_ADD(&plan.argv, UNIT, "-nostartfiles");
    native_add_link_flags(&plan.argv, build->flavour);
    return build_compile(build, &plan, error);
}

/* An undeclared function is taken to return int, which cuts the pointer from strtok or strdup. That
 * goes unnoticed in a program loaded at a low address, and crashes in a shared object. */
static bool cuts_a_pointer(const Build *build) {
    const char *output = buffer_text(&build->output);
    return strstr(output, "-Wimplicit-function-declaration") &&
           (strstr(output, "-Wint-conversion") || strstr(output, "-Wint-to-pointer-cast"));
}

static bool retry_with_headers(Build *build, Error *error) {
    static const char *const headers[] = {"-include", "stdlib.h", "-include", "string.h", NULL};
    Build retry = *build;
    retry.output = (Buffer){0};
    bool ran = compile_unit(&retry, headers, error);
    buffer_free(&retry.output);
    if (!ran || !retry.failed)
        return ran;
    buffer_free(&build->output);
    return compile_unit(build, NULL, error);
}

/* Compiling the file alone shows whose the errors are: when it has none, they were the call's. */
static bool find_blame(Build *build, Error *error) {
    buffer_free(&build->output);
    build->failed = false;
    Plan plan = compiler(build);
    LIST_ADD(&plan.argv, "-fsyntax-only", C_SOURCE);
    if (!build_compile(build, &plan, error))
        return false;
    build->mismatched = !build->failed;
    build->failed = true;
    return true;
}

static bool blames_the_call(const Build *build) {
    const char *output = buffer_text(&build->output);
    return strstr(output, C_CALL) || strstr(output, "glue.h") ||
           strstr(output, "reference to `solution'") || strstr(output, "reference to 'solution'") ||
           strstr(output, "symbol `solution'");
}

static bool build_c(Build *build, Error *error) {
    AUTO_BUFFER unit = {0};
    if (!call_write_unit(&unit, build->source, build->signature))
        return find_blame(build, error);
    if (!build_write(build, UNIT, &unit, error) || !compile_unit(build, NULL, error))
        return false;
    bool done = true;
    if (build->failed && !build->unsettled && blames_the_call(build))
        done = find_blame(build, error);
    else if (!build->failed && cuts_a_pointer(build))
        done = retry_with_headers(build, error);
    build_remove(build, UNIT);
    buffer_replace(&build->output, UNIT ":", C_SOURCE ":");
    return done;
}

static bool launch_c(Launch *launch, Plan *plan, Error *error) {
    return native_launch(launch, NULL, plan, error);
}

const Language language_c = {
    .name = "c",
    .title = "C",
    .extensions = (const char *const[]){"c", NULL},
    .source_name = C_SOURCE,
    .setting = "JUDGE_CC",
    .programs = (const char *const[]){"gcc", "cc", "clang", NULL},
    .install = "sudo apt install gcc",
    .flags = "-std=gnu17 -O2",
    .needs_lengths = true,
    .has_flavours = true,
    .locate = native_locate,
    .version = native_version,
    .build = build_c,
    .launch = launch_c,
    .describe_frames = native_describe_frames,
    .read_signature = c_read_signature,
    .write_signature = c_write_signature,
    .write_starter = c_write_starter,
};
