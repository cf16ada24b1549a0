/* Building and running on the JVM, for Java and Kotlin alike.
 *
 * A build is one JVM, which compiles the file and finds its `solution`. A case is another. Both
 * start from what all solutions share in the cache: a jar of runtime/ and the language's builder,
 * and an archive (AppCDS) of the classes that each JVM loaded in a training run on a sample. */
#pragma once

#include "lang/jvm/jdk.h"

/* The JVM's own memory, and room for its stack. */
enum { JVM_ALLOWANCE_MB = 96 };

/* A JVM language's Toolchain.facts. */
typedef struct JvmFacts {
    Jdk jdk;
    const char *source_name;
    /* The class that compiles a solution, and its source file, which is a resource. */
    const char *builder_class, *builder_source;
    const char *sample; /* a resource, with a `solution` from int[] to int[] */
    List compiler_jars; /* on the class path of a build */
    List library_jars;  /* on that of a case */
} JvmFacts;

/* Members of a Language. */
bool jvm_build(Build *build, Error *error);
bool jvm_launch(Launch *launch, SandboxSpec *spec, Error *error);
Fault jvm_explain_death(ProcessResult *run, Buffer *message, SourcePlace *place);
