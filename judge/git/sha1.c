#include "git/sha1.h"

#include <endian.h>
#include <stdint.h>
#include <string.h>

enum { BLOCK = 64, ROUNDS = 80 };

static uint32_t rotate(uint32_t word, int bits) {
    return word << bits | word >> (32 - bits);
}

/* The round's function plus its constant. */
static uint32_t mix(int round, uint32_t b, uint32_t c, uint32_t d) {
    if (round < 20)
        return ((b & c) | (~b & d)) + 0x5a827999;
    if (round < 40)
        return (b ^ c ^ d) + 0x6ed9eba1;
    if (round < 60)
        return ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc;
    return (b ^ c ^ d) + 0xca62c1d6;
}

static void add_block(uint32_t state[5], const unsigned char *block) {
    uint32_t w[ROUNDS], a = state[0], b = state[1], c = state[2], d = state[3], e = state[4];
    memcpy(w, block, BLOCK);
    for (int i = 0; i < ROUNDS; i++) {
        w[i] = i < 16 ? be32toh(w[i]) : rotate(w[i - 3] ^ w[i - 8] ^ w[i - 14] ^ w[i - 16], 1);
        uint32_t next = rotate(a, 5) + mix(i, b, c, d) + e + w[i];
        e = d;
        d = c;
        c = rotate(b, 30);
        b = a;
        a = next;
    }
    const uint32_t result[] = {a, b, c, d, e};
    for (int i = 0; i < 5; i++)
        state[i] += result[i];
}

void sha1(const void *bytes, size_t size, unsigned char digest[SHA1_BYTES]) {
    uint32_t state[] = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0};
    const unsigned char *rest = bytes;
    size_t left = size;
    for (; left >= BLOCK; left -= BLOCK, rest += BLOCK)
        add_block(state, rest);

    unsigned char tail[2 * BLOCK] = {0};
    uint64_t bits = htobe64((uint64_t)size * 8);
    size_t tail_size = left + sizeof bits < BLOCK ? BLOCK : sizeof tail;
    memcpy(tail, rest, left);
    tail[left] = 0x80;
    memcpy(tail + tail_size - sizeof bits, &bits, sizeof bits);
    for (size_t at = 0; at < tail_size; at += BLOCK)
        add_block(state, tail + at);

    for (int i = 0; i < 5; i++)
        state[i] = htobe32(state[i]);
    memcpy(digest, state, SHA1_BYTES);
}
