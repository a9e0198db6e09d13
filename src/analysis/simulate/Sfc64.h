/* The simulator's generator: Doty-Humphrey's SFC64, seeded through SplitMix64.
 * Its constants define it; none can be tuned. */
#ifndef CHUTES_SFC64_H
#define CHUTES_SFC64_H

#include <stdint.h>

typedef struct Sfc64 {
    uint64_t a, b, c, counter;
} Sfc64;

/* Output number `index` of SplitMix64 from `seed`. */
static inline uint64_t Sfc64_split(uint64_t seed, uint64_t index) {
    uint64_t word = seed + (index + 1) * 0x9E3779B97F4A7C15U;
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9U;
    word = (word ^ word >> 27) * 0x94D049BB133111EBU;
    return word ^ word >> 31;
}

/* One of a seed's streams. The seed is mixed first, so that near seeds share no stream. */
static inline Sfc64 Sfc64_make(uint64_t seed, uint64_t stream) {
    const uint64_t key = Sfc64_split(seed, 0);
    return (Sfc64){Sfc64_split(key, 3 * stream), Sfc64_split(key, 3 * stream + 1),
                   Sfc64_split(key, 3 * stream + 2), 1};
}

static inline uint64_t Sfc64_next(Sfc64 *random) {
    const uint64_t output = random->a + random->b + random->counter++;
    random->a = random->b ^ random->b >> 11;
    random->b = random->c * 9;
    random->c = (random->c << 24 | random->c >> 40) + output;
    return output;
}

#endif
