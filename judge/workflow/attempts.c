#include "workflow/attempts.h"

#include "base/table.h"
#include "base/text.h"
#include "identify/recorded.h"
#include "problem/lookup.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *login_name(void) {
    const char *name = getenv("USER");
    if (name != NULL && *name != '\0' && text_is_utf8(name, strlen(name)))
        return text_nfc(name);
    const struct passwd *account = getpwuid(getuid());
    return account ? xstrdup(account->pw_name) : xasprintf("user-%u", getuid());
}

char *attempts_user(const char *given) {
    return given ? text_nfc(given) : login_name();
}

const CatalogEntry *attempts_entry_of(const AttemptSummary *summary, const Catalog *catalog) {
    RecordedProblem recorded = {summary->problem, summary->title, summary->folder, NULL};
    return recorded_find_entry(&recorded, catalog);
}

static void load_problems_of(const AttemptSummaries *summaries, Catalog *catalog) {
    AUTO_JSON *seen = json_object();
    AUTO_PROBLEM_QUERY query = {0};
    for (size_t i = 0; i < summaries->count; i++) {
        const char *name = summaries->items[i].problem;
        if (table_mark(seen, name))
            problem_query_add_text(&query, name);
    }
    AUTO_SEARCH_PATH search = search_path_open();
    catalog_load_matching(catalog, &search, &query);
}

static void rename_after(AttemptSummary *summary, const CatalogEntry *entry) {
    if (!entry || strcmp(entry->name, summary->problem) == 0)
        return;
    free(summary->problem);
    free(summary->title);
    summary->problem = xstrdup(entry->name);
    summary->title = xstrdup(entry->title);
}

/* A recorded name or title finds an attempt even when its problem has gone. An attempt that was
 * judged from a README is recorded under the problem's id. */
static bool is_wanted_name(const char *name, const char *word, const Problem *problem) {
    return strcmp(name, word) == 0 || (problem && (strcmp(name, problem->name) == 0 ||
                                                   list_contains(&problem->aliases, name)));
}

/* A title does not draw in the attempts of another problem that is still there. */
static bool is_wanted(const AttemptSummary *summary, const CatalogEntry *entry, const char *word,
                      const Problem *problem) {
    if (is_wanted_name(summary->problem, word, problem))
        return true;
    return entry && problem ? strcmp(entry->name, problem->name) == 0
                            : is_wanted_name(summary->title, word, problem);
}

/* With a `word`, keeps only the attempts that it or its `problem`, which may be NULL, stands for.
 */
static bool list_attempts(History *history, HistoryFilter filter, const char *word,
                          const Problem *problem, AttemptSummaries *summaries, Error *error) {
    if (!history_list(history, filter, summaries, error))
        return false;
    AUTO_CATALOG catalog = {0};
    load_problems_of(summaries, &catalog);
    size_t kept = 0;
    for (size_t i = 0; i < summaries->count; i++) {
        AttemptSummary *summary = &summaries->items[i];
        const CatalogEntry *entry = attempts_entry_of(summary, &catalog);
        bool wanted = !word || is_wanted(summary, entry, word, problem);
        rename_after(summary, entry);
        if (wanted)
            summaries->items[kept++] = *summary;
        else
            attempt_summary_free(summary);
    }
    summaries->count = kept;
    return true;
}

bool attempts_load_previous(History *history, const Attempt *attempt, Attempt *previous,
                            Error *error) {
    AUTO_ATTEMPT_SUMMARIES all = {0};
    if (!list_attempts(history, (HistoryFilter){.user = attempt->user}, NULL, NULL, &all, error))
        return false;
    const char *problem = NULL;
    for (size_t i = all.count; i-- > 0;) {
        if (all.items[i].id == attempt->id)
            problem = all.items[i].problem;
        else if (problem && strcmp(all.items[i].problem, problem) == 0)
            return history_load(history, all.items[i].id, previous, error);
    }
    return true;
}

bool attempts_find(const AttemptQuery *query, FoundAttempts *found, Error *error) {
    found->query = *query;
    found->history = history_open(query->database, HISTORY_EXISTING, error);
    if (!found->history)
        return false;
    Error unknown_problem;
    if (query->problem)
        found->problem = problem_find(query->problem, &unknown_problem);
    AUTO_FREE char *word = query->problem ? text_nfc(query->problem) : NULL;
    AUTO_FREE char *user = query->user ? text_nfc(query->user) : NULL;
    HistoryFilter filter = {user, query->language ? query->language->name : NULL};
    if (!list_attempts(found->history, filter, word, found->problem, &found->summaries, error))
        return false;
    bool recorded_name_suffices = query->id == 0 && found->summaries.count > 0;
    if (!query->problem || found->problem || recorded_name_suffices)
        return true;
    *error = unknown_problem;
    return false;
}

void found_attempts_free(FoundAttempts *found) {
    attempt_summaries_free(&found->summaries);
    problem_free(found->problem);
    history_release(&found->history);
}

static void visit(const FoundAttempts *found, int64_t id, const AttemptVisitor *visitor) {
    AUTO_ATTEMPT attempt = {0};
    Error error;
    if (history_load(found->history, id, &attempt, &error))
        visitor->on_attempt(visitor->context, &attempt);
    else
        visitor->on_error(visitor->context, id, &error);
}

void attempts_visit(const FoundAttempts *found, const AttemptVisitor *visitor) {
    const AttemptQuery *query = &found->query;
    if (query->id != 0)
        visit(found, query->id, visitor);
    for (size_t i = 0; query->id == 0 && i < found->summaries.count; i++)
        if (!query->verdict || found->summaries.items[i].verdict == *query->verdict)
            visit(found, found->summaries.items[i].id, visitor);
}
