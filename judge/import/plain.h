/* From text to a Document: what a browser puts on the clipboard, or Markdown. */
#pragma once

#include "import/document.h"

/* A table's cells are set apart by tabs or Markdown's bars. Where an editor or a spreadsheet has
 * put spaces, commas or semicolons in their place, the header must name the answer's column. */
void plain_read(const char *text, Document *document);
