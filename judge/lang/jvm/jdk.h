/* The JDK of a Java or Kotlin toolchain. */
#pragma once

#include "lang/support.h"

typedef struct Jdk {
    char *home;
    char *version;     /* such as "17.0.15" */
    int major_version; /* such as 17 */
} Jdk;

/* Finds the JDK of `javac`, which may be a shim. The toolchain can then read it, and its identity
 * depends on it. */
bool jdk_locate(const char *javac, Toolchain *toolchain, Jdk *jdk, Error *error);
/* A system property of the JVM that `launcher` starts, or NULL. `launcher` takes -J options. */
char *jdk_ask_property(const char *launcher, const char *name, Error *error);
/* The path of a program in the JDK's bin. The caller frees it. */
char *jdk_program(const Jdk *jdk, const char *name);
