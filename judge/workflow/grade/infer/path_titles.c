#include "workflow/grade/infer/path_titles.h"

#include "base/path.h"
#include "identify/detect_match.h"

#include <string.h>

/* Of the words from `first` up to `end`, which make up one part. */
static void join_known_title(PathWords *words, size_t first, size_t end, const Catalog *catalog) {
    FoldedName part = {.size = 0};
    for (size_t i = first; i < end && part.size + MAX_WORD_BYTES < MAX_FOLDED; i++) {
        part.gaps[part.size] = BREAK_MARK;
        part.size = (size_t)(stpcpy(part.text + part.size, words->items[i].text) - part.text);
        part.korean |= !words->items[i].is_latin;
    }
    part.gaps[part.size] = BREAK_MARK;
    size_t from, to, at = 0;
    const CatalogEntry *entry = match_title_in_part(catalog, &part, &from, &to);
    if (entry == NULL)
        return;
    while (at < from)
        at += strlen(words->items[first++].text);
    size_t last = first;
    while ((at += strlen(words->items[last].text)) < to)
        last++;
    path_words_join(words, first, last, WORD_TITLE);
    words->items[first].entry = entry;
}

static size_t end_of_part(const PathWords *words, size_t first) {
    size_t end = first;
    while (end < words->count && words->items[end].part == words->items[first].part)
        end++;
    return end;
}

static bool is_whole_title(const Catalog *catalog, const char *text, size_t size) {
    AUTO_FREE char *name = xstrndup(text, size);
    FoldedName folded;
    name_fold(name, &folded);
    return match_whole_title(catalog, &folded) != NULL;
}

/* Where a word such as 카펫김민수 or 김민수카펫 divides into a title and a name, or 0. */
static size_t seam_of(const PathWord *word, const Catalog *catalog) {
    enum { NAME_BYTES = 3 * SYLLABLE_BYTES, MIN_TITLE_BYTES = 2 * SYLLABLE_BYTES };
    size_t size = strlen(word->text);
    if (word->is_latin || size < NAME_BYTES + MIN_TITLE_BYTES || size != word->end - word->start)
        return 0;
    size_t title = size - NAME_BYTES;
    if (word_is_korean_name(word->text + title) && is_whole_title(catalog, word->text, title))
        return title;
    AUTO_FREE char *start = xstrndup(word->text, NAME_BYTES);
    return word_is_korean_name(start) && is_whole_title(catalog, word->text + NAME_BYTES, title)
               ? NAME_BYTES
               : 0;
}

static void split_names_from_titles(PathWords *words, const Catalog *catalog) {
    for (size_t i = 0; i < words->count; i++) {
        size_t seam = seam_of(&words->items[i], catalog);
        if (seam == 0)
            continue;
        (void)ARRAY_PUSH(words->items, words->count);
        PathWord *word = &words->items[i];
        memmove(word + 1, word, (words->count - i - 1) * sizeof *word);
        memmove(word[1].text, word[1].text + seam, MAX_WORD_BYTES - seam);
        word->text[seam] = '\0';
        word->end = word[1].start = word->start + seam;
    }
}

void path_titles_join_known(PathWords *words, const Catalog *catalog) {
    split_names_from_titles(words, catalog);
    for (size_t first = 0; first < words->count; first = end_of_part(words, first))
        join_known_title(words, first, end_of_part(words, first), catalog);
}

/* In a folder such as "12912. 두 정수 사이의 합" or "level01.평균 구하기" the rest is a title, and
 * so is the name of a file that repeats it. */
static void join_numbered_titles(PathWords *words) {
    for (size_t i = 0; i + 1 < words->count; i++) {
        const PathWord *number = &words->items[i];
        size_t last = end_of_part(words, i) - 1;
        bool is_numbered = strpbrk(number->text, "0123456789") && number->kind != WORD_FREE &&
                           number->kind != WORD_WEEK && words->path[number->end] == '.';
        if (!is_numbered || number->part == words->last_part || last == i ||
            (number->kind == WORD_NUMBER && number->part + 1 < words->last_part))
            continue;
        const char *title = words->path + number[1].start;
        const char *file = path_name(words->path);
        size_t size = (size_t)(words->path + words->stem_end - file);
        const char *end = strchr(title, '/');
        bool is_repeated = (size_t)(end - words->path) >= size && size > 0 &&
                           strncmp(end - size, file, size) == 0 && end - size <= title;
        if (number->kind == WORD_NUMBER && !is_repeated)
            continue;
        if (is_repeated && end + 1 == file && last + 1 < words->count)
            path_words_join(words, last + 1, words->count - 1, WORD_TITLE);
        if (last > i + 1)
            words->items[i + 1].entry = NULL;
        path_words_join(words, i + 1, last, WORD_TITLE);
    }
}

/* BaekjoonHub can also leave the id out: 프로그래머스/2/예상 대진표/예상 대진표.py. */
static void join_repeated_title(PathWords *words) {
    const char *file = path_name(words->path);
    size_t size = (size_t)(words->path + words->stem_end - file), first = 0;
    bool has_site = false;
    for (; first < words->count && words->items[first].part + 1 < words->last_part; first++)
        has_site |= words->items[first].kind == WORD_SITE;
    if (!has_site || first == words->count || words->items[first].part == words->last_part)
        return;
    const char *folder = words->path + path_part_start(words, &words->items[first]);
    size_t end = end_of_part(words, first);
    WordKind above = words->items[first - 1].kind;
    if ((size_t)(file - folder) != size + 1 || strncmp(folder, file, size) != 0 ||
        end == words->count || above == WORD_ID || above == WORD_TITLE ||
        above == WORD_FREE) /* .../<problem>/kim/kim.py */
        return;
    path_words_join(words, end, words->count - 1, WORD_TITLE);
    path_words_join(words, first, end - 1, WORD_TITLE);
}

void path_titles_join_placed(PathWords *words) {
    join_numbered_titles(words);
    join_repeated_title(words);
}
