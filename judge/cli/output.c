/* Where results go. For -o they collect in a nameless file, so that an interrupted or failed
 * command leaves the old file as it was and nothing else behind. */
#include "base/file.h"
#include "base/path.h"
#include "cli/core.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

static struct {
    FILE *stream;     /* NULL for standard output */
    const char *name; /* as the user wrote it */
    char *target;     /* the file to replace; NULL when `stream` is the destination itself */
} sink;

static void ignore_signal(int number) {
    (void)number;
}

void output_guard_descriptors(void) {
    /* Read-only, so that writing to a closed standard output is still an error. */
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0 && open("/dev/null", O_RDONLY) < 0)
            _exit(STATUS_JUDGE);
    /* A handler, as SIG_IGN would be inherited by solutions. */
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = ignore_signal, .sa_flags = SA_RESTART},
              NULL);
}

static bool refuse_path(Error *error) {
    return fail_input(error, "-o: cannot write %s: %s", "-o: cannot write %s: %s", sink.name,
                      strerror(errno));
}

/* Makes a file beside the target. The caller frees `path`. */
static int open_sibling(char **path) {
    AUTO_FREE char *folder = path_folder(sink.target);
    *path = path_join(folder, ".judge-XXXXXX");
    return mkostemp(*path, O_CLOEXEC);
}

static bool open_draft(Error *error) {
    AUTO_FREE char *path = NULL;
    int draft = open_sibling(&path);
    if (draft < 0)
        return refuse_path(error);
    unlink(path);
    sink.stream = fdopen(draft, "w+");
    return sink.stream || refuse_path(error);
}

static bool is_open_as(int descriptor, const struct stat *file) {
    struct stat open_file;
    return fstat(descriptor, &open_file) == 0 && open_file.st_dev == file->st_dev &&
           open_file.st_ino == file->st_ino;
}

/* A report under such a name would replace somebody's work, or fail to open. */
static bool check_extension(const Arguments *arguments, Error *error) {
    static const char *const DOCUMENTS[] = {"xls", "xlsx", "ods", "pdf",
                                            "doc", "docx", "hwp", "hwpx"};
    const Language *language = language_of_path(sink.name);
    if (language && !cli_flag(arguments, "source"))
        return fail_input(
            error,
            "-o: %s is named as a %s file, but -o is where the report goes; choose another name",
            "-o: %s is named as a %s file, but -o is where the report goes; choose another name",
            sink.name, language->title);
    for (size_t i = 0; i < COUNT_OF(DOCUMENTS); i++)
        if (strcasecmp(path_extension(sink.name), DOCUMENTS[i]) == 0)
            return fail_input(error,
                              "-o: the judge writes no .%s files; run, compare and grade write "
                              ".csv for a spreadsheet, and .html to send or print",
                              "-o: the judge writes no .%s files; run, compare and grade write "
                              ".csv for a spreadsheet, and .html to send or print",
                              DOCUMENTS[i]);
    return true;
}

static bool begin_replacing(const Arguments *arguments, Error *error) {
    return output_spares_inputs(arguments, sink.target, error) &&
           check_extension(arguments, error) && open_draft(error);
}

static bool open_file(const Arguments *arguments, Error *error) {
    struct stat file;
    if (stat(sink.name, &file) != 0) {
        if (errno != ENOENT || !*path_name(sink.name))
            return refuse_path(error);
        sink.target = xstrdup(sink.name);
        return begin_replacing(arguments, error);
    }
    if (is_open_as(STDOUT_FILENO, &file))
        return true;
    if (!S_ISREG(file.st_mode) || is_open_as(STDERR_FILENO, &file))
        return (sink.stream = fopen(sink.name, "ae")) || refuse_path(error);
    if (access(sink.name, W_OK) != 0 || !(sink.target = realpath(sink.name, NULL)))
        return refuse_path(error);
    return begin_replacing(arguments, error);
}

static bool wants_color(Color color, int descriptor) {
    if (color != COLOR_AUTO)
        return color == COLOR_ALWAYS;
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(descriptor) && !(refusal && *refusal) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

bool output_open(Invocation *invocation, Error *error) {
    Arguments *arguments = &invocation->arguments;
    const char *path = arguments->output_path;
    if (path && strcmp(path, "-") != 0 && !invocation->command->own_output) {
        sink.name = path;
        if (!open_file(arguments, error))
            return false;
    }
    FILE *stream = sink.stream ? sink.stream : stdout;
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
    const char *name = sink.name ? sink.name : "standard output";
    return errno ? fail_system(error, "cannot write to %s", "cannot write to %s", name)
                 : fail_judge(error, "cannot write to %s: it is closed or full",
                              "cannot write to %s: it is closed or full", name);
}

static bool flush(FILE *stream, Error *error) {
    errno = 0;
    return (fflush(stream) == 0 && !ferror(stream)) || fail_write(error);
}

static mode_t target_mode(void) {
    struct stat file;
    if (stat(sink.target, &file) == 0)
        return file.st_mode & 0777;
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static bool copy_draft(int copy) {
    char block[1 << 16];
    off_t offset = 0;
    for (ssize_t size; (size = pread(fileno(sink.stream), block, sizeof block, offset));) {
        if (size < 0 || !file_write_descriptor(copy, block, (size_t)size))
            return false;
        offset += size;
    }
    return true;
}

static bool publish(Error *error) {
    AUTO_FREE char *path = NULL;
    AUTO_CLOSE int copy = open_sibling(&path);
    if (copy < 0)
        return fail_write(error);
    fchmod(copy, target_mode()); /* some file systems have no modes */
    if (copy_draft(copy) && fsync(copy) == 0 && rename(path, sink.target) == 0)
        return true;
    fail_write(error);
    unlink(path);
    return false;
}

Status output_close(Status status) {
    cli_progress_clear();
    Error error;
    bool written = flush(sink.stream ? sink.stream : stdout, &error);
    if (written && sink.stream && sink.target && (status == STATUS_OK || ftello(sink.stream) > 0))
        written = publish(&error);
    if (sink.stream)
        fclose(sink.stream);
    free(sink.target);
    return written ? status : cli_fail(&error);
}

void cli_flush(const Arguments *arguments) {
    Error error;
    if (!flush(arguments->output.stream, &error))
        exit(cli_fail(&error));
}

void cli_write_json(const Arguments *arguments, const json_t *value) {
    AUTO_BUFFER text = {0};
    json_write(&text, value);
    buffer_putc(&text, '\n');
    fwrite(text.data, 1, text.size, arguments->output.stream);
}
