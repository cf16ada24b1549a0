#include "import/rules/chain.h"

#include "import/rules/amount.h"
#include "import/rules/cues.h"
#include "import/rules/names.h"
#include "import/rules/steps.h"
#include "import/rules/subject.h"

#include <stdio.h>
#include <string.h>

enum { MAX_TERMS = 10 };

/* The longer signs come first. */
static const struct {
    const char *wording;
    Relation relation;
} SIGNS[] = {
    {"≤|<=|=<", RELATION_AT_MOST}, {"≥|>=|=>", RELATION_AT_LEAST}, {"≠|!=", RELATION_UNEQUAL},
    {"==?", RELATION_EQUAL},       {"<", RELATION_LESS},           {">", RELATION_GREATER},
};

#define ANY_SIGN "≤|≥|≠|<|>|=|!="

/* What stands between two signs: amounts, or else a name that means nothing yet, plus a number. */
typedef struct ChainTerm {
    Amounts amounts;
    char new_name[MAX_WORD_BYTES];
    long double offset;
    Relation next;
} ChainTerm;

static bool take_sign(const char **at, Relation *relation) {
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++)
        if (scan_take(at, SIGNS[i].wording)) {
            *relation = SIGNS[i].relation;
            return true;
        }
    return false;
}

/* All that stands before the next sign, as a subject: "a, b의 길이", or "사람의 수 n". */
static bool take_subject(Reading *reading, const char **at, Amounts *amounts) {
    const char *end = *at;
    for (int depth = 0; *end && (depth > 0 || !scan_sees(end, ANY_SIGN)); end++) {
        depth += (*end == '(') - (*end == ')');
        if (end - *at > MAX_SUBJECT_BYTES)
            return false;
    }
    Referents referents;
    if (!*end || !subject_resolve(reading, *at, (size_t)(end - *at), false, &referents))
        return false;
    for (amounts->count = 0; amounts->count < referents.count; amounts->count++)
        amounts->items[amounts->count] = amount_of(referents.items[amounts->count]);
    *at = end;
    return true;
}

static bool take_new_name(const char **at, ChainTerm *term) {
    if (!scan_name(at, term->new_name))
        return false;
    if (!scan_take(at, "+|-"))
        return true;
    bool negative = (*at)[-1] == '-';
    bool found = scan_number(at, &term->offset);
    term->offset *= negative ? -1 : 1;
    return found;
}

/* After the first term, a list is between two signs; a comma elsewhere ends the chain. */
static bool take_term(Reading *reading, const char **at, bool is_last_possible, ChainTerm *term) {
    *term = (ChainTerm){0};
    long double number;
    const char *next = *at;
    if (!scan_number(&next, &number) && !is_last_possible &&
        take_subject(reading, at, &term->amounts))
        return true;
    if (amount_take(reading, at, &term->amounts.items[0])) {
        term->amounts.count = 1;
        return true;
    }
    return take_new_name(at, term);
}

/* The words after the sign in "a의 길이 = 화분의 수" only say what the length counts. */
static bool take_gloss(const char **at, const ChainTerm *before, ChainTerm *term) {
    const Amount *length = &before->amounts.items[0];
    const char *end = *at;
    while (scan_is_hangul(scan_spaces(end)))
        end = scan_spaces(end) + SYLLABLE_BYTES;
    AUTO_FREE char *words = xstrndup(*at, (size_t)(end - *at));
    const char *noun = strrchr(words, ' ');
    if (before->next != RELATION_EQUAL || before->amounts.count != 1 ||
        length->kind != AMOUNT_REFERENT || length->referent.aspect != ASPECT_LENGTH ||
        length->referent.depth > 0 || !scan_sees(end, ANY_SIGN) || !noun ||
        !scan_is(noun, "개수|갯수|수"))
        return false;
    term->amounts = before->amounts;
    *at = end;
    return true;
}

/* Between two numbers, the strings of "1 ≤ s ≤ t ≤ 9" stand for their lengths, as one alone does.
 */
static void measure_strings(Reading *reading, ChainTerm *terms, size_t count) {
    const Amount *low = &terms[0].amounts.items[0], *high = &terms[count - 1].amounts.items[0];
    size_t facts = reading->fact_count;
    for (size_t i = 1; i + 1 < count && low->kind == AMOUNT_NUMBER && high->kind == AMOUNT_NUMBER;
         i++) {
        Amount *amount = &terms[i].amounts.items[0];
        if (amount->kind == AMOUNT_REFERENT && referent_is_string(reading, amount->referent) &&
            amount_relate(reading, *amount, RELATION_AT_MOST, *high))
            amount->referent = reading->facts[facts].referent;
        reading_keep_facts(reading, facts);
    }
}

/* "a의 길이 = n" names the length, unless n is something else already. */
static bool bind_new_names(Reading *reading, ChainTerm *terms, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (terms[i].amounts.count > 0)
            continue;
        const ChainTerm *equal = NULL;
        if (i + 1 < count && terms[i].next == RELATION_EQUAL && terms[i + 1].amounts.count > 0)
            equal = &terms[i + 1];
        if (i > 0 && terms[i - 1].next == RELATION_EQUAL)
            equal = &terms[i - 1];
        if (!equal || equal->amounts.items[0].kind != AMOUNT_REFERENT)
            return false;
        Amount meaning = equal->amounts.items[0];
        Referents referents = referents_one(meaning.referent);
        reading_bind(reading, terms[i].new_name, &referents, meaning.number - terms[i].offset);
        terms[i].amounts = (Amounts){{meaning}, 1};
    }
    return true;
}

static bool relate_terms(Reading *reading, const ChainTerm *left, Relation relation,
                         const ChainTerm *right) {
    for (size_t i = 0; i < left->amounts.count; i++)
        for (size_t j = 0; j < right->amounts.count; j++) {
            const Amount *a = &left->amounts.items[i], *b = &right->amounts.items[j];
            bool names_row_length = relation == RELATION_EQUAL && a->kind == AMOUNT_REFERENT &&
                                    b->kind == AMOUNT_REFERENT && a->referent.depth > 0 &&
                                    a->referent.aspect == ASPECT_LENGTH &&
                                    referent_equal(a->referent, b->referent);
            if (!amount_relate(reading, *a, relation, *b) ||
                (names_row_length &&
                 !reading_add_fact(reading, FACT_SAME_LENGTH, a->referent, NULL)))
                return false;
        }
    return true;
}

/* In "a의 길이 = b의 길이 = n", both lengths follow n. */
static size_t partner_of(const ChainTerm *terms, size_t count, size_t term) {
    size_t last = term;
    while (last + 1 < count && terms[last].next == RELATION_EQUAL)
        last++;
    const Amount *end = &terms[last].amounts.items[0];
    bool is_integer = end->kind == AMOUNT_REFERENT && end->referent.aspect == ASPECT_VALUE;
    return last > term && is_integer ? last : term + 1;
}

/* In 1 ≤ a ≠ b ≤ n, both bounds hold for both. */
static bool relate_all(Reading *reading, const ChainTerm *terms, size_t count) {
    for (size_t i = 0; i + 1 < count; i++) {
        if (!relate_terms(reading, &terms[i], terms[i].next, &terms[partner_of(terms, count, i)]))
            return false;
        if (terms[i].next != RELATION_UNEQUAL)
            continue;
        if (i > 0 && !relate_terms(reading, &terms[i - 1], terms[i - 1].next, &terms[i + 1]))
            return false;
        if (i + 2 < count && !relate_terms(reading, &terms[i], terms[i + 1].next, &terms[i + 2]))
            return false;
    }
    return true;
}

static void find_subject(const ChainTerm *terms, size_t count, Referents *subject) {
    *subject = (Referents){0};
    for (size_t i = count > 2; i < count && subject->count == 0; i++)
        for (size_t j = 0; j < terms[i].amounts.count; j++)
            if (terms[i].amounts.items[j].kind == AMOUNT_REFERENT)
                referents_add(subject, terms[i].amounts.items[j].referent);
}

/* The bracket of "1 ≤ (a의 길이 = n) ≤ 9". */
static bool opens_equation(const char *text) {
    return scan_take(&text, "\\(") && text[strcspn(text, "()=<>")] == '=';
}

/* The words in "a[0] = 가로 길이" say what the column means, though they describe all of a. */
static bool names_a_column(const char *text, const ChainTerm *terms, size_t count) {
    const Amount *left = &terms[0].amounts.items[0], *right = &terms[1].amounts.items[0];
    const char *words = scan_find(text, "] =");
    return count == 2 && words && scan_take(&words, "] =") && scan_is_hangul(scan_spaces(words)) &&
           left->kind == AMOUNT_REFERENT && left->referent.column != NOWHERE &&
           right->kind == AMOUNT_REFERENT && right->referent.parameter == left->referent.parameter;
}

bool chain_take(Reading *reading, const char **at, Referents *subject) {
    bool in_brackets = false;
    ChainTerm terms[MAX_TERMS];
    const char *next = *at;
    size_t count = 0;
    if (!scan_find(next, ANY_SIGN))
        return false;
    do {
        if (count == MAX_TERMS)
            return false;
        /* In "0 < a < m, b < n" the comma parts two chains; in "0 < a, b < n" it does not. */
        bool may_end = count > 1 || (count == 1 && terms[0].amounts.count > 0 &&
                                     terms[0].amounts.items[0].kind != AMOUNT_NUMBER);
        if (!in_brackets && count > 0 && opens_equation(next))
            in_brackets = scan_take(&next, "\\(");
        if (!take_term(reading, &next, may_end, &terms[count]) &&
            !(count > 0 && take_gloss(&next, &terms[count - 1], &terms[count])))
            return false;
        in_brackets = in_brackets && !scan_take(&next, "\\)");
    } while (take_sign(&next, &terms[count++].next));
    if (count < 2 || !bind_new_names(reading, terms, count) || names_a_column(*at, terms, count))
        return false;
    measure_strings(reading, terms, count);
    if (!relate_all(reading, terms, count))
        return false;
    find_subject(terms, count, subject);
    *at = next;
    return true;
}

void chain_salvage(Reading *reading, const char *clause) {
    if (cues_condition(clause) || scan_find(clause, "경우|때|또는|거나|없|않|아니|아닙|수 있"))
        return;
    ChainTerm left = {0}, right;
    for (size_t count = 0; count < MAX_TERMS; count++) {
        bool may_end = count > 1 || (count == 1 && left.amounts.items[0].kind != AMOUNT_NUMBER);
        if (!take_term(reading, &clause, may_end, &right) || right.amounts.count == 0 ||
            !take_sign(&clause, &right.next))
            return;
        size_t facts = reading->fact_count;
        if (!relate_terms(reading, &left, left.next, &right))
            reading_keep_facts(reading, facts);
        left = right;
    }
}

static bool take_point(Reading *reading, const char **at, List *coordinates) {
    if (!scan_take(at, "\\(|["))
        return false;
    do {
        Amount amount;
        AUTO_BUFFER text = {0};
        if (!amount_take(reading, at, &amount) || !amount_write(reading, &amount, &text))
            return false;
        list_addf(coordinates,
                  amount.kind == AMOUNT_FORMULA || strchr(text.data, '-') || strchr(text.data, '+')
                      ? "(%s)"
                      : "%s",
                  text.data);
    } while (scan_take(at, ","));
    return scan_take(at, "\\)|]");
}

bool chain_take_unequal_points(Reading *reading, const char **at) {
    AUTO_LIST a = {0};
    AUTO_LIST b = {0};
    const char *next = *at;
    if (!take_point(reading, &next, &a) || !scan_take(&next, "≠|!=") ||
        !take_point(reading, &next, &b) || a.count != 2 || b.count != 2)
        return false;
    *at = next;
    return reading_add_fact(reading, FACT_REQUIRE, referent_of(0),
                            json_sprintf("max(max(%s - %s, %s - %s), max(%s - %s, %s - %s)) > 0",
                                         a.items[0], b.items[0], b.items[0], a.items[0], a.items[1],
                                         b.items[1], b.items[1], a.items[1]));
}
