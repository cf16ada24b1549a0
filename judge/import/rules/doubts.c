#include "import/rules/doubts.h"

#include "import/rules/alphabets.h"
#include "import/rules/cues.h"
#include "import/rules/introduction.h"
#include "import/rules/names.h"

/* What a string can only be in a certain form. */
static const char FORMED[] =
    "날짜|시각|생년월일|이메일|수식|다항식|방정식|좌표|IP 주소|URL|파일 경로";
/* What it can only be with certain characters; NULL where the word does not say which. */
static const struct {
    const char *wording, *characters;
} SPELT[] = {
    {"전화 번호|우편 번호", "0123456789"},
    {"이진수|이진 문자열", "01"},
    {"진법", NULL},
};
/* The same, said by the story of a string that it does not name. */
static const char MADE_OF_IN_STORY[] = "로 (만)? (이루어진|이뤄진|구성된) (어떤|임의의)? 문자열";

static bool has_any_bound(Reading *reading, Referent leaf) {
    for (; leaf.column < (leaf.depth > 0 ? MAX_REFERENTS : 0); leaf.column++)
        if (reading_is_bounded(reading, leaf) || reading_find_fact(reading, FACT_AT_LEAST, leaf))
            return true;
    return false;
}

/* Rows of numbers without any bound, and such an integer beside an array, are usually positions,
 * of which the statement takes it for granted that they exist. */
static void doubt_unbounded(Reading *reading, int parameter) {
    Type type = reading->signature->parameters[parameter].type;
    const char *description = reading->descriptions[parameter];
    if (!type_is_number(type) ||
        (type.depth == 1 && !(description && scan_find(description, "번호|위치|좌표|인덱스"))) ||
        reading->signature->count == 1 ||
        has_any_bound(reading, referent_leaf(reading, referent_of(parameter))))
        return;
    StatementSentence *naming = NULL;
    for (size_t i = 0; i < reading->sentence_count; i++) {
        StatementSentence *sentence = &reading->sentences[i];
        if (sentence->unread)
            return;
        if (!naming && introduction_end(sentence->text) &&
            names_mentioned(reading, sentence->text) >> parameter & 1)
            naming = sentence;
    }
    if (naming)
        naming->unread = true;
}

static bool has_form(const Reading *reading, int parameter, bool alphabet_suffices) {
    for (const Fact *fact = reading->facts; fact < reading->facts + reading->fact_count; fact++)
        if (fact->referent.parameter == parameter &&
            ((fact->kind >= FACT_FORMAT && fact->kind <= FACT_NUMBER_LIST) ||
             (fact->kind == FACT_ALPHABET && alphabet_suffices) ||
             json_object_get(fact->value, "one_of") || json_object_get(fact->value, "pattern") ||
             json_object_get(fact->value, "drawn_from") ||
             json_object_get(fact->value, "substring_of")))
            return true;
    return false;
}

/* The words with which the sentence says what the parameter is, or NULL. */
static const char *words_on(const Reading *reading, const StatementSentence *sentence,
                            int parameter) {
    if (!(names_mentioned(reading, sentence->text) >> parameter & 1))
        return NULL;
    if (introduction_end(sentence->text))
        return reading->descriptions[parameter];
    return sentence->topic.count > 0 && sentence->topic.items[0].parameter == parameter
               ? sentence->text
               : NULL;
}

/* Like any rule, one that an example breaks leaves its sentence unread. */
static bool read_kind(Reading *reading, Referent string, const char *words) {
    for (size_t i = 0; i < COUNT_OF(SPELT); i++)
        if (scan_find(words, SPELT[i].wording))
            return SPELT[i].characters && reading_add_fact(reading, FACT_ALPHABET, string,
                                                           json_string(SPELT[i].characters));
    return true;
}

/* "0과 1로 이루어진 어떤 문자열" can only be meant of the input's strings, if one parameter has
 * them. */
static bool read_story(Reading *reading, Referent string, const char *text) {
    const char *end = scan_find(text, MADE_OF_IN_STORY);
    if (!end || reading_sentence(reading)->in_limits || cues_answer(text) ||
        names_mentioned(reading, text))
        return true;
    for (int i = 0; i < (int)reading->signature->count; i++)
        if (i != string.parameter && reading->signature->parameters[i].type.scalar == SCALAR_STRING)
            return false;
    Referents subject = referents_one(string);
    Predicate predicate = {reading, subject, .focus = subject};
    return alphabets_take(&predicate, &text) && text > end;
}

/* "s는 날짜를 의미합니다" restricts a string of which no form is known. */
static void doubt_formless(Reading *reading, int parameter) {
    Referent string = referent_leaf(reading, referent_of(parameter));
    if (!referent_is_string(reading, string) || has_form(reading, parameter, false))
        return;
    bool is_spelt = has_form(reading, parameter, true);
    for (reading->sentence = 0; reading->sentence < (int)reading->sentence_count;
         reading->sentence++) {
        StatementSentence *sentence = reading_sentence(reading);
        if (sentence->opaque || cues_illustrate(sentence->text))
            continue;
        const char *words = words_on(reading, sentence, parameter);
        if (words && scan_find(words, FORMED))
            sentence->unread = true;
        else if (!is_spelt)
            sentence->unread |= words ? !read_kind(reading, string, words)
                                      : !read_story(reading, string, sentence->text);
    }
    reading->sentence = NOWHERE;
}

void doubts_mark(Reading *reading) {
    for (int i = 0; i < (int)reading->signature->count; i++) {
        doubt_unbounded(reading, i);
        doubt_formless(reading, i);
    }
}
