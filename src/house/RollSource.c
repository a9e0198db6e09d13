#include "chutes/RollSource.h"

#include <assert.h>
#include <stdlib.h>

#include "LoadedDie.h"

/* ---- MT19937 (Matsumoto and Nishimura, 1998), seeded as Python seeds it ---- */

/* The constants in this part define the generator; none can be tuned. */
enum {
    TWISTER_WORDS = 624,
    MIDDLE_WORD = 397
};

typedef struct MersenneTwister {
    uint32_t words[TWISTER_WORDS];
    int next;
} MersenneTwister;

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

static void seedTwister(MersenneTwister *twister, uint64_t seed) {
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

static uint32_t nextWord(MersenneTwister *twister) {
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

/* ---- Sources ---- */

struct RollSource {
    Roll given;
    int givenDrawn;
    MersenneTwister twister;
};

ChutesStatus RollSource_newSeeded(RollSource **source, uint64_t seed) {
    *source = calloc(1, sizeof **source);
    if (*source == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    seedTwister(&(*source)->twister, seed);
    return CHUTES_OK;
}

void RollSource_free(RollSource *source) {
    free(source);
}

/* Python's way: keep as many top bits as `sides` has, and redraw until they are below it. */
static int drawSeeded(MersenneTwister *twister, uint32_t sides) {
    int spareBits = 31;
    for (uint32_t rest = sides >> 1; rest > 0; rest >>= 1) {
        spareBits--;
    }
    uint32_t value = 0;
    do {
        value = nextWord(twister) >> spareBits;
    } while (value >= sides);
    return (int)value + 1;
}

void RollSource_give(RollSource *source, const Roll *roll) {
    assert(roll->count <= CHUTES_MAX_DICE);
    source->given = *roll;
    source->givenDrawn = 0;
}

static bool hasGivenFace(const RollSource *source) {
    return source != NULL && source->givenDrawn < source->given.count;
}

int RollSource_draw(RollSource *source, int sides) {
    assert(sides >= 1);
    if (source == NULL) {
        return rand() % sides + 1;
    }
    if (hasGivenFace(source)) {
        return source->given.faces[source->givenDrawn++];
    }
    return drawSeeded(&source->twister, (uint32_t)sides);
}

int chutes_RollSource_drawFace(RollSource *source, const Rules *rules) {
    /* A given face stands, whatever its weight. */
    if (rules->weightCount == 0 || hasGivenFace(source)) {
        return RollSource_draw(source, rules->sides);
    }
    /* As Python's random.choice picks from a list that has each face as often as its weight. */
    int total = 0;
    for (int i = 0; i < rules->sides; i++) {
        total += rules->weights[i];
    }
    int face = 0;
    for (int left = RollSource_draw(source, total); left > 0; face++) {
        left -= rules->weights[face];
    }
    return face;
}
