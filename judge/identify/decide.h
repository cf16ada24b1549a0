/* The one procedure that decides which problem a file is for. In order, it takes a problem.json
 * beside the file, a problem of the catalog that the clues name, or the examples of the README
 * beside the file. The caller says how far those neighbouring files may be trusted. */
#pragma once

#include "engine/source.h"
#include "identify/submitted.h"

/* Below TRUST_USER the file was handed in by someone else. What lies beside it may then choose
 * among the catalog's problems but never replace one: a problem.json is ignored, and a README is
 * read with the precautions in readme.h. */
typedef enum Trust {
    TRUST_FILE_ONLY,     /* nothing beside the file is read */
    TRUST_SHARED_FOLDER, /* anyone may have written the README: it is the last clue, and no more */
    TRUST_OWNERS_FOLDER, /* the README may also supply examples, for an id that the catalog lacks */
    TRUST_USER,          /* the file is the user's own */
} Trust;

typedef struct DecisionRequest {
    const Catalog *catalog;
    Trust trust;
    const Source *source;
    const char *location;  /* the file's path, for opening what lies beside it */
    const char *clue_path; /* as much of a path as may name the problem */
    GroupClues group;      /* unless TRUST_USER */
} DecisionRequest;

/* For DETECTED_PROBLEM, exactly one of `folder` and `readme` is set; otherwise neither is. */
typedef struct Decision {
    Detection detection;
    char *folder; /* the problem's */
    char *readme; /* the text whose examples make the problem */
} Decision;

#define AUTO_DECISION AUTO(decision_free) Decision

/* Whether a problem.json lies beside the file. With TRUST_USER, the catalog is then not needed. */
bool has_manifest_beside(const char *location);
Decision decide_problem(const DecisionRequest *request);
/* Opens the folder, or makes the problem from the README with the types that `source` declares.
 * Needs DETECTED_PROBLEM. NULL on failure. */
Problem *decision_open(const Decision *decision, const Source *source, Error *error);
void decision_free(Decision *decision);
