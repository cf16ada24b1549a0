#include "report/location.h"

#include "base/text.h"
#include "lang/place.h"
#include "report/details.h"
#include "report/print.h"

enum { MAX_PLACES = 10 };

void location_add_json(json_t *object, const char *path, const json_t *reason) {
    if (json_integer_at(reason, "line") > 0)
        json_object_set_new(object, "location",
                            json_pack("{so sO sO*}", "file", json_text_or_null(path), "line",
                                      json_object_get(reason, "line"), "column",
                                      json_object_get(reason, "column")));
}

/* Not translated: editors look for the word. */
static void write_line(const Output *output, const char *path, const json_t *reason,
                       const char *message) {
    print_text(output, TONE_PLAIN, "%s:%ld", path, json_integer_at(reason, "line"));
    if (json_integer_at(reason, "column") > 0)
        print_text(output, TONE_PLAIN, ":%ld", json_integer_at(reason, "column"));
    print_line(output, TONE_PLAIN, ": error: %s", message);
}

void location_write(const Output *output, const char *path, const json_t *reason) {
    if (json_integer_at(reason, "line") <= 0)
        return;
    AUTO_FREE char *message = details_reason(&(Failure){.reason = (json_t *)reason});
    write_line(output, path, reason, message);
}

void location_write_cases(const Output *output, const Result *result) {
    long written[MAX_PLACES];
    size_t count = 0;
    for (size_t i = 0; i < result->case_count && count < MAX_PLACES; i++) {
        const CaseResult *entry = &result->cases[i];
        if (!entry->failure || !result_fails_at(result, entry))
            continue;
        long line = json_integer_at(entry->failure->reason, "line");
        bool is_new = line > 0;
        for (size_t k = 0; k < count; k++)
            is_new &= written[k] != line;
        if (is_new) {
            written[count++] = line;
            location_write(output, result->solution, entry->failure->reason);
        }
    }
}

void location_write_unless_shown(const Output *output, const char *path, const json_t *reason,
                                 const char *shown) {
    long line = json_integer_at(reason, "line");
    AUTO_BUFFER shown_path = {0};
    text_escape(&shown_path, path, strlen(path), false);
    SourcePlace place;
    place_find_error(shown, buffer_text(&shown_path), &place);
    if (line > 0 && place.line != line)
        write_line(output, path, reason, wording_verdict(VERDICT_CE));
}
