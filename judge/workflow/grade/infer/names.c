#include "workflow/grade/infer/names.h"

#include <ctype.h>
#include <string.h>

static bool is_most_of(size_t some, size_t all) {
    return some * 10 >= all * 9;
}

/* `next` lies on either side of `word`. */
static bool is_same_name(const NameEvidence *evidence, const PathWords *words, const PathWord *word,
                         const PathWord *next) {
    const WordEvidence *own = evidence_of(evidence, word), *other = evidence_of(evidence, next);
    const WordEvidence *pair = evidence_of_pair(evidence, word < next ? word : next);
    const char *path = words->path;
    if (own->is_listed || other->is_listed)
        return false;
    /* Where underscores divide a name, a hyphen does not: coding-cat_12911. */
    const char *name = path + path_part_start(words, word);
    if (path[(word < next ? word : next)->end] == '-' && next->kind != WORD_NUMBER &&
        memchr(name, '_', strcspn(name, "/")))
        return true;
    bool is_only_here = pair->problems >= 3 && is_most_of(pair->files, other->files);
    /* As in c-jaeger and hyeon_0203. */
    bool is_initial = next < word && strlen(next->text) == 1 && next->kind != WORD_NUMBER &&
                      path[next->end] == '-';
    bool is_own_number =
        next > word && next->kind == WORD_NUMBER && strlen(next->text) >= 3 && pair->problems >= 2;
    if (next->kind != WORD_FREE)
        return (is_only_here || is_initial || is_own_number) && is_most_of(pair->files, own->files);
    size_t side = next < word;
    bool is_never_alone =
        is_most_of(own->paired[side], own->files) && own->partners[side] * 2 <= own->problems;
    return own->problems <= 1 || is_never_alone || is_only_here ||
           (pair->problems >= 2 && pair->files * 4 >= own->files);
}

/* A lone letter tells namesakes apart, as in 김민수A. */
static bool has_letter_after(const PathWords *words, const PathWord *word) {
    const PathWord *next = word + 1;
    if (next == words->items + words->count || next->part != word->part ||
        !isalpha((unsigned char)next->text[0]) || next->text[1])
        return false;
    if (next->start == word->end)
        return !isalnum((unsigned char)words->path[next->end]);
    return next->kind == WORD_FILLER && next->end == path_part_end(words, next) &&
           next->start == word->end + 1 && strchr("_- ", words->path[word->end]);
}

void names_place_at(SurveyedFile *file, size_t word, const NameEvidence *evidence) {
    const PathWord *items = file->words.items;
    size_t first = word, last = word;
    while (first > 0 && path_words_are_paired(&file->words, &items[first - 1]) &&
           is_same_name(evidence, &file->words, &items[first], &items[first - 1]))
        first--;
    while (path_words_are_paired(&file->words, &items[last]) &&
           is_same_name(evidence, &file->words, &items[last], &items[last + 1]))
        last++;
    /* A folder has one owner, so a number that ends its name is the owner's too. */
    if (items[last].part < file->words.last_part &&
        path_words_are_paired(&file->words, &items[last]) && items[last + 1].kind == WORD_NUMBER &&
        file->words.path[items[last + 1].end] == '/')
        last++;
    last += has_letter_after(&file->words, &items[last]);
    file->placement = PLACED_BY_WORDS;
    file->first = first;
    file->last = last;
}

static bool is_regular(const WordEvidence *word) {
    return word->score > 0 && !word->holds_people &&
           (word->problems >= 2 || word->is_listed || word->has_author);
}

/* The index of the word that is most like a regular member's name, or the count of words. */
static size_t best_regular(const SurveyedFile *file, const NameEvidence *evidence) {
    size_t best = file->words.count;
    const WordEvidence *leader = NULL;
    for (size_t i = 0; i < file->words.count; i++) {
        if (file->words.items[i].kind != WORD_FREE)
            continue;
        const WordEvidence *word = evidence_of(evidence, &file->words.items[i]);
        if (is_regular(word) &&
            (leader == NULL || word->score > leader->score ||
             (word->score == leader->score && word->problems > leader->problems))) {
            leader = word;
            best = i;
        }
    }
    return best;
}

/* The word of the first folder that is most like a name. NULL when the folder is nobody's. */
static const WordEvidence *first_folder(const SurveyedFile *file, const NameEvidence *evidence) {
    const WordEvidence *best = NULL;
    for (size_t i = 0; i < file->words.count && file->words.items[i].part == 0; i++) {
        const PathWord *word = &file->words.items[i];
        const WordEvidence *own = evidence_of(evidence, word);
        if (word->kind == WORD_WEEK || own->holds_people)
            return NULL;
        if (word->kind == WORD_FREE && (best == NULL || own->score > best->score))
            best = own;
    }
    return best;
}

static void place_regular(SurveyedFile *file, const NameEvidence *evidence) {
    const WordEvidence *folder = surveyed_is_loose(file) || path_starts_with_problem(&file->words)
                                     ? NULL
                                     : first_folder(file, evidence);
    size_t best = best_regular(file, evidence);
    file->placement = folder ? PLACED_BY_DEFAULT : PLACED_NOWHERE;
    if (best == file->words.count)
        return;
    const WordEvidence *word = evidence_of(evidence, &file->words.items[best]);
    /* The name has to be found outside this folder too, and mostly not as a first folder: kim, who
     * has one, is only mentioned in lee/like_kim.py. */
    bool beats_folder = folder && file->words.items[best].part > 0 && word->score > folder->score &&
                        (word->is_listed ? !folder->is_listed : !evidence_is_firm(folder)) &&
                        word->at_top * 2 < word->files &&
                        (word->is_listed || word->has_author || word->files > folder->files);
    if (folder == NULL || beats_folder)
        names_place_at(file, best, evidence);
}

static void count_win(const SurveyedFile *file, const NameEvidence *evidence) {
    for (size_t i = 0; i < file->words.count; i++) {
        const PathWord *word = &file->words.items[i];
        if (file->placement == PLACED_BY_DEFAULT
                ? word->part == 0
                : file->placement == PLACED_BY_WORDS && i >= file->first && i <= file->last)
            evidence_of(evidence, word)->tally++;
    }
}

/* A word that usually stands beside a better name is a title's or a topic's, also where it is
 * alone. */
static void drop_losers(const Survey *survey, const NameEvidence *evidence) {
    for (size_t i = 0; i < evidence->count; i++)
        evidence->items[i].tally = 0;
    for (size_t i = 0; i < survey->count; i++)
        count_win(&survey->files[i], evidence);
    for (WordEvidence *word = evidence->items; word < evidence->items + evidence->count; word++)
        if (is_regular(word) && !word->is_listed && word->tally * 2 < word->files)
            word->score = 0;
}

NameForms names_forms_in_use(const Survey *survey, const NameEvidence *evidence) {
    NameForms forms = {0};
    for (const SurveyedFile *file = survey->files; file < survey->files + survey->count; file++) {
        if (file->placement != PLACED_BY_WORDS)
            continue;
        const PathWord *word = &file->words.items[file->first];
        if (!is_regular(evidence_of(evidence, word)))
            continue;
        forms.any = true;
        forms.latin |= word->is_latin;
        forms.short_korean |= !word->is_latin && strlen(word->text) == (size_t)2 * SYLLABLE_BYTES;
    }
    return forms;
}

bool names_could_be_member(NameForms forms, const PathWord *word) {
    if (word->is_latin)
        return forms.latin || !forms.any;
    return word_is_korean_name(word->text) ||
           (strlen(word->text) == (size_t)2 * SYLLABLE_BYTES && (forms.short_korean || !forms.any));
}

/* For a name that has rivals, but only one problem so far. Two such in a path leave it open. */
static void place_newcomer(SurveyedFile *file, const NameEvidence *evidence, NameForms forms) {
    SurveyedFile placed = *file;
    for (size_t i = 0; i < file->words.count; i++) {
        const PathWord *word = &file->words.items[i];
        const WordEvidence *own = evidence_of(evidence, word);
        if (word->kind != WORD_FREE || own->score == 0 || own->holds_people ||
            ((forms.any || !word->is_latin) && !names_could_be_member(forms, word)))
            continue;
        if (placed.placement == PLACED_NOWHERE)
            names_place_at(&placed, i, evidence);
        else if (i > placed.last)
            return;
    }
    *file = placed;
}

void names_place_files(Survey *survey, const NameEvidence *evidence) {
    for (size_t i = 0; i < survey->count; i++)
        place_regular(&survey->files[i], evidence);
    drop_losers(survey, evidence);
    for (size_t i = 0; i < survey->count; i++)
        place_regular(&survey->files[i], evidence);
    NameForms forms = names_forms_in_use(survey, evidence);
    for (size_t i = 0; i < survey->count; i++)
        if (survey->files[i].placement == PLACED_NOWHERE)
            place_newcomer(&survey->files[i], evidence, forms);
}
