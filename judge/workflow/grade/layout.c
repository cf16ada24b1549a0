#include "workflow/grade/layout.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

static const char PERSON[] = "{person}";
static const char PROBLEM[] = "{problem}";
static const char WEEK[] = "{week}";

typedef struct LayoutMatcher {
    const char *pattern, *path;
    size_t path_size;
    /* By position in pattern and path. Trying each pair once keeps the time polynomial. */
    bool *tried;
    LayoutMatch *match;
} LayoutMatcher;

bool layout_check(const char *pattern, Error *error) {
    int people = 0, problems = 0, weeks = 0;
    for (const char *brace = strchr(pattern, '{'); brace; brace = strchr(brace + 1, '{')) {
        if (text_starts_with(brace, PERSON))
            people++;
        else if (text_starts_with(brace, PROBLEM))
            problems++;
        else if (text_starts_with(brace, WEEK))
            weeks++;
        else
            return fail_input(
                error, "layout '%s': only {person}, {problem} and {week} may be in braces",
                "레이아웃 '%s': 중괄호 안에는 {person}, {problem}, {week}만 쓸 수 있습니다",
                pattern);
    }
    if (people != 1 || problems > 1 || weeks > 1)
        return fail_input(
            error,
            "layout '%s' needs {person} once, and {problem} and {week} at most once, as in "
            "'{week}/{problem}_{person}.*'",
            "레이아웃 '%s': '{week}/{problem}_{person}.*'처럼 {person}은 꼭 한 번, "
            "{problem}과 {week}는 많아야 한 번 써야 합니다",
            pattern);
    if (pattern[0] == '/' || text_starts_with(pattern, "../"))
        return fail_input(error, "layout '%s' must start below the PATH that is graded",
                          "레이아웃 '%s': 채점할 PATH 아래에서 시작해야 합니다", pattern);
    return true;
}

static bool match_from(LayoutMatcher *matcher, size_t at, size_t offset);

static size_t next_character(const char *text, size_t offset) {
    do
        offset++;
    while (((unsigned char)text[offset] & 0xc0) == 0x80);
    return offset;
}

/* Matches * or a capture: any text without a slash. A capture takes at least one character. */
static bool match_within_name(LayoutMatcher *matcher, size_t rest, size_t offset,
                              LayoutSpan *capture) {
    for (size_t end = offset;; end = next_character(matcher->path, end)) {
        if ((capture == NULL || end > offset) && match_from(matcher, rest, end)) {
            if (capture != NULL)
                *capture = (LayoutSpan){offset, end};
            return true;
        }
        if (matcher->path[end] == '\0' || matcher->path[end] == '/')
            return false;
    }
}

static bool match_any_folders(LayoutMatcher *matcher, size_t rest, size_t offset) {
    while (!match_from(matcher, rest, offset)) {
        const char *slash = strchr(matcher->path + offset, '/');
        if (slash == NULL)
            return false;
        offset = (size_t)(slash + 1 - matcher->path);
    }
    return true;
}

static LayoutSpan *capture_of(LayoutMatch *match, const char *brace) {
    if (text_starts_with(brace, PERSON))
        return &match->person;
    return text_starts_with(brace, PROBLEM) ? &match->problem : &match->week;
}

static bool match_from(LayoutMatcher *matcher, size_t at, size_t offset) {
    bool *tried = &matcher->tried[at * (matcher->path_size + 1) + offset];
    if (*tried)
        return false;
    *tried = true;
    const char *pattern = matcher->pattern + at, *path = matcher->path + offset;
    if (*pattern == '\0')
        return *path == '\0';
    if (strcmp(pattern, "**") == 0)
        return true;
    if (strcmp(pattern, ".*") == 0) /* the extension alone, so that a name may hold dots */
        return *path == '.' && strpbrk(path + 1, "./") == NULL;
    if (text_starts_with(pattern, "**/"))
        return match_any_folders(matcher, at + 3, offset);
    if (*pattern == '*')
        return match_within_name(matcher, at + 1, offset, NULL);
    if (*pattern == '{')
        return match_within_name(matcher, at + strcspn(pattern, "}") + 1, offset,
                                 capture_of(matcher->match, pattern));
    if (*pattern == '?' && *path != '\0' && *path != '/')
        return match_from(matcher, at + 1, next_character(matcher->path, offset));
    return tolower((unsigned char)*pattern) == tolower((unsigned char)*path) &&
           match_from(matcher, at + 1, offset + 1);
}

bool layout_match(const char *pattern, const char *path, LayoutMatch *match) {
    if (text_starts_with(pattern, "./"))
        pattern += 2;
    size_t path_size = strlen(path);
    AUTO_FREE bool *tried = xcalloc(strlen(pattern) + 1, path_size + 1);
    *match = (LayoutMatch){0};
    LayoutMatcher matcher = {pattern, path, path_size, tried, match};
    return match_from(&matcher, 0, 0);
}

char *layout_text(const char *path, LayoutSpan span) {
    return xstrndup(path + span.start, span.end - span.start);
}
