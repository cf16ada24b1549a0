#include "lang/go/diagnostics.h"

#include "base/text.h"
#include "lang/go/source.h"

/* What an older compiler says of something that came with a later release. An error must have both
 * parts, the second at the end of a word. */
typedef struct NewerFeature {
    const char *complaint, *subject;
    long release;
} NewerFeature;

/* Not translated: the compiler's words. */
static const NewerFeature NEWER_FEATURES[] = {
    {"could not import", " slices", 21}, {"could not import", " maps", 21},
    {"could not import", " cmp", 21},    {"could not import", " math/rand/v2", 22},
    {"could not import", " iter", 23},   {"undefined:", " min", 21},
    {"undefined:", " max", 21},          {"undefined:", " clear", 21},
    {"cannot range over", " int", 22},
};

static bool has_word(const char *text, const char *word) {
    for (const char *at = text; (at = strstr(at, word)); at++)
        if (strchr(" )", at[strlen(word)]))
            return true;
    return false;
}

static long release_needed(const char *message) {
    for (size_t i = 0; i < COUNT_OF(NEWER_FEATURES); i++)
        if (strstr(message, NEWER_FEATURES[i].complaint) &&
            has_word(message, NEWER_FEATURES[i].subject))
            return NEWER_FEATURES[i].release;
    return 0;
}

/* A build is cached for every locale, so the note is in both languages. */
static void write_release_note(Buffer *out, long release, const GoFacts *facts) {
    static const Translation advice = {
        "note: this Go is too old for that; set JUDGE_GO to a newer one",
        "참고: 이 기능을 쓰기에는 Go 버전이 낮습니다. JUDGE_GO 환경 변수로 새 버전을 지정하세요"};
    buffer_printf(out, "%s (%s < go1.%ld)\n%s\n", advice.english, facts->version, release,
                  advice.korean);
}

void go_write_diagnostics(Buffer *out, const char *output, const char *hidden_file,
                          const GoFacts *facts) {
    AUTO_LIST lines = {0};
    list_split(&lines, output, "\n");
    long release = 0;
    bool hiding = false;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (line[0] != '\t') /* an indented line goes on with the error above it */
            hiding = text_starts_with(line, hidden_file);
        SourcePlace place;
        const char *message = place_read(line, GO_SOURCE, &place);
        if (message) {
            buffer_printf(out, "%.*s: error%s\n", (int)(message - line), line, message);
            long needed = release_needed(message);
            release = needed > release ? needed : release;
        } else if (!hiding) {
            buffer_printf(out, "%s\n", line);
        }
    }
    if (release > facts->release)
        write_release_note(out, release, facts);
}
