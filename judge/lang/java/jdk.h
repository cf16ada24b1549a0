/* The JDK of a Java or Kotlin toolchain. */
#pragma once

#include "lang/support.h"

/* What jdk_locate puts first in Toolchain.facts. */
enum { JDK_FACT_HOME, JDK_FACT_VERSION, JDK_FACT_BUILD, JDK_FACT_COUNT };

/* Adds the JDK of `javac`, which may be a shim, to a toolchain that has no facts yet. */
bool jdk_locate(const char *javac, Toolchain *toolchain, Error *error);
/* A system property of the JVM that `launcher` starts, or NULL. `launcher` takes -J options. */
char *jdk_ask_property(const char *launcher, const char *name, Error *error);

/* 17 for 17.0.15. */
int jdk_major_version(const Toolchain *toolchain);
/* The path of a program in the JDK's bin. The caller frees it. */
char *jdk_program(const Toolchain *toolchain, const char *name);
