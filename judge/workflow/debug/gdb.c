#include "base/file.h"
#include "base/path.h"
#include "base/temp.h"
#include "engine/fair_limits.h"
#include "engine/guessed_types.h"
#include "engine/request.h"
#include "lang/support.h"
#include "workflow/debug/debug.h"
#include "workflow/debug/rerun.h"

#include <stdio.h>
#include <stdlib.h>

#define REQUEST "request"

/* Not translated: gdb's commands. */
static const char *const COMMANDS[] = {"set startup-with-shell off",
                                       "set breakpoint pending on",
                                       "set confirm off",
                                       "set print thread-events off",
                                       "break solution",
                                       "run"};

/* Turns the sandbox spec of an ordinary run into that of gdb running it. */
static void put_under_gdb(SandboxSpec *spec, const char *gdb, const Program *program) {
    List argv = {0};
    LIST_ADD(&argv, gdb, "-q", "-nx");
    list_addf(&argv, "--directory=%s", program_folder(program));
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        LIST_ADD(&argv, "-ex", COMMANDS[i]);
    list_add(&argv, "--args");
    list_extend(&argv, &spec->argv);
    list_free(&spec->argv);
    spec->argv = argv;
    spec->profile = PROFILE_DEBUG;
    /* gdb's own scripts, and the printers for the C++ library's containers. */
    LIST_ADD(&spec->readable, "/usr/share/gdb", "/usr/share/gcc", "/usr/share/terminfo",
             "/etc/terminfo", "/usr/share/source-highlight");
    LIST_ADD(&spec->environment, "JUDGE_REQUEST=" REQUEST);
    if (sandbox_is_complete())
        list_add(&spec->environment, "JUDGE_CONFINE=1");
    const char *terminal = getenv("TERM");
    list_addf(&spec->environment, "TERM=%s", terminal ? terminal : "dumb");
}

static bool run_gdb(const char *gdb, const Program *program, const Case *entry, Limits limits,
                    Error *error) {
    AUTO_TEMP char *folder = temp_folder_new(error);
    if (!folder)
        return false;
    AUTO_FREE char *path = path_join(folder, REQUEST);
    AUTO_BUFFER request = {0};
    AUTO(case_free) Case unpacked = {.input = case_input(entry), .expected = case_expected(entry)};
    request_write(&request, program_signature(program), &unpacked,
                  program_language(program)->needs_lengths);
    AUTO(sandbox_spec_free) SandboxSpec spec = {0};
    AUTO(pins_release) CachePins pins = {0};
    if (!file_write(path, request.data, request.size, error) ||
        !program_sandbox_spec(program, limits.memory_mb, REUSE_NEVER, &spec, &pins, error))
        return false;
    put_under_gdb(&spec, gdb, program);
    spec.folder = folder;
    int status;
    fflush(NULL);
    return sandbox_interact(&spec, &status, error) &&
           (status <= 1 || fail_judge(error, "gdb ended with status %d",
                                      "gdb가 비정상적으로 끝났습니다 (종료 코드 %d)", status));
}

bool debug_in_gdb(const DebugRequest *request, Error *error) {
    const Source *source = request->source;
    AUTO_PROBLEM *problem = debug_open_problem(request, error);
    if (!problem)
        return false;
    if (!source->language->has_build_modes)
        return fail_input(error, "--gdb is for C and C++, and %s is %s",
                          "--gdb는 C와 C++에만 쓸 수 있는데 %s의 언어는 %s입니다", source->path,
                          source->language->title);
    AUTO_FREE char *gdb = path_search("gdb");
    if (!gdb)
        return fail_judge(error, "gdb is not on PATH. To get it: sudo apt install gdb",
                          "PATH에 gdb가 없습니다. 설치하려면: sudo apt install gdb");
    AUTO_PROGRAM *program = guessed_types_build(problem, source, BUILD_DEBUGGABLE, error);
    if (!program)
        return false;
    if (!program_compiled(program)) {
        fail_input(error, "%s does not compile:\n", "%s 파일이 컴파일되지 않습니다:\n",
                   source->path);
        error->status = STATUS_FAILED;
        return fail_because_of_build(error, program);
    }
    AUTO_RESULT *result =
        problem_case_count(problem) == 1 ? NULL : debug_first_run(problem, request);
    const CaseResult *failing = result ? result_first_failure(result) : NULL;
    const Group *group;
    const Case *entry =
        debug_case_at(problem, failing ? (size_t)(failing - result->cases) : 0, &group);
    request->on_gdb(request->context, group, entry);
    return run_gdb(gdb, program, entry, limits_in_group(group, source->language), error);
}
