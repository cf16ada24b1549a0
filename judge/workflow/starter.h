/* The file that a learner starts from: the site's empty `solution`, under a link to the problem. */
#pragma once

#include "lang/language.h"

typedef struct StarterRequest {
    const char *problem;      /* a folder, name, title or alias */
    const Language *language; /* NULL for that of the path's extension, or else C */
    /* A file, or a folder for a file named after the problem. NULL is the working folder. */
    const char *path;
} StarterRequest;

typedef struct Starter {
    Problem *problem;
    const Language *language;
    char *path;
    Buffer text;
    bool is_identified; /* set by starter_save: `judge run` finds the file's problem without -p */
} Starter;

#define AUTO_STARTER AUTO(starter_free) Starter

/* Chooses the language, path and text. Writes nothing. */
bool starter_make(const StarterRequest *request, Starter *starter, Error *error);
/* Creates the file and its folder. A file that exists is left alone, and is bad input. */
bool starter_save(Starter *starter, Error *error);
void starter_free(Starter *starter);
