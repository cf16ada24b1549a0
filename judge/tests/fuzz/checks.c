#include "tests/fuzz/checks.h"

#include "base/file.h"
#include "base/text.h"
#include "engine/request.h"
#include "problem/group.h"
#include "report/explain.h"

void require_bad_input(const Error *error) {
    require(error->status == STATUS_BAD_INPUT && error->english[0] && error->korean[0]);
}

void require_round_trip(const json_t *value) {
    AUTO_BUFFER text = {0};
    json_write(&text, value);
    AUTO_JSON *again = json_loadb(text.data, text.size, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
    require(json_equal(value, again));
}

void require_explained(const json_t *reason) {
    static const Locale LOCALES[] = {LOCALE_KO, LOCALE_EN};
    require_round_trip(reason);
    for (size_t i = 0; i < COUNT_OF(LOCALES); i++) {
        locale_set(LOCALES[i]);
        AUTO_FREE char *sentence = explain_reason(reason);
        require(text_is_utf8(sentence, strlen(sentence)));
    }
}

void require_printable(const char *bytes, size_t size) {
    for (size_t at = 0; at < size;) {
        int32_t code_point = text_next(bytes, size, &at);
        require(code_point != TEXT_INVALID);
        require(code_point == '\n' || code_point == '\t' || !text_is_control(code_point));
    }
}

static void require_case_read_back(const Case *entry, const Signature *signature) {
    AUTO_JSON *written = case_as_read_to_json(entry, signature);
    AUTO(case_free) Case again = {0};
    Error error;
    require(case_read(written, signature, &again, &error));
    AUTO_JSON *rewritten = case_as_read_to_json(&again, signature);
    require(json_equal(written, rewritten));
}

void require_usable_cases(const Problem *problem) {
    AUTO_BUFFER request = {0};
    Error error;
    problem_fingerprint(problem);
    for (const Group *group = problem->groups; group < problem->groups + problem->group_count;
         group++) {
        for (const Case *entry = group->cases; entry < group->cases + group->case_count; entry++) {
            require_case_read_back(entry, &problem->signature);
            if (entry->recipe)
                continue;
            constraints_check(&problem->constraints, &problem->signature, entry->input, &error);
            request_write(&request, &problem->signature, entry, true);
            require_round_trip(entry->input);
            require(!entry->expected ||
                    value_matches(entry->expected, entry->expected, problem->comparison));
        }
    }
}

const char *fuzz_write(const char *path, const char *bytes, size_t size) {
    Error error;
    require(file_write(path, bytes, size, &error));
    return path;
}

char *fuzz_empty_folder(const char *name) {
    Error error;
    folder_remove(name);
    char *path = folder_make(name, &error) ? realpath(name, NULL) : NULL;
    require(path != NULL);
    return path;
}

const char *fuzz_next_line(char **rest) {
    return *rest ? strsep(rest, "\n") : "";
}

char *fuzz_composed_text(const char *bytes, size_t size) {
    AUTO_FREE char *text = xstrndup(bytes, size);
    return text_nfc(text);
}

const Catalog *fuzz_catalog(void) {
    static Catalog catalog;
    if (catalog.count == 0)
        catalog_load(&catalog);
    return &catalog;
}
