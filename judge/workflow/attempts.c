#include "workflow/attempts.h"

#include "base/text.h"
#include "problem/catalog.h"

bool attempts_find(const AttemptQuery *query, FoundAttempts *found, Error *error) {
    found->query = *query;
    found->history = history_open(query->database, HISTORY_EXISTING, error);
    if (!found->history)
        return false;
    AUTO_LIST names = {0};
    Error unknown_problem;
    if (query->problem) {
        AUTO_FREE char *composed = text_nfc(query->problem);
        list_add(&names, composed);
        found->problem = problem_find(query->problem, &unknown_problem);
    }
    if (found->problem) {
        list_add(&names, found->problem->name);
        /* An attempt that was judged from a README is recorded under the problem's id. */
        list_extend(&names, &found->problem->aliases);
    }
    AUTO_FREE char *user = query->user ? text_nfc(query->user) : NULL;
    HistoryFilter filter = {.user = user,
                            .language = query->language ? query->language->name : NULL,
                            .problems = query->problem ? &names : NULL};
    if (!history_list(found->history, filter, &found->summaries, error))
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
