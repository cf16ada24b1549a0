#include "base/locale.h"
#include "base/parallel.h"
#include "base/path.h"
#include "cli/cli.h"
#include "cli/version.h"
#include "report/pen.h"
#include "result/serialize.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_WIDTH = 12, STATE_WIDTH = 9 };

typedef struct Probe {
    const Language *language;
    const Toolchain *toolchain; /* NULL when it is missing */
    char *version;
    Error error;
} Probe;

typedef struct Survey {
    Probe *probes;
    size_t count;
    atomic_size_t next;
} Survey;

typedef struct Layer {
    const char *name;
    bool found;
    const char *purpose;
    const char *remedy;
} Layer;

enum { LAYER_COUNT = 3 };

static void describe_layers(Layer layers[LAYER_COUNT]) {
    SandboxLayers found = sandbox_available();
    layers[0] = (Layer){
        "landlock", found.landlock_abi > 0,
        TR("keeps solutions out of your files", "풀이가 사용자의 파일에 접근하지 못하게 합니다"),
        TR("needs Linux 5.13 or later with landlock in the lsm= boot option; in a container, its "
           "seccomp profile must allow the landlock calls",
           "Linux 5.13 이상에서 부팅 옵션 lsm=에 landlock이 있어야 합니다. 컨테이너라면 seccomp "
           "프로필이 landlock 호출을 허용해야 합니다")};
    layers[1] = (Layer){
        "seccomp", found.seccomp,
        TR("forbids the network and other processes", "네트워크와 다른 프로세스를 막습니다"),
        TR("needs a kernel built with CONFIG_SECCOMP_FILTER",
           "CONFIG_SECCOMP_FILTER를 켠 커널이 필요합니다")};
    layers[2] = (Layer){
        "namespaces", found.namespaces,
        TR("an optional extra layer", "없어도 되는 추가 보호막입니다"),
        TR("needs unprivileged user namespaces, which Docker and Ubuntu 24.04 restrict (sysctl "
           "kernel.apparmor_restrict_unprivileged_userns)",
           "비특권 사용자 네임스페이스가 필요합니다. Docker와 Ubuntu 24.04는 이를 "
           "제한합니다(sysctl "
           "kernel.apparmor_restrict_unprivileged_userns)")};
}

/* Asking a JVM-based compiler for its version takes seconds, so all are asked at once. */
static void examine(void *context, int worker) {
    Survey *survey = context;
    (void)worker;
    for (size_t i; (i = survey->next++) < survey->count;) {
        Probe *probe = &survey->probes[i];
        probe->toolchain = language_toolchain(probe->language, &probe->error);
        if (probe->toolchain)
            probe->version = probe->language->version(probe->toolchain);
    }
}

static void survey_free(Survey *survey) {
    for (size_t i = 0; i < survey->count; i++)
        free(survey->probes[i].version);
    free(survey->probes);
}

static void write_item(Pen pen, const char *name, bool found, const char *text) {
    pen_space(pen, 2);
    pen_pad(pen, TONE_PLAIN, name, NAME_WIDTH);
    pen_pad(pen, found ? TONE_GOOD : TONE_WARNING, found ? TR("ok", "있음") : TR("missing", "없음"),
            STATE_WIDTH);
    pen_line(pen, TONE_PLAIN, text);
}

static void write_more(Pen pen, const char *text) {
    pen_space(pen, 2 + NAME_WIDTH + STATE_WIDTH);
    pen_line(pen, TONE_QUIET, text);
}

static void write_toolchain(Pen pen, const Probe *probe) {
    const Language *language = probe->language;
    if (!probe->toolchain) {
        write_item(pen, language->title, false, error_message(&probe->error));
        return;
    }
    write_item(pen, language->title, true, probe->version ? probe->version : "");
    write_more(pen, probe->toolchain->program);
    if (language->flags && *language->flags)
        write_more(pen, language->flags);
}

static void write_folder(Pen pen, const char *name, const char *path) {
    pen_space(pen, 2);
    pen_pad(pen, TONE_PLAIN, name, NAME_WIDTH);
    pen_line(pen, TONE_PLAIN, path ? path : TR("none: set HOME", "없음: HOME을 설정하세요"));
}

static void write_text(const Output *output, const Survey *survey, const Layer *layers,
                       const json_t *folders) {
    AUTO_BUFFER out = {0};
    Pen pen = {&out, output->color};
    buffer_puts(&out, "judge " JUDGE_VERSION "\n\n");
    pen_line(pen, TONE_STRONG, TR("Toolchains", "컴파일러와 인터프리터"));
    for (size_t i = 0; i < survey->count; i++)
        write_toolchain(pen, &survey->probes[i]);
    buffer_putc(&out, '\n');
    pen_line(pen, TONE_STRONG, TR("Sandbox", "샌드박스"));
    for (size_t i = 0; i < LAYER_COUNT; i++) {
        write_item(pen, layers[i].name, layers[i].found, layers[i].purpose);
        if (!layers[i].found)
            write_more(pen, layers[i].remedy);
        else if (i == 0)
            write_more(pen, label_printf("ABI %d", sandbox_available().landlock_abi).text);
    }
    if (!layers[0].found || !layers[1].found)
        pen_line(pen, TONE_WARNING,
                 TR("  Run only code that you trust. `judge grade` refuses without --no-sandbox.",
                    "  믿을 수 있는 코드만 실행하세요. `judge grade`는 --no-sandbox 없이는 "
                    "실행되지 않습니다."));
    buffer_putc(&out, '\n');
    pen_line(pen, TONE_STRONG, TR("Folders", "폴더"));
    write_folder(pen, TR("problems", "기본 문제"),
                 json_string_value(json_object_get(folders, "problems")));
    write_folder(pen, TR("cache", "캐시"), json_string_value(json_object_get(folders, "cache")));
    write_folder(pen, TR("data", "데이터"), json_string_value(json_object_get(folders, "data")));
    pen_send(pen, output->stream);
}

static json_t *toolchain_to_json(const Probe *probe) {
    const Language *language = probe->language;
    const Toolchain *toolchain = probe->toolchain;
    return json_pack("{s:s, s:b, s:o, s:o, s:o, s:o, s:o, s:o}", "language", language->name,
                     "found", toolchain != NULL, "program",
                     json_text_or_null(toolchain ? toolchain->program : NULL), "version",
                     json_text_or_null(probe->version), "flags", json_text_or_null(language->flags),
                     "setting", json_text_or_null(language->setting), "install",
                     json_text_or_null(language->install), "message",
                     json_text_or_null(toolchain ? NULL : error_message(&probe->error)));
}

static void write_json(const Arguments *arguments, const Survey *survey, const Layer *layers,
                       json_t *folders) {
    json_t *toolchains = json_array();
    for (size_t i = 0; i < survey->count; i++)
        json_array_append_new(toolchains, toolchain_to_json(&survey->probes[i]));
    json_t *sandbox = json_pack("{s:i}", "landlock_abi", sandbox_available().landlock_abi);
    for (size_t i = 0; i < LAYER_COUNT; i++)
        json_object_set_new(sandbox, layers[i].name, json_boolean(layers[i].found));
    AUTO_JSON *json =
        json_pack("{s:i, s:s, s:o, s:o, s:O}", "format", RESULT_FORMAT, "version", JUDGE_VERSION,
                  "toolchains", toolchains, "sandbox", sandbox, "folders", folders);
    cli_write_json(arguments, json);
}

static json_t *find_folders(void) {
    AUTO_FREE char *problems = path_bundled_problems();
    AUTO_FREE char *cache = path_cache_home();
    AUTO_FREE char *data = path_data_home();
    return json_pack("{s:o, s:o, s:o}", "problems", json_text_or_null(problems), "cache",
                     json_text_or_null(cache), "data", json_text_or_null(data));
}

Status cmd_doctor(const Arguments *arguments) {
    AUTO(survey_free) Survey survey = {0};
    for (size_t i = 0; i < language_count(); i++)
        if (!arguments->language || arguments->language == language_at(i))
            ARRAY_PUSH(survey.probes, survey.count)->language = language_at(i);
    cli_progress("%s", TR("looking for toolchains", "컴파일러 찾는 중"));
    parallel_run(arguments->jobs, examine, &survey);
    cli_progress_clear();

    Layer layers[LAYER_COUNT];
    describe_layers(layers);
    AUTO_JSON *folders = find_folders();
    if (arguments->format == FORMAT_JSON)
        write_json(arguments, &survey, layers, folders);
    else
        write_text(&arguments->output, &survey, layers, folders);
    for (size_t i = 0; i < survey.count; i++)
        if (survey.probes[i].toolchain)
            return STATUS_OK;
    return STATUS_JUDGE;
}
