#include "import/rules/amount.h"

#include "import/rules/steps.h"
#include "import/rules/subject.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MAX_BRACKETS = 6, MAX_EXPONENT = 64 };

static const long double MAX_NUMBER = 1e19L;

static const struct {
    const char *wording;
    int number;
} NUMBER_WORDS[] = {{"하나|한", 1},     {"둘|두", 2}, {"셋|세", 3},      {"넷|네", 4},
                    {"다섯", 5},        {"여섯", 6},  {"일곱", 7},       {"여덟", 8},
                    {"아홉", 9},        {"열", 10},   {"백만", 1000000}, {"십만", 100000},
                    {"천만", 10000000}, {"백", 100},  {"천", 1000},      {"일만", 10000},
                    {"일억", 100000000}};

typedef struct AmountParser {
    Reading *reading;
    const char *at;
    int brackets;
    bool is_side;
} AmountParser;

Amount amount_number(long double number) {
    return (Amount){AMOUNT_NUMBER, .number = number};
}

Amount amount_of(Referent referent) {
    return (Amount){AMOUNT_REFERENT, .referent = referent};
}

static bool is_integer(long double number) {
    return number == floorl(number) && fabsl(number) <= INT64_MAX;
}

bool amount_write(const Reading *reading, const Amount *amount, Buffer *out) {
    const Referent *referent = &amount->referent;
    const Parameter *parameter = &reading->signature->parameters[referent->parameter];
    Type type = parameter->type;
    if (!is_integer(amount->number))
        return false;
    if (amount->kind == AMOUNT_NUMBER) {
        buffer_printf(out, "%.0Lf", amount->number);
        return true;
    }
    bool is_whole = referent->depth == 0 && referent->field == NOWHERE;
    if (amount->kind == AMOUNT_FORMULA)
        buffer_puts(out, amount->formula);
    else if (is_whole && referent->aspect == ASPECT_LENGTH)
        buffer_printf(out, "len(%s)", parameter->name);
    else if (is_whole && type.depth == 0 &&
             (type.scalar == SCALAR_INT || type.scalar == SCALAR_LONG))
        buffer_puts(out, parameter->name);
    else
        return false;
    if (amount->number != 0)
        buffer_printf(out, " %c %.0Lf", amount->number < 0 ? '-' : '+', fabsl(amount->number));
    return true;
}

uint32_t amount_parameters(const Amount *amount) {
    return amount->kind == AMOUNT_REFERENT ? 1U << amount->referent.parameter : amount->parameters;
}

static bool write_operand(const Reading *reading, const Amount *amount, bool bare, Buffer *out) {
    bare = bare || (amount->kind == AMOUNT_NUMBER && amount->number >= 0) ||
           (amount->kind == AMOUNT_REFERENT && amount->number == 0);
    buffer_puts(out, bare ? "" : "(");
    bool written = amount_write(reading, amount, out);
    buffer_puts(out, bare ? "" : ")");
    return written;
}

/* `sign` is an operator, or min or max. */
static bool make_formula(const Reading *reading, Amount *left, const char *sign,
                         const Amount *right) {
    bool is_call = *sign == 'm';
    AUTO_BUFFER text = {0};
    if (is_call)
        buffer_printf(&text, "%s(", sign);
    bool written = write_operand(reading, left, is_call || strchr("+-", *sign), &text);
    if (is_call)
        buffer_puts(&text, ", ");
    else
        buffer_printf(&text, " %s ", sign);
    written = written && write_operand(reading, right, is_call || *sign == '+', &text);
    buffer_puts(&text, is_call ? ")" : "");
    *left =
        (Amount){AMOUNT_FORMULA, .parameters = amount_parameters(left) | amount_parameters(right)};
    return written &&
           snprintf(left->formula, MAX_FORMULA_BYTES, "%s", buffer_text(&text)) < MAX_FORMULA_BYTES;
}

static bool combine(const Reading *reading, Amount *left, char sign, const Amount *right) {
    bool adds = sign == '+' || sign == '-';
    if (right->kind == AMOUNT_NUMBER && adds) {
        left->number += sign == '+' ? right->number : -right->number;
    } else if (left->kind == AMOUNT_NUMBER && right->kind == AMOUNT_NUMBER) {
        if (sign == '/' && right->number == 0)
            return false;
        left->number = sign == '*' ? left->number * right->number : left->number / right->number;
    } else {
        return make_formula(reading, left, (char[]){sign, '\0'}, right);
    }
    return fabsl(left->number) <= MAX_NUMBER;
}

static bool parse_sum(AmountParser *parser, Amount *amount);

static bool parse_call(AmountParser *parser, const char *function, Amount *amount) {
    if (!parse_sum(parser, amount))
        return false;
    for (Amount next; scan_take(&parser->at, ",");)
        if (!parse_sum(parser, &next) || !make_formula(parser->reading, amount, function, &next))
            return false;
    return amount->kind == AMOUNT_FORMULA && scan_take(&parser->at, "\\)|}");
}

static bool parse_number_word(AmountParser *parser, Amount *amount) {
    for (size_t i = 0; i < COUNT_OF(NUMBER_WORDS); i++) {
        const char *next = parser->at;
        if (scan_take(&next, NUMBER_WORDS[i].wording) &&
            scan_sees(next, "개|글자|자리|자릿수|명|이상|이하|미만") &&
            !scan_sees(parser->at, "열 개수")) {
            *amount = amount_number(NUMBER_WORDS[i].number);
            parser->at = next;
            return true;
        }
    }
    return false;
}

/* A quantity in words reaches to the next sign or word of comparison. */
static bool parse_words(AmountParser *parser, Amount *amount) {
    const char *start = scan_spaces(parser->at), *end = start;
    while (scan_is_hangul(end = scan_spaces(end)) && end - start < MAX_WORD_BYTES &&
           !scan_sees(end, "이상|이하|미만|보다|(와|과) 같|이고|이며|입니다"))
        end += SYLLABLE_BYTES;
    Referents found;
    if (scan_sees(start, "(의|인|은|는|로|에)$") ||
        !scan_sees(end, "이상|이하|미만|보다|(와|과) 같|≤|<|=|-|+|\\)|#") ||
        !subject_resolve(parser->reading, start, (size_t)(end - start), false, &found) ||
        found.count != 1)
        return false;
    *amount = amount_of(found.items[0]);
    parser->at = end;
    return referent_is_number(parser->reading, found.items[0]);
}

/* The bracket in "100,000(10만)" or "1,000(= 10^3)". */
static void skip_respelling(AmountParser *parser, long double number) {
    AmountParser inside = *parser;
    Amount same;
    if (scan_take(&inside.at, "\\( =?") && parse_sum(&inside, &same) &&
        same.kind == AMOUNT_NUMBER && same.number == number && scan_take(&inside.at, "\\)"))
        parser->at = inside.at;
}

static bool parse_atom(AmountParser *parser, Amount *amount) {
    Referents named;
    long double number;
    if (scan_number(&parser->at, &number)) {
        *amount = amount_number(number);
        skip_respelling(parser, number);
        return number <= MAX_NUMBER;
    }
    if (scan_take(&parser->at, "min (\\(|{)"))
        return parse_call(parser, "min", amount);
    if (scan_take(&parser->at, "max (\\(|{)"))
        return parse_call(parser, "max", amount);
    if (scan_take(&parser->at, "\\("))
        return parse_sum(parser, amount) && scan_take(&parser->at, "\\)");
    if (steps_take_named(parser->reading, &parser->at, true, &named, &number)) {
        *amount = amount_of(named.items[0]);
        amount->number = number;
        return named.count == 1;
    }
    return scan_is_hangul(scan_spaces(parser->at)) &&
           (parse_number_word(parser, amount) || parse_words(parser, amount));
}

static bool parse_power(AmountParser *parser, Amount *amount) {
    bool negative = scan_take(&parser->at, "-");
    if (!negative)
        scan_take(&parser->at, "+");
    Amount exponent;
    if (!parse_atom(parser, amount))
        return false;
    if (scan_take(&parser->at, "^")) {
        if (!parse_atom(parser, &exponent) || exponent.kind != AMOUNT_NUMBER ||
            exponent.number < 1 || exponent.number > MAX_EXPONENT || !is_integer(exponent.number))
            return false;
        Amount base = *amount;
        for (int i = 1; i < exponent.number; i++)
            if (!combine(parser->reading, amount, '*', &base))
                return false;
    }
    Amount magnitude = *amount;
    if (negative)
        *amount = amount_number(0);
    return !negative || combine(parser->reading, amount, '-', &magnitude);
}

/* The sign of a product or a quotient, or 0. "2n" is a product too. */
static char take_product_sign(AmountParser *parser, const Amount *left) {
    const char *at = scan_spaces(parser->at);
    Referents named;
    long double offset;
    if (scan_take(&parser->at, "/|÷"))
        return '/';
    if (parser->is_side)
        return '\0';
    if (scan_take(&parser->at, "\\*|×|·|x|X"))
        return '*';
    bool touches = at == parser->at && left->kind == AMOUNT_NUMBER && scan_is_name_byte(*at);
    return touches && steps_take_named(parser->reading, &at, true, &named, &offset) ? '*' : '\0';
}

static bool parse_product(AmountParser *parser, Amount *amount) {
    if (!parse_power(parser, amount))
        return false;
    for (char sign; (sign = take_product_sign(parser, amount));) {
        Amount right;
        if (!parse_power(parser, &right) || !combine(parser->reading, amount, sign, &right))
            return false;
    }
    return true;
}

static bool parse_sum(AmountParser *parser, Amount *amount) {
    if (++parser->brackets > MAX_BRACKETS || !parse_product(parser, amount))
        return false;
    while (scan_take(&parser->at, "+|-")) {
        char sign = parser->at[-1];
        Amount right;
        if (!parse_product(parser, &right) || !combine(parser->reading, amount, sign, &right))
            return false;
    }
    parser->brackets--;
    return true;
}

static bool take_with(AmountParser parser, const char **at, Amount *amount) {
    if (!parse_sum(&parser, amount))
        return false;
    *at = parser.at;
    return true;
}

bool amount_take(Reading *reading, const char **at, Amount *amount) {
    return take_with((AmountParser){reading, .at = *at}, at, amount);
}

bool amount_take_side(Reading *reading, const char **at, Amount *amount) {
    return take_with((AmountParser){reading, .at = *at, .is_side = true}, at, amount);
}
