#include "engine/program.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "engine/coded_text.h"
#include "lang/solution_build.h"
#include "lang/support.h"
#include "result/reason.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Beside what the language built, the entry holds this file: one of these letters, then the
 * compiler's words. */
#define REPORT ".report"
typedef enum BuildStatus {
    COMPILED = '+',
    FAILED = '-',
    MISMATCHED = '?',
    OUT_OF_TIME = 't',
    OUT_OF_MEMORY = 'm',
    KILLED = 'k',
} BuildStatus;
enum { MAX_REPORT_BYTES = 8 << 20 };

struct Program {
    const Language *language;
    const Toolchain *toolchain;
    Signature signature;
    BuildMode mode, wanted_mode;
    char *path;
    char *text;
    const char *encoding;
    bool has_invalid_bytes;
    Digest digest;
    CacheEntry *entry;
    BuildStatus status;
    Buffer output;
    SourcePlace first_error;
};

typedef struct BuildJob {
    const Program *program;
    const Source *source;
} BuildJob;

static BuildStatus status_of(const Build *build) {
    static const BuildStatus by_stop[] = {[COMPILER_NOT_STOPPED] = FAILED,
                                          [COMPILER_OUT_OF_TIME] = OUT_OF_TIME,
                                          [COMPILER_OUT_OF_MEMORY] = OUT_OF_MEMORY,
                                          [COMPILER_KILLED] = KILLED};
    return !build->failed ? COMPILED : build->mismatched ? MISMATCHED : by_stop[build->stop];
}

static bool write_report(const Build *build, Error *error) {
    AUTO_BUFFER report = {0};
    buffer_putc(&report, (char)status_of(build));
    text_repair(&report, build->output.data, build->output.size);
    AUTO_FREE char *folder = xasprintf("%s/", build->folder);
    buffer_replace(&report, folder, "");
    return build_write(build, REPORT, &report, error);
}

static CacheFilled fill(const char *folder, void *context, Error *error) {
    const BuildJob *job = context;
    const Program *program = job->program;
    Build build = {.toolchain = program->toolchain,
                   .signature = &program->signature,
                   .mode = program->mode,
                   .folder = folder};
    bool built = solution_build(program->language, &job->source->text, &build, error) &&
                 write_report(&build, error);
    buffer_free(&build.output);
    if (!built)
        return CACHE_FAILED;
    return build.transient ? CACHE_USE_ONCE : CACHE_KEEP;
}

static Digest key_of(const Program *program, const Source *source) {
    const Signature *signature = &program->signature;
    Hash hash;
    toolchain_begin_key(program->toolchain, &hash);
    hash_add_text(&hash, solution_libraries_digest(program->toolchain).hex);
    hash_add(&hash, &program->mode, sizeof program->mode);
    /* What a confined compiler refuses, an unconfined one might build. */
    hash_add_text(&hash, sandbox_is_complete() ? "confined" : "unconfined");
    for (size_t i = 0; i < signature->count; i++) {
        hash_add_text(&hash, signature->parameters[i].name);
        hash_add_text(&hash, type_name(signature->parameters[i].type));
    }
    hash_add_text(&hash, type_name(signature->returns));
    hash_add(&hash, source->text.data, source->text.size);
    return hash_end(&hash);
}

static bool read_report(Program *program, Error *error) {
    AUTO_FREE char *path = path_join(program_folder(program), REPORT);
    AUTO_BUFFER report = {0};
    if (!file_read(path, MAX_REPORT_BYTES, &report, error) || report.size == 0)
        return fail_judge(error, "cannot read %s (try --no-cache)",
                          "%s 파일을 읽을 수 없습니다 (--no-cache를 써 보세요)", path);
    program->status = (BuildStatus)report.data[0];
    buffer_add(&program->output, report.data + 1, report.size - 1);
    place_find_error(buffer_text(&program->output), program->language->source_name,
                     &program->first_error);
    program_restore_path(program, &program->output);
    return true;
}

static void note_row_lengths_taken(Program *program, const Source *source) {
    Signature declared = {0};
    program->language->read_signature(buffer_text(&source->text), &declared);
    for (size_t i = 0; i < declared.count; i++)
        program->signature.parameters[i].row_lengths_known |=
            declared.parameters[i].row_lengths_known;
}

Program *program_build(const Source *source, const Signature *signature, BuildMode mode,
                       Error *error) {
    const Toolchain *toolchain = language_toolchain(source->language, error);
    if (!toolchain)
        return NULL;
    Program *program = xmalloc(sizeof *program);
    *program = (Program){.language = source->language,
                         .toolchain = toolchain,
                         .signature = *signature,
                         .mode = source->language->has_build_modes ? mode : BUILD_PLAIN,
                         .wanted_mode = mode,
                         .path = xstrdup(source->path),
                         .text = xstrdup(buffer_text(&source->text)),
                         .encoding = source->encoding,
                         .has_invalid_bytes = source->has_invalid_bytes};
    if (program->language->needs_lengths)
        note_row_lengths_taken(program, source);
    program->digest = key_of(program, source);
    BuildJob job = {program, source};
    program->entry = cache_open(&program->digest, fill, &job, error);
    if (!program->entry || !read_report(program, error))
        program_release(&program);
    return program;
}

void program_release(Program **program) {
    if (!*program)
        return;
    cache_close((*program)->entry);
    buffer_free(&(*program)->output);
    free((*program)->path);
    free((*program)->text);
    free(*program);
    *program = NULL;
}

bool program_compiled(const Program *program) {
    return program->status == COMPILED;
}

const char *program_compiler_output(const Program *program) {
    return buffer_text(&program->output);
}

const Language *program_language(const Program *program) {
    return program->language;
}

const Signature *program_signature(const Program *program) {
    return &program->signature;
}

const char *program_path(const Program *program) {
    return program->path;
}

const char *program_text(const Program *program) {
    return program->text;
}

const char *program_encoding(const Program *program) {
    return program->encoding;
}

bool program_has_invalid_bytes(const Program *program) {
    return program->has_invalid_bytes;
}

const Digest *program_digest(const Program *program) {
    return &program->digest;
}

const char *program_folder(const Program *program) {
    return cache_folder(program->entry);
}

bool program_is_still_there(const Program *program) {
    return cache_is_intact(program->entry);
}

bool program_sandbox_spec(const Program *program, long memory_mb, Reuse reuse, SandboxSpec *spec,
                          CachePins *pins, Error *error) {
    Launch launch = {.toolchain = program->toolchain,
                     .signature = &program->signature,
                     .mode = program->wanted_mode,
                     .folder = program_folder(program),
                     .memory_mb = memory_mb,
                     .reuse = reuse,
                     .pins = *pins};
    *spec = (SandboxSpec){.profile = PROFILE_RUN};
    list_add(&spec->readable, launch.folder);
    list_extend(&spec->readable, &program->toolchain->readable);
    bool described = program->language->launch(&launch, spec, error);
    *pins = launch.pins;
    for (size_t i = 0; i < pins->count; i++)
        list_add(&spec->readable, cache_folder(pins->entries[i]));
    return described;
}

/* Only a whole name is replaced: solution.c is not in solution.cpp or my_solution.c. */
void program_restore_path(const Program *program, Buffer *text) {
    const char *name = program->language->source_name;
    const char *start = buffer_text(text), *end = start + text->size, *rest = start;
    size_t size = strlen(name);
    Buffer restored = {0};
    for (const char *match; (match = memmem(rest, (size_t)(end - rest), name, size));) {
        unsigned char before = match > start ? match[-1] : ' ', after = match[size];
        bool whole = !isalnum(before) && !strchr("_/", before) && !isalnum(after);
        buffer_add(&restored, rest, (size_t)(match - rest));
        buffer_puts(&restored, whole ? program->path : name);
        rest = match + size;
    }
    if (rest == start)
        return;
    buffer_add(&restored, rest, (size_t)(end - rest));
    buffer_free(text);
    *text = restored;
}

void program_describe_mismatch(const Program *program, json_t *reason) {
    AUTO_BUFFER signature = {0};
    program->language->write_signature(&signature, &program->signature);
    reason_set_text(reason, "path", program->path);
    reason_set_text(reason, "signature", buffer_text(&signature));
}

void program_add_place(const Program *program, SourcePlace place, json_t *reason) {
    place = place_check(place, program->text);
    if (place.line > 0)
        json_object_set_new(reason, "line", json_integer(place.line));
    if (place.column > 0)
        json_object_set_new(reason, "column", json_integer(place.column));
}

static json_t *reason_of_status(BuildStatus status) {
    switch (status) {
    case OUT_OF_TIME:
        return reason_new(REASON_COMPILER_TIME_LIMIT, "{si}", "limit_s", COMPILE_SECONDS);
    case OUT_OF_MEMORY:
        return reason_new(REASON_COMPILER_MEMORY_LIMIT, "{si}", "limit_mb", COMPILE_MB);
    case KILLED:
        return reason_new(REASON_COMPILER_STOPPED, "{}");
    default:
        return reason_new(REASON_COMPILE_ERROR, "{}");
    }
}

json_t *program_failure(const Program *program) {
    if (program->status == MISMATCHED) {
        json_t *mismatch = coded_text_mismatch(buffer_text(&program->output));
        program_describe_mismatch(program, mismatch);
        return mismatch;
    }
    json_t *reason = reason_of_status(program->status);
    reason_set_text(reason, "output", buffer_text(&program->output));
    program_add_place(program, program->first_error, reason);
    return reason;
}

bool fail_because_of_build(Error *error, const Program *program) {
    AUTO_JSON *reason = program_failure(program);
    return fail_because(error, reason);
}

long program_describe_frames(const Program *program, const uint64_t *offsets, size_t count,
                             Buffer *text) {
    const Language *language = program->language;
    if (!language->describe_frames || count == 0)
        return 0;
    long line = language->describe_frames(program->toolchain, program_folder(program), offsets,
                                          count, text);
    return language->has_build_modes && program->mode == BUILD_PLAIN ? 0 : line;
}
