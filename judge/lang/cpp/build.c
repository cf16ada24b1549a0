/* The solution is compiled with runtime/glue.hpp before it and an entry point after it. */
#include "lang/cpp/build.h"

#include "base/path.h"
#include "lang/cpp/diagnostics.h"
#include "lang/cpp/prelude.h"
#include "lang/native/first_error.h"
#include "lang/native/native.h"
#include "lang/support.h"

#include <string.h>

/* What the compiler calls the appended lines. */
#define ENTRY_NAME "judge-entry"

/* g++ 9 knows C++20 by this name alone, and later compilers still accept it. */
#define CPP20 "-std=c++2a"
#define CPP17 "-std=c++17"

static const char *const KINDS[SCALAR_COUNT] = {
    [SCALAR_INT] = "judge_integer", [SCALAR_LONG] = "judge_wide_integer",
    [SCALAR_DOUBLE] = "judge_real", [SCALAR_BOOL] = "judge_bool",
    [SCALAR_STRING] = "judge_text",
};

/* One way to reach `solution`. */
typedef struct CallStyle {
    const char *header; /* NULL when the prelude is enough */
    const char *runner, *callee;
} CallStyle;

static const CallStyle DEDUCED_TYPES = {NULL, "judge_problem", "solution"};
static const CallStyle DEDUCED_WITH_HEADERS = {"site_types.hpp", "judge_problem", "solution"};
/* Not translated: C++ code. */
static const CallStyle SITE_TYPES = {
    "site_types.hpp", "judge_site_problem",
    "[](auto &...judge_values) { return solution(judge_values...); }"};

static SandboxSpec compiler(const Build *build, const char *standard) {
    SandboxSpec spec = {0};
    AUTO_FREE char *headers = path_resource("lang/cpp/runtime/include");
    LIST_ADD(&spec.argv, build->toolchain->program, standard, "-isystem", headers);
    if (build->mode == BUILD_PLAIN)
        list_add(&spec.argv, "-g1"); /* for the lines of an exception */
    native_add_compile_flags(&spec.argv, build->mode);
    return spec;
}

/* The shared build is named for its standard and its prelude, with a space between them. */
static bool precompile(Build *build, Error *error) {
    AUTO_FREE char *runtime = path_resource("lang/cpp/runtime");
    AUTO_LIST words = {0};
    list_split(&words, build->shared_name, " ");
    const char *standard = words.items[0], *prelude = words.items[1];
    SandboxSpec spec = compiler(build, standard);
    LIST_ADD(&spec.argv, "-xc++-header", "-o");
    list_addf(&spec.argv, "%s.gch", prelude);
    list_addf(&spec.argv, "%s/%s", runtime, prelude);
    return build_compile(build, &spec, error);
}

/* A precompiled header costs several builds to make, and only gcc finds one on its include path. */
static bool is_worth_precompiling(const Build *build) {
    return (build->mode == BUILD_PLAIN || build->mode == BUILD_UNOPTIMISED) &&
           cache_is_persistent() && !native_is_clang(build->toolchain->program);
}

/* gcc takes the .gch from the first folder, and the text from the second if it cannot. */
static void add_prelude(Build *build, const char *standard, SandboxSpec *spec) {
    const char *prelude = is_worth_precompiling(build) ? prelude_choose(build->source) : NULL;
    AUTO_FREE char *name = prelude ? xasprintf("%s %s", standard, prelude) : NULL;
    Error ignored; /* the build is only slower */
    const char *shared =
        name ? pin_shared_build(&build->pins, build->toolchain, name, precompile, &ignored) : NULL;
    if (shared) {
        LIST_ADD(&spec->argv, "-iquote", shared);
        list_add(&spec->readable, shared);
    }
    /* The header was precompiled with -O2, and gcc takes it only if these macros are as then. */
    if (shared && build->mode == BUILD_UNOPTIMISED)
        LIST_ADD(&spec->argv, "-D__OPTIMIZE__", "-U__NO_INLINE__");
    AUTO_FREE char *runtime = path_resource("lang/cpp/runtime");
    LIST_ADD(&spec->argv, "-iquote", runtime, "-include", shared ? prelude : PRELUDE_PLAIN);
}

static void write_kind(Buffer *out, Type type) {
    for (int i = 0; i < type.depth; i++)
        buffer_puts(out, "judge_array<");
    buffer_printf(out, "%s%.*s", KINDS[type.scalar], type.depth, ">>");
}

/* The solution's macros apply to this code, so nearly every word in it starts with judge_.
 * Not translated: C++ code. */
static void write_entry(Buffer *out, const Signature *signature, const CallStyle *entry) {
    buffer_puts(out, "\n\n#line 1 \"" ENTRY_NAME "\"\n#include \"streams.hpp\"\n");
    buffer_puts(out, "void judge_entry(const judge_bridge *judge_host) { judge_unbuffer(); ");
    buffer_printf(out, "%s<", entry->runner);
    write_kind(out, signature->returns);
    for (size_t i = 0; i < signature->count; i++) {
        buffer_puts(out, ", ");
        write_kind(out, signature->parameters[i].type);
    }
    buffer_printf(out, ">::judge_run(judge_host, %s); }\n", entry->callee);
}

/* With a NULL entry, the source is left as the user wrote it. */
static bool write_source(const Build *build, const CallStyle *entry, Error *error) {
    AUTO_BUFFER text = {0};
    buffer_puts(&text, build->source);
    if (entry)
        write_entry(&text, build->signature, entry);
    return build_write(build, CPP_SOURCE, &text, error);
}

/* With a NULL entry, the solution is only checked. */
static bool compile(Build *build, const char *standard, const CallStyle *entry, Error *error) {
    build->failed = build->transient = false;
    buffer_free(&build->output);
    if (!write_source(build, entry, error))
        return false;
    SandboxSpec spec = compiler(build, standard);
    add_prelude(build, standard, &spec);
    if (entry && entry->header)
        LIST_ADD(&spec.argv, "-include", entry->header);
    list_add(&spec.argv, CPP_SOURCE);
    if (entry) {
        native_add_link_flags(&spec.argv, build->mode);
        list_add(&spec.argv, "-lstdc++"); /* clang++ resolves to clang, which would leave it out */
    } else {
        list_add(&spec.argv, "-fsyntax-only");
    }
    return build_compile(build, &spec, error);
}

static bool is_about_glue(const char *errors) {
    return strstr(errors, ENTRY_NAME ":") || strstr(errors, PRELUDE_PLAIN ":");
}

/* The site has <string> and <vector> whether or not a file includes them, and can call a `solution`
 * of no single type. If that does not help either, the user is told of the first failure. */
static bool retry_with_site_types(Build *build, const char *standard, Error *error) {
    AUTO_FREE char *first = buffer_take(&build->output);
    bool mentions_glue = is_about_glue(first), may_lack_headers = !prelude_choose(build->source);
    if (may_lack_headers && !compile(build, standard, &DEDUCED_WITH_HEADERS, error))
        return false;
    bool may_have_no_one_type =
        is_about_glue(may_lack_headers ? buffer_text(&build->output) : first);
    if (build->failed && may_have_no_one_type && !compile(build, standard, &SITE_TYPES, error))
        return false;
    if (!build->failed || build->transient)
        return true;
    if (!mentions_glue) {
        buffer_free(&build->output);
        buffer_puts(&build->output, first);
        return true;
    }
    /* A brace that the solution left open also gives errors in the glue, so check it alone. */
    if (!compile(build, standard, NULL, error))
        return false;
    build->mismatched = !build->failed;
    build->failed = true;
    return true;
}

static bool build_as(Build *build, const char *standard, Error *error) {
    if (!compile(build, standard, &DEDUCED_TYPES, error))
        return false;
    return !build->failed || build->transient || retry_with_site_types(build, standard, error);
}

/* A build is cached for readers of either language, so the note is in both. */
static void note_cpp20_error(Build *build, const char *cpp20_output) {
    static const Translation note = {
        "compiled as C++17, because C++20, which the site uses, gives this:",
        "사이트가 쓰는 C++20에서는 다음 오류가 나서 C++17로 컴파일했습니다:"};
    AUTO_FREE char *first_error = diagnostics_first_error(cpp20_output);
    if (!strstr(buffer_text(&build->output), first_error))
        buffer_printf(&build->output, CPP_SOURCE ": %s\n" CPP_SOURCE ": %s\n  %s\n", note.english,
                      note.korean, first_error);
}

/* For a build that failed as C++20. If it fails again, the errors shown are those of the standard
 * that the file seems to be written for. */
static bool fall_back_to_cpp17(Build *build, Error *error) {
    AUTO_FREE char *cpp20_output = buffer_take(&build->output);
    bool was_transient = build->transient;
    if (!build_as(build, CPP17, error))
        return false;
    build->transient = build->failed && (build->transient || was_transient);
    if (build->mismatched || build->stop != COMPILER_NOT_STOPPED)
        return true;
    if (!build->failed ||
        diagnostics_are_milder(buffer_text(&build->output), cpp20_output, CPP_SOURCE)) {
        note_cpp20_error(build, cpp20_output);
    } else {
        buffer_free(&build->output);
        buffer_puts(&build->output, cpp20_output);
    }
    return true;
}

bool cpp_build(Build *build, Error *error) {
    if (!build_as(build, CPP20, error))
        return false;
    bool has_errors = build->failed && !build->mismatched && build->stop == COMPILER_NOT_STOPPED;
    if (has_errors && !fall_back_to_cpp17(build, error))
        return false;
    diagnostics_drop_include_chains(&build->output);
    if (build->failed)
        native_lead_with_first_error(&build->output, CPP_SOURCE);
    return write_source(build, NULL, error);
}
