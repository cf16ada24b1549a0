#include "sandbox/landlock.h"

#include "base/file.h"
#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <stdint.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The kernel that runs the judge may be newer than the headers that built it, so what came after
 * the first ABI is spelt out here. */
enum {
    FIRST_ABI = (1 << 13) - 1,
    REFER = 1 << 13,
    TRUNCATE = 1 << 14,
    DEVICE_IOCTL = 1 << 15,
    TCP_BIND_AND_CONNECT = 3,
    ABSTRACT_SOCKETS_AND_SIGNALS = 3,

    READ = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR,
    WRITE = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | TRUNCATE,
    WORK = WRITE | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
           LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_SYM |
           LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR | REFER,
    FOR_FILES = LANDLOCK_ACCESS_FS_EXECUTE | WRITE | DEVICE_IOCTL,
};

/* struct landlock_ruleset_attr as of ABI 6: the kinds of access that a ruleset restricts. */
typedef struct RulesetAttributes {
    uint64_t files, network, scopes;
} RulesetAttributes;

/* Each profile also gets the rows of the profiles before it. */
static const struct {
    SandboxProfile profile;
    uint64_t access;
    const char *path;
} system_paths[] = {
    {PROFILE_RUN, READ, "/usr/lib"},
    {PROFILE_RUN, READ, "/usr/lib64"},
    {PROFILE_RUN, READ, "/usr/local/lib"},
    {PROFILE_RUN, READ, "/lib"},
    {PROFILE_RUN, READ, "/lib64"},
    {PROFILE_RUN, READ, "/etc/ld.so.cache"},
    {PROFILE_RUN, READ, "/usr/share/zoneinfo"},
    {PROFILE_RUN, READ, "/sys/devices/system/cpu"},
    {PROFILE_RUN, READ, "/dev/urandom"},
    {PROFILE_RUN, READ, "/dev/random"},
    {PROFILE_RUN, WRITE, "/dev/null"},
    {PROFILE_COMPILE, READ, "/usr/bin"},
    {PROFILE_COMPILE, READ, "/bin"},
    {PROFILE_COMPILE, READ, "/usr/libexec"},
    {PROFILE_COMPILE, READ, "/usr/include"},
    {PROFILE_COMPILE, READ, "/usr/local/include"},
    {PROFILE_DEBUG, READ | WRITE, "/proc"},
    {PROFILE_DEBUG, WRITE | DEVICE_IOCTL, "/dev/tty"},
};

int landlock_abi(void) {
    long abi = syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    return abi > 0 ? (int)abi : 0;
}

static RulesetAttributes attributes_for(int abi) {
    return (RulesetAttributes){
        .files = FIRST_ABI | (abi >= 2 ? REFER : 0) | (abi >= 3 ? TRUNCATE : 0) |
                 (abi >= 5 ? DEVICE_IOCTL : 0),
        .network = abi >= 4 ? TCP_BIND_AND_CONNECT : 0,
        .scopes = abi >= 6 ? ABSTRACT_SOCKETS_AND_SIGNALS : 0,
    };
}

static bool allow(int ruleset, const char *path, uint64_t access, Error *error) {
    AUTO_CLOSE int file = open(path, O_PATH | O_CLOEXEC);
    if (file < 0 && (errno == ENOENT || errno == ENOTDIR || errno == EACCES))
        return true;
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0)
        return fail_system(error, "cannot open %s for the sandbox",
                           "샌드박스에 필요한 %s 경로를 열 수 없습니다", path);
    struct landlock_path_beneath_attr rule = {
        .allowed_access = S_ISDIR(status.st_mode) ? access : access & FOR_FILES, .parent_fd = file};
    return syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0 ||
           fail_system(error, "Landlock refused a rule for %s",
                       "Landlock이 %s 경로에 대한 규칙을 거부했습니다", path);
}

static bool add_rules(int ruleset, uint64_t handled_access, const SandboxSpec *spec,
                      const char *folder, Error *error) {
    for (size_t i = 0; i < COUNT_OF(system_paths); i++)
        if (system_paths[i].profile <= spec->profile &&
            !allow(ruleset, system_paths[i].path, system_paths[i].access & handled_access, error))
            return false;
    for (size_t i = 0; i < spec->readable.count; i++)
        if (!allow(ruleset, spec->readable.items[i], READ, error))
            return false;
    AUTO_FREE char *resources = path_resource("");
    return allow(ruleset, resources, READ, error) &&
           allow(ruleset, spec->argv.items[0], READ, error) &&
           allow(ruleset, folder, WORK & handled_access, error);
}

int landlock_ruleset(int abi, const SandboxSpec *spec, const char *folder, Error *error) {
    /* An older kernel accepts the longer struct, as the fields that it lacks are zero. */
    RulesetAttributes attributes = attributes_for(abi);
    int ruleset = (int)syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0);
    if (ruleset < 0)
        fail_system(error, "cannot make a Landlock ruleset",
                    "Landlock 규칙 집합을 만들 수 없습니다");
    else if (!add_rules(ruleset, attributes.files, spec, folder, error))
        close_indirect(&ruleset);
    return ruleset;
}
