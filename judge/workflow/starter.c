#include "workflow/starter.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "identify/identify.h"
#include "problem/lookup.h"

#include <stdlib.h>
#include <string.h>

/* `given` is StarterRequest.path. */
static bool choose_language_and_path(Starter *starter, const char *given, Error *error) {
    bool is_folder = !given || folder_exists(given) || text_ends_with(given, "/");
    const Language *implied = is_folder ? NULL : language_of_path(given);
    if (implied && starter->language && implied != starter->language)
        return fail_input(error, "%s is named as a %s file, but --lang asks for %s",
                          "%s: 이름은 %s 파일인데 --lang으로 지정한 언어는 %s입니다", given,
                          implied->title, starter->language->title);
    if (!starter->language)
        starter->language = implied ? implied : language_named("c");
    AUTO_FREE char *name = language_file_name(starter->language, starter->problem->name);
    if (is_folder)
        starter->path = path_join(given ? given : "", name);
    else if (implied)
        starter->path = xstrdup(given);
    else if (!source_check_language_is_judged(path_extension(given), error))
        return fail_at(error, "%s", given);
    else if (*path_extension(given))
        return fail_input(error,
                          "%s: no language has this extension; use .%s, or choose another "
                          "language with --lang",
                          "%s: 이 확장자를 쓰는 언어가 없습니다. .%s 확장자를 쓰거나 --lang으로 "
                          "다른 언어를 고르세요",
                          given, starter->language->extensions[0]);
    else
        starter->path = language_file_name(starter->language, given);
    return true;
}

/* A control character or a backslash could end the comment, and let the rest of it be code. */
static void add_comment(Starter *starter, const char *text) {
    AUTO_BUFFER escaped = {0};
    text_escape(&escaped, text, strlen(text), false);
    buffer_replace(&escaped, "\\", "/");
    const char *mark = starter->language->line_comment;
    buffer_printf(&starter->text, "%s %s\n", mark ? mark : "//", escaped.data);
}

bool starter_make(const StarterRequest *request, Starter *starter, Error *error) {
    starter->language = request->language;
    const Problem *problem = starter->problem = problem_find(request->problem, error);
    if (!problem || !choose_language_and_path(starter, request->path, error))
        return false;
    /* The cases show which rows are ragged. A problem with none still gets a starter. */
    Error ignored;
    if (starter->language->has_rectangular_arrays)
        problem_load_cases(starter->problem, &ignored);
    add_comment(starter, problem->title);
    /* The link identifies the problem even after the file is renamed. */
    AUTO_FREE char *link = problem_url(problem);
    if (link)
        add_comment(starter, link);
    if (problem->types_inferred)
        add_comment(starter,
                    TR("The types were inferred from the examples, and may differ from the site's.",
                       "타입은 예제에서 추론한 것이라 사이트와 다를 수 있습니다."));
    buffer_putc(&starter->text, '\n');
    starter->language->write_starter(&starter->text, &problem->signature);
    return true;
}

static bool is_identified(const Starter *starter) {
    AUTO_SOURCE source = {0};
    source_from_bytes(&source, starter->path, starter->language, starter->text.data,
                      starter->text.size);
    AUTO_IDENTIFICATION how = {0};
    Error ignored;
    AUTO_PROBLEM *found = identify_problem(&source, 1, &how, &ignored);
    return found && path_same(found->folder, starter->problem->folder);
}

bool starter_save(Starter *starter, Error *error) {
    if (file_exists(starter->path))
        return fail_input(
            error, "%s already exists, and was left as it is; name another file with -o",
            "%s 파일이 이미 있어 그대로 두었습니다. -o로 다른 파일을 지정하세요", starter->path);
    AUTO_FREE char *folder = path_folder(starter->path);
    if (!folder_make(folder, error) ||
        !file_create(starter->path, starter->text.data, starter->text.size, error))
        return false;
    starter->is_identified = is_identified(starter);
    return true;
}

void starter_free(Starter *starter) {
    problem_release(&starter->problem);
    free(starter->path);
    buffer_free(&starter->text);
}
