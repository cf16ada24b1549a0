/* The catalog, one problem, and the user's own cases for it. */
#include "serve/api/handlers.h"

#include "base/version.h"
#include "problem/tag_names.h"
#include "report/kept_list.h"
#include "report/problem_details.h"
#include "report/problem_list.h"

#include <stdlib.h>
#include <string.h>

static json_t *languages_to_json(void) {
    json_t *languages = json_array();
    for (size_t i = 0; i < language_count(); i++) {
        const Language *language = language_at(i);
        json_array_append_new(languages,
                              json_pack("{ss ss ss sb}", "name", language->name, "title",
                                        language->title, "extension", language->extensions[0],
                                        "sanitized", language->has_build_modes));
    }
    return languages;
}

static int in_site_order(const void *first, const void *second) {
    const char *a = *(char *const *)first, *b = *(char *const *)second;
    return tag_rank(a) != tag_rank(b) ? (tag_rank(a) > tag_rank(b) ? 1 : -1) : strcmp(a, b);
}

static json_t *tags_to_json(void) {
    AUTO_CATALOG catalog = {0};
    catalog_load(&catalog);
    AUTO(tags_free) Tags tags = catalog_tags(&catalog);
    List *all = &tags.topics;
    list_extend(all, &tags.collections);
    if (all->count > 0)
        qsort(all->items, all->count, sizeof *all->items, in_site_order);
    json_t *array = json_array();
    for (size_t i = 0; i < all->count; i++)
        json_array_append_new(array,
                              json_pack("{so so}", "name", json_text_or_null(all->items[i]),
                                        "label", json_text_or_null(tag_label(all->items[i]))));
    return array;
}

json_t *api_session(ApiCall *call, Error *error) {
    (void)error;
    return json_pack("{ss so so ss sb so so}", "version", JUDGE_VERSION, "folder",
                     json_text_or_null(call->folder), "user", json_text_or_null(call->who.user),
                     "locale", locale_is_korean() ? "ko" : "en", "sandbox_complete",
                     sandbox_is_complete(), "languages", languages_to_json(), "tags",
                     tags_to_json());
}

json_t *api_problems(ApiCall *call, Error *error) {
    ListRequest request = {
        .words = &(List){0}, .database = call->who.database, .user = call->who.user};
    AUTO_PROBLEM_LIST list = {0};
    return list_problems(&request, &list, error) ? problem_list_to_json(&list) : NULL;
}

json_t *api_problem(ApiCall *call, Error *error) {
    AUTO_PROBLEM_DETAILS details = {0};
    return browse_show(call->problem->folder, &details, error) ? problem_details_to_json(&details)
                                                               : NULL;
}

static bool find_cases(const ApiCall *call, KeptProblem *kept, Error *error) {
    return kept_problem_find(&(ProblemRequest){.name = call->problem->folder}, NULL, kept, error);
}

json_t *api_cases(ApiCall *call, Error *error) {
    AUTO_KEPT_PROBLEM kept = {0};
    if (!find_cases(call, &kept, error))
        return NULL;
    kept_problem_read_cases(&kept);
    return kept_cases_to_json(&kept);
}

json_t *api_remove_case(ApiCall *call, Error *error) {
    AUTO_KEPT_PROBLEM kept = {0};
    AUTO_LIST names = {0};
    AUTO_LIST removed = {0};
    list_add(&names, call->last_word);
    if (!find_cases(call, &kept, error))
        return NULL;
    if (kept_problem_remove(&kept, &names, &removed, error))
        return api_cases(call, error);
    if (!list_contains(&kept.names, call->last_word))
        call_refuse(call, HTTP_NOT_FOUND);
    return NULL;
}
