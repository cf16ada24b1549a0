#include "lang/java/signature.h"
#include "lang/jvm/jvm.h"

#define SOURCE_NAME "Solution.java"

static bool locate(const char *found, Toolchain *toolchain, Error *error) {
    static JvmFacts facts = {.source_name = SOURCE_NAME,
                             .builder_class = "judge.JavaBuild",
                             .builder_source = "lang/java/runtime/JavaBuild.java",
                             .sample = "lang/java/runtime/Sample.java"};
    toolchain->facts = &facts;
    if (!jdk_locate(found, toolchain, &facts.jdk, error))
        return false;
    AUTO_FREE char *javac = jdk_program(&facts.jdk, "javac");
    return toolchain_set_program(toolchain, javac, error);
}

static char *version(const Toolchain *toolchain) {
    const JvmFacts *facts = toolchain->facts;
    return xasprintf("javac %s", facts->jdk.version);
}

const Language language_java = {
    .name = "java",
    .title = "Java",
    .extensions = (const char *const[]){"java", NULL},
    .source_name = SOURCE_NAME,
    .setting = "JUDGE_JAVAC",
    .home_setting = "JAVA_HOME",
    .programs = (const char *const[]){"javac", NULL},
    .install = APT_INSTALL("default-jdk-headless"),
    /* Not translated: command lines. */
    .flags = "-encoding UTF-8; java -XX:+UseSerialGC -Xss64m -Xmx<limit + 16 MB>",
    .time_factor = 2,
    .memory_allowance_mb = JVM_ALLOWANCE_MB,
    .can_stay_warm = true,
    .locate = locate,
    .version = version,
    .build = jvm_build,
    .launch = jvm_launch,
    .explain_death = jvm_explain_death,
    .read_signature = java_read_signature,
    .write_signature = java_write_signature,
    .write_starter = java_write_starter,
};
