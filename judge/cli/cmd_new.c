#include "base/file.h"
#include "base/locale.h"
#include "base/path.h"
#include "base/text.h"
#include "cli/cli.h"
#include "identify/detect.h"
#include "problem/manifest.h"
#include "problem/name.h"
#include "report/pen.h"

#include <stdlib.h>
#include <string.h>

typedef struct Starter {
    const Language *language;
    char *path;
    Buffer text;
} Starter;

static void starter_free(Starter *starter) {
    free(starter->path);
    buffer_free(&starter->text);
}

/* A control character or a backslash could end the comment, and let the rest of it be code. */
static void write_comment(Starter *starter, const char *text) {
    AUTO_BUFFER escaped = {0};
    text_escape(&escaped, text, strlen(text), false);
    buffer_replace(&escaped, "\\", "/");
    const char *mark = starter->language->line_comment;
    buffer_printf(&starter->text, "%s %s\n", mark ? mark : "//", escaped.data);
}

/* The link lets the judge tell the problem even after the file is renamed. */
static void write_starter(Starter *starter, const Problem *problem) {
    AUTO_FREE char *page = problem_page(problem);
    write_comment(starter, problem->title);
    if (page)
        write_comment(starter, page);
    buffer_putc(&starter->text, '\n');
    starter->language->write_starter(&starter->text, &problem->signature);
}

/* `given` is a file, a folder to put the file in, or NULL. */
static bool choose_file(Starter *starter, const Problem *problem, const char *given, Error *error) {
    bool is_folder = given && (folder_exists(given) || text_ends_with(given, "/"));
    const Language *implied = given && !is_folder ? language_of_path(given) : NULL;
    if (implied && starter->language && implied != starter->language)
        return fail_input(error, "%s is named as a %s file, but --lang asks for %s",
                          "%s is named as a %s file, but --lang asks for %s", given, implied->title,
                          starter->language->title);
    if (!starter->language)
        starter->language = implied ? implied : language_named("c");
    const char *extension = starter->language->extensions[0];
    AUTO_FREE char *name = xasprintf("%s.%s", problem->name, extension);
    if (!given || is_folder)
        starter->path = path_join(given ? given : "", name);
    else if (implied || strcmp(given, "-") == 0)
        starter->path = xstrdup(given);
    else if (*path_extension(given))
        return fail_input(error,
                          "%s: no language has this extension; use .%s, or choose another "
                          "language with --lang",
                          "%s: no language has this extension; use .%s, or choose another "
                          "language with --lang",
                          given, extension);
    else
        starter->path = xasprintf("%s.%s", given, extension);
    return true;
}

/* Whether `judge run` would come to this problem without -p. */
static bool is_recognised(const Starter *starter, const Problem *problem) {
    AUTO_FREE char *folder = path_folder(starter->path);
    if (manifest_exists(folder))
        return path_same(problem->folder, folder);
    AUTO_CATALOG catalog = {0};
    catalog_load(&catalog);
    AUTO_FREE char *resolved = realpath(starter->path, NULL);
    Clues clues = {.path = resolved, .source = starter->text.data, .declared = &problem->signature};
    Detection detection = problem_detect(&catalog, &clues);
    return detection.entry && path_same(problem->folder, detection.entry->folder);
}

static void announce(const Arguments *arguments, const Starter *starter, const Problem *problem,
                     const char *word) {
    AUTO_BUFFER command = {0};
    buffer_puts(&command, "judge run");
    cli_quote(&command, starter->path);
    if (!is_recognised(starter, problem)) {
        buffer_puts(&command, " -p");
        cli_quote(&command, word);
    }
    if (arguments->format == FORMAT_JSON) {
        AUTO_JSON *object =
            json_pack("{si so ss so so}", "format", 1, "problem", json_text_or_null(problem->name),
                      "language", starter->language->name, "file", json_text_or_null(starter->path),
                      "command", json_text_or_null(command.data));
        cli_write_json(arguments, object);
        return;
    }
    AUTO_BUFFER text = {0};
    Pen pen = {&text, arguments->output.color};
    pen_printf(pen, TONE_PLAIN,
               TR("Wrote %s. Judge it with: ", "%s 파일을 만들었습니다. 채점하려면: "),
               starter->path);
    pen_line(pen, TONE_STRONG, command.data);
    pen_send(pen, arguments->output.stream);
}

static bool make_starter(const Arguments *arguments, const char *word, const char *given,
                         Error *error) {
    AUTO_PROBLEM *problem = problem_find(word, error);
    AUTO(starter_free) Starter starter = {.language = arguments->language};
    if (!problem || !choose_file(&starter, problem, given, error))
        return false;
    write_starter(&starter, problem);
    if (strcmp(starter.path, "-") == 0) {
        fputs(starter.text.data, arguments->output.stream);
        return true;
    }
    if (file_exists(starter.path))
        return fail_input(error,
                          "%s already exists, and was left as it is; name another file "
                          "with -o",
                          "%s already exists, and was left as it is; name another file "
                          "with -o",
                          starter.path);
    AUTO_FREE char *folder = path_folder(starter.path);
    if (!folder_make(folder, error) ||
        !file_create(starter.path, starter.text.data, starter.text.size, error))
        return false;
    announce(arguments, &starter, problem, word);
    return true;
}

/* Whether the last of several words belongs to an unquoted title, and so is no file. */
static bool ends_in_title(const List *words) {
    Folded last;
    name_fold(words->items[words->count - 1], &last);
    AUTO_FREE char *title = list_join(words, " ");
    Error ignored;
    AUTO_PROBLEM *problem = last.size > 0 ? problem_find(title, &ignored) : NULL;
    return problem != NULL;
}

static bool read_operands(const Arguments *arguments, List *title, const char **file,
                          Error *error) {
    const List *operands = &arguments->operands;
    list_extend(title, &arguments->problems);
    list_extend(title, operands);
    *file = arguments->output_path;
    bool has_file = title->count > 1 && !ends_in_title(title);
    if (title->count == 0 || (has_file && *file))
        return fail_input(error,
                          "name one problem and at most one file, as in `judge new NAME --lang "
                          "python`; `judge list` shows the problems",
                          "name one problem and at most one file, as in `judge new NAME --lang "
                          "python`; `judge list` shows the problems");
    if (!has_file)
        return true;
    free(title->items[--title->count]);
    title->items[title->count] = NULL;
    *file = operands->items[operands->count - 1];
    if (language_named(*file) && !folder_exists(*file))
        return fail_input(
            error, "\"%s\" would name the file; to choose the language, write --lang %s",
            "\"%s\" would name the file; to choose the language, write --lang %s", *file, *file);
    return true;
}

Status cmd_new(const Arguments *arguments) {
    AUTO_LIST words = {0};
    const char *file;
    Error error;
    if (!read_operands(arguments, &words, &file, &error))
        return cli_fail(&error);
    AUTO_FREE char *title = list_join(&words, " ");
    return make_starter(arguments, title, file, &error) ? STATUS_OK : cli_fail(&error);
}
