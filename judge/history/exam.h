/* Mock exams, in the history. Times are milliseconds since 1970. workflow/exam.h has their rules.
 */
#pragma once

#include "history/history.h"

typedef struct ExamProblem {
    char *name, *title;
    bool examples_only; /* it has no other cases, and so no score */
    int64_t spent_ms;
    char *language; /* of the answer that was handed in last; NULL without one */
    Buffer source;
    int64_t handed_in_ms;
    /* The attempt that the answer became when it was judged, or 0; and how that stands now. */
    int64_t attempt;
    Verdict verdict;
    bool has_score;
    double score;
    size_t passed, total;
} ExamProblem;

enum { NO_PROBLEM = -1 };

/* {0} is an empty one. */
typedef struct Exam {
    int64_t id;
    char *user;
    char *day; /* on which it began, where the user is: "2026-03-09" */
    int64_t minutes, started_ms;
    int64_t ended_ms; /* 0 until it is known to have ended */
    int64_t focus;    /* the index of the problem on the screen, or NO_PROBLEM */
    int64_t focus_ms; /* when that was last heard */
    ExamProblem *problems;
    size_t problem_count;
} Exam;

typedef struct Exams {
    Exam *items; /* newest first */
    size_t count;
} Exams;

#define AUTO_EXAM AUTO(exam_free) Exam
#define AUTO_EXAMS AUTO(exams_free) Exams

/* Records an exam and sets its id. Bad input while the user has one whose time has not run out. */
bool history_add_exam(History *history, Exam *exam, Error *error);
/* The user's exam. Its id is 0 when there is none such. */
bool history_load_exam(History *history, const char *user, int64_t id, Exam *exam, Error *error);
/* At most `limit` of a user's exams, or of everyone's for NULL. */
bool history_list_exams(History *history, const char *user, int64_t limit, Exams *exams,
                        Error *error);

typedef bool (*ExamChange)(Exam *exam, const void *context, Error *error);

/* Loads the exam afresh, calls `change` and stores it, all under the write lock. An attempt is
 * linked only by history_add_attempt. */
bool history_change_exam(History *history, Exam *exam, ExamChange change, const void *context,
                         Error *error);

void exam_free(Exam *exam);
void exams_free(Exams *exams);
