/* Python. A build compiles the file to bytecode; runtime/driver.py is the host that forks. */
#include "base/path.h"
#include "lang/python/signature.h"
#include "lang/support.h"

typedef struct PythonFacts {
    List package_folders;
} PythonFacts;

static bool locate(const char *found, Toolchain *toolchain, Error *error) {
    AUTO_FREE char *script = path_resource("lang/python/runtime/describe.py");
    AUTO_BUFFER answer = {0};
    if (!toolchain_ask(ARGV(found, "-E", script), &answer, error))
        return false;
    AUTO_LIST lines = {0};
    list_split(&lines, buffer_text(&answer), "\n");
    if (lines.count < 2 || lines.items[0][0] != '/')
        return fail_judge(error, "%s does not answer as Python 3 does",
                          "%s 프로그램은 Python 3이 아닌 것 같습니다", found);
    const char *program = lines.items[0], *standard_library = lines.items[1];
    static PythonFacts facts;
    list_add_all(&facts.package_folders, (const char *const *)lines.items + 2);
    toolchain->facts = &facts;
    toolchain_depend_on_text(toolchain, buffer_text(&answer));
    list_add(&toolchain->readable, standard_library);
    list_extend(&toolchain->readable, &facts.package_folders);
    return toolchain_set_program(toolchain, program, error);
}

static char *version(const Toolchain *toolchain) {
    return toolchain_version_line(toolchain->program, "--version");
}

static void add_script(SandboxSpec *spec, const Toolchain *toolchain, const char *name) {
    AUTO_FREE char *runtime = path_resource("lang/python/runtime");
    LIST_ADD(&spec->argv, toolchain->program, "-S", "-B", "-u", "-Xutf8");
    list_addf(&spec->argv, "%s/%s", runtime, name);
    list_add(&spec->readable, runtime);
    list_add(&spec->environment, "PYTHONHASHSEED=0");
    /* The site accepts int() of a string with more than the 4,300 digits that 3.11 allows. */
    list_add(&spec->environment, "PYTHONINTMAXSTRDIGITS=0");
}

static bool build(Build *build, Error *error) {
    SandboxSpec spec = {0};
    add_script(&spec, build->toolchain, "build.py");
    return build_compile(build, &spec, error);
}

static bool launch(Launch *launch, SandboxSpec *spec, Error *error) {
    (void)error;
    const PythonFacts *facts = launch->toolchain->facts;
    AUTO_FREE char *library = path_resource("sandbox/libhost.so");
    spec->host = HOST_FORKS;
    /* Recursion through C, as in lru_cache, uses the native stack. */
    spec->stack_mb = launch->memory_mb;
    preload_library(spec, "lang/python/host/libjudgestack.so");
    add_script(spec, launch->toolchain, "driver.py");
    LIST_ADD(&spec->argv, library, launch->folder);
    list_extend(&spec->argv, &facts->package_folders);
    list_add(&spec->readable, library);
    if (launch->mode != BUILD_PLAIN)
        list_add(&spec->environment, "JUDGE_DEBUGGING=1");
    /* The host may import numpy, and has to stay one thread to fork. */
    LIST_ADD(&spec->environment, "OPENBLAS_NUM_THREADS=1", "OMP_NUM_THREADS=1",
             "MKL_NUM_THREADS=1");
    return true;
}

const Language language_python = {
    .name = "python",
    .title = "Python",
    .extensions = (const char *const[]){"py", "python3", NULL},
    .source_name = "solution.py",
    .line_comment = "#",
    .setting = "JUDGE_PYTHON",
    .programs = (const char *const[]){"python3", NULL},
    .install = APT_INSTALL("python3"),
    .flags = "-u -Xutf8, PYTHONHASHSEED=0, PYTHONINTMAXSTRDIGITS=0",
    .time_factor = 5,
    .memory_allowance_mb = 16,
    .locate = locate,
    .version = version,
    .build = build,
    .launch = launch,
    .read_signature = python_read_signature,
    .write_signature = python_write_signature,
    .write_starter = python_write_starter,
};
