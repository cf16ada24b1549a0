/* Building and running on the JVM, for Java and Kotlin alike.
 *
 * A build is one JVM, which compiles the file and finds its `solution`. A case is another. Both
 * start from what all solutions share in the cache: the jar of runtime/, and an archive (AppCDS) of
 * the classes that each loaded when it was tried on a sample. */
#pragma once

#include "lang/java/jdk.h"

/* The JVM's own memory, and room for its stack. */
enum { JVM_ALLOWANCE_MB = 96 };

/* What a language adds to its JDK. Its toolchain has these facts after the JDK's. */
enum {
    JVM_FACT_SOURCE_NAME = JDK_FACT_COUNT,
    JVM_FACT_BUILDER,       /* the class in runtime/ that compiles it */
    JVM_FACT_SAMPLE,        /* a resource, with a `solution` from int[] to int[] */
    JVM_FACT_COMPILER_JARS, /* for the class path, each after a colon; may be empty */
    JVM_FACT_LIBRARY_JARS,  /* the same, for running */
};

/* Members of a Language. */
bool jvm_build(Build *build, Error *error);
bool jvm_launch(Launch *launch, SandboxSpec *spec, Error *error);
Fault jvm_explain_death(ProcessResult *run, Buffer *message);
