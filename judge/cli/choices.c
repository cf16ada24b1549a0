#include "cli/choices.h"

#include <string.h>

static const char *const COLORS[] = {
    [COLOR_AUTO] = "auto", [COLOR_ALWAYS] = "always", [COLOR_NEVER] = "never"};

static void add_formats(List *words, size_t first, size_t end) {
    for (size_t i = first; i < end; i++)
        list_add(words, format_name((Format)i));
}

void choices_add(List *words, ValueKind kind, const Command *command) {
    switch (kind) {
    case VALUE_LANGUAGE:
        for (size_t i = 0; i < language_count(); i++)
            list_add(words, language_at(i)->name);
        break;
    case VALUE_FORMAT:
        add_formats(words, 0, !command || command->all_formats ? FORMAT_COUNT : FORMAT_JSON + 1);
        break;
    case VALUE_VERDICT:
        for (int i = 0; i < VERDICT_COUNT; i++)
            if (i != VERDICT_SKIP)
                list_add(words, verdict_code((Verdict)i));
        break;
    case VALUE_LOCALE:
        LIST_ADD(words, "en", "ko");
        break;
    case VALUE_COLOR:
        for (size_t i = 0; i < COUNT_OF(COLORS); i++)
            list_add(words, COLORS[i]);
        break;
    default:
        break;
    }
}

char *choices_join(const List *words, const char *last_separator) {
    Buffer text = {0};
    for (size_t i = 0; i < words->count; i++) {
        if (i > 0)
            buffer_puts(&text, i + 1 < words->count ? ", " : last_separator);
        buffer_puts(&text, words->items[i]);
    }
    return buffer_take(&text);
}

static void replace_with_list(Buffer *text, const char *placeholder, const List *words,
                              const char *last_separator) {
    AUTO_FREE char *joined = choices_join(words, last_separator);
    buffer_replace(text, placeholder, joined);
}

char *choices_expand(const char *text) {
    AUTO_LIST languages = {0};
    AUTO_LIST report_formats = {0};
    AUTO_LIST report_commands = {0};
    choices_add(&languages, VALUE_LANGUAGE, NULL);
    add_formats(&report_formats, FORMAT_JSON + 1, FORMAT_COUNT);
    for (size_t i = 0; i < command_count(); i++)
        if (command_at(i)->all_formats)
            list_add(&report_commands, command_at(i)->name);

    /* A Korean list has no conjunction. */
    const char *any = locale_is_korean() ? ", " : " or ";
    const char *all = locale_is_korean() ? ", " : " and ";
    Buffer expanded = {0};
    buffer_puts(&expanded, text);
    replace_with_list(&expanded, "{languages}", &languages, any);
    replace_with_list(&expanded, "{report_formats}", &report_formats, all);
    replace_with_list(&expanded, "{report_commands}", &report_commands, all);
    return buffer_take(&expanded);
}

bool color_parse(const char *word, Color *color) {
    for (size_t i = 0; i < COUNT_OF(COLORS); i++) {
        if (strcmp(word, COLORS[i]) == 0) {
            *color = (Color)i;
            return true;
        }
    }
    return false;
}
