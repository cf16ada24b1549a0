/* Matching a file's clues to a problem. Reads no files: decide.h chooses which clues to trust. */
#pragma once

#include "identify/detection.h"

typedef struct Clues {
    const char *path;          /* as much of it as may name the problem */
    const char *source;        /* the file's text, or NULL */
    const char *readme;        /* the text of the README beside it, or NULL */
    const Signature *declared; /* what the file's `solution` takes, or NULL */
    bool declared_types;       /* false when `declared` holds only names */
    /* Worked out by problem_detect: the file is a whole program, and nothing names this site. */
    bool is_standalone;
} Clues;

/* Tries the path, then a lessons/<id> link, then the parameters. A link in the source that
 * disagrees with the others is weighed against them: see link_conflict.h. */
Detection problem_detect(const Catalog *catalog, const Clues *clues);
/* Asks for every problem that the path or a link could lead problem_detect to. */
void detect_add_name_clues(const Clues *clues, ProblemQuery *query);
