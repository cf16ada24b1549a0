#include "import/import.h"

#include "base/file.h"
#include "base/locale.h"
#include "base/text.h"
#include "import/gather.h"
#include "import/store.h"
#include "import/words.h"
#include "problem/name.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct Importer {
    const ImportRequest *request;
    Prototype given; /* by --signature */
    Store *store;    /* opened for the first problem, so that a failure leaves no folder */
    ImportReport report;
    void *context;
} Importer;

/* The pages of one problem: a repository may hold it under two levels. The newest comes first,
 * since the site corrects its examples and titles. */
typedef struct Copies {
    const Found **items;
    size_t count;
} Copies;

static bool write_problem(Importer *importer, const Page *page, const Draft *draft,
                          Imported imported, Error *error) {
    static const ImportOutcome OUTCOMES[] = {[STORED_NEW] = IMPORT_NEW,
                                             [STORED_UPDATED] = IMPORT_UPDATED,
                                             [STORED_UNCHANGED] = IMPORT_UNCHANGED,
                                             [STORED_KEPT] = IMPORT_KEPT};
    if (page->id == NULL && page->title == NULL)
        return fail_input(error, "nothing here names the problem; add --id and --title",
                          "nothing here names the problem; add --id and --title");
    if (importer->store == NULL)
        importer->store = store_open(importer->request->into, error);
    AUTO_FREE char *folder = NULL;
    Stored stored;
    if (!importer->store || !store_put(importer->store, page, draft, &folder, &stored, error))
        return false;
    imported.outcome = OUTCOMES[stored];
    imported.folder = folder;
    imported.draft = draft;
    importer->report(importer->context, &imported);
    return true;
}

static Imported describe(const Found *found, ImportOutcome outcome) {
    return (Imported){
        .outcome = outcome, .path = found->path, .id = found->page.id, .title = found->page.title};
}

static bool skip(const Importer *importer, const Found *found, ImportSkip reason) {
    Imported imported = describe(found, IMPORT_SKIPPED);
    imported.skip = reason;
    importer->report(importer->context, &imported);
    return true;
}

static TypeSource recall_types(Importer *importer, const Page *page, Signature *signature) {
    Error ignored; /* write_problem meets it again */
    if (importer->store == NULL && folder_exists(importer->request->into))
        importer->store = store_open(importer->request->into, &ignored);
    return importer->store && (page->id || page->title)
               ? store_recall(importer->store, page, signature)
               : TYPES_INFERRED;
}

/* An earlier import's types stand against less certain ones, and today's examples take them. */
static bool make_draft(Importer *importer, const Page *page, const Examples *examples,
                       const Prototypes *prototypes, Draft *draft, Error *error) {
    bool made = draft_make(examples, prototypes->items, prototypes->count, draft, error);
    if (importer->given.given)
        return made || fail_at(error, "--signature");
    Prototype earlier = {
        .typed = true, .given = true, .origin = TR("an earlier import", "이전 가져오기")};
    TypeSource types = recall_types(importer, page, &earlier.signature);
    if (types == TYPES_INFERRED || (made && draft->types >= types))
        return made;
    draft_free(draft);
    if (!draft_make(examples, &earlier, 1, draft, error))
        return fail_within(
            error, "the types of the earlier import no longer fit (replace them with --signature)",
            "the types of the earlier import no longer fit (replace them with --signature)");
    draft->types = types;
    return true;
}

/* Reports the page unless it fails. */
static bool import_page(Importer *importer, const Found *found, const Prototypes *prototypes,
                        Error *error) {
    static const ImportSkip SKIPS[] = {[PAGE_SQL] = SKIP_SQL,
                                       [PAGE_STANDARD_INPUT] = SKIP_STANDARD_INPUT,
                                       [PAGE_OTHER_SITE] = SKIP_OTHER_SITE};
    if (found->failure) {
        *error = *found->failure;
        return false;
    }
    if (found->page.kind != PAGE_FUNCTION)
        return skip(importer, found, SKIPS[found->page.kind]);
    AUTO(examples_free) Examples examples = {0};
    if (!examples_find(&found->page.statement, &examples, error))
        return false;
    if (examples.table.count == 0 && !found->named)
        return skip(importer, found, SKIP_NO_EXAMPLES);
    if (examples.table.count == 0)
        return fail_input(error,
                          "found no example table; it needs a header row such as `n`, a tab, "
                          "`result`, and a row for each example",
                          "found no example table; it needs a header row such as `n`, a tab, "
                          "`result`, and a row for each example");
    AUTO_DRAFT draft = {0};
    return make_draft(importer, &found->page, &examples, prototypes, &draft, error) &&
           write_problem(importer, &found->page, &draft, describe(found, IMPORT_NEW), error);
}

/* Follows the first page that can be read, and the solutions beside any of them. */
static void import_problem(Importer *importer, const Copies *copies) {
    AUTO_PROTOTYPES prototypes = {0};
    if (importer->given.given)
        *ARRAY_PUSH(prototypes.items, prototypes.count) = importer->given;
    for (size_t i = 0; i < copies->count && !importer->given.given; i++)
        if (copies->items[i]->page.kind == PAGE_FUNCTION && !copies->items[i]->failure)
            gather_prototypes(copies->items[i], &prototypes);
    Error error;
    for (size_t i = 0; i < copies->count; i++)
        if (import_page(importer, copies->items[i], &prototypes, &error))
            return;
    Imported imported = describe(copies->items[copies->count - 1], IMPORT_FAILED);
    imported.error = &error;
    importer->report(importer->context, &imported);
}

/* Other sites' ids overlap with this one's. */
static bool has_own_id(const Found *found) {
    return found->page.id && found->page.kind != PAGE_OTHER_SITE && !found->failure;
}

typedef struct Problems {
    Copies *items;
    size_t count;
} Problems;

static void add_copy(Copies *copies, const Found *found) {
    const Found **place = ARRAY_PUSH(copies->items, copies->count);
    for (; place > copies->items && place[-1]->page.date < found->page.date; place--)
        place[0] = place[-1];
    *place = found;
}

static Problems group_by_id(const Gathering *gathering) {
    Problems problems = {0};
    AUTO_JSON *places = json_object();
    for (size_t i = 0; i < gathering->count; i++) {
        const Found *found = &gathering->items[i];
        const json_t *place = has_own_id(found) ? json_object_get(places, found->page.id) : NULL;
        if (place == NULL && has_own_id(found))
            json_object_set_new(places, found->page.id, json_integer((json_int_t)problems.count));
        Copies *copies = place ? &problems.items[json_integer_value(place)]
                               : ARRAY_PUSH(problems.items, problems.count);
        add_copy(copies, found);
    }
    return problems;
}

static void problems_free(Problems *problems) {
    for (size_t i = 0; i < problems->count; i++)
        free(problems->items[i].items);
    free(problems->items);
}

static void replace_text(char **text, const char *given) {
    if (given == NULL)
        return;
    AUTO_FREE char *composed = text_nfc(given);
    free(*text);
    *text = words_tidy(composed, strlen(composed));
}

static bool check_request(const ImportRequest *request, Prototype *given, Error *error) {
    if (request->id && (!name_is_digits(request->id) || strlen(request->id) > MAX_ID_DIGITS))
        return fail_input(error, "--id: `%s` is not the number that ends the problem's address",
                          "--id: `%s` is not the number that ends the problem's address",
                          request->id);
    const char *title = request->title;
    AUTO_FREE char *tidy = title ? words_tidy(title, strlen(title)) : NULL;
    if (title && (*tidy == '\0' || !text_is_utf8(title, strlen(title))))
        return fail_input(error, "--title: give some text, in UTF-8",
                          "--title: give some text, in UTF-8");
    return request->signature == NULL || prototype_parse(request->signature, given, error);
}

bool import_run(const ImportRequest *request, ImportReport report, void *context, Error *error) {
    Importer importer = {.request = request, .report = report, .context = context};
    if (!check_request(request, &importer.given, error))
        return false;
    AUTO_GATHERING gathering = {0};
    for (size_t i = 0; i < request->paths->count; i++) {
        if (strcmp(request->paths->items[i], "-") == 0)
            gather_stream(&gathering, STDIN_FILENO, "standard input");
        else
            gather_path(&gathering, request->paths->items[i]);
    }
    AUTO(problems_free) Problems problems = group_by_id(&gathering);
    if (problems.count > 1 && (request->signature || request->id || request->title))
        return fail_input(error,
                          "--signature, --id and --title describe one problem, but the paths "
                          "hold %zu; import that one by itself",
                          "--signature, --id and --title describe one problem, but the paths "
                          "hold %zu; import that one by itself",
                          problems.count);
    for (size_t i = 0; i < gathering.count; i++) {
        replace_text(&gathering.items[i].page.id, request->id);
        replace_text(&gathering.items[i].page.title, request->title);
    }
    for (size_t i = 0; i < problems.count; i++)
        import_problem(&importer, &problems.items[i]);
    store_close(&importer.store);
    return true;
}
