#include "import/rules/described.h"

#include "base/text.h"
#include "import/rules/cues.h"
#include "import/rules/names.h"

#include <string.h>

enum { MAX_NOUNS = 32 };

typedef enum Measured { MEASURED_VALUE, MEASURED_COUNT, MEASURED_LENGTH, MEASURED_KINDS } Measured;

/* The words of a subject without their particles. The last is the thing that it speaks of. */
typedef struct Nouns {
    char items[MAX_NOUNS][MAX_WORD_BYTES];
    size_t count;
    Measured measured;
    bool by_unit; /* it is a count only by the unit in "3명 이상" */
} Nouns;

static const char *const PARTICLES[] = {"에서", "으로", "의", "을", "를", "에", "별", "들", NULL};
static const char *const SUBJECT_PARTICLES[] = {"이", "가", "은", "는", NULL};
static const char *const FILLERS[] = {"각",     "모든",     "전체", "총",   "이",
                                      "그",     "한",       "있는", "값",   "범위",
                                      "주어진", "주어지는", "각각", "입력", NULL};
static const struct {
    const char *wording;
    Measured measured;
} MEASURES[] = {
    {"수|총? (개수|갯수)|대수|인원 수?|명수", MEASURED_COUNT},
    {"길이|자릿수", MEASURED_LENGTH},
    {"종류", MEASURED_KINDS},
};

/* A subject with one of these is a part or a sum of the input, and not a parameter. */
static const char DERIVED[] =
    "합$|합(은|이|의)|곱$|차이|제외|아닌|중$|중에|첫|마지막|번째|결과|정답|"
    "답$|최댓값|최솟값|가장|평균|또는|혹은|같은|다른|깊이";

static bool strip_suffix(char *word, const char *const *suffixes, size_t keep) {
    for (; *suffixes; suffixes++)
        if (text_ends_with(word, *suffixes) && strlen(word) >= strlen(*suffixes) + keep) {
            word[strlen(word) - strlen(*suffixes)] = '\0';
            return true;
        }
    return false;
}

static void split_nouns(const char *words, Nouns *nouns) {
    AUTO_LIST list = {0};
    list_split(&list, words, " ,\"'()");
    *nouns = (Nouns){0};
    for (size_t i = list.count > MAX_NOUNS ? list.count - MAX_NOUNS : 0; i < list.count; i++) {
        char *word = list.items[i];
        if (i + 1 < list.count)
            strip_suffix(word, SUBJECT_PARTICLES, 2 * SYLLABLE_BYTES);
        while (strip_suffix(word, PARTICLES, SYLLABLE_BYTES))
            continue;
        strip_suffix(word, (const char *const[]){"값", NULL}, 2 * SYLLABLE_BYTES);
        if (strlen(word) < MAX_WORD_BYTES && !text_is_among(word, FILLERS))
            memcpy(nouns->items[nouns->count++], word, strlen(word) + 1);
    }
}

static void take_measure(Nouns *nouns) {
    for (size_t i = 0; i < COUNT_OF(MEASURES) && nouns->count > 1; i++)
        if (scan_is(nouns->items[nouns->count - 1], MEASURES[i].wording)) {
            if (nouns->measured == MEASURED_VALUE || MEASURES[i].measured == MEASURED_KINDS)
                nouns->measured = MEASURES[i].measured;
            nouns->count--;
        }
}

/* A noun of one syllable must begin a word. */
static bool has_noun(const char *text, const char *noun) {
    for (const char *at = text; (at = strstr(at, noun)); at++)
        if (strlen(noun) > SYLLABLE_BYTES || scan_starts_word(text, at))
            return true;
    return false;
}

static size_t count_shared(const char *text, const Nouns *nouns) {
    size_t shared = 0;
    for (size_t i = 0; i < nouns->count; i++)
        shared += has_noun(text, nouns->items[i]);
    return shared;
}

static bool is_count(const Reading *reading, int parameter) {
    const char *words = reading->descriptions[parameter];
    return words && referent_is_number(reading, referent_of(parameter)) &&
           (strstr(words, " 수 ") || strstr(words, " 수를") || scan_find(words, "개수|갯수|인원"));
}

/* Whether the description has "<noun>의 개수", for a noun in `words`. */
static bool counts_noun(const char *description, const char *words) {
    Nouns nouns;
    split_nouns(description, &nouns);
    for (size_t i = 0; i + 1 < nouns.count; i++)
        if (scan_is(nouns.items[i + 1], "(수|개수|갯수) (가|이)?") &&
            has_noun(words, nouns.items[i]))
            return true;
    return false;
}

bool described_counts(const Reading *reading, int parameter, const char *words) {
    return is_count(reading, parameter) && counts_noun(reading->descriptions[parameter], words);
}

/* The columns whose labels hold all the nouns, or are the subject's last words. */
static bool resolve_labels(const Reading *reading, const Nouns *nouns, uint32_t candidates,
                           Referents *referents) {
    for (size_t i = 0; i < reading->symbol_count; i++) {
        const Symbol *symbol = &reading->symbols[i];
        if (!(candidates >> symbol->referents.items[0].parameter & 1) ||
            count_shared(symbol->name, nouns) < nouns->count)
            continue;
        for (size_t j = 0; j < symbol->referents.count; j++) {
            Referent column = symbol->referents.items[j];
            bool measures =
                nouns->measured == MEASURED_LENGTH && referent_is_string(reading, column);
            referents_add(referents, measures ? referent_length(column) : column);
        }
    }
    return referents->count > 0;
}

/* What of the parameter the nouns can mean. */
static bool resolve_in(const Reading *reading, int parameter, const Nouns *nouns,
                       Referent *referent) {
    const char *words = reading->descriptions[parameter], *head = nouns->items[nouns->count - 1];
    Referent whole = referent_of(parameter), leaf = referent_leaf(reading, whole);
    bool is_array = referent_is_array(reading, whole), is_text = referent_is_string(reading, leaf);
    if (!words || !has_noun(words, head))
        return false;
    switch (nouns->measured) {
    case MEASURED_COUNT:
        if (is_array && !is_text && counts_noun(words, head)) {
            *referent = leaf;
            return !nouns->by_unit;
        }
        *referent = is_array ? referent_length(whole) : whole;
        if (nouns->by_unit && is_array && reading_is_bounded(reading, *referent))
            return false;
        return is_array ? !is_text || strcmp(head, "숫자") != 0 : is_count(reading, parameter);
    case MEASURED_LENGTH:
        *referent = is_text                 ? referent_length(leaf)
                    : strstr(words, "길이") ? leaf
                                            : referent_length(whole);
        if (is_text && !is_array)
            return !reading_is_bounded(reading, *referent);
        return is_array || strstr(words, "길이");
    case MEASURED_KINDS:
        *referent = whole;
        referent->aspect = ASPECT_DISTINCT;
        return leaf.depth == 1;
    case MEASURED_VALUE:
        break;
    }
    *referent = leaf;
    return true;
}

/* Of parameters that fit equally well, keeps those that have no bound yet. */
static void prefer_unbounded(const Reading *reading, Referents *referents) {
    Referents open = {0};
    for (size_t i = 0; i < referents->count; i++)
        if (!reading_is_bounded(reading, referents->items[i]))
            referents_add(&open, referents->items[i]);
    if (open.count > 0)
        *referents = open;
}

static bool begins_a_limit(const Reading *reading, int parameter) {
    for (size_t i = 0; i < reading->sentence_count; i++) {
        const char *at = reading->sentences[i].text;
        char name[MAX_WORD_BYTES];
        if (reading->sentences[i].in_limits && scan_name(&at, name) &&
            names_parameter(reading, name) == parameter)
            return true;
    }
    return false;
}

/* An integer that counts the things is meant before an array of them, unless it has a sentence of
 * its own. */
static size_t rate(const Reading *reading, Referent referent, const Nouns *nouns) {
    size_t shared = count_shared(reading->descriptions[referent.parameter], nouns);
    if (nouns->measured != MEASURED_COUNT || referent.aspect != ASPECT_VALUE)
        return 2 * shared;
    if (begins_a_limit(reading, referent.parameter))
        return 2 * shared - 1;
    return 2 * shared +
           described_counts(reading, referent.parameter, nouns->items[nouns->count - 1]);
}

/* A word such as 합 or 결과 is no obstacle for a parameter that is itself described by it. */
static uint32_t without_derived(const Reading *reading, const char *words, uint32_t candidates) {
    for (const char *at = words, *end; (at = end = scan_find(at, DERIVED)); at = end) {
        scan_take(&end, DERIVED);
        AUTO_FREE char *word = xstrndup(at, (size_t)(end - at));
        for (size_t i = 0; i < reading->signature->count; i++)
            if (!reading->descriptions[i] || !strstr(reading->descriptions[i], word))
                candidates &= ~(1U << i);
    }
    return candidates;
}

bool described_resolve(const Reading *reading, const char *words, uint32_t candidates, bool counted,
                       Referents *referents) {
    Nouns nouns;
    split_nouns(words, &nouns);
    *referents = (Referents){0};
    if (nouns.count == 0 || cues_condition(words))
        return false;
    if (resolve_labels(reading, &nouns, candidates, referents))
        return true;
    candidates = without_derived(reading, words, candidates);
    take_measure(&nouns);
    if (nouns.measured == MEASURED_LENGTH && resolve_labels(reading, &nouns, candidates, referents))
        return true;
    if (counted && nouns.measured == MEASURED_VALUE &&
        !scan_is(nouns.items[nouns.count - 1], "이름|아이디|단어|문자열|@*(수|량)"))
        nouns.by_unit = true;
    nouns.measured = nouns.by_unit ? MEASURED_COUNT : nouns.measured;
    size_t best = 0;
    for (int i = 0; i < (int)reading->signature->count; i++) {
        Referent referent;
        if (!(candidates >> i & 1) || !resolve_in(reading, i, &nouns, &referent))
            continue;
        size_t rating = rate(reading, referent, &nouns);
        if (rating > best)
            referents->count = 0;
        if (rating >= best && referents_add(referents, referent))
            best = rating;
    }
    if (referents->count > 1 && !referent_is_string(reading, referents->items[0]) &&
        nouns.measured != MEASURED_LENGTH) {
        prefer_unbounded(reading, referents);
        return referents->count == 1;
    }
    return referents->count > 0;
}
