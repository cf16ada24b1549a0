/* Judges one solution for a person who is watching. */
#include "base/locale.h"
#include "cli/cli.h"
#include "report/explain.h"
#include "report/pen.h"

typedef struct Live {
    const Arguments *arguments;
    RunText text;
} Live;

static void show_start(void *context, const Result *result) {
    Live *live = context;
    cli_progress_clear();
    run_text_start(&live->text, result);
    cli_flush(live->arguments);
}

static void show_case(void *context, const Result *result, size_t index) {
    Live *live = context;
    run_text_case(&live->text, result, index);
    cli_flush(live->arguments);
}

static void add_option(Buffer *line, const char *option, const char *value) {
    cli_quote(line, option);
    cli_quote(line, value);
}

void cli_suggest(Buffer *line, const Arguments *arguments, const char *command, const char *file) {
    AUTO_FREE char *operand = xasprintf("%s%s", file[0] == '-' ? "./" : "", file);
    buffer_printf(line, "judge %s", command);
    cli_quote(line, operand);
    if (arguments->problems.count > 0)
        add_option(line, "-p", arguments->problems.items[0]);
    if (arguments->language)
        add_option(line, "--lang", arguments->language->name);
    if (arguments->limits.time_ms)
        buffer_printf(line, " --time-limit %ldms", arguments->limits.time_ms);
    if (arguments->limits.memory_mb)
        buffer_printf(line, " --memory-limit %ldM", arguments->limits.memory_mb);
}

static void suggest_case(Buffer *line, const Arguments *arguments, const char *command,
                         const Result *result, const CaseResult *entry) {
    cli_suggest(line, arguments, command, result->solution);
    static const char *const carried[] = {"cases", "input", "expect"};
    for (size_t i = 0; i < COUNT_OF(carried); i++) {
        AUTO_LIST values = {0};
        cli_flag_values(arguments, carried[i], &values);
        for (size_t j = 0; j < values.count; j++)
            add_option(line, label_printf("--%s", carried[i]).text, values.items[j]);
    }
    AUTO_FREE char *name = case_path_of(result, entry);
    if (result->case_count > 1 || cli_flag(arguments, "only"))
        add_option(line, "--only", name);
}

/* Appends the command that helps most after this failure, and returns what it is for, or NULL. */
static const char *choose_next(Buffer *line, const Arguments *arguments, const Problem *problem,
                               const Result *result) {
    const CaseResult *first = result_first_failure(result);
    if (result->verdict == VERDICT_JE) {
        buffer_puts(line, "judge doctor");
        return TR("check the toolchains and the sandbox", "컴파일러와 샌드박스 점검하기");
    }
    if (result->verdict == VERDICT_CE || !first) {
        if (cli_flag(arguments, "watch"))
            return NULL;
        cli_suggest(line, arguments, "run", result->solution);
        buffer_puts(line, " --watch");
        return TR("fix the file, and have it judged each time you save",
                  "파일을 고치면서 저장할 때마다 채점하기");
    }
    if (result->verdict == VERDICT_WA && problem->reference) {
        cli_suggest(line, arguments, "stress", result->solution);
        return TR("find the smallest input that breaks it", "틀리는 가장 작은 입력 찾기");
    }
    suggest_case(line, arguments, "debug", result, first);
    return TR("look into the first failure", "첫 실패의 원인 살펴보기");
}

static void write_next(const Arguments *arguments, const Problem *problem, const Result *result) {
    AUTO_BUFFER command = {0};
    const char *purpose = choose_next(&command, arguments, problem, result);
    if (!purpose)
        return;
    AUTO_BUFFER out = {0};
    Pen pen = {&out, arguments->output.color};
    buffer_printf(&out, TR("\nNext, %s:\n  ", "\n다음 단계, %s:\n  "), purpose);
    pen_line(pen, TONE_STRONG, buffer_text(&command));
    pen_send(pen, arguments->output.stream);
}

Result *cli_judge(const Arguments *arguments, const Problem *problem, const Source *source,
                  bool fail_fast) {
    bool is_text = arguments->format == FORMAT_TEXT;
    Live live = {arguments, {.output = &arguments->output, .message_is_told = true}};
    cli_progress(TR("building %s", "%s 빌드 중"), source->path);
    Result *result = engine_judge(problem, source,
                                  &(JudgeOptions){
                                      .jobs = arguments->jobs,
                                      .fail_fast = fail_fast,
                                      .keep_details = is_text && problem->scope == SCOPE_PARTIAL &&
                                                      problem_case_count(problem) == 1,
                                      .on_start = is_text ? show_start : NULL,
                                      .on_case = is_text ? show_case : NULL,
                                      .context = &live,
                                  });
    cli_progress_clear();

    AUTO_FREE char *message = explain_reason(result->reason);
    if (result->verdict == VERDICT_JE && *message)
        cli_note("judge: %s", message);
    if (is_text) {
        run_text_finish(&live.text, result);
        if (verdict_is_failure(result->verdict))
            write_next(arguments, problem, result);
    } else {
        ReportEntry entry = {.result = result, .source = buffer_text(&source->text)};
        report_write(&arguments->output, arguments->format,
                     &(Report){.kind = REPORT_RUN, .entries = &entry, .entry_count = 1});
    }
    return result;
}
