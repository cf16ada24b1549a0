#include "report/kept_list.h"

#include "problem/kept_store.h"
#include "report/details.h"
#include "report/print.h"
#include "report/table.h"
#include "result/serialize.h"

enum { INDENT = 2 };

static const char *label_of(const KeptProblem *problem) {
    return wording_problem(problem->name, problem->title);
}

void kept_problems_write(const Output *output, const KeptProblems *problems) {
    if (problems->count == 0) {
        print_line(output, TONE_PLAIN,
                   TR("You have kept no cases. `judge run --input ... --keep` and `judge stress "
                      "--keep` keep one.",
                      "보관한 테스트가 없습니다. `judge run --input ... --keep`이나 `judge stress "
                      "--keep`으로 보관합니다."));
        return;
    }
    AUTO_TABLE table =
        TABLE_WITH_HEADINGS(TR("key", "키"), TR("problem", "문제"), TR(">cases", ">테스트"),
                            TR("problem's folder", "문제 폴더"));
    for (size_t i = 0; i < problems->count; i++) {
        const KeptProblem *problem = &problems->items[i];
        table_add(&table, TONE_PLAIN, problem->key);
        table_add(&table, TONE_PLAIN, label_of(problem));
        table_add_number(&table, TONE_PLAIN, label_printf("%zu", problem->names.count).text);
        table_add(&table, TONE_QUIET, problem->folder ? problem->folder : "");
        table_end_row(&table);
    }
    table_write_text(output, &table);
    print_newline(output);
    print_line(output, TONE_PLAIN,
               TR("`judge kept KEY` shows a problem's cases.",
                  "`judge kept 키` 명령으로 그 문제의 테스트를 봅니다."));
}

static void write_case(const Output *output, const KeptCaseSummary *entry) {
    bool unchecked = !entry->damage && !entry->expected && !entry->short_expected;
    print_newline(output);
    print_text(output, TONE_STRONG, "%s", entry->name);
    print_line(output, entry->damage ? TONE_BAD : TONE_QUIET, "%s",
               entry->damage ? TR(" (damaged)", " (손상됨)")
               : unchecked   ? TR(" (unchecked: no expected answer)", " (기댓값 없음)")
                             : "");
    if (entry->damage)
        print_line(output, TONE_PLAIN, "%*s%s", INDENT, "", entry->damage);
    Failure values = {.input = entry->input,
                      .expected = entry->expected,
                      .short_input = entry->short_input,
                      .short_expected = entry->short_expected};
    details_write(output, &values, DEPTH_BRIEF, INDENT);
}

void kept_cases_write(const Output *output, const KeptProblem *problem) {
    if (problem->names.count == 0) {
        print_line(output, TONE_PLAIN, TR("%s has no kept cases.", "%s: 보관한 테스트가 없습니다."),
                   label_of(problem));
        return;
    }
    print_text(output, TONE_STRONG, "%s", label_of(problem));
    print_line(output, TONE_PLAIN, TR(": %zu kept, in %s", ": %zu개 보관, 위치: %s"),
               problem->names.count, problem->path);
    for (size_t i = 0; i < problem->names.count; i++)
        write_case(output, &problem->cases[i]);
    AUTO_FREE char *command = kept_remove_command(problem->key, "NAME");
    print_newline(output);
    print_line(output, TONE_PLAIN,
               TR("`%s` removes one, and --clear all of them.",
                  "하나를 지우려면 `%s`, 모두 지우려면 --clear를 쓰세요."),
               command);
}

void kept_removal_write(const Output *output, const KeptProblem *problem, const List *removed) {
    for (size_t i = 0; i < removed->count; i++)
        print_line(output, TONE_PLAIN, TR("Removed %s.", "%s 테스트를 지웠습니다."),
                   removed->items[i]);
    print_line(output, TONE_PLAIN,
               TR("Kept cases left for %s: %zu", "%s에 남은 보관 테스트: %zu개"), label_of(problem),
               problem->names.count);
}

/* Adds the problem's fields to the object, and returns it. */
static json_t *with_problem(json_t *object, const KeptProblem *problem) {
    json_object_update_new(object,
                           json_pack("{so so so so sI}", "key", json_text_or_null(problem->key),
                                     "problem", json_text_or_null(problem->name), "title",
                                     json_text_or_null(problem->title), "folder",
                                     json_text_or_null(problem->folder), "count",
                                     (json_int_t)problem->names.count));
    return object;
}

json_t *kept_problems_to_json(const KeptProblems *problems) {
    json_t *items = json_array();
    for (size_t i = 0; i < problems->count; i++)
        json_array_append_new(items, with_problem(json_object(), &problems->items[i]));
    return json_pack("{si so}", "format", RESULT_FORMAT, "problems", items);
}

static json_t *summary_to_json(const KeptCaseSummary *entry) {
    json_t *object = json_pack("{so so sO? sO? sO* sO*}", "name", json_text_or_null(entry->name),
                               "file", json_text_or_null(entry->path), "input", entry->input,
                               "expected", entry->expected, "short_input", entry->short_input,
                               "short_expected", entry->short_expected);
    if (entry->damage)
        json_object_set_new(object, "error", json_text_or_null(entry->damage));
    else if (!entry->expected && !entry->short_expected)
        json_object_set_new(object, "unchecked", json_true());
    return object;
}

json_t *kept_cases_to_json(const KeptProblem *problem) {
    json_t *cases = json_array();
    for (size_t i = 0; i < problem->names.count; i++)
        json_array_append_new(cases, summary_to_json(&problem->cases[i]));
    json_t *object = with_problem(json_pack("{si}", "format", RESULT_FORMAT), problem);
    json_object_set_new(object, "cases", cases);
    return object;
}

json_t *kept_removal_to_json(const KeptProblem *problem, const List *removed) {
    json_t *object = with_problem(json_pack("{si}", "format", RESULT_FORMAT), problem);
    json_object_set_new(object, "removed", json_texts(removed));
    return object;
}
