#include "import/draft.h"

#include "import/cell.h"
#include "import/columns.h"
#include "import/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* One way to read the table: the column of each parameter. */
typedef struct Binding {
    Columns columns;
    const Column *of[MAX_PARAMETERS];
    size_t agreeing; /* parameters that have their column's name */
} Binding;

static void bind_in_order(Binding *binding) {
    for (size_t i = 0; i < binding->columns.count; i++)
        binding->of[i] = &binding->columns.inputs[i];
}

/* Swift users write numList for num_list. */
static int compare_loosely(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, "_");
        b += strspn(b, "_");
        if (*a == '\0' || strncasecmp(a, b, 1) != 0)
            return *a - *b;
    }
}

/* Gives each parameter still without a column the first free one that `compare`, if there is
 * one, finds equal. */
static size_t bind_pass(Binding *binding, const Signature *declared, bool *taken,
                        int (*compare)(const char *, const char *)) {
    size_t bound = 0;
    for (size_t i = 0; i < declared->count; i++) {
        for (size_t j = 0; j < declared->count && binding->of[i] == NULL; j++) {
            const Column *column = &binding->columns.inputs[j];
            if (taken[j] || (compare && (!*column->name ||
                                         compare(column->name, declared->parameters[i].name) != 0)))
                continue;
            binding->of[i] = column;
            taken[j] = true;
            bound++;
        }
    }
    return bound;
}

static void bind_by_name(Binding *binding, const Signature *declared) {
    bool taken[MAX_PARAMETERS] = {0};
    binding->agreeing = bind_pass(binding, declared, taken, strcmp);
    binding->agreeing += bind_pass(binding, declared, taken, compare_loosely);
    bind_pass(binding, declared, taken, NULL);
}

static bool has_name(const Signature *signature, const char *name) {
    for (size_t i = 0; i < signature->count; i++)
        if (strcmp(signature->parameters[i].name, name) == 0)
            return true;
    return false;
}

/* The declared name, else the column's, else a made-up one. */
static void add_parameter(Signature *signature, const char *declared, const Column *column,
                          Type type) {
    char made_up[32];
    const char *name = words_is_identifier(declared) ? declared : column->name;
    for (size_t n = signature->count + 1; *name == '\0' || has_name(signature, name); n++) {
        snprintf(made_up, sizeof made_up, "arg%zu", n);
        name = made_up;
    }
    signature_add(signature, name, type);
}

static bool make_signature(const Binding *binding, const Prototype *prototype, Signature *signature,
                           Error *error) {
    *signature = (Signature){.returns = prototype->signature.returns};
    for (size_t i = 0; i < binding->columns.count; i++) {
        Parameter declared = prototype->signature.parameters[i];
        if (!prototype->typed && !column_infer_type(binding->of[i], &declared.type, error))
            return false;
        add_parameter(signature, declared.name, binding->of[i], declared.type);
    }
    return prototype->typed ||
           column_infer_type(&binding->columns.answer, &signature->returns, error);
}

static json_t *read_value(const Column *column, size_t example, Type type, unsigned *spellings,
                          Error *error) {
    const char *cell = column_cell(column, example);
    json_t *value = cell_read(cell, type, spellings);
    if (value == NULL)
        fail_input(error, "example %zu, column %s: `%.200s` is not of type %s",
                   "example %zu, column %s: `%.200s` is not of type %s", example + 1,
                   column_heading(column), cell, type_name(type));
    return value;
}

static json_t *read_case(const Binding *binding, const Signature *signature, size_t example,
                         unsigned *spellings, Error *error) {
    AUTO_JSON *input = json_object();
    for (size_t i = 0; i < signature->count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        json_t *value = read_value(binding->of[i], example, parameter->type, spellings, error);
        if (value == NULL)
            return NULL;
        json_object_set_new(input, parameter->name, value);
    }
    json_t *expected =
        read_value(&binding->columns.answer, example, signature->returns, spellings, error);
    if (expected == NULL)
        return NULL;
    return json_pack("{s:o, s:O, s:o}", "name", json_sprintf("example-%zu", example + 1), "input",
                     input, "expected", expected);
}

/* Any cell can be read as a string, so a file that declares one where the values look like
 * something else may be stale or mistaken. Numbers pass for strings only in a table that quotes
 * nothing, and only on the word of a solution that names the columns. */
static bool is_believable(const Binding *binding, const Column *column, Type declared,
                          unsigned spellings) {
    Type inferred;
    Error ignored;
    if (declared.scalar != SCALAR_STRING || !column_infer_type(column, &inferred, &ignored) ||
        type_equal(inferred, declared))
        return true;
    return inferred.depth == declared.depth && !(spellings & SPELT_QUOTED) && binding->agreeing > 0;
}

static bool check_believable(const Binding *binding, const Signature *signature, unsigned spellings,
                             Error *error) {
    bool believable =
        is_believable(binding, &binding->columns.answer, signature->returns, spellings);
    for (size_t i = 0; i < signature->count; i++)
        believable &=
            is_believable(binding, binding->of[i], signature->parameters[i].type, spellings);
    return believable || fail_input(error, "the declared types do not suit the examples",
                                    "the declared types do not suit the examples");
}

static bool fill(const Binding *binding, const Prototype *prototype, Draft *draft, Error *error) {
    if (!make_signature(binding, prototype, &draft->signature, error))
        return false;
    AUTO_JSON *cases = json_array();
    unsigned spellings = 0;
    for (size_t i = 0; i < column_size(&binding->columns.answer); i++) {
        json_t *entry = read_case(binding, &draft->signature, i, &spellings, error);
        if (entry == NULL)
            return false;
        json_array_append_new(cases, entry);
    }
    if (prototype->typed && !prototype->given &&
        !check_believable(binding, &draft->signature, spellings, error))
        return false;
    draft->types = prototype->given   ? TYPES_GIVEN
                   : prototype->typed ? TYPES_FROM_SOLUTION
                                      : TYPES_INFERRED;
    draft->origin = prototype->origin;
    for (size_t i = 0; i < binding->columns.count; i++)
        draft->reordered |= binding->of[i] != &binding->columns.inputs[i];
    draft->cases = json_incref(cases);
    return true;
}

/* Returns how well the prototype suits the table, from 1 up, or 0 when it does not. */
static size_t follow(const Examples *examples, const Prototype *prototype, Draft *draft,
                     Error *error) {
    const Signature *declared = &prototype->signature;
    Binding binding = {0};
    if (!columns_find(examples, declared, &binding.columns, error))
        return 0;
    if (binding.columns.count != declared->count)
        return fail_input(error, "it has %zu parameters, but the table has columns for %zu",
                          "it has %zu parameters, but the table has columns for %zu",
                          declared->count, binding.columns.count);
    bind_by_name(&binding, declared);
    if (prototype->doubtful && binding.agreeing < declared->count)
        return 0;
    if (!fill(&binding, prototype, draft, error)) {
        /* A renamed parameter may have taken another column's name by chance. */
        Error ignored;
        bind_in_order(&binding);
        if (!fill(&binding, prototype, draft, &ignored))
            return 0;
    }
    return 1 + binding.agreeing + (prototype->typed ? MAX_PARAMETERS + 1 : 0);
}

static bool infer_all(const Examples *examples, Draft *draft, Error *error) {
    Binding binding = {0};
    if (!columns_find(examples, NULL, &binding.columns, error))
        return false;
    bind_in_order(&binding);
    return fill(&binding, &(Prototype){0}, draft, error);
}

/* A prototype whose types do not fit may still have the right names in the right order. */
static size_t follow_loosely(const Examples *examples, const Prototype *prototype, Draft *draft) {
    Error ignored;
    size_t merit = follow(examples, prototype, draft, &ignored);
    if (merit > 0 || !prototype->typed)
        return merit;
    Prototype names = *prototype;
    names.typed = false;
    names.doubtful = true;
    return follow(examples, &names, draft, &ignored);
}

bool draft_make(const Examples *examples, const Prototype *prototypes, size_t count, Draft *draft,
                Error *error) {
    *draft = (Draft){0};
    if (count > 0 && prototypes[0].given)
        return follow(examples, prototypes, draft, error) > 0;
    size_t best = 0;
    for (size_t i = 0; i < count; i++) {
        Draft candidate = {0};
        size_t merit = follow_loosely(examples, &prototypes[i], &candidate);
        if (merit > best) {
            draft_free(draft);
            *draft = candidate;
            best = merit;
        } else
            draft_free(&candidate);
    }
    return best > 0 || infer_all(examples, draft, error);
}

void draft_free(Draft *draft) {
    json_decref(draft->cases);
    draft->cases = NULL;
}
