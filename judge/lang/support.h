/* What the languages share. */
#pragma once

#include "lang/language.h"

/* A command line, for the functions below: the program's path, then its arguments. */
#define ARGV(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Whether `path` is a script, or a link to a version manager, that stands for another program. */
bool toolchain_is_shim(const char *path);
/* Runs a toolchain's own program, unconfined and in the user's environment, and appends what it
 * prints on both streams. Never give it a solution. */
bool toolchain_run(const char *const *argv, Buffer *output, Error *error);
/* The same with standard output alone, remembered for as long as the file argv[0] is unchanged.
 * A shim is asked every time, since what it stands for can change. */
bool toolchain_ask(const char *const *argv, Buffer *output, Error *error);
/* The first line that `program option` prints. The caller frees it. */
char *toolchain_version_line(const char *program, const char *option);
/* Sets the program to the resolved `path`. It becomes readable, and so do the bin, lib, lib64,
 * libexec and include of its prefix (the folder above bin/); a language adds what else it needs. */
bool toolchain_set_program(Toolchain *toolchain, const char *path, Error *error);

/* Each makes the toolchain's identity, and so its builds' cache keys, depend on one more thing: a
 * text, or a file's path, size and time. The program's own file always counts. */
void toolchain_depend_on_text(Toolchain *toolchain, const char *text);
void toolchain_depend_on_file(Toolchain *toolchain, const char *path);

/* Runs a compiler in the sandbox, in build->folder, under the compile limits. `spec` needs only
 * argv and any extra environment and readable paths; the toolchain and the pinned entries are
 * added, and it is freed. What it prints joins build->output, and a failure sets build->failed. */
bool build_compile(Build *build, SandboxSpec *spec, Error *error);
/* Writes and removes files in build->folder. */
bool build_write(const Build *build, const char *name, const Buffer *content, Error *error);
void build_remove(const Build *build, const char *name);

/* The folder of a cache entry that all solutions share, or NULL. `make` fills it once for each
 * toolchain and `name`, as a Build with no source or signature, so no solution can reach it. */
const char *pin_shared_build(CachePins *pins, const Toolchain *toolchain, const char *name,
                             bool (*make)(Build *build, Error *error), Error *error);
void pins_release(CachePins *pins);

/* For a driver's command line: "fresh", "screening" or "warm". */
const char *launch_reuse_word(const Launch *launch);
/* The stack for a runtime that reports its own overflow. It is small enough to overflow before the
 * memory limit is met. */
long launch_stack_mb(const Launch *launch);

/* Preloads a library that ships with the judge, named as for path_resource. One for each spec. */
void preload_library(SandboxSpec *spec, const char *resource);

/* Starts a cache key that changes with the toolchain and with the judge's drivers and glue. */
void toolchain_begin_key(const Toolchain *toolchain, Hash *hash);
