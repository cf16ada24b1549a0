/* Targets for results that are read back: a baseline, an attempt in the history, a shard. */
#include "base/text.h"
#include "report/grade.h"
#include "report/print.h"
#include "result/serialize.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"
#include "workflow/baseline.h"
#include "workflow/grade/readme_section.h"

#include <string.h>

static void require_sound_view(Format format, const Buffer *view) {
    Error error;
    AUTO_JSON *json =
        format == FORMAT_JSON ? json_parse(view->data, view->size, "view", &error) : NULL;
    require(json || format != FORMAT_JSON);
    if (format == FORMAT_TEXT)
        require_printable(view->data, view->size);
}

/* A result that is accepted can be stored again, shown in every format and used as a baseline. */
int fuzz_result(const char *bytes, size_t size) {
    Error error;
    AUTO_JSON *json = json_parse(bytes, size, "result", &error);
    AUTO_RESULT *result = json ? result_from_json(json, &error) : NULL;
    if (!result) {
        require_bad_input(&error);
        return false;
    }
    AUTO_JSON *written = result_to_json(result);
    AUTO_RESULT *again = result_from_json(written, &error);
    require(again && again->verdict == result->verdict && again->case_count == result->case_count);
    for (Format format = 0; format < (Format)FORMAT_COUNT; format++) {
        AUTO_BUFFER view = {0};
        require(format_prepare(format, &error));
        Output output = print_to_buffer(&view, false);
        report_write_result(&output, format, result, NULL);
        fclose(output.stream);
        require_sound_view(format, &view);
    }
    AUTO(baseline_changes_free)
    BaselineChanges changes = baseline_compare(&(Baseline){&again, 1}, &result, 1);
    require(!changes.cases_differ);
    return true;
}

/* Shards that are merged give a gradebook in every format. */
int fuzz_shards(const char *bytes, size_t size) {
    AUTO_LIST paths = {0};
    list_add(&paths, fuzz_write("shards.json", bytes, size));
    AUTO_GRADE_OUTCOME outcome = {0};
    Error error;
    if (!grade_run(&(GradeRequest){GRADE_MERGE, .paths = &paths}, &outcome, &error)) {
        require_bad_input(&error);
        return false;
    }
    for (Format format = 0; format < (Format)FORMAT_COUNT; format++) {
        AUTO_BUFFER view = {0};
        require(format_prepare(format, &error));
        Output output = print_to_buffer(&view, false);
        grade_write(&output, format, &outcome.grades);
        fclose(output.stream);
        require_sound_view(format, &view);
    }
    AUTO_FREE char *table = grade_readme_text(&outcome.grades);
    require(!strstr(table, README_START) && !strstr(table, README_END));
    return true;
}

/* A baseline that is accepted has only results for the problem, under its name or a former one. */
int fuzz_baseline(const char *bytes, size_t size) {
    char name[] = "1234-total";
    AUTO_LIST aliases = {0};
    list_add(&aliases, "1234");
    const Problem problem = {.name = name, .aliases = aliases};
    AUTO_BASELINE baseline = {0};
    Error error;
    if (!baseline_read(&baseline, fuzz_write("baseline.json", bytes, size), &problem, &error)) {
        require_bad_input(&error);
        return false;
    }
    require(baseline.count > 0);
    bool is_current = strcmp(baseline.results[0]->problem, name) == 0;
    for (size_t i = 0; i < baseline.count; i++) {
        const char *own = baseline.results[i]->problem;
        require(is_current == (strcmp(own, name) == 0));
        require(strcmp(own, "1234") == 0 || text_starts_with(own, "1234-"));
    }
    BaselineChanges changes = baseline_compare(&baseline, baseline.results, baseline.count);
    baseline_changes_free(&changes);
    return true;
}
