/* SHA-1 (FIPS 180-4), by which git names content. libsodium does not have it. */
#pragma once

#include <stddef.h>

enum { SHA1_BYTES = 20 };

void sha1(const void *bytes, size_t size, unsigned char digest[SHA1_BYTES]);
