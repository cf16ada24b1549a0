/* A solution, built for one signature. Threads may share it. */
#pragma once

#include "engine/source.h"

typedef struct Program Program;

#define AUTO_PROGRAM AUTO(program_release) Program

/* Builds, or takes the build from the cache. A compile error is still a Program; NULL means that
 * the judge could not try, as without a toolchain. Keeps no pointer to its arguments. */
Program *program_build(const Source *source, const Signature *signature, BuildMode mode,
                       Error *error);
void program_release(Program **program);

bool program_compiled(const Program *program);
/* What the compiler said, with the user's path; "" when it said nothing. */
const char *program_compiler_output(const Program *program);
/* A new reason, with the compiler's words, for a program that did not compile. */
NEVER_NULL json_t *program_failure(const Program *program);
/* fail_because, with that reason. */
bool fail_because_of_build(Error *error, const Program *program);
const Language *program_language(const Program *program);
const Signature *program_signature(const Program *program);
const char *program_path(const Program *program);
/* Those of its Source. */
const char *program_text(const Program *program);
const char *program_encoding(const Program *program);
bool program_has_invalid_bytes(const Program *program);
/* Equal for two programs with the same text, signature and toolchain. */
const Digest *program_digest(const Program *program);

/* Fills in how to run it. `pins` must outlive every process that is started from the spec. */
bool program_sandbox_spec(const Program *program, long memory_mb, Reuse reuse, SandboxSpec *spec,
                          CachePins *pins, Error *error);

/* The folder that the build left. */
const char *program_folder(const Program *program);
/* False once its build has been removed from the cache. */
bool program_is_still_there(const Program *program);
/* Puts the user's path where compilers and runtimes name the solution's file. */
void program_restore_path(const Program *program, Buffer *text);
/* Completes a signature_mismatch with the file and what its `solution` should look like. */
void program_describe_mismatch(const Program *program, json_t *reason);
/* Gives a reason its "line" and "column", as far as place_check lets them stand. */
void program_add_place(const Program *program, SourcePlace place, json_t *reason);
/* Appends the user's lines for code offsets, as Language.describe_frames does. Returns the
 * innermost, or 0 when it is unknown or the optimiser may have moved it. */
long program_describe_frames(const Program *program, const uint64_t *offsets, size_t count,
                             Buffer *text);
