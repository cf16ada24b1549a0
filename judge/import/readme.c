#include "import/readme.h"

#include "import/draft.h"
#include "import/no_examples.h"
#include "import/statement_constraints.h"
#include "problem/group.h"

#include <stdlib.h>
#include <string.h>

static const Translation CANNOT_JUDGE[] = {
    [PAGE_SQL] = {"an SQL problem, with no function to call", "호출할 함수가 없는 SQL 문제입니다"},
    [PAGE_STANDARD_INPUT] = {"a standard-input problem, with no function to call",
                             "호출할 함수가 없는 표준 입력 문제입니다"},
    [PAGE_OTHER_SITE] = {"another site's problem", "다른 사이트의 문제입니다"},
    [PAGE_CALLBACK] = {"unsupported: this problem passes `solution` a function to call",
                       "지원하지 않는 문제입니다. solution에 호출할 함수를 넘겨줍니다"},
};

static bool read_draft(const ProblemPage *page, const Language *language, const char *source,
                       ProblemDraft *draft, Error *error) {
    if (page->kind != PAGE_FUNCTION)
        return fail_with(error, STATUS_BAD_INPUT, CANNOT_JUDGE[page->kind]);
    AUTO(examples_free) ExampleTable examples = {0};
    if (!examples_find(&page->statement, &examples, error))
        return false;
    if (page_lacks_examples(page, &examples))
        return fail_without_examples(page, &examples, error);
    DeclaredSignature declared;
    bool is_declared = language && source && declared_in_source(language, source, &declared);
    if (draft_make(&examples, &declared, is_declared, draft, error))
        return true;
    return strstr(error->english, "--signature") &&
           fail_append(error, " (an option of `judge import README.md`)",
                       " (`judge import README.md`의 옵션)");
}

Problem *import_problem_from_readme(const char *readme, const Language *language,
                                    const char *source, Error *error) {
    AUTO_PAGE page = {0};
    AUTO_DRAFT draft = {0};
    if (!page_parse(readme, &page, error) || !read_draft(&page, language, source, &draft, error))
        return NULL;
    statement_constraints_draft(&draft, buffer_text(&page.statement.markdown));
    const char *name = page.id ? page.id : page.title ? page.title : "README";
    Problem *problem = problem_new(name, &draft.signature);
    if (page.title) {
        free(problem->title);
        problem->title = xstrdup(page.title);
    }
    if (page.id)
        list_add(&problem->aliases, page.id);
    problem->statement = xstrdup(buffer_text(&page.statement.markdown));
    statement_constraints_apply(problem, &draft);
    problem->types_inferred = draft.types == TYPES_INFERRED;
    if (!problem_add_group(problem, EXAMPLES_GROUP, draft.cases, "README", error)) {
        problem_free(problem);
        return NULL;
    }
    return problem;
}
