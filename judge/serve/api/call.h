/* One call of the API, in the worker that answers it. docs/serve-api.md describes the routes. */
#pragma once

#include "workflow/exam.h"

typedef struct ApiCall {
    /* The server's settings. */
    const char *folder;
    Examinee who;
    int jobs;
    Limits limits;

    const char *last_word; /* of the path: a language, a case or an attempt's id */
    json_t *body;          /* an object, which is empty for a route that takes none */
    Problem *problem;      /* that the path names, or NULL; its cases are not loaded */
    Exam exam;             /* that the path or `?exam=` names; its id is 0 for none */

    unsigned status; /* of the answer; 0 for 200, or for the one that fits an error */
} ApiCall;

/* Gives a new value to answer with, or NULL with the error. */
typedef json_t *(*ApiHandler)(ApiCall *call, Error *error);

enum {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_CONFLICT = 409,
    HTTP_TOO_LARGE = 413,
    HTTP_FAILED = 500,
};

/* Sets the status of a refusal, and returns false. */
bool call_refuse(ApiCall *call, unsigned status);
/* A problem of the catalog, never a folder; or NULL. */
Problem *call_find_problem(ApiCall *call, const char *name, Error *error);
/* Fills in the call's exam. */
bool call_find_exam(ApiCall *call, int64_t id, Error *error);
/* Where the call's problem stands in its exam. */
bool call_find_position(ApiCall *call, int64_t *position, Error *error);
/* Whether the call's problem is in an exam that is running. */
bool call_is_in_exam(const ApiCall *call);
/* Refuses a call because it is. */
bool call_refuse_for_exam(ApiCall *call, Error *error);
/* The resolved path of what a request names below FOLDER, which need not exist; or NULL. */
char *call_path(ApiCall *call, const char *name, Error *error);
/* NULL for a name that is no language's. */
const Language *call_language(const char *name, Error *error);
/* Reads a body's field that holds a solution's text. */
bool call_source_text(ApiCall *call, const char *key, Buffer *text, Error *error);
/* Reads the body's `language` and `source`, as a solution of the call's problem. */
bool call_source(ApiCall *call, Source *source, Error *error);
/* The id that a word of an address gives, or 0. */
int64_t call_id_in(const char *word);
