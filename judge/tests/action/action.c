/* The steps of scripts/action/action.yml, on a local repository. */
#include "tests/action/job.h"
#include "tests/grade/cross_group.h"
#include "tests/harness/toy.h"

#include <stdlib.h>

TEST(a_pull_request_gets_feedback_and_annotations) {
    study_make();
    pull_request_start();
    study_write("kim/43165.c",
                read_file(repo_path("solution/target-number/wrong_answer/stops_at_target.c")));
    study_write("cho/59034.sql", "SELECT 1;\n");
    study_write("lee/echo.c", "int solution(int n) {\n    int unused = 1 / 0;\n    return m;\n}\n");
    repository_commit(STUDY, "kim", ON_TIME);
    /* The base moves on after the event has named it. */
    GIT(STUDY, "checkout", "-q", "main");
    study_write("park/echo.c", TOY_WRONG);
    repository_commit(STUDY, "park", ON_TIME);
    GIT(STUDY, "checkout", "-q", "proposed");
    pull_request_open(ON_TIME);

    json_t *job = JOB("pull_request", WITH_CONFIG);
    assert_job_status(job, 0);
    ck_assert_str_eq(job_commands(job),
                     "error kim/43165.c:1\nerror lee/echo.c:3\nnotice cho/59034.sql:1\n");
    ck_assert_str_eq(json_at(job, "commands.0.title"), "target-number: WA (wrong answer)");
    assert_contains(json_at(job, "commands.0.message"), "\nSmallest input: numbers = [");
    assert_contains(json_at(job, "commands.0.message"), "\nHint: ");
    const char *summary = json_at(job, "summary");
    assert_contains(summary, "### Feedback for kim");
    assert_contains(summary, "### Feedback for lee");
    assert_contains(summary, "### Feedback for cho");
    assert_lacks(summary, "No solution that can be judged");
    assert_lacks(summary, "ahn");
    assert_lacks(summary, "park");
    ck_assert_str_eq(read_file(json_at(job, "outputs.summary")), summary);
    assert_contains(read_file(json_at(job, "outputs.json")), "smallest_input");
    ck_assert_str_eq(json_at(job, "outputs.failed"), "2");
    ck_assert_str_eq(json_at(job, "outputs.ungraded"), "1");
    ck_assert_str_eq(GIT(STUDY, "status", "--porcelain", "--ignored"), "");
}

TEST(a_pull_request_changes_neither_its_deadline_nor_its_cases) {
    study_make();
    pull_request_start();
    study_write(CONFIG, "{\"weeks\": [{\"name\": \"week1\", \"problems\": [\"./echo\"],"
                        " \"due\": \"2030-01-01 09:00\"}]}");
    study_write_problem(".github/echo", 8);
    study_write("kim/echo.c", TOY_WRONG);
    pull_request_open(LATE);

    json_t *job = JOB("pull_request", WITH_CONFIG, "strict=true");
    assert_job_status(job, 1);
    ck_assert_str_eq(job_commands(job), "error kim/echo.c:1\nwarning kim/echo.c:1\n");
    assert_contains(json_at(job, "commands.0.message"), "Expected: 7\nReturned: 8");
    assert_contains(json_at(job, "commands.1.message"), "week1 was due at 2026-03-09 00:00:00 UTC");
    assert_contains(json_at(job, "summary"), "group.json differs from the base branch's");
    ck_assert_str_eq(json_at(job, "outputs.late"), "1");
}

TEST(a_pull_request_cannot_supply_a_problem_that_the_config_only_names) {
    study_make();
    study_write(CONFIG, "{\"assignment\": [\"own\"]}");
    repository_commit(STUDY, "ahn", ON_TIME);
    pull_request_start();
    study_write_problem("own", 8);
    pull_request_open(ON_TIME);
    json_t *job = JOB("pull_request", WITH_CONFIG);
    assert_job_status(job, 2);
    assert_contains(json_at(job, "summary"), "could mean a problem folder of this pull request");
}

TEST(file_names_and_prints_stay_text) {
    need_language("python");
    study_make();
    study_write(CONFIG, "{\"layouts\": [\"{person}/**\"], \"assignment\": [\"./echo\"],"
                        " \"roster\": [\"ahn\"]}");
    repository_commit(STUDY, "ahn", ON_TIME);
    pull_request_start();
    const char *path = "-```<b>$(touch ran)##[group]\n::notice::a/b,line=9%0A\r::debug::/echo.py";
    study_write(path, "def solution(n):\n"
                      "    print('\\n::warning::printed\\n```\\n<img src=x>')\n"
                      "    raise ValueError('%0A\\r::warning::raised\\n##[error]')\n");
    pull_request_open(ON_TIME);

    json_t *job = JOB("pull_request", WITH_CONFIG);
    assert_job_status(job, 0);
    ck_assert_str_eq(job_commands(job), textf("error %s:3\n", path));
    assert_contains(json_at(job, "commands.0.message"), "ValueError: %0A");
    /* The warning about the roster quotes the name, in a block that the name cannot close. */
    assert_contains(json_at(job, "log"), "| ::notice::a");
    assert_contains(json_at(job, "summary"), "### Notes and warnings\n\n````text\nwarning: ");
    assert_contains(json_at(job, "summary"), "### Feedback for -\\`\\`\\`\\<b\\>");
    ck_assert_str_eq(SHELL("find . -name ran")->out, "");
}

TEST(a_disagreement_with_the_base_branchs_solutions_is_a_warning) {
    study_make();
    const char *readme = cross_readme("-9 이상 9 이하", 3);
    study_write("ahn/99003/README.md", readme);
    study_write("ahn/99003/a.c", LARGEST_C);
    study_write("bae/99003/README.md", readme);
    study_write("bae/99003/a.c", LARGEST_UNLESS("a_len == 1", "return a[0]"));
    repository_commit(STUDY, "ahn", ON_TIME);
    pull_request_start();
    study_write("kim/99003/README.md", readme);
    study_write("kim/99003/a.c", LARGEST_FROM_ZERO);
    pull_request_open(ON_TIME);

    json_t *job = JOB("pull_request", WITH_CONFIG, "cross-check=true", "strict=true");
    assert_job_status(job, 0);
    ck_assert_str_eq(job_commands(job), "warning kim/99003/a.c:1\n");
    assert_contains(json_at(job, "commands.0.message"), "Input: a = [-1]");
    assert_contains(json_at(job, "summary"), "disagrees with");
}

/* As actions/checkout leaves it without fetch-depth: 0. */
static void make_checkout_shallow(void) {
    assert_status(SHELL("mv " STUDY " origin"), 0);
    repository_init(STUDY);
    GIT(STUDY, "remote", "add", "origin", "../origin");
    GIT(STUDY, "fetch", "-q", "--depth=1", "origin", "HEAD");
    GIT(STUDY, "checkout", "-q", "FETCH_HEAD");
}

TEST(a_shallow_checkout_is_completed_or_refused) {
    study_make();
    study_write("solutions/README.md", "");
    repository_commit(STUDY, "ahn", ON_TIME);
    pull_request_start();
    const char *decomposed = "solutions/\u1100\u1175\u11b7/echo.c";
    study_write(decomposed, TOY_RIGHT);
    pull_request_open(LATE);
    make_checkout_shallow();

    assert_status(SHELL("mv origin away"), 0);
    json_t *job = JOB("pull_request", WITH_CONFIG);
    assert_job_status(job, 2);
    assert_contains(json_at(job, "commands.0.message"), "fetch-depth: 0");

    assert_status(SHELL("mv away origin"), 0);
    job = JOB("pull_request", WITH_CONFIG, "path=solutions", "locale=ko", "strict=true");
    assert_job_status(job, 0);
    ck_assert_str_eq(job_commands(job), textf("warning %s:1\n", decomposed));
    ck_assert_str_eq(json_at(job, "commands.0.title"), "지각 제출");
    assert_contains(json_at(job, "summary"), "김 님의 채점 결과");
}

TEST(a_push_gets_the_gradebook_from_a_judge_that_is_built_and_saved) {
    study_make();
    study_write("kim/echo.c", TOY_WRONG);
    repository_commit(STUDY, "kim", LATE);
    /* A real build takes a minute, so this `make` hands over the judge under test. */
    write_file("bin/make", "#!/bin/sh\n"
                           "for word; do case $word in BUILD=*) build=${word#*=} ;; esac; done\n"
                           "mv \"${0%/*}/../built\" \"$build\"\n");
    assert_status(SHELL("chmod +x bin/make && mv cache/any built"), 0);
    setenv("PATH", textf("%s/bin:%s", SHELL("printf %s \"$(pwd)\"")->out, getenv("PATH")), true);

    json_t *job = JOB("push", WITH_CONFIG, "strict=true");
    assert_job_status(job, 1);
    assert_contains(json_at(job, "summary"), "| ahn |");
    assert_contains(json_at(job, "summary"), "| kim |");
    ck_assert_str_eq(job_commands(job), "");
    ck_assert_str_eq(json_at(job, "outputs.judged"), "2");
    ck_assert_str_eq(json_at(job, "outputs.accepted"), "1");
    assert_status(SHELL("test -x cache/judge-*/judge"), 0);

    /* The next job finds it under the same key: this `make` has nothing left to hand over. */
    job = JOB("push", "strict=yes");
    assert_job_status(job, 2);
    assert_contains(json_at(job, "commands.0.message"), "strict: \"yes\" is not true or false");
}

TEST(the_summary_and_the_annotations_keep_to_the_limits) {
    need_program("python3");
    setenv("PYTHONPATH", repo_path("scripts/action/grade"), true);
    setenv("GITHUB_STEP_SUMMARY", "summary.md", true);
    const char *script =
        "import github\n"
        "github.write_summary('Top\\n' + github.code_block('\\uac00\\n' * 200000) * 2)\n"
        "print(github.annotate_first([github.Annotation('error', 't', 'm')] * 12))\n";
    const Process *python = COMMAND("python3", "-B", "-c", script);
    assert_status(python, 0);
    assert_contains(python->out, "::error title=t::m\n2\n");
    const char *summary = read_file("summary.md");
    ck_assert_uint_le(strlen(summary), 1 << 20);
    assert_contains(summary, "가\n\n```\n\nThe rest is over GitHub's limit.");
}
