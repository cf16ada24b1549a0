#include "workflow/grade/path_weeks.h"

#include "base/buffer.h"
#include "problem/name.h"
#include "workflow/grade/infer/path_reader.h"

#include <stdlib.h>
#include <string.h>

/* A folder that is only a number is more often a level than a week. */
static bool is_configured_name(const Schedule *schedule, const char *folder) {
    for (size_t i = 0; i < schedule->count && schedule->weeks[i].is_configured; i++)
        if (!name_is_digits(folder) && name_same(schedule->weeks[i].name, folder))
            return true;
    return false;
}

/* The text of a name's first word of one kind, as a new JSON string, or null. */
static json_t *word_of_kind(const PathWords *words, WordKind kind) {
    for (const PathWord *word = words->items; word < words->items + words->count; word++)
        if (word->kind == kind)
            return json_text(words->path + word->start, word->end - word->start);
    return json_null();
}

/* For a folder's or a file's name: {"week", "season"}, each null or its text. `known` remembers the
 * answers. */
static const json_t *read_name(json_t *known, const Schedule *schedule, const char *name) {
    if (json_object_get(known, name) == NULL) {
        AUTO_PATH_WORDS words = path_words_of_name(name, NULL);
        json_t *week = is_configured_name(schedule, name) ? json_text_or_null(name)
                                                          : word_of_kind(&words, WORD_WEEK);
        json_object_set_new_nocheck(
            known, name,
            json_pack("{s:o, s:o}", "week", week, "season", word_of_kind(&words, WORD_SEASON)));
    }
    return json_object_get(known, name);
}

/* PATH itself may be a week's folder, but a repository's name may hold any word. */
static bool is_only_a_week(const Schedule *schedule, const char *name) {
    AUTO_PATH_WORDS words = path_words_of_name(name, NULL);
    return is_configured_name(schedule, name) ||
           (words.count == 1 && words.items->kind == WORD_WEEK);
}

/* With its month or season, if the path has one: "3월 1주차" for 3월/1주차/kim.py. NULL for none.
 * The caller frees it. */
static char *week_in_path(const Submission *submission, const Schedule *schedule, json_t *known) {
    AUTO_FREE char *captured = layout_text(submission->file->relative, submission->match.week);
    const char *week = *captured ? captured : NULL, *season = NULL;
    if (week == NULL && schedule->timezone == NULL)
        return NULL;
    AUTO_FREE char *above =
        xstrndup(submission->file->relative, week ? submission->match.week.start : SIZE_MAX);
    AUTO_LIST names = {0};
    list_split(&names, above, "/");
    for (size_t i = 0; i < names.count && (*captured || week == NULL); i++) {
        const json_t *found = read_name(known, schedule, names.items[i]);
        season = season ? season : json_string_value(json_object_get(found, "season"));
        week = week ? week : json_string_value(json_object_get(found, "week"));
    }
    if (week == NULL)
        return is_only_a_week(schedule, submission->tree->name) ? xstrdup(submission->tree->name)
                                                                : NULL;
    return season && !strstr(week, season) ? xasprintf("%s %s", season, week) : xstrdup(week);
}

/* Whether the config counts its weeks in the way that this name does. If not, the name says nothing
 * of them, and the file's week is left to its problem and date. */
static bool is_counted_alike(const Schedule *schedule, const char *name) {
    bool has_season = schedule_week_number(name).season >= 0;
    for (size_t i = 0; i < schedule->count && schedule->weeks[i].is_configured; i++) {
        WeekNumber number = schedule_week_number(schedule->weeks[i].name);
        if (number.week >= 0 && (number.season >= 0) == has_season)
            return true;
    }
    return schedule->timezone == NULL;
}

/* The schedule's name for a week that a path names, as a new JSON string, or null. */
static json_t *adopt_week(Schedule *schedule, const char *name) {
    const Week *week = schedule_find(schedule, name);
    if (week || !is_counted_alike(schedule, name))
        return json_text_or_null(week ? week->name : NULL);
    ARRAY_PUSH(schedule->weeks, schedule->count)->name = xstrdup(name);
    return json_text_or_null(name);
}

static int by_number(const void *first, const void *second) {
    const Week *a = first, *b = second;
    WeekNumber of_a = schedule_week_number(a->name), of_b = schedule_week_number(b->name);
    if (of_a.season != of_b.season)
        return of_a.season < of_b.season ? -1 : 1;
    return of_a.week != of_b.week ? (of_a.week < of_b.week ? -1 : 1) : strverscmp(a->name, b->name);
}

void path_weeks_find(GradePlan *plan) {
    Schedule *schedule = &plan->problem_set.schedule;
    size_t configured = schedule->count;
    AUTO_JSON *known = json_object();
    AUTO_JSON *adopted = json_object();
    for (size_t i = 0; i < plan->submission_count; i++) {
        Submission *submission = &plan->submissions[i];
        AUTO_FREE char *name =
            submission->person ? week_in_path(submission, schedule, known) : NULL;
        if (name == NULL)
            continue;
        if (json_object_get(adopted, name) == NULL)
            json_object_set_new_nocheck(adopted, name, adopt_week(schedule, name));
        submission->hand_in.week =
            xstrdup_or_null(json_string_value(json_object_get(adopted, name)));
    }
    if (schedule->count > configured)
        qsort(schedule->weeks + configured, schedule->count - configured, sizeof(Week), by_number);
}
