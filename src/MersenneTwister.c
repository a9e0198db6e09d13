#include "MersenneTwister.h"

/* The constants in this file define the generator; none can be tuned. */
enum {
    MIDDLE_WORD = 397
};

static uint32_t spread(uint32_t word, uint32_t multiplier) {
    return (word ^ (word >> 30)) * multiplier;
}

/* Seeding walks words 1 to 623 in a circle, with word 0 standing in for the last. */
static int stepRound(uint32_t *words, int index) {
    if (index + 1 < TWISTER_WORDS) {
        return index + 1;
    }
    words[0] = words[index];
    return 1;
}

void MersenneTwister_seed(MersenneTwister *twister, uint64_t seed) {
    const uint32_t key[] = {(uint32_t)seed, (uint32_t)(seed >> 32)};
    const uint32_t keyLength = key[1] == 0 ? 1 : 2;
    uint32_t *words = twister->words;

    words[0] = 19650218U;
    for (int i = 1; i < TWISTER_WORDS; i++) {
        words[i] = spread(words[i - 1], 1812433253U) + (uint32_t)i;
    }
    int at = 1;
    for (uint32_t i = 0; i < TWISTER_WORDS; i++) {
        const uint32_t part = i % keyLength;
        words[at] = (words[at] ^ spread(words[at - 1], 1664525U)) + key[part] + part;
        at = stepRound(words, at);
    }
    for (int i = 1; i < TWISTER_WORDS; i++) {
        words[at] = (words[at] ^ spread(words[at - 1], 1566083941U)) - (uint32_t)at;
        at = stepRound(words, at);
    }
    words[0] = 0x80000000U;
    twister->next = 0;
}

uint32_t MersenneTwister_next(MersenneTwister *twister) {
    uint32_t *words = twister->words;
    const int at = twister->next;
    twister->next = (at + 1) % TWISTER_WORDS;

    const uint32_t joined = (words[at] & 0x80000000U) | (words[twister->next] & 0x7FFFFFFFU);
    const uint32_t twisted = (joined >> 1) ^ ((joined & 1U) != 0 ? 0x9908B0DFU : 0U);
    words[at] = words[(at + MIDDLE_WORD) % TWISTER_WORDS] ^ twisted;

    uint32_t output = words[at];
    output ^= output >> 11;
    output ^= (output << 7) & 0x9D2C5680U;
    output ^= (output << 15) & 0xEFC60000U;
    return output ^ (output >> 18);
}
