/* Writes bounds as problem.json's intervals, which need both ends. */
#pragma once

#include "import/rules/bounds.h"

/* A new interval, or NULL. A missing low end is taken from the examples. A missing high end makes
 * the low one a requirement; where none can name the referent, `open_ended` allows the limit of its
 * type. Facts that are left out lose their `expressed`. */
json_t *intervals_make(Bounds *bounds, Referent referent, bool open_ended);
/* Whether the length is written as a size, which `name` then holds. */
bool intervals_size_name(Bounds *bounds, Referent length, char name[MAX_WORD_BYTES]);
/* A name for the column that nothing else has: its label, if that will do. */
void intervals_column_name(const Bounds *bounds, Referent column, char name[MAX_WORD_BYTES]);
/* A new interval that spans the first two columns of a table, or NULL. */
json_t *intervals_nodes(Bounds *bounds, int parameter);
