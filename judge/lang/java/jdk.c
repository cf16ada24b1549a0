#include "lang/java/jdk.h"

#include "base/file.h"
#include "base/path.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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
    AUTO_LIST argv = {0};
    AUTO_BUFFER output = {0};
    LIST_ADD(&argv, launcher, "-J-XshowSettings:properties", "-J-version");
    if (!toolchain_run(&argv, &output, error))
        return NULL;
    AUTO_FREE char *key = xasprintf(" %s = ", name);
    char *value = value_after(buffer_text(&output), key, "\n");
    if (!value)
        fail_judge(error, "%s does not start a JVM", "%s does not start a JVM", launcher);
    return value;
}

static char *find_home(const char *javac, Error *error) {
    if (toolchain_is_shim(javac))
        return jdk_ask_property(javac, "java.home", error);
    AUTO_FREE char *resolved = realpath(javac, NULL);
    if (!resolved) {
        fail_system(error, "cannot find %s", "cannot find %s", javac);
        return NULL;
    }
    AUTO_FREE char *bin = path_folder(resolved);
    return path_folder(bin);
}

static char *ask_version(const char *home) {
    AUTO_LIST argv = {0};
    AUTO_BUFFER answer = {0};
    Error ignored;
    list_addf(&argv, "%s/bin/javac", home);
    list_add(&argv, "--version");
    toolchain_ask(&argv, &answer, &ignored);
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

bool jdk_locate(const char *javac, Toolchain *toolchain, Error *error) {
    AUTO_FREE char *home = find_home(javac, error);
    if (!home)
        return false;
    AUTO_FREE char *version = read_version(home);
    AUTO_FREE char *modules = path_join(home, "lib/modules");
    if (version && strtol(version, NULL, 10) < OLDEST_VERSION)
        return fail_judge(error, "%s is JDK %s, and the judge needs %d or later",
                          "%s is JDK %s, and the judge needs %d or later", home, version,
                          OLDEST_VERSION);
    struct stat status;
    if (!version || stat(modules, &status) != 0)
        return fail_judge(error, "%s is not part of a JDK", "%s is not part of a JDK", javac);
    LIST_ADD(&toolchain->facts, home, version);
    /* A class archive fits only the very build that made it. */
    list_addf(&toolchain->facts, "%lld %lld", (long long)status.st_size,
              (long long)status.st_mtime);
    add_readable(toolchain, home);
    return true;
}

int jdk_major_version(const Toolchain *toolchain) {
    return (int)strtol(toolchain->facts.items[JDK_FACT_VERSION], NULL, 10);
}

char *jdk_program(const Toolchain *toolchain, const char *name) {
    return xasprintf("%s/bin/%s", toolchain->facts.items[JDK_FACT_HOME], name);
}
