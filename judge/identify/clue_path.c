#include "identify/clue_path.h"

#include "base/list.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Not translated: words to look for in paths. A list in one string has a space on both sides of
 * every word. "Our" site is Programmers. */
#define OUR_WORDS " programmers programmer pgs pg prg pgm 프로그래머스 프그 "
#define LEVEL_WORDS " lv level 레벨 "
#define OUR_ID_WORDS OUR_WORDS "p lesson lessons "
#define ID_WORDS OUR_ID_WORDS "q no n problem prob pro solution sol main b 문제 "

static const char *const GENERIC_WORDS[] = {
    "풀이", "과제", "숙제",         "정답", "답안", "제출",   "솔루션", "문제", "코드",
    "최종", "주차", "번째",         "번",   "수정", "복사본", "사본",   "연습", "테스트",
    "나의", "내",   "프로그래머스", "회차", "회",   "일차",   "팀",
};

typedef struct OtherSite {
    const char *name, *words;
} OtherSite;

/* Not translated: the sites' names, and how paths spell them. */
static const OtherSite OTHER_SITES[] = {
    {"Baekjoon", " 백준 백준문제 백준풀이 baekjoon backjoon baekjun beakjoon boj acmicpc "},
    {"SWEA", " swea swexpert swexpertacademy "},
    {"LeetCode", " leetcode 리트코드 릿코드 "},
    {"Codeforces", " codeforces "},
    {"AtCoder", " atcoder "},
    {"Codetree", " codetree 코드트리 "},
    {"Softeer", " softeer 소프티어 "},
    {"Jungol", " jungol 정올 "},
    {"HackerRank", " hackerrank 해커랭크 "},
    {"Codility", " codility 코딜리티 "},
    {"goorm", " goorm goormlevel "},
    {"Algospot", " algospot 알고스팟 "},
    {"CodeUp", " codeup 코드업 "},
};

/* A word with a space on both sides, ready to be looked up in lists. */
typedef struct PaddedWord {
    char text[MAX_FOLDED + 3];
} PaddedWord;

static void pad_word(const FoldedName *part, size_t start, size_t end, PaddedWord *word) {
    word->text[0] = ' ';
    memcpy(word->text + 1, part->text + start, end - start);
    memcpy(word->text + 1 + end - start, " ", sizeof " ");
}

static bool is_one_of(const FoldedName *part, size_t start, size_t end, const char *words) {
    PaddedWord word;
    pad_word(part, start, end, &word);
    return strstr(words, word.text) != NULL;
}

static const char *other_site_called(const FoldedName *part, size_t start, size_t end) {
    PaddedWord word;
    pad_word(part, start, end, &word);
    for (size_t i = 0; i < COUNT_OF(OTHER_SITES); i++)
        if (strstr(OTHER_SITES[i].words, word.text))
            return OTHER_SITES[i].name;
    return NULL;
}

static bool is_digit_at(const FoldedName *part, size_t at) {
    return isdigit((unsigned char)part->text[at]);
}

/* Not translated: words to look for in paths. */
static const char *other_site_at(const FoldedName *part, size_t start, size_t end) {
    /* Without an id after them, these could be someone's initials. */
    if (is_one_of(part, start, end, " bj bk ") && strspn(part->text + end, "0123456789") >= 4)
        return OTHER_SITES[0].name;
    if (end < part->size && is_one_of(part, start, end, " sw leet code hacker "))
        end = folded_word_end(part, end);
    return other_site_called(part, start, end);
}

/* A part that names this site and another, such as Baekjoon_Programmers, is no clue. */
static void read_site(PathClues *clues, size_t index) {
    const FoldedName *part = &clues->parts[index];
    const char *other = NULL;
    bool ours = false;
    for (size_t start = 0, end; start < part->size; start = end) {
        end = folded_word_end(part, start);
        if (is_digit_at(part, start))
            continue;
        ours = ours || is_one_of(part, start, end, OUR_WORDS);
        other = other ? other : other_site_at(part, start, end);
    }
    if (ours == (other != NULL))
        return;
    clues->site = ours ? SITE_OURS : SITE_OTHER;
    clues->site_name = other;
    clues->site_part = index;
}

void path_clues_read(const char *path, PathClues *clues) {
    AUTO_LIST names = {0};
    list_split(&names, path ? path : "", "/");
    clues->count = 0;
    clues->site = SITE_UNKNOWN;
    for (size_t i = names.count; i-- > 0 && clues->count < MAX_PARTS;) {
        char *dot = clues->count == 0 ? strrchr(names.items[i], '.') : NULL;
        if (dot && isalpha((unsigned char)dot[1]))
            *dot = '\0';
        name_fold(names.items[i], &clues->parts[clues->count]);
        if (clues->site == SITE_UNKNOWN)
            read_site(clues, clues->count);
        clues->count++;
    }
}

static bool is_year_or_date(const FoldedName *part, const PathNumber *number) {
    long value = strtol(number->digits, NULL, 10);
    if (value >= 2000 && value <= 2040)
        return true;
    long year = value / 10000, month = value / 100 % 100, day = value % 100;
    bool alone = number->end - number->start == part->size;
    return alone && year >= 19 && year <= 40 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

static void classify(const FoldedName *part, size_t word_before, PathNumber *number) {
    size_t digits = number->end - number->start;
    bool first = number->start == 0;
    bool joined = part->gaps[number->start] == BREAK_SCRIPT;
    bool letters_follow =
        part->gaps[number->end] == BREAK_SCRIPT && isalpha((unsigned char)part->text[number->end]);
    number->prefixed = !first && is_one_of(part, word_before, number->start, OUR_ID_WORDS);
    number->after_b = !first && is_one_of(part, word_before, number->start, " b ");
    number->looks_like_id = digits >= 4 && digits <= 6 && number->digits[0] != '0' &&
                            !is_year_or_date(part, number) && !letters_follow &&
                            (!joined || is_one_of(part, word_before, number->start, ID_WORDS));
}

bool part_next_number(const FoldedName *part, PathNumber *number) {
    size_t word_before = number->start;
    for (size_t start = number->end, end; start < part->size; word_before = start, start = end) {
        end = folded_word_end(part, start);
        if (!is_digit_at(part, start) || end - start >= ID_BYTES)
            continue;
        *number = (PathNumber){.start = start, .end = end};
        memcpy(number->digits, part->text + start, end - start);
        classify(part, word_before, number);
        return true;
    }
    return false;
}

/* The end of the prefixes that begin at `start`: site names, levels and numbers. */
static size_t prefix_end(const FoldedName *part, size_t start) {
    while (start < part->size) {
        size_t end = folded_word_end(part, start);
        if (!is_digit_at(part, start) && !is_one_of(part, start, end, OUR_ID_WORDS LEVEL_WORDS))
            break;
        start = end;
    }
    return start;
}

/* Whether nothing but prefixes and a tag come before this byte. */
static bool follows_prefixes(const FoldedName *part, size_t at) {
    size_t end = prefix_end(part, 0);
    return at <= end ||
           (part->tag_start <= end && at >= part->tag_end && at <= prefix_end(part, part->tag_end));
}

static TitleMatch title_match_at_gap(WordBreak gap) {
    return gap == BREAK_NONE   ? TITLE_ABSENT
           : gap == BREAK_MARK ? TITLE_SET_APART
                               : TITLE_AMONG_WORDS;
}

TitleMatch part_match_title(const FoldedName *part, const EntryName *title) {
    TitleMatch best = TITLE_ABSENT;
    const char *found = strstr(part->text, title->text);
    for (; found; found = strstr(found + 1, title->text)) {
        size_t start = (size_t)(found - part->text), end = start + title->size;
        TitleMatch left = title_match_at_gap(part->gaps[start]);
        if (left != TITLE_ABSENT && follows_prefixes(part, start))
            left = TITLE_WHOLE;
        TitleMatch right = end == part->size ? TITLE_WHOLE : title_match_at_gap(part->gaps[end]);
        TitleMatch extent = left < right ? left : right;
        best = extent > best ? extent : best;
    }
    return best;
}

static size_t generic_word_size(const char *text) {
    for (size_t i = 0; i < COUNT_OF(GENERIC_WORDS); i++)
        if (text_starts_with(text, GENERIC_WORDS[i]))
            return strlen(GENERIC_WORDS[i]);
    return 0;
}

bool part_is_korean_name(const FoldedName *part) {
    for (size_t at = 0; part->korean && at < part->size;) {
        size_t size = (part->text[at] & 0x80) ? generic_word_size(part->text + at) : 1;
        if (size == 0)
            return true;
        at += size;
    }
    return false;
}

/* Not translated: words to look for in paths. */
static bool is_prefixed_title(const FoldedName *part) {
    size_t first_end = part->size > 0 ? folded_word_end(part, 0) : 0, end = prefix_end(part, 0);
    return part_is_korean_name(part) && end < part->size && part->gaps[end] != BREAK_SCRIPT &&
           is_one_of(part, 0, first_end, " pgs pg" LEVEL_WORDS);
}

const FoldedName *path_korean_title(const PathClues *path) {
    if (path->count > 0 && part_is_korean_name(&path->parts[0]))
        return &path->parts[0];
    return path->count > 1 && is_prefixed_title(&path->parts[1]) ? &path->parts[1] : NULL;
}

size_t copy_number_start(const char *name) {
    size_t size = strlen(name);
    bool bracketed = size > 0 && name[size - 1] == ')';
    size_t end = size - bracketed, start = end;
    while (start > 0 && isdigit((unsigned char)name[start - 1]))
        start--;
    if (start == end || end - start > 2 || start < 2 || name[start - 1] != (bracketed ? '(' : '_'))
        return size;
    return start - 1 - (bracketed && name[start - 2] == ' ');
}

void path_site_words(List *words) {
    list_split(words, OUR_WORDS, " ");
    for (size_t i = 0; i < COUNT_OF(OTHER_SITES); i++)
        list_split(words, OTHER_SITES[i].words, " ");
}
