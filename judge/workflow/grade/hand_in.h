/* The fact that a file was handed in, apart from its verdict: for which week, and when. */
#pragma once

#include "base/json.h"
#include "git/git.h"

typedef struct HandIn {
    char *week;    /* NULL for none */
    bool is_asked; /* weeks are configured, so git was asked about the file, and these are set: */
    FileDating dating;
    int64_t first, changed; /* for DATING_KNOWN */
    bool has_due;
    bool is_late;
    bool changed_late; /* it was on time, and a commit changed it after the deadline */
    bool is_edited;    /* what was judged is not yet committed */
} HandIn;

/* A hand-in that the judge has no cases for. */
typedef struct UngradedFile {
    char *user, *solution;
    char *problem; /* the judge's name for it, or else the id or title in the path */
    char *title;   /* may be NULL */
    char *site;    /* NULL for this site, and for one that is not known */
    char *reason;  /* a code: see docs/grading.md */
    char *column;  /* the name of its column in the gradebook; NULL when it is only listed */
    HandIn hand_in;
} UngradedFile;

HandIn hand_in_copy(const HandIn *hand_in);
/* Sets the keys of an object. */
void hand_in_to_json(const HandIn *hand_in, json_t *object);
HandIn hand_in_from_json(const json_t *object);

json_t *ungraded_file_to_json(const UngradedFile *file);
/* False when a part is missing. Free the file either way. */
bool ungraded_file_from_json(const json_t *object, UngradedFile *file);
void ungraded_file_free(UngradedFile *file);
