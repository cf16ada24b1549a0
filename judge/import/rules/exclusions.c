#include "import/rules/exclusions.h"

#include "import/rules/amount.h"
#include "import/rules/intervals.h"

#include <math.h>

/* The rule of the arrays that hold the referent. It is added where it is missing. */
static json_t *rule_of_row(json_t *parameters, Referent cell) {
    json_t *rule = json_array_get(parameters, (size_t)cell.parameter);
    for (int depth = 1; depth < cell.depth; depth++) {
        if (!json_object_get(rule, "items"))
            json_object_set_new(rule, "items", json_object());
        rule = json_object_get(rule, "items");
    }
    return rule;
}

static bool exclude(json_t *rule, json_t *value) {
    if (rule && !json_object_get(rule, "except"))
        json_object_set_new(rule, "except", json_array());
    return json_array_append(json_object_get(rule, "except"), value) == 0;
}

/* The later of two columns names the earlier. */
static bool exclude_column(Bounds *bounds, json_t *columns, Referent cell, const Amount *amount) {
    Referent other = amount->referent;
    if (amount->number != 0 || cell.column == NOWHERE || other.parameter != cell.parameter ||
        other.aspect != ASPECT_VALUE || other.field != NOWHERE)
        return false;
    char name[MAX_WORD_BYTES];
    bool is_later = cell.column > other.column;
    intervals_column_name(bounds, is_later ? other : cell, name);
    AUTO_JSON *value = json_string(name);
    return exclude(json_array_get(columns, (size_t)(is_later ? cell : other).column), value);
}

static json_t *excluded_value(const Reading *reading, const Amount *amount) {
    AUTO_BUFFER text = {0};
    if (amount->kind == AMOUNT_NUMBER)
        return fabsl(amount->number) < 0x1p63L ? json_integer((json_int_t)amount->number) : NULL;
    return amount_write(reading, amount, &text) ? json_string(text.data) : NULL;
}

static bool add_exclusion(Bounds *bounds, json_t *parameters, const Fact *fact) {
    Referent cell = fact->referent;
    json_t *row = rule_of_row(parameters, cell), *columns = json_object_get(row, "columns");
    if (fact->amount.kind == AMOUNT_REFERENT && fact->amount.referent.column != NOWHERE)
        return exclude_column(bounds, columns, cell, &fact->amount);
    AUTO_JSON *value = excluded_value(bounds->reading, &fact->amount);
    if (!value)
        return false;
    if (cell.column != NOWHERE)
        return exclude(json_array_get(columns, (size_t)cell.column), value);
    for (size_t i = 0; i < json_array_size(columns); i++)
        exclude(json_array_get(columns, i), value);
    if (!columns && !json_object_get(row, "items"))
        json_object_set_new(row, "items", json_object());
    return columns || exclude(json_object_get(row, "items"), value);
}

void exclusions_add(Bounds *bounds, json_t *parameters) {
    Reading *reading = bounds->reading;
    for (Fact *fact = reading->facts; fact < reading->facts + reading->fact_count; fact++) {
        Referent cell = fact->referent;
        if (fact->kind == FACT_UNEQUAL && !fact->dropped && !fact->expressed && cell.depth > 0 &&
            cell.aspect == ASPECT_VALUE && cell.field == NOWHERE &&
            referent_is_number(reading, cell) &&
            referent_type(reading, cell).scalar != SCALAR_DOUBLE)
            fact->expressed = add_exclusion(bounds, parameters, fact);
    }
}
