/* The solution is compiled as the package main, with the files of runtime/entry, and linked with a
 * library (see library.h).
 *
 * The compiler and the linker are run directly. The go command never sees a solution, so there is
 * no build cache to write, and no cgo, module download or //go:embed. */
#include "lang/go/build.h"

#include "base/file.h"
#include "base/path.h"
#include "lang/go/diagnostics.h"
#include "lang/go/library.h"
#include "lang/go/source.h"
#include "lang/go/toolchain.h"
#include "lang/support.h"

#define CALL_FILE "judge-entry.go"
#define IMPORT_CONFIG "importcfg"
#define ARCHIVE "solution.a"

enum { MAX_ENTRY_BYTES = 4096 };

static bool write_sources(const Build *build, const Tokens *tokens, Error *error) {
    AUTO_FREE char *path = path_resource("lang/go/runtime/entry/call.go");
    AUTO_BUFFER call = {0};
    if (!file_read(path, MAX_ENTRY_BYTES, &call, error))
        return false;
    buffer_replace(&call, "solution", go_solution_name(tokens));
    AUTO_BUFFER source = {0};
    go_write_as_main(&source, build->source, tokens);
    return build_write(build, CALL_FILE, &call, error) &&
           build_write(build, GO_SOURCE, &source, error);
}

/* An error in the call alone means that `solution` is missing, or is no plain function.
 * Not translated: the compiler's words. */
static void explain_failure(Build *build) {
    const GoFacts *facts = build->toolchain->facts;
    AUTO_FREE char *output = buffer_take(&build->output);
    go_write_diagnostics(&build->output, output, CALL_FILE, facts);
    build->mismatched = build->output.size == 0 && strstr(output, CALL_FILE);
    if (build->mismatched && strstr(output, "undefined: solution"))
        buffer_puts(&build->output, CODE_MARK "no_function" VALUE_MARK GO_SOURCE);
}

static bool compile(Build *build, const Tokens *tokens, const char *library, Error *error) {
    if (!write_sources(build, tokens, error) ||
        !go_write_import_config(build, library, IMPORT_CONFIG, false, error))
        return false;
    const GoFacts *facts = build->toolchain->facts;
    SandboxSpec spec = go_command(build->toolchain, facts->compiler);
    LIST_ADD(&spec.argv, "-p", "main", "-complete", "-dwarf=false", "-nolocalimports", "-trimpath",
             build->folder, "-importcfg", IMPORT_CONFIG, "-pack", "-o", ARCHIVE, GO_SOURCE,
             CALL_FILE);
    AUTO_FREE char *empty_main = path_resource("lang/go/runtime/entry/main.go");
    if (!go_find_function(tokens, "main"))
        list_add(&spec.argv, empty_main);
    bool ran = build_compile(build, &spec, error);
    if (ran && build->failed)
        explain_failure(build);
    return ran;
}

static bool link_program(Build *build, const char *library, Error *error) {
    if (!go_write_import_config(build, library, IMPORT_CONFIG, true, error))
        return false;
    const GoFacts *facts = build->toolchain->facts;
    SandboxSpec spec = go_command(build->toolchain, facts->linker);
    /* Tracebacks need neither the symbols nor the debugging information that -s and -w leave out.
     */
    LIST_ADD(&spec.argv, "-s", "-w", "-linkmode=internal", "-buildmode=exe", "-importcfg",
             IMPORT_CONFIG, "-o", GO_PROGRAM, ARCHIVE);
    return build_compile(build, &spec, error);
}

bool go_build(Build *build, Error *error) {
    AUTO_TOKENS tokens = go_scan(build->source);
    AUTO_LIST imports = {0};
    go_read_imports(&tokens, &imports);
    const char *library = go_pin_library(build, &imports, error);
    bool built = library && compile(build, &tokens, library, error) &&
                 (build->failed || link_program(build, library, error));
    build_remove(build, CALL_FILE);
    build_remove(build, IMPORT_CONFIG);
    build_remove(build, ARCHIVE);
    return built;
}
