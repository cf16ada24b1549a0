/* A job of the GitHub Action, run by tools/runner.py on the repository in the folder STUDY. */
#pragma once

#include "tests/git/repository.h"

#define STUDY "study"
#define CONFIG ".github/group.json"
#define WITH_CONFIG "config=.github/group.json"

/* The config's one week, for the problem `echo` of toy.h, is due between these. */
enum { ON_TIME = 1772000000, LATE = 1774000000 };

/* Makes the repository, with the config, its problem and a right solution by ahn on "main". Puts
 * the judge under test in the stand-in for actions/cache, so that no job builds one. */
void study_make(void);
const char *study_write(const char *path, const char *text);
/* Writes `echo` in a folder of the repository, with any answer for its only input, n = 7. */
void study_write_problem(const char *folder, int expected);

/* Starts the branch "proposed" from "main", which is then the base in its event. */
void pull_request_start(void);
/* Commits the branch, and checks out its merge into "main", as actions/checkout does. */
void pull_request_open(long long date);

/* Runs the steps, with inputs such as "strict=true". The result has "status", "log", "summary",
 * "outputs", and the workflow commands that the runner would see in the log, as "commands". */
#define JOB(event, ...) job_run(event, (const char *const[]){__VA_ARGS__, NULL})
json_t *job_run(const char *event, const char *const *inputs);
/* Each workflow command's name and place, such as "error kim/echo.c:3\n". */
const char *job_commands(const json_t *job);

#define assert_job_status(job, expected)                                                           \
    ck_assert_msg(strcmp(json_at(job, "status"), #expected) == 0, "status %s\n%.3000s",            \
                  json_at(job, "status"), json_at(job, "log"))
