/* The solution is compiled as top-level code, with a call to `solution` appended, and linked with
 * runtime/JudgeGlue.swift into a shared object. The glue and the compiler's cache of C modules are
 * made once, in a shared folder that builds can only read.
 *
 * swiftc itself crashes where it cannot read /proc, so the steps that it would run are run here. */
#include "lang/swift/build.h"

#include "base/file.h"
#include "base/path.h"
#include "lang/native/native.h"
#include "lang/support.h"
#include "lang/swift/signature.h"

#include <string.h>
#include <unistd.h>

/* What the compiler calls the appended lines. */
#define ENTRY_NAME "judge-entry"
#define MODULES "modules"
#define MODULES_PATH ("/proc/self/cwd/" MODULES)
#define OBJECT "solution.o"
#define LIBRARY_LIST "solution.autolink"

static const char *const PROTOCOLS[SCALAR_COUNT] = {
    [SCALAR_INT] = "JudgeNumber", [SCALAR_LONG] = "JudgeNumber", [SCALAR_DOUBLE] = "JudgeReal",
    [SCALAR_BOOL] = "JudgeBool",  [SCALAR_STRING] = "JudgeText",
};

/* A cached module records the cache's path, so every build has to call it by the same one. */
static SandboxSpec compiler(const Build *build) {
    SandboxSpec spec = {0};
    LIST_ADD(&spec.argv, build->toolchain->program, "-frontend", "-O", "-disable-objc-interop",
             "-gline-tables-only", "-suppress-warnings", "-file-compilation-dir", ".",
             "-module-cache-path", MODULES_PATH);
    return spec;
}

static bool compile_glue(Build *build, Error *error) {
    AUTO_FREE char *runtime = path_resource("lang/swift/runtime");
    AUTO_FREE char *bridge = path_resource("lang/native/runtime");
    SandboxSpec spec = compiler(build);
    LIST_ADD(&spec.argv, "-parse-as-library", "-module-name", "JudgeGlue", "-emit-module-path",
             "JudgeGlue.swiftmodule", "-enable-library-evolution", "-c", "-o", "JudgeGlue.o", "-I",
             runtime, "-I", bridge);
    list_addf(&spec.argv, "%s/JudgeGlue.swift", runtime);
    return build_compile(build, &spec, error);
}

static bool make_shared(Build *build, Error *error) {
    bool compiled = compile_glue(build, error);
    if (!compiled || build->failed)
        return compiled;
    AUTO_FREE char *warmup = path_resource("lang/swift/runtime/warmup.swift");
    SandboxSpec spec = compiler(build);
    LIST_ADD(&spec.argv, "-I", ".", "-c", "-o", "warmup.o", warmup);
    return build_compile(build, &spec, error);
}

/* Folders of links to the shared files: the compiler can add a module that the shared cache lacks,
 * and what it adds ends with the build. */
static bool link_tree(const char *shared, const char *own, Error *error) {
    if (!folder_exists(shared))
        return symlink(shared, own) == 0 ||
               fail_system(error, "cannot make %s", "%s 파일을 만들 수 없습니다", own);
    AUTO_LIST names = {0};
    bool done = folder_make(own, error) && folder_list(shared, &names, error);
    for (size_t i = 0; done && i < names.count; i++) {
        AUTO_FREE char *from = path_join(shared, names.items[i]);
        AUTO_FREE char *to = path_join(own, names.items[i]);
        /* An old timestamp file would make the compiler delete the cached modules. */
        done = strstr(names.items[i], "timestamp") || link_tree(from, to, error);
    }
    return done;
}

static void write_argument_type(Buffer *out, const Signature *signature, size_t index) {
    int depth = signature->parameters[index].type.depth;
    buffer_printf(out, "%.*sT%zu%.*s", depth, "[[", index, depth, "]]");
}

/* A type of the solution's own that conforms to one would run its code while values are passed. */
static bool names_glue_protocol(const char *source) {
    bool named = strstr(source, "JudgeArgument") || strstr(source, "JudgeAnswer");
    for (size_t i = 0; i < COUNT_OF(PROTOCOLS); i++)
        named = named || strstr(source, PROTOCOLS[i]);
    return named;
}

/* Generic, so that the compiler picks Int or Int64 from what `solution` declares.
 * Not translated: Swift code. */
static void write_entry(Buffer *out, const Build *build) {
    const Signature *signature = build->signature;
    AUTO_BUFFER generics = {0};
    AUTO_BUFFER types = {0};
    AUTO_BUFFER reads = {0};
    AUTO_BUFFER arguments = {0};
    for (size_t i = 0; i < signature->count; i++) {
        buffer_printf(&generics, "T%zu: %s, ", i, PROTOCOLS[signature->parameters[i].type.scalar]);
        buffer_puts(&types, i ? ", " : "");
        write_argument_type(&types, signature, i);
        buffer_printf(&reads, "    let argument%zu = ", i);
        write_argument_type(&reads, signature, i);
        buffer_puts(&reads, ".judgeRead()\n");
        buffer_printf(&arguments, "%sargument%zu", i ? ", " : "", i);
    }
    buffer_puts(out, "\n\n#sourceLocation(file: \"" ENTRY_NAME "\", line: 1)\nimport JudgeGlue\n");
    if (names_glue_protocol(build->source))
        buffer_puts(out, "judgeChargeRest()\n");
    buffer_printf(out, "func judgeCall<%sAnswer: JudgeAnswer>(_ call: (%s) throws -> Answer) {\n",
                  buffer_text(&generics), buffer_text(&types));
    buffer_printf(out, "%s    judgeMeasure { try call(%s) }\n}\njudgeCall { try ",
                  buffer_text(&reads), buffer_text(&arguments));
    swift_write_call(out, build->source, signature->count);
    buffer_puts(out, " }\n");
}

static bool write_source(const Build *build, bool with_entry, Error *error) {
    AUTO_BUFFER text = {0};
    buffer_puts(&text, build->source);
    if (with_entry)
        write_entry(&text, build);
    return build_write(build, SWIFT_SOURCE, &text, error);
}

/* Without the entry, the solution is only checked. */
static bool compile(Build *build, const char *shared, bool with_entry, Error *error) {
    build->failed = false;
    buffer_free(&build->output);
    if (!write_source(build, with_entry, error))
        return false;
    SandboxSpec spec = compiler(build);
    LIST_ADD(&spec.argv, "-module-name", "JudgeSolution", "-I", shared, SWIFT_SOURCE);
    LIST_ADD(&spec.argv, "-import-module", "Foundation"); /* as on the site */
    if (with_entry)
        LIST_ADD(&spec.argv, "-entry-point-function-name", "judge_main", "-c", "-o", OBJECT);
    else
        list_add(&spec.argv, "-typecheck");
    return build_compile(build, &spec, error);
}

static SandboxSpec tool_command(const Build *build, const char *name) {
    SandboxSpec spec = {0};
    AUTO_FREE char *bin = path_folder(build->toolchain->program);
    AUTO_FREE char *tool = path_join(bin, name);
    if (file_exists(tool))
        list_add(&spec.argv, tool);
    else
        list_addf(&spec.argv, "/usr/bin/%s", name);
    return spec;
}

static bool link_object(Build *build, const char *shared, Error *error) {
    SandboxSpec spec = tool_command(build, "swift-autolink-extract");
    LIST_ADD(&spec.argv, OBJECT, "-o", LIBRARY_LIST);
    list_addf(&spec.argv, "%s/JudgeGlue.o", shared);
    bool listed = build_compile(build, &spec, error);
    if (!listed || build->failed)
        return listed;
    const SwiftFacts *facts = build->toolchain->facts;
    const char *libraries = facts->library_folder;
    spec = tool_command(build, "clang");
    list_addf(&spec.argv, "%s/%s/swiftrt.o", libraries, facts->architecture);
    list_addf(&spec.argv, "%s/JudgeGlue.o", shared);
    list_add(&spec.argv, "@" LIBRARY_LIST);
    LIST_ADD(&spec.argv, OBJECT, "-L", libraries, "-Xlinker", "-rpath", "-Xlinker", libraries,
             "-shared", "-Wl,-Bsymbolic,-z,defs", "-o", NATIVE_OBJECT);
    return build_compile(build, &spec, error);
}

static bool compile_and_link(Build *build, const char *shared, Error *error) {
    if (!compile(build, shared, true, error))
        return false;
    if (!build->failed)
        return link_object(build, shared, error);
    if (build->transient || !strstr(buffer_text(&build->output), ENTRY_NAME))
        return true;
    /* A brace that the solution left open also gives errors in the entry, so check it alone. */
    if (!compile(build, shared, false, error))
        return false;
    build->mismatched = !build->failed;
    build->failed = true;
    return true;
}

bool swift_build(Build *build, Error *error) {
    const char *shared =
        pin_shared_build(&build->pins, build->toolchain, "glue", make_shared, error);
    if (!shared)
        return false;
    AUTO_FREE char *shared_modules = path_join(shared, MODULES);
    AUTO_FREE char *modules = path_join(build->folder, MODULES);
    bool built = link_tree(shared_modules, modules, error) &&
                 compile_and_link(build, shared, error) && write_source(build, false, error);
    build_remove(build, MODULES);
    build_remove(build, OBJECT);
    build_remove(build, LIBRARY_LIST);
    return built;
}
