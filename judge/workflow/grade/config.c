#include "workflow/grade/config.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "workflow/grade/config_words.h"
#include "workflow/grade/layout.h"

#include <stdlib.h>
#include <string.h>

static const char *const KEYS[] = {"format",  "layouts",  "assignment", "roster",
                                   "aliases", "timezone", "weeks",      NULL};

bool config_add_layouts(GradeConfig *config, const List *patterns, Error *error) {
    for (size_t i = 0; i < patterns->count; i++) {
        if (!layout_check(patterns->items[i], error))
            return false;
        AUTO_FREE char *composed = text_nfc(patterns->items[i]);
        list_add(&config->layouts, composed);
    }
    return true;
}

static bool read_layouts(GradeConfig *config, const json_t *json, Error *error) {
    AUTO_LIST patterns = {0};
    return config_read_words(json, "layouts", &patterns, error) &&
           (config->layouts.count > 0 || config_add_layouts(config, &patterns, error));
}

bool config_names_folder(const char *word) {
    const char *slash = strchr(word, '/');
    return slash && !strstr(word, "://") &&
           (!memchr(word, ' ', (size_t)(slash - word)) || folder_exists(word));
}

/* A folder is relative to the file, so that the file means the same from anywhere. */
static void place_folders(List *words, const char *path) {
    AUTO_FREE char *folder = path_folder(path);
    for (size_t i = 0; i < words->count; i++) {
        char *word = words->items[i];
        if (word[0] == '/' || !strchr(word, '/') || strstr(word, "://"))
            continue;
        AUTO_FREE char *joined = path_join(folder, word);
        if (config_names_folder(word) || folder_exists(joined)) {
            words->items[i] = xstrdup(joined);
            free(word);
        }
    }
}

/* The weeks' problems belong to the file's assignment, but not to one from the command line. */
static bool read_assignment(GradeConfig *config, const json_t *json, const char *path,
                            Error *error) {
    AUTO_LIST words = {0};
    if (!config_read_words(json, "assignment", &words, error) ||
        !schedule_read(&config->schedule, json, error))
        return false;
    place_folders(&words, path);
    for (size_t i = 0; i < config->schedule.count; i++) {
        place_folders(&config->schedule.weeks[i].problems, path);
        if (words.count > 0)
            list_extend(&words, &config->schedule.weeks[i].problems);
    }
    if (config->assignment.count == 0)
        list_extend(&config->assignment, &words);
    return true;
}

static bool read_roster(GradeConfig *config, const json_t *json, Error *error) {
    AUTO_LIST names = {0};
    if (!config_read_words(json, "roster", &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *name = text_nfc(names.items[i]);
        if (list_contains(&config->roster, name))
            return fail_input(
                error, "\"roster\" lists \"%s\" twice; give each person one name",
                "\"roster\"에 \"%s\" 이름이 두 번 있습니다. 사람마다 다른 이름을 쓰세요", name);
        list_add(&config->roster, name);
    }
    return true;
}

static bool add_alias(GradeConfig *config, const char *spelling, const char *person, Error *error) {
    AUTO_FREE char *alias = text_nfc(spelling);
    AUTO_FREE char *owner = text_nfc(person);
    if (config->roster.count > 0 && !list_contains(&config->roster, owner))
        return fail_input(
            error,
            "\"%s\" is not on the roster; write {\"name on the roster\": "
            "[\"other spelling\"]}",
            "\"%s\": 명단에 없는 이름입니다. {\"명단의 이름\": [\"다른 표기\"]} 꼴로 쓰세요",
            owner);
    const char *taken = config_person(config, alias);
    if (taken != NULL && strcmp(taken, owner) != 0)
        return fail_input(error, "\"%s\" would mean both \"%s\" and \"%s\"",
                          "\"%s\" 표기가 \"%s\", \"%s\" 두 사람을 가리키게 됩니다", alias, taken,
                          owner);
    list_add(&config->aliases, alias);
    list_add(&config->alias_owners, owner);
    return true;
}

static bool read_aliases(GradeConfig *config, json_t *aliases, Error *error) {
    if (aliases != NULL && !json_is_object(aliases))
        return fail_input(error, "expected an object such as {\"name\": [\"other spelling\"]}",
                          "{\"이름\": [\"다른 표기\"]} 같은 객체여야 합니다");
    const char *person;
    json_t *value;
    json_object_foreach (aliases, person, value) {
        AUTO_LIST spellings = {0};
        if (!config_read_words(aliases, person, &spellings, error))
            return false;
        for (size_t i = 0; i < spellings.count; i++)
            if (!add_alias(config, spellings.items[i], person, error))
                return false;
    }
    return true;
}

static bool read_object(GradeConfig *config, json_t *json, const char *path, Error *error) {
    if (!json_is_object(json))
        return fail_input(error,
                          "expected an object with layouts, assignment, weeks, roster or aliases",
                          "layouts, assignment, weeks, roster 또는 aliases가 있는 객체여야 합니다");
    const json_t *format = json_object_get(json, "format");
    if (format != NULL && json_number_value(format) != 1)
        return fail_input(error, "this judge knows only \"format\": 1",
                          "이 채점기는 \"format\": 1만 읽을 수 있습니다");
    return json_check_keys(json, KEYS, error) && read_layouts(config, json, error) &&
           read_assignment(config, json, path, error) && read_roster(config, json, error) &&
           (read_aliases(config, json_object_get(json, "aliases"), error) ||
            fail_at(error, "\"aliases\""));
}

bool config_read(GradeConfig *config, const char *path, Error *error) {
    AUTO_JSON *json = json_read_file(path, error);
    return json && (read_object(config, json, path, error) || fail_at(error, "%s", path));
}

static const char *look_up(const List *keys, const List *values, const char *name) {
    for (size_t i = 0; i < keys->count; i++)
        if (strcasecmp(keys->items[i], name) == 0)
            return values->items[i];
    return NULL;
}

const char *config_person(const GradeConfig *config, const char *name) {
    if (list_contains(&config->roster, name))
        return name; /* even if another name differs from it only in case */
    const char *found = look_up(&config->roster, &config->roster, name);
    if (found == NULL)
        found = look_up(&config->aliases, &config->alias_owners, name);
    return found ? found : look_up(&config->alias_owners, &config->alias_owners, name);
}

void config_free(GradeConfig *config) {
    list_free(&config->layouts);
    list_free(&config->assignment);
    list_free(&config->roster);
    list_free(&config->aliases);
    list_free(&config->alias_owners);
    schedule_free(&config->schedule);
}
