#include "import/rules/sentences.h"

#include "base/text.h"
#include "import/rules/cues.h"
#include "import/rules/spelling.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum { MAX_LINE_BYTES = 16 << 10, MAX_LINES = 20000, MAX_HEADING_BYTES = 80, MAX_NESTING = 8 };

/* A full stop this early ends the number of an item, as in "2-1. ". */
enum { MAX_NUMBERING_BYTES = 8 };

typedef enum SectionKind {
    SECTION_NARRATIVE,
    SECTION_LIMITS,
    SECTION_EXAMPLES,
    SECTION_IGNORED,
    SECTION_SMALL_TESTS, /* tighter limits that hold only for the tests of correctness */
} SectionKind;

#define LIMITS "(제한|제약) (사항|조건)?"

/* The first that a heading holds decides. Any other heading is of the narrative. */
static const struct {
    const char *wording;
    SectionKind kind;
} HEADINGS[] = {
    {"입출력|예제|입력 예", SECTION_EXAMPLES},
    {"제한 시간|시간 제한|테스트 케이스 구성|출력 형식|힌트|Hint|문제가 잘", SECTION_IGNORED},
    {"정확성", SECTION_SMALL_TESTS},
    {"제한|제약|입력 (형식|조건|설명)|입력 #|매개 변수|효율성|Constraints", SECTION_LIMITS},
};

/* Without a # before it, a line is a heading only when it is one of these. */
static const char PLAIN_HEADING[] =
    "(\\*|_|[|<|■|※)* (" LIMITS "|(정확성|효율성) 테스트 (케이스)? " LIMITS
    "|(입력|출력) 형식|매개 변수 설명|입출력 예 (시|제)? (에 대한)? (설명)?|예제 입출력|문제 설명|"
    "제한 시간 안내|테스트 케이스 구성 안내) (\\*|_|]|>|:)*";

typedef struct Splitter {
    Reading *reading;
    SectionKind section;
    bool in_code, has_large_tests;
    bool in_scores, in_legend;  /* a table of score groups, or of what values mean */
    size_t counts[2], sizes[2]; /* of sentences, in the narrative and in the limits */
    int line;
    /* The bullets that the next one may lie under. */
    struct {
        size_t indent;
        int last_sentence;
    } open[MAX_NESTING];
    size_t open_count;
    size_t skip_beyond; /* bullets indented further are ignored; SIZE_MAX for none */
} Splitter;

static char *shortened(const char *text, size_t size) {
    if (size <= MAX_SENTENCE_BYTES)
        return xstrndup(text, size);
    return xasprintf("%.*s …", (int)text_character_start(text, MAX_SENTENCE_BYTES), text);
}

static void note_cut_off(Reading *reading, const char *text, size_t size) {
    if (!reading->cut_off)
        reading->cut_off = shortened(text, size);
}

static void add_sentence(Splitter *splitter, const char *text, size_t size, int parent,
                         bool opaque) {
    Reading *reading = splitter->reading;
    bool in_limits = splitter->section == SECTION_LIMITS;
    while (size > 0 && text[size - 1] == ' ')
        size--;
    if (strspn(text, " .-_*=") >= size)
        return;
    size_t count = ++splitter->counts[in_limits];
    size_t bytes = splitter->sizes[in_limits] += MIN(size, MAX_SENTENCE_BYTES);
    if (in_limits ? count > MAX_LIMIT_SENTENCES || bytes > MAX_LIMIT_BYTES
                  : count > MAX_NARRATIVE_SENTENCES || bytes > MAX_NARRATIVE_BYTES) {
        note_cut_off(reading, text, size);
        return;
    }
    char *shown = shortened(text, size);
    *ARRAY_PUSH(reading->sentences, reading->sentence_count) = (StatementSentence){
        .shown = shown,
        .text = spelling_plain(shown),
        .in_limits = in_limits,
        .opaque = opaque || size > MAX_SENTENCE_BYTES,
        .parent = parent,
        .bullet = splitter->line,
    };
}

/* A full stop ends a sentence after 다 or 요, or before a space, but not within brackets. */
static const char *sentence_end(const char *text) {
    int depth = 0;
    const char *at = text;
    for (; *at; at++) {
        bool quoted = at > text && strchr("\"'`", at[-1]) && at[1] == at[-1];
        depth += quoted ? 0 : (*at == '(') - (*at == ')' && depth > 0);
        bool after_hangul = at - text >= SYLLABLE_BYTES && scan_is_hangul(at - SYLLABLE_BYTES);
        bool after_formula =
            at - text > MAX_NUMBERING_BYTES && at[1] == ' ' && at[-1] != '.' && !quoted;
        if (*at == '.' && depth == 0 &&
            (after_hangul ? at[1] == ' ' || scan_sees(at - SYLLABLE_BYTES, "다|요")
                          : after_formula))
            return at + strspn(at, ".");
    }
    return at;
}

static void add_sentences(Splitter *splitter, const char *text, int parent) {
    while (*(text = scan_spaces(text))) {
        const char *end = sentence_end(text);
        add_sentence(splitter, text, (size_t)(end - text), parent, false);
        text = end;
    }
}

static const char *skip_bullet(const char *text, bool *is_bullet) {
    size_t digits = strspn(text, "0123456789");
    *is_bullet = true;
    if (digits > 0 && text_starts_with(text + digits, ". "))
        return text + digits + 2;
    if (*text && strchr("-*+", *text) && text[1] == ' ')
        return text + 2;
    *is_bullet = scan_take(&text, "•|·|◦|※");
    return text;
}

static void add_line(Splitter *splitter, const char *line) {
    size_t indent = strspn(line, " ");
    bool is_bullet;
    const char *text = skip_bullet(line + indent, &is_bullet);
    indent += is_bullet;
    if (indent > splitter->skip_beyond)
        return;
    splitter->skip_beyond = SIZE_MAX;
    if (splitter->has_large_tests && scan_sees(text, "정확성 테스트")) {
        splitter->skip_beyond = indent;
        return;
    }
    while (splitter->open_count > 0 && splitter->open[splitter->open_count - 1].indent >= indent)
        splitter->open_count--;
    size_t level = splitter->open_count, before = splitter->reading->sentence_count;
    add_sentences(splitter, text, level ? splitter->open[level - 1].last_sentence : NOWHERE);
    if (level < MAX_NESTING && splitter->reading->sentence_count > before) {
        splitter->open[level].indent = indent;
        splitter->open[level].last_sentence = (int)splitter->reading->sentence_count - 1;
        splitter->open_count++;
    }
}

static void add_table_row(Splitter *splitter, const char *row) {
    if (!row[strspn(row, "|-: ")])
        return;
    if (splitter->section == SECTION_EXAMPLES && splitter->reading->table.count < 2)
        list_add(&splitter->reading->table, row);
    if (splitter->section != SECTION_LIMITS)
        return;
    splitter->in_scores = splitter->in_scores || scan_find(row, "총점|배점");
    splitter->in_legend = splitter->in_legend || scan_find(row, "뜻|의미");
    if (!splitter->in_scores && (!splitter->in_legend || cues_restrict(row)))
        add_sentence(splitter, row, strlen(row), NOWHERE, true);
}

static bool read_heading(Splitter *splitter, const char *line) {
    bool marked = *line == '#' && line[strspn(line, "#")] == ' ';
    if (!marked && (strlen(line) > MAX_HEADING_BYTES || !scan_is(line, PLAIN_HEADING)))
        return false;
    bool is_title = splitter->line == 0 && text_starts_with(line, "# ");
    size_t i = 0;
    while (i < COUNT_OF(HEADINGS) && !scan_find(line, HEADINGS[i].wording))
        i++;
    splitter->section = i < COUNT_OF(HEADINGS) && !is_title ? HEADINGS[i].kind : SECTION_NARRATIVE;
    if (splitter->section == SECTION_SMALL_TESTS && !splitter->has_large_tests)
        splitter->section = SECTION_LIMITS;
    splitter->open_count = 0;
    splitter->skip_beyond = SIZE_MAX;
    return true;
}

static void read_line(Splitter *splitter, const char *line) {
    const char *text = scan_spaces(line);
    if (*text != '|')
        splitter->in_scores = splitter->in_legend = false;
    if (text_starts_with(text, "```"))
        splitter->in_code = !splitter->in_code;
    else if (splitter->in_code ? splitter->section != SECTION_LIMITS : read_heading(splitter, text))
        return;
    else if (*text == '|' && text_ends_with(text, "|"))
        add_table_row(splitter, text);
    else if (splitter->section <= SECTION_LIMITS && *text && !text_starts_with(text, "!["))
        add_line(splitter, line);
}

/* Whether the tests of efficiency have limits of their own. */
static bool has_large_tests(const char *statement) {
    static const char *const HEADS[] = {"효율성 테스트 제한", "효율성 테스트 케이스 제한",
                                        "효율성 테스트케이스 제한", "효율성 테스트\n"};
    for (size_t i = 0; i < COUNT_OF(HEADS); i++)
        if (strstr(statement, HEADS[i]))
            return true;
    return false;
}

void sentences_split(Reading *reading, const char *statement) {
    Splitter splitter = {reading, .has_large_tests = has_large_tests(statement),
                         .skip_beyond = SIZE_MAX};
    size_t bytes = 0;
    for (const char *at = statement; *(at += strspn(at, "\r\n")); splitter.line++) {
        size_t size = strcspn(at, "\r\n");
        AUTO_BUFFER line = {0};
        text_repair(&line, at, MIN(size, MAX_LINE_BYTES));
        buffer_replace(&line, "\t", "    ");
        while (line.size > 0 && line.data[line.size - 1] == ' ')
            buffer_resize(&line, line.size - 1);
        bool beyond = splitter.line == MAX_LINES || (bytes += line.size) > MAX_STATEMENT_BYTES;
        if (beyond || (size > MAX_LINE_BYTES && splitter.section <= SECTION_LIMITS))
            note_cut_off(reading, buffer_text(&line), line.size);
        if (beyond)
            return;
        read_line(&splitter, buffer_text(&line));
        at += size;
    }
}
