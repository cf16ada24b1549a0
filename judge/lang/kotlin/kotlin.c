/* Kotlin runs on the JVM driver. Its compiler is started as a jar: the kotlinc script would start a
 * second JVM to ask for its version, and hide the classes from the archive. */
#include "base/file.h"
#include "base/path.h"
#include "lang/jvm/jvm.h"
#include "lang/kotlin/signature.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SOURCE_NAME "Solution.kt"
#define COMPILER_JAR "kotlin-compiler.jar"

/* Where the jars lie below kotlinc's prefix: JetBrains' own layout, conda's and Homebrew's. */
static const char *const JAR_FOLDERS[] = {"lib", "libexec/kotlin/lib", "libexec/lib"};

static char *find_jars(const char *found, const char *prefix, Error *error) {
    for (size_t i = 0; i < COUNT_OF(JAR_FOLDERS); i++) {
        AUTO_FREE char *compiler = xasprintf("%s/%s/" COMPILER_JAR, prefix, JAR_FOLDERS[i]);
        if (file_exists(compiler))
            return path_folder(compiler);
    }
    AUTO_FREE char *preloader = jdk_ask_property(found, "java.class.path", error);
    return preloader ? path_folder(preloader) : NULL;
}

static char *find_in_home(const char *home, const char *javac) {
    AUTO_FREE char *path = home && *home ? path_join(home, javac) : NULL;
    return path && file_exists(path) ? xstrdup(path) : NULL;
}

/* The JDK that came with Kotlin, as conda's does, or else the one that Java uses. */
static char *find_javac(const char *prefix) {
    char *javac = find_in_home(prefix, "lib/jvm/bin/javac");
    const char *setting = getenv("JUDGE_JAVAC");
    if (!javac && setting && *setting)
        return strchr(setting, '/') ? xstrdup(setting) : path_search(setting);
    if (!javac)
        javac = find_in_home(getenv("JAVA_HOME"), "bin/javac");
    return javac ? javac : path_search("javac");
}

static bool add_jars(Toolchain *toolchain, JvmFacts *facts, const char *jars, Error *error) {
    AUTO_FREE char *compiler = path_join(jars, COMPILER_JAR);
    if (access(compiler, F_OK) != 0)
        return fail_system(error, "cannot find %s", "%s 파일을 찾을 수 없습니다", compiler);
    list_add(&facts->compiler_jars, compiler);
    list_addf(&facts->library_jars, "%s/kotlin-stdlib.jar", jars);
    list_addf(&facts->library_jars, "%s/kotlin-script-runtime.jar", jars);
    /* kotlinc itself may be a script that stays the same from version to version. */
    toolchain_depend_on_file(toolchain, compiler);
    list_add(&toolchain->readable, jars);
    return true;
}

static bool locate(const char *found, Toolchain *toolchain, Error *error) {
    static JvmFacts facts = {.source_name = SOURCE_NAME,
                             .builder_class = "judge.KotlinBuild",
                             .builder_source = "lang/kotlin/runtime/KotlinBuild.java",
                             .sample = "lang/kotlin/runtime/Sample.kt"};
    toolchain->facts = &facts;
    toolchain->program = realpath(found, NULL);
    if (!toolchain->program)
        return fail_system(error, "cannot find %s", "%s 파일을 찾을 수 없습니다", found);
    AUTO_FREE char *bin = path_folder(toolchain->program);
    AUTO_FREE char *prefix = path_folder(bin);
    AUTO_FREE char *jars = find_jars(found, prefix, error);
    if (!jars)
        return false;
    AUTO_FREE char *javac = find_javac(prefix);
    if (!javac)
        return fail_judge(error, "%s needs a JDK, and there is no javac",
                          "%s에는 JDK가 필요한데 javac가 없습니다", found);
    return jdk_locate(javac, toolchain, &facts.jdk, error) &&
           add_jars(toolchain, &facts, jars, error);
}

static char *version(const Toolchain *toolchain) {
    const JvmFacts *facts = toolchain->facts;
    AUTO_FREE char *java = jdk_program(&facts->jdk, "java");
    AUTO_FREE char *compiler = list_join(&facts->compiler_jars, ":");
    AUTO_BUFFER output = {0};
    Error error;
    if (!toolchain_run(
            ARGV(java, "-cp", compiler, "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler", "-version"),
            &output, &error))
        return xstrndup(error_message(&error), strcspn(error_message(&error), "\n"));
    const char *line = strstr(buffer_text(&output), "kotlinc");
    return line ? xstrndup(line, strcspn(line, "\n")) : xstrdup("kotlinc");
}

const Language language_kotlin = {
    .name = "kotlin",
    .title = "Kotlin",
    .extensions = (const char *const[]){"kt", NULL},
    .source_name = SOURCE_NAME,
    .setting = "JUDGE_KOTLINC",
    .programs = (const char *const[]){"kotlinc", NULL},
    .install = {"sdk install kotlin, or conda install -c conda-forge kotlin",
                "sdk install kotlin 또는 conda install -c conda-forge kotlin"},
    /* Not translated: command lines. */
    .flags = "-api-version 2.0 -no-reflect; java -XX:+UseSerialGC -Xss64m -Xmx<limit + 16 MB>",
    .time_factor = 2,
    .memory_allowance_mb = JVM_ALLOWANCE_MB,
    .can_stay_warm = true,
    .locate = locate,
    .version = version,
    .build = jvm_build,
    .launch = jvm_launch,
    .explain_death = jvm_explain_death,
    .read_signature = kotlin_read_signature,
    .write_signature = kotlin_write_signature,
    .write_starter = kotlin_write_starter,
};
