#include "lang/jvm/jvm.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"

#include <string.h>
#include <sys/stat.h>

/* The first two are also in SolutionFinder.java. */
#define BUNDLE "solution.bundle"
#define MISMATCH "mismatch"
#define JAR "judge.jar"
#define ARCHIVE "classes.jsa"

enum {
    FIRST_WITH_ARCHIVES = 13,
    FIRST_TO_WARN_OF_UNSAFE = 23,
    MAX_SAMPLE_BYTES = 1 << 16,
    HEAP_SLACK_MB = 16,
    TRAINING_MEMORY_MB = 256,
};

/* A JVM either builds a solution or runs a case. */
typedef struct JvmKind {
    const char *name;
    const char *path_option; /* takes the judge's jar, and the language's after it */
    bool (*make_archive)(Build *build, Error *error);
} JvmKind;

static bool make_builder_archive(Build *build, Error *error);
static bool make_driver_archive(Build *build, Error *error);

static const JvmKind BUILDER = {"builder", "-Djava.class.path=", make_builder_archive};
/* The JVM reads the boot path natively, which saves a case the start of Java's own jar reader. */
static const JvmKind DRIVER = {"driver", "-Xbootclasspath/a:", make_driver_archive};

/* File names are UTF-8 only in such a locale. */
static const char LOCALE[] = "LC_ALL=C.UTF-8";

/* Not translated: options. */
static const char *const COMMON_OPTIONS[] = {
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:-UseContainerSupport",
    "-XX:+DisableAttachMechanism",
    "-XX:-CreateCoredumpOnCrash",
    "-XX:ArchiveRelocationMode=0",
    "-Xshare:auto",
    "-Xlog:disable",
    "-Dfile.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.timezone=UTC",
    "-Djava.io.tmpdir=.",
    "-Djava.awt.headless=true",
    NULL,
};

/* A compilation is too short to gain from the optimising JIT. */
static const char *const BUILDER_OPTIONS[] = {
    "-XX:TieredStopAtLevel=1", "-Xss64m", "-Xms256m", "-Xmn128m", "-Xmx1g", NULL,
};

static const char *const DRIVER_OPTIONS[] = {
    /* Otherwise an overflow searches the whole stack for a method that may use these pages. */
    "-XX:StackReservedPages=0",
    /* Each full collection frees all garbage, so a heap that is really full fails sooner. */
    "-XX:MarkSweepDeadRatio=0",
    "-XX:MarkSweepAlwaysCompactCount=1",
    /* The driver reflects a few times only, which is cheaper than setting up method handles. */
    "-Djdk.reflect.useNativeAccessorOnly=true",
    NULL,
};

static const JvmFacts *facts_of(const Toolchain *toolchain) {
    return toolchain->facts;
}

/* Whether sun.misc.Unsafe can be used without a warning: see UnsafeDescriptors.java. */
static bool has_unsafe(const Toolchain *toolchain) {
    return facts_of(toolchain)->jdk.major_version < FIRST_TO_WARN_OF_UNSAFE;
}

static long clamp(long value, long low, long high) {
    return value < low ? low : value > high ? high : value;
}

static void start_command(SandboxSpec *spec, const Toolchain *toolchain, const char *program) {
    AUTO_FREE char *path = jdk_program(&facts_of(toolchain)->jdk, program);
    list_add(&spec->argv, path);
    list_add(&spec->environment, LOCALE);
}

static bool add_driver_sources(List *argv, const Toolchain *toolchain, Error *error) {
    AUTO_FREE char *folder = path_resource("lang/jvm/runtime");
    AUTO_LIST names = {0};
    if (!folder_list(folder, &names, error))
        return fail_judge(error, "the judge's Java driver is missing from %s",
                          "%s 폴더에 채점기의 Java 드라이버가 없습니다", folder);
    for (size_t i = 0; i < names.count; i++)
        if (text_ends_with(names.items[i], ".java") &&
            (has_unsafe(toolchain) || !text_starts_with(names.items[i], "Unsafe")))
            list_addf(argv, "%s/%s", folder, names.items[i]);
    AUTO_FREE char *builder = path_resource(facts_of(toolchain)->builder_source);
    list_add(argv, builder);
    return true;
}

static bool run_tool(Build *build, const char *name, const List *arguments, Error *error) {
    SandboxSpec spec = {0};
    start_command(&spec, build->toolchain, name);
    LIST_ADD(&spec.argv, "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1",
             "-J-Xmx512m", "-J-Djava.io.tmpdir=.");
    list_extend(&spec.argv, arguments);
    return build_compile(build, &spec, error) &&
           (!build->failed ||
            fail_judge(error, "%s failed on the judge's driver: %s",
                       "채점기의 드라이버를 빌드하는 중에 %s 명령이 실패했습니다: %s", name,
                       buffer_text(&build->output)));
}

static bool make_jar(Build *build, Error *error) {
    AUTO_LIST javac = {0};
    AUTO_LIST jar = {0};
    /* Without inline concatenation, every case would wait for invokedynamic to start. */
    LIST_ADD(&javac, "-encoding", "UTF-8", "-proc:none", "-XDstringConcat=inline", "-d", ".");
    LIST_ADD(&jar, "--create", "--no-compress", "--no-manifest", "--file", JAR, "judge");
    bool made = add_driver_sources(&javac, build->toolchain, error) &&
                run_tool(build, "javac", &javac, error) && run_tool(build, "jar", &jar, error);
    build_remove(build, "judge");
    return made;
}

/* Starts a `java` command. Returns the path of the judge's jar, which the caller frees, or NULL. */
static char *start_java(SandboxSpec *spec, CachePins *pins, const Toolchain *toolchain,
                        const JvmKind *kind, Error *error) {
    const char *folder = pin_shared_build(pins, toolchain, "jar", make_jar, error);
    if (!folder)
        return NULL;
    start_command(spec, toolchain, "java");
    list_add_all(&spec->argv, COMMON_OPTIONS);
    const JvmFacts *facts = facts_of(toolchain);
    AUTO_FREE char *jars =
        list_join(kind == &BUILDER ? &facts->compiler_jars : &facts->library_jars, ":");
    list_addf(&spec->argv, "%s%s/" JAR "%s%s", kind->path_option, folder, *jars ? ":" : "", jars);
    list_add(&spec->readable, folder);
    return path_join(folder, JAR);
}

/* An archive works only with the jar that it was made with, so its name has the jar's time. */
static const char *pin_archive(CachePins *pins, const Toolchain *toolchain, const char *jar,
                               const JvmKind *kind, Error *error) {
    struct stat status = {0};
    stat(jar, &status);
    AUTO_FREE char *name =
        xasprintf("%s archive %s %lld", kind->name, jar, (long long)status.st_mtime);
    return pin_shared_build(pins, toolchain, name, kind->make_archive, error);
}

static bool wants_archives(const Toolchain *toolchain) {
    return cache_is_persistent() && facts_of(toolchain)->jdk.major_version >= FIRST_WITH_ARCHIVES;
}

static void use_archive(SandboxSpec *spec, const char *folder) {
    AUTO_FREE char *path = path_join(folder, ARCHIVE);
    if (file_exists(path))
        list_addf(&spec->argv, "-XX:SharedArchiveFile=%s", path);
    list_add(&spec->readable, folder);
}

/* An archive only saves time, so a JVM that cannot write one goes without. */
static bool record_archive(Build *build, SandboxSpec *spec, Error *error) {
    if (!build_compile(build, spec, error))
        return false;
    if (build->failed)
        build_remove(build, ARCHIVE);
    build->failed = false;
    return true;
}

static void add_builder(SandboxSpec *spec, const Toolchain *toolchain, const Signature *signature) {
    list_add_all(&spec->argv, BUILDER_OPTIONS);
    if (!has_unsafe(toolchain))
        LIST_ADD(&spec->argv, "--sun-misc-unsafe-memory-access=allow",
                 "--enable-native-access=ALL-UNNAMED");
    LIST_ADD(&spec->argv, facts_of(toolchain)->builder_class, type_name(signature->returns));
    for (size_t i = 0; i < signature->count; i++)
        list_add(&spec->argv, type_name(signature->parameters[i].type));
}

/* The heap ends just above the limit, so garbage is collected before it could count, and only live
 * data can exhaust it. The young generation is small, which leaves the rest for one large array. */
static void add_driver_options(SandboxSpec *spec, const Launch *launch) {
    long memory_mb = launch->memory_mb;
    long heap_mb = memory_mb + HEAP_SLACK_MB;
    list_add_all(&spec->argv, DRIVER_OPTIONS);
    list_addf(&spec->argv, "-Xmx%ldm", heap_mb);
    list_addf(&spec->argv, "-Xms%ldm", clamp(heap_mb, 0, 512));
    list_addf(&spec->argv, "-Xmn%ldm", clamp(memory_mb / 8, 8, 64));
    list_addf(&spec->argv, "-Xss%ldm", launch_stack_mb(launch));
    if (!has_unsafe(launch->toolchain))
        list_add(&spec->argv, "--add-opens=java.base/java.io=ALL-UNNAMED");
}

/* Also leaves the sample's bundle, for make_driver_archive. */
static bool make_builder_archive(Build *build, Error *error) {
    const Toolchain *toolchain = build->toolchain;
    AUTO_FREE char *path = path_resource(facts_of(toolchain)->sample);
    AUTO_BUFFER sample = {0};
    if (!file_read(path, MAX_SAMPLE_BYTES, &sample, error) ||
        !build_write(build, facts_of(toolchain)->source_name, &sample, error))
        return false;
    AUTO(sandbox_spec_free) SandboxSpec spec = {0};
    AUTO_FREE char *jar = start_java(&spec, &build->pins, toolchain, &BUILDER, error);
    if (!jar)
        return false;
    Signature signature = {.returns = {SCALAR_INT, 1}};
    signature_add(&signature, "numbers", signature.returns);
    list_add(&spec.argv, "-XX:ArchiveClassesAtExit=" ARCHIVE);
    add_builder(&spec, toolchain, &signature);
    return record_archive(build, &spec, error);
}

static bool make_driver_archive(Build *build, Error *error) {
    const Toolchain *toolchain = build->toolchain;
    AUTO(sandbox_spec_free) SandboxSpec spec = {0};
    AUTO_FREE char *jar = start_java(&spec, &build->pins, toolchain, &DRIVER, error);
    const char *sample = jar ? pin_archive(&build->pins, toolchain, jar, &BUILDER, error) : NULL;
    if (!sample)
        return false;
    add_driver_options(&spec, &(Launch){.toolchain = toolchain, .memory_mb = TRAINING_MEMORY_MB});
    LIST_ADD(&spec.argv, "-XX:ArchiveClassesAtExit=" ARCHIVE, "judge.TrainingRun");
    list_addf(&spec.argv, "%s/" BUNDLE, sample);
    list_add(&spec.readable, sample);
    return record_archive(build, &spec, error);
}

static bool start_java_with_archive(SandboxSpec *spec, CachePins *pins, const Toolchain *toolchain,
                                    const JvmKind *kind, Error *error) {
    AUTO_FREE char *jar = start_java(spec, pins, toolchain, kind, error);
    if (!jar || !wants_archives(toolchain))
        return jar != NULL;
    const char *folder = pin_archive(pins, toolchain, jar, kind, error);
    if (folder)
        use_archive(spec, folder);
    return folder != NULL;
}

bool jvm_build(Build *build, Error *error) {
    AUTO(sandbox_spec_free) SandboxSpec spec = {0};
    if (!start_java_with_archive(&spec, &build->pins, build->toolchain, &BUILDER, error))
        return false;
    add_builder(&spec, build->toolchain, build->signature);
    bool ran = build_compile(build, &spec, error);
    AUTO_FREE char *mismatch = path_join(build->folder, MISMATCH);
    build->mismatched = build->failed && file_exists(mismatch);
    build_remove(build, facts_of(build->toolchain)->source_name);
    return ran;
}

bool jvm_launch(Launch *launch, SandboxSpec *spec, Error *error) {
    if (!start_java_with_archive(spec, &launch->pins, launch->toolchain, &DRIVER, error))
        return false;
    spec->host = HOST_EXECS;
    add_driver_options(spec, launch);
    list_add(&spec->argv, "judge.Driver");
    list_addf(&spec->argv, "%s/" BUNDLE, launch->folder);
    list_add(&spec->argv, launch->mode == BUILD_PLAIN ? launch_reuse_word(launch) : "debug");
    return true;
}

Fault jvm_explain_death(ProcessResult *run, Buffer *message, SourcePlace *place) {
    (void)place;
    /* Not translated: the JVM's own words. */
    static const char exhausted[] = "There is insufficient memory for the Java Runtime Environment";
    if (!memmem(buffer_text(&run->out), run->out.size, exhausted, strlen(exhausted)))
        return FAULT_NONE;
    buffer_puts(message, exhausted);
    return FAULT_MEMORY;
}
