/* Importing a pasted table or a dropped page. */
#include "serve/api/handlers.h"

#include "base/file.h"
#include "base/path.h"
#include "problem/lookup.h"
#include "report/import.h"
#include "report/print.h"
#include "serve/api/fields.h"

#include <sodium.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct ImportReport {
    json_t *problems;
    Output lines;
    bool is_refused;
    Error failure; /* its status is STATUS_OK unless the page could not be read */
} ImportReport;

static void note_problem(void *context, const ImportedProblem *problem) {
    ImportReport *report = context;
    json_array_append_new(report->problems, import_problem_to_json(problem));
    import_write_problem(&report->lines, problem);
    Error ignored;
    AUTO_PROBLEM *used =
        problem->folder && problem->id ? problem_find_in_catalog(problem->id, &ignored) : NULL;
    if (used && !path_same(used->folder, problem->folder))
        print_line(&report->lines, TONE_PLAIN,
                   TR("The judge already has this problem as %s, which is used instead.",
                      "이미 들어 있는 문제(%s)여서 그것을 대신 씁니다."),
                   TR(used->name, used->title));
    report->is_refused |= problem->outcome == IMPORT_FAILED || problem->outcome == IMPORT_SKIPPED;
    if (problem->outcome == IMPORT_FAILED)
        report->failure = *problem->error;
}

static bool read_page(const json_t *body, Buffer *page, Error *error) {
    const char *key = field_value(body, "base64") ? "base64" : "text", *text = NULL;
    if (!field_required_text(body, key, &text, error))
        return false;
    size_t size = strlen(text);
    if (strcmp(key, "text") == 0) {
        buffer_add(page, text, size);
        return true;
    }
    unsigned char *bytes = (unsigned char *)buffer_reserve(page, size);
    if (sodium_base642bin(bytes, size, text, size, "\r\n", &size, NULL,
                          sodium_base64_VARIANT_ORIGINAL) != 0)
        return fail_input(error, "base64: this is not Base64", "base64: Base64가 아닙니다");
    buffer_resize(page, size);
    return true;
}

static bool read_request(const json_t *body, ImportRequest *request, Error *error) {
    static const char *const KEYS[] = {"text", "base64", "id", "title", "signature", NULL};
    AUTO_BUFFER page = {0};
    if (!json_check_keys(body, KEYS, error) || !read_page(body, &page, error) ||
        !field_text(body, "id", &request->id, error) ||
        !field_text(body, "title", &request->title, error) ||
        !field_text(body, "signature", &request->signature, error))
        return false;
    if (!request->into)
        return fail_judge(error, "there is no home folder for imported problems; set HOME",
                          "가져온 문제를 둘 홈 폴더가 없습니다. HOME을 설정하세요");
    return (file_write_descriptor(request->input, buffer_text(&page), page.size) &&
            lseek(request->input, 0, SEEK_SET) == 0) ||
           fail_system(error, "cannot hold the page", "페이지를 담아 둘 수 없습니다");
}

static json_t *refuse(const ImportReport *report, const List *lines, Error *error) {
    AUTO_FREE char *why = list_join(lines, "\n");
    if (report->failure.status != STATUS_OK)
        *error = report->failure;
    else if (*why)
        fail_input(error, "%s", "%s", why);
    else
        fail_input(error, "this is another site's problem", "다른 사이트의 문제입니다");
    return NULL;
}

json_t *api_import(ApiCall *call, Error *error) {
    AUTO_FREE char *into = catalog_imported_folder();
    AUTO_CLOSE int page = memfd_create("page", MFD_CLOEXEC);
    AUTO_LIST paths = {0};
    list_add(&paths, "-");
    AUTO_JSON *problems = json_array();
    AUTO_BUFFER text = {0};
    ImportReport report = {problems, .lines = print_to_buffer(&text, false)};
    ImportRequest request = {&paths, page, into, .on_problem = note_problem, .context = &report};
    AUTO_IMPORT_SUMMARY summary = {0};
    bool ran = read_request(call->body, &request, error) && import_run(&request, &summary, error);
    fclose(report.lines.stream);
    AUTO_LIST messages = {0};
    list_split(&messages, buffer_text(&text), "\n");
    if (!ran || report.is_refused)
        return ran ? refuse(&report, &messages, error) : NULL;
    import_advice(&summary, &messages);
    json_t *answer = import_to_json(into, &summary, problems);
    json_object_set_new(answer, "messages", json_texts(&messages));
    return answer;
}
