#include "serve/api/job_request.h"

#include "base/file.h"
#include "base/parallel.h"
#include "base/path.h"
#include "problem/limits.h"
#include "serve/api/fields.h"
#include "workflow/keep_input.h"

#include <stdlib.h>
#include <string.h>

static const char *const ACTIONS[] = {[ACTION_RUN] = "run",
                                      [ACTION_SUBMIT] = "submit",
                                      [ACTION_DEBUG] = "debug",
                                      [ACTION_STRESS] = "stress",
                                      [ACTION_EXAM] = "exam"};

/* others_read looks into a folder, and into the folders in that. */
enum { AGAINST_DEPTH = 2 };

void job_request_free(JobRequest *request) {
    source_free(&request->source);
    problem_request_free(&request->problem);
    free(request->input);
    free(request->expected);
    list_free(&request->against);
    free(request->save);
}

/* An option may be spelt as on the command line. */
static void respell_keys(ApiCall *call) {
    json_t *respelt = json_object(), *value;
    const char *key;
    json_object_foreach (call->body, key, value) {
        AUTO_BUFFER name = {0};
        buffer_puts(&name, key);
        buffer_replace(&name, "-", "_");
        json_object_set(respelt, buffer_text(&name), value);
    }
    json_decref(call->body);
    call->body = respelt;
}

static bool check_keys(const json_t *body, JobAction action, Error *error) {
    AUTO_LIST keys = {0};
    if (action == ACTION_EXAM)
        LIST_ADD(&keys, "action", "exam");
    else
        LIST_ADD(&keys, "action", "problem", "language", "source", "time_limit", "memory_limit",
                 "jobs", "no_cache");
    if (action == ACTION_RUN || action == ACTION_SUBMIT || action == ACTION_DEBUG)
        LIST_ADD(&keys, "examples", "mine", "only", "input", "expect", "cases", "challenge",
                 "fail_fast");
    if (action == ACTION_RUN)
        LIST_ADD(&keys, "details", "fresh", "keep");
    if (action == ACTION_SUBMIT)
        LIST_ADD(&keys, "details", "fresh", "user");
    if (action == ACTION_STRESS)
        LIST_ADD(&keys, "seed", "count", "keep", "against", "save", "growth");
    return json_check_keys(body, (const char *const *)keys.items, error);
}

static bool read_action(const json_t *body, JobAction *action, Error *error) {
    const char *name = json_string_at(body, "action");
    for (size_t i = 0; name && i < COUNT_OF(ACTIONS); i++) {
        if (strcmp(name, ACTIONS[i]) == 0) {
            *action = (JobAction)i;
            return check_keys(body, *action, error);
        }
    }
    return fail_input(error, "action: expected run, submit, stress, debug or exam",
                      "action: run, submit, stress, debug, exam 중 하나여야 합니다");
}

static bool read_limits(const ApiCall *call, Limits *limits, Error *error) {
    AUTO_FREE char *time = field_as_typed(call->body, "time_limit");
    AUTO_FREE char *memory = field_as_typed(call->body, "memory_limit");
    *limits = call->limits;
    return (!time || limits_parse_time(time, limits, error) || fail_at(error, "time_limit")) &&
           (!memory || limits_parse_memory(memory, limits, error) ||
            fail_at(error, "memory_limit"));
}

/* Whether nothing in the folder `name`, which is at `path`, is a link that leads out of FOLDER. */
static bool check_contents(ApiCall *call, const char *name, const char *path, int depth,
                           Error *error) {
    AUTO_LIST contents = {0};
    if (depth > 0 && folder_exists(path) && !folder_list(path, &contents, error))
        return false;
    for (size_t i = 0; i < contents.count; i++) {
        if (contents.items[i][0] == '.')
            continue;
        AUTO_FREE char *inner = path_join(name, contents.items[i]);
        AUTO_FREE char *inner_path = call_path(call, inner, error);
        if (!inner_path || !check_contents(call, inner, inner_path, depth - 1, error))
            return false;
    }
    return true;
}

static bool read_paths(ApiCall *call, const char *key, int depth, List *paths, Error *error) {
    AUTO_LIST names = {0};
    if (!field_texts(call->body, key, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *path = call_path(call, names.items[i], error);
        if (!path || !check_contents(call, names.items[i], path, depth, error))
            return false;
        list_add(paths, path);
    }
    return true;
}

static bool read_cases(ApiCall *call, JobRequest *request, Error *error) {
    const json_t *body = call->body;
    CaseSelection *cases = &request->problem.cases;
    cases->input = request->input = field_as_typed(body, "input");
    cases->expected = request->expected = field_as_typed(body, "expect");
    bool adds_mine = false;
    bool is_read = field_switch(body, "examples", &cases->examples, error) &&
                   field_switch(body, "mine", &adds_mine, error) &&
                   field_switch(body, "challenge", &request->problem.counts_challenges, error) &&
                   field_switch(body, "fail_fast", &request->fail_fast, error) &&
                   field_switch(body, "fresh", &request->is_fresh, error) &&
                   field_switch(body, "details", &request->has_details, error) &&
                   field_switch(body, "keep", &request->keeps, error) &&
                   field_texts(body, "only", &cases->names, error) &&
                   read_paths(call, "cases", 0, &cases->files, error);
    cases->kept = adds_mine ? KEPT_WITH_EXAMPLES_TOO : KEPT_WITH_ALL_CASES;
    return is_read &&
           (request->action != ACTION_RUN || !request->keeps || keep_input_check(cases, error));
}

static bool read_search(ApiCall *call, JobRequest *request, Error *error) {
    const char *save = NULL;
    request->seed = STRESS_DEFAULT_SEED;
    return field_integer(call->body, "seed", 0, INT64_MAX, &request->seed, error) &&
           field_integer(call->body, "count", 1, INT32_MAX, &request->count, error) &&
           field_switch(call->body, "growth", &request->wants_growth, error) &&
           read_paths(call, "against", AGAINST_DEPTH, &request->against, error) &&
           field_text(call->body, "save", &save, error) &&
           (!save || (request->save = call_path(call, save, error)));
}

/* Without `expect`, the reference would give its answer away. */
static bool is_allowed_in_exam(const JobRequest *request) {
    const CaseSelection *cases = &request->problem.cases;
    return request->action == ACTION_RUN && !request->keeps && cases->files.count == 0 &&
           (cases->examples ? cases->kept != KEPT_WITH_EXAMPLES_TOO
                            : cases->input && cases->expected);
}

static bool read_exam(ApiCall *call, Error *error) {
    int64_t id = 0;
    if (!field_required_integer(call->body, "exam", 1, INT64_MAX, &id, error) ||
        !call_find_exam(call, id, error))
        return false;
    return exam_check_has_ended(&call->exam, error) || call_refuse(call, HTTP_CONFLICT);
}

bool job_request_read(ApiCall *call, JobRequest *request, Error *error) {
    respell_keys(call);
    int64_t jobs = call->jobs;
    if (!read_action(call->body, &request->action, error) ||
        !field_integer(call->body, "jobs", 1, MAX_JOBS, &jobs, error) ||
        !field_switch(call->body, "no_cache", &request->skips_cache, error) ||
        !read_limits(call, &request->problem.limits, error))
        return false;
    request->jobs = (int)jobs;
    if (request->action == ACTION_EXAM)
        return read_exam(call, error);
    /* The site's id may come as a number. */
    AUTO_FREE char *name = field_as_typed(call->body, "problem");
    if (!name)
        return field_fail_as_text("problem", error);
    if (!(call->problem = call_find_problem(call, name, error)))
        return false;
    request->problem.name = call->problem->folder;
    request->user = call->who.user;
    if (!call_source(call, &request->source, error) || !read_cases(call, request, error) ||
        !read_search(call, request, error) ||
        !field_text(call->body, "user", &request->user, error))
        return false;
    return is_allowed_in_exam(request) || !call_is_in_exam(call) ||
           call_refuse_for_exam(call, error);
}
