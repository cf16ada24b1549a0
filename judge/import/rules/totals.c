#include "import/rules/totals.h"

#include "import/rules/amount.h"
#include "import/rules/phrases.h"
#include "import/rules/subject.h"

#include <math.h>
#include <string.h>

static const char TOTAL[] =
    "(들)? (의 (총)? 합|총합|의 합계|(을|를) (모두|전부|다) (더한|합한) (값|수))";

/* The ends of a total, each a number or an expression; NULL where none is given. */
typedef struct TotalEnds {
    json_t *low, *high;
} TotalEnds;

static const struct {
    const char *wording;
    bool is_low;
    int shift;
} COMPARISONS[] = {
    {"이상|보다 크거나 같", true, 0},
    {"초과$|보다 (크|큽)", true, 1},
    {"이하|이내|보다 작거나 같|보다 크지 않|(을|를)? (넘지|초과하지) 않", false, 0},
    {"미만|보다 작", false, -1},
};

static void ends_free(TotalEnds *ends) {
    json_decref(ends->low);
    json_decref(ends->high);
}

static bool set_end(const Reading *reading, json_t **end, Amount amount, int shift) {
    AUTO_BUFFER text = {0};
    amount.number += shift;
    if (*end || amount.number != floorl(amount.number) || fabsl(amount.number) >= 0x1p63L)
        return false;
    if (amount.kind == AMOUNT_NUMBER)
        *end = json_integer((json_int_t)amount.number);
    else if (amount_write(reading, &amount, &text))
        *end = json_string(text.data);
    return *end;
}

/* "2 이상 100 이하", "100을 넘지 않", "최대 100" or just "n". */
static bool take_words(Reading *reading, const char **at, TotalEnds *ends) {
    Amount amount;
    scan_take(at, "항상|반드시|언제나");
    for (int turn = 0; turn < 2; turn++) {
        bool is_most = scan_take(at, "최대");
        if (!amount_take(reading, at, &amount))
            return turn > 0 && !is_most;
        size_t i = 0;
        while (i < COUNT_OF(COMPARISONS) && !scan_take(at, COMPARISONS[i].wording))
            i++;
        if (i == COUNT_OF(COMPARISONS)) {
            scan_take(at, "(와|과) 같");
            return set_end(reading, &ends->high, amount, 0) &&
                   (is_most || set_end(reading, &ends->low, amount, 0));
        }
        if (!set_end(reading, COMPARISONS[i].is_low ? &ends->low : &ends->high, amount,
                     COMPARISONS[i].shift))
            return false;
        if (turn == 0 && !ends->high)
            scan_take(at, ",");
    }
    return true;
}

/* The "≤" or "<" of a chain. `strict` is 1 for the latter. */
static bool take_sign(const char **at, int *strict) {
    *strict = !scan_take(at, "≤|<=");
    return !*strict || scan_take(at, "<");
}

static bool take_upper_bounds(Reading *reading, const char **at, TotalEnds *ends) {
    Amount amount;
    int strict = 0;
    if (take_sign(at, &strict))
        return amount_take(reading, at, &amount) && set_end(reading, &ends->high, amount, -strict);
    if (scan_take(at, "="))
        return amount_take(reading, at, &amount) && set_end(reading, &ends->high, amount, 0) &&
               set_end(reading, &ends->low, amount, 0);
    if (ends->low)
        return true;
    return scan_take(at, "(은|는|이|가)$") && take_words(reading, at, ends);
}

/* The array whose terms `words` names, and the key for their total. In a table, "a의 원소" could be
 * a row or a cell, so only a row that is named as one counts. */
static const char *find_array(Reading *reading, const char *words, Referent *array) {
    Referents terms;
    scan_take(&words, "전체$");
    if (!subject_resolve(reading, words, strlen(words), false, &terms) || terms.count != 1 ||
        terms.items[0].column != NOWHERE || terms.items[0].field != NOWHERE)
        return NULL;
    Referent term = terms.items[0];
    int depth = reading->signature->parameters[term.parameter].type.depth;
    *array = term.depth > 0 ? referent_parent(term) : term;
    if (term.aspect == ASPECT_LENGTH)
        return term.depth == 1 ? "total_length" : NULL;
    if (term.aspect != ASPECT_VALUE || depth == 0)
        return NULL;
    if (depth == 2 && term.depth > 0) {
        *array = referent_element(referent_of(term.parameter));
        return scan_find(words, "각 행|[i]") && !scan_find(words, "[j]|모든") ? "sum" : NULL;
    }
    return "sum";
}

static bool add_total(Reading *reading, const char *words, TotalEnds *ends) {
    Referent array;
    const char *key = find_array(reading, words, &array);
    if (!key)
        return false;
    bool is_sum = strcmp(key, "sum") == 0;
    if (!ends->low)
        ends->low = json_null();
    if (!ends->high)
        ends->high = json_integer(is_sum ? INT64_MAX : INT32_MAX);
    json_t *interval = json_equal(ends->low, ends->high) ? json_incref(ends->low)
                                                         : json_pack("[OO]", ends->low, ends->high);
    return reading_add_fact(reading, FACT_RULE, array, json_pack("{so}", key, interval));
}

/* The "1 ≤" or "0 ≤ k <" before a total. */
static bool take_lower_bounds(Reading *reading, const char **at, TotalEnds *ends) {
    const char *next = *at;
    Amount low, middle;
    int strict = 0, then_strict = 0;
    if (!amount_take(reading, &next, &low) || !take_sign(&next, &strict))
        return true;
    *at = next;
    if (!amount_take(reading, &next, &middle) || !take_sign(&next, &then_strict))
        return set_end(reading, &ends->low, low, strict);
    *at = next;
    return amount_relate(reading, low, strict ? RELATION_LESS : RELATION_AT_MOST, middle) &&
           set_end(reading, &ends->low, middle, then_strict);
}

static bool take_total(Reading *reading, const char **at) {
    const char *start = *at, *next = NULL;
    if (!scan_find(start, "합$|합(은|이|계|한)|더한"))
        return false;
    AUTO(ends_free) TotalEnds ends = {0};
    if (!take_lower_bounds(reading, &start, &ends))
        return false;
    for (const char *end = start; *end && end - start <= MAX_SUBJECT_BYTES; end++) {
        next = end;
        if (!scan_is_hangul(end) || !scan_take(&next, TOTAL))
            continue;
        AUTO_FREE char *words = xstrndup(start, (size_t)(end - start));
        if (!take_upper_bounds(reading, &next, &ends))
            return false;
        scan_take(&next, "(인|의) 정수");
        if (!phrases_take_ending(&next) || !add_total(reading, words, &ends))
            return false;
        *at = next;
        return true;
    }
    return false;
}

bool totals_take(Reading *reading, const char **at) {
    size_t facts = reading->fact_count;
    bool is_read = take_total(reading, at);
    if (!is_read)
        reading_keep_facts(reading, facts);
    return is_read;
}
