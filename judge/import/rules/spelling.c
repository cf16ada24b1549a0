#include "import/rules/spelling.h"

#include "base/buffer.h"
#include "import/rules/cues.h"
#include "import/rules/scan.h"

#include <string.h>

static const char *const RESPELLINGS[][2] = {
    {"**", ""},   {"\\<", "<"},    {"\\>", ">"},   {"\\_", "_"},  {"\\*", "*"},     {"\\[", "["},
    {"\\]", "]"}, {"\\|", "|"},    {"&lt;", "<"},  {"&gt;", ">"}, {"<sup>", "^"},   {"</sup>", ""},
    {"“", "\""},  {"”", "\""},     {"‘", "'"},     {"’", "'"},    {"–", "-"},       {"−", "-"},
    {"—", "-"},   {"∼", "~"},      {"～", "~"},    {"≦", "≤"},    {"≧", "≥"},       {"＜", "<"},
    {"＞", ">"},  {"\u00a0", " "}, {"\u200b", ""}, {"(row)", ""}, {"(column)", ""}, {"(col)", ""},
};

/* Drops the backticks, but for those around a lone sign, which become quotes. */
static void add_without_backticks(Buffer *out, const char *text) {
    while (*text) {
        if (*text == '`' && text[1] > 0 && text[1] != '`' && !scan_is_name_byte(text[1]) &&
            text[2] == '`') {
            buffer_printf(out, "'%c'", text[1]);
            text += SYLLABLE_BYTES;
        } else if (*text == '`') {
            size_t size = strcspn(++text, "`");
            buffer_add(out, text, size);
            text += size + (text[size] == '`');
        } else {
            buffer_putc(out, *text++);
        }
    }
}

/* The size of a gloss such as that in 세로(행), or 0. */
static size_t gloss_size(const char *text, const char *at) {
    if (*at != '(' || at - text < SYLLABLE_BYTES || !scan_is_hangul(at - SYLLABLE_BYTES))
        return 0;
    const char *end = at + 1;
    while (scan_is_hangul(end) || *end == ' ' || *end == ',')
        end += scan_is_hangul(end) ? SYLLABLE_BYTES : 1;
    AUTO_FREE char *gloss = xstrndup(at, (size_t)(end - at));
    return *end == ')' && !cues_restrict(gloss) ? (size_t)(end + 1 - at) : 0;
}

char *spelling_plain(const char *sentence) {
    AUTO_BUFFER text = {0};
    add_without_backticks(&text, sentence);
    for (size_t i = 0; i < COUNT_OF(RESPELLINGS); i++)
        if (strstr(buffer_text(&text), RESPELLINGS[i][0]))
            buffer_replace(&text, RESPELLINGS[i][0], RESPELLINGS[i][1]);
    Buffer plain = {0};
    const char *start = scan_spaces(buffer_text(&text));
    for (const char *at = start; *at;) {
        size_t gloss = gloss_size(start, at);
        if (gloss == 0 && (*at != ' ' || at[1] != ' '))
            buffer_putc(&plain, *at);
        at += gloss ? gloss : 1;
    }
    return buffer_take(&plain);
}
