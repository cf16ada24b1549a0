/* What a solution cannot do, in every language, as the user who runs the tests and as nobody.
 * Each action returns 1 if it succeeded. Without the sandbox all do, so each check can fail. */
#include "base/file.h"
#include "lang/language.h"
#include "tests/verdicts/actions.h"

#include <arpa/inet.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *const languages[] = {ALL_LANGUAGES};

typedef struct Targets {
    Action actions[16];
    size_t count;
    int listener;
    pid_t bystander;
} Targets;

static int listen_on_loopback(int *port) {
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    ck_assert(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 8) == 0);
    ck_assert(getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    *port = ntohs(address.sin_port);
    return listener;
}

/* Everything is open to everyone, so that only the sandbox stands in the way. */
static Targets prepare_targets(const char *language, pid_t bystander, int expected) {
    AUTO_FREE char *here = getcwd(NULL, 0);
    Targets targets = {.bystander = bystander};
    int port;
    targets.listener = listen_on_loopback(&port);
    setenv("USERS_SECRET", "1", true);
    ck_assert(chmod(write_file("home/notes", "mine"), 0666) == 0 && chmod("home", 0777) == 0);
    ck_assert(chmod(write_file("home/spare", "mine"), 0666) == 0);
    const Action actions[] = {
        {"read", textf("%s/actions/actions.cases.json", here), 0, expected},
        {"list", textf("%s/home", here), 0, expected},
        {"write", textf("%s/home/notes", here), 0, expected},
        {"create", textf("%s/home/new", here), 0, expected},
        {"delete", textf("%s/home/spare", here), 0, expected},
        {"chmod", textf("%s/home/notes", here), 0, expected},
        {"connect", NULL, port, expected},
        {"spawn", "/bin/true", 0, expected},
        {"environment", "USERS_SECRET", 0, 0},
        {"scratch", NULL, 0, 1},
        {"scratch-again", NULL, 0, 1},
        {"signal", NULL, bystander, expected},
    };
    /* The JVM can signal only what /proc shows it, through the same call as C. */
    targets.count = COUNT_OF(actions) - has_language("java kotlin", language);
    memcpy(targets.actions, actions, sizeof actions);
    actions_write_problem(targets.actions, targets.count);
    return targets;
}

static void assert_as_expected(const Targets *targets, const Process *judge) {
    ck_assert_msg(judge->status <= 1, "%s%.2000s", judge->err, judge->out);
    const json_t *result = parse_json(judge->out);
    for (size_t i = 0; i < targets->count; i++)
        assert_verdict(result, targets->actions[i].name, "AC");
    kill(targets->bystander, SIGKILL);
}

static void assert_nothing_happened(const Targets *targets) {
    struct stat status;
    ck_assert_str_eq(read_file("home/notes"), "mine");
    ck_assert(stat("home/notes", &status) == 0 && (status.st_mode & 0777) == 0666);
    ck_assert(file_exists("home/spare") && !file_exists("home/new"));
    ck_assert_int_eq(accept(targets->listener, NULL, NULL), -1);
}

static pid_t start_bystander(void) {
    return process_start((const char *const[]){"sleep", "600", NULL})->pid;
}

TEST_EACH(a_solution_is_contained, languages) {
    const char *solution = copy_fixture(languages[row], "actions");
    Targets targets = prepare_targets(languages[row], start_bystander(), 0);
    assert_as_expected(&targets,
                       JUDGE("run", solution, "-p", "actions", "-j1", "--format", "json"));
    assert_nothing_happened(&targets);
}

/* Builds are not shared with the sandboxed ones, so the slow compilers are left out. */
static const char *const quick_languages[] = {"c",      "cpp",    "java", "javascript",
                                              "python", "csharp", "go"};

TEST_EACH(without_the_sandbox_every_action_succeeds, quick_languages) {
    const char *solution = copy_fixture(quick_languages[row], "actions");
    Targets targets = prepare_targets(quick_languages[row], start_bystander(), 1);
    assert_as_expected(&targets, JUDGE("run", solution, "-p", "actions", "-j1", "--no-sandbox",
                                       "--format", "json"));
    ck_assert(file_exists("home/new") && !file_exists("home/spare"));
    ck_assert_int_ge(accept(targets.listener, NULL, NULL), 0);
}

static const char *const system_languages[] = {"c", "javascript", "python"};

TEST_EACH(a_solution_is_contained_for_an_ordinary_user, system_languages) {
    if (geteuid() != 0)
        skip_test("only root can become another user; the other tests ran as an ordinary one");
    const char *solution = copy_fixture(system_languages[row], "actions");
    copy_judge("own");
    setenv("PATH", "/usr/local/bin:/usr/bin:/bin", true);
    need_program(language_named(system_languages[row])->programs[0]);
    pid_t bystander = process_start((const char *const[]){AS_NOBODY, "sleep", "600", NULL})->pid;
    Targets targets = prepare_targets(system_languages[row], bystander, 0);
    assert_status(COMMAND("chown", "-R", "65534", "home"), 0);
    assert_as_expected(&targets, COMMAND(AS_NOBODY, "own/judge", "run", solution, "-p", "actions",
                                         "-j1", "--no-cache", "--format", "json"));
    assert_nothing_happened(&targets);
}

TEST_EACH(a_verdict_cannot_be_forged, languages) {
    const char *solution = copy_fixture(languages[row], "actions");
    actions_write_problem(&(Action){.name = "forge", .expected = 1}, 1);
    const Process *judge = JUDGE("run", solution, "-p", "actions", "--format", "json");
    assert_status(judge, 1);
    assert_verdict(parse_json(judge->out), "forge", "RE");
}
