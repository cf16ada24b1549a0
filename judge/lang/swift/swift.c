/* Swift, as a shared object on the native host. */
#include "base/file.h"
#include "base/json.h"
#include "base/path.h"
#include "base/text.h"
#include "lang/native/native.h"
#include "lang/native/trace.h"
#include "lang/support.h"
#include "lang/swift/build.h"
#include "lang/swift/signature.h"

#include <signal.h>
#include <string.h>

/* Not translated: the Swift runtime's own words. */
static const char FATAL_ERROR[] = "Fatal error";
/* Not translated: the same. */
static const char OUT_OF_MEMORY[] = "Fatal error: failed to allocate";

enum { MAX_MESSAGE_BYTES = 2000 };

/* The compiler names its own libraries, which leads past swiftly's and other shims. */
static bool locate(const char *found, Toolchain *toolchain, Error *error) {
    AUTO_BUFFER answer = {0};
    if (!toolchain_ask(ARGV(found, "-print-target-info"), &answer, error))
        return false;
    AUTO_JSON *info = json_loads(buffer_text(&answer), 0, NULL);
    const char *libraries, *resources, *architecture;
    if (json_unpack(info, "{s:{s:s},s:{s:[s],s:s}}", "target", "arch", &architecture, "paths",
                    "runtimeLibraryPaths", &libraries, "runtimeResourcePath", &resources) != 0)
        return fail_judge(error, "%s does not answer as swiftc does",
                          "%s 프로그램은 swiftc가 아닌 것 같습니다", found);
    static SwiftFacts facts;
    facts = (SwiftFacts){xstrdup(libraries), xstrdup(architecture)};
    toolchain->facts = &facts;
    toolchain_depend_on_text(toolchain, buffer_text(&answer));
    list_add(&toolchain->readable, resources);
    AUTO_FREE char *program = path_join(resources, "../../bin/swift-frontend");
    return toolchain_set_program(toolchain, program, error);
}

static char *version(const Toolchain *toolchain) {
    return toolchain_version_line(toolchain->program, "-version");
}

static bool launch(Launch *launch, SandboxSpec *spec, Error *error) {
    static const char *const names[] = {"libswiftCore.so", "libswift_Concurrency.so",
                                        "libswift_StringProcessing.so", "libFoundation.so"};
    const SwiftFacts *facts = launch->toolchain->facts;
    AUTO_LIST libraries = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        AUTO_FREE char *path = path_join(facts->library_folder, names[i]);
        if (file_exists(path))
            list_add(&libraries, path);
    }
    /* The order of a Set or Dictionary would otherwise change from run to run. */
    LIST_ADD(&spec->environment, "SWIFT_DETERMINISTIC_HASHING=1", "SWIFT_BACKTRACE=enable=no");
    return native_launch(launch, (const char *const *)libraries.items, spec, error);
}

/* The last such message, as in "Swift/Range.swift:760: Fatal error: Range requires...". */
static const char *find_fatal_error(const Buffer *err) {
    const char *text = buffer_text(err), *last = NULL;
    for (const char *at = text;
         (at = memmem(at, err->size - (size_t)(at - text), FATAL_ERROR, strlen(FATAL_ERROR))); at++)
        last = at;
    return last;
}

static Fault explain_death(ProcessResult *run, Buffer *message, SourcePlace *place) {
    (void)place;
    const char *fatal = find_fatal_error(&run->err);
    bool trapped = run->signal == SIGILL || run->signal == SIGTRAP;
    if (!trapped && !(run->signal == SIGABRT && fatal))
        return FAULT_NONE;
    if (!fatal) {
        buffer_puts(message, FATAL_ERROR);
        return FAULT_EXCEPTION;
    }
    size_t size = strcspn(fatal, "\n");
    buffer_add(message, fatal, size < MAX_MESSAGE_BYTES ? size : MAX_MESSAGE_BYTES);
    bool out_of_memory = text_starts_with(fatal, OUT_OF_MEMORY);
    const char *line_break = memrchr(run->err.data, '\n', (size_t)(fatal - run->err.data));
    buffer_resize(&run->err, line_break ? (size_t)(line_break + 1 - run->err.data) : 0);
    return out_of_memory ? FAULT_MEMORY : FAULT_EXCEPTION;
}

/* Optimised code traps without printing why. The compiler puts the reason in the name of an
 * artificial innermost frame, and it is appended here to the message FATAL_ERROR. */
static long describe_frames(const Toolchain *toolchain, const char *folder, const uint64_t *offsets,
                            size_t count, Buffer *message) {
    /* Not translated: the compiler's own words. */
    static const char failure[] = "Swift runtime failure";
    AUTO_LIST frames = {0};
    native_read_frames(toolchain, folder, offsets, count, &frames);
    if (frames.count > 0 && text_starts_with(frames.items[0], failure))
        buffer_puts(message, frames.items[0] + strlen(failure));
    return native_write_frames(message, folder, &frames);
}

const Language language_swift = {
    .name = "swift",
    .title = "Swift",
    .extensions = (const char *const[]){"swift", NULL},
    .source_name = SWIFT_SOURCE,
    .setting = "JUDGE_SWIFTC",
    .programs = (const char *const[]){"swiftc", NULL},
    .install = {"follow https://www.swift.org/install/linux/",
                "https://www.swift.org/install/linux/ 의 안내를 따르세요"},
    .flags = "-O",
    .time_factor = 2,
    .memory_allowance_mb = 32,
    .glue_reads_arguments = true,
    .locate = locate,
    .version = version,
    .build = swift_build,
    .launch = launch,
    .explain_death = explain_death,
    .describe_frames = describe_frames,
    .read_signature = swift_read_signature,
    .write_signature = swift_write_signature,
    .write_starter = swift_write_starter,
};
