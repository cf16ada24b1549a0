#include "workflow/grade/people.h"

#include "base/table.h"
#include "base/text.h"
#include "identify/detect.h"
#include "workflow/grade/infer/infer.h"
#include "workflow/grade/loose_files.h"
#include "workflow/grade/mentions.h"
#include "workflow/grade/spellings.h"

#include <string.h>

/* Files for other sites are often laid out differently, so the name that a layout finds only in
 * those has to look like a person's, or recur. */
enum { MIN_OTHER_SITE_FILES = 3 };

static bool names_known_problem(const Catalog *catalog, const char *path, LayoutSpan span) {
    AUTO_FREE char *text = layout_text(path, span);
    return problem_detect(catalog, &(Clues){.path = text}).outcome == DETECTED_PROBLEM;
}

/* A loose file is named for its person, perhaps beside a problem: kim.c, kim_43163.c, 43163_kim.c.
 * Only a known problem counts, because a number there is as likely to be a student's. */
static void match_loose_file(const Catalog *catalog, const char *name, LayoutMatch *match) {
    static const char *const SPLITS[] = {"{person}_{problem}.*", "{problem}_{person}.*"};
    for (size_t i = 0; i < COUNT_OF(SPLITS); i++)
        if (layout_match(SPLITS[i], name, match) &&
            names_known_problem(catalog, name, match->problem) &&
            !names_known_problem(catalog, name, match->person))
            return;
    layout_match("{person}.*", name, match);
}

static bool match_person(const Catalog *catalog, const List *layouts, const char *relative,
                         LayoutMatch *match) {
    for (size_t i = 0; i < layouts->count; i++)
        if (layout_match(layouts->items[i], relative, match))
            return true;
    if (layouts->count > 0)
        return false;
    if (!layout_match("{person}/**", relative, match))
        match_loose_file(catalog, relative, match);
    return true;
}

/* A link may lead to its owner's other files, but not to anyone else's. */
static bool link_stays_in_own_folder(const Submission *submission) {
    const TreeFile *file = submission->file;
    const char *slash = strchr(file->relative + submission->match.person.end, '/');
    return slash != NULL &&
           strncmp(file->target, file->relative, (size_t)(slash + 1 - file->relative)) == 0;
}

static void attribute(const Catalog *catalog, const List *layouts, Submission *submission) {
    LayoutMatch match;
    if (match_person(catalog, layouts, submission->file->relative, &match))
        submission_set_match(submission, match);
    else if (submission->skip == SKIP_NONE)
        submission->skip = SKIP_NO_LAYOUT;
}

/* Someone whose folder is empty has handed nothing in, which the gradebook should show. A folder
 * with the organiser's problems is nobody's, and nor is one whose files are other people's. */
static void add_folders(GradePlan *plan, const Tree *tree) {
    AUTO_JSON *own = json_object();
    AUTO_JSON *not_own = json_object();
    for (size_t i = 0; i < plan->submission_count; i++) {
        const Submission *submission = &plan->submissions[i];
        const char *relative = submission->file->relative;
        if (submission->tree != tree || !(submission->language || submission->unjudgeable))
            continue;
        if (submission->owns_folder && submission->match.person.end == 0) {
            list_add(&plan->people, submission->person); /* the tree is one person's */
            return;
        }
        AUTO_FREE char *folder = xstrndup(relative, strcspn(relative, "/"));
        table_mark(submission->person && strcmp(submission->person, folder) == 0 ? own : not_own,
                   folder);
    }
    for (size_t i = 0; i < tree->folders.count; i++) {
        const char *folder = tree->folders.items[i];
        if (json_object_get(own, folder) ||
            (!json_object_get(not_own, folder) && plan->layouts.count == 0 &&
             infer_may_be_person(&plan->problem_set.catalog, folder)))
            list_add(&plan->people, folder);
    }
}

void people_attribute(GradePlan *plan, const GradeConfig *config) {
    for (size_t i = 0; i < plan->submission_count; i++)
        if (submission_is_solution(&plan->submissions[i]))
            attribute(&plan->problem_set.catalog, &config->layouts, &plan->submissions[i]);
    if (config->layouts.count == 0) {
        infer_people(plan, config);
        for (size_t i = 0; i < plan->tree_count; i++)
            add_folders(plan, &plan->trees[i]);
    }
    for (size_t i = 0; i < plan->submission_count; i++) {
        Submission *submission = &plan->submissions[i];
        if (submission->file->target && submission->match.person.end > 0 &&
            !link_stays_in_own_folder(submission))
            submission->skip = SKIP_LINK;
    }
    if (config->layouts.count == 0 && plan->tree_count > 1)
        loose_files_give_to_folders(plan, config);
    spellings_join(plan, config);
}

static void warn_not_on_roster(const char *name, const List *roster, List *warnings) {
    const char *near = text_nearest(name, (const char *const *)roster->items, roster->count);
    if (near != NULL)
        list_addf(warnings,
                  TR("\"%s\" is not on the roster. If that is \"%s\", add it to \"aliases\".",
                     "\"%s\": 명단에 없는 이름입니다. \"%s\"의 오타라면 \"aliases\"에 넣으세요."),
                  name, near);
    else
        list_addf(warnings, TR("\"%s\" is not on the roster.", "\"%s\": 명단에 없는 이름입니다."),
                  name);
}

static void order_people(GradePlan *plan, const GradeConfig *config, json_t *found) {
    AUTO_LIST others = {0};
    for (void *at = json_object_iter(found); at != NULL; at = json_object_iter_next(found, at))
        if (!list_contains(&config->roster, json_object_iter_key(at)))
            list_add(&others, json_object_iter_key(at));
    list_sort(&others);
    list_free(&plan->people);
    list_extend(&plan->people, &config->roster);
    list_extend(&plan->people, &others);
    for (size_t i = 0; config->roster.count > 0 && i < others.count; i++)
        warn_not_on_roster(others.items[i], &config->roster, &plan->warnings);
}

/* In an inferred layout, a title may have been taken for a name that no other file bears out. */
static void warn_of_single_files(GradePlan *plan, const json_t *files) {
    AUTO_MENTIONS single = {0};
    for (size_t i = 0; i < plan->people.count; i++)
        if (json_integer_value(json_object_get(files, plan->people.items[i])) == 1)
            mentions_add(&single, plan->people.items[i]);
    if (plan->layouts.count > 0 && plan->submission_count >= 4 * json_object_size(files))
        mentions_tell(&single, &plan->warnings,
                      TR("Are these people? Each has only one file",
                         "파일이 하나뿐인 이름입니다. 사람이 맞는지 확인하세요"));
}

static bool may_be_hand_in(const Submission *submission, const ProblemSet *set) {
    SkipReason skip = submission->skip;
    return skip == SKIP_NONE || skip == SKIP_UNKNOWN_PROBLEM || skip == SKIP_OTHER_SITE ||
           submission->unjudgeable ||
           (skip == SKIP_NOT_ASSIGNED && set->lacking_assigned > 0 && !submission->detection.entry);
}

void people_list(GradePlan *plan, const GradeConfig *config) {
    AUTO_JSON *found = json_object();
    AUTO_JSON *files = json_object();
    bool has_roster = config->roster.count > 0;
    /* With a roster, a folder such as notes/ that holds no solution is nobody. */
    for (size_t i = 0; !has_roster && i < plan->people.count; i++)
        table_mark(found, plan->people.items[i]);
    for (size_t i = 0; i < plan->submission_count; i++) {
        const Submission *submission = &plan->submissions[i];
        if (submission->person == NULL)
            continue;
        json_int_t count = table_count(files, submission->person, 1);
        bool is_doubtful = submission->skip == SKIP_OTHER_SITE && config->layouts.count > 0 &&
                           count < MIN_OTHER_SITE_FILES && !infer_is_plain_name(submission->person);
        if (!is_doubtful && (!has_roster || may_be_hand_in(submission, &plan->problem_set)))
            table_mark(found, submission->person);
    }
    order_people(plan, config, found);
    if (!has_roster) {
        spellings_warn_of_near(plan);
        warn_of_single_files(plan, files);
    }
}
