#include "tests/verdicts/actions.h"

#include "lang/language.h"

#include <stdlib.h>

const char *copy_fixture(const char *language, const char *stem) {
    need_language(language);
    const char *name = textf("%s.%s", stem, language_named(language)->extensions[0]);
    return write_file(name, read_file(repo_path(textf("judge/tests/verdicts/fixtures/%s", name))));
}

void actions_write_problem(const Action *actions, size_t count) {
    AUTO_JSON *cases = json_array();
    for (const Action *action = actions; action < actions + count; action++)
        json_array_append_new(cases, json_pack("{ss s[ssi] si}", "name", action->name, "input",
                                               action->name, action->text ? action->text : "",
                                               action->number, "expected", action->expected));
    AUTO_FREE char *text = json_dumps(cases, 0);
    write_file("actions/actions.cases.json", text);
    write_file("actions/problem.json",
               "{\"parameters\": [{\"name\": \"action\", \"type\": \"string\"},"
               " {\"name\": \"text\", \"type\": \"string\"}, {\"name\": \"number\", \"type\": "
               "\"int\"}], \"returns\": \"int\", \"limits\": {\"memory_mb\": 128}}");
}

const char *action_field(const json_t *result, const char *action, const char *field) {
    const json_t *cases = json_object_get(result, "cases");
    ck_assert_msg(strcmp(json_at(result, "verdict"), "CE") != 0, "%.3000s",
                  json_at(result, "compiler_output"));
    for (size_t i = 0; i < json_array_size(cases); i++)
        if (strcmp(json_at(json_array_get(cases, i), "name"), action) == 0)
            return json_at(json_array_get(cases, i), field);
    ck_abort_msg("no case is called %s", action);
}

bool has_language(const char *languages, const char *language) {
    return !languages || strstr(textf(" %s ", languages), textf(" %s ", language));
}
