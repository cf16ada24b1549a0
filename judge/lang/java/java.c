#include "lang/java/jvm.h"
#include "lang/java/signature.h"

#define SOURCE_NAME "Solution.java"

static bool locate(const char *found, Toolchain *toolchain, Error *error) {
    if (!jdk_locate(found, toolchain, error))
        return false;
    LIST_ADD(&toolchain->facts, SOURCE_NAME, "judge.JavaBuild",
             "lang/java/runtime/sample/Sample.java", "", "");
    AUTO_FREE char *javac = jdk_program(toolchain, "javac");
    return toolchain_set_program(toolchain, javac, error);
}

static char *version(const Toolchain *toolchain) {
    return xasprintf("javac %s", toolchain->facts.items[JDK_FACT_VERSION]);
}

const Language language_java = {
    .name = "java",
    .title = "Java",
    .extensions = (const char *const[]){"java", NULL},
    .source_name = SOURCE_NAME,
    .setting = "JUDGE_JAVAC",
    .home_setting = "JAVA_HOME",
    .programs = (const char *const[]){"javac", NULL},
    .install = "sudo apt install default-jdk-headless",
    .flags = "-encoding UTF-8; java -XX:+UseSerialGC -Xss64m -Xmx<limit + 16 MB>",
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
