#include "tests/lang/probe.h"

#include "lang/language.h"

static void check_words(const char *said, const char *const *parts, size_t count) {
    for (size_t i = 0; i < count && parts[i]; i++)
        assert_contains(said, parts[i]);
    assert_lacks(said, "judge_");
    assert_lacks(said, "judge-entry");
    assert_lacks(said, "/runtime/");
}

void probe_form(const char *file, const Form *form) {
    need_language(language_of_path(file)->name);
    json_t *result = scenario_run(
        file, &(Scenario){.signature = "int[] int int[]",
                          .cases = "[[[7, [1, 2, 3]], [7, 3]], [[-1, []], [-1, 0]]]",
                          .source = form->source,
                          .verdict = strcmp(form->verdict, "AC") == 0 ? NULL : form->verdict});
    check_words(
        textf("%s\n%s", json_at(result, "compiler_output"), json_at(result, "cases.0.message")),
        form->said, COUNT_OF(form->said));
}

json_t *probe_counting(const char *file, const char *source, int count) {
    need_language(language_of_path(file)->name);
    AUTO_BUFFER cases = {0};
    for (int n = 0; n < count; n++)
        buffer_printf(&cases, "%c[[%d], %d]", n ? ',' : '[', n, n);
    scenario_write_problem("int int", textf("%s]", cases.data));
    Process *run = JUDGE("run", write_file(file, source), "-p", "./problem", "--format", "json");
    ck_assert_msg(run->status <= 1, "status %d\n%.1500s\n%.1500s", run->status, run->err, run->out);
    return parse_json(run->out);
}

void probe_check_case(const json_t *result, int index, const char *verdict,
                      const char *const *parts) {
    const char *message = json_at(result, textf("cases.%d.message", index));
    const char *found = json_at(result, textf("cases.%d.verdict", index));
    ck_assert_msg(strcmp(found, verdict) == 0, "case %d: %s, not %s\n%.1500s\n%.1500s", index,
                  found, verdict, message, json_at(result, "compiler_output"));
    check_words(message, parts, SIZE_MAX);
}
