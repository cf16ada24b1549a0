#include "base/locale.h"
#include "base/path.h"
#include "cli/cli.h"
#include "import/import.h"
#include "problem/catalog.h"
#include "problem/signature_json.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct Words {
    const char *key; /* for JSON */
    const char *english, *korean;
} Words;

static const Words OUTCOMES[] = {
    [IMPORT_NEW] = {"imported", "imported", "가져옴"},
    [IMPORT_UPDATED] = {"updated", "updated", "갱신함"},
    [IMPORT_UNCHANGED] = {"unchanged", "unchanged", "그대로"},
    [IMPORT_KEPT] = {"kept", "kept", "유지함"},
    [IMPORT_SKIPPED] = {"skipped", "skipped", "건너뜀"},
    [IMPORT_FAILED] = {"failed", "failed", "실패함"},
};

static const Words SKIPS[] = {
    [SKIP_SQL] = {"sql", "SQL", "SQL"},
    [SKIP_STANDARD_INPUT] = {"standard_input", "standard input", "표준 입력"},
    [SKIP_NO_EXAMPLES] = {"no_examples", "no example table", "입출력 예 표 없음"},
    [SKIP_OTHER_SITE] = {"other_site", "another site", "다른 사이트"},
};

static const char *const TYPE_SOURCES[] = {
    [TYPES_INFERRED] = "inferred", [TYPES_FROM_SOLUTION] = "solution", [TYPES_GIVEN] = "signature"};

typedef struct Tally {
    const Arguments *arguments;
    size_t outcomes[IMPORT_OUTCOME_COUNT];
    size_t skips[SKIP_COUNT];
    size_t inferred;
    char *folder;     /* of the last problem that has one */
    json_t *problems; /* NULL for text */
    Status status;
} Tally;

static const char *say(const Words *words) {
    return TR(words->english, words->korean);
}

static bool was_written(const Imported *imported) {
    return imported->outcome == IMPORT_NEW || imported->outcome == IMPORT_UPDATED;
}

static void describe_draft(Buffer *line, const Draft *draft) {
    size_t count = json_array_size(draft->cases);
    prototype_write(line, &draft->signature);
    buffer_printf(line, TR(", %zu example", ", 예제 %zu개"), count);
    buffer_puts(line, TR(count == 1 ? "" : "s", ""));
    if (draft->types == TYPES_INFERRED)
        buffer_puts(line, TR("; types inferred from the values", "; 값에서 타입을 추론함"));
    else
        buffer_printf(line, TR("; types from %s", "; 타입 출처: %s"), path_name(draft->origin));
    if (draft->reordered)
        buffer_puts(line, TR("; columns matched by name", "; 열을 이름으로 맞춤"));
}

static void print_problem(const Tally *tally, const Imported *imported) {
    AUTO_BUFFER line = {0};
    buffer_printf(&line, "%-9s ", say(&OUTCOMES[imported->outcome]));
    if (imported->id)
        buffer_printf(&line, "%s%s", imported->id, imported->title ? " " : "");
    buffer_puts(&line, imported->title ? imported->title : imported->id ? "" : imported->path);
    if (was_written(imported)) {
        buffer_puts(&line, ": ");
        describe_draft(&line, imported->draft);
    }
    if (imported->outcome == IMPORT_KEPT)
        buffer_printf(&line,
                      TR(": your edits in %s stand; remove it to import afresh",
                         ": %s의 수정 내용을 그대로 둡니다. 새로 가져오려면 폴더를 지우세요"),
                      imported->folder);
    if (imported->outcome == IMPORT_SKIPPED)
        buffer_printf(&line, ": %s", say(&SKIPS[imported->skip]));
    report_write_line(&tally->arguments->output, buffer_text(&line));
}

static json_t *problem_to_json(const Imported *imported) {
    json_t *object = json_pack(
        "{s:s, s:o, s:o, s:o, s:o}", "outcome", OUTCOMES[imported->outcome].key, "path",
        json_text_or_null(imported->path), "id", json_text_or_null(imported->id), "title",
        json_text_or_null(imported->title), "folder", json_text_or_null(imported->folder));
    if (imported->outcome == IMPORT_SKIPPED)
        json_object_set_new(object, "reason", json_string(SKIPS[imported->skip].key));
    if (imported->outcome == IMPORT_FAILED)
        json_object_set_new(object, "message", json_text_or_null(error_message(imported->error)));
    if (!was_written(imported))
        return object;
    const Draft *draft = imported->draft;
    signature_write(&draft->signature, object);
    json_object_set_new(object, "types", json_string(TYPE_SOURCES[draft->types]));
    json_object_set_new(object, "examples",
                        json_integer((json_int_t)json_array_size(draft->cases)));
    return object;
}

static void report_failure(Tally *tally, const Imported *imported) {
    Error error = *imported->error;
    if (!strstr(error_message(&error), imported->path))
        fail_at(&error, "%s", imported->path);
    tally->status = status_max(tally->status, cli_fail(&error));
}

static void report(void *context, const Imported *imported) {
    Tally *tally = context;
    bool skipped = imported->outcome == IMPORT_SKIPPED;
    tally->outcomes[imported->outcome]++;
    tally->skips[imported->skip] += skipped;
    tally->inferred += was_written(imported) && imported->draft->types == TYPES_INFERRED;
    if (imported->folder) {
        free(tally->folder);
        tally->folder = xstrdup(imported->folder);
    }
    /* Other sites' problems and unchanged ones come by the hundred, so they are only counted. */
    bool is_news = imported->outcome != IMPORT_UNCHANGED && imported->outcome != IMPORT_FAILED &&
                   !(skipped && imported->skip == SKIP_OTHER_SITE);
    if (imported->outcome == IMPORT_FAILED)
        report_failure(tally, imported);
    if (tally->problems)
        json_array_append_new(tally->problems, problem_to_json(imported));
    else if (is_news)
        print_problem(tally, imported);
}

static void add_counts(Buffer *line, const size_t *counts, const Words *words, size_t size) {
    const char *separator = "";
    for (size_t i = 0; i < size; i++) {
        if (counts[i] == 0)
            continue;
        buffer_printf(line, "%s%zu %s", separator, counts[i], say(&words[i]));
        separator = ", ";
    }
}

static void print_summary(const Tally *tally, const char *into) {
    AUTO_BUFFER line = {0};
    add_counts(&line, tally->outcomes, OUTCOMES, IMPORT_OUTCOME_COUNT);
    if (tally->outcomes[IMPORT_SKIPPED] > 0) {
        buffer_puts(&line, TR(". Skipped: ", ". 건너뛴 이유: "));
        add_counts(&line, tally->skips, SKIPS, SKIP_COUNT);
    }
    size_t stored = 0;
    for (int outcome = IMPORT_NEW; outcome <= IMPORT_KEPT; outcome++)
        stored += tally->outcomes[outcome];
    if (stored > 0)
        buffer_printf(&line, TR(". See %s", ". 위치: %s"), stored == 1 ? tally->folder : into);
    report_write_line(&tally->arguments->output, buffer_text(&line));
    if (tally->inferred > 0)
        cli_note(
            TR("Types were inferred for %zu. To correct them, import that problem again with "
               "--signature, or edit its problem.json.",
               "%zu개 문제의 타입을 추론했습니다. 바로잡으려면 그 문제를 --signature와 함께 다시 "
               "가져오거나 problem.json을 고치세요."),
            tally->inferred);
}

static json_t *counts_to_json(const size_t *counts, const Words *words, size_t size) {
    json_t *object = json_object();
    for (size_t i = 0; i < size; i++)
        json_object_set_new(object, words[i].key, json_integer((json_int_t)counts[i]));
    return object;
}

static void write_json(const Tally *tally, const char *into) {
    AUTO_JSON *all = json_pack(
        "{s:i, s:o, s:o, s:o, s:O}", "format", 1, "into", json_text_or_null(into), "counts",
        counts_to_json(tally->outcomes, OUTCOMES, IMPORT_OUTCOME_COUNT), "skipped",
        counts_to_json(tally->skips, SKIPS, SKIP_COUNT), "problems", tally->problems);
    cli_write_json(tally->arguments, all);
}

static bool make_request(const Arguments *arguments, const char *default_folder, List *paths,
                         ImportRequest *request, Error *error) {
    const char *into = cli_flag(arguments, "into");
    *request = (ImportRequest){.paths = paths,
                               .into = into ? into : default_folder,
                               .signature = cli_flag(arguments, "signature"),
                               .id = cli_flag(arguments, "id"),
                               .title = cli_flag(arguments, "title")};
    if (request->into == NULL || *request->into == '\0')
        return fail_input(error, "there is nowhere to keep problems; give --into DIR",
                          "there is nowhere to keep problems; give --into DIR");
    list_extend(paths, &arguments->operands);
    if (paths->count == 0 && request->id == NULL && request->title == NULL && isatty(STDIN_FILENO))
        return fail_input(error,
                          "give a saved page, a README or a repository; or --id and --title, "
                          "to paste an example table",
                          "give a saved page, a README or a repository; or --id and --title, "
                          "to paste an example table");
    if (paths->count == 0)
        list_add(paths, "-");
    if (list_contains(paths, "-") && isatty(STDIN_FILENO))
        cli_note("%s", TR("Paste the example table, then press Enter and Ctrl-D.",
                          "입출력 예 표를 붙여 넣은 뒤 Enter와 Ctrl-D를 누르세요."));
    return true;
}

Status cmd_import(const Arguments *arguments) {
    AUTO_FREE char *default_folder = catalog_imported_folder();
    AUTO_LIST paths = {0};
    AUTO_JSON *problems = arguments->format == FORMAT_JSON ? json_array() : NULL;
    Tally tally = {.arguments = arguments, .problems = problems};
    ImportRequest request;
    Error error;
    if (!make_request(arguments, default_folder, &paths, &request, &error) ||
        !import_run(&request, report, &tally, &error))
        return cli_fail(&error);
    if (problems)
        write_json(&tally, request.into);
    else
        print_summary(&tally, request.into);
    free(tally.folder);
    return tally.status;
}
