#include "workflow/grade/hand_in.h"

#include "base/timezone.h"

#include <stdlib.h>
#include <string.h>

static const char *const UNDATED[] = {
    [DATING_UNCOMMITTED] = "uncommitted",
    [DATING_SHALLOW] = "shallow_clone",
    [DATING_NO_REPOSITORY] = "no_repository",
};

HandIn hand_in_copy(const HandIn *hand_in) {
    HandIn copy = *hand_in;
    copy.week = xstrdup_or_null(hand_in->week);
    return copy;
}

void hand_in_to_json(const HandIn *hand_in, json_t *object) {
    if (hand_in->week || hand_in->is_asked)
        json_object_set_new(object, "week", json_text_or_null(hand_in->week));
    if (!hand_in->is_asked)
        return;
    bool is_known = hand_in->dating == DATING_KNOWN;
    json_object_set_new(object, "handed_in",
                        is_known ? json_string(time_in_utc(hand_in->first).text) : json_null());
    json_object_set_new(object, "late",
                        is_known && hand_in->has_due ? json_boolean(hand_in->is_late)
                                                     : json_null());
    if (!is_known)
        json_object_set_new(object, "undated", json_string(UNDATED[hand_in->dating]));
    if (is_known && hand_in->changed > hand_in->first)
        json_object_set_new(object, "changed", json_string(time_in_utc(hand_in->changed).text));
    if (hand_in->changed_late)
        json_object_set_new(object, "changed_late", json_true());
    if (hand_in->is_edited)
        json_object_set_new(object, "edited", json_true());
}

static int64_t moment_at(const json_t *object, const char *key, int64_t otherwise) {
    int64_t moment;
    const char *text = json_string_at(object, key);
    return text && time_parse(text, "UTC", &moment) ? moment : otherwise;
}

HandIn hand_in_from_json(const json_t *object) {
    const json_t *late = json_object_get(object, "late");
    HandIn hand_in = {.week = xstrdup_or_null(json_string_at(object, "week")),
                      .is_asked = late != NULL,
                      .first = moment_at(object, "handed_in", 0),
                      .has_due = json_is_boolean(late),
                      .is_late = json_is_true(late),
                      .changed_late = json_is_true(json_object_get(object, "changed_late")),
                      .is_edited = json_is_true(json_object_get(object, "edited"))};
    hand_in.changed = moment_at(object, "changed", hand_in.first);
    const char *undated = json_string_at(object, "undated");
    for (size_t i = 0; undated && i < COUNT_OF(UNDATED); i++)
        if (UNDATED[i] && strcmp(UNDATED[i], undated) == 0)
            hand_in.dating = (FileDating)i;
    return hand_in;
}

json_t *ungraded_file_to_json(const UngradedFile *file) {
    json_t *object = json_pack(
        "{s:o, s:o, s:o, s:o, s:o, s:s, s:o}", "user", json_text_or_null(file->user), "problem",
        json_text_or_null(file->problem), "title", json_text_or_null(file->title), "site",
        json_text_or_null(file->site), "solution", json_text_or_null(file->solution), "reason",
        file->reason, "column", json_text_or_null(file->column));
    hand_in_to_json(&file->hand_in, object);
    return object;
}

bool ungraded_file_from_json(const json_t *object, UngradedFile *file) {
    *file = (UngradedFile){.user = xstrdup_or_null(json_string_at(object, "user")),
                           .solution = xstrdup_or_null(json_string_at(object, "solution")),
                           .problem = xstrdup_or_null(json_string_at(object, "problem")),
                           .title = xstrdup_or_null(json_string_at(object, "title")),
                           .site = xstrdup_or_null(json_string_at(object, "site")),
                           .reason = xstrdup_or_null(json_string_at(object, "reason")),
                           .column = xstrdup_or_null(json_string_at(object, "column")),
                           .hand_in = hand_in_from_json(object)};
    return file->user && file->solution && file->problem && file->reason;
}

void ungraded_file_free(UngradedFile *file) {
    char *texts[] = {file->user, file->solution, file->problem, file->title,
                     file->site, file->reason,   file->column,  file->hand_in.week};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        free(texts[i]);
}
