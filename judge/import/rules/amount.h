/* Numbers and the arithmetic around them: 10^9, 2 x 10^13, n - 1, min(50, a의 길이 / 2). */
#pragma once

#include "import/rules/reading.h"
#include "problem/constraint.h"

typedef struct Amounts {
    Amount items[MAX_REFERENTS];
    size_t count;
} Amounts;

Amount amount_number(long double number);
Amount amount_of(Referent referent);
/* A bit for each parameter that it names. */
uint32_t amount_parameters(const Amount *amount);
bool amount_take(Reading *reading, const char **at, Amount *amount);
/* The same where x between two amounts is not a product, as in the size N x M. */
bool amount_take_side(Reading *reading, const char **at, Amount *amount);
/* Appends it as problem.json writes it. False for what only a column or a size can name. */
bool amount_write(const Reading *reading, const Amount *amount, Buffer *out);
/* Adds the fact that `left` stands in that relation to `right`. An array or a string that is
 * compared with a number stands for its length or its elements. */
bool amount_relate(Reading *reading, Amount left, Relation relation, Amount right);
