/* What is known of each solution before its person is: its words, its problem and its author. */
#pragma once

#include "workflow/grade/infer/path_words.h"
#include "workflow/grade/plan.h"

typedef enum PersonPlacement {
    PLACED_NOWHERE,
    PLACED_BY_DEFAULT, /* the default layout is right about it */
    PLACED_BY_WORDS,   /* `first` to `last` are its person */
    PLACED_WITH_TREE,  /* the whole tree is one person's */
} PersonPlacement;

typedef struct SurveyedFile {
    Submission *submission;
    PathWords words;
    /* Equal for files with the same problem, or the same author. 0 when that is not known. */
    size_t problem, author;
    PersonPlacement placement;
    size_t first, last;
} SurveyedFile;

typedef struct Survey {
    SurveyedFile *files; /* in the plan's order, so a folder's files are together */
    size_t count;
    json_t *listed;       /* the set of words that the roster or the aliases know */
    json_t *author_names; /* the set of words that are an author's name or address */
    size_t author_count;
} Survey;

#define AUTO_SURVEY AUTO(survey_free) Survey

Survey survey_make(GradePlan *plan, const GradeConfig *config);
void survey_free(Survey *survey);

/* The span of the words that are a file's person. */
LayoutSpan surveyed_person(const SurveyedFile *file);
/* Whether the file lies directly in its PATH. */
bool surveyed_is_loose(const SurveyedFile *file);
