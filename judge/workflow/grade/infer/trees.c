#include "workflow/grade/infer/trees.h"

#include "base/locale.h"
#include "workflow/grade/infer/names.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_FILES_TO_GUESS = 8, MAX_INITIALS = 2 };

/* The files of one PATH. */
typedef struct TreeSurvey {
    SurveyedFile *files;
    size_t count;
    const NameEvidence *evidence;
} TreeSurvey;

static bool is_year(const PathWord *word) {
    return word->kind == WORD_NUMBER && number_is_year(strtol(word->text, NULL, 10));
}

/* A number, a team or initials may well be all that a member's folder is called. */
bool first_part_may_be_person(const PathWords *words) {
    bool has_free = false, has_other = false;
    for (size_t i = 0; i < words->count && words->items[i].part == 0; i++) {
        const PathWord *word = &words->items[i];
        if (word->kind == WORD_WEEK)
            return false;
        has_free |= word->kind == WORD_FREE;
        has_other |=
            is_year(word) || (word->kind == WORD_LANGUAGE && words->path[word->end] == '+');
        has_other |= word->kind != WORD_NUMBER && word->kind != WORD_ID &&
                     word->kind != WORD_TEAM &&
                     (strlen(word->text) > MAX_INITIALS || word->kind == WORD_TOPIC);
    }
    return (has_free || !has_other) && !path_starts_with_problem(words);
}

bool word_is_name_like(const PathWord *word) {
    return word->kind == WORD_FREE && (word->is_latin || word_is_korean_name(word->text));
}

static size_t count_placed(TreeSurvey tree, PersonPlacement placement) {
    size_t count = 0;
    for (size_t i = 0; i < tree.count; i++)
        count += tree.files[i].placement == placement;
    return count;
}

/* The index of a path's only free word, or the count of words. */
static size_t only_free_word(const PathWords *words) {
    size_t found = words->count;
    for (size_t i = 0; i < words->count; i++) {
        if (words->items[i].kind != WORD_FREE ||
            (found < i && words->items[i - 1].kind == WORD_FREE &&
             path_words_are_paired(words, &words->items[i - 1])))
            continue;
        if (found < words->count)
            return words->count;
        found = i;
    }
    return found;
}

/* Of the first folders that could be a member's: whether this one is rather a date, a level or the
 * file's language. */
static bool is_hub_folder(const PathWords *words) {
    const PathWord *word = words->items;
    if (word->kind == WORD_LANGUAGE)
        return strncasecmp(words->path + words->stem_end + 1, word->text, strlen(word->text)) == 0;
    if (word->kind == WORD_NUMBER && strlen(word->text) == 1)
        return words->last_part == 2;
    return word[1].kind == WORD_TITLE ? word[1].part == 0 : word->is_date;
}

/* BaekjoonHub saves <id>. <title>/<title>.<extension>, below any folders that it is told to. */
static bool is_anonymous_hub_path(const PathWords *words) {
    const PathWord *last = words->items + words->count - 1;
    if (words->count < 3 || last->kind != WORD_TITLE || last[-1].kind != WORD_TITLE)
        return false;
    for (size_t i = 0; i < words->count; i++)
        if (words->items[i].kind == WORD_FREE)
            return false;
    return !first_part_may_be_person(words) || is_hub_folder(words);
}

/* Enough of its files have to say so, or one member's stray folder would turn a whole group into
 * one person. */
static bool is_personal_hub(TreeSurvey tree) {
    size_t anonymous = 0, named = 0;
    for (const SurveyedFile *file = tree.files; file < tree.files + tree.count; file++) {
        const PathWords *words = &file->words;
        if (is_anonymous_hub_path(words))
            anonymous++;
        else if (words->count > 0 &&
                 (file->placement != PLACED_NOWHERE || first_part_may_be_person(words)))
            named += words->items[words->count - 1].kind == WORD_TITLE ||
                     evidence_is_firm(evidence_of(tree.evidence, &words->items[file->first]));
    }
    return anonymous > named && anonymous * 3 > tree.count;
}

/* Whether most paths name nobody, and something firm speaks for the names in hardly any. */
static bool names_nobody(TreeSurvey tree) {
    size_t firm = 0;
    for (const SurveyedFile *file = tree.files; file < tree.files + tree.count; file++)
        firm += file->placement != PLACED_NOWHERE && file->words.count > 0 &&
                evidence_is_firm(evidence_of(tree.evidence, &file->words.items[file->first]));
    return firm * 20 < tree.count && count_placed(tree, PLACED_NOWHERE) * 2 > tree.count;
}

static bool has_several_authors(TreeSurvey tree) {
    size_t first = 0;
    for (size_t i = 0; i < tree.count; i++) {
        size_t author = tree.files[i].author;
        if (first != 0 && author != 0 && author != first)
            return true;
        first = first ? first : author;
    }
    return false;
}

/* In a group's first days no name has recurred yet. True when it placed a file. */
static bool guess_in_small_tree(TreeSurvey tree) {
    bool guessed = false;
    for (SurveyedFile *file = tree.files; file < tree.files + tree.count; file++) {
        size_t word = only_free_word(&file->words);
        if (file->placement != PLACED_NOWHERE || word == file->words.count ||
            !word_is_name_like(&file->words.items[word]))
            continue;
        names_place_at(file, word, tree.evidence);
        guessed = true;
    }
    return guessed;
}

/* The default takes all of a loose file's name but a known problem for the person. That is kept
 * unless it would include a language, a site or the like. */
static void settle_loose_file(SurveyedFile *file, const NameEvidence *evidence, bool is_stray) {
    LayoutSpan person = file->submission->match.person;
    bool has_marker = false, has_id = false, has_site = false;
    for (size_t i = 0; i < file->words.count; i++) {
        const PathWord *word = &file->words.items[i];
        if (word->start >= person.start && word->end <= person.end) {
            has_id |= word->kind == WORD_ID;
            has_site |= word->kind == WORD_SITE;
            has_marker |= path_word_is_marker(word) && word->kind != WORD_ID;
        }
    }
    size_t only = only_free_word(&file->words);
    if (file->placement == PLACED_BY_WORDS && (has_marker || has_id || is_stray))
        return;
    if (has_marker && only < file->words.count &&
        (!has_site || word_is_name_like(&file->words.items[only])))
        names_place_at(file, only, evidence);
    else
        file->placement = is_stray || has_site ? PLACED_NOWHERE : PLACED_BY_DEFAULT;
}

static bool first_folder_has_evidence(const SurveyedFile *file, const NameEvidence *evidence,
                                      bool must_be_firm) {
    for (size_t i = 0; i < file->words.count && file->words.items[i].part == 0; i++) {
        const WordEvidence *word = evidence_of(evidence, &file->words.items[i]);
        if (word->score > 0 && (!must_be_firm || evidence_is_firm(word)))
            return true;
    }
    return false;
}

/* Where most files name their person further down, or a fair share of the first folders are known
 * problems, a first folder is a person's only on evidence. */
static void settle_first_folders(TreeSurvey tree) {
    size_t deeper = 0, below_problems = 0;
    for (const SurveyedFile *file = tree.files; file < tree.files + tree.count; file++) {
        deeper += !surveyed_is_loose(file) && file->placement == PLACED_BY_WORDS;
        below_problems += !surveyed_is_loose(file) && path_starts_with_problem(&file->words);
    }
    bool is_by_problem = below_problems >= 2 && below_problems * 10 >= tree.count;
    bool is_inferred = deeper * 2 > tree.count;
    for (SurveyedFile *file = tree.files; file < tree.files + tree.count; file++) {
        if (surveyed_is_loose(file)) {
            settle_loose_file(file, tree.evidence, is_inferred);
        } else if (is_inferred || is_by_problem) {
            if (file->placement == PLACED_BY_DEFAULT &&
                !first_folder_has_evidence(file, tree.evidence, is_by_problem))
                file->placement = PLACED_NOWHERE;
        } else if (file->placement == PLACED_NOWHERE && first_part_may_be_person(&file->words) &&
                   (file->words.count == 0 ||
                    !evidence_of(tree.evidence, file->words.items)->holds_people)) {
            file->placement = PLACED_BY_DEFAULT;
        }
    }
}

static void give_tree_to_one(TreeSurvey tree) {
    for (size_t i = 0; i < tree.count; i++)
        tree.files[i].placement = PLACED_WITH_TREE;
}

static void settle_tree(TreeSurvey tree, List *warnings) {
    if (is_personal_hub(tree)) {
        give_tree_to_one(tree);
        return;
    }
    settle_first_folders(tree);
    if (!names_nobody(tree))
        return;
    const char *name = tree.files->submission->tree->name;
    if (tree.count <= MAX_FILES_TO_GUESS && guess_in_small_tree(tree)) {
        list_addf(warnings,
                  TR("No name in %s recurs yet, so its people are a guess. Check them with "
                     "--dry-run.",
                     "%s 폴더에는 아직 되풀이되는 이름이 없어 사람을 추측했습니다. --dry-run으로 "
                     "확인하세요."),
                  name);
    } else if (!has_several_authors(tree)) {
        give_tree_to_one(tree);
        list_addf(warnings,
                  TR("The paths in %s name nobody, so it is graded as one person. If it is a "
                     "member's folder, give the folder above it; if it holds several people, say "
                     "where with --layout.",
                     "%s 폴더의 경로에는 사람 이름이 없어 한 사람으로 채점합니다. 한 사람의 "
                     "폴더라면 그 상위 폴더를 지정하고, 여러 사람이 있다면 --layout으로 알려 "
                     "주세요."),
                  name);
    }
}

void trees_settle(const Survey *survey, const NameEvidence *evidence, List *warnings) {
    for (size_t start = 0, end = 0; start < survey->count; start = end) {
        while (end < survey->count &&
               survey->files[end].submission->tree == survey->files[start].submission->tree)
            end++;
        settle_tree((TreeSurvey){survey->files + start, end - start, evidence}, warnings);
    }
}
