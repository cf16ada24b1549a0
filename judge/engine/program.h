/* A solution, built for one signature. Threads may share it. */
#pragma once

#include "engine/source.h"

typedef struct Program Program;

#define AUTO_PROGRAM AUTO(program_release) Program

/* Builds, or takes the build from the cache. A compile error is still a Program; NULL means that
 * the judge could not try, as without a toolchain. Keeps no pointer to its arguments. */
Program *program_build(const Source *source, const Signature *signature, Flavour flavour,
                       Error *error);
void program_free(Program *program);
void program_release(Program **program);

bool program_compiled(const Program *program);
/* What the compiler said, with the user's path; "" when it said nothing. */
const char *program_compiler_output(const Program *program);
const Language *program_language(const Program *program);
const Signature *program_signature(const Program *program);
const char *program_path(const Program *program);
/* Equal for two programs with the same text, signature and toolchain. */
const Digest *program_digest(const Program *program);

/* Says how to run it. `holds` must outlive what runs from the plan. */
bool program_plan(const Program *program, long memory_mb, bool warm, Plan *plan, Holds *holds,
                  Error *error);

/* The folder that the build left. */
const char *program_folder(const Program *program);
/* False once someone has cleared the cache under it. */
bool program_is_still_there(const Program *program);
/* Puts the user's path where compilers and runtimes name the solution's file. */
void program_restore_path(const Program *program, Buffer *text);
/* Appends the sentence that says what `solution` should look like. */
void program_write_expectation(const Program *program, Buffer *text);
/* Appends the user's lines for code offsets, as Language.describe_frames does. */
void program_describe_frames(const Program *program, const uint64_t *offsets, size_t count,
                             Buffer *text);
