#include "report/cross_check.h"

#include "base/locale.h"
#include "base/text.h"
#include "report/excerpt.h"
#include "report/explain.h"

#include <string.h>

enum {
    MAX_SHOWN_UNREAD = 12,
    UNREAD_BYTES = 400,
    SPLIT_INPUT_BYTES = 240,
    SPLIT_ANSWER_BYTES = 100
};

static const Translation NOT_CHECKED[] = {
    [CROSS_HAS_CASES] = {"not checked: it has more cases than examples",
                         "검사하지 않음: 예제 말고도 테스트가 있음"},
    [CROSS_TOO_FEW] = {"not checked: fewer than three people pass the examples",
                       "검사하지 않음: 예제를 통과한 사람이 3명 미만"},
    [CROSS_TOO_FEW_VOTERS] = {"not checked: fewer than two solutions can vote",
                              "검사하지 않음: 투표할 수 있는 풀이가 2개 미만"},
    [CROSS_NO_LENGTHS] = {"not checked: no C file sets its array's length (solution_len)",
                          "검사하지 않음: 배열 길이(solution_len)를 알려 주는 C 파일이 없음"},
    [CROSS_ILLEGAL_INPUTS] =
        {"not checked: the voters fail on most inputs, which seem illegal",
         "검사하지 않음: 만든 입력 대부분에서 풀이들이 실패함(잘못된 입력으로 보임)"},
    [CROSS_FAILED] = {"could not be checked", "검사하지 못함"},
};

/* A second file gets no note: the table of several files already shows which one counts. */
static const Translation ROLE_NOTES[] = {
    [ROLE_COPY] = {"no vote for a copy of another's code", "다른 풀이와 코드가 같아 투표에서 제외"},
    [ROLE_LEFT_OUT] = {"left out, as it does not pass the examples of the group's README",
                       "그룹의 README에 있는 예제를 통과하지 못해 검사에서 제외"},
};

const char *cross_check_heading(void) {
    return TR("Cross-check", "교차 검사");
}

void cross_check_legend(List *lines) {
    list_addf(lines,
              TR("%s Disagrees with the majority on some input. This changes no verdict or score: "
                 "a majority can share a bug, and an input can be illegal.",
                 "%s 어떤 입력에서 다수와 결과가 다릅니다. 다수가 같은 실수를 했거나 입력이 "
                 "올바르지 않을 수도 있어 판정과 점수에는 반영하지 않습니다."),
              DISAGREEMENT_MARK);
}

size_t cross_check_count_disagreements(const Report *report) {
    size_t count = 0;
    for (size_t i = 0; i < report->cross_check_count; i++)
        count += report->cross_checks[i].dissenters;
    return count;
}

static void add_outcome(Table *table, const GroupCheck *check) {
    if (check->state != CROSS_CHECKED)
        table_add(table, check->state == CROSS_FAILED ? TONE_WARNING : TONE_QUIET,
                  translate(NOT_CHECKED[check->state]));
    else if (check->dissenters > 0)
        table_add(table, TONE_WARNING,
                  label_printf(TR("disagreements: %zu", "불일치 %zu건"), check->dissenters).text);
    else if (check->split)
        table_add(table, TONE_WARNING, TR("split, with no majority", "다수 없이 답이 갈림"));
    else if (check->tried == 0)
        table_add(table, TONE_WARNING, TR("no input could be used", "쓸 수 있는 입력이 없음"));
    else
        table_add(table, TONE_PLAIN, TR("no disagreement", "불일치 없음"));
}

static void add_count(Table *table, bool known, size_t count) {
    table_add_number(table, TONE_PLAIN, known ? label_printf("%zu", count).text : "-");
}

Table cross_check_table(const Report *report) {
    Table table =
        TABLE_WITH_HEADINGS(TR("problem", "문제"), TR(">files", ">파일"), TR(">voters", ">투표"),
                            TR(">inputs", ">입력"), TR("outcome", "결과"));
    for (size_t i = 0; i < report->cross_check_count; i++) {
        const GroupCheck *check = &report->cross_checks[i];
        table_add(&table, TONE_PLAIN, wording_problem(check->problem, check->title));
        add_count(&table, check->state != CROSS_HAS_CASES, check->member_count);
        add_count(&table, check->state != CROSS_HAS_CASES && check->state != CROSS_TOO_FEW,
                  group_check_count_role(check, ROLE_VOTER));
        add_count(&table, check->state == CROSS_CHECKED, (size_t)check->tried);
        add_outcome(&table, check);
    }
    return table;
}

/* Adds why an input may be illegal, and then each sentence that was not understood. */
static void add_doubts(const GroupCheck *check, bool maybe_illegal, const char *indent,
                       List *lines) {
    if (check->unread.count > 0)
        list_addf(lines, "%s%s", indent,
                  TR("The input may be illegal. These sentences could not be checked:",
                     "입력이 올바르지 않을 수 있습니다. 다음 문장은 확인하지 못했습니다:"));
    else if (maybe_illegal)
        list_addf(lines, "%s%s", indent,
                  TR("The input may be illegal: check it against the statement.",
                     "입력이 올바르지 않을 수 있습니다. 문제의 제한사항과 맞는지 확인하세요."));
    for (size_t i = 0; i < check->unread.count && i < MAX_SHOWN_UNREAD; i++) {
        const char *sentence = check->unread.items[i];
        size_t size = strlen(sentence);
        size_t kept = size > UNREAD_BYTES ? text_character_start(sentence, UNREAD_BYTES) : size;
        list_addf(lines, "%s“%.*s%s”", indent, (int)kept, sentence, kept < size ? "…" : "");
    }
    if (check->unread.count > MAX_SHOWN_UNREAD)
        list_addf(lines,
                  TR("%sand %zu more, which the JSON lists", "%s그 밖의 %zu개는 JSON에 있습니다"),
                  indent, check->unread.count - MAX_SHOWN_UNREAD);
}

static void add_split(const GroupCheck *check, const char *name, List *lines) {
    AUTO_BUFFER input = {0};
    const char *parameter;
    json_t *value;
    json_object_foreach (json_object_get(check->split, "input"), parameter, value) {
        buffer_printf(&input, "%s%s = ", input.size ? ", " : "", parameter);
        excerpt_value(&input, value, NULL, SPLIT_INPUT_BYTES);
    }
    list_addf(lines, TR("%s: no majority on %s", "%s: 다수 없이 답이 갈린 입력: %s"), name,
              buffer_text(&input));
    const json_t *answers = json_object_get(check->split, "answers");
    for (size_t i = 0; i < json_array_size(answers); i++) {
        const json_t *people = json_object_get(json_array_get(answers, i), "people");
        AUTO_BUFFER line = {0};
        for (size_t p = 0; p < json_array_size(people); p++)
            buffer_printf(&line, "%s%s", p ? ", " : "",
                          json_string_value(json_array_get(people, p)));
        buffer_puts(&line, ": ");
        excerpt_value(&line, json_object_get(json_array_get(answers, i), "answer"),
                      json_object_get(json_array_get(answers, i == 0), "answer"),
                      SPLIT_ANSWER_BYTES);
        list_addf(lines, "  %s", buffer_text(&line));
    }
    add_doubts(check, check->maybe_illegal, "  ", lines);
}

static void add_member_notes(const CrossMember *member, const char *name, List *lines) {
    const char *path = member->result->solution;
    if (ROLE_NOTES[member->role].english)
        list_addf(lines, "%s: %s: %s", name, translate(ROLE_NOTES[member->role]), path);
    if (member->stopped_early)
        list_addf(lines,
                  TR("%s: too slow or too erratic to be given every input: %s",
                     "%s: 너무 느리거나 결과가 일정하지 않아 일부 입력만 검사: %s"),
                  name, path);
}

static void add_notes(const GroupCheck *check, List *lines) {
    const char *name = wording_problem(check->problem, check->title);
    if (check->error) {
        AUTO_FREE char *why = explain_reason(check->error);
        list_addf(lines, "%s: %.*s", name, (int)strcspn(why, "\n"), why);
    }
    for (size_t i = 0; i < check->member_count; i++)
        add_member_notes(&check->members[i], name, lines);
    if (check->out_of_time)
        list_addf(lines,
                  TR("%s: the vote was stopped early, as the solutions were slow or often crashed.",
                     "%s: 풀이가 느리거나 자주 비정상 종료하여 투표를 일찍 멈췄습니다."),
                  name);
    if (check->undecided > 0)
        list_addf(lines,
                  TR("%s: inputs left out for want of a majority: %lld",
                     "%s: 다수의 답이 없어 제외한 입력: %lld개"),
                  name, (long long)check->undecided);
    if (check->split)
        add_split(check, name, lines);
}

void cross_check_notes(const Report *report, List *lines) {
    for (size_t i = 0; i < report->cross_check_count; i++)
        add_notes(&report->cross_checks[i], lines);
}

Label disagreement_summary(const Disagreement *disagreement) {
    return label_printf(TR("disagrees with %zu of %zu voters", "투표한 %2$zu명 중 %1$zu명과 다름"),
                        disagreement->agreed.count,
                        group_check_count_role(disagreement->check, ROLE_VOTER));
}

static void add_list(Details *details, const char *label, const List *items,
                     const char *separator) {
    if (items->count == 0)
        return;
    Buffer *text = details_add(details, label, true);
    for (size_t i = 0; i < items->count; i++) {
        buffer_puts(text, i ? separator : "");
        text_escape(text, items->items[i], strlen(items->items[i]), false);
    }
}

Details disagreement_details(const Disagreement *disagreement) {
    const Outcome *outcome = &disagreement->outcome;
    Failure failure = {.input = disagreement->input,
                       .expected = disagreement->majority,
                       .actual = outcome->actual,
                       .reason = outcome->reason};
    Details details = details_of(&failure, DEPTH_BRIEF);
    for (size_t i = 0; i < details.count; i++)
        if (strcmp(details.items[i].label, details_expected_label()) == 0)
            details.items[i].label = TR("majority", "다수의 답");
    add_list(&details, TR("given by", "다수"), &disagreement->agreed, ", ");
    add_list(&details, TR("not by", "그 밖"), &disagreement->others, ", ");
    AUTO_LIST doubts = {0};
    if (disagreement->length_assumed)
        list_add(&doubts,
                 TR("A C array without solution_len was read at the other answer's length.",
                    "solution_len이 없는 C 배열은 상대 답의 길이만큼 읽었습니다."));
    add_doubts(disagreement->check, disagreement->maybe_illegal, "", &doubts);
    add_list(&details, TR("caution", "주의"), &doubts, "\n");
    return details;
}
