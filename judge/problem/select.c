/* Keeping some of a problem's cases. */
#include "problem/group.h"

#include "base/text.h"
#include "problem/name.h"

#include <stdlib.h>
#include <string.h>

bool problem_keep_examples(Problem *problem, Error *error) {
    Group *examples = problem_group(problem, EXAMPLES_GROUP);
    if (!examples)
        return fail_input(error, "%s has no group called examples; leave out --examples",
                          "%s에는 examples 그룹이 없습니다. --examples를 빼세요", problem->name);
    for (size_t i = 0; i < problem->group_count; i++)
        if (&problem->groups[i] != examples)
            group_free(&problem->groups[i]);
    problem->groups[0] = *examples;
    problem->has_other_groups = problem->group_count > 1;
    problem->group_count = 1;
    problem_groups_changed(problem);
    return true;
}

static bool is_named(const Group *group, const Case *entry, const char *name) {
    if (strcmp(name, entry->name) == 0)
        return true;
    if (!text_starts_with(name, group->name))
        return false;
    const char *rest = name + strlen(group->name);
    return !rest[0] || (rest[0] == '/' && strcmp(rest + 1, entry->name) == 0);
}

/* What follows the group's name, in either language, at the start of `name`; or NULL. */
static const char *after_group(const Group *group, const char *name) {
    const char *const labels[] = {group->name, group_korean_name(group->name)};
    size_t size = strcspn(name, "/");
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        if (strlen(labels[i]) == size && strncmp(name, labels[i], size) == 0)
            return name + size;
    return NULL;
}

/* The Korean report shows a group by its Korean name and a case by its number, as in "정확성/3".
 * Returns the "group/case" that this stands for, or NULL. The caller frees it. */
static char *name_as_stored(const Problem *problem, const char *shown) {
    for (size_t i = 0; i < problem->group_count; i++) {
        const Group *group = &problem->groups[i];
        const char *rest = after_group(group, shown);
        if (!rest)
            continue;
        size_t number = rest[0] && name_is_digits(rest + 1) ? strtoul(rest + 1, NULL, 10) : 0;
        if (number >= 1 && number <= group->case_count)
            return xasprintf("%s/%s", group->name, group->cases[number - 1].name);
        return xasprintf("%s%s", group->name, rest);
    }
    return NULL;
}

static bool check_name(const Problem *problem, const char *name, Error *error) {
    AUTO_LIST known = {0};
    AUTO_LIST group_names = {0};
    for (const Group *group = problem->groups; group < problem->groups + problem->group_count;
         group++) {
        list_add(&known, group->name);
        list_add(&group_names, group->name);
        for (size_t i = 0; i < group->case_count; i++) {
            if (is_named(group, &group->cases[i], name))
                return true;
            if (strchr(name, '/'))
                list_addf(&known, "%s/%s", group->name, group->cases[i].name);
            else
                list_add(&known, group->cases[i].name);
        }
    }
    AUTO_FREE char *groups = list_join(&group_names, ", ");
    if (name_is_digits(name))
        return fail_input(
            error, "cases are numbered within a group; write GROUP/%s, where GROUP is one of: %s",
            "테스트 번호는 그룹마다 따로 매깁니다. GROUP/%s 형식으로 쓰세요. GROUP은 다음 중 "
            "하나입니다: %s",
            name, groups);
    const char *nearest = text_nearest(name, (const char *const *)known.items, known.count);
    if (nearest)
        return fail_input(error, "no case is named \"%s\"; did you mean \"%s\"?",
                          "이름이 \"%s\"인 테스트가 없습니다. 혹시 \"%s\"인가요?", name, nearest);
    return fail_input(
        error, "no case or group is named \"%s\"; a run without --only lists them",
        "이름이 \"%s\"인 테스트나 그룹이 없습니다. --only 없이 실행하면 목록이 나옵니다", name);
}

static void keep_in_group(Group *group, const List *names) {
    size_t kept = 0;
    for (size_t i = 0; i < group->case_count; i++) {
        bool wanted = false;
        for (size_t n = 0; n < names->count && !wanted; n++)
            wanted = is_named(group, &group->cases[i], names->items[n]);
        if (wanted) {
            group->cases[i].dropped += i - kept;
            group->cases[kept++] = group->cases[i];
        } else {
            case_free(&group->cases[i]);
        }
    }
    group->case_count = kept;
}

bool problem_keep_named(Problem *problem, const List *names, Error *error) {
    if (names->count == 0)
        return true;
    if (!problem_load_cases(problem, error))
        return false;
    AUTO_LIST composed = {0};
    for (size_t i = 0; i < names->count; i++) {
        AUTO_FREE char *name = text_nfc(names->items[i]);
        AUTO_FREE char *stored =
            check_name(problem, name, error) ? NULL : name_as_stored(problem, name);
        const char *chosen = stored ? stored : name;
        if (!check_name(problem, chosen, error))
            return false;
        list_add(&composed, chosen);
    }
    size_t kept = 0;
    for (size_t i = 0; i < problem->group_count; i++) {
        keep_in_group(&problem->groups[i], &composed);
        if (problem->groups[i].case_count > 0)
            problem->groups[kept++] = problem->groups[i];
        else
            group_free(&problem->groups[i]);
    }
    problem->group_count = kept;
    problem->scope = SCOPE_PARTIAL;
    return true;
}
