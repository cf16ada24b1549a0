#include "tests/action/job.h"

#include "tests/harness/toy.h"

#include <stdlib.h>

/* The one that python3-yaml is installed for. */
#define PYTHON "/usr/bin/python3"

const char *study_write(const char *path, const char *text) {
    return write_file(textf(STUDY "/%s", path), text);
}

void study_write_problem(const char *folder, int expected) {
    study_write(textf("%s/problem.json", folder),
                "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"}], \"returns\": \"int\","
                " \"groups\": [{\"file\": \"accuracy.json\", \"score\": 100}]}");
    study_write(
        textf("%s/accuracy.json", folder),
        textf("{\"cases\": [{\"name\": \"seven\", \"input\": {\"n\": 7}, \"expected\": %d}]}",
              expected));
}

void study_make(void) {
    need_program("python3");
    if (SHELL(PYTHON " -c 'import yaml'")->status != 0)
        skip_test("python3-yaml is not installed");
    setenv("JUDGE_NO_INSTALL", "1", true);
    /* With its times, the copy shares the builds that other tests have cached. */
    assert_status(SHELL("mkdir -p cache/any && cp -a \"$JUDGE\" \"${JUDGE%/*}/lib\" cache/any"), 0);
    write_file("event.json", "{}");
    repository_init(STUDY);
    study_write(CONFIG, "{\"layouts\": [\"{person}/**\"], \"weeks\": [{\"name\": \"week1\","
                        " \"problems\": [\"./echo\"], \"due\": \"2026-03-09 09:00\"}]}");
    study_write_problem(".github/echo", 7);
    study_write("ahn/echo.c", TOY_RIGHT);
    repository_commit(STUDY, "ahn", ON_TIME);
}

void pull_request_start(void) {
    GIT(STUDY, "branch", "event-base");
    GIT(STUDY, "checkout", "-q", "-b", "proposed");
}

void pull_request_open(long long date) {
    repository_commit(STUDY, "kim", date);
    GIT(STUDY, "checkout", "-q", "--detach", "main");
    repository_merge(STUDY, "proposed", "github", date);
    write_file("event.json",
               textf("{\"pull_request\": {\"base\": {\"sha\": \"%.40s\"},"
                     " \"head\": {\"sha\": \"%.40s\"}}}",
                     GIT(STUDY, "rev-parse", "event-base"), GIT(STUDY, "rev-parse", "proposed")));
}

json_t *job_run(const char *event, const char *const *inputs) {
    AUTO_LIST argv = {0};
    /* The variables are those of a git hook that runs the tests. */
    LIST_ADD(&argv, "env", "-u", "GIT_DIR", "-u", "GIT_WORK_TREE", "-u", "GIT_INDEX_FILE", PYTHON,
             repo_path("judge/tests/action/tools/runner.py"), repo_path("scripts/action"), event,
             "event.json", STUDY);
    list_add_all(&argv, inputs);
    const Process *runner = process_wait(process_start((const char *const *)argv.items));
    assert_status(runner, 0);
    json_t *job = parse_json(runner->out);
    assert_lacks(json_at(job, "log"), "Sanitizer");
    assert_lacks(json_at(job, "log"), "Traceback");
    return job;
}

const char *job_commands(const json_t *job) {
    const json_t *commands = json_object_get(job, "commands");
    const char *text = "";
    for (size_t i = 0; i < json_array_size(commands); i++) {
        const json_t *command = json_array_get(commands, i);
        text = textf("%s%s %s:%s\n", text, json_at(command, "command"), json_at(command, "file"),
                     json_at(command, "line"));
    }
    return text;
}
