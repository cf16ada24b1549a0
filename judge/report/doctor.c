#include "report/doctor.h"

#include "base/version.h"
#include "report/print.h"
#include "result/serialize.h"

enum { NAME_WIDTH = 12, STATE_WIDTH = 9 };

static void write_item(const Output *output, const char *name, bool found, const char *text) {
    print_spaces(output, 2);
    print_padded(output, TONE_PLAIN, name, NAME_WIDTH);
    print_padded(output, found ? TONE_GOOD : TONE_WARNING,
                 found ? TR("ok", "있음") : TR("missing", "없음"), STATE_WIDTH);
    print_line(output, TONE_PLAIN, "%s", text);
}

static void write_detail(const Output *output, const char *text) {
    print_spaces(output, 2 + NAME_WIDTH + STATE_WIDTH);
    print_line(output, TONE_QUIET, "%s", text);
}

static void write_toolchain(const Output *output, const ToolchainStatus *status) {
    const Language *language = status->language;
    if (!status->toolchain) {
        write_item(output, language->title, false, error_message(&status->error));
        return;
    }
    write_item(output, language->title, true, status->version ? status->version : "");
    write_detail(output, status->toolchain->program);
    if (language->flags && *language->flags)
        write_detail(output, language->flags);
}

static void write_layer(const Output *output, const char *name, bool found, const char *purpose,
                        const char *remedy) {
    write_item(output, name, found, purpose);
    if (!found)
        write_detail(output, remedy);
}

static void write_sandbox(const Output *output, SandboxLayers layers) {
    bool has_landlock = layers.landlock_abi > 0;
    write_layer(
        output, "landlock", has_landlock,
        TR("keeps solutions out of your files", "풀이가 사용자의 파일에 접근하지 못하게 합니다"),
        TR("needs Linux 5.13 or later with landlock in the lsm= boot option; in a container, its "
           "seccomp profile must allow the landlock calls",
           "Linux 5.13 이상에서 부팅 옵션 lsm=에 landlock이 있어야 합니다. 컨테이너라면 seccomp "
           "프로필이 landlock 호출을 허용해야 합니다"));
    if (has_landlock)
        write_detail(output, label_printf("ABI %d", layers.landlock_abi).text);
    write_layer(
        output, "seccomp", layers.seccomp,
        TR("forbids the network and other processes", "네트워크와 다른 프로세스를 막습니다"),
        TR("needs a kernel built with CONFIG_SECCOMP_FILTER",
           "CONFIG_SECCOMP_FILTER를 켠 커널이 필요합니다"));
    write_layer(output, "namespaces", layers.namespaces,
                TR("an optional extra layer", "없어도 되는 추가 보호막입니다"),
                TR("needs unprivileged user namespaces, which Docker and Ubuntu 24.04 restrict "
                   "(sysctl kernel.apparmor_restrict_unprivileged_userns)",
                   "비특권 사용자 네임스페이스가 필요합니다. Docker와 Ubuntu 24.04는 이를 "
                   "제한합니다(sysctl kernel.apparmor_restrict_unprivileged_userns)"));
    if (!has_landlock || !layers.seccomp)
        print_line(output, TONE_WARNING,
                   TR("  Run only code that you trust. `judge grade` refuses without --no-sandbox.",
                      "  믿을 수 있는 코드만 실행하세요. `judge grade`는 --no-sandbox 없이는 "
                      "실행되지 않습니다."));
}

static void write_folder(const Output *output, const char *name, const char *path) {
    print_spaces(output, 2);
    print_padded(output, TONE_PLAIN, name, NAME_WIDTH);
    print_line(output, TONE_PLAIN, "%s",
               path ? path : TR("none: set HOME", "없음: HOME을 설정하세요"));
}

static void write_heading(const Output *output, const char *text) {
    print_newline(output);
    print_line(output, TONE_STRONG, "%s", text);
}

void doctor_write_text(const Output *output, const DoctorResult *result) {
    fputs("judge " JUDGE_VERSION "\n", output->stream);
    write_heading(output, TR("Toolchains", "컴파일러와 인터프리터"));
    for (size_t i = 0; i < result->toolchain_count; i++)
        write_toolchain(output, &result->toolchains[i]);
    write_heading(output, TR("Sandbox", "샌드박스"));
    write_sandbox(output, result->sandbox);
    write_heading(output, TR("Folders", "폴더"));
    write_folder(output, TR("problems", "기본 문제"), result->problems_folder);
    write_folder(output, TR("cache", "캐시"), result->cache_folder);
    write_folder(output, TR("data", "데이터"), result->data_folder);
}

static json_t *toolchain_to_json(const ToolchainStatus *status) {
    const Language *language = status->language;
    const Toolchain *toolchain = status->toolchain;
    return json_pack(
        "{s:s, s:b, s:o, s:o, s:o, s:o, s:o, s:o}", "language", language->name, "found",
        toolchain != NULL, "program", json_text_or_null(toolchain ? toolchain->program : NULL),
        "version", json_text_or_null(status->version), "flags", json_text_or_null(language->flags),
        "setting", json_text_or_null(language->setting), "install",
        json_text_or_null(translate(language->install)), "message",
        json_text_or_null(toolchain ? NULL : error_message(&status->error)));
}

json_t *doctor_to_json(const DoctorResult *result) {
    json_t *toolchains = json_array();
    for (size_t i = 0; i < result->toolchain_count; i++)
        json_array_append_new(toolchains, toolchain_to_json(&result->toolchains[i]));
    SandboxLayers layers = result->sandbox;
    json_t *sandbox = json_pack("{s:i, s:b, s:b, s:b}", "landlock_abi", layers.landlock_abi,
                                "landlock", layers.landlock_abi > 0, "seccomp", layers.seccomp,
                                "namespaces", layers.namespaces);
    json_t *folders = json_pack(
        "{s:o, s:o, s:o}", "problems", json_text_or_null(result->problems_folder), "cache",
        json_text_or_null(result->cache_folder), "data", json_text_or_null(result->data_folder));
    return json_pack("{s:i, s:s, s:o, s:o, s:o}", "format", RESULT_FORMAT, "version", JUDGE_VERSION,
                     "toolchains", toolchains, "sandbox", sandbox, "folders", folders);
}
