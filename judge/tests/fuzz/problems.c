/* Targets for a problem's own files. */
#include "base/file.h"
#include "base/path.h"
#include "problem/group.h"
#include "problem/import_record.h"
#include "problem/kept_file.h"
#include "problem/kept_store.h"
#include "problem/kept_stranded.h"
#include "problem/pin.h"
#include "problem/view.h"
#include "report/kept_list.h"
#include "report/print.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"

#include <string.h>

static Problem *open_files(const char *manifest, size_t manifest_size, const char *cases,
                           size_t cases_size) {
    Error error;
    fuzz_write("problem.json", manifest, manifest_size);
    fuzz_write("examples.json", cases, cases_size);
    Problem *problem = problem_open(".", &error);
    if (problem && problem_load_cases(problem, &error)) {
        require_usable_cases(problem);
        return problem;
    }
    require_bad_input(&error);
    problem_release(&problem);
    return NULL;
}

static Problem *open_cases(const char *cases, size_t size) {
    static const char MANIFEST[] =
        "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\", \"range\": [0, 9]},"
        " {\"name\": \"words\", \"type\": \"string[]\", \"length\": \"n\", \"unique\": true},"
        " {\"name\": \"grid\", \"type\": \"double[][]\"}], \"returns\": \"long[]\","
        " \"compare\": \"unordered\", \"reference\": \"reference.c\"}";
    fuzz_write("reference.c", "", 0);
    return open_files(MANIFEST, strlen(MANIFEST), cases, size);
}

static const char EXAMPLE[] = "[{\"input\": [2, [\"ab\", \"한\"], [[0.5, 1], [2, 3]]]}]";

int fuzz_manifest(const char *bytes, size_t size) {
    AUTO_PROBLEM *problem = open_files(bytes, size, EXAMPLE, strlen(EXAMPLE));
    return problem != NULL;
}

int fuzz_cases(const char *bytes, size_t size) {
    AUTO_PROBLEM *problem = open_cases(bytes, size);
    return problem != NULL;
}

/* Stands in for the engine, which stores each recipe's input and answer. */
static void make_recipes(Group *group, const Case *made, const Signature *signature) {
    size_t input, answer;
    Error error;
    require(
        stored_write_input(fuzz_write("values", "", 0), made->input, signature, &input, &error) &&
        stored_write_answer("values", made->expected, signature->returns, &answer, &error));
    for (Case *entry = group->cases; entry < group->cases + group->case_count; entry++) {
        if (!entry->recipe)
            continue;
        entry->stored_input = stored_open("values", input, &error);
        entry->stored_expected = stored_open("values", answer, &error);
    }
}

static void require_same_case(const Case *before, const Case *after) {
    require(strcmp(before->name, after->name) == 0 && !before->recipe == !after->recipe);
    if (!before->recipe) {
        require(json_equal(before->input, after->input));
        return;
    }
    require(json_equal(before->recipe->source, after->recipe->source) &&
            recipe_is_pinned(after->recipe));
    require(strcmp(before->recipe->pinned.input.hex, after->recipe->pinned.input.hex) == 0);
}

/* --pin and --save edit a case file as text. It then has its old cases, pinned, and the new one. */
int fuzz_case_edits(const char *bytes, size_t size) {
    AUTO_PROBLEM *before = open_cases(bytes, size);
    if (!before)
        return false;
    Error error;
    AUTO(case_free)
    Case added = {.name = xstrdup("added"),
                  .input = json_pack("[i[s][]]", 1, "]\"}"),
                  .expected = json_pack("[i]", 7)};
    Group *old = &before->groups[0];
    make_recipes(old, &added, &before->signature);
    pin_problem(before);
    require(pin_save(before, &error) &&
            case_file_append(old->path, &added, &before->signature, &error));

    AUTO_PROBLEM *after = problem_open(".", &error);
    require(after && problem_load_cases(after, &error));
    const Group *new = &after->groups[0];
    bool has_added = false;
    require(new->case_count >= old->case_count);
    for (size_t i = 0; i < new->case_count; i++) {
        if (i < old->case_count)
            require_same_case(&old->cases[i], &new->cases[i]);
        has_added |= json_equal(new->cases[i].input, added.input);
    }
    require(has_added);
    return true;
}

static bool read_kept(const char *bytes, size_t size, const Problem *problem, const json_t *columns,
                      Case *entry) {
    Error error;
    if (kept_file_read(fuzz_write("kept.json", bytes, size), problem, columns, entry, &error))
        return true;
    require_bad_input(&error);
    return false;
}

/* A kept case that is accepted fits the signature, and is read back as it is written. */
int fuzz_kept(const char *bytes, size_t size) {
    AUTO_PROBLEM *problem = open_cases(EXAMPLE, strlen(EXAMPLE));
    AUTO_JSON *columns = kept_columns_of(problem);
    AUTO(case_free) Case entry = {0};
    AUTO(case_free) Case again = {0};
    if (!read_kept(bytes, size, problem, columns, &entry))
        return false;
    Error error;
    AUTO_JSON *checked = input_from_json(entry.input, &problem->signature, &error);
    require(json_equal(checked, entry.input));
    AUTO_BUFFER text = {0};
    kept_file_write(&text, entry.input, entry.expected, &problem->signature, columns);
    require(read_kept(text.data, text.size, problem, columns, &again));
    require(json_equal(entry.input, again.input));
    require(entry.expected ? json_equal(entry.expected, again.expected) : !again.expected);
    return true;
}

/* The signature has a parameter of each type, named as in "int0" and "string2". A view that is
 * accepted draws one of them. */
int fuzz_view(const char *bytes, size_t size) {
    Signature signature = {0};
    for (int choice = 0; choice < TYPE_COUNT; choice++) {
        Type type = fuzz_type(choice);
        AUTO_FREE char *name = xasprintf("%s%d", type_name((Type){type.scalar, 0}), type.depth);
        signature_add(&signature, name, type);
    }
    Error error;
    AUTO_JSON *written = json_parse(bytes, size, "view", &error);
    AUTO_JSON *manifest = json_pack("{sO*}", "view", written);
    AUTO_JSON *view = NULL;
    if (!written || !view_read(manifest, &signature, &view, &error)) {
        require_bad_input(&error);
        return false;
    }
    if (!view)
        return false;
    AUTO_JSON *views = json_is_array(view) ? json_incref(view) : json_pack("[O]", view);
    for (size_t i = 0; i < json_array_size(views); i++) {
        const char *drawn = json_whole_text(json_object_get(json_array_get(views, i), "of"));
        require(drawn && signature_has(&signature, drawn));
    }
    return true;
}

/* The input is the record of a folder whose files are empty. If it calls the folder unedited, it
 * notices an edit to any of them. */
int fuzz_import_record(const char *bytes, size_t size) {
    static const char *const FILES[] = {"imported/problem.json", "imported/examples.cases.json",
                                        "imported/statement.ko.md"};
    AUTO_FREE char *folder = fuzz_empty_folder("imported");
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        fuzz_write(FILES[i], "", 0);
    fuzz_write("imported/" IMPORT_RECORD_NAME, bytes, size);
    if (!import_record_is_unedited(folder))
        return false;
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        fuzz_write(FILES[i], "edited", strlen("edited"));
        require(!import_record_is_unedited(folder));
        fuzz_write(FILES[i], "", 0);
    }
    return true;
}

static void require_listable(const KeptProblems *problems) {
    AUTO_JSON *json = kept_problems_to_json(problems);
    require_round_trip(json);
    AUTO_BUFFER view = {0};
    Output output = print_to_buffer(&view, false);
    kept_problems_write(&output, problems);
    fclose(output.stream);
    require_printable(view.data, view.size);
}

/* Whatever the note beside a kept case says, `judge kept` lists the case, and keeping another one
 * repairs the note. A note is accepted when the case is taken for one of the problem's own. */
int fuzz_kept_note(const char *bytes, size_t size) {
    AUTO_PROBLEM *problem = open_cases(EXAMPLE, strlen(EXAMPLE));
    free(problem->title);
    problem->title = xstrdup("합");
    AUTO_FREE char *folder = kept_folder("1");
    Error error;
    require(folder && folder_make(folder, &error));
    AUTO_FREE char *note_path = path_join(folder, ".problem.json");
    AUTO_FREE char *case_path = kept_path(folder, "a");
    static const char KEPT[] = "{\"input\": [0, [], []], \"unchecked\": true}";
    fuzz_write(note_path, bytes, size);
    fuzz_write(case_path, KEPT, strlen(KEPT));

    AUTO_KEPT_PROBLEMS problems = {0};
    require(kept_problems_find(&problems, &error) && problems.count == 1);
    require_listable(&problems);
    AUTO_LIST warnings = {0};
    kept_warn_of_stranded(problem, "local-0", &warnings);

    require(kept_make_folder(folder, problem, &error));
    AUTO_JSON *note = kept_read_note(folder);
    const char *title = json_whole_text(json_object_get(note, "title"));
    require(title && strcmp(title, problem->title) == 0);
    folder_remove(folder);
    return warnings.count > 0;
}
