/* Mock exams. The clock runs from the start, whether or not a page or a server is open. An answer
 * is only stored while the exam runs, and is judged after its end, so no verdict can be seen early.
 */
#pragma once

#include "history/exam.h"
#include "workflow/submit.h"

enum { MAX_EXAM_PROBLEMS = 20, MAX_EXAM_MINUTES = 24 * 60, EXAM_PROBLEM_SCORE = 100 };

typedef enum ExamState { EXAM_RUNNING, EXAM_ENDED, EXAM_JUDGED } ExamState;

/* Whose exams, and where. */
typedef struct Examinee {
    const char *database; /* NULL for the user's own history */
    const char *user;     /* as attempts_user gives it */
} Examinee;

/* Every exam that these give is up to date: one whose time has run out has ended. */

/* Fills in an exam that has not begun. `problems` are as for -p. */
bool exam_plan(Examinee who, const List *problems, int64_t minutes, Exam *exam, Error *error);
/* Starts its clock, unless another exam is running. */
bool exam_start(Examinee who, Exam *exam, Error *error);
/* Each gives an exam whose id is 0 when there is none. */
bool exam_find(Examinee who, int64_t id, Exam *exam, Error *error);
bool exam_find_running(Examinee who, Exam *exam, Error *error);
/* With a NULL user, everyone's. */
bool exams_list(Examinee who, Exams *exams, Error *error);

/* These change an exam that was found. `position` is an index into its problems. */

/* Counts the time since the last call towards the problem that was on the screen then. */
bool exam_focus(Examinee who, Exam *exam, int64_t position, Error *error);
/* Bad input once the exam has ended. */
bool exam_hand_in(Examinee who, Exam *exam, int64_t position, const Source *answer, Error *error);
bool exam_end(Examinee who, Exam *exam, Error *error);
/* Submits each answer that has not been judged yet. `model` gives all of a request but its source
 * and problem. An answer that cannot be submitted does not stop the others. */
bool exam_judge(Examinee who, Exam *exam, const SubmitRequest *model, Error *error);

ExamState exam_state(const Exam *exam);
bool exam_check_has_ended(const Exam *exam, Error *error);
int64_t exam_remaining_ms(const Exam *exam);
/* The index of the problem with this name, or NO_PROBLEM. */
int64_t exam_position_of(const Exam *exam, const char *name);
double exam_score(const Exam *exam);
double exam_full_score(const Exam *exam);
/* The name of the folder for its solutions' files. The caller frees it. */
NEVER_NULL char *exam_folder_name(const Exam *exam);
