/* Since 1.20, Go ships its standard library as source, and all of it takes a minute to compile. So
 * one library has the packages that solutions usually import, and a solution that imports any other
 * gets a library for its own set of imports. */
#include "lang/go/library.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "lang/go/toolchain.h"
#include "lang/support.h"

#include <stdio.h>

/* Not translated: names of packages. Those that the toolchain lacks are left out. */
static const char USUAL_PACKAGES[] =
    "bufio bytes cmp container/heap container/list container/ring errors fmt index/suffixarray io "
    "iter log maps math math/big math/bits math/cmplx math/rand os regexp slices sort strconv "
    "strings sync sync/atomic time unicode unicode/utf8";
/* Not translated: the same, for what runtime/driver imports. */
static const char DRIVER_IMPORTS[] =
    "encoding/binary math os os/signal reflect runtime runtime/debug strconv strings syscall time";

/* Files of a library, with a line for each package. */
#define STANDARD_LIST "standard" /* the name of every standard package, compiled or not */
#define ARCHIVE_LIST "archives"  /* NAME=FILE, where FILE is in the library or an absolute path */

#define GO_CACHE "go-cache"
#define DRIVER_CONFIG "driver.importcfg"

enum { MAX_LIST_BYTES = 1 << 20 };

static bool read_list(const char *library, const char *name, List *lines, Error *error) {
    AUTO_FREE char *path = path_join(library, name);
    AUTO_BUFFER content = {0};
    if (!file_read(path, MAX_LIST_BYTES, &content, error))
        return false;
    list_split(lines, buffer_text(&content), "\n");
    return true;
}

static bool write_list(const Build *build, const char *name, const List *lines, Error *error) {
    AUTO_BUFFER content = {0};
    for (size_t i = 0; i < lines->count; i++)
        buffer_printf(&content, "%s\n", lines->items[i]);
    return build_write(build, name, &content, error);
}

static bool is_internal(const char *package) {
    AUTO_LIST parts = {0};
    list_split(&parts, package, "/");
    return list_contains(&parts, "internal") || list_contains(&parts, "vendor");
}

/* Runs `go list`, and adds the lines that it prints. */
static bool go_list(Build *build, const List *arguments, List *lines, Error *error) {
    SandboxSpec spec = go_command(build->toolchain, build->toolchain->program);
    spec.keeps_whole_out = true;
    list_addf(&spec.environment, "GOCACHE=%s/" GO_CACHE, build->folder);
    /* Outside module mode, it looks for no go.mod in the folders above. */
    list_add(&spec.environment, "GO111MODULE=off");
    list_add(&spec.argv, "list");
    list_extend(&spec.argv, arguments);
    bool ran = build_compile(build, &spec, error);
    if (ran && !build->failed) {
        list_split(lines, buffer_text(&build->output), "\n");
        buffer_free(&build->output);
    }
    return ran;
}

char *go_list_archive(const char *line, const char *library, List *archives) {
    const char *equals = strchr(line, '=');
    if (!equals || equals[1] != '/')
        return NULL; /* a warning, or the package unsafe, which has no archive */
    if (!path_is_within(equals + 1, library)) {
        list_add(archives, line);
        return NULL;
    }
    AUTO_BUFFER name = {0};
    buffer_printf(&name, "%.*s.a", (int)(equals - line), line);
    buffer_replace(&name, "/", "+");
    list_addf(archives, "%.*s=%s", (int)(equals - line), line, name.data);
    return path_join(library, name.data);
}

static bool keep_archive(const Build *build, const char *line, List *archives, Error *error) {
    AUTO_FREE char *path = go_list_archive(line, build->folder, archives);
    return !path || rename(strchr(line, '=') + 1, path) == 0 ||
           fail_system(error, "cannot make %s", "%s 파일을 만들 수 없습니다", path);
}

/* Compiles the packages that the build is named for, with all that they import. */
static bool compile_packages(Build *build, const List *standard, Error *error) {
    AUTO_LIST wanted = {0};
    list_split(&wanted, build->shared_name, " ");
    list_split(&wanted, DRIVER_IMPORTS, " ");
    AUTO_LIST arguments = {0};
    LIST_ADD(&arguments, "-export", "-deps", "-f", "{{.ImportPath}}={{.Export}}");
    for (size_t i = 0; i < wanted.count; i++)
        if (list_contains(standard, wanted.items[i]))
            list_add(&arguments, wanted.items[i]);
    AUTO_LIST exports = {0};
    AUTO_LIST archives = {0};
    bool done = go_list(build, &arguments, &exports, error);
    for (size_t i = 0; done && i < exports.count; i++)
        done = keep_archive(build, exports.items[i], &archives, error);
    list_add(&archives, "judge/driver=driver.a");
    return done && write_list(build, ARCHIVE_LIST, &archives, error);
}

static bool compile_driver(Build *build, Error *error) {
    AUTO_FREE char *folder = path_resource("lang/go/runtime/driver");
    AUTO_LIST files = {0};
    if (!folder_list(folder, &files, error) ||
        !go_write_import_config(build, build->folder, DRIVER_CONFIG, false, error))
        return false;
    const GoFacts *facts = build->toolchain->facts;
    SandboxSpec spec = go_command(build->toolchain, facts->compiler);
    LIST_ADD(&spec.argv, "-p", "judge/driver", "-complete", "-dwarf=false", "-trimpath", folder,
             "-importcfg", DRIVER_CONFIG, "-pack", "-o", "driver.a");
    for (size_t i = 0; i < files.count; i++)
        list_addf(&spec.argv, "%s/%s", folder, files.items[i]);
    return build_compile(build, &spec, error);
}

static bool make_library(Build *build, Error *error) {
    AUTO_LIST arguments = {0};
    list_add(&arguments, "std");
    AUTO_LIST standard = {0};
    bool done = go_list(build, &arguments, &standard, error) &&
                write_list(build, STANDARD_LIST, &standard, error) &&
                (build->failed || compile_packages(build, &standard, error)) &&
                (build->failed || compile_driver(build, error));
    build_remove(build, GO_CACHE);
    build_remove(build, DRIVER_CONFIG);
    return done;
}

static bool has_archive(const List *archives, const char *package) {
    AUTO_FREE char *start = xasprintf("%s=", package);
    for (size_t i = 0; i < archives->count; i++)
        if (text_starts_with(archives->items[i], start))
            return true;
    return false;
}

const char *go_pin_library(Build *build, const List *imports, Error *error) {
    const char *usual =
        pin_shared_build(&build->pins, build->toolchain, USUAL_PACKAGES, make_library, error);
    AUTO_LIST standard = {0};
    AUTO_LIST archives = {0};
    if (!usual || !read_list(usual, STANDARD_LIST, &standard, error) ||
        !read_list(usual, ARCHIVE_LIST, &archives, error))
        return NULL;
    /* The names are taken from Go's own list, so no text of the solution's reaches a shared build.
     */
    AUTO_LIST wanted = {0};
    bool usual_is_enough = true;
    for (size_t i = 0; i < standard.count; i++) {
        const char *package = standard.items[i];
        if (!list_contains(imports, package) || is_internal(package) ||
            strcmp(package, "unsafe") == 0)
            continue;
        list_add(&wanted, package);
        usual_is_enough &= has_archive(&archives, package);
    }
    AUTO_FREE char *name = list_join(&wanted, " ");
    return usual_is_enough
               ? usual
               : pin_shared_build(&build->pins, build->toolchain, name, make_library, error);
}

bool go_write_import_config(const Build *build, const char *library, const char *name,
                            bool with_internal, Error *error) {
    AUTO_LIST archives = {0};
    if (!read_list(library, ARCHIVE_LIST, &archives, error))
        return false;
    AUTO_LIST lines = {0};
    for (size_t i = 0; i < archives.count; i++) {
        const char *line = archives.items[i], *equals = strchrnul(line, '=');
        AUTO_FREE char *package = xstrndup(line, (size_t)(equals - line));
        if (!*equals || (!with_internal && is_internal(package)))
            continue;
        AUTO_FREE char *path =
            equals[1] == '/' ? xstrdup(equals + 1) : path_join(library, equals + 1);
        list_addf(&lines, "packagefile %s=%s", package, path);
    }
    return write_list(build, name, &lines, error);
}
