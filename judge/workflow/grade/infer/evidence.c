#include "workflow/grade/infer/evidence.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In the order of paths, rivals lie close together. */
enum { NEIGHBOURS = 12 };

enum {
    SCORE_RECURS = 1,
    SCORE_KOREAN = 2,
    SCORE_ALONE = 2,
    SCORE_RIVALS = 4,
    SCORE_AUTHOR = 8,
    SCORE_LISTED = 32,
    SCORE_ENOUGH = 3
};

typedef struct PairText {
    char text[2 * MAX_WORD_BYTES];
} PairText;

static PairText pair_text(const PathWord *word) {
    PairText pair;
    snprintf(pair.text, sizeof pair.text, "%s %s", word[0].text, word[1].text);
    return pair;
}

static WordEvidence *find(const NameEvidence *evidence, const char *text) {
    return &evidence->items[json_integer_value(json_object_get(evidence->indexes, text))];
}

WordEvidence *evidence_of(const NameEvidence *evidence, const PathWord *word) {
    return find(evidence, word->text);
}

WordEvidence *evidence_of_pair(const NameEvidence *evidence, const PathWord *word) {
    return find(evidence, pair_text(word).text);
}

static bool may_be_in_user_name(const PathWord *word) {
    return word->is_latin && word->kind != WORD_TITLE &&
           (!path_word_is_marker(word) || strlen(word->text) == 1);
}

bool path_words_are_paired(const PathWords *words, const PathWord *word) {
    return word + 1 < words->items + words->count && word[1].part == word->part &&
           word[1].start - word->end <= 2 && may_be_in_user_name(word) &&
           may_be_in_user_name(word + 1);
}

static WordEvidence *count_use(NameEvidence *evidence, const char *text, const SurveyedFile *file) {
    if (json_object_get(evidence->indexes, text) == NULL) {
        json_object_set_new_nocheck(evidence->indexes, text,
                                    json_integer((json_int_t)evidence->count));
        (void)ARRAY_PUSH(evidence->items, evidence->count);
    }
    WordEvidence *word = find(evidence, text);
    word->files++;
    word->unknown += file->problem == 0;
    word->problems += file->problem != 0 && word->mark != file->problem;
    word->mark = file->problem;
    return word;
}

static bool is_repeat(const PathWords *words, const PathWord *word) {
    for (const PathWord *earlier = words->items; earlier < word; earlier++)
        if (strcmp(earlier->text, word->text) == 0)
            return true;
    return false;
}

static void count_words(NameEvidence *evidence, const SurveyedFile *file) {
    const PathWords *words = &file->words;
    for (size_t i = 0; i < words->count; i++)
        if (!is_repeat(words, &words->items[i]))
            count_use(evidence, words->items[i].text, file)->at_top +=
                words->items[i].part == 0 && words->last_part > 0;
    for (size_t i = 0; i < words->count; i++) {
        const PathWord *word = &words->items[i];
        if (!path_words_are_paired(words, word))
            continue;
        bool is_new = count_use(evidence, pair_text(word).text, file)->files == 1;
        for (size_t side = 0; side < 2 && word[0].kind == WORD_FREE && word[1].kind == WORD_FREE;
             side++) {
            evidence_of(evidence, word + side)->paired[side]++;
            evidence_of(evidence, word + side)->partners[side] += is_new;
        }
    }
}

/* People space a Korean title as they please, so a piece of a word counts too. */
static bool part_has(const PathWords *words, size_t part, const PathWord *wanted) {
    for (const PathWord *word = words->items; word < words->items + words->count; word++)
        if (word->part == part &&
            (wanted->is_latin ? strcmp(word->text, wanted->text) == 0
                              : strstr(word->text, wanted->text) ||
                                    (word->kind == WORD_FREE && strstr(wanted->text, word->text))))
            return true;
    return false;
}

static bool is_rival(const SurveyedFile *file, const PathWord *word, const SurveyedFile *other) {
    size_t above = path_part_start(&file->words, word);
    if (other->submission->tree != file->submission->tree || other->words.count == 0 ||
        strncmp(file->words.path, other->words.path, above) != 0 ||
        part_has(&other->words, word->part, word))
        return false;
    for (size_t i = 0; i < other->words.count; i++) {
        const PathWord *own = &other->words.items[i];
        if (own->part == word->part && own->kind == WORD_FREE &&
            !part_has(&file->words, word->part, own))
            return true;
    }
    return false;
}

static bool has_rival(const SurveyedFile *const *by_problem, size_t count, size_t at,
                      const PathWord *word) {
    const SurveyedFile *file = by_problem[at];
    for (size_t i = at < NEIGHBOURS ? 0 : at - NEIGHBOURS; i < count && i <= at + NEIGHBOURS; i++)
        if (by_problem[i]->problem == file->problem && is_rival(file, word, by_problem[i]))
            return true;
    return false;
}

/* Titles share words, such as 게임 and 구하기, and such a word stands among the title's others. */
static bool is_among_korean_words(const PathWords *words, const PathWord *word) {
    for (const PathWord *other = words->items; other < words->items + words->count; other++)
        if (other != word && other->part == word->part && !other->is_latin &&
            other->kind == WORD_FREE)
            return !word->is_latin && !word_is_korean_name(word->text);
    return false;
}

static void count_rivals(const NameEvidence *evidence, const SurveyedFile *const *by_problem,
                         size_t count, size_t at) {
    const SurveyedFile *file = by_problem[at];
    WordEvidence *recurring = NULL;
    size_t recurring_count = 0;
    for (size_t i = 0; i < file->words.count; i++) {
        const PathWord *word = &file->words.items[i];
        if (word->kind != WORD_FREE)
            continue;
        WordEvidence *own = evidence_of(evidence, word);
        if (own->problems >= 2 && own != recurring && !is_among_korean_words(&file->words, word)) {
            recurring_count += i == 0 || !path_words_are_paired(&file->words, word - 1) ||
                               evidence_of(evidence, word - 1) != recurring;
            recurring = own;
        }
        if (file->problem != 0 && own->tally != file->problem &&
            has_rival(by_problem, count, at, word)) {
            own->tally = file->problem;
            own->rivalled++;
        }
    }
    if (recurring_count == 1)
        recurring->alone++;
}

/* Of one author's files. */
static void count_author(const NameEvidence *evidence, const SurveyedFile *const *files,
                         size_t count) {
    for (size_t pass = 0; pass < 2; pass++) {
        for (size_t f = 0; f < count; f++) {
            const PathWords *words = &files[f]->words;
            for (size_t i = 0; i < words->count; i++) {
                if (words->items[i].kind != WORD_FREE || is_repeat(words, &words->items[i]))
                    continue;
                WordEvidence *word = evidence_of(evidence, &words->items[i]);
                if (pass == 0) {
                    word->tally++;
                    continue;
                }
                word->authored += word->tally;
                word->exclusivity += (double)(word->tally * word->tally) / (double)count;
                word->top_author = word->tally > word->top_author ? word->tally : word->top_author;
                word->tally = 0;
            }
        }
    }
}

/* `context` points to whether the order is by author, and not by problem. */
static int compare_files(const void *first, const void *second, void *context) {
    const SurveyedFile *a = *(const SurveyedFile *const *)first,
                       *b = *(const SurveyedFile *const *)second;
    bool by_author = *(const bool *)context;
    size_t of_a = by_author ? a->author : a->problem, of_b = by_author ? b->author : b->problem;
    return of_a != of_b ? (of_a > of_b) - (of_a < of_b) : (a > b) - (a < b);
}

static void count_authors(const NameEvidence *evidence, const SurveyedFile **files, size_t count) {
    for (size_t i = 0; i < evidence->count; i++)
        evidence->items[i].tally = 0;
    qsort_r(files, count, sizeof(const SurveyedFile *), compare_files, &(bool){true});
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && files[end]->author == files[start]->author)
            end++;
        if (files[start]->author != 0)
            count_author(evidence, files + start, end - start);
    }
}

/* One author has most of its files and little else, and it is not simply in every path. */
static bool follows_an_author(const WordEvidence *word, const Survey *survey) {
    return survey->author_count >= 2 && word->problems + word->unknown >= 2 &&
           word->authored * 2 > word->files && word->top_author * 2 > word->authored &&
           word->exclusivity >= 0.6 * (double)word->authored &&
           word->files * 10 < survey->count * 8;
}

static void weigh(WordEvidence *word, const char *text, const Survey *survey) {
    bool recurs = word->problems >= 2;
    word->is_listed = json_object_get(survey->listed, text) != NULL;
    word->is_korean_name = word_is_korean_name(text);
    word->has_rivals = word->rivalled > 0 && word->rivalled * 4 >= word->problems;
    word->has_author =
        json_object_get(survey->author_names, text) != NULL || follows_an_author(word, survey);
    int score = SCORE_LISTED * word->is_listed + SCORE_AUTHOR * word->has_author +
                SCORE_RIVALS * word->has_rivals + SCORE_RECURS * recurs +
                SCORE_ALONE * (recurs && word->alone * 2 > word->files) +
                SCORE_KOREAN * (word->is_korean_name && word->problems + word->unknown >= 3);
    word->score = score >= SCORE_ENOUGH ? score : 0;
}

bool evidence_is_firm(const WordEvidence *word) {
    return word->is_listed || word->has_rivals || word->has_author;
}

NameEvidence evidence_gather(const Survey *survey) {
    NameEvidence evidence = {.indexes = json_object()};
    AUTO_FREE const SurveyedFile **files = xcalloc(survey->count, sizeof(const SurveyedFile *));
    for (size_t i = 0; i < survey->count; i++)
        files[i] = &survey->files[i];
    qsort_r(files, survey->count, sizeof(const SurveyedFile *), compare_files, &(bool){false});
    for (size_t i = 0; i < survey->count; i++)
        count_words(&evidence, files[i]);
    for (size_t i = 0; i < survey->count; i++)
        count_rivals(&evidence, files, survey->count, i);
    count_authors(&evidence, files, survey->count);
    void *at = json_object_iter(evidence.indexes); /* in the order of the items */
    for (size_t i = 0; i < evidence.count; i++, at = json_object_iter_next(evidence.indexes, at))
        weigh(&evidence.items[i], json_object_iter_key(at), survey);
    return evidence;
}

void evidence_free(NameEvidence *evidence) {
    json_decref(evidence->indexes);
    free(evidence->items);
}
