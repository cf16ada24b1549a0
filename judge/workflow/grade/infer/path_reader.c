#include "workflow/grade/infer/path_reader.h"

#include "base/path.h"
#include "base/text.h"
#include "identify/detect_match.h"
#include "workflow/grade/infer/path_titles.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { MAX_COUNTER_DIGITS = 3, MAX_ID_DIGITS = 6, MAX_WORDS = 200 };

typedef enum Script { SCRIPT_NONE, SCRIPT_DIGIT, SCRIPT_LATIN, SCRIPT_OTHER } Script;

static Script script_of(int32_t c) {
    if (c < 0x80)
        return c < 0 ? SCRIPT_NONE : isdigit(c) ? SCRIPT_DIGIT : isalpha(c) ? SCRIPT_LATIN : 0;
    utf8proc_category_t category = utf8proc_category(c);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO ? SCRIPT_OTHER
                                                                                : SCRIPT_NONE;
}

static WordKind kind_of_number(const char *digits) {
    size_t size = strlen(digits);
    bool has_size = size >= MIN_ID_DIGITS && size <= MAX_ID_DIGITS && digits[0] != '0';
    long value = has_size ? strtol(digits, NULL, 10) : 0;
    /* Ids have not passed 500000, and a larger number may be a date of birth in a user name. */
    return has_size && value < 500000 && !number_is_year(value) ? WORD_ID : WORD_NUMBER;
}

static bool is_month_and_day(long value) {
    return value / 100 >= 1 && value / 100 <= 12 && value % 100 >= 1 && value % 100 <= 31;
}

/* As in a folder called 230712, 202307, 1018 or 2023_1018. */
static bool is_date_folder(const PathWords *words, const PathWord *word) {
    size_t size = strlen(word->text);
    long value = strtol(word->text, NULL, 10);
    bool follows_number = word > words->items && word[-1].kind == WORD_NUMBER;
    if (word->part == words->last_part ||
        (word->start != path_part_start(words, word) && !follows_number))
        return false;
    if (size == 4)
        return is_month_and_day(value) && words->path[word->end] != '.';
    bool is_month = number_is_year(value / 100) && value % 100 <= 12;
    return size == 6 && words->path[word->end] != '.' &&
           (is_month ||
            (value / 10000 >= 19 && value / 10000 <= 40 && is_month_and_day(value % 10000)));
}

static void add_run(PathWords *words, size_t start, size_t end, Script script) {
    PathWord *word = ARRAY_PUSH(words->items, words->count);
    *word = (PathWord){start, end, words->last_part, .is_latin = script != SCRIPT_OTHER};
    for (size_t i = 0; i < end - start && i + 1 < MAX_WORD_BYTES; i++)
        word->text[i] = (char)tolower((unsigned char)words->path[start + i]);
    word->kind = script == SCRIPT_DIGIT ? kind_of_number(word->text) : word_kind_of(word->text);
}

static void split_into_runs(PathWords *words) {
    Script script = SCRIPT_NONE;
    for (size_t at = 0, start = 0; at <= words->stem_end;) {
        size_t here = at;
        int32_t c = at < words->stem_end ? text_next(words->path, words->stem_end, &at) : (at++, 0);
        if (script_of(c) != script) {
            if (script != SCRIPT_NONE && words->count < MAX_WORDS)
                add_run(words, start, here, script);
            script = script_of(c);
            start = here;
        }
        words->last_part += c == '/';
    }
}

static bool is_counter(const PathWord *word) {
    return word->kind == WORD_NUMBER && strlen(word->text) <= MAX_COUNTER_DIGITS;
}

static bool takes_counter(const PathWord *word) {
    return word->kind == WORD_WEEK || word->kind == WORD_LEVEL || word->kind == WORD_TEAM ||
           word->kind == WORD_MEMBER || word->kind == WORD_SEASON;
}

static bool has_digit(const PathWord *word) {
    return strpbrk(word->text, "0123456789") != NULL;
}

/* A member's number may be as long as a student id. Only in student_43163.c is it a problem's. */
static bool is_numbered_member(const PathWords *words, const PathWord *word) {
    const PathWord *number = word + 1;
    bool is_apart_in_file_name = number->start > word->end && number->part == words->last_part;
    return word->kind == WORD_MEMBER &&
           (number->kind == WORD_NUMBER || (number->kind == WORD_ID && !is_apart_in_file_name));
}

/* "week5", "5주차", "Lv.2" and "student_1" are one word each. */
static void join_counters(PathWords *words, size_t gap) {
    for (size_t i = 0; i + 1 < words->count; i++) {
        const PathWord *a = &words->items[i], *b = a + 1;
        /* A number that ends a user name, as in kim92_그룹, counts nothing after it. */
        bool ends_name = i > 0 && a[-1].end == a->start && a[-1].is_latin;
        bool is_before_unit = is_counter(a) && (gap == 0 || (!b->is_latin && !ends_name));
        bool is_after_unit = is_counter(b) || is_numbered_member(words, a);
        const PathWord *unit = is_after_unit ? a : is_before_unit ? b : NULL;
        if (unit && takes_counter(unit) && !has_digit(unit) && a->part == b->part &&
            b->start - a->end == gap)
            path_words_join(words, i, i + 1, unit->kind == WORD_MEMBER ? WORD_FREE : unit->kind);
    }
}

/* Four digits after a name are more often its own, as in kim1234, than a problem's. */
static bool continues_user_name(const PathWord *before, const PathWord *word) {
    bool is_own_number = before->kind == WORD_FREE && strlen(word->text) == MIN_ID_DIGITS;
    return word->start == before->end && word->is_latin && before->is_latin &&
           before->kind != WORD_ID && (word->kind != WORD_ID || is_own_number);
}

/* A user name mixes letters and digits, as kim97 and js515 do. */
static void join_user_names(PathWords *words) {
    for (size_t first = 0; first < words->count; first++) {
        size_t last = first;
        bool is_free = words->items[first].kind == WORD_FREE;
        while (last + 1 < words->count &&
               continues_user_name(&words->items[last], &words->items[last + 1])) {
            const PathWord *word = &words->items[++last];
            is_free |= word->kind == WORD_FREE ||
                       (word[-1].kind == WORD_LANGUAGE && strlen(word->text) >= 3);
        }
        if (is_free && last > first)
            path_words_join(words, first, last, WORD_FREE);
    }
}

/* Kakao's titles start with [1차] or [3차], so that is a week only with no other word beside it. */
static bool is_tag_of_title(const PathWords *words, const PathWord *word) {
    if (strcmp(word->text + strspn(word->text, "0123456789"), "차") != 0)
        return false;
    for (const PathWord *other = words->items; other < words->items + words->count; other++)
        if (other->part == word->part &&
            (other->kind == WORD_FREE || other->kind == WORD_TITLE || other->kind == WORD_ID))
            return true;
    return false;
}

static void settle_kind(const PathWords *words, PathWord *word, const Catalog *catalog) {
    bool is_counted = word->kind == WORD_WEEK || word->kind == WORD_SEASON;
    if ((is_counted && (!has_digit(word) || is_tag_of_title(words, word))) ||
        word->kind == WORD_MEMBER)
        word->kind = WORD_FILLER;
    if (word->kind != WORD_ID)
        return;
    word->entry = catalog ? match_id(catalog, word->text) : NULL;
    word->is_date = word->entry == NULL && is_date_folder(words, word);
    word->kind = word->is_date ? WORD_NUMBER : WORD_ID;
}

static PathWords read_words(const char *path, size_t stem_end, const Catalog *catalog) {
    PathWords words = {path, .stem_end = stem_end};
    split_into_runs(&words);
    if (catalog)
        path_titles_join_known(&words, catalog);
    join_counters(&words, 0);
    join_counters(&words, 1);
    join_user_names(&words);
    path_titles_join_placed(&words);
    for (PathWord *word = words.items; word && word < words.items + words.count; word++)
        settle_kind(&words, word, catalog);
    return words;
}

PathWords path_words_of(const char *path, const Catalog *catalog) {
    const char *name = path_name(path), *dot = strrchr(name, '.');
    dot = dot ? dot : strrchr(name, ',');
    return read_words(path, dot ? (size_t)(dot - path) : strlen(path), catalog);
}

PathWords path_words_of_name(const char *name, const Catalog *catalog) {
    return read_words(name, strlen(name), catalog);
}
