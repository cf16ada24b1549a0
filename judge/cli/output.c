/* Where results go. For -o they collect in a nameless file, so that an interrupted or failed
 * command leaves the old file as it was and nothing else behind. */
#include "cli/output.h"
#include "base/file.h"
#include "base/path.h"
#include "base/system_error.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

static struct {
    FILE *stream;     /* NULL for standard output */
    const char *name; /* as the user wrote it */
    char *target;     /* the file to replace; NULL when `stream` is written to directly */
} destination;

void output_guard_descriptors(void) {
    /* Read-only, so that writing to a closed standard output is still an error. */
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0 && open("/dev/null", O_RDONLY) < 0)
            _exit(STATUS_JUDGE);
}

static bool fail_open(Error *error) {
    return fail_file(error, "-o: cannot write %s", "-o: %s 파일을 쓸 수 없습니다",
                     destination.name);
}

static bool is_open_as(int descriptor, const struct stat *file) {
    struct stat open_file;
    return fstat(descriptor, &open_file) == 0 && open_file.st_dev == file->st_dev &&
           open_file.st_ino == file->st_ino;
}

/* A report named like a source file could replace somebody's solution, and one named like an office
 * document would not open in the program that the name suggests. */
static bool check_extension(const Arguments *arguments, Error *error) {
    static const char *const DOCUMENTS[] = {"xls", "xlsx", "ods", "pdf",
                                            "doc", "docx", "hwp", "hwpx"};
    const Language *language = language_of_path(destination.name);
    if (language && !cli_flag(arguments, "source"))
        return fail_input(
            error,
            "-o: %s is named as a %s file, but -o is where the report goes; choose another name",
            "-o: %s: %s 소스 파일의 이름인데, -o는 보고서를 저장할 곳입니다. 다른 이름을 쓰세요",
            destination.name, language->title);
    for (size_t i = 0; i < COUNT_OF(DOCUMENTS); i++)
        if (strcasecmp(path_extension(destination.name), DOCUMENTS[i]) == 0)
            return fail_input(
                error,
                "-o: the judge writes no .%s files; run, compare and grade write "
                ".csv for a spreadsheet, and .html to send or print",
                "-o: .%s 파일은 만들 수 없습니다. run, compare, grade 명령에서 "
                "스프레드시트용으로는 .csv, 전달이나 인쇄용으로는 .html 파일을 쓰세요",
                DOCUMENTS[i]);
    return true;
}

static bool begin_replacing(const Arguments *arguments, Error *error) {
    if (!output_spares_inputs(arguments, destination.target, error) ||
        !check_extension(arguments, error))
        return false;
    int spool = file_open_spool(destination.target);
    return (spool >= 0 && (destination.stream = fdopen(spool, "w"))) || fail_open(error);
}

static bool open_file(const Arguments *arguments, Error *error) {
    struct stat file;
    if (stat(destination.name, &file) != 0) {
        if (errno != ENOENT || !*path_name(destination.name))
            return fail_open(error);
        destination.target = xstrdup(destination.name);
        return begin_replacing(arguments, error);
    }
    if (is_open_as(STDOUT_FILENO, &file))
        return true;
    if (!S_ISREG(file.st_mode) || is_open_as(STDERR_FILENO, &file))
        return (destination.stream = fopen(destination.name, "ae")) || fail_open(error);
    if (access(destination.name, W_OK) != 0 ||
        !(destination.target = realpath(destination.name, NULL)))
        return fail_open(error);
    return begin_replacing(arguments, error);
}

static bool wants_color(Color color, int descriptor) {
    if (color != COLOR_AUTO)
        return color == COLOR_ALWAYS;
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(descriptor) && !(no_color && *no_color) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

bool output_open(Invocation *invocation, Error *error) {
    Arguments *arguments = &invocation->arguments;
    const char *path = arguments->output_path;
    if (path && strcmp(path, "-") != 0 && !invocation->command->own_output) {
        destination.name = path;
        if (!open_file(arguments, error))
            return false;
    }
    FILE *stream = destination.stream ? destination.stream : stdout;
    struct winsize size = {0};
    ioctl(fileno(stream), TIOCGWINSZ, &size);
    arguments->output = (Output){
        .stream = stream,
        .color = wants_color(invocation->color, fileno(stream)),
        .width = size.ws_col,
    };
    return true;
}

static bool fail_write(Error *error) {
    int number = errno;
    if (destination.name)
        fail_judge(error, "cannot write to %s: ", "%s 파일에 쓸 수 없습니다: ", destination.name);
    else
        fail_judge(error, "cannot write to standard output: ", "표준 출력에 쓸 수 없습니다: ");
    return number ? fail_append_with(error, system_error_text(number))
                  : fail_append(error, "it is closed or full", "닫혔거나 가득 찼습니다");
}

static bool flush(FILE *stream, Error *error) {
    errno = 0;
    return (fflush(stream) == 0 && !ferror(stream)) || fail_write(error);
}

Status output_close(Status status) {
    cli_progress_clear();
    Error error;
    bool written = flush(destination.stream ? destination.stream : stdout, &error);
    if (written && destination.stream && destination.target &&
        (status == STATUS_OK || ftello(destination.stream) > 0))
        written = file_replace_from_spool(destination.target, fileno(destination.stream)) ||
                  fail_write(&error);
    if (destination.stream)
        fclose(destination.stream);
    free(destination.target);
    return written ? status : cli_fail(&error);
}

void cli_flush(const Arguments *arguments) {
    Error error;
    if (!flush(arguments->output.stream, &error))
        exit(cli_fail(&error));
}

void cli_write_json_new(const Arguments *arguments, json_t *value) {
    AUTO_BUFFER text = {0};
    json_write(&text, value);
    json_decref(value);
    fprintf(arguments->output.stream, "%s\n", text.data);
}
