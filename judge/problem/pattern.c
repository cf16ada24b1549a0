/* Parsing a pattern by recursive descent. Its limit in bytes also limits the depth.
 *
 *   choice   = sequence {"|" sequence}
 *   sequence = {atom ["?" | "*" | "+" | "{m}" | "{m,}" | "{m,n}"]}
 *   atom     = character | "[" ranges "]" | "<" low ".." high ">" | "(" choice ")"
 *
 * Each function fills a zeroed node, which can be freed even after a failure. */
#include "problem/pattern.h"

#include "base/text.h"
#include "problem/pattern_automaton.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NUMBER_DIGITS = 18 };

typedef struct PatternParser {
    const char *text;
    size_t size, at;
    size_t piece; /* where the piece being read begins, for an error */
    Error *error;
} PatternParser;

static bool take(PatternParser *parser, char sign) {
    bool found = parser->text[parser->at] == sign;
    parser->at += found;
    return found;
}

static bool next_is_among(const PatternParser *parser, const char *signs) {
    return parser->at < parser->size && strchr(signs, parser->text[parser->at]);
}

static bool parse_character(PatternParser *parser, int32_t *code_point) {
    if (take(parser, '\\') &&
        (parser->at == parser->size || isalnum((unsigned char)parser->text[parser->at])))
        return fail_input(parser->error,
                          "\\ only makes the sign after it plain; for a digit, write [0-9]",
                          "\\는 뒤의 기호를 보통 문자로 만들 뿐입니다. 숫자는 [0-9]로 쓰세요");
    *code_point = text_next(parser->text, parser->size, &parser->at);
    return *code_point != TEXT_INVALID ||
           fail_input(parser->error, "this is not UTF-8", "UTF-8이 아닙니다");
}

static bool parse_range(PatternParser *parser, CodePointRange *range) {
    if (parser->at == parser->size)
        return fail_input(parser->error, "this [ is never closed; for a plain one, write \\\\[",
                          "[가 닫히지 않았습니다. 문자 자체를 뜻한다면 \\\\[로 쓰세요");
    if (!parse_character(parser, &range->first))
        return false;
    range->last = range->first;
    bool spans = parser->at + 1 < parser->size && parser->text[parser->at + 1] != ']';
    if (spans && take(parser, '-') && !parse_character(parser, &range->last))
        return false;
    return range->first <= range->last ||
           fail_input(parser->error, "a range runs backwards; for a plain -, put it last",
                      "범위의 순서가 거꾸로입니다. - 문자 자체를 뜻한다면 맨 뒤에 쓰세요");
}

static bool parse_class(PatternParser *parser, PatternNode *node) {
    if (next_is_among(parser, "^]"))
        return fail_input(parser->error, "list the characters that are allowed, as in [a-z_]",
                          "[a-z_]처럼 허용하는 문자를 나열하세요");
    AUTO_FREE CodePointRange *ranges = xcalloc(parser->size, sizeof *ranges);
    size_t count = 0;
    while (!take(parser, ']'))
        if (!parse_range(parser, &ranges[count++]))
            return false;
    node->ranges = code_point_ranges_join(ranges, &count);
    node->range_count = count;
    return true;
}

/* `*width` is the count of digits when they begin with a padding zero, and otherwise 0. */
static bool take_digits(PatternParser *parser, int64_t *value, int *width) {
    const char *digits = parser->text + parser->at;
    size_t count = strspn(digits, "0123456789");
    if (count == 0 || count > MAX_NUMBER_DIGITS)
        return false;
    *value = strtoll(digits, NULL, 10);
    *width = count > 1 && digits[0] == '0' ? (int)count : 0;
    parser->at += count;
    return true;
}

static bool take_integer(PatternParser *parser, int64_t *value, int *width) {
    bool negative = take(parser, '-');
    if (!take_digits(parser, value, width))
        return false;
    *value = negative ? -*value : *value;
    return !negative || *width == 0;
}

static bool parse_number(PatternParser *parser, PatternNode *node) {
    node->kind = PATTERN_NUMBER;
    int high_width = 0;
    bool read = take_integer(parser, &node->low, &node->width) &&
                text_starts_with(parser->text + parser->at, "..");
    parser->at += read ? strlen("..") : 0;
    if (!read || !take_integer(parser, &node->high, &high_width) || !take(parser, '>') ||
        (high_width && high_width != node->width))
        return fail_input(parser->error,
                          "expected integers of up to %d digits, as in <-5..100> or <00..23>; for "
                          "a plain <, write \\\\<",
                          "<-5..100>이나 <00..23>처럼 %d자리 이하의 정수를 쓰세요. < 문자 자체를 "
                          "뜻한다면 \\\\<로 쓰세요",
                          MAX_NUMBER_DIGITS);
    return node->low <= node->high ||
           fail_input(parser->error, "the low bound is above the high one; write <low..high>",
                      "최솟값이 최댓값보다 큽니다. <최솟값..최댓값> 순서로 쓰세요");
}

static bool parse_choice(PatternParser *parser, PatternNode *node);

static bool parse_group(PatternParser *parser, PatternNode *node) {
    size_t opening = parser->piece;
    if (!parse_choice(parser, node))
        return false;
    parser->piece = opening;
    return take(parser, ')') ||
           fail_input(parser->error, "this ( is never closed; for a plain one, write \\\\(",
                      "(가 닫히지 않았습니다. 문자 자체를 뜻한다면 \\\\(로 쓰세요");
}

static bool parse_atom(PatternParser *parser, PatternNode *node) {
    parser->piece = parser->at;
    if (take(parser, '('))
        return parse_group(parser, node);
    if (take(parser, '['))
        return parse_class(parser, node);
    if (take(parser, '<'))
        return parse_number(parser, node);
    if (next_is_among(parser, "?*+{"))
        return fail_input(parser->error,
                          "%1$c has nothing to repeat; for a plain one, write \\\\%1$c",
                          "%1$c 앞에 반복할 것이 없습니다. 문자 자체를 뜻한다면 \\\\%1$c로 쓰세요",
                          parser->text[parser->at]);
    if ((parser->at == 0 && take(parser, '^')) ||
        (parser->at + 1 == parser->size && take(parser, '$')))
        return fail_input(parser->error,
                          "a pattern always matches the whole string; leave out ^ and $",
                          "패턴은 언제나 문자열 전체와 맞춰 봅니다. ^와 $는 빼세요");
    node->ranges = xcalloc(1, sizeof *node->ranges);
    node->range_count = 1;
    bool read = parse_character(parser, &node->ranges->first);
    node->ranges->last = node->ranges->first;
    return read;
}

/* The opening brace has been taken. */
static bool parse_counts(PatternParser *parser, PatternNode *repeat) {
    int width = 0;
    bool read = take_digits(parser, &repeat->low, &width);
    repeat->high = repeat->low;
    if (take(parser, ',') && !take_digits(parser, &repeat->high, &width))
        repeat->high = PATTERN_UNBOUNDED;
    return (read && take(parser, '}') && repeat->low <= repeat->high) ||
           fail_input(parser->error, "expected a count, as in {3}, {1,5} or {2,}",
                      "{3}, {1,5}, {2,}처럼 횟수를 쓰세요");
}

static bool parse_repeat(PatternParser *parser, PatternNode *node) {
    if (!parse_atom(parser, node))
        return false;
    pattern_node_measure(node);
    if (!next_is_among(parser, "?*+{"))
        return true;
    parser->piece = parser->at;
    char sign = parser->text[parser->at++];
    PatternNode repeat = {
        .kind = PATTERN_REPEAT, .low = sign == '+', .high = sign == '?' ? 1 : PATTERN_UNBOUNDED};
    *ARRAY_PUSH(repeat.parts, repeat.part_count) = *node;
    *node = repeat;
    if (sign == '{' && !parse_counts(parser, node))
        return false;
    pattern_node_measure(node);
    return true;
}

/* A sequence or a choice of one part is that part. */
static void finish_list(PatternNode *node) {
    if (node->part_count != 1) {
        pattern_node_measure(node);
        return;
    }
    AUTO_FREE PatternNode *only = node->parts;
    *node = *only;
}

static bool parse_sequence(PatternParser *parser, PatternNode *node) {
    node->kind = PATTERN_SEQUENCE;
    while (parser->at < parser->size && !next_is_among(parser, "|)"))
        if (!parse_repeat(parser, ARRAY_PUSH(node->parts, node->part_count)))
            return false;
    finish_list(node);
    return true;
}

static bool parse_choice(PatternParser *parser, PatternNode *node) {
    node->kind = PATTERN_CHOICE;
    do {
        if (!parse_sequence(parser, ARRAY_PUSH(node->parts, node->part_count)))
            return false;
    } while (take(parser, '|'));
    finish_list(node);
    return true;
}

static bool parse_whole(const char *text, PatternNode *root, Error *error) {
    PatternParser parser = {.text = text, .size = strlen(text), .error = error};
    if (parser.size > MAX_PATTERN_BYTES)
        return fail_input(error, "a pattern may have at most %d bytes",
                          "패턴은 %d바이트까지만 쓸 수 있습니다", MAX_PATTERN_BYTES);
    if (parse_choice(&parser, root)) {
        if (parser.at == parser.size)
            return true;
        parser.piece = parser.at;
        fail_input(error, "this ) closes nothing; for a plain one, write \\\\)",
                   "짝이 없는 )입니다. 문자 자체를 뜻한다면 \\\\)로 쓰세요");
    }
    return fail_within(error, "character %zu", "%zu번째 문자", text_length(text, parser.piece) + 1);
}

Pattern *pattern_parse(const char *text, Error *error) {
    Pattern *pattern = xcalloc(1, sizeof *pattern);
    pattern->text = xstrdup(text);
    if (parse_whole(text, &pattern->root, error))
        pattern->automaton = automaton_new(&pattern->root, error);
    if (pattern->automaton)
        return pattern;
    pattern_free(pattern);
    return NULL;
}

void pattern_free(Pattern *pattern) {
    if (!pattern)
        return;
    automaton_free(pattern->automaton);
    pattern_node_free(&pattern->root);
    free(pattern->text);
    free(pattern);
}

bool pattern_matches(const Pattern *pattern, const char *text, size_t size, size_t *stop) {
    size_t unused = 0;
    return automaton_accepts(pattern->automaton, text, size, stop ? stop : &unused);
}

void pattern_add_literal(Buffer *pattern, const char *text) {
    for (; *text; text++) {
        if (strchr("\\[()|?*+{<^$", *text))
            buffer_putc(pattern, '\\');
        buffer_putc(pattern, *text);
    }
}
