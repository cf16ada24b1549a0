/* The signatures that a page's code editor and the solutions beside the page declare. */
#pragma once

#include "import/declared.h"
#include "workflow/import/page_files.h"

typedef struct DeclaredSignatures {
    DeclaredSignature *items;
    size_t count;
    List paths; /* owns the solutions' paths, which the items borrow */
} DeclaredSignatures;

/* Adds them to `all`, which may borrow the file's path. */
void declared_signatures_collect(const PageFile *file, DeclaredSignatures *all);
void declared_signatures_free(DeclaredSignatures *all);
