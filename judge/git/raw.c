#include "git/raw.h"

#include <string.h>

RawCursor raw_cursor(const Buffer *output) {
    char *text = (char *)buffer_text(output);
    return (RawCursor){text, text + output->size};
}

bool raw_has_more(RawCursor *cursor) {
    while (cursor->at < cursor->end && (*cursor->at == '\n' || *cursor->at == '\0'))
        cursor->at++;
    return cursor->at < cursor->end;
}

char *raw_next_field(RawCursor *cursor) {
    char *field = cursor->at;
    cursor->at += strlen(field);
    cursor->at += cursor->at < cursor->end;
    return field;
}

static const char *next_word(char **words) {
    return *words ? strsep(words, " ") : "";
}

/* Git writes an id of zeros for a file that is absent. */
static const char *next_blob(char **words) {
    const char *id = next_word(words);
    return id[strspn(id, "0")] ? id : NULL;
}

/* A colon for each parent; a mode for each and for the result; the ids likewise; a status. Then the
 * paths: the parents' are left out when there is only one, and it had the same name. */
bool raw_next_change(RawCursor *cursor, FileChange *change) {
    if (!raw_has_more(cursor) || *cursor->at != ':')
        return false;
    char *words = raw_next_field(cursor);
    size_t count = strspn(words, ":");
    *change = (FileChange){.before = xcalloc(count, sizeof(FileVersion)), .before_count = count};
    for (size_t i = 0; i <= count; i++)
        next_word(&words);
    for (size_t i = 0; i < count; i++)
        change->before[i].blob = next_blob(&words);
    change->after.blob = next_blob(&words);
    char status = next_word(&words)[0];
    for (size_t i = 0; i < count; i++)
        change->before[i].path = raw_next_field(cursor);
    bool names_result = count > 1 || status == 'R' || status == 'C';
    change->after.path = names_result ? raw_next_field(cursor) : change->before[0].path;
    return true;
}
