/* Comparing two amounts, as a fact on a referent or as a requirement. */
#include "import/rules/amount.h"

#include <math.h>

/* What a strict bound on a real number moves by. */
static const long double REAL_STEP = 1e-6L;

/* Whether a bound on the string could be one on the number that it spells. */
static bool spells_small_numbers(const Reading *reading, Referent string, long double bound) {
    AUTO_JSON *values = reading_example_values(reading, string);
    for (size_t i = 0; i < json_array_size(values); i++) {
        const char *text = json_string_value(json_array_get(values, i));
        long double number;
        if (!text || !scan_number(&text, &number) || *text || number > bound)
            return false;
    }
    return true;
}

/* Statements write "1 ≤ s ≤ 20" for a length, and "1 ≤ a의 원소" for the cells of a table. */
static bool make_numeric(const Reading *reading, Amount *amount, const Amount *other) {
    Referent *referent = &amount->referent;
    if (amount->kind != AMOUNT_REFERENT || referent_is_number(reading, *referent))
        return true;
    Type type = referent_type(reading, *referent);
    if (type_is_number(type)) {
        *referent = referent_leaf(reading, *referent);
        return true;
    }
    if (referent->aspect != ASPECT_VALUE || other->kind != AMOUNT_NUMBER ||
        (type.depth == 0 &&
         (type.scalar != SCALAR_STRING || spells_small_numbers(reading, *referent, other->number))))
        return false;
    *referent = referent_length(*referent);
    return true;
}

static bool add_requirement(Reading *reading, const Amount *left, Relation relation,
                            const Amount *right) {
    static const char *const SIGNS[] = {"<", "<=", "==", "!=", ">=", ">"};
    AUTO_BUFFER text = {0};
    if (!amount_write(reading, left, &text))
        return false;
    buffer_printf(&text, " %s ", SIGNS[relation]);
    return amount_write(reading, right, &text) &&
           reading_add_fact(reading, FACT_REQUIRE, referent_of(0), json_string(text.data));
}

bool amount_relate(Reading *reading, Amount left, Relation relation, Amount right) {
    static const Relation MIRRORS[] = {RELATION_GREATER, RELATION_AT_LEAST, RELATION_EQUAL,
                                       RELATION_UNEQUAL, RELATION_AT_MOST,  RELATION_LESS};
    static const FactKind KINDS[] = {FACT_AT_MOST, FACT_AT_MOST,  FACT_EQUAL,
                                     FACT_UNEQUAL, FACT_AT_LEAST, FACT_AT_LEAST};
    if (left.kind != AMOUNT_REFERENT && right.kind == AMOUNT_REFERENT)
        return amount_relate(reading, right, MIRRORS[relation], left);
    if (left.kind != AMOUNT_REFERENT)
        return (left.kind == AMOUNT_FORMULA || right.kind == AMOUNT_FORMULA) &&
               add_requirement(reading, &left, relation, &right);
    if (!make_numeric(reading, &left, &right) || !make_numeric(reading, &right, &left))
        return false;
    right.number -= left.number;
    if (right.kind == AMOUNT_REFERENT && referent_equal(left.referent, right.referent))
        return relation == RELATION_EQUAL && right.number == 0;
    bool is_real = referent_type(reading, left.referent).scalar == SCALAR_DOUBLE;
    if (relation == RELATION_LESS || relation == RELATION_GREATER)
        right.number += (relation == RELATION_LESS ? -1 : 1) * (is_real ? REAL_STEP : 1);
    if (!is_real && right.number != floorl(right.number))
        return false;
    Fact *fact = reading_add_fact(reading, KINDS[relation], left.referent, NULL);
    if (fact)
        fact->amount = right;
    return fact;
}
