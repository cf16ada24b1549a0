#include "report/problem_details.h"

#include "base/json_stream.h"
#include "base/text.h"
#include "engine/fair_limits.h"
#include "problem/group.h"
#include "problem/signature_json.h"
#include "problem/tag_names.h"
#include "report/constraint_wording.h"
#include "report/print.h"
#include "report/statement_rules.h"
#include "result/serialize.h"

#include <string.h>

enum { LABEL_WIDTH = 11, MAX_VALUE_BYTES = 400 };

static size_t count_challenges(const Group *group) {
    size_t count = 0;
    for (size_t i = 0; i < group->case_count; i++)
        count += group->cases[i].challenge;
    return count;
}

/* NULL when the group's time limit is the same in every language. */
static json_t *times_by_language(const Group *group) {
    json_t *times = group->time_factors ? json_object() : NULL;
    for (size_t i = 0; times && i < language_count(); i++)
        json_object_set_new(times, language_at(i)->name,
                            json_integer(limits_in_group(group, language_at(i)).time_ms));
    return times;
}

static json_t *groups_to_json(const Problem *problem) {
    json_t *groups = json_array();
    for (size_t i = 0; i < problem->group_count; i++) {
        const Group *group = &problem->groups[i];
        json_array_append_new(
            groups,
            json_pack("{so sI sf so so* sI}", "name", json_text_or_null(group->name), "cases",
                      (json_int_t)group->case_count, "score", group->score, "limits",
                      limits_to_json(group->limits), "time_ms_by_language",
                      times_by_language(group), "challenges", (json_int_t)count_challenges(group)));
    }
    return groups;
}

/* A checker decides for itself how near is near enough. */
static bool uses_tolerance(const Problem *problem) {
    return problem->signature.returns.scalar == SCALAR_DOUBLE && !problem->checker;
}

/* As problem.json declares them, and in words. */
static json_t *constraints_to_json(const Problem *problem) {
    AUTO_LIST lines = {0};
    explain_constraints(&problem->constraints, &problem->signature, &lines);
    json_t *object = json_deep_copy(problem->constraints.source);
    json_object_set_new(object, "text", json_texts(&lines));
    return object;
}

json_t *problem_details_to_json(const ProblemDetails *details) {
    const Problem *problem = details->problem;
    AUTO_FREE char *page = problem_url(problem);
    json_t *object = json_pack(
        "{si so so so so so}", "format", RESULT_FORMAT, "name", json_text_or_null(problem->name),
        "title", json_text_or_null(problem->title), "aliases", json_texts(&problem->aliases), "url",
        json_text_or_null(page), "folder", json_text_or_null(problem->folder));
    tags_write(&problem->tags, object);
    signature_write(&problem->signature, object);
    const Group *group = problem_group(problem, EXAMPLES_GROUP);
    json_t *examples = json_array();
    for (size_t i = 0; group && i < group->case_count; i++)
        json_array_append_new(examples,
                              case_as_read_to_json(&group->cases[i], &problem->signature));
    json_object_set_new(object, "types_inferred", json_boolean(problem->types_inferred));
    json_object_set_new(object, "limits", limits_to_json(problem->limits));
    if (uses_tolerance(problem))
        json_object_set_new(object, "tolerance", json_real(problem->comparison.tolerance));
    if (problem->constraints.stated)
        json_object_set_new(object, "constraints", constraints_to_json(problem));
    json_object_set_new(object, "unread", json_texts(&problem->unread));
    if (problem->view)
        json_object_set(object, "view", problem->view);
    json_object_set_new(object, "groups", groups_to_json(problem));
    json_object_set_new(object, "examples", examples);
    json_object_set_new(object, "statement", json_text_or_null(details->statement.data));
    return object;
}

static void write_field(const Output *output, const char *label, const char *text) {
    print_padded(output, TONE_QUIET, label, LABEL_WIDTH);
    print_line(output, TONE_PLAIN, "%s", text);
}

static void write_tags(const Output *output, const Tags *tags) {
    AUTO_FREE char *topics = tag_join_labels(&tags->topics);
    AUTO_FREE char *collections = tag_join_labels(&tags->collections);
    if (tags->has_level)
        write_field(output, TR("Level", "레벨"), label_printf("%d", tags->level).text);
    if (*topics)
        write_field(output, TR("Topic", "유형"), topics);
    if (*collections)
        write_field(output, TR("Collection", "문제집"), collections);
}

static void write_signature(const Output *output, const Problem *problem,
                            const Language *language) {
    const Signature *signature = &problem->signature;
    AUTO_BUFFER text = {0};
    if (language) {
        language->write_signature(&text, signature);
    } else {
        buffer_puts(&text, "solution(");
        for (size_t i = 0; i < signature->count; i++)
            buffer_printf(&text, "%s%s %s", i ? ", " : "", type_name(signature->parameters[i].type),
                          signature->parameters[i].name);
        buffer_printf(&text, ") → %s", type_name(signature->returns));
    }
    if (problem->types_inferred)
        buffer_puts(&text, TR("  (types inferred from the examples)", "  (예제에서 추론한 타입)"));
    write_field(output, TR("Signature", "함수"), text.data);
}

static void write_constraints(const Output *output, const Problem *problem) {
    AUTO_LIST lines = {0};
    explain_constraints(&problem->constraints, &problem->signature, &lines);
    if (problem->validator)
        list_add(&lines, TR("(a validator checks more rules)", "(그 밖의 규칙은 검증기가 확인)"));
    for (size_t i = 0; i < lines.count; i++)
        write_field(output, i == 0 ? TR("Input", "입력") : "", lines.items[i]);
    for (size_t i = 0; i < problem->unread.count; i++)
        write_field(output, i == 0 ? TR("Unread", "읽지 못함") : "", problem->unread.items[i]);
}

static void write_advice(const Output *output, const ProblemDetails *details) {
    AUTO_LIST lines = {0};
    statement_rules_advice(details, &lines);
    if (lines.count > 0)
        print_newline(output);
    for (size_t i = 0; i < lines.count; i++)
        print_line(output, TONE_QUIET, "%s", lines.items[i]);
}

static void write_tolerance(const Output *output, const Problem *problem) {
    AUTO_FREE char *text = xasprintf(TR("%g, absolute or relative", "절대 또는 상대 오차 %g"),
                                     problem->comparison.tolerance);
    write_field(output, TR("Tolerance", "허용 오차"), text);
}

static void write_groups(const Output *output, const Problem *problem, const Language *language) {
    for (size_t i = 0; i < problem->group_count; i++) {
        const Group *group = &problem->groups[i];
        AUTO_BUFFER text = {0};
        buffer_printf(&text, TR("%zu in %s", "%zu개 (%s)"), group->case_count,
                      wording_group(group->name));
        if (problem->scored)
            buffer_printf(&text, TR(", worth %g", ", %g점"), group->score);
        Limits limits = language ? limits_in_group(group, language) : group->limits;
        if (group->time_factors || memcmp(&limits, &problem->limits, sizeof limits) != 0)
            buffer_printf(&text, ", %s", label_limits(limits).text);
        if (group->time_factors && !language)
            buffer_puts(&text,
                        TR(" (more time in slower languages)", " (느린 언어는 시간을 더 줌)"));
        if (count_challenges(group) > 0)
            buffer_printf(&text, TR("; challenges: %zu", ", 도전 테스트 %zu개"),
                          count_challenges(group));
        write_field(output, i == 0 ? TR("Cases", "테스트") : "", text.data);
    }
}

static void write_examples(const Output *output, const Problem *problem) {
    const Group *group = problem_group(problem, EXAMPLES_GROUP);
    for (size_t i = 0; group && i < group->case_count; i++) {
        const Case *example = &group->cases[i];
        print_newline(output);
        print_line(output, TONE_STRONG, "%s", example->name);
        AUTO_JSON *input = case_input(example), *answer = case_expected(example);
        if (!input) {
            AUTO_FREE char *recipe = json_excerpt(example->recipe->source, MAX_VALUE_BYTES);
            print_line(output, TONE_PLAIN, TR("  recipe %s", "  레시피 %s"), recipe);
        }
        for (size_t p = 0; p < json_array_size(input); p++) {
            AUTO_FREE char *value = json_excerpt(json_array_get(input, p), MAX_VALUE_BYTES);
            print_line(output, TONE_PLAIN, "  %s = %s", problem->signature.parameters[p].name,
                       value);
        }
        AUTO_FREE char *expected = json_excerpt(answer, MAX_VALUE_BYTES);
        if (answer)
            print_line(output, TONE_PLAIN, "  → %s", expected);
    }
}

void problem_details_write_text(const Output *output, const ProblemDetails *details,
                                const Language *language) {
    const Problem *problem = details->problem;
    const Buffer *statement = &details->statement;
    AUTO_FREE char *page = problem_url(problem);
    write_field(output, TR("Problem", "문제"), problem->name);
    if (strcmp(problem->title, problem->name) != 0)
        write_field(output, TR("Title", "제목"), problem->title);
    if (page)
        write_field(output, TR("Page", "링크"), page);
    write_tags(output, &problem->tags);
    write_signature(output, problem, language);
    write_constraints(output, problem);
    write_field(output, TR("Limits", "제한"), label_limits(problem->limits).text);
    if (uses_tolerance(problem))
        write_tolerance(output, problem);
    write_groups(output, problem, language);
    write_advice(output, details);
    if (statement->size == 0) {
        write_examples(output, problem);
        return;
    }
    AUTO_BUFFER shown = {0};
    text_escape(&shown, statement->data, statement->size, true);
    fprintf(output->stream, "\n%s%s", shown.data, text_ends_with(shown.data, "\n") ? "" : "\n");
}

/* A name need only be unique in its group, so cases of several groups get their groups' too. */
void problem_write_case_file(const Output *output, const Problem *problem) {
    AUTO_JSON *head = json_pack("{si}", "format", FORMAT_VERSION);
    JsonArrayWriter cases = json_array_writer_open(output->stream, head, "cases", "  ");
    for (const Group *group = problem->groups; group < problem->groups + problem->group_count;
         group++) {
        for (size_t i = 0; i < group->case_count; i++) {
            AUTO_JSON *object = case_to_json(&group->cases[i], &problem->signature);
            if (problem->group_count > 1)
                json_object_set_new(object, "name",
                                    json_sprintf("%s/%s", group->name, group->cases[i].name));
            json_array_writer_add(&cases, object);
        }
    }
    json_array_writer_close(&cases);
    fputc('\n', output->stream);
}
