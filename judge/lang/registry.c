#include "base/path.h"
#include "lang/language.h"

#include <string.h>
#include <strings.h>

#define LANGUAGES(X) X(c) X(cpp) X(java) X(javascript) X(python) X(swift) X(kotlin) X(csharp) X(go)

#define DECLARE(name) extern const Language language_##name;
#define ADDRESS(name) &language_##name,

LANGUAGES(DECLARE)
static const Language *const languages[] = {LANGUAGES(ADDRESS)};

size_t language_count(void) {
    return COUNT_OF(languages);
}

const Language *language_at(size_t index) {
    return languages[index];
}

const Language *language_named(const char *name) {
    for (size_t i = 0; i < language_count(); i++)
        if (strcasecmp(language_at(i)->name, name) == 0)
            return language_at(i);
    return NULL;
}

const Language *language_of_path(const char *path) {
    const char *extension = path_extension(path);
    for (size_t i = 0; i < language_count(); i++)
        for (const char *const *known = language_at(i)->extensions; *known; known++)
            if (strcasecmp(*known, extension) == 0)
                return language_at(i);
    return NULL;
}

void language_words(const Language *language, List *words) {
    LIST_ADD(words, language->name, language->title);
    for (const char *const *extension = language->extensions; *extension; extension++)
        list_add(words, *extension);
    for (const char *const *alias = language->aliases; alias && *alias; alias++)
        list_add(words, *alias);
}

const Language *language_called(const char *word) {
    for (size_t i = 0; i < language_count(); i++) {
        AUTO_LIST words = {0};
        language_words(language_at(i), &words);
        for (size_t j = 0; j < words.count; j++)
            if (strcasecmp(words.items[j], word) == 0)
                return language_at(i);
    }
    AUTO_FREE char *as_extension = xasprintf("solution.%s", word);
    return language_of_path(as_extension);
}

bool language_fail_as_unknown(const char *word, Error *error) {
    AUTO_LIST names = {0};
    for (size_t i = 0; i < language_count(); i++)
        list_add(&names, language_at(i)->name);
    AUTO_FREE char *known = list_join(&names, ", ");
    return fail_input(error, "unknown language '%s'; use one of %s",
                      "'%s' 언어는 지원하지 않습니다. %s 중 하나를 쓰세요", word, known);
}

char *language_file_name(const Language *language, const char *stem) {
    return xasprintf("%s.%s", stem, language->extensions[0]);
}
