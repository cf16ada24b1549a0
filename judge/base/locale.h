/* The language of messages. It does not depend on the locales that the system has generated. */
#pragma once

#include <stdbool.h>

typedef enum Locale { LOCALE_EN, LOCALE_KO } Locale;

/* From LC_ALL, LC_MESSAGES and LANG, in that order. */
Locale locale_from_environment(void);
void locale_set(Locale locale);
bool locale_is_korean(void);

/* One message in both languages. As a format, the compiler checks both against the arguments. */
#define TR(english, korean) (locale_is_korean() ? (korean) : (english))

/* The same for a table, where the language cannot be chosen yet. */
typedef struct Translation {
    const char *english, *korean;
} Translation;

const char *translate(Translation text);
