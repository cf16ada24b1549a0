#include "lang/go/toolchain.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "lang/support.h"

#include <stdlib.h>

/* The first whose collector can be given a memory limit. */
enum { OLDEST_RELEASE = 19 };

static bool is_root(const char *folder) {
    AUTO_FREE char *tools = path_join(folder, "pkg/tool");
    return folder_exists(tools);
}

/* The go command lies in GOROOT/bin. A shim has to be asked, and is told to download no toolchain,
 * as it would for a go.mod in the working folder. */
static char *find_root(const char *found, Error *error) {
    AUTO_FREE char *program = realpath(found, NULL);
    AUTO_FREE char *bin = path_folder(program ? program : found);
    AUTO_FREE char *prefix = path_folder(bin);
    if (!toolchain_is_shim(found) && is_root(prefix))
        return xstrdup(prefix);
    AUTO_BUFFER answer = {0};
    if (!toolchain_run(ARGV("/usr/bin/env", "GOTOOLCHAIN=local", found, "env", "GOROOT"), &answer,
                       error))
        return NULL;
    AUTO_LIST lines = {0};
    list_split(&lines, buffer_text(&answer), "\n");
    for (size_t i = 0; i < lines.count; i++)
        if (is_root(lines.items[i]))
            return xstrdup(lines.items[i]);
    fail_judge(error, "%s does not answer as go does", "%s 프로그램은 go가 아닌 것 같습니다",
               found);
    return NULL;
}

static bool read_version(GoFacts *facts, Error *error) {
    AUTO_FREE char *path = path_join(facts->root, "VERSION");
    AUTO_BUFFER content = {0};
    if (!file_read(path, 4096, &content, error))
        return false;
    const char *text = buffer_text(&content);
    facts->version = xstrndup(text, strcspn(text, " \n"));
    facts->release = text_starts_with(text, "go1.") ? strtol(text + strlen("go1."), NULL, 10) : 0;
    return facts->release >= OLDEST_RELEASE ||
           fail_judge(error, "%s is %s, and the judge needs go1.%d or later",
                      "%s의 버전은 %s입니다. go1.%d 이상이 필요합니다", facts->root, facts->version,
                      OLDEST_RELEASE);
}

/* They lie in a folder named for the platform, such as pkg/tool/linux_amd64. */
static bool find_tools(GoFacts *facts, Error *error) {
    AUTO_FREE char *tools = path_join(facts->root, "pkg/tool");
    AUTO_LIST platforms = {0};
    if (!folder_list(tools, &platforms, error))
        return false;
    for (size_t i = 0; i < platforms.count; i++) {
        AUTO_FREE char *compiler = xasprintf("%s/%s/compile", tools, platforms.items[i]);
        if (text_starts_with(platforms.items[i], "linux_") && file_exists(compiler)) {
            facts->compiler = xstrdup(compiler);
            facts->linker = xasprintf("%s/%s/link", tools, platforms.items[i]);
            return true;
        }
    }
    return fail_judge(error, "%s holds no compiler", "%s 폴더에 컴파일러가 없습니다", tools);
}

bool go_locate(const char *found, Toolchain *toolchain, Error *error) {
    /* Named one by one, because Debian makes some of them links to elsewhere. */
    static const char *const parts[] = {"src",      "pkg",     "pkg/include",
                                        "pkg/tool", "VERSION", "go.env"};
    static GoFacts facts;
    facts = (GoFacts){.root = find_root(found, error)};
    if (!facts.root || !read_version(&facts, error) || !find_tools(&facts, error))
        return false;
    toolchain->facts = &facts;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        list_addf(&toolchain->readable, "%s/%s", facts.root, parts[i]);
    toolchain_depend_on_text(toolchain, facts.version);
    toolchain_depend_on_file(toolchain, facts.compiler);
    AUTO_FREE char *program = path_join(facts.root, "bin/go");
    return toolchain_set_program(toolchain, program, error);
}

char *go_version(const Toolchain *toolchain) {
    const GoFacts *facts = toolchain->facts;
    return xstrdup(facts->version);
}

SandboxSpec go_command(const Toolchain *toolchain, const char *program) {
    const GoFacts *facts = toolchain->facts;
    SandboxSpec spec = {0};
    list_add(&spec.argv, program);
    list_addf(&spec.environment, "GOROOT=%s", facts->root);
    /* With a folder for settings that cannot exist, the tools keep no telemetry. */
    LIST_ADD(&spec.environment, "XDG_CONFIG_HOME=/dev/null", "GOENV=off", "GOTOOLCHAIN=local",
             "GOPROXY=off", "CGO_ENABLED=0", "GOGC=400");
    return spec;
}
