/* A small template language for pages. Every value is escaped.
 *
 *   {{name}}               a string of the nearest object that has the key
 *   {{English|한국어}}      fixed text, in the current locale
 *   {{#name}}...{{/name}}  once for each object of an array, or once for anything but "" and false
 *   {{*name}}...{{/name}}  once for each object that `next` gives, so that only one is in memory
 *   {{&name}}              a string of the judge's own, not escaped
 */
#pragma once

#include "base/json.h"

#include <stdio.h>

typedef struct Template {
    FILE *stream;
    /* A new object, or NULL past the end. `owner` is the index in the list around this one. */
    json_t *(*next)(void *context, const char *list, size_t owner, size_t index);
    void *context;
} Template;

void template_write(const Template *template, const char *text, const json_t *values);
