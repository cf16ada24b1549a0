#include "workflow/import/import.h"

#include "base/file.h"
#include "base/text.h"
#include "import/no_examples.h"
#include "import/statement_constraints.h"
#include "import/store.h"
#include "import/words.h"
#include "problem/name.h"
#include "workflow/import/signatures.h"

#include <stdlib.h>
#include <string.h>

typedef struct Importer {
    const ImportRequest *request;
    DeclaredSignature given; /* the request's signature, if it has one */
    ProblemStore *store;     /* opened only when needed, so that a failed import makes no folder */
    ImportSummary *summary;
} Importer;

/* The pages of one problem, of which a repository may have several, such as one under each of two
 * levels. The newest comes first, since the site corrects its examples and titles. */
typedef struct PageGroup {
    const PageFile **items;
    size_t count;
} PageGroup;

typedef struct PageGroups {
    PageGroup *items;
    size_t count;
} PageGroups;

/* Completes the outcome from its page, counts it and tells the caller. Returns true. */
static bool announce(const Importer *importer, const PageFile *file, ImportedProblem problem) {
    ImportSummary *summary = importer->summary;
    problem.path = file->path;
    problem.id = file->page.id;
    problem.title = file->page.title;
    summary->outcomes[problem.outcome]++;
    summary->skips[problem.skip] += problem.outcome == IMPORT_SKIPPED;
    summary->inferred += import_wrote_files(&problem) && problem.draft->types == TYPES_INFERRED;
    summary->partly_read +=
        import_wrote_files(&problem) && json_array_size(import_unread(&problem)) > 0;
    if (problem.error)
        summary->status = status_max(summary->status, problem.error->status);
    if (problem.folder) {
        const char *folder = summary->folder ? importer->request->into : problem.folder;
        free(summary->folder);
        summary->folder = xstrdup(folder);
    }
    importer->request->on_problem(importer->request->context, &problem);
    return true;
}

static bool skip(const Importer *importer, const PageFile *file, ImportSkip reason) {
    return announce(importer, file, (ImportedProblem){.outcome = IMPORT_SKIPPED, .skip = reason});
}

static bool write_problem(Importer *importer, const PageFile *file, ProblemDraft *draft,
                          bool types_are_stored, Error *error) {
    static const ImportOutcome OUTCOMES[] = {[STORED_NEW] = IMPORT_NEW,
                                             [STORED_UPDATED] = IMPORT_UPDATED,
                                             [STORED_UNCHANGED] = IMPORT_UNCHANGED,
                                             [STORED_KEPT] = IMPORT_KEPT};
    if (file->page.id == NULL && file->page.title == NULL)
        return fail_input(error, "nothing here names the problem; add --id and --title",
                          "문제의 번호나 제목을 알 수 없습니다. --id와 --title을 지정하세요");
    if (importer->store == NULL)
        importer->store = store_open(importer->request->into, error);
    if (document_has_prose(&file->page.statement))
        statement_constraints_draft(draft, buffer_text(&file->page.statement.markdown));
    AUTO_FREE char *folder = NULL;
    StoreOutcome stored;
    if (!importer->store ||
        !store_put(importer->store, &file->page, draft, &folder, &stored, error))
        return false;
    ImportedProblem problem = {OUTCOMES[stored], .folder = folder, .draft = draft,
                               .types_are_stored = types_are_stored};
    return announce(importer, file, problem);
}

static TypeSource find_stored_types(Importer *importer, const ProblemPage *page,
                                    Signature *signature) {
    Error ignored; /* write_problem tries again, and reports it */
    if (importer->store == NULL && folder_exists(importer->request->into))
        importer->store = store_open(importer->request->into, &ignored);
    return importer->store && (page->id || page->title)
               ? store_find_types(importer->store, page, signature)
               : TYPES_INFERRED;
}

/* Types from an earlier import are never replaced by less trusted ones. The new examples are then
 * read with the stored types. */
static bool import_examples(Importer *importer, const PageFile *file, const ExampleTable *examples,
                            const DeclaredSignatures *declared, Error *error) {
    AUTO_DRAFT draft = {0};
    bool made = draft_make(examples, declared->items, declared->count, &draft, error);
    if (importer->request->signature)
        return made ? write_problem(importer, file, &draft, false, error)
                    : fail_at(error, "--signature");
    DeclaredSignature stored = {.typed = true, .must_fit = true};
    TypeSource types = find_stored_types(importer, &file->page, &stored.signature);
    if (types == TYPES_INFERRED || (made && draft.types >= types))
        return made && write_problem(importer, file, &draft, false, error);
    draft_free(&draft);
    if (!draft_make(examples, &stored, 1, &draft, error))
        return fail_within(
            error, "the types of the earlier import no longer fit (replace them with --signature)",
            "이전에 가져온 타입이 더 이상 맞지 않습니다 (--signature로 바꾸세요)");
    draft.types = types;
    return write_problem(importer, file, &draft, true, error);
}

/* Announces the outcome, unless it is a failure. */
static bool import_page(Importer *importer, const PageFile *file,
                        const DeclaredSignatures *declared, Error *error) {
    static const ImportSkip SKIPS[] = {[PAGE_SQL] = IMPORT_SKIP_SQL,
                                       [PAGE_STANDARD_INPUT] = IMPORT_SKIP_STANDARD_INPUT,
                                       [PAGE_OTHER_SITE] = IMPORT_SKIP_OTHER_SITE,
                                       [PAGE_CALLBACK] = IMPORT_SKIP_CALLBACK};
    if (file->failure) {
        *error = *file->failure;
        return false;
    }
    if (file->page.kind != PAGE_FUNCTION)
        return skip(importer, file, SKIPS[file->page.kind]);
    AUTO(examples_free) ExampleTable examples = {0};
    if (!examples_find(&file->page.statement, &examples, error))
        return false;
    if (!page_lacks_examples(&file->page, &examples))
        return import_examples(importer, file, &examples, declared, error);
    if (file->page.recognised) {
        fail_without_examples(&file->page, &examples, error);
        return !file->requested && announce(importer, file,
                                            (ImportedProblem){.outcome = IMPORT_SKIPPED,
                                                              .skip = IMPORT_SKIP_NO_EXAMPLES,
                                                              .way_out = error});
    }
    return fail_input(error,
                      "found no example table; it needs a header row such as `n`, a tab, "
                      "`result`, and a row for each example",
                      "입출력 예 표를 찾지 못했습니다. `n`, 탭, `result` 같은 머리글 행과, "
                      "예제마다 한 행이 있어야 합니다");
}

/* Uses the first page that can be imported, and the solutions beside any of the pages. */
static void import_problem(Importer *importer, const PageGroup *pages) {
    AUTO(declared_signatures_free) DeclaredSignatures declared = {0};
    if (importer->request->signature)
        *ARRAY_PUSH(declared.items, declared.count) = importer->given;
    for (size_t i = 0; i < pages->count && !importer->request->signature; i++)
        if (pages->items[i]->page.kind == PAGE_FUNCTION && !pages->items[i]->failure)
            declared_signatures_collect(pages->items[i], &declared);
    Error error = {0};
    for (size_t i = 0; i < pages->count; i++)
        if (import_page(importer, pages->items[i], &declared, &error))
            return;
    const PageFile *last = pages->items[pages->count - 1];
    announce(importer, last,
             (ImportedProblem){.outcome = IMPORT_FAILED,
                               .error = &error,
                               .error_has_path = last->failure_has_path});
}

static void insert_by_date(PageGroup *group, const PageFile *file) {
    const PageFile **slot = ARRAY_PUSH(group->items, group->count);
    for (; slot > group->items && slot[-1]->page.date < file->page.date; slot--)
        slot[0] = slot[-1];
    *slot = file;
}

static PageGroups group_by_id(const PageFiles *files) {
    PageGroups groups = {0};
    AUTO_JSON *indexes = json_object();
    for (size_t i = 0; i < files->count; i++) {
        const PageFile *file = &files->items[i];
        /* Another site may use the same number for a different problem. */
        const char *id = file->page.kind == PAGE_OTHER_SITE || file->failure ? NULL : file->page.id;
        const json_t *known = id ? json_object_get(indexes, id) : NULL;
        size_t index = known ? (size_t)json_integer_value(known) : groups.count;
        if (id)
            json_object_set_new(indexes, id, json_integer((json_int_t)index));
        insert_by_date(index < groups.count ? &groups.items[index]
                                            : ARRAY_PUSH(groups.items, groups.count),
                       file);
    }
    return groups;
}

static void page_groups_free(PageGroups *groups) {
    for (size_t i = 0; i < groups->count; i++)
        free(groups->items[i].items);
    free(groups->items);
}

static void override_text(char **text, const char *given) {
    if (given == NULL)
        return;
    AUTO_FREE char *composed = text_nfc(given);
    free(*text);
    *text = words_tidy(composed, strlen(composed));
}

static bool check_request(const ImportRequest *request, DeclaredSignature *given, Error *error) {
    if (request->id && (!name_is_digits(request->id) || strlen(request->id) > MAX_ID_DIGITS))
        return fail_input(error, "--id: `%s` is not the number that ends the problem's address",
                          "--id: `%s` 대신 문제 주소의 끝에 있는 번호를 지정하세요", request->id);
    const char *title = request->title;
    AUTO_FREE char *tidy = title ? words_tidy(title, strlen(title)) : NULL;
    if (title && (*tidy == '\0' || !text_is_utf8(title, strlen(title))))
        return fail_input(error, "--title: give some text, in UTF-8",
                          "--title: 비어 있지 않은 제목을 UTF-8로 지정하세요");
    return request->signature == NULL || declared_parse(request->signature, given, error);
}

bool import_run(const ImportRequest *request, ImportSummary *summary, Error *error) {
    Importer importer = {.request = request, .summary = summary};
    if (!check_request(request, &importer.given, error))
        return false;
    AUTO(page_files_free) PageFiles files = {0};
    for (size_t i = 0; i < request->paths->count; i++) {
        if (strcmp(request->paths->items[i], "-") == 0)
            page_files_add_input(&files, request->input);
        else
            page_files_add_path(&files, request->paths->items[i]);
    }
    AUTO(page_groups_free) PageGroups groups = group_by_id(&files);
    if (groups.count > 1 && (request->signature || request->id || request->title))
        return fail_input(error,
                          "--signature, --id and --title describe one problem, but the paths "
                          "hold %zu; import that one by itself",
                          "--signature, --id, --title은 문제 하나에만 쓸 수 있는데, 지정한 "
                          "경로에는 문제가 %zu개 있습니다. 그 문제만 따로 가져오세요",
                          groups.count);
    for (size_t i = 0; i < files.count; i++) {
        override_text(&files.items[i].page.id, request->id);
        override_text(&files.items[i].page.title, request->title);
    }
    for (size_t i = 0; i < groups.count; i++)
        import_problem(&importer, &groups.items[i]);
    store_close(&importer.store);
    return true;
}

void import_summary_free(ImportSummary *summary) {
    free(summary->folder);
}
