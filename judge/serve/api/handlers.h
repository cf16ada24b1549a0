/* The handler of each route. Each is an ApiHandler. */
#pragma once

#include "serve/api/call.h"

/* problems.c */
json_t *api_session(ApiCall *call, Error *error);
json_t *api_problems(ApiCall *call, Error *error);
json_t *api_problem(ApiCall *call, Error *error);
json_t *api_cases(ApiCall *call, Error *error);
json_t *api_remove_case(ApiCall *call, Error *error);

/* attempts.c */
json_t *api_progress(ApiCall *call, Error *error);
json_t *api_attempts(ApiCall *call, Error *error);
json_t *api_attempt(ApiCall *call, Error *error);
json_t *api_solutions(ApiCall *call, Error *error);

/* files.c */
json_t *api_file(ApiCall *call, Error *error);
json_t *api_save_file(ApiCall *call, Error *error);

/* import.c */
json_t *api_import(ApiCall *call, Error *error);

/* job.c */
json_t *api_admit_job(ApiCall *call, Error *error);
json_t *api_run_job(ApiCall *call, Error *error);

/* exams.c */
json_t *api_exams(ApiCall *call, Error *error);
json_t *api_start_exam(ApiCall *call, Error *error);
json_t *api_exam(ApiCall *call, Error *error);
json_t *api_focus_exam(ApiCall *call, Error *error);
json_t *api_hand_in(ApiCall *call, Error *error);
json_t *api_end_exam(ApiCall *call, Error *error);
