#include "serve/api/routes.h"

#include "base/cache.h"
#include "base/file.h"
#include "serve/api/emit.h"
#include "serve/api/handlers.h"
#include "serve/protocol.h"
#include "workflow/attempts.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

typedef struct Route {
    const char *method;
    const char *pattern; /* PROBLEM and EXAM are looked up, and * is any word */
    ApiHandler handler;
    bool is_closed_in_exam; /* it shows more of a problem than the examples */
} Route;

static const Route ROUTES[] = {
    {"GET", "session", api_session, false},
    {"GET", "problems", api_problems, false},
    {"GET", "progress", api_progress, false},
    {"GET", "problems/PROBLEM", api_problem, false},
    {"GET", "problems/PROBLEM/cases", api_cases, true},
    {"DELETE", "problems/PROBLEM/cases/*", api_remove_case, true},
    {"GET", "problems/PROBLEM/attempts", api_attempts, true},
    {"GET", "problems/PROBLEM/solutions", api_solutions, true},
    {"GET", "problems/PROBLEM/files/*", api_file, false},
    {"PUT", "problems/PROBLEM/files/*", api_save_file, false},
    {"GET", "attempts/*", api_attempt, false},
    {"POST", "import", api_import, false},
    {"POST", "jobs", api_admit_job, false},
    {"GET", "exams", api_exams, false},
    {"POST", "exams", api_start_exam, false},
    {"GET", "exams/EXAM", api_exam, false},
    {"POST", "exams/EXAM/focus", api_focus_exam, false},
    {"PUT", "exams/EXAM/answers/PROBLEM", api_hand_in, false},
    {"POST", "exams/EXAM/end", api_end_exam, false},
};

/* What stood in a pattern's open places. Borrows from the path's words. */
typedef struct RouteWords {
    const char *problem, *exam, *any;
} RouteWords;

static bool fits(const Route *route, const List *path, RouteWords *words) {
    AUTO_LIST parts = {0};
    list_split(&parts, route->pattern, "/");
    *words = (RouteWords){0};
    for (size_t i = 0; i < parts.count && parts.count == path->count; i++) {
        if (strcmp(parts.items[i], "PROBLEM") == 0)
            words->problem = path->items[i];
        else if (strcmp(parts.items[i], "EXAM") == 0)
            words->exam = path->items[i];
        else if (strcmp(parts.items[i], "*") == 0)
            words->any = path->items[i];
        else if (strcmp(parts.items[i], path->items[i]) != 0)
            return false;
    }
    return parts.count == path->count;
}

static const Route *find_route(ApiCall *call, const char *method, const List *path,
                               RouteWords *words, Error *error) {
    bool is_known = false;
    for (const Route *route = ROUTES; route < ROUTES + COUNT_OF(ROUTES); route++) {
        if (!fits(route, path, words))
            continue;
        if (strcmp(route->method, method) == 0)
            return route;
        is_known = true;
    }
    if (is_known)
        fail_input(error, "this address takes another method", "이 주소는 다른 메서드를 받습니다");
    else
        fail_input(error, "the API has no such route", "API에 그런 경로는 없습니다");
    call_refuse(call, is_known ? HTTP_WRONG_METHOD : HTTP_NOT_FOUND);
    return NULL;
}

static bool read_body(ApiCall *call, Error *error) {
    AUTO_BUFFER text = {0};
    if (!file_read_descriptor(STDIN_FILENO, NULL, MAX_JSON_BYTES, &text, error))
        return false;
    call->body = text.size ? json_parse(text.data, text.size, "body", error) : json_object();
    return call->body &&
           (json_is_object(call->body) || fail_input(error, "the body must be a JSON object",
                                                     "요청 본문은 JSON 객체여야 합니다"));
}

static json_t *dispatch(ApiCall *call, const json_t *request, Error *error) {
    AUTO_LIST path = {0};
    list_split(&path, json_string_at(request, "path"), "/");
    RouteWords words;
    const Route *route = find_route(call, json_string_at(request, "method"), &path, &words, error);
    if (!route || !read_body(call, error))
        return NULL;
    const char *exam = words.exam ? words.exam : json_string_at(request, "exam");
    if ((words.problem && !(call->problem = call_find_problem(call, words.problem, error))) ||
        (exam && !call_find_exam(call, call_id_in(exam), error)))
        return NULL;
    if (route->is_closed_in_exam && call_is_in_exam(call)) {
        call_refuse_for_exam(call, error);
        return NULL;
    }
    call->last_word = words.any;
    return json_object_get(request, "runs_job") ? api_run_job(call, error)
                                                : route->handler(call, error);
}

/* Even a server that is killed outright leaves no worker behind. */
static bool ties_itself_to_server(const json_t *request) {
    return prctl(PR_SET_PDEATHSIG, SIGTERM) == 0 && getppid() == json_integer_at(request, "server");
}

static void call_free(ApiCall *call) {
    json_decref(call->body);
    problem_release(&call->problem);
    exam_free(&call->exam);
}

Status api_answer(const char *text) {
    AUTO_JSON *request = json_loads(text, 0, NULL);
    const char *folder = getenv(WORKER_FOLDER), *database = getenv(WORKER_DATABASE);
    if (!folder || !database || !ties_itself_to_server(request))
        return STATUS_BAD_INPUT;
    locale_set(json_is_true(json_object_get(request, "korean")) ? LOCALE_KO : LOCALE_EN);
    if (!json_is_true(json_object_get(request, "caches")))
        cache_disable();
    AUTO_FREE char *user = attempts_user(json_string_at(request, "user"));
    AUTO(call_free)
    ApiCall call = {.folder = folder,
                    .who = {*database ? database : NULL, user},
                    .jobs = (int)json_integer_at(request, "jobs"),
                    .limits = {.time_ms = json_integer_at(request, "time_ms"),
                               .memory_mb = json_integer_at(request, "memory_mb")}};
    Error error;
    AUTO_JSON *answer = dispatch(&call, request, &error);
    if (answer)
        emit_answer(call.status ? call.status : HTTP_OK, answer);
    else if (call.status)
        emit_error(call.status, &error);
    else
        emit_error(error.status == STATUS_BAD_INPUT ? HTTP_BAD_REQUEST : HTTP_FAILED, &error);
    return STATUS_OK;
}
