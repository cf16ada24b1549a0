#include "base/locale.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

static Locale current = LOCALE_EN;

Locale locale_from_environment(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return strcspn(name, "_.@-") == 2 && strncmp(name, "ko", 2) == 0 ? LOCALE_KO
                                                                             : LOCALE_EN;
    }
    return LOCALE_EN;
}

void locale_set(Locale locale) {
    current = locale;
}

bool locale_is_korean(void) {
    return current == LOCALE_KO;
}

const char *translate(Translation text) {
    return TR(text.english, text.korean);
}
