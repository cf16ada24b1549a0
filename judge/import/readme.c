#include "import/readme.h"

#include "base/locale.h"
#include "import/draft.h"
#include "import/page.h"

#include <stdlib.h>

static bool read_draft(const Page *page, const Language *language, const char *source, Draft *draft,
                       Error *error) {
    if (page->kind != PAGE_FUNCTION)
        return fail_input(error, "%s", "%s", page_kind_reason(page->kind));
    AUTO(examples_free) Examples examples = {0};
    if (!examples_find(&page->statement, &examples, error))
        return false;
    if (examples.table.count == 0)
        return fail_input(
            error, "%s", "%s",
            TR("the README has no example table", "README에 입출력 예 표가 없습니다"));
    Prototype prototype;
    bool declared = language && source && prototype_from_source(language, source, &prototype);
    return draft_make(&examples, &prototype, declared, draft, error);
}

Problem *import_problem_from_readme(const char *readme, const Language *language,
                                    const char *source, Error *error) {
    AUTO_PAGE page = {0};
    AUTO_DRAFT draft = {0};
    if (!page_parse(readme, &page, error) || !read_draft(&page, language, source, &draft, error))
        return NULL;
    const char *name = page.id ? page.id : page.title ? page.title : "README";
    Problem *problem = problem_new(name, &draft.signature);
    if (page.title) {
        free(problem->title);
        problem->title = xstrdup(page.title);
    }
    if (page.id)
        list_add(&problem->aliases, page.id);
    problem->types_inferred = draft.types == TYPES_INFERRED;
    if (!problem_add_group(problem, "examples", draft.cases, "the README's examples", error)) {
        problem_free(problem);
        return NULL;
    }
    problem->scope = SCOPE_EXAMPLES;
    return problem;
}
