#include "workflow/grade/infer/analogy.h"

#include "base/text.h"
#include "workflow/grade/infer/names.h"

#include <stdlib.h>
#include <string.h>

/* Where a path names its person. One path may fit several. */
enum {
    PLACE_END_OF_NAME,
    PLACE_START_OF_NAME,
    PLACE_OWN_FOLDER, /* the one that the file lies in */
    PLACE_AT_DEPTH,   /* the folder at depth 0; deeper ones follow */
    PLACE_COUNT = PLACE_AT_DEPTH + 8,
};

enum { MAX_INITIALS = 3 };

/* Of the placed files below one folder. */
typedef struct PlaceCounts {
    size_t files, at[PLACE_COUNT];
} PlaceCounts;

typedef struct Analogy {
    const NameEvidence *evidence;
    NameForms forms;
    List names;      /* the first word of each person so far */
    json_t *folders; /* indexes into `counts`, by the folder's path */
    PlaceCounts *counts;
    size_t count;
} Analogy;

static bool is_substantial(const PathWord *word) {
    return word->kind == WORD_FREE || word->kind == WORD_TITLE || word->kind == WORD_ID;
}

static bool is_at(const PathWords *words, size_t first, size_t last, size_t place) {
    size_t part = words->items[first].part;
    if (part < words->last_part)
        return place == PLACE_AT_DEPTH + part ||
               (place == PLACE_OWN_FOLDER && part + 1 == words->last_part);
    for (size_t i = 0; i < words->count; i++)
        if (words->items[i].part == part && is_substantial(&words->items[i]) &&
            (place == PLACE_START_OF_NAME ? i < first : i > last))
            return false;
    return place < PLACE_OWN_FOLDER;
}

/* The folder is the first `size` bytes of the file's path. NULL when nothing is placed there. */
static PlaceCounts *counts_below(Analogy *analogy, const SurveyedFile *file, size_t size,
                                 bool creates) {
    AUTO_FREE char *folder = xstrndup(file->words.path, size);
    const json_t *index = json_object_get(analogy->folders, folder);
    if (index || !creates)
        return index ? &analogy->counts[json_integer_value(index)] : NULL;
    json_object_set_new_nocheck(analogy->folders, folder, json_integer((json_int_t)analogy->count));
    return ARRAY_PUSH(analogy->counts, analogy->count);
}

static void learn(Analogy *analogy, const SurveyedFile *file) {
    const PathWord *word = &file->words.items[file->first];
    if (!list_contains(&analogy->names, word->text))
        list_add(&analogy->names, word->text);
    for (size_t size = 0; size <= word->start; size++) {
        if (size > 0 && file->words.path[size - 1] != '/')
            continue;
        PlaceCounts *counts = counts_below(analogy, file, size, true);
        counts->files++;
        for (size_t place = 0; place < PLACE_COUNT; place++)
            counts->at[place] += is_at(&file->words, file->first, file->last, place);
    }
}

static bool could_be_person(const Analogy *analogy, const PathWords *words, const PathWord *word) {
    const WordEvidence *own = evidence_of(analogy->evidence, word);
    if (word->kind != WORD_FREE) {
        /* Initials such as js or dp, where they are a folder's or a file's whole name. */
        bool is_whole =
            word->start == path_part_start(words, word) && word->end == path_part_end(words, word);
        return is_whole && analogy->forms.latin && word->is_latin && strlen(word->text) > 1 &&
               strlen(word->text) <= MAX_INITIALS &&
               (word->kind == WORD_LANGUAGE || word->kind == WORD_TOPIC) &&
               (word->part == words->last_part || word[1].part == words->last_part);
    }
    return !own->holds_people &&
           (names_could_be_member(analogy->forms, word) ||
            text_nearest(word->text, (const char *const *)analogy->names.items,
                         analogy->names.count));
}

/* The usual place is the one that most files use. Of equals, the first that has a word counts. */
static void place_like(SurveyedFile *file, const Analogy *analogy, const PlaceCounts *counts,
                       size_t folder_size) {
    size_t most = 0;
    for (size_t place = 0; place < PLACE_COUNT; place++)
        most = counts->at[place] > most ? counts->at[place] : most;
    for (size_t place = 0; place < PLACE_COUNT && most * 2 > counts->files; place++) {
        for (size_t i = 0; counts->at[place] == most && i < file->words.count; i++) {
            const PathWord *word = &file->words.items[i];
            /* A folder among members' folders may be called anything. */
            bool is_beside_members = word->kind == WORD_FREE && word->start == folder_size &&
                                     folder_size > 0 && word->part < file->words.last_part;
            if (is_at(&file->words, i, i, place) &&
                (is_beside_members || could_be_person(analogy, &file->words, word))) {
                names_place_at(file, i, analogy->evidence);
                return;
            }
        }
    }
}

/* "kim2", where there is a kim. */
static bool place_second_try(SurveyedFile *file, const Analogy *analogy) {
    for (size_t i = 0; i < file->words.count; i++) {
        const PathWord *word = &file->words.items[i];
        AUTO_FREE char *stem = xstrndup(word->text, strlen(word->text) - 1);
        if (word->kind == WORD_FREE && strchr("123456789", word->text[strlen(stem)]) &&
            list_contains(&analogy->names, stem)) {
            names_place_at(file, i, analogy->evidence);
            return true;
        }
    }
    return false;
}

static void place_by_nearest_folder(SurveyedFile *file, Analogy *analogy) {
    for (size_t size = file->words.stem_end + 1; size-- > 0;) {
        if (size > 0 && file->words.path[size - 1] != '/')
            continue;
        const PlaceCounts *counts = counts_below(analogy, file, size, false);
        /* Far from the others, a file for no known problem is a script or a template. */
        if (counts && (size > 0 || file->problem != 0)) {
            place_like(file, analogy, counts, size);
            return;
        }
    }
}

void analogy_place_files(Survey *survey, const NameEvidence *evidence) {
    Analogy analogy = {evidence, names_forms_in_use(survey, evidence), .folders = json_object()};
    for (size_t i = 0; i < survey->count; i++)
        if (survey->files[i].placement == PLACED_BY_WORDS)
            learn(&analogy, &survey->files[i]);
    for (SurveyedFile *file = survey->files; file < survey->files + survey->count; file++)
        if (file->placement == PLACED_NOWHERE && !surveyed_is_loose(file) &&
            !place_second_try(file, &analogy))
            place_by_nearest_folder(file, &analogy);
    list_free(&analogy.names);
    json_decref(analogy.folders);
    free(analogy.counts);
}
