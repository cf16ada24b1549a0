#include "workflow/grade/infer/patterns.h"

#include "base/table.h"
#include "base/text.h"
#include "workflow/grade/spellings.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LAYOUTS = 8, MAX_CANDIDATES = 32, MAX_STARTS = 4, MAX_SAMPLE = 500 };

/* How much of the folders above the person a layout spells out. */
typedef enum LayoutDetail {
    DETAIL_NONE,
    DETAIL_DEPTH,
    DETAIL_FIRST_FOLDER,
    DETAIL_COUNT
} LayoutDetail;

typedef enum LayoutFit { FIT_NO_MATCH, FIT_WRONG, FIT_RIGHT } LayoutFit;

static bool has_layout(const SurveyedFile *file) {
    return (file->placement == PLACED_BY_WORDS || file->placement == PLACED_BY_DEFAULT) &&
           file->submission->unjudgeable != UNJUDGEABLE_EXTENSION;
}

/* A wildcard takes as little as it can, so there is one for each time that the mark before the
 * person occurs: "*_*_" for "p43163_java_". */
static void add_before_person(Buffer *layout, const char *text, size_t size) {
    if (size == 0)
        return;
    char mark = text[size - 1];
    if (strchr("_- .)]([", mark) == NULL) {
        for (size_t i = text_length(text, size); i > 0; i--)
            buffer_putc(layout, '?');
        return;
    }
    for (size_t i = 0; i < size; i++)
        if (text[i] == mark)
            buffer_printf(layout, "%s%c", i > 0 ? "*" : "", mark);
}

/* What a file's name has after the person is left to the person when it is only a suffix: those
 * are joined later. */
static void add_after_person(Buffer *layout, const SurveyedFile *file, size_t end) {
    const char *path = file->words.path, *slash = strchr(path + end, '/');
    size_t part_end = slash ? (size_t)(slash - path) : file->words.stem_end;
    AUTO_FREE char *rest = xstrndup(path + end, part_end - end);
    if (*rest && strchr("_- .)]([", *rest) && (slash || !spelling_is_suffix(rest, NULL)))
        buffer_printf(layout, "%c*", *rest);
    buffer_puts(layout, slash == NULL ? ".*" : "/**");
}

static char *layout_of(const SurveyedFile *file, LayoutDetail detail) {
    const char *path = file->words.path;
    const LayoutMatch *match = &file->submission->match;
    Buffer layout = {0};
    size_t at = 0;
    for (size_t size; at + (size = strcspn(path + at, "/")) < match->person.start; at += size + 1) {
        bool is_week = match->week.end > 0 && match->week.start == at;
        if (is_week)
            buffer_puts(&layout, "{week}/");
        else if (detail == DETAIL_FIRST_FOLDER && at == 0 && strcspn(path, "*?{'") > size)
            buffer_add(&layout, path, size + 1);
        else if (detail != DETAIL_NONE || at < match->week.end)
            buffer_puts(&layout, "*/");
        else if (!text_ends_with(buffer_text(&layout), "**/"))
            buffer_puts(&layout, "**/");
    }
    add_before_person(&layout, path + at, match->person.start - at);
    buffer_puts(&layout, "{person}");
    add_after_person(&layout, file, match->person.end);
    if (strstr(layout.data, "**/") && text_ends_with(layout.data, "/**"))
        buffer_resize(&layout, layout.size - 1); /* counts the folders from the file upwards */
    return buffer_take(&layout);
}

static LayoutFit fit_of(const char *layout, const SurveyedFile *file) {
    const LayoutMatch *wanted = &file->submission->match;
    LayoutMatch match;
    if (!layout_match(layout, file->words.path, &match))
        return FIT_NO_MATCH;
    if (match.person.start != wanted->person.start || match.person.end < wanted->person.end ||
        match.week.start != wanted->week.start || match.week.end != wanted->week.end)
        return FIT_WRONG;
    if (match.person.end == wanted->person.end)
        return FIT_RIGHT;
    AUTO_FREE char *rest =
        layout_text(file->words.path, (LayoutSpan){wanted->person.end, match.person.end});
    return !file->submission->owns_folder && spelling_is_suffix(rest, NULL) ? FIT_RIGHT : FIT_WRONG;
}

typedef struct LayoutSearch {
    const SurveyedFile *sample[MAX_SAMPLE];
    size_t sample_count;
    List candidates; /* the most common first, and of equals the least detailed */
    unsigned char fits[MAX_CANDIDATES][MAX_SAMPLE];
    size_t chosen[MAX_LAYOUTS];
    size_t chosen_count;
} LayoutSearch;

static void find_candidates(LayoutSearch *search) {
    AUTO_JSON *counts = json_object();
    for (size_t i = 0; i < search->sample_count; i++) {
        AUTO_LIST own = {0};
        for (LayoutDetail detail = 0; detail < DETAIL_COUNT; detail++) {
            AUTO_FREE char *layout = layout_of(search->sample[i], detail);
            table_count(counts, layout, !list_contains(&own, layout));
            list_add(&own, layout);
        }
    }
    while (search->candidates.count < MAX_CANDIDATES && json_object_size(counts) > 0) {
        const char *layout, *best = NULL;
        json_int_t most = 0;
        json_t *count;
        json_object_foreach (counts, layout, count) {
            if (json_integer_value(count) > most) {
                most = json_integer_value(count);
                best = layout;
            }
        }
        for (size_t i = 0; i < search->sample_count; i++)
            search->fits[search->candidates.count][i] = fit_of(best, search->sample[i]);
        list_add(&search->candidates, best);
        json_object_del(counts, best);
    }
}

/* How many files would be right with the candidate tried just before the chosen one at `place`. */
static size_t count_right(const LayoutSearch *search, size_t candidate, size_t place) {
    size_t right = 0;
    for (size_t file = 0; file < search->sample_count; file++) {
        LayoutFit fit = FIT_NO_MATCH;
        for (size_t i = 0; i <= search->chosen_count && fit == FIT_NO_MATCH; i++)
            fit = search->fits[i == place ? candidate : search->chosen[i - (i > place)]][file];
        right += fit == FIT_RIGHT;
    }
    return right;
}

/* Adds the candidate, at the place in the order, that gains most. False when none gains enough to
 * be worth reading. */
static bool choose_one_more(LayoutSearch *search, size_t *right) {
    size_t before = *right, best = 0, best_place = 0;
    for (size_t candidate = 0; candidate < search->candidates.count; candidate++) {
        for (size_t place = search->chosen_count + 1; place-- > 0;) {
            size_t count = count_right(search, candidate, place);
            if (count > *right) {
                *right = count;
                best = candidate;
                best_place = place;
            }
        }
    }
    if (*right <= before + search->sample_count / 100) {
        *right = before;
        return false;
    }
    memmove(search->chosen + best_place + 1, search->chosen + best_place,
            (search->chosen_count++ - best_place) * sizeof *search->chosen);
    search->chosen[best_place] = best;
    return true;
}

/* The best single layout may be a dead end, so each of the first few gets a turn as the start. */
static void choose_layouts(LayoutSearch *search, List *layouts) {
    size_t most = 0;
    for (size_t start = 0; start < search->candidates.count && start < MAX_STARTS; start++) {
        search->chosen_count = 0;
        size_t right = count_right(search, start, 0);
        search->chosen[search->chosen_count++] = start;
        while (search->chosen_count < MAX_LAYOUTS && right < search->sample_count &&
               choose_one_more(search, &right))
            continue;
        if (right < most || (right == most && search->chosen_count >= layouts->count))
            continue;
        most = right;
        list_free(layouts);
        for (size_t i = 0; i < search->chosen_count; i++)
            list_add(layouts, search->candidates.items[search->chosen[i]]);
    }
}

static size_t count_misses(const Survey *survey, const List *layouts) {
    size_t misses = 0;
    for (const SurveyedFile *file = survey->files; file < survey->files + survey->count; file++) {
        LayoutFit fit = FIT_NO_MATCH;
        for (size_t i = 0; has_layout(file) && i < layouts->count && fit == FIT_NO_MATCH; i++)
            fit = fit_of(layouts->items[i], file);
        misses += has_layout(file) && fit != FIT_RIGHT;
    }
    return misses;
}

size_t patterns_describe(const Survey *survey, List *layouts) {
    AUTO_FREE LayoutSearch *search = xcalloc(1, sizeof *search);
    for (size_t i = 0; i < survey->count; i += survey->count / MAX_SAMPLE + 1)
        if (has_layout(&survey->files[i]))
            search->sample[search->sample_count++] = &survey->files[i];
    find_candidates(search);
    choose_layouts(search, layouts);
    list_free(&search->candidates);
    return count_misses(survey, layouts);
}
