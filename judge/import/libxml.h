/* libxml2, loaded on first use. Linking it would load ICU too, and cost every command milliseconds
 * at start. Its trees are plain structs, so only parsing and freeing need the library. */
#pragma once

#include "base/error.h"

#include <libxml/tree.h>

/* Parses UTF-8 as HTML, however broken, and reads nothing else: no network, DTD or external entity.
 * Safe from any thread. NULL on failure. */
xmlDoc *libxml_parse_html(const char *text, Error *error);
void libxml_free(xmlDoc *tree);

bool libxml_is(const xmlNode *node, const char *tag);
/* An attribute's value, or "". */
const char *libxml_attribute(const xmlNode *node, const char *name);
bool libxml_has_class(const xmlNode *node, const char *name);
/* The node after this one in document order, or NULL at the end of `root`. */
const xmlNode *libxml_next(const xmlNode *node, const xmlNode *root);
