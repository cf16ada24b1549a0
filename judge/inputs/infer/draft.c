#include "inputs/infer/draft.h"

#include "inputs/biased.h"
#include "inputs/space.h"

#include <string.h>

enum { MAX_WIDTH = 8, MAX_TRAITS = 64, PROBES = 8, PROBE_SIZE = 20 };

bool draft_believes(const Draft *draft, Observation observation) {
    if (observation.strength == STRENGTH_STRONG ||
        (observation.strength == STRENGTH_FAIR && (observation.fills_gap || draft->is_blind)))
        return true;
    Suspicion suspicion =
        phrasing_suspicion(draft->phrasing, observation.parameters, observation.topic);
    return suspicion >= (draft->is_cautious ? SUSPICION_SOME : SUSPICION_HIGH);
}

bool draft_has_unread_about(const Draft *draft, size_t parameter) {
    return phrasing_suspicion(draft->phrasing, PARAMETER_BIT(parameter), TOPIC_NONE) >
           SUSPICION_NONE;
}

Type draft_type(const Draft *draft, Site site) {
    Type type = draft->signature->parameters[site.parameter].type;
    return (Type){type.scalar, type.depth - site.level};
}

bool draft_is_integer(const Draft *draft, Site site) {
    Type type = draft_type(draft, site);
    return type.depth == 0 && (type.scalar == SCALAR_INT || type.scalar == SCALAR_LONG);
}

const Constraint *draft_rule(const Draft *draft, Site site) {
    const Constraint *rule = &draft->constraints.parameters[site.parameter];
    for (int level = 0; level < site.level; level++)
        rule = constraint_element(rule, site.column);
    return rule;
}

bool draft_is_spoken_for(const Draft *draft, Site site) {
    const Constraint *rule = draft_rule(draft, site);
    return rule->one_of || rule->one_of_parameter.present || rule->pattern ||
           draft->constraints.parameters[site.parameter].drawn_from.present;
}

/* The rule of the arrays that hold a parameter's scalars, or NULL when it is a scalar itself. */
static const Constraint *row_rule(const Draft *draft, size_t parameter) {
    int depth = draft->signature->parameters[parameter].type.depth;
    return depth > 0 ? draft_rule(draft, (Site){parameter, .level = depth - 1}) : NULL;
}

size_t draft_width(const Draft *draft, size_t parameter) {
    const Constraint *row = row_rule(draft, parameter);
    bool is_fixed = row && !row->alternating && row->length.present &&
                    interval_is_fixed(row->length) && row->length.low.integer <= MAX_WIDTH;
    return is_fixed ? (size_t)row->length.low.integer : 0;
}

bool draft_next_scalars(const Draft *draft, Site *site) {
    if (site->column + 1 < site->width) {
        site->column++;
        return true;
    }
    size_t parameter = site->level < 0 ? 0 : site->parameter + 1;
    if (parameter >= draft->signature->count)
        return false;
    const Constraint *row = row_rule(draft, parameter);
    *site = (Site){parameter, draft->signature->parameters[parameter].type.depth,
                   .width = row ? row->column_count : 0};
    return true;
}

json_t *draft_edit(const Draft *draft) {
    json_t *edit = json_pack("{s{} s[] s[]}", "sizes", "parameters", "require");
    json_object_update_new(edit, json_deep_copy(draft->constraints.source));
    json_t *parameters = json_object_get(edit, "parameters");
    while (json_array_size(parameters) < draft->signature->count)
        json_array_append_new(parameters, json_object());
    return edit;
}

json_t *edit_rule(json_t *edit, Site site) {
    json_t *rule = json_array_get(json_object_get(edit, "parameters"), site.parameter);
    for (int level = 0; level < site.level; level++) {
        json_t *turns = json_object_get(rule, "columns");
        turns = turns ? turns : json_object_get(rule, "alternating");
        if (!turns && !json_object_get(rule, "items"))
            json_object_set_new(rule, "items", json_object());
        rule = turns ? json_array_get(turns, site.column) : json_object_get(rule, "items");
    }
    return rule;
}

void edit_bounds(json_t *edit, Site site, const char *key, json_t *bounds) {
    json_t *rule = edit_rule(edit, site), *former = json_object_get(rule, key);
    if (json_is_object(former))
        json_object_set_new(former, "range", bounds);
    else
        json_object_set_new(rule, key, bounds);
}

void edit_split_columns(const Draft *draft, json_t *edit, size_t parameter) {
    Site rows = {parameter, .level = draft->signature->parameters[parameter].type.depth - 1};
    json_t *row = edit_rule(edit, rows);
    if (json_object_get(row, "columns"))
        return;
    json_t *columns = json_array();
    for (size_t i = 0; i < draft_width(draft, parameter); i++)
        json_array_append_new(columns, json_deep_copy(edit_rule(edit, site_inside(rows))));
    json_object_del(row, "items");
    json_object_set_new(row, "columns", columns);
}

static int count_made_inputs(const Signature *signature, const Constraints *constraints) {
    int made = 0;
    for (int i = 0; i < PROBES; i++) {
        Random random = random_at(0, i);
        AUTO_JSON *input = biased_light_input(signature, constraints, &random, PROBE_SIZE);
        made += input != NULL;
    }
    return made;
}

/* A construction that fails does so slowly, so a guess may not make that much more common. */
static bool leaves_room(const Draft *draft, const Constraints *constraints) {
    int made = count_made_inputs(draft->signature, constraints);
    return made >= PROBES - 1 || made >= count_made_inputs(draft->signature, &draft->constraints);
}

static bool load_and_check(const Draft *draft, const json_t *edit, Constraints *constraints) {
    const Signature *signature = draft->signature;
    Error ignored;
    if (!constraints_read_object(constraints, signature, edit, &ignored))
        return false;
    for (size_t i = 0; i < json_array_size(draft->examples); i++)
        if (!constraints_check(constraints, signature, json_array_get(draft->examples, i),
                               &ignored))
            return false;
    return !draft->constraints.source || leaves_room(draft, constraints);
}

bool draft_offer_unless(Draft *draft, json_t *edit, Objection objects) {
    AUTO_JSON *owned = edit;
    Constraints edited = {0};
    if (draft->tries_left-- <= 0 || !load_and_check(draft, owned, &edited) ||
        (objects && objects(draft, &edited))) {
        constraints_free(&edited);
        return false;
    }
    constraints_free(&draft->constraints);
    draft->constraints = edited;
    return true;
}

bool draft_offer(Draft *draft, json_t *edit) {
    return draft_offer_unless(draft, edit, NULL);
}

bool draft_offer_key(Draft *draft, Site site, const char *key, json_t *value) {
    json_t *edit = draft_edit(draft);
    if (strcmp(key, "length") == 0)
        edit_bounds(edit, site, key, value);
    else
        json_object_set_new(edit_rule(edit, site), key, value);
    return draft_offer(draft, edit);
}

bool draft_offer_trait(Draft *draft, Trait trait, Strength strength, Topic topic) {
    if (draft->traits.count == MAX_TRAITS)
        return false;
    uint32_t parameters = PARAMETER_BIT(trait.site.parameter);
    if (trait.kind->is_pair)
        parameters |= PARAMETER_BIT(trait.other.parameter);
    if (!draft_believes(draft, (Observation){strength, topic, .parameters = parameters}))
        return false;
    for (size_t i = 0; i < json_array_size(draft->trees); i++)
        if (!trait.kind->holds(&trait, json_array_get(draft->trees, i)))
            return false;
    *ARRAY_PUSH(draft->traits.items, draft->traits.count) = trait;
    return true;
}

json_t *bound_to_json(const Bound *bound) {
    return bound->kind == BOUND_NUMBER ? json_integer(bound->integer) : json_string(bound->text);
}
