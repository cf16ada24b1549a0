#include "import/rules/given_cases.h"

#include "import/rules/phrases.h"
#include "import/rules/predicate.h"
#include "import/rules/subject.h"

/* Reads all of "<subject>이 <phrases>". */
static bool read_case(Reading *reading, const char *text) {
    size_t facts = reading->fact_count;
    for (const char *end = text; (end = scan_find(end, "이$|가$")); end += SYLLABLE_BYTES) {
        const char *at = end + SYLLABLE_BYTES;
        Referents subject;
        if (subject_resolve(reading, text, (size_t)(end - text), false, &subject) &&
            phrases_take(reading, &at, &subject) && !*scan_spaces(at) &&
            reading->fact_count > facts)
            return true;
        reading_keep_facts(reading, facts);
    }
    return false;
}

/* Of all elements together, the opposite would speak of only some. */
static bool negate(const Reading *reading, Fact *fact) {
    static const struct {
        FactKind kind;
        int step;
    } OPPOSITES[] = {[FACT_AT_LEAST] = {FACT_AT_MOST, -1},
                     [FACT_AT_MOST] = {FACT_AT_LEAST, 1},
                     [FACT_EQUAL] = {FACT_UNEQUAL, 0},
                     [FACT_UNEQUAL] = {FACT_EQUAL, 0}};
    Referent referent = fact->referent;
    if (fact->kind > FACT_UNEQUAL || (referent.depth > 0 && referent.column == NOWHERE) ||
        referent_type(reading, referent).scalar == SCALAR_DOUBLE)
        return false;
    fact->amount.number += OPPOSITES[fact->kind].step;
    fact->kind = OPPOSITES[fact->kind].kind;
    return true;
}

/* Where the wording begins, if it and an ending close the clause. */
static const char *find_closing(const char *clause, const char *wording) {
    for (const char *at = clause; (at = scan_find(at, "경우|입력")); at += SYLLABLE_BYTES) {
        const char *next = at;
        if (scan_take(&next, wording) && phrases_take_ending(&next) && !*scan_spaces(next))
            return at;
    }
    return NULL;
}

bool given_cases_read(Reading *reading, const char *clause) {
    const char *only = find_closing(clause, ONLY_GIVEN);
    const char *never = find_closing(clause, CASE_NOT_GIVEN);
    if (!only && !never)
        return false;
    AUTO_FREE char *text = xstrndup(clause, (size_t)((only ? only : never) - clause));
    if (only)
        return read_case(reading, text);
    size_t facts = reading->fact_count;
    /* Some phrases, such as "0으로 시작하는 경우는 없", hold the negation themselves. */
    bool is_read = !scan_find(text, "모든|모두|전부|만$") && read_case(reading, text) &&
                   negate(reading, &reading->facts[facts]);
    if (!is_read) {
        reading_keep_facts(reading, facts);
        is_read = !scan_find(text, "모든|모두|전부") && read_case(reading, clause);
    }
    is_read = is_read && reading->fact_count == facts + 1;
    if (!is_read)
        reading_keep_facts(reading, facts);
    return is_read;
}
