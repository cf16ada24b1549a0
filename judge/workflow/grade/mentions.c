#include "workflow/grade/mentions.h"

#include "base/locale.h"

enum { SHOWN = 4 };

void mentions_add(Mentions *mentions, const char *text) {
    if (mentions->count++ < SHOWN)
        list_add(&mentions->first, text);
}

void mentions_tell(const Mentions *mentions, List *lines, const char *sentence) {
    AUTO_FREE char *shown = list_join(&mentions->first, ", ");
    if (mentions->count > SHOWN)
        list_addf(lines, TR("%s: %s, and %zu more", "%s: %s 외 %zu개"), sentence, shown,
                  mentions->count - SHOWN);
    else if (mentions->count > 0)
        list_addf(lines, "%s: %s", sentence, shown);
}

void mentions_free(Mentions *mentions) {
    list_free(&mentions->first);
}
