/* The run-time libraries that come with a C or C++ compiler. What a compiler newer than the
 * system's has built may not load with the system's copies of them. */
#pragma once

#include "lang/language.h"

/* Adds libgcc_s and libstdc++, in an order to load them in: each by its path where the compiler has
 * its own copy, and otherwise by its name. */
void native_add_cpp_libraries(const Toolchain *toolchain, List *libraries);

/* Makes a launch that preloads AddressSanitizer preload those two and UBSan's library after it.
 * Any other launch is left as it is. */
void native_preload_beside_sanitizer(const Toolchain *toolchain, SandboxSpec *spec);
