#include "workflow/grade/problem_label.h"

#include "base/buffer.h"
#include "base/text.h"
#include "identify/clue_path.h"
#include "problem/link.h"
#include "workflow/grade/infer/path_reader.h"

#include <stdlib.h>
#include <string.h>

static const char *other_site_in(const char *path) {
    PathClues clues;
    path_clues_read(path, &clues);
    return clues.site == SITE_OTHER ? clues.site_name : NULL;
}

static bool is_near(const PathWords *words, const PathWord *word) {
    return word->part + NEAR_PARTS > words->last_part;
}

/* Other sites count from 1, so there any number after the site's name, or before a title, will do.
 */
static const PathWord *find_id(const PathWords *words, bool is_other_site) {
    const PathWord *number = NULL;
    for (size_t i = words->count; i-- > 0 && is_near(words, &words->items[i]);) {
        const PathWord *word = &words->items[i];
        /* Of two in one name, the later is more likely a date. */
        bool has_earlier = i > 0 && word[-1].part == word->part && word[-1].kind == WORD_ID;
        if (word->kind == WORD_ID && !has_earlier)
            return word;
        bool is_first = i == 0 || word[-1].part != word->part;
        bool is_placed = is_first ? i + 1 < words->count && word[1].part == word->part
                                  : word[-1].kind == WORD_SITE;
        if (!number && is_other_site && word->kind == WORD_NUMBER && is_placed)
            number = word;
    }
    return number;
}

static bool is_title_word(const PathWord *word) {
    return word->kind == WORD_FREE || word->kind == WORD_TITLE;
}

/* A title may hold a topic's word or a number, as 문자열 압축 and 3진법 뒤집기 do. */
static bool may_border_title(const PathWord *word, const PathWord *inner) {
    bool is_glued = word->end == inner->start;
    return word->part == inner->part &&
           (is_title_word(word) || word->kind == WORD_TOPIC ||
            (is_glued && !path_word_is_marker(word) && !inner->is_latin));
}

static char *title_in_part(const PathWords *words, size_t part) {
    const PathWord *first = NULL, *last = NULL, *end = words->items + words->count;
    for (const PathWord *word = words->items; word < end; word++) {
        if (word->part == part && is_title_word(word)) {
            first = first ? first : word;
            last = word;
        }
    }
    if (first == NULL)
        return NULL;
    while (first > words->items && may_border_title(first - 1, first))
        first--;
    while (last + 1 < end && may_border_title(last + 1, last))
        last++;
    size_t start = first->start - (first->start > 0 && words->path[first->start - 1] == '[');
    size_t stop = last->end + (words->path[last->end] == ')');
    Buffer title = {0};
    buffer_add(&title, words->path + start, stop - start);
    buffer_replace(&title, "_", " ");
    buffer_replace(&title, "\u2005", " "); /* as BaekjoonHub writes a space */
    return buffer_take(&title);
}

static ProblemLabel label_of(const PathWords *words, const char *site) {
    ProblemLabel label = {.site = site};
    const PathWord *id = find_id(words, site != NULL);
    if (id) {
        label.id = xstrdup(id->text);
        label.title = title_in_part(words, id->part);
    }
    /* Above an id there is no title, and two folders up it is more likely a topic. */
    size_t highest = id ? id->part : words->last_part - (words->last_part > 0);
    for (size_t part = words->last_part + 1; part-- > highest && label.title == NULL;)
        label.title = title_in_part(words, part);
    return label;
}

ProblemLabel problem_label_of_path(const char *path) {
    AUTO_PATH_WORDS words = path_words_of(path, NULL);
    return words.count > 0 ? label_of(&words, other_site_in(path)) : (ProblemLabel){0};
}

ProblemLabel problem_label_of_word(const char *word) {
    AUTO_FREE char *name = text_nfc(word);
    AUTO_BUFFER flat = {0};
    buffer_printf(&flat, "%s.x", name);
    buffer_replace(&flat, "/", " ");
    AUTO_PATH_WORDS words = path_words_of(flat.data, NULL);
    ProblemLabel label = {0};
    if (words.count > 0)
        label = label_of(&words, other_site_in(flat.data));
    if (label.id && strstr(name, "://")) {
        free(label.title);
        label.title = NULL;
    } else if (label.id == NULL && label.site == NULL) {
        free(label.title);
        label.title = xstrdup(name);
    } else if (label.id == NULL && label.title == NULL) {
        label = (ProblemLabel){.title = xstrdup(name)};
    }
    return label;
}

bool problem_label_is_several(const char *word) {
    AUTO_PATH_WORDS words = path_words_of_name(word, NULL);
    size_t ids = 0;
    for (size_t i = 0; i < words.count; i++)
        ids += words.items[i].kind == WORD_ID;
    return ids > 1;
}

const char *problem_label_name(const ProblemLabel *label) {
    return label->id ? label->id : label->title;
}

char *problem_label_key(const ProblemLabel *label) {
    const char *name = problem_label_name(label);
    return label->site ? xasprintf("%s %s", label->site, name) : xstrdup(name);
}

bool problem_label_fits(const ProblemLabel *assigned, const ProblemLabel *file) {
    if (assigned->site &&
        (file->site ? strcmp(assigned->site, file->site) != 0 : !file->is_for_other_site))
        return false;
    if (assigned->id && file->id)
        return strcmp(assigned->id, file->id) == 0;
    return assigned->title && file->title && name_same(assigned->title, file->title);
}

void problem_label_free(ProblemLabel *label) {
    free(label->id);
    free(label->title);
}
