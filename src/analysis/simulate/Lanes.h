/* Both kernels play games side by side, one in each lane. This is a set of up to 64 lanes, with a
 * bit for each. Unlike a list, it is built in a register. */
#ifndef CHUTES_LANES_H
#define CHUTES_LANES_H

#include <stdint.h>

enum {
    LANES_IN_SET = 64
};

typedef uint64_t Lanes;

/* The set must not be empty. `set &= set - 1` then takes that lane out. */
static inline unsigned Lanes_getFirst(Lanes set) {
    return (unsigned)__builtin_ctzll(set);
}

/* The lanes whose flag is odd. One multiplication gathers a bit from each of eight. */
static inline Lanes Lanes_gather(const uint8_t flags[LANES_IN_SET]) {
    Lanes set = 0;
    for (unsigned first = 0; first < LANES_IN_SET; first += 8) {
        const uint8_t *f = flags + first;
        const uint64_t eight = (uint64_t)f[0] | (uint64_t)f[1] << 8 | (uint64_t)f[2] << 16 |
                               (uint64_t)f[3] << 24 | (uint64_t)f[4] << 32 | (uint64_t)f[5] << 40 |
                               (uint64_t)f[6] << 48 | (uint64_t)f[7] << 56;
        set |= (eight & 0x0101010101010101U) * 0x0102040810204080U >> 56 << first;
    }
    return set;
}

#endif
