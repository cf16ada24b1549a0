#include "base/path.h"
#include "lang/javascript/signature.h"
#include "lang/support.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define SOURCE_NAME "solution.js"

enum { OLDEST_VERSION = 18, NATIVE_STACK_MB = 8 };

typedef struct NodeFacts {
    char *version;
} NodeFacts;

/* What V8 prints before it aborts for want of memory.
 * Not translated: V8's own words. */
static const char *const OUT_OF_MEMORY_MESSAGES[] = {
    "JavaScript heap out of memory", "process out of memory", "Fatal JavaScript out of memory",
    "Fatal javascript OOM",          "Fatal process OOM",     "Fatal JavaScript invalid",
};
/* How V8's crash reports start. They are cut from the solution's standard error.
 * Not translated: V8's own words. */
static const char *const CRASH_REPORT_STARTS[] = {"\n<--- Last few GCs",
                                                  "FATAL ERROR: ", "\n\n#\n# Fatal"};

static bool locate(const char *found, Toolchain *toolchain, Error *error) {
    AUTO_BUFFER answer = {0};
    if (!toolchain_ask(ARGV(found, "-p", "process.versions.node + '\\n' + process.execPath"),
                       &answer, error))
        return false;
    AUTO_LIST lines = {0};
    list_split(&lines, buffer_text(&answer), "\n");
    if (lines.count != 2)
        return fail_judge(error, "%s is not Node.js", "%s 프로그램은 Node.js가 아닙니다", found);
    const char *version = lines.items[0], *program = lines.items[1];
    if (strtol(version, NULL, 10) < OLDEST_VERSION)
        return fail_judge(error, "%s is Node.js %s, and the judge needs %d or later",
                          "%s의 Node.js 버전은 %s입니다. %d 이상이 필요합니다", found, version,
                          OLDEST_VERSION);
    static NodeFacts facts;
    facts.version = xstrdup(version);
    toolchain->facts = &facts;
    toolchain_depend_on_text(toolchain, version);
    /* Debian's build loads some of its own modules from here. */
    list_add(&toolchain->readable, "/usr/share/nodejs");
    return toolchain_set_program(toolchain, program, error);
}

static char *version(const Toolchain *toolchain) {
    const NodeFacts *facts = toolchain->facts;
    return xasprintf("node %s", facts->version);
}

static void start_command(SandboxSpec *spec, const Toolchain *toolchain) {
    /* OpenSSL refuses to start when its usual configuration is there but cannot be read. */
    list_add(&spec->environment, "OPENSSL_CONF=/dev/null");
    LIST_ADD(&spec->environment, "TZ=UTC", "UV_USE_IO_URING=0");
    LIST_ADD(&spec->argv, toolchain->program, "--no-warnings");
}

static bool build(Build *build, Error *error) {
    AUTO_FREE char *script = path_resource("lang/javascript/runtime/check.js");
    SandboxSpec spec = {0};
    start_command(&spec, build->toolchain);
    list_add(&spec.argv, script);
    return build_compile(build, &spec, error);
}

/* The old generation ends at the limit, so garbage is collected before it could count. */
static bool launch(Launch *launch, SandboxSpec *spec, Error *error) {
    (void)error;
    AUTO_FREE char *runtime = path_resource("lang/javascript/runtime");
    long memory_mb = launch->memory_mb;
    long stack_mb = launch_stack_mb(launch);
    spec->host = HOST_EXECS;
    spec->stack_mb = stack_mb + NATIVE_STACK_MB;
    start_command(spec, launch->toolchain);
    if (launch->mode != BUILD_PLAIN)
        list_add(&spec->argv, "--trace-sigint");
    list_addf(&spec->argv, "--stack-size=%ld", stack_mb * 1024);
    list_addf(&spec->argv, "--max-old-space-size=%ld", memory_mb + 8);
    list_addf(&spec->argv, "--max-semi-space-size=%d", memory_mb < 128 ? 4 : 16);
    list_addf(&spec->argv, "%s/driver.js", runtime);
    list_addf(&spec->argv, "%s/" SOURCE_NAME, launch->folder);
    list_add(&spec->argv, launch_reuse_word(launch));
    list_add(&spec->readable, runtime);
    return true;
}

/* The offset of the first of the `texts`, or the buffer's size. */
static size_t find_any(const Buffer *buffer, const char *const *texts, size_t count) {
    size_t first = buffer->size;
    for (size_t i = 0; i < count; i++) {
        const char *found = memmem(buffer_text(buffer), buffer->size, texts[i], strlen(texts[i]));
        if (found && (size_t)(found - buffer->data) < first)
            first = found - buffer->data;
    }
    return first;
}

/* Under --trace-sigint, Node prints its stack at SIGINT, even from a busy loop. This moves the
 * solution's frames to the message, each once. Not translated: Node's own words. */
static Fault explain_interrupt(ProcessResult *run, Buffer *message, SourcePlace *place) {
    size_t start = find_any(&run->err, (const char *const[]){"KEYBOARD_INTERRUPT: "}, 1);
    AUTO_LIST lines = {0};
    AUTO_LIST frames = {0};
    list_split(&lines, buffer_text(&run->err) + start, "\n");
    for (size_t i = 0; i < lines.count; i++)
        if (strstr(lines.items[i], SOURCE_NAME ":") && !list_contains(&frames, lines.items[i]))
            list_add(&frames, lines.items[i]);
    if (frames.count > 0 && run->signal == SIGINT)
        place_read(strstr(frames.items[0], SOURCE_NAME ":"), SOURCE_NAME, place);
    /* The column is that of the function or loop at which V8 took the interrupt. */
    place->column = 0;
    buffer_resize(&run->err, start);
    AUTO_FREE char *text = list_join(&frames, "\n");
    buffer_puts(message, text);
    /* The driver wraps the top level in a function of this name. Not translated: a stack trace. */
    buffer_replace(message, "at loadFile (", "at <anonymous> (");
    return frames.count > 0 ? FAULT_EXCEPTION : FAULT_NONE;
}

static Fault explain_death(ProcessResult *run, Buffer *message, SourcePlace *place) {
    if (run->exceeded == EXCEEDED_CPU || run->exceeded == EXCEEDED_WAITING)
        return explain_interrupt(run, message, place);
    if (!run->signal || find_any(&run->err, OUT_OF_MEMORY_MESSAGES,
                                 COUNT_OF(OUT_OF_MEMORY_MESSAGES)) == run->err.size)
        return FAULT_NONE;
    buffer_resize(&run->err,
                  find_any(&run->err, CRASH_REPORT_STARTS, COUNT_OF(CRASH_REPORT_STARTS)));
    /* Not translated: V8's own words. */
    buffer_puts(message, "JavaScript heap out of memory");
    return FAULT_MEMORY;
}

const Language language_javascript = {
    .name = "javascript",
    .title = "JavaScript",
    .extensions = (const char *const[]){"js", "mjs", "cjs", NULL},
    .source_name = SOURCE_NAME,
    .setting = "JUDGE_NODE",
    .programs = (const char *const[]){"node", "nodejs", NULL},
    .install = APT_INSTALL("nodejs"),
    .flags = "--stack-size=65536 --max-old-space-size=<limit + 8 MB>",
    .time_factor = 2,
    .memory_allowance_mb = 96,
    .can_stay_warm = true,
    .timeout_signal = SIGINT,
    .locate = locate,
    .version = version,
    .build = build,
    .launch = launch,
    .explain_death = explain_death,
    .read_signature = javascript_read_signature,
    .write_signature = javascript_write_signature,
    .write_starter = javascript_write_starter,
};
