/* From a parsed page to a Document. */
#pragma once

#include "import/document.h"
#include "import/libxml.h"

/* Adds what a reader would see below `root`. */
void html_read(const xmlNode *root, Document *document);
/* Appends the text below a node as it stands, with the quotation marks that <q> only implies. */
void html_text(Buffer *out, const xmlNode *root);
