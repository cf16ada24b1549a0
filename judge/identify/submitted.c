#include "identify/submitted.h"

#include "base/buffer.h"
#include "base/path.h"
#include "identify/caution.h"
#include "identify/detect_match.h"

#include <string.h>

bool submitted_is_assigned(const Catalog *catalog, size_t assigned, const CatalogEntry *entry) {
    return assigned == 0 || (size_t)(entry - catalog->entries) < assigned;
}

/* When several problems fit and only one of them is assigned, that one is meant. That does not hold
 * when the path names one and the link another. */
static Detection detect(const Catalog *catalog, const GroupClues *group, Clues clues) {
    Detection detection = problem_detect(catalog, &clues);
    if (detection.outcome != DETECTED_AMBIGUOUS || detection_has_conflict(&detection))
        return detection;
    Catalog assignment = {.entries = catalog->entries, .count = group->assigned};
    Detection narrowed = problem_detect(&assignment, &clues);
    return narrowed.outcome == DETECTED_PROBLEM ? narrowed : detection;
}

/* People add _2 to the name of a second try. A title may end that way too, so the name is first
 * tried whole. */
static Detection detect_allowing_copy(const Catalog *catalog, const GroupClues *group,
                                      Clues clues) {
    const char *dot = strrchr(path_name(clues.path), '.');
    size_t name_end = dot ? (size_t)(dot - clues.path) : strlen(clues.path);
    Detection detection = detect(catalog, group, clues);
    AUTO_FREE char *name = xstrndup(clues.path, name_end);
    size_t size = copy_number_start(name);
    if (detection.outcome == DETECTED_PROBLEM || detection.outcome == DETECTED_OTHER_SITE ||
        detection.id[0] != '\0' || name[size] != '_')
        return detection;
    AUTO_FREE char *path = xasprintf("%.*s%s", (int)size, name, clues.path + name_end);
    clues.path = path;
    Detection shortened = detect(catalog, group, clues);
    return shortened.outcome == DETECTED_PROBLEM ? shortened : detection;
}

static Detection detect_by_own_clues(const Catalog *catalog, const GroupClues *group, Clues own) {
    Detection by_path = detect_allowing_copy(catalog, group, own);
    if (group->problem[0] == '\0' || by_path.outcome == DETECTED_OTHER_SITE)
        return by_path;

    /* What {problem} matched decides, read as a file's name. The whole path only breaks a tie. */
    AUTO_FREE char *file_name = xasprintf("%s.x", group->problem);
    own.path = file_name;
    Detection by_name = detect_allowing_copy(catalog, group, own);
    if (by_name.outcome == DETECTED_AMBIGUOUS && by_path.outcome == DETECTED_PROBLEM)
        return by_path;
    if (by_name.basis == BASIS_PARAMETERS && by_path.basis == BASIS_OTHER_TITLE)
        return by_path;
    if (by_name.outcome == DETECTED_NOTHING) {
        by_name.name = group->problem;
        detection_set_basis(&by_name, BASIS_UNKNOWN_NAME);
    }
    return by_name;
}

/* Whether a file for another site could have led to the same detection. */
static bool is_weak(const Detection *detection, const Clues *own) {
    if (detection->basis == BASIS_PARAMETERS)
        return caution_has_common_parameters(own, detection->entry);
    return detection->basis == BASIS_ID_OF_TWO_SITES || detection->basis == BASIS_OTHER_VALUES ||
           detection->basis == BASIS_OTHER_TITLE;
}

/* The default layout takes a top folder called 백준 for a person. It names a site, unless the file
 * has a `solution` and good clues: 백준 is a person's name too. */
static Detection detect_minding_person(const Catalog *catalog, const GroupClues *group, Clues own) {
    Detection detection = detect_by_own_clues(catalog, group, own);
    if (own.declared && !is_weak(&detection, &own))
        return detection;
    Detection by_person = problem_detect(&(Catalog){0}, &(Clues){.path = group->person});
    return by_person.outcome == DETECTED_OTHER_SITE ? by_person : detection;
}

/* A program for another site may have a helper called `solution`. When that takes another number of
 * parameters than the assigned problem does, the file is examined as if it had no such function. */
static Detection assume_only_assignment(const Catalog *catalog, const GroupClues *group,
                                        Clues own) {
    Detection only = {.entry = &catalog->entries[0]};
    if (own.declared && own.declared->count != only.entry->signature.count) {
        AUTO_BUFFER source = {0};
        buffer_puts(&source, own.source);
        buffer_replace(&source, "solution", "helper");
        Detection without = detect(catalog, group, (Clues){.path = "", .source = source.data});
        if (without.outcome == DETECTED_OTHER_SITE)
            return without;
    }
    detection_set_basis(&only, BASIS_ONLY_ASSIGNMENT);
    return only;
}

Detection submitted_detect(const Catalog *catalog, const GroupClues *group, Clues own,
                           const char *any_readme) {
    Detection detection = detect_minding_person(catalog, group, own);
    if (detection.outcome != DETECTED_NOTHING || detection_has_conflict(&detection))
        return detection;
    if (group->assigned == 1 && group->lacking == 0)
        return assume_only_assignment(catalog, group, own);

    /* The root's name and a shared README are not the owner's words. So they may match the file to
     * an assigned problem, but are never a reason to skip it. */
    AUTO_FREE char *below_root = xasprintf("%s/.x", group->root);
    Clues weaker[] = {own, own};
    weaker[0].path = below_root;
    weaker[1].path = "";
    weaker[1].readme = any_readme;
    for (size_t i = 0; i < COUNT_OF(weaker); i++) {
        Detection guess = detect(catalog, group, weaker[i]);
        if (guess.entry && submitted_is_assigned(catalog, group->assigned, guess.entry))
            return guess;
    }
    return detection;
}
