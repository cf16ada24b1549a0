/* The options that every command takes. */
#include "base/cache.h"
#include "base/parallel.h"
#include "base/text.h"
#include "cli/choices.h"
#include "problem/limits.h"

#include <string.h>

static bool set_problem(Invocation *invocation, const char *value, Error *error) {
    list_add(&invocation->arguments.problems, value);
    return *value || fail_input(error, "give a problem's name or folder",
                                "문제의 이름이나 폴더를 지정하세요");
}

static bool set_language(Invocation *invocation, const char *value, Error *error) {
    if ((invocation->arguments.language = language_called(value)))
        return true;
    return source_check_language_is_judged(value, error) && language_fail_as_unknown(value, error);
}

static bool set_time(Invocation *invocation, const char *value, Error *error) {
    return limits_parse_time(value, &invocation->arguments.limits, error);
}

static bool set_memory(Invocation *invocation, const char *value, Error *error) {
    return limits_parse_memory(value, &invocation->arguments.limits, error);
}

static bool set_jobs(Invocation *invocation, const char *value, Error *error) {
    int64_t jobs = 0;
    bool parsed = integer_parse(value, 1, MAX_JOBS, &jobs, error);
    invocation->arguments.jobs = (int)jobs;
    return parsed;
}

static bool set_format(Invocation *invocation, const char *value, Error *error) {
    invocation->has_format = true;
    if (format_parse(value, &invocation->arguments.format))
        return true;
    AUTO_LIST names = {0};
    choices_add(&names, VALUE_FORMAT, NULL);
    AUTO_FREE char *others = list_join(&(List){names.items, names.count - 1}, ", ");
    return fail_input(error, "unknown format '%s'; use %s or %s",
                      "'%s' 형식은 지원하지 않습니다. %s, %s 중 하나를 쓰세요", value, others,
                      names.items[names.count - 1]);
}

static bool set_output(Invocation *invocation, const char *value, Error *error) {
    invocation->arguments.output_path = value;
    return *value || fail_input(error, "give a file's name", "파일 이름을 지정하세요");
}

static bool set_database(Invocation *invocation, const char *value, Error *error) {
    invocation->arguments.database = value;
    return *value || fail_input(error, "give a file's name", "파일 이름을 지정하세요");
}

static bool set_locale(Invocation *invocation, const char *value, Error *error) {
    (void)invocation;
    bool korean = strcmp(value, "ko") == 0 || text_starts_with(value, "ko_");
    if (!korean && strcmp(value, "en") != 0 && !text_starts_with(value, "en_"))
        return fail_input(error, "unknown locale '%s'; use en or ko",
                          "'%s' 로케일은 지원하지 않습니다. en이나 ko를 쓰세요", value);
    locale_set(korean ? LOCALE_KO : LOCALE_EN);
    return true;
}

static bool set_color(Invocation *invocation, const char *value, Error *error) {
    return color_parse(value ? value : "always", &invocation->color) ||
           fail_input(error, "'%s' is not auto, always or never",
                      "'%s' 값은 쓸 수 없습니다. auto, always, never 중 하나를 쓰세요", value);
}

/* Starts the Option.apply of an option that takes no value. */
#define SWITCH(name)                                                                               \
    static bool name(Invocation *invocation __attribute__((unused)),                               \
                     const char *value __attribute__((unused)),                                    \
                     Error *error __attribute__((unused)))

SWITCH(set_no_cache) {
    cache_disable();
    return true;
}

SWITCH(set_no_sandbox) {
    invocation->arguments.no_sandbox = true;
    sandbox_disable();
    return true;
}

SWITCH(set_help) {
    invocation->help = true;
    return true;
}

SWITCH(set_version) {
    invocation->version = true;
    return true;
}

const Option COMMON_OPTIONS[] = {
    {"problem", "NAME|DIR", VALUE_PROBLEM, 'p', .apply = set_problem,
     .help = {"the problem, by name, alias, title or folder", "문제의 이름, 별칭, 제목 또는 폴더"}},
    {"lang", "LANGUAGE", VALUE_LANGUAGE, .apply = set_language,
     .help = {"{languages}", "{languages} 중 하나"}},
    {"time-limit", "TIME", .apply = set_time,
     .help = {"CPU time for each case, such as 500ms or 2s", "테스트당 CPU 시간. 예: 500ms, 2s"}},
    {"memory-limit", "SIZE", .apply = set_memory,
     .help = {"memory for each case, such as 64M", "테스트당 메모리. 예: 64M"}},
    {"jobs", "N", .letter = 'j', .apply = set_jobs,
     .help = {"how much to run at once (default: every core)",
              "동시에 실행할 작업의 수 (기본값: 코어 수)"}},
    {"format", "FORMAT", VALUE_FORMAT, .apply = set_format,
     .help = {"text or json; {report_commands} also write {report_formats}",
              "text 또는 json. {report_commands} 명령은 {report_formats} 형식도 지원합니다"}},
    {"output", "FILE", VALUE_FILE, 'o', .apply = set_output,
     .help = {"write the results to FILE, which appears when it is complete",
              "결과를 FILE에 씁니다. 파일은 다 쓴 뒤에 나타납니다"}},
    {"locale", "en|ko", VALUE_LOCALE, .apply = set_locale,
     .help = {"the language of reports", "결과, 도움말, 오류 메시지의 언어"}},
    {"color", "WHEN", VALUE_COLOR, .value_is_optional = true, .apply = set_color,
     .help = {"auto, always or never; alone, always",
              "auto, always, never 중 하나. 값이 없으면 always"}},
    {"no-cache", .apply = set_no_cache,
     .help = {"build everything afresh, and keep nothing",
              "모두 새로 빌드하고 캐시에 남기지 않습니다"}},
    {"no-sandbox", .apply = set_no_sandbox,
     .help = {"limit solutions, but do not confine them",
              "풀이에 제한은 두되 샌드박스로 격리하지 않습니다"}},
    {"db", "FILE", VALUE_FILE, .apply = set_database,
     .help = {"the history database", "제출 기록 데이터베이스"}},
    {"help", .letter = 'h', .apply = set_help,
     .help = {"show this help", "이 도움말을 보여 줍니다"}},
    {"version", .apply = set_version, .help = {"show the version", "버전을 보여 줍니다"}},
    {0},
};
