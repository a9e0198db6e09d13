/* MT19937 (Matsumoto and Nishimura, 1998), seeded as Python seeds it. Private to RollSource. */
#ifndef CHUTES_MERSENNE_TWISTER_H
#define CHUTES_MERSENNE_TWISTER_H

#include <stdint.h>

enum {
    TWISTER_WORDS = 624
};

typedef struct MersenneTwister {
    uint32_t words[TWISTER_WORDS];
    int next;
} MersenneTwister;

void MersenneTwister_seed(MersenneTwister *twister, uint64_t seed);
uint32_t MersenneTwister_next(MersenneTwister *twister);

#endif
