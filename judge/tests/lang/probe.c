#include "tests/lang/probe.h"

#include "lang/language.h"

static void write_json(const char *path, const char *text) {
    AUTO_BUFFER json = {0};
    buffer_puts(&json, text);
    buffer_replace(&json, "'", "\"");
    write_file(path, json.data);
}

json_t *probe(const char *file, const char *source, const char *parameters, const char *returns,
              const char *cases) {
    need_language(language_of_path(file)->name);
    write_json("made-up/problem.json",
               textf("{'parameters': %s, 'returns': '%s'}", parameters, returns));
    write_json("made-up/examples.json", cases);
    Process *run = JUDGE("run", write_file(file, source), "-p", "./made-up", "--format", "json");
    ck_assert_msg(run->status <= 1, "status %d\n%.1500s\n%.1500s", run->status, run->err, run->out);
    return parse_json(run->out);
}

static void check_words(const char *said, const char *const *parts, size_t count) {
    for (size_t i = 0; i < count && parts[i]; i++)
        assert_contains(said, parts[i]);
    assert_lacks(said, "judge_");
    assert_lacks(said, "judge-entry");
    assert_lacks(said, "/runtime/");
}

void probe_form(const char *file, const Form *form) {
    json_t *result =
        probe(file, form->source,
              "[{'name': 'n', 'type': 'int'}, {'name': 'values', 'type': 'int[]'}]", "int[]",
              "[{'input': [7, [1, 2, 3]], 'expected': [7, 3]},"
              " {'input': [-1, []], 'expected': [-1, 0]}]");
    const char *said =
        textf("%s\n%s", json_at(result, "compiler_output"), json_at(result, "cases.0.message"));
    ck_assert_msg(strcmp(json_at(result, "verdict"), form->verdict) == 0, "%s: %s, not %s\n%.3000s",
                  form->name, json_at(result, "verdict"), form->verdict, said);
    check_words(said, form->said, COUNT_OF(form->said));
}

json_t *probe_counting(const char *file, const char *source, int count) {
    AUTO_BUFFER cases = {0};
    for (int n = 0; n < count; n++)
        buffer_printf(&cases, "%c{'input': [%d], 'expected': %d}", n ? ',' : '[', n, n);
    buffer_putc(&cases, ']');
    return probe(file, source, "[{'name': 'n', 'type': 'int'}]", "int", cases.data);
}

void probe_check_case(const json_t *result, int index, const char *verdict,
                      const char *const *parts) {
    const char *message = json_at(result, textf("cases.%d.message", index));
    const char *found = json_at(result, textf("cases.%d.verdict", index));
    ck_assert_msg(strcmp(found, verdict) == 0, "case %d: %s, not %s\n%.1500s\n%.1500s", index,
                  found, verdict, message, json_at(result, "compiler_output"));
    check_words(message, parts, SIZE_MAX);
}
