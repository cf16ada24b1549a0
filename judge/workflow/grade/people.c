#include "workflow/grade/people.h"

#include "base/path.h"
#include "base/text.h"
#include "identify/clue_path.h"
#include "identify/detect.h"

#include <stdlib.h>
#include <string.h>

/* BaekjoonHub saves <site>/<level>/<id>. <title>/<title>.<extension>. */
static bool is_baekjoonhub_path(const char *relative) {
    const char *name = path_name(relative);
    size_t stem = strlen(name) - strlen(path_extension(name)) - 1;
    AUTO_FREE char *folder = path_folder(relative);
    const char *parent = path_name(folder);
    size_t digits = strspn(parent, "0123456789"), size = strlen(parent);
    return digits > 0 && parent[digits] == '.' && size > stem &&
           strncmp(parent + size - stem, name, stem) == 0;
}

static bool starts_with_site_folder(const char *relative) {
    static const char *const SITES[] = {"프로그래머스/", "백준/", "SWEA/", "goormlevel/"};
    for (size_t i = 0; i < COUNT_OF(SITES); i++)
        if (text_starts_with(relative, SITES[i]))
            return true;
    return false;
}

/* Whether the tree is one person's BaekjoonHub repository. Enough of its sources have to say so, or
 * one member's stray folder would turn a whole group into one person. */
static bool is_personal_repository(const Submission *submissions, size_t count) {
    size_t sources = 0, at_top = 0, deeper = 0;
    for (size_t i = 0; i < count; i++) {
        const char *relative = submissions[i].file->relative;
        if (submissions[i].language == NULL)
            continue;
        sources++;
        if (is_baekjoonhub_path(relative))
            *(starts_with_site_folder(relative) ? &at_top : &deeper) += 1;
    }
    return at_top > deeper && at_top * 3 > sources;
}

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
    const char *relative = submission->file->relative;
    if (!match_person(catalog, layouts, relative, &submission->match)) {
        if (submission->skip == SKIP_NONE)
            submission->skip = SKIP_NO_LAYOUT;
        return;
    }
    submission->person = layout_text(relative, submission->match.person);
    submission->owns_folder = strchr(relative + submission->match.person.end, '/') != NULL;
    if (submission->file->target != NULL && !link_stays_in_own_folder(submission))
        submission->skip = SKIP_LINK;
}

static void add_name(json_t *set, const char *name) {
    json_object_set_new_nocheck(set, name, json_true());
}

/* Someone whose folder is empty has handed nothing in, which the gradebook should show. A folder
 * with the organiser's problems and no solution is nobody's. */
static void add_folders(GradePlan *plan, const Tree *tree, const Submission *submissions,
                        size_t count) {
    AUTO_JSON *with_problems = json_object();
    AUTO_JSON *with_solutions = json_object();
    for (size_t i = 0; i < count; i++) {
        const char *relative = submissions[i].file->relative;
        AUTO_FREE char *folder = xstrndup(relative, strcspn(relative, "/"));
        SkipReason skip = submissions[i].skip;
        if (strchr(relative, '/') && (skip == SKIP_NONE || skip == SKIP_PROBLEM_FILE))
            add_name(skip == SKIP_NONE ? with_solutions : with_problems, folder);
    }
    for (size_t i = 0; i < tree->folders.count; i++) {
        const char *folder = tree->folders.items[i];
        if (!json_object_get(with_problems, folder) || json_object_get(with_solutions, folder))
            list_add(&plan->people, folder);
    }
}

void people_attribute(GradePlan *plan, const Tree *tree, Submission *submissions, size_t count,
                      const GradeConfig *config) {
    bool personal = config->layouts.count == 0 && is_personal_repository(submissions, count);
    for (size_t i = 0; i < count; i++) {
        Submission *submission = &submissions[i];
        if (submission->language == NULL || submission->skip == SKIP_PROBLEM_FILE)
            continue;
        if (personal) {
            submission->person = xstrdup(tree->name);
            submission->owns_folder = true;
        } else {
            attribute(&plan->problem_set.catalog, &config->layouts, submission);
        }
    }
    if (personal)
        list_add(&plan->people, tree->name);
    else if (config->layouts.count == 0)
        add_folders(plan, tree, submissions, count);
}

static const char *spelt_by_organiser(const GradeConfig *config, const char *name) {
    const char *known = config_person(config, name);
    return known ? known : name;
}

/* "kim_2.c" is kim's only if there is a kim: student_1.c and student_2.c are two people. */
static char *canonical_name(const Submission *submission, const GradeConfig *config,
                            const json_t *spellings) {
    const char *name = submission->person;
    AUTO_FREE char *stem = xstrndup(name, copy_number_start(name));
    if (!submission->owns_folder && config_person(config, name) == NULL &&
        (config_person(config, stem) != NULL || json_object_get(spellings, stem) != NULL))
        name = stem;
    return xstrdup(spelt_by_organiser(config, name));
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

void people_finish(GradePlan *plan, const GradeConfig *config) {
    AUTO_JSON *spellings = json_object();
    AUTO_JSON *found = json_object();
    for (size_t i = 0; i < plan->people.count; i++) {
        add_name(spellings, plan->people.items[i]);
        /* With a roster, a folder such as docs/ that holds no solution is nobody. */
        if (config->roster.count == 0)
            add_name(found, spelt_by_organiser(config, plan->people.items[i]));
    }
    for (size_t i = 0; i < plan->submission_count; i++)
        if (plan->submissions[i].person != NULL)
            add_name(spellings, plan->submissions[i].person);
    for (size_t i = 0; i < plan->submission_count; i++) {
        Submission *submission = &plan->submissions[i];
        if (submission->person == NULL)
            continue;
        char *name = canonical_name(submission, config, spellings);
        free(submission->person);
        submission->person = name;
        /* Files for other sites are often laid out differently, so the name that the layout found
         * in one is not taken for a person's. */
        if (submission->skip == SKIP_NONE ||
            (config->roster.count == 0 && submission->skip != SKIP_OTHER_SITE))
            add_name(found, name);
    }
    order_people(plan, config, found);
}
