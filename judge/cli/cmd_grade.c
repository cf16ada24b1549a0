#include "base/clock.h"
#include "base/locale.h"
#include "cli/cli.h"
#include "workflow/grade/grade.h"
#include "workflow/grade/merge.h"
#include "workflow/grade/preview.h"

#include <stdint.h>
#include <unistd.h>

/* How often progress is shown: redrawn on a terminal, a new line in a log. */
enum { TERMINAL_INTERVAL_MS = 100, LOG_INTERVAL_MS = 15000 };

typedef struct Meter {
    bool on_terminal;
    double next_ms;
    size_t resumed;
} Meter;

static void show_progress(void *context, const GradeProgress *progress) {
    Meter *meter = context;
    meter->resumed = progress->resumed;
    if (clock_now_ms() < meter->next_ms)
        return;
    meter->next_ms = clock_now_ms() + (meter->on_terminal ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS);
    AUTO_BUFFER line = {0};
    buffer_printf(&line, TR("Grading %zu/%zu", "채점 중 %zu/%zu"), progress->done, progress->total);
    long seconds = (long)(progress->remaining_ms + 999) / 1000;
    if (progress->remaining_ms >= 0)
        buffer_printf(&line, TR(", about %ld:%02ld left", ", 약 %ld:%02ld 남음"), seconds / 60,
                      seconds % 60);
    if (meter->on_terminal)
        cli_progress("%s", line.data);
    else
        cli_note("%s", line.data);
    if (meter->on_terminal && progress->remaining_ms < 0)
        meter->next_ms = 0; /* the first estimate is worth showing at once */
}

static void warn_all(const List *warnings) {
    for (size_t i = 0; i < warnings->count; i++)
        cli_warn("%s", warnings->items[i]);
}

static Status finish(const Arguments *arguments, const Grades *grades) {
    cli_progress_clear();
    warn_all(&grades->warnings);
    grades_write(grades, &arguments->output, arguments->format);
    /* A shard cannot know which file counts, and its failure would make GNU parallel retry it. */
    return grades_status(grades, cli_flag(arguments, "strict") && grades->shard.count == 0);
}

static Status merge(const Arguments *arguments) {
    static const char *const NOT_WITH_MERGE[] = {"layout", "config", "dry-run", "shard"};
    Error error;
    for (size_t i = 0; i < COUNT_OF(NOT_WITH_MERGE); i++) {
        if (cli_flag(arguments, NOT_WITH_MERGE[i]) != NULL) {
            fail_input(&error, "--%s belongs to the runs that make the shards, not to --merge",
                       "--%s belongs to the runs that make the shards, not to --merge",
                       NOT_WITH_MERGE[i]);
            return cli_fail(&error);
        }
    }
    AUTO_GRADES grades = {0};
    return merge_shards(&arguments->operands, &grades, &error) ? finish(arguments, &grades)
                                                               : cli_fail(&error);
}

static bool read_config(const Arguments *arguments, GradeConfig *config, Error *error) {
    AUTO_LIST layouts = {0};
    cli_flag_values(arguments, "layout", &layouts);
    list_extend(&config->assignment, &arguments->problems);
    config->language = arguments->language;
    config->limits = arguments->limits;
    const char *path = cli_flag(arguments, "config");
    return config_add_layouts(config, &layouts, error) &&
           (path == NULL || config_read(config, path, error));
}

static bool check_options(const Arguments *arguments, Shard *shard, Error *error) {
    const char *part = cli_flag(arguments, "shard");
    bool dry = cli_flag(arguments, "dry-run") != NULL;
    bool plain = arguments->format == FORMAT_TEXT || arguments->format == FORMAT_JSON;
    if (part != NULL && !shard_parse(part, shard, error))
        return false;
    if (dry && !plain)
        return fail_input(error, "--dry-run writes text or json", "--dry-run writes text or json");
    if (part != NULL && !plain)
        return fail_input(error, "a shard is always JSON; choose the format with --merge",
                          "a shard is always JSON; choose the format with --merge");
    return dry || arguments->no_sandbox || sandbox_is_whole() ||
           fail_judge(error,
                      "grade runs other people's code, and this system lacks Landlock or "
                      "seccomp; see `judge doctor`, or accept the risk with --no-sandbox",
                      "grade runs other people's code, and this system lacks Landlock or "
                      "seccomp; see `judge doctor`, or accept the risk with --no-sandbox");
}

static Status judge_plan(const Arguments *arguments, GradePlan *plan, Shard shard) {
    Meter meter = {.on_terminal = isatty(STDERR_FILENO)};
    meter.next_ms = meter.on_terminal ? 0 : clock_now_ms() + LOG_INTERVAL_MS;
    Grading grading = {.jobs = arguments->jobs,
                       .shard = shard,
                       .keep_sources = arguments->format == FORMAT_HTML || shard.count > 0,
                       .on_progress = show_progress,
                       .context = &meter};
    AUTO_GRADES grades = {0};
    Error error;
    if (!grade_run(plan, &grading, &grades, &error))
        return cli_fail(&error);
    if (meter.resumed > 0)
        cli_note(TR("Kept %zu of %zu results from an earlier run; --no-cache judges them again.",
                    "결과 %zu/%zu개는 이전 실행의 것입니다. 다시 채점하려면 --no-cache를 쓰세요."),
                 meter.resumed, grades.graded_count);
    if (grades.total == 0)
        cli_warn("%s", TR("Nothing was graded; --dry-run shows what became of each file.",
                          "채점한 파일이 없습니다. --dry-run으로 파일별 이유를 볼 수 있습니다."));
    return finish(arguments, &grades);
}

Status cmd_grade(const Arguments *arguments) {
    if (cli_flag(arguments, "merge") != NULL)
        return merge(arguments);
    AUTO_GRADE_CONFIG config = {0};
    AUTO_GRADE_PLAN plan = {0};
    Shard shard = {0};
    Error error;
    bool planned = check_options(arguments, &shard, &error) &&
                   read_config(arguments, &config, &error) &&
                   grade_plan_make(&plan, &arguments->operands, &config, &error);
    warn_all(&plan.warnings);
    if (!planned)
        return cli_fail(&error);
    if (cli_flag(arguments, "dry-run") == NULL)
        return judge_plan(arguments, &plan, shard);
    preview_write(&plan, shard, &arguments->output, arguments->format);
    return plan.status;
}
