#include "cli/cli.h"
#include "report/grade.h"
#include "workflow/grade/readme_section.h"

#include <unistd.h>

static void show_line(const GradeMeter *meter, const char *line) {
    if (line && meter->on_terminal)
        cli_progress(line);
    else if (line)
        cli_note("%s", line);
}

static void show_progress(void *context, const GradeProgress *progress) {
    AUTO_FREE char *line = grade_meter_line(context, progress);
    show_line(context, line);
}

static void show_cross_progress(void *context, const CrossProgress *progress) {
    AUTO_FREE char *line = grade_meter_cross_line(context, progress);
    show_line(context, line);
}

static void show_warning(void *context, const char *text) {
    (void)context;
    cli_warn(text);
}

static void show_note(void *context, const char *text) {
    (void)context;
    cli_note("%s", text);
}

static void show_closing_messages(const Grades *grades) {
    AUTO_LIST notes = {0};
    AUTO_LIST warnings = {0};
    grade_closing_messages(grades, &notes, &warnings);
    cli_progress_clear();
    for (size_t i = 0; i < notes.count; i++)
        cli_note("%s", notes.items[i]);
    cli_warn_each(&warnings);
}

static bool check_merge_options(const Arguments *arguments, Error *error) {
    static const char *const NOT_WITH_MERGE[] = {"layout", "config", "dry-run", "shard",
                                                 "week",   "person", "changed"};
    for (size_t i = 0; i < COUNT_OF(NOT_WITH_MERGE); i++)
        if (cli_flag(arguments, NOT_WITH_MERGE[i]) != NULL)
            return fail_input(
                error, "--%s belongs to the runs that make the shards, not to --merge",
                "--%s 옵션은 --merge가 아니라 샤드를 만들 때 쓰세요", NOT_WITH_MERGE[i]);
    return true;
}

static bool check_exclusions(const Arguments *arguments, Error *error) {
    static const struct {
        const char *flag, *other;
    } EXCLUSIONS[] = {
        {"update-readme", "changed"}, {"update-readme", "person"}, {"update-readme", "shard"},
        {"update-readme", "dry-run"}, {"person", "shard"},
    };
    for (size_t i = 0; i < COUNT_OF(EXCLUSIONS); i++)
        if (cli_flag(arguments, EXCLUSIONS[i].flag) && cli_flag(arguments, EXCLUSIONS[i].other))
            return fail_input(error, "--%s needs results that --%s leaves out; run the two apart",
                              "--%s에 필요한 결과가 --%s 옵션을 쓰면 빠집니다. 따로 실행하세요",
                              EXCLUSIONS[i].flag, EXCLUSIONS[i].other);
    const char *readme = cli_flag(arguments, "update-readme");
    return readme == NULL || readme_section_check(readme, error);
}

static Status update_readme(const char *path, const Grades *grades) {
    AUTO_FREE char *text = grade_readme_text(grades);
    bool changed;
    Error error;
    if (!readme_section_write(path, text, &changed, &error))
        return cli_fail(&error);
    cli_note(changed ? TR("Updated %s.", "%s 파일을 갱신했습니다.")
                     : TR("%s is up to date.", "%s 파일은 이미 최신입니다."),
             path);
    return STATUS_OK;
}

static bool read_shard_and_format(const Arguments *arguments, GradeRequest *request, Error *error) {
    const char *shard = cli_flag(arguments, "shard");
    if (shard != NULL && !shard_parse(shard, &request->work.shard, error))
        return false;
    request->work.keep_sources = arguments->format == FORMAT_HTML || shard != NULL;
    if (arguments->format == FORMAT_TEXT || arguments->format == FORMAT_JSON)
        return true;
    if (request->mode == GRADE_DRY_RUN)
        return fail_input(error, "--dry-run writes text or json",
                          "--dry-run은 text나 json으로만 출력합니다");
    return shard == NULL ||
           fail_input(error, "a shard is always JSON; choose the format with --merge",
                      "샤드는 항상 JSON입니다. 형식은 --merge를 할 때 고르세요");
}

static bool read_config(const Arguments *arguments, GradeConfig *config, Error *error) {
    AUTO_LIST layouts = {0};
    cli_flag_values(arguments, "layout", &layouts);
    list_extend(&config->assignment, &arguments->problems);
    config->language = arguments->language;
    config->limits = arguments->limits;
    config->week = cli_flag(arguments, "week");
    config->person = cli_flag(arguments, "person");
    config->changed_since = cli_flag(arguments, "changed");
    const char *path = cli_flag(arguments, "config");
    return config_add_layouts(config, &layouts, error) &&
           (path == NULL || config_read(config, path, error));
}

static bool check_without_cross_check(const Arguments *arguments, Error *error) {
    static const char *const ITS_OPTIONS[] = {"seed", "count"};
    for (size_t i = 0; i < COUNT_OF(ITS_OPTIONS); i++)
        if (cli_flag(arguments, ITS_OPTIONS[i]) != NULL)
            return fail_input(error, "--%s needs --cross-check",
                              "--%s 옵션은 --cross-check와 함께 쓰세요", ITS_OPTIONS[i]);
    return true;
}

static bool read_cross_check(const Arguments *arguments, CrossOptions *options,
                             GradeRequest *request, Error *error) {
    if (cli_flag(arguments, "cross-check") == NULL)
        return check_without_cross_check(arguments, error);
    if (request->mode == GRADE_MERGE || cli_flag(arguments, "shard") != NULL)
        return fail_input(
            error,
            "--cross-check needs all of a problem's solutions on one machine, so it "
            "goes with neither --shard nor --merge; split the work with -p instead",
            "--cross-check는 한 문제의 풀이가 모두 한 컴퓨터에 있어야 하므로 --shard나 "
            "--merge와 함께 쓸 수 없습니다. 대신 -p로 문제별로 나누세요");
    request->cross_check = options;
    return cli_flag_integer(arguments, "seed", 0, INT64_MAX, &options->seed, error) &&
           cli_flag_integer(arguments, "count", 1, CROSS_MAX_COUNT, &options->count, error);
}

static GradeMode mode_of(const Arguments *arguments) {
    if (cli_flag(arguments, "merge") != NULL)
        return GRADE_MERGE;
    return cli_flag(arguments, "dry-run") != NULL ? GRADE_DRY_RUN : GRADE_JUDGE;
}

Status cmd_grade(const Arguments *arguments) {
    AUTO_GRADE_CONFIG config = {0};
    GradeMeter meter = grade_meter_start(isatty(STDERR_FILENO));
    GradeRequest request = {
        .mode = mode_of(arguments),
        .paths = &arguments->operands,
        .config = &config,
        .work = {.jobs = arguments->jobs,
                 .warm = !cli_flag(arguments, "fresh"),
                 .on_progress = show_progress,
                 .context = &meter},
        .making = cli_case_making(arguments),
        .strict = cli_flag(arguments, "strict") != NULL,
        .accept_no_sandbox = arguments->no_sandbox,
        .on_warning = show_warning,
        .on_note = show_note,
    };
    CrossOptions cross = {.seed = STRESS_DEFAULT_SEED,
                          .jobs = arguments->jobs,
                          .keep_sources = arguments->format == FORMAT_HTML,
                          .on_progress = show_cross_progress,
                          .context = &meter};
    AUTO_GRADE_OUTCOME outcome = {0};
    Error error;
    bool valid = request.mode == GRADE_MERGE ? check_merge_options(arguments, &error)
                                             : read_shard_and_format(arguments, &request, &error) &&
                                                   read_config(arguments, &config, &error);
    if (!valid || !check_exclusions(arguments, &error) ||
        !read_cross_check(arguments, &cross, &request, &error) ||
        !grade_run(&request, &outcome, &error))
        return cli_fail(&error);
    if (request.mode == GRADE_JUDGE)
        show_closing_messages(&outcome.grades);
    if (request.mode == GRADE_DRY_RUN)
        grade_write_preview(&arguments->output, arguments->format, &outcome.plan,
                            request.work.shard, request.cross_check != NULL);
    else
        grade_write(&arguments->output, arguments->format, &outcome.grades);
    const char *readme = cli_flag(arguments, "update-readme");
    return readme ? status_max(outcome.status, update_readme(readme, &outcome.grades))
                  : outcome.status;
}
