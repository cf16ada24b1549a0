/* Finds the person in each path that holds a word with enough evidence. */
#pragma once

#include "workflow/grade/infer/evidence.h"

/* Places the files in which it finds one, or whose first folder may be a person's. */
void names_place_files(Survey *survey, const NameEvidence *evidence);
/* Places a file at one of its words, and at those beside it that belong to the same name. */
void names_place_at(SurveyedFile *file, size_t word, const NameEvidence *evidence);

/* How a group's regular members are named. */
typedef struct NameForms {
    bool any, latin, short_korean;
} NameForms;

NameForms names_forms_in_use(const Survey *survey, const NameEvidence *evidence);
/* Whether a word that does not recur could be the name of one more member. */
bool names_could_be_member(NameForms forms, const PathWord *word);
