#include "tests/problem/korean.h"

#include "base/text.h"
#include "tests/harness/harness.h"

#include <regex.h>

static bool has_hangul(const char *text) {
    for (size_t at = 0, size = strlen(text); at < size;) {
        int32_t c = text_next(text, size, &at);
        if (c >= 0xAC00 && c <= 0xD7A3)
            return true;
    }
    return false;
}

void assert_korean(const char *text) {
    AUTO_BUFFER unquoted = {0};
    for (const char *at = text; *at; at++) {
        const char *closing = strchr("\"'`", *at) ? strchr(at + 1, *at) : NULL;
        buffer_putc(&unquoted, *at);
        at = closing ? closing : at;
    }
    regex_t words;
    ck_assert_int_eq(regcomp(&words, "[a-z] [a-z]", REG_NOSUB), 0);
    bool has_english = regexec(&words, buffer_text(&unquoted), 0, NULL, 0) == 0;
    regfree(&words);
    ck_assert_msg(has_hangul(buffer_text(&unquoted)) && !has_english, "not all Korean: %s", text);
}

void assert_bilingual(const Error *in_english, const Error *in_korean) {
    ck_assert_str_eq(in_english->english, in_korean->english);
    ck_assert_str_eq(in_english->korean, in_korean->korean);
    assert_korean(in_korean->korean);
}
