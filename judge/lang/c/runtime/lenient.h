/* The site accepts these, and newer compilers take them for errors. */
#if defined(__clang__) || __GNUC__ >= 14
#pragma GCC diagnostic warning "-Wimplicit-function-declaration"
#pragma GCC diagnostic warning "-Wimplicit-int"
#pragma GCC diagnostic warning "-Wincompatible-pointer-types"
#pragma GCC diagnostic warning "-Wint-conversion"
#endif

#if defined(__clang__)
#pragma GCC diagnostic warning "-Wreturn-type"
#elif __GNUC__ >= 14
#pragma GCC diagnostic warning "-Wreturn-mismatch"
#pragma GCC diagnostic warning "-Wdeclaration-missing-parameter-type"
#endif
