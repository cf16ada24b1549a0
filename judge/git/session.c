#include "git/session.h"

#include "base/file.h"
#include "base/path.h"
#include "base/temp.h"
#include "git/stand_in.h"

#include <stdlib.h>
#include <string.h>

static const ProcessLimits LIMITS = {
    .cpu_ms = 300000, .memory_kb = 4 << 20, .output_bytes = (size_t)MAX_SCRATCH_MB << 20};

/* Naming $GIT_DIR also skips the search for it, and with that the check of who owns it. */
static void add_environment(List *environment, const GitSession *session) {
    list_addf(environment, "GIT_DIR=%s", session->folders.own);
    list_addf(environment, "GIT_COMMON_DIR=%s", session->stand_in);
    list_addf(environment, "GIT_OBJECT_DIRECTORY=%s", session->folders.objects.items[0]);
    list_addf(environment, "GIT_INDEX_FILE=%s/index", session->stand_in);
    LIST_ADD(environment, "GIT_CONFIG_NOSYSTEM=1", "GIT_ATTR_NOSYSTEM=1", "GIT_FLUSH=0",
             "GIT_NO_REPLACE_OBJECTS=1");
}

static void add_readable(List *readable, const GitSession *session) {
    /* A git that is not the system's has its libraries beside its bin folder. */
    AUTO_FREE char *resolved = realpath(session->program, NULL);
    AUTO_FREE char *bin = path_folder(resolved ? resolved : session->program);
    list_addf(readable, "%s/../lib", bin);
    LIST_ADD(readable, session->folders.own, session->folders.common);
    list_extend(readable, &session->folders.objects);
}

static bool fail_to_read(const GitSession *session, const ProcessResult *result, Error *error) {
    if (result->exceeded != EXCEEDED_NONE)
        return fail_input(error,
                          "git ran out of time, memory or room for its output; use a repository "
                          "with a smaller history",
                          "git이 시간, 메모리 또는 출력 제한을 넘었습니다. 이력이 더 작은 저장소를 "
                          "사용하세요");
    if (!path_is_open_without_privilege(session->folders.own))
        return fail_input(error,
                          "git runs without root's privileges, and cannot enter it; run the judge "
                          "as its owner, or let others read it",
                          "git은 root 권한 없이 실행되므로 들어갈 수 없습니다. 소유자 계정으로 "
                          "실행하거나 다른 사용자에게 읽기 권한을 주세요");
    const char *said = buffer_text(&result->err);
    int size = (int)strnlen(said, 700);
    size -= size > 0 && said[size - 1] == '\n';
    return fail_input(
        error,
        "git cannot read it (%.*s); if it is damaged or was cloned with --filter, "
        "clone it again in full",
        "git이 읽지 못했습니다 (%.*s). 손상되었거나 --filter로 클론했다면 전체를 다시 "
        "클론하세요",
        size, said);
}

static bool run(const GitSession *session, const char *const *arguments, int highest_status,
                Buffer *output, Error *error) {
    AUTO(process_result_free) ProcessResult result = {0};
    AUTO(sandbox_spec_free)
    SandboxSpec spec = {.profile = PROFILE_RUN,
                        .host = HOST_EXECS,
                        .folder = session->stand_in,
                        .keeps_whole_out = true};
    LIST_ADD(&spec.argv, session->program, "--no-pager");
    list_add_all(&spec.argv, arguments);
    add_environment(&spec.environment, session);
    add_readable(&spec.readable, session);
    if (!sandbox_run(&spec, LIMITS, &result, error))
        return false;
    if (result.exceeded != EXCEEDED_NONE || result.signal || result.exit_code > highest_status)
        return fail_to_read(session, &result, error);
    if (result.exit_code == 0) {
        *output = result.out;
        result.out = (Buffer){0};
    }
    return true;
}

bool git_run(const GitSession *session, const char *const *arguments, Buffer *output,
             Error *error) {
    return run(session, arguments, 0, output, error);
}

bool git_ask(const GitSession *session, const char *const *arguments, Buffer *output,
             Error *error) {
    return run(session, arguments, 1, output, error);
}

static bool copy_kept_settings(const GitSession *session, Error *error) {
    AUTO_FREE char *config = path_join(session->folders.common, "config");
    const char *const *query = GIT_ARGUMENTS("config", "--file", config, "--no-includes", "--null",
                                             "--get-regexp", GIT_KEPT_SETTINGS);
    AUTO_BUFFER settings = {0};
    return (!file_exists(config) || git_ask(session, query, &settings, error)) &&
           git_stand_in_configure(session->stand_in, &settings, error);
}

bool git_session_open(GitSession *session, const char *work_tree, Error *error) {
    if (!(session->program = path_search("git")))
        return fail_judge(error, "git is not on PATH; install it, as with `apt install git`",
                          "PATH에 git이 없습니다. `apt install git` 등으로 설치하세요");
    return git_folders_find(work_tree, &session->folders, error) &&
           (session->stand_in = temp_folder_new(error)) &&
           git_stand_in_link(session->stand_in, session->folders.common, error) &&
           copy_kept_settings(session, error);
}

void git_session_close(GitSession *session) {
    git_folders_free(&session->folders);
    temp_folder_release(&session->stand_in);
    free(session->program);
    session->program = NULL;
}
