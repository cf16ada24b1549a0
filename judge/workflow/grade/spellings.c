#include "workflow/grade/spellings.h"

#include "base/locale.h"
#include "base/table.h"
#include "base/text.h"
#include "workflow/grade/infer/path_reader.h"
#include "workflow/grade/mentions.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { MAX_TRY_DIGITS = 2, MIN_NEAR_LETTERS = 4, MAX_PEOPLE_TO_COMPARE = 300 };

bool spelling_is_suffix(const char *text, const Catalog *catalog) {
    if (isdigit((unsigned char)text[0]))
        return text[1] == '\0';
    AUTO_PATH_WORDS words = path_words_of_name(text, catalog);
    for (size_t i = 0; i < words.count; i++) {
        const PathWord *word = &words.items[i];
        bool is_try = word->kind == WORD_NUMBER && strlen(word->text) <= MAX_TRY_DIGITS;
        bool is_note = word->kind == WORD_FILLER || word->kind == WORD_LANGUAGE ||
                       word->kind == WORD_TOPIC || (word->kind == WORD_TITLE && catalog);
        /* A lone letter tells namesakes apart, as in 김민수A, unless it is the v of v2. */
        bool is_letter = strlen(word->text) == 1 && !is_try && i + 1 == words.count;
        if (!(is_try || is_note) || is_letter)
            return false;
    }
    return strchr("_- .([", text[0]) != NULL;
}

/* In lower case, and without spaces around it. */
static char *key_of(const char *name, size_t size) {
    size_t start = strspn(name, " ");
    while (size > start && name[size - 1] == ' ')
        size--;
    char *key = start < size ? xstrndup(name + start, size - start) : xstrdup(name);
    for (char *at = key; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return key;
}

/* `spellings` holds, for each key, how many files use each spelling. */
static void count_spelling(json_t *spellings, const char *name, json_int_t files) {
    AUTO_FREE char *key = key_of(name, strlen(name));
    table_count(table_within(spellings, key), name, files);
}

/* Of equals, the one that is its own key: "ana", and not "Ana" or "ana ". NULL for none. */
static const char *usual_spelling(const json_t *spellings, const GradeConfig *config,
                                  const char *name, size_t size) {
    AUTO_FREE char *key = key_of(name, size);
    const char *spelling, *usual = NULL, *listed = config_person(config, key);
    json_int_t most = -1;
    json_t *count;
    json_object_foreach (json_object_get(spellings, key), spelling, count) {
        json_int_t rank = json_integer_value(count) * 2 + (strcmp(spelling, key) == 0);
        if (rank > most) {
            most = rank;
            usual = spelling;
        }
    }
    return listed ? listed : usual;
}

/* "kim_2.c" is kim's only if there is a kim: student_1.c and student_2.c are two people. */
static const char *person_called(const char *name, bool may_have_suffix, const json_t *spellings,
                                 const GradeConfig *config, const Catalog *catalog) {
    const char *listed = config_person(config, name);
    if (listed)
        return listed;
    for (size_t size = 1; may_have_suffix && name[size]; size++) {
        bool is_break = strchr("_- .([", name[size]) || (isdigit((unsigned char)name[size]) &&
                                                         !isdigit((unsigned char)name[size - 1]));
        const char *stem = is_break ? usual_spelling(spellings, config, name, size) : NULL;
        if (stem && spelling_is_suffix(name + size, catalog))
            return stem;
    }
    return usual_spelling(spellings, config, name, strlen(name));
}

void spellings_join(GradePlan *plan, const GradeConfig *config) {
    const Catalog *catalog = &plan->problem_set.catalog;
    AUTO_JSON *spellings = json_object();
    for (size_t i = 0; i < plan->people.count; i++)
        count_spelling(spellings, plan->people.items[i], 0);
    for (size_t i = 0; i < plan->submission_count; i++)
        if (plan->submissions[i].person != NULL)
            count_spelling(spellings, plan->submissions[i].person, 1);
    for (size_t i = 0; i < plan->people.count; i++) {
        char *name = plan->people.items[i];
        plan->people.items[i] = xstrdup(person_called(name, false, spellings, config, catalog));
        free(name);
    }
    AUTO_JSON *told = json_object();
    AUTO_MENTIONS joined = {0};
    for (size_t i = 0; i < plan->submission_count; i++) {
        Submission *submission = &plan->submissions[i];
        if (submission->person == NULL)
            continue;
        AUTO_FREE char *name = submission->person;
        submission->person =
            xstrdup(person_called(name, !submission->owns_folder, spellings, config, catalog));
        if (strcmp(name, submission->person) == 0 || config_person(config, name) ||
            !table_mark(told, name))
            continue;
        AUTO_FREE char *pair = xasprintf("\"%s\" = %s", name, submission->person);
        mentions_add(&joined, pair);
    }
    mentions_tell(&joined, &plan->notes,
                  TR("Taken for one person, unless a roster lists both",
                     "명단(roster)에 따로 적지 않으면 같은 사람으로 봅니다"));
}

/* A Korean syllable counts as its two or three letters, since a slip changes one of those. */
static char *letters_of(const char *name) {
    char *letters = (char *)utf8proc_NFD((const utf8proc_uint8_t *)name);
    return letters ? letters : xstrdup(name);
}

static bool differ_only_in_digits(const char *a, const char *b) {
    size_t stem = strcspn(a, "0123456789");
    return a[stem] != '\0' && strncmp(a, b, stem) == 0 && isdigit((unsigned char)b[stem]);
}

static size_t count_files(const GradePlan *plan, const char *person) {
    size_t count = 0;
    for (size_t i = 0; i < plan->submission_count; i++)
        count += plan->submissions[i].person && strcmp(plan->submissions[i].person, person) == 0;
    return count;
}

/* Two members may well have names a letter apart. A slip shows in few files. */
static bool may_be_slip(const GradePlan *plan, const char *a, const char *b) {
    AUTO_FREE char *first = letters_of(a), *second = letters_of(b);
    if (text_length(first, strlen(first)) < MIN_NEAR_LETTERS || text_distance(first, second) > 1)
        return false;
    size_t of_a = count_files(plan, a), of_b = count_files(plan, b);
    size_t fewer = of_a < of_b ? of_a : of_b;
    return (fewer <= 2 && !differ_only_in_digits(a, b)) || (fewer > 0 && fewer * 10 <= of_a + of_b);
}

void spellings_warn_of_near(GradePlan *plan) {
    const List *people = &plan->people;
    for (size_t i = 0; people->count <= MAX_PEOPLE_TO_COMPARE && i < people->count; i++)
        for (size_t j = i + 1; j < people->count; j++)
            if (may_be_slip(plan, people->items[i], people->items[j]))
                list_addf(&plan->warnings,
                          TR("\"%s\" and \"%s\" are graded as two people. If they are one, add the "
                             "misspelling to \"aliases\" in --config.",
                             "\"%s\", \"%s\" 두 이름을 다른 사람으로 채점합니다. 같은 사람이라면 "
                             "--config의 \"aliases\"에 오타를 넣으세요."),
                          people->items[i], people->items[j]);
}
