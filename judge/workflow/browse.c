#include "workflow/browse.h"

#include "import/statement_constraints.h"
#include "problem/lookup.h"

bool browse_show(const char *name, ProblemDetails *details, Error *error) {
    Problem *problem = details->problem = problem_find(name, error);
    details->constraints_unsaved = problem && statement_constraints_supply(problem);
    return problem && (problem->group_count == 0 || problem_load_cases(problem, error)) &&
           problem_read_statement(problem, &details->statement, error);
}

void problem_details_free(ProblemDetails *details) {
    problem_release(&details->problem);
    buffer_free(&details->statement);
}
