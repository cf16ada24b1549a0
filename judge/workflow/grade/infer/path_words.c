#include "workflow/grade/infer/path_words.h"

#include <stdlib.h>
#include <string.h>

void path_words_join(PathWords *words, size_t first, size_t last, WordKind kind) {
    PathWord *word = &words->items[first];
    for (size_t i = first + 1; i <= last; i++) {
        size_t used = strlen(word->text);
        size_t size = strnlen(words->items[i].text, MAX_WORD_BYTES - 1 - used);
        memcpy(word->text + used, words->items[i].text, size);
        word->text[used + size] = '\0';
        word->is_latin &= words->items[i].is_latin;
    }
    word->end = words->items[last].end;
    word->kind = kind;
    memmove(word + 1, words->items + last + 1, (words->count - last - 1) * sizeof *word);
    words->count -= last - first;
}

void path_words_free(PathWords *words) {
    free(words->items);
}

size_t path_part_start(const PathWords *words, const PathWord *word) {
    const char *slash = memrchr(words->path, '/', word->start);
    return slash ? (size_t)(slash + 1 - words->path) : 0;
}

size_t path_part_end(const PathWords *words, const PathWord *word) {
    const char *slash = strchr(words->path + word->end, '/');
    return slash ? (size_t)(slash - words->path) : words->stem_end;
}

long path_words_number(const PathWords *words, WordKind kind) {
    for (size_t i = 0; i < words->count; i++) {
        const char *digits = strpbrk(words->items[i].text, "0123456789");
        if (words->items[i].kind == kind && digits)
            return strtol(digits, NULL, 10);
    }
    return -1;
}

bool path_starts_with_problem(const PathWords *words) {
    bool has_id = false, has_label = false;
    for (size_t i = 0; i < words->count && words->items[i].part == 0; i++) {
        const PathWord *word = &words->items[i];
        if (word->entry || word->kind == WORD_TITLE ||
            (word->kind == WORD_SITE && words->path[word->end] == ']'))
            return true;
        has_id |= word->kind == WORD_ID;
        has_label |= word->kind == WORD_LEVEL || word->kind == WORD_SITE;
    }
    return has_id && has_label;
}

bool path_word_is_marker(const PathWord *word) {
    return word->kind >= WORD_ID;
}
