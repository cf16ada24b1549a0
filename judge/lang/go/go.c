/* Go, as one executable that holds the solution and its driver. */
#include "lang/go/build.h"
#include "lang/go/signature.h"
#include "lang/go/source.h"
#include "lang/go/toolchain.h"
#include "lang/go/traceback.h"

static bool launch(Launch *launch, SandboxSpec *spec, Error *error) {
    (void)error;
    spec->host = HOST_EXECS;
    list_addf(&spec->argv, "%s/" GO_PROGRAM, launch->folder);
    list_addf(&spec->argv, "%ld", launch->memory_mb);
    list_add(&spec->argv, launch->mode == BUILD_PLAIN ? "fresh" : "debug");
    for (size_t i = 0; i < launch->signature->count; i++)
        list_add(&spec->argv, type_name(launch->signature->parameters[i].type));
    /* Every thread's time is charged, so more processors would only add idle spinning, and make the
     * time depend on the machine. runtime/driver/memory.go explains the collector's setting. */
    LIST_ADD(&spec->environment, "GOMAXPROCS=1", "GODEBUG=gcstoptheworld=1");
    return true;
}

const Language language_go = {
    .name = "go",
    .title = "Go",
    .extensions = (const char *const[]){"go", NULL},
    .aliases = (const char *const[]){"golang", NULL},
    .source_name = GO_SOURCE,
    .setting = "JUDGE_GO",
    .home_setting = "GOROOT",
    .programs = (const char *const[]){"go", NULL},
    .install = APT_INSTALL("golang-go"),
    .flags = "CGO_ENABLED=0 GOMAXPROCS=1",
    .time_factor = 2,
    .memory_allowance_mb = 32,
    .glue_reads_arguments = true,
    .locate = go_locate,
    .version = go_version,
    .build = go_build,
    .launch = launch,
    .explain_death = go_explain_death,
    .read_signature = go_read_signature,
    .write_signature = go_write_signature,
    .write_starter = go_write_starter,
};
