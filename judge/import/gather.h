/* Finding the pages among the user's files, and the solutions beside them. */
#pragma once

#include "import/page.h"
#include "import/prototype.h"

typedef struct Found {
    char *path;
    bool named;    /* by the user, and not just met in a folder */
    bool streamed; /* not a file, so nothing lies beside it */
    Page page;
    Error *failure; /* why it could not be read, or NULL */
} Found;

typedef struct Gathering {
    Found *items;
    size_t count;
} Gathering;

#define AUTO_GATHERING AUTO(gathering_free) Gathering

/* Adds a file, whatever it holds, or the problems' pages below a folder. Hidden folders and links
 * to folders are not entered. */
void gather_path(Gathering *gathering, const char *path);
/* Adds what a descriptor gives. `name` is for messages. */
void gather_stream(Gathering *gathering, int descriptor, const char *name);
void gathering_free(Gathering *gathering);

typedef struct Prototypes {
    Prototype *items;
    size_t count;
    List paths; /* what the prototypes' origins point to */
} Prototypes;

#define AUTO_PROTOTYPES AUTO(prototypes_free) Prototypes

/* Adds what the page's own editor and the solutions beside it declare. */
void gather_prototypes(const Found *found, Prototypes *prototypes);
void prototypes_free(Prototypes *prototypes);
