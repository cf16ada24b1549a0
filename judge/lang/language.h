/* What the engine needs to know of a language. Each folder beside this file defines one Language,
 * and registry.c lists it. What a driver reads and writes is in docs/drivers.md. */
#pragma once

#include "base/cache.h"
#include "lang/fault.h"
#include "lang/place.h"
#include "problem/problem.h"
#include "sandbox/sandbox.h"

typedef struct Toolchain {
    char *program; /* the real compiler or interpreter, past any shim or link */
    List readable; /* what it needs to read besides the system's folders */
    /* Whatever else `locate` learnt: a struct that the language defines, such as JvmFacts. Like the
     * toolchain, it lasts as long as the process. */
    const void *facts;
    Digest identity; /* changes when the toolchain does; see toolchain_depend_on_file */
} Toolchain;

typedef enum BuildMode {
    BUILD_PLAIN,
    BUILD_SANITIZED,   /* ASan and UBSan, with line numbers; new memory holds a pattern */
    BUILD_DEBUGGABLE,  /* unoptimised, for a debugger */
    BUILD_TRACED,      /* as BUILD_SANITIZED, and stops where it reads that pattern */
    BUILD_ZEROED,      /* as BUILD_TRACED, but new memory holds zeros */
    BUILD_WARNED,      /* only for the compiler's warnings of uninitialised variables */
    BUILD_UNOPTIMISED, /* with line numbers, for the place of a crash */
} BuildMode;

/* Cache entries, such as a precompiled header, that stay open until their user is done. */
typedef struct CachePins {
    CacheEntry **entries;
    size_t count;
} CachePins;

enum { COMPILE_SECONDS = 60, COMPILE_MB = 2048 };

/* Why the judge ended a compiler. */
typedef enum CompilerStop {
    COMPILER_NOT_STOPPED,
    COMPILER_OUT_OF_TIME,
    COMPILER_OUT_OF_MEMORY,
    COMPILER_KILLED, /* for writing too much, or by a signal */
} CompilerStop;

typedef struct Build {
    const Toolchain *toolchain;
    const Signature *signature;
    BuildMode mode;
    const char *source;      /* UTF-8, with LF line ends */
    const char *shared_name; /* instead of a source and signature: see pin_shared_build */
    /* Holds the source as Language.source_name, and becomes the cache entry. It is renamed, so
     * nothing in it may record its path; remove what a run does not need. */
    const char *folder;
    CachePins pins;

    /* Set by Language.build. With none of the flags set, the solution compiled. */
    bool failed;       /* a compile error */
    bool mismatched;   /* with `failed`: `solution` is missing or does not fit the signature */
    bool transient;    /* with `failed`: another try might succeed, so this is not cached */
    CompilerStop stop; /* with `failed` */
    /* For the user; the engine puts their path for Language.source_name. A compile error lies
     * where place_find_error finds it here. */
    Buffer output;
} Build;

/* Whether a driver goes on to another request. The last two need Language.can_stay_warm. */
typedef enum Reuse {
    REUSE_NEVER,
    REUSE_ALWAYS,   /* after any answer, for screening */
    REUSE_IF_CLEAN, /* after an answer from a call that cannot have left anything behind */
} Reuse;

/* Under REUSE_IF_CLEAN the stack is this many times smaller. Code that a warm runtime has compiled
 * needs smaller frames, and could otherwise recurse deeper than in a fresh one. */
enum { WARM_STACK_MARGIN = 8 };

typedef struct Launch {
    const Toolchain *toolchain;
    const Signature *signature;
    BuildMode mode;
    const char *folder; /* the build's output; already readable, like the toolchain */
    long memory_mb;
    Reuse reuse;
    CachePins pins;
} Launch;

/* How much of its signature a solution's text shows, from least to most. */
typedef enum SignatureDetail { DECLARED_NOTHING, DECLARED_NAMES, DECLARED_TYPES } SignatureDetail;

typedef struct Language {
    const char *name;              /* for --lang and JSON */
    const char *title;             /* for people */
    const char *const *extensions; /* without the dot, the usual one first; ends in NULL */
    const char *const *aliases;    /* optional: other words for it, in lower case; ends in NULL */
    const char *source_name;       /* what compilers call the solution's file */
    const char *line_comment;      /* NULL for two slashes */
    const char *setting;           /* the environment variable that names its toolchain */
    const char *home_setting;      /* optional: one that names its prefix, such as JAVA_HOME */
    const char *const *programs;   /* what to look for on PATH otherwise; ends in NULL */
    Translation install;           /* the way to get the toolchain */
    const char *flags;             /* for `judge doctor` */
    double time_factor;            /* on a time limit that a problem scales by language */
    long memory_allowance_mb;      /* the runtime's own share, on top of the memory limit */
    bool needs_lengths;            /* its arrays and rows do not carry their lengths */
    bool has_rectangular_arrays;   /* so how it writes a signature depends on Parameter.ragged */
    bool has_build_modes;          /* builds every BuildMode; the others see it only at launch */
    bool can_stay_warm;
    /* With can_stay_warm: its driver cannot tell what a call left behind, so has no REUSE_IF_CLEAN.
     */
    bool warm_only_to_screen;
    int timeout_signal;        /* makes it say where it is, for `judge debug`; 0 for SIGXCPU */
    bool glue_reads_arguments; /* so they are read after the solution's initialisers have run */

    /* Completes the toolchain from `found`, a path that may be a shim. Every run pays for this, so
     * it starts no process that it can avoid: see toolchain_ask. */
    bool (*locate)(const char *found, Toolchain *toolchain, Error *error);
    /* One line, for `judge doctor`. The caller frees it. */
    char *(*version)(const Toolchain *toolchain);

    /* False only for the judge's own failure. */
    bool (*build)(Build *build, Error *error);
    /* Fills in the spec's host, argv and stack, and adds to its environment and readable paths. */
    bool (*launch)(Launch *launch, SandboxSpec *spec, Error *error);
    /* Optional. For a runtime that died before its driver could reply: reads the fault from what it
     * printed and appends the message, as of an `F` record, or returns FAULT_NONE. It may set
     * the place, as of an `N` record. */
    Fault (*explain_death)(ProcessResult *run, Buffer *message, SourcePlace *place);
    /* Optional. Appends the user's lines, each after a line break, for the code addresses of a `T`
     * record. `folder` is the build's. Returns the number of the innermost line, or 0. */
    long (*describe_frames)(const Toolchain *toolchain, const char *folder, const uint64_t *offsets,
                            size_t count, Buffer *message);

    /* Reads the parameters of `solution` from a file's text, without compiling it. */
    SignatureDetail (*read_signature)(const char *source, Signature *signature);
    /* Appends the site's declaration of `solution`, on one line. */
    void (*write_signature)(Buffer *out, const Signature *signature);
    /* Appends the site's starter file, which compiles. */
    void (*write_starter)(Buffer *out, const Signature *signature);
} Language;

/* For Language.install. Not translated: a command. */
#define APT_INSTALL(package)                                                                       \
    { "sudo apt install " package, "sudo apt install " package }

size_t language_count(void);
const Language *language_at(size_t index);
/* Each gives NULL when there is none. */
const Language *language_named(const char *name);
const Language *language_of_path(const char *path);
const Language *language_called(const char *word); /* by any of its words */

/* Adds what people call the language: its name, title, extensions and aliases. */
void language_words(const Language *language, List *words);

/* Fails, as bad input, naming the languages that there are. */
bool language_fail_as_unknown(const char *word, Error *error);
/* `stem` with the language's usual extension. The caller frees it. */
NEVER_NULL char *language_file_name(const Language *language, const char *stem);

/* Found once a process. NULL, with the way to install it, when it is missing. */
const Toolchain *language_toolchain(const Language *language, Error *error);
