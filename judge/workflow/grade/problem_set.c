#include "workflow/grade/problem_set.h"

#include "base/file.h"
#include "base/locale.h"
#include "base/path.h"
#include "base/text.h"
#include "identify/decide.h"
#include "problem/lookup.h"
#include "problem/manifest.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* For a folder in the working folder. Its name is not resolved, since it may be a submitted link.
 */
static bool is_submitted(const ProblemSet *set, const char *name) {
    AUTO_FREE char *here = realpath(".", NULL);
    if (here == NULL || !folder_exists(name))
        return false;
    AUTO_FREE char *folder = path_join(here, name);
    for (size_t i = 0; i < set->tree_count; i++)
        if (!set->trees[i].is_one_file && path_is_within(folder, set->trees[i].root))
            return true;
    return false;
}

/* Adds the problem to the front of the catalog, and takes ownership of it. */
static bool add_chosen(ProblemSet *set, Problem *problem, Error *error) {
    const CatalogEntry *other = catalog_entry_named(&set->catalog, problem->name);
    if (other != NULL) {
        bool repeated =
            path_same(other->folder, problem->folder) ||
            fail_input(
                error, "%s and %s would share a column; rename one of them",
                "%s, %s 두 문제의 이름이 같아 성적표에서 한 열을 쓰게 됩니다. 한쪽 이름을 바꾸세요",
                other->folder, problem->folder);
        problem_free(problem);
        return repeated;
    }
    /* The organiser chose it, so it is matched like a problem of their own. */
    *ARRAY_PUSH(set->catalog.entries, set->catalog.count) =
        catalog_entry_make(problem, ORIGIN_JUDGE_PATH);
    problem_override_limits(problem, set->limits);
    set->problems[set->catalog.count - 1] = problem;
    return true;
}

static bool is_called(const Catalog *all, const char *word) {
    for (size_t i = 0; i < all->count; i++)
        if (catalog_entry_is_called(&all->entries[i], word))
            return true;
    return false;
}

/* What a word of an assignment or a week stands for: one of these, or else a failure. */
typedef struct NamedProblem {
    const CatalogEntry *entry;
    bool is_folder;
    ProblemLabel label; /* when the judge lacks it; the error then says what may have been meant */
} NamedProblem;

/* Looks in the catalog before the working folder, and never at a submitted folder by its name
 * alone: one called word-ladder or 12912 would replace or supply that problem. */
static NamedProblem look_up(const ProblemSet *set, const Catalog *all, const char *word,
                            Error *error) {
    if (config_names_folder(word))
        return (NamedProblem){.is_folder = true};
    const CatalogEntry *entry = catalog_lookup(all, word, error);
    if (entry || is_called(all, word))
        return (NamedProblem){.entry = entry};
    if (manifest_exists(word) && !is_submitted(set, word))
        return (NamedProblem){.is_folder = true};
    if (problem_label_is_several(word)) {
        fail_input(error, "\"%s\" names several problems; give each on its own",
                   "\"%s\"에 문제가 여러 개 있습니다. 하나씩 따로 적으세요", word);
        return (NamedProblem){0};
    }
    ProblemLabel label = problem_label_of_word(word);
    const char *name = problem_label_name(&label);
    if (label.site || !is_called(all, name))
        return (NamedProblem){.label = label};
    entry = catalog_lookup(all, name, error);
    problem_label_free(&label);
    return (NamedProblem){.entry = entry};
}

/* Takes the label, and gives the name of its column for the caller to free. */
static char *add_lacking(ProblemSet *set, ProblemLabel label, const Error *why, List *warnings) {
    char *key = problem_label_key(&label);
    for (size_t i = 0; i < set->lacking_count; i++) {
        AUTO_FREE char *other = problem_label_key(&set->lacking[i]);
        if (strcmp(other, key) == 0) {
            problem_label_free(&label);
            return key;
        }
    }
    /* An id is taken as it is, but a name may be a slip. */
    if (label.id == NULL && label.site == NULL)
        list_addf(warnings,
                  TR("Files for \"%s\" count as handed in, but are not judged: %s",
                     "\"%s\" 문제의 파일은 제출로만 기록하고 채점하지 않습니다: %s"),
                  key, error_message(why));
    *ARRAY_PUSH(set->lacking, set->lacking_count) = label;
    return key;
}

/* The site's titles are Korean, so a word this close to one of the judge's names is a mistake. */
static bool is_misspelt_name(const Catalog *all, const char *word) {
    for (size_t i = 0; isalpha((unsigned char)*word) && i < all->count; i++)
        if (text_distance(word, all->entries[i].name) == 1)
            return true;
    return false;
}

/* Adds what a word names to the set, and the name of its column to `columns`. A problem of the
 * catalog moves to the front only when it `is_assigned`. */
static bool add_named(ProblemSet *set, const Catalog *all, const char *word, bool is_assigned,
                      List *columns, List *warnings, Error *error) {
    NamedProblem named = look_up(set, all, word, error);
    AUTO_FREE char *column = NULL;
    if (problem_label_name(&named.label)) {
        set->has_misspelling |= is_misspelt_name(all, word);
        column = add_lacking(set, named.label, error, warnings);
    } else if (named.entry && !is_assigned) {
        column = xstrdup(named.entry->name);
    } else if (named.entry || named.is_folder) {
        Problem *problem =
            named.entry ? problem_open(named.entry->folder, error) : problem_find(word, error);
        column = problem ? xstrdup(problem->name) : NULL;
        if (problem == NULL || !add_chosen(set, problem, error))
            return false;
    }
    if (column && !list_contains(columns, column))
        list_add(columns, column);
    return column != NULL;
}

/* Turns each week's words into the names of columns, and keeps to the assignment if there is one.
 */
static bool add_weeks(ProblemSet *set, const Catalog *all, List *warnings, Error *error) {
    for (size_t w = 0; w < set->schedule.count; w++) {
        Week *week = &set->schedule.weeks[w];
        AUTO_LIST words = week->problems;
        AUTO_LIST columns = {0};
        week->problems = (List){0};
        for (size_t i = 0; i < words.count; i++)
            if (!add_named(set, all, words.items[i], false, &columns, warnings, error))
                return fail_at(error, "%s", week->name);
        for (size_t i = 0; i < columns.count; i++)
            if (!problem_set_is_closed(set) || list_contains(&set->assignment, columns.items[i]))
                list_add(&week->problems, columns.items[i]);
        if (columns.count > 0 && week->problems.count == 0)
            schedule_remove(&set->schedule, w--);
    }
    return true;
}

/* An assigned folder with a bundled problem's name hides that problem. The user's import of the
 * hidden problem then stays in use. Otherwise its solutions would be led, by that name, to the
 * assigned folder, which may be an unrelated problem. */
static void keep_imports_of_hidden(Catalog *all, const char *word) {
    Error ignored; /* reported when the word is assigned */
    AUTO_PROBLEM *own = config_names_folder(word) ? problem_find(word, &ignored) : NULL;
    const CatalogEntry *hidden = own ? catalog_entry_named(all, own->name) : NULL;
    if (!hidden || path_same(hidden->folder, own->folder))
        return;
    for (CatalogEntry *entry = all->entries; entry < all->entries + all->count; entry++) {
        if (entry->origin == ORIGIN_IMPORTED && entry->gives_way_to &&
            strcmp(entry->gives_way_to, own->name) == 0) {
            free(entry->gives_way_to);
            entry->gives_way_to = NULL;
        }
    }
}

static void add_unassigned(ProblemSet *set, Catalog *all) {
    size_t chosen = set->catalog.count;
    for (size_t i = 0; i < all->count; i++) {
        Catalog front = {.entries = set->catalog.entries, .count = chosen};
        if (catalog_entry_named(&front, all->entries[i].name))
            continue;
        all->entries[i].search_order++; /* the assignment comes first */
        *ARRAY_PUSH(set->catalog.entries, set->catalog.count) = all->entries[i];
        all->entries[i] = (CatalogEntry){0};
    }
}

bool problem_set_load(ProblemSet *set, const GradeConfig *config, const Tree *trees,
                      size_t tree_count, List *warnings, Error *error) {
    AUTO_CATALOG all = {0};
    set->trees = trees;
    set->tree_count = tree_count;
    if (is_submitted(set, "cases")) {
        catalog_load_without_local(&all);
        if (!path_same(getenv("JUDGE_PATH"), "cases"))
            list_add(warnings,
                     TR("./cases lies among the submissions, so it is not searched. If it is "
                        "yours, set JUDGE_PATH=cases.",
                        "./cases는 제출물 사이에 있어서 찾아보지 않습니다. 직접 만든 "
                        "폴더라면 JUDGE_PATH=cases를 설정하세요."));
    } else {
        catalog_load(&all);
    }
    catalog_describe_broken(&all, warnings);
    set->limits = config->limits;
    set->schedule = schedule_copy(&config->schedule);
    AUTO_LIST words = {0};
    list_extend(&words, &config->assignment);
    for (size_t i = 0; i < set->schedule.count; i++)
        list_extend(&words, &set->schedule.weeks[i].problems);
    set->problems = xcalloc(words.count + all.count, sizeof(Problem *));
    for (size_t i = 0; i < words.count; i++)
        keep_imports_of_hidden(&all, words.items[i]);
    for (size_t i = 0; i < config->assignment.count; i++)
        if (!add_named(set, &all, config->assignment.items[i], true, &set->assignment, warnings,
                       error))
            return false;
    set->assigned = set->catalog.count;
    set->lacking_assigned = set->lacking_count;
    if (!add_weeks(set, &all, warnings, error))
        return false;
    add_unassigned(set, &all);
    return true;
}

bool problem_set_is_closed(const ProblemSet *set) {
    return set->assignment.count > 0;
}

bool problem_set_takes(const ProblemSet *set, const CatalogEntry *entry) {
    return !problem_set_is_closed(set) || (size_t)(entry - set->catalog.entries) < set->assigned;
}

Problem *problem_set_open(ProblemSet *set, const CatalogEntry *entry, Error *error) {
    Problem **problem = &set->problems[entry - set->catalog.entries];
    if (*problem == NULL && (*problem = problem_open(entry->folder, error)) != NULL)
        problem_override_limits(*problem, set->limits);
    return *problem;
}

bool problem_set_holds_file(const ProblemSet *set, const TreeFile *file) {
    if (!has_manifest_beside(file->path))
        return false;
    /* The folder may be a copy of one that is loaded from elsewhere, as for a pull request. */
    static const char *const PROGRAMS[] = {"reference.", "validator.", "generator.", "checker."};
    for (size_t i = 0; i < COUNT_OF(PROGRAMS); i++)
        if (text_starts_with(path_name(file->relative), PROGRAMS[i]))
            return true;
    AUTO_FREE char *folder = path_folder(file->path);
    for (size_t i = 0; i < set->catalog.count; i++)
        if (path_same(set->catalog.entries[i].folder, folder))
            return true;
    return false;
}

void problem_set_free(ProblemSet *set) {
    for (size_t i = 0; set->problems != NULL && i < set->catalog.count; i++)
        problem_free(set->problems[i]);
    free(set->problems);
    catalog_free(&set->catalog);
    for (size_t i = 0; i < set->lacking_count; i++)
        problem_label_free(&set->lacking[i]);
    free(set->lacking);
    list_free(&set->assignment);
    schedule_free(&set->schedule);
}
