#include "import/statement_constraints.h"

#include "base/text.h"
#include "import/files.h"
#include "import/rules/rules.h"
#include "problem/group.h"
#include "problem/import_record.h"
#include "problem/manifest.h"

/* `cases` is the list of a case file. The reader passes over an input that does not fit the
 * signature: loading the cases reports it. */
static json_t *inputs_of(const json_t *cases) {
    json_t *inputs = json_array();
    for (size_t i = 0; i < json_array_size(cases); i++)
        json_array_append(inputs, json_object_get(json_array_get(cases, i), "input"));
    return inputs;
}

static void set_constraints(Problem *problem, const json_t *constraints) {
    Error ignored; /* what rules_read returns always loads */
    manifest_read_constraints(constraints, problem, &ignored);
}

void statement_constraints_draft(ProblemDraft *draft, const char *statement) {
    AUTO_JSON *inputs = inputs_of(draft->cases);
    draft->constraints = draft->types == TYPES_INFERRED
                             ? rules_read_widening(statement, &draft->signature, inputs)
                             : rules_read(statement, &draft->signature, inputs);
}

void statement_constraints_apply(Problem *problem, const ProblemDraft *draft) {
    set_constraints(problem, draft->constraints);
}

/* Whoever has written a rule or a program for the inputs has taken charge of what is legal. */
static bool awaits_constraints(const Problem *problem) {
    return problem->folder && !problem->constraints_from_statement &&
           !problem->constraints.stated && !problem->validator && !problem->generator &&
           import_record_exists(problem->folder);
}

bool statement_constraints_supply(Problem *problem) {
    const Group *examples = problem_group(problem, EXAMPLES_GROUP);
    if (!examples || !awaits_constraints(problem))
        return false;
    Error ignored;
    AUTO_FREE char *path = problem_file(problem, files_name(FILE_STATEMENT), &ignored);
    AUTO_BUFFER statement = {0};
    if (!path || !text_read_file(path, MAX_PAGE_BYTES, &statement, &ignored))
        return false;
    AUTO_JSON *file = json_read_file(examples->path, &ignored);
    const json_t *cases = json_is_array(file) ? file : json_object_get(file, "cases");
    if (!cases)
        return false;
    AUTO_JSON *inputs = inputs_of(cases);
    AUTO_JSON *constraints = rules_read(buffer_text(&statement), &problem->signature, inputs);
    set_constraints(problem, constraints);
    return true;
}
