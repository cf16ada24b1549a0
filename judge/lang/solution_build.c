#include "lang/solution_build.h"

#include "base/file.h"
#include "lang/support.h"

#include <fcntl.h>
#include <string.h>

/* Far more than an ordinary build writes. With less free, the disk counts as full. */
enum { BUILD_ROOM_MB = 16 };

/* Starts `build` afresh, with the toolchain, signature, mode and folder of `request`. */
static bool build_text(const Language *language, Build request, const Buffer *source, Build *build,
                       Error *error) {
    buffer_free(&build->output);
    *build = (Build){.toolchain = request.toolchain,
                     .signature = request.signature,
                     .mode = request.mode,
                     .source = buffer_text(source),
                     .folder = request.folder};
    bool built =
        build_write(build, language->source_name, source, error) && language->build(build, error);
    pins_release(&build->pins);
    return built;
}

static bool empty_folder(const char *path, Error *error) {
    AUTO_CLOSE int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return (folder >= 0 && folder_clear(folder)) ||
           fail_system(error, "cannot empty %s", "%s 폴더를 비울 수 없습니다", path);
}

/* An ordinary compile error names the solution's file. A compiler that could not start does not. */
static bool machine_may_be_at_fault(const Language *language, const Build *build) {
    if (!build->failed || build->stop == COMPILER_OUT_OF_TIME ||
        build->stop == COMPILER_OUT_OF_MEMORY)
        return false;
    return build->transient ||
           (!build->mismatched && !strstr(buffer_text(&build->output), language->source_name));
}

static bool check_disk(const char *folder, Error *error) {
    return folder_has_room(folder, (size_t)BUILD_ROOM_MB << 20) ||
           fail_judge(error, "the compiler failed on a full disk: under %d MB are free in %s",
                      "디스크가 가득 차 컴파일하지 못했습니다. 남은 공간이 %dMB 미만입니다: %s",
                      BUILD_ROOM_MB, folder);
}

/* Builds the language's starter file, which has nothing of the solution in it. */
static bool check_compiler(const Language *language, Build request, Error *error) {
    Signature signature = {.returns = {SCALAR_INT, 0}};
    signature_add(&signature, "n", signature.returns);
    request.signature = &signature;
    AUTO_BUFFER starter = {0};
    language->write_starter(&starter, &signature);
    Build build = {0};
    bool works = build_text(language, request, &starter, &build, error) &&
                 (!build.failed || fail_judge(error, "the compiler could not do its work: %.1500s",
                                              "컴파일러가 작업을 마치지 못했습니다: %.1500s",
                                              buffer_text(&build.output)));
    buffer_free(&build.output);
    return works;
}

bool solution_build(const Language *language, const Buffer *source, Build *build, Error *error) {
    if (!build_text(language, *build, source, build, error))
        return false;
    if (!machine_may_be_at_fault(language, build))
        return true;
    const char *folder = build->folder;
    if (!empty_folder(folder, error) || !check_disk(folder, error) ||
        !check_compiler(language, *build, error))
        return false;
    /* The machine works, but it may have been short of something a moment ago. */
    if (!empty_folder(folder, error) || !build_text(language, *build, source, build, error))
        return false;
    build->transient |= machine_may_be_at_fault(language, build);
    return true;
}

/* A folder's time changes when a name is added to it or removed, as installers do. */
Digest solution_libraries_digest(const Toolchain *toolchain) {
    static const char *const SYSTEM[] = {"/usr/include", "/usr/local/include", "/etc/ld.so.cache"};
    Toolchain extended = *toolchain;
    for (size_t i = 0; i < COUNT_OF(SYSTEM); i++)
        toolchain_depend_on_file(&extended, SYSTEM[i]);
    for (size_t i = 0; i < toolchain->readable.count; i++)
        toolchain_depend_on_file(&extended, toolchain->readable.items[i]);
    return extended.identity;
}
