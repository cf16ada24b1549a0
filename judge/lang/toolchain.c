/* Finding a language's real compiler or interpreter. */
#include "base/file.h"
#include "base/path.h"
#include "lang/support.h"
#include "sandbox/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ANSWER_BYTES = 1 << 20 };

/* The outcome of looking for one language's toolchain, kept so that it is done once. */
typedef struct ToolchainLookup {
    const Language *language;
    Toolchain toolchain;
    bool found;
    Error error;
    struct ToolchainLookup *next;
} ToolchainLookup;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static ToolchainLookup *lookups;

bool toolchain_is_shim(const char *path) {
    static const char *const managers[] = {"mise",       "asdf",    "volta-shim",
                                           "snap",       "swiftly", "proto",
                                           "proto-shim", "rtx",     "aqua-proxy"};
    AUTO_FREE char *resolved = realpath(path, NULL);
    for (size_t i = 0; resolved && i < COUNT_OF(managers); i++)
        if (strcmp(path_name(resolved), managers[i]) == 0)
            return true;
    AUTO_CLOSE int file = open(path, O_RDONLY | O_CLOEXEC);
    char start[2];
    return file >= 0 && read(file, start, 2) == 2 && memcmp(start, "#!", 2) == 0;
}

static bool capture(const char *const *argv, bool with_errors, Buffer *output, Error *error) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return fail_system(error, "cannot run %s", "%s 프로그램을 실행할 수 없습니다", argv[0]);
    AUTO_CLOSE int reading = ends[0];
    AUTO(lifeline_close) Lifeline lifeline = NO_LIFELINE;
    pid_t pid = launch_unconfined(argv, ends[1], with_errors, &lifeline);
    bool started =
        pid > 0 || fail_system(error, "cannot run %s", "%s 프로그램을 실행할 수 없습니다", argv[0]);
    close(ends[1]);
    if (!started)
        return false;
    bool read = file_read_descriptor(reading, argv[0], MAX_ANSWER_BYTES, output, error);
    close_indirect(&reading);
    int status = -1;
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    return (read && status == 0) ||
           fail_judge(error, "%s does not work%s%.300s", "%s 프로그램이 동작하지 않습니다%s%.300s",
                      argv[0], output->size ? ": " : "", buffer_text(output));
}

bool toolchain_run(const char *const *argv, Buffer *output, Error *error) {
    return capture(argv, true, output, error);
}

static void hash_file_identity(Hash *hash, const char *path) {
    struct stat status = {0};
    stat(path, &status);
    int64_t version[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
    hash_add_text(hash, path);
    hash_add(hash, version, sizeof version);
}

void toolchain_depend_on_text(Toolchain *toolchain, const char *text) {
    Hash hash;
    hash_begin(&hash);
    hash_add_text(&hash, toolchain->identity.hex);
    hash_add_text(&hash, text);
    toolchain->identity = hash_end(&hash);
}

void toolchain_depend_on_file(Toolchain *toolchain, const char *path) {
    Hash hash;
    hash_begin(&hash);
    hash_file_identity(&hash, path);
    toolchain_depend_on_text(toolchain, hash_end(&hash).hex);
}

static CacheFilled store_output(const char *folder, void *argv, Error *error) {
    AUTO_BUFFER answer = {0};
    AUTO_FREE char *path = path_join(folder, "answer");
    return capture(argv, false, &answer, error) && file_write(path, answer.data, answer.size, error)
               ? CACHE_KEEP
               : CACHE_FAILED;
}

bool toolchain_ask(const char *const *argv, Buffer *output, Error *error) {
    if (toolchain_is_shim(argv[0]))
        return capture(argv, false, output, error);
    Hash hash;
    hash_begin(&hash);
    hash_file_identity(&hash, argv[0]);
    for (size_t i = 1; argv[i]; i++)
        hash_add_text(&hash, argv[i]);
    Digest key = hash_end(&hash);
    CacheEntry *entry = cache_open(&key, store_output, (void *)argv, error);
    if (!entry)
        return false;
    AUTO_FREE char *path = path_join(cache_folder(entry), "answer");
    bool read = file_read(path, MAX_ANSWER_BYTES, output, error);
    cache_close(entry);
    return read;
}

char *toolchain_version_line(const char *program, const char *option) {
    AUTO_BUFFER output = {0};
    Error error;
    const char *text = toolchain_run(ARGV(program, option), &output, &error)
                           ? buffer_text(&output)
                           : error_message(&error);
    return xstrndup(text, strcspn(text, "\n"));
}

/* Only the parts that toolchains use are opened, since a prefix may also be a home folder, a
 * project or /usr/local, with the user's files or the judge's cases in it. */
bool toolchain_set_program(Toolchain *toolchain, const char *path, Error *error) {
    static const char *const parts[] = {"bin", "lib", "lib64", "libexec", "include"};
    free(toolchain->program);
    toolchain->program = realpath(path, NULL);
    if (!toolchain->program)
        return fail_system(error, "cannot find %s", "%s 파일을 찾을 수 없습니다", path);
    list_add(&toolchain->readable, toolchain->program);
    AUTO_FREE char *folder = path_folder(toolchain->program);
    if (strcmp(path_name(folder), "bin") != 0)
        return true;
    AUTO_FREE char *prefix = path_folder(folder);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        AUTO_FREE char *part = path_join(prefix, parts[i]);
        list_add(&toolchain->readable, part);
    }
    return true;
}

/* LD_PRELOAD cannot hold a path with a space in it, so the folder goes apart. */
void preload_library(SandboxSpec *spec, const char *resource) {
    AUTO_FREE char *path = path_resource(resource);
    AUTO_FREE char *folder = path_folder(path);
    list_addf(&spec->environment, "LD_LIBRARY_PATH=%s", folder);
    list_addf(&spec->environment, "LD_PRELOAD=%s", path_name(path));
    list_add(&spec->readable, folder);
}

static char *find_program(const Language *language, Error *error) {
    const char *setting = getenv(language->setting);
    if (setting && *setting) {
        char *path = strchr(setting, '/') ? xstrdup(setting) : path_search(setting);
        if (path && file_exists(path) && access(path, X_OK) == 0)
            return path;
        free(path);
        fail_judge(error, "%s is set to %s, which is not a program",
                   "환경 변수 %s의 값이 실행할 수 있는 프로그램이 아닙니다: %s", language->setting,
                   setting);
        return NULL;
    }
    const char *home = language->home_setting ? getenv(language->home_setting) : NULL;
    if (home && home[0] == '/') {
        char *path = xasprintf("%s/bin/%s", home, language->programs[0]);
        if (access(path, X_OK) == 0)
            return path;
        free(path);
    }
    for (const char *const *name = language->programs; *name; name++) {
        char *path = path_search(*name);
        if (path)
            return path;
    }
    fail_judge(error, "%s is not on PATH, and %s is not set",
               "PATH에 %s 프로그램이 없고, %s 환경 변수도 설정되어 있지 않습니다",
               language->programs[0], language->setting);
    return NULL;
}

static void locate(ToolchainLookup *entry) {
    const Language *language = entry->language;
    Toolchain *toolchain = &entry->toolchain;
    AUTO_FREE char *found = find_program(language, &entry->error);
    entry->found = found && language->locate(found, toolchain, &entry->error);
    if (!entry->found) {
        fail_within(&entry->error, "no %s toolchain", "%s 툴체인이 없습니다", language->title);
        fail_append(&entry->error, ". To get one: ", ". 설치 방법: ");
        fail_append_with(&entry->error, language->install);
        entry->error.status = STATUS_JUDGE;
        return;
    }
    toolchain_depend_on_text(toolchain, language->name);
    toolchain_depend_on_file(toolchain, toolchain->program);
}

const Toolchain *language_toolchain(const Language *language, Error *error) {
    pthread_mutex_lock(&mutex);
    ToolchainLookup *entry = lookups;
    while (entry && entry->language != language)
        entry = entry->next;
    if (!entry) {
        entry = xcalloc(1, sizeof *entry);
        entry->language = language;
        entry->next = lookups;
        lookups = entry;
        locate(entry);
    }
    pthread_mutex_unlock(&mutex);
    if (!entry->found)
        *error = entry->error;
    return entry->found ? &entry->toolchain : NULL;
}

/* A digest of the judge's drivers and glue, which `make` writes. */
static Digest stamp;

static void read_stamp(void) {
    AUTO_FREE char *path = path_resource("stamp");
    AUTO_BUFFER content = {0};
    Error ignored; /* without its resources the judge builds nothing, and says so then */
    file_read(path, 1024, &content, &ignored);
    stamp = hash_bytes(content.data, content.size);
}

void toolchain_begin_key(const Toolchain *toolchain, Hash *hash) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_stamp);
    hash_begin(hash);
    hash_add_text(hash, stamp.hex);
    hash_add_text(hash, toolchain->identity.hex);
}
