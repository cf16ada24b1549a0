#include "workflow/grade/infer/containers.h"

#include <stdlib.h>

enum { MANY_PEOPLE = 3 };

/* What lies below the folders that have one word in their name. */
typedef struct FolderContents {
    size_t files, named_files;
    const WordEvidence *people[MANY_PEOPLE]; /* the first few different ones */
    size_t people_count;
    /* Of the named files: those whose person has rivals in most of several problems, is vouched for
     * by the roster or an author, or has a Korean name. */
    size_t regular, vouched, korean;
} FolderContents;

static const WordEvidence *best_below(const NameEvidence *evidence, const PathWords *words,
                                      size_t part) {
    const WordEvidence *best = NULL;
    for (size_t i = 0; i < words->count; i++) {
        if (words->items[i].part <= part || words->items[i].kind != WORD_FREE)
            continue;
        const WordEvidence *word = evidence_of(evidence, &words->items[i]);
        if (evidence_is_firm(word) && (best == NULL || word->score > best->score))
            best = word;
    }
    return best;
}

static void add_file(FolderContents *contents, const WordEvidence *person) {
    contents->files++;
    if (person == NULL)
        return;
    contents->named_files++;
    contents->regular += person->rivalled >= 2 && person->rivalled * 2 >= person->problems;
    contents->vouched += person->is_listed || person->has_author;
    contents->korean += person->is_korean_name;
    for (size_t i = 0; i < contents->people_count; i++)
        if (contents->people[i] == person)
            return;
    if (contents->people_count < MANY_PEOPLE)
        contents->people[contents->people_count++] = person;
}

/* A member who keeps two solutions to each problem has rivals in their own folder. So the more that
 * speaks for the folder's name, the more has to speak for the names below it. */
static bool is_outweighed(const WordEvidence *folder, const FolderContents *contents) {
    if (folder->is_listed)
        return false;
    size_t half = contents->named_files / 2;
    if (contents->vouched > half || !evidence_is_firm(folder))
        return true;
    return !folder->has_author && !folder->is_korean_name &&
           contents->regular * 4 > contents->files * 3 &&
           (contents->korean > half || contents->people_count >= MANY_PEOPLE);
}

void containers_find(const Survey *survey, const NameEvidence *evidence) {
    AUTO_FREE FolderContents *contents = xcalloc(evidence->count + 1, sizeof *contents);
    for (size_t f = 0; f < survey->count; f++) {
        const PathWords *words = &survey->files[f].words;
        for (size_t i = 0; i < words->count && words->items[i].part < words->last_part; i++) {
            const WordEvidence *folder = evidence_of(evidence, &words->items[i]);
            const WordEvidence *person = best_below(evidence, words, words->items[i].part);
            add_file(&contents[folder - evidence->items], person == folder ? NULL : person);
        }
    }
    for (size_t i = 0; i < evidence->count; i++) {
        WordEvidence *folder = &evidence->items[i];
        if (contents[i].people_count < 2 || contents[i].named_files * 2 <= contents[i].files)
            continue;
        folder->holds_people = is_outweighed(folder, &contents[i]);
        folder->may_hold_people = !folder->holds_people && !folder->is_listed &&
                                  !folder->has_author &&
                                  contents[i].named_files * 10 >= contents[i].files * 9;
    }
}
