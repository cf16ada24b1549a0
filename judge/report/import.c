#include "report/import.h"

#include "base/path.h"
#include "problem/signature_json.h"
#include "report/print.h"
#include "result/serialize.h"

typedef struct ImportLabel {
    const char *key; /* in JSON */
    Translation text;
} ImportLabel;

static const ImportLabel OUTCOMES[] = {
    [IMPORT_NEW] = {"imported", {"imported", "가져옴"}},
    [IMPORT_UPDATED] = {"updated", {"updated", "갱신함"}},
    [IMPORT_UNCHANGED] = {"unchanged", {"unchanged", "그대로"}},
    [IMPORT_KEPT] = {"kept", {"kept", "유지"}},
    [IMPORT_SKIPPED] = {"skipped", {"skipped", "건너뜀"}},
    [IMPORT_FAILED] = {"failed", {"failed", "실패"}},
};

static const ImportLabel SKIPS[] = {
    [IMPORT_SKIP_SQL] = {"sql", {"SQL", "SQL"}},
    [IMPORT_SKIP_STANDARD_INPUT] = {"standard_input", {"standard input", "표준 입력"}},
    [IMPORT_SKIP_NO_EXAMPLES] = {"no_examples", {"no example table", "입출력 예 표 없음"}},
    [IMPORT_SKIP_OTHER_SITE] = {"other_site", {"another site", "다른 사이트"}},
    [IMPORT_SKIP_CALLBACK] = {"unsupported",
                              {"unsupported (a function as a parameter)",
                               "지원하지 않음 (함수를 받는 매개변수)"}},
};

static const char *const TYPE_SOURCES[] = {
    [TYPES_INFERRED] = "inferred", [TYPES_FROM_SOLUTION] = "solution", [TYPES_GIVEN] = "signature"};

/* Stands in for a path. JSON always has the English. */
static const Translation STANDARD_INPUT = {"standard input", "표준 입력"};

static const char *shown_path(const char *path) {
    return path ? path : translate(STANDARD_INPUT);
}

static const char *source_of_types(const ImportedProblem *problem) {
    if (problem->types_are_stored)
        return TR("an earlier import", "이전 가져오기");
    if (problem->draft->types == TYPES_GIVEN)
        return "--signature";
    return path_name(shown_path(problem->draft->declared_in));
}

static void describe_files(Buffer *line, const ImportedProblem *problem) {
    const ProblemDraft *draft = problem->draft;
    size_t count = json_array_size(draft->cases);
    buffer_puts(line, ": ");
    declared_write(line, &draft->signature);
    buffer_printf(line,
                  count == 1 ? TR(", %zu example", ", 예제 %zu개")
                             : TR(", %zu examples", ", 예제 %zu개"),
                  count);
    if (draft->types == TYPES_INFERRED)
        buffer_puts(line, TR("; types inferred from the values", "; 값에서 타입을 추론함"));
    else
        buffer_printf(line, TR("; types from %s", "; 타입 출처: %s"), source_of_types(problem));
    if (draft->reordered)
        buffer_puts(line, TR("; columns matched by name", "; 열을 이름으로 맞춤"));
    size_t unread = json_array_size(import_unread(problem));
    if (unread > 0)
        buffer_printf(line, TR("; unread sentences: %zu", "; 읽지 못한 문장 %zu개"), unread);
}

static void write_way_out(const Output *output, const char *start, const Error *way_out) {
    AUTO_LIST lines = {0};
    list_split(&lines, error_message(way_out), "\n");
    print_line(output, TONE_PLAIN, "%s: %s", start, lines.items[0]);
    for (size_t i = 1; i < lines.count; i++)
        print_line(output, TONE_PLAIN, "%10s%s", "", lines.items[i]);
}

void import_write_problem(const Output *output, const ImportedProblem *problem) {
    bool skipped = problem->outcome == IMPORT_SKIPPED;
    if (problem->outcome == IMPORT_UNCHANGED || problem->outcome == IMPORT_FAILED ||
        (skipped && problem->skip == IMPORT_SKIP_OTHER_SITE))
        return;
    AUTO_BUFFER line = {0};
    buffer_printf(&line, "%-9s", translate(OUTCOMES[problem->outcome].text));
    if (problem->id)
        buffer_printf(&line, " %s", problem->id);
    if (problem->title || !problem->id)
        buffer_printf(&line, " %s", problem->title ? problem->title : shown_path(problem->path));
    if (import_wrote_files(problem))
        describe_files(&line, problem);
    else if (skipped && !problem->way_out)
        buffer_printf(&line, ": %s", translate(SKIPS[problem->skip].text));
    else if (!skipped)
        buffer_printf(&line,
                      TR(": your edits in %s stand; remove it to import afresh",
                         ": %s의 수정 내용을 그대로 둡니다. 새로 가져오려면 폴더를 지우세요"),
                      problem->folder);
    if (problem->way_out)
        write_way_out(output, buffer_text(&line), problem->way_out);
    else
        print_line(output, TONE_PLAIN, "%s", buffer_text(&line));
}

Error import_locate_failure(const ImportedProblem *problem) {
    Error error = *problem->error;
    if (!problem->error_has_path)
        fail_at(&error, "%s", shown_path(problem->path));
    return error;
}

static void write_counts(Buffer *line, const size_t *counts, const ImportLabel *labels,
                         size_t size) {
    const char *separator = "";
    for (size_t i = 0; i < size; i++) {
        if (counts[i] == 0)
            continue;
        buffer_printf(line, TR("%1$s%2$zu %3$s", "%1$s%3$s %2$zu개"), separator, counts[i],
                      translate(labels[i].text));
        separator = ", ";
    }
}

void import_write_summary(const Output *output, const ImportSummary *summary) {
    AUTO_BUFFER line = {0};
    write_counts(&line, summary->outcomes, OUTCOMES, IMPORT_OUTCOME_COUNT);
    if (summary->outcomes[IMPORT_SKIPPED] > 0) {
        buffer_puts(&line, TR(". Skipped: ", ". 건너뛴 이유: "));
        write_counts(&line, summary->skips, SKIPS, IMPORT_SKIP_COUNT);
    }
    if (summary->folder)
        buffer_printf(&line, TR(". See %s", ". 위치: %s"), summary->folder);
    print_line(output, TONE_PLAIN, "%s", buffer_text(&line));
}

void import_advice(const ImportSummary *summary, List *lines) {
    if (summary->inferred > 0)
        list_addf(
            lines,
            TR("Types were inferred for %zu. To correct them, import that problem again with "
               "--signature, or edit its problem.json.",
               "%zu개 문제의 타입을 추론했습니다. 바로잡으려면 그 문제를 --signature와 함께 다시 "
               "가져오거나 problem.json을 고치세요."),
            summary->inferred);
    if (summary->partly_read > 0)
        list_addf(lines,
                  TR("The constraints of %zu were read only in part. `judge show ID` lists the "
                     "rest, and says how to add it.",
                     "%zu개 문제는 제한사항을 일부만 읽었습니다. `judge show 번호`에서 나머지와 "
                     "추가하는 방법을 볼 수 있습니다."),
                  summary->partly_read);
}

json_t *import_problem_to_json(const ImportedProblem *problem) {
    json_t *object =
        json_pack("{s:s, s:o, s:o, s:o, s:o}", "outcome", OUTCOMES[problem->outcome].key, "path",
                  json_text_or_null(problem->path ? problem->path : STANDARD_INPUT.english), "id",
                  json_text_or_null(problem->id), "title", json_text_or_null(problem->title),
                  "folder", json_text_or_null(problem->folder));
    if (problem->outcome == IMPORT_SKIPPED)
        json_object_set_new(object, "reason", json_string(SKIPS[problem->skip].key));
    if (problem->outcome == IMPORT_FAILED)
        json_object_set_new(object, "message", json_text_or_null(error_message(problem->error)));
    if (problem->way_out)
        json_object_set_new(object, "message", json_text_or_null(error_message(problem->way_out)));
    if (!import_wrote_files(problem))
        return object;
    const ProblemDraft *draft = problem->draft;
    signature_write(&draft->signature, object);
    json_object_set_new(object, "types", json_string(TYPE_SOURCES[draft->types]));
    json_object_set_new(object, "examples",
                        json_integer((json_int_t)json_array_size(draft->cases)));
    json_t *unread = import_unread(problem);
    json_object_set_new(object, "unread", unread ? json_incref(unread) : json_array());
    return object;
}

static json_t *counts_to_json(const size_t *counts, const ImportLabel *labels, size_t size) {
    json_t *object = json_object();
    for (size_t i = 0; i < size; i++)
        json_object_set_new(object, labels[i].key, json_integer((json_int_t)counts[i]));
    return object;
}

json_t *import_to_json(const char *into, const ImportSummary *summary, json_t *problems) {
    return json_pack(
        "{s:i, s:o, s:o, s:o, s:O}", "format", RESULT_FORMAT, "into", json_text_or_null(into),
        "counts", counts_to_json(summary->outcomes, OUTCOMES, IMPORT_OUTCOME_COUNT), "skipped",
        counts_to_json(summary->skips, SKIPS, IMPORT_SKIP_COUNT), "problems", problems);
}
