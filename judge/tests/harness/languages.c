#include "lang/language.h"
#include "tests/harness/harness.h"

void need_language(const char *name) {
    const Language *language = language_named(name);
    ck_assert_msg(language != NULL, "no language is called %s", name);
    Error error;
    if (!language_toolchain(language, &error))
        skip_test("%s", error.message);
}
