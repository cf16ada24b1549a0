#include "problem/stated_type.h"

#include "base/buffer.h"
#include "base/list.h"
#include "base/text.h"

#include <string.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

/* Longer runs of text are values, such as the rows of a table. */
enum { MAX_SENTENCE_BYTES = 2000 };

static const struct {
    const char *word;
    Scalar scalar;
} NOUNS[] = {
    {"문자열", SCALAR_STRING}, {"실수", SCALAR_DOUBLE}, {"평균값", SCALAR_DOUBLE},
    {"true", SCALAR_BOOL},     {"false", SCALAR_BOOL},  {"boolean", SCALAR_BOOL},
    {"정수", SCALAR_INT},      {"자연수", SCALAR_INT},  {"개수", SCALAR_INT},
    {"갯수", SCALAR_INT},      {"횟수", SCALAR_INT},    {"의 수", SCALAR_INT},
    {"길이", SCALAR_INT},      {"인덱스", SCALAR_INT},  {"나머지", SCALAR_INT},
    {"몫", SCALAR_INT},        {" 합", SCALAR_INT},     {" 곱", SCALAR_INT},
    {"최솟값", SCALAR_INT},    {"최댓값", SCALAR_INT},
};

/* Moves past spaces and the first of the words that comes next, if one does. */
static bool take(const char **at, const char *const *words) {
    const char *start = *at + strspn(*at, " ");
    for (; *words; words++) {
        if (text_starts_with(start, *words)) {
            *at = start + strlen(*words);
            return true;
        }
    }
    return false;
}

/* The same for a name in Latin letters. `is_wanted` says whether it is `name`, in either case. */
static bool take_name(const char **at, const char *name, bool *is_wanted) {
    *at += strspn(*at, " ");
    size_t size = strspn(*at, NAME_CHARACTERS);
    *is_wanted = size == strlen(name) && strncasecmp(*at, name, size) == 0;
    *at += size;
    return size > 0;
}

/* After a noun: "로 바꾸어 return", but not "의 길이를 return". */
static bool is_returned(const char *at) {
    take(&at, WORDS("형태", "형식"));
    take(&at, WORDS("으로", "로", "을", "를"));
    if (take(&at, WORDS("바꾼", "변환한", "나타낸"))) {
        take(&at, WORDS("값을", "결과를", "것을", "뒤", "후"));
    } else {
        take(&at, WORDS("바꾸어", "바꿔", "변환하여", "변환해", "만들어", "나타내어", "구하여",
                        "구해", "배열에 담아", "담아"));
        take(&at, WORDS("서"));
    }
    return take(&at, WORDS("return", "리턴", "반환"));
}

/* After a noun: "s가", or "a와 b가" where the noun is plural. In "문자열 n개", n is a count. */
static bool is_followed_by_name(const char *at, const char *name, bool is_plural) {
    bool is_wanted;
    while (take_name(&at, name, &is_wanted) && !is_wanted)
        if (!is_plural || !take(&at, WORDS("와", "과", ",")))
            return false;
    return is_wanted && !take(&at, WORDS("개", "번", "자리", "줄"));
}

/* "s는 ... 문자열입니다", where `after` follows the noun. */
static bool is_defined_as(const char *sentence, const char *after, const char *name) {
    bool is_wanted;
    sentence += strspn(sentence, " -");
    take_name(&sentence, name, &is_wanted);
    return is_wanted && take(&sentence, WORDS("은 ", "는 ", "의 원소는 ")) &&
           take(&after, WORDS("입니다"));
}

static bool noun_describes(const char *sentence, const char *noun, const char *name) {
    for (const char *at = strstr(sentence, noun); at; at = strstr(at + 1, noun)) {
        AUTO_FREE char *before = xstrndup(sentence, (size_t)(at - sentence));
        bool is_plural = text_ends_with(before, "두 ") || text_ends_with(before, "세 ");
        const char *after = at + strlen(noun);
        take(&after, WORDS("배열", "리스트"));
        if (name ? is_followed_by_name(after, name, is_plural) ||
                       is_defined_as(sentence, after, name)
                 : is_returned(after))
            return true;
    }
    return false;
}

bool stated_scalar(const char *statement, const char *name, Scalar *scalar) {
    AUTO_BUFFER plain = {0};
    for (const char *at = statement; *at; at++)
        if (!strchr("`*\\", *at))
            buffer_putc(&plain, *at);
    AUTO_LIST sentences = {0};
    list_split(&sentences, buffer_text(&plain), ".\n");
    bool found = false;
    for (size_t i = 0; i < sentences.count; i++) {
        if (strlen(sentences.items[i]) > MAX_SENTENCE_BYTES)
            continue;
        for (size_t n = 0; n < COUNT_OF(NOUNS); n++) {
            if (!noun_describes(sentences.items[i], NOUNS[n].word, name))
                continue;
            if (found && *scalar != NOUNS[n].scalar)
                return false;
            *scalar = NOUNS[n].scalar;
            found = true;
        }
    }
    return found;
}
