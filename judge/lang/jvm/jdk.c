#include "lang/jvm/jdk.h"

#include "base/file.h"
#include "base/path.h"

#include <stdlib.h>
#include <string.h>

enum { OLDEST_VERSION = 11, MAX_RELEASE_BYTES = 1 << 16 };

/* What a JVM reads in its home. Distributions make links of some, which lead into /etc. */
static const char *const PARTS[] = {
    "bin",
    "lib",
    "conf",
    "release",
    "lib/jvm.cfg",
    "lib/tzdb.dat",
    "lib/security/default.policy",
    "conf/logging.properties",
    "conf/net.properties",
    "conf/security/java.security",
};

/* What follows `key` in `text`, up to one of the `ends`; or NULL. */
static char *value_after(const char *text, const char *key, const char *ends) {
    const char *found = strstr(text, key);
    return found ? xstrndup(found + strlen(key), strcspn(found + strlen(key), ends)) : NULL;
}

char *jdk_ask_property(const char *launcher, const char *name, Error *error) {
    AUTO_BUFFER output = {0};
    if (!toolchain_run(ARGV(launcher, "-J-XshowSettings:properties", "-J-version"), &output, error))
        return NULL;
    AUTO_FREE char *key = xasprintf(" %s = ", name);
    char *value = value_after(buffer_text(&output), key, "\n");
    if (!value)
        fail_judge(error, "%s does not start a JVM", "%s 프로그램이 JVM을 시작하지 못합니다",
                   launcher);
    return value;
}

static char *find_home(const char *javac, Error *error) {
    if (toolchain_is_shim(javac))
        return jdk_ask_property(javac, "java.home", error);
    AUTO_FREE char *resolved = realpath(javac, NULL);
    if (!resolved) {
        fail_system(error, "cannot find %s", "%s 파일을 찾을 수 없습니다", javac);
        return NULL;
    }
    AUTO_FREE char *bin = path_folder(resolved);
    return path_folder(bin);
}

static char *ask_version(const char *home) {
    AUTO_FREE char *javac = path_join(home, "bin/javac");
    AUTO_BUFFER answer = {0};
    Error ignored;
    toolchain_ask(ARGV(javac, "--version"), &answer, &ignored);
    return value_after(buffer_text(&answer), "javac ", "\n");
}

/* Some packages leave the release file out. */
static char *read_version(const char *home) {
    AUTO_FREE char *path = path_join(home, "release");
    AUTO_BUFFER release = {0};
    Error ignored;
    file_read(path, MAX_RELEASE_BYTES, &release, &ignored);
    char *version = value_after(buffer_text(&release), "JAVA_VERSION=\"", "\"\n");
    return version ? version : ask_version(home);
}

static void add_readable(Toolchain *toolchain, const char *home) {
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        AUTO_FREE char *path = path_join(home, PARTS[i]);
        AUTO_FREE char *resolved = realpath(path, NULL);
        if (resolved)
            list_add(&toolchain->readable, resolved);
    }
    /* conda puts the JDK in lib/jvm, and the libraries that it links beside it. */
    AUTO_FREE char *parent = path_folder(home);
    if (strcmp(path_name(parent), "lib") == 0)
        list_add(&toolchain->readable, parent);
}

bool jdk_locate(const char *javac, Toolchain *toolchain, Jdk *jdk, Error *error) {
    AUTO_FREE char *home = find_home(javac, error);
    if (!home)
        return false;
    AUTO_FREE char *version = read_version(home);
    AUTO_FREE char *modules = path_join(home, "lib/modules");
    int major_version = version ? (int)strtol(version, NULL, 10) : 0;
    if (version && major_version < OLDEST_VERSION)
        return fail_judge(error, "%s is JDK %s, and the judge needs %d or later",
                          "%s의 JDK 버전은 %s입니다. %d 이상이 필요합니다", home, version,
                          OLDEST_VERSION);
    if (!version || !file_exists(modules))
        return fail_judge(error, "%s is not part of a JDK", "%s 파일은 JDK에 속해 있지 않습니다",
                          javac);
    *jdk = (Jdk){xstrdup(home), xstrdup(version), major_version};
    /* A class archive works only with the exact build of the JDK that made it. */
    toolchain_depend_on_text(toolchain, version);
    toolchain_depend_on_file(toolchain, modules);
    add_readable(toolchain, home);
    return true;
}

char *jdk_program(const Jdk *jdk, const char *name) {
    return xasprintf("%s/bin/%s", jdk->home, name);
}
