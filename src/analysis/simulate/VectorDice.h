/* Fair draws for the vector kernel, a byte each. Eight SFC64 streams run side by side, however many
 * of them fit in a vector, so every processor draws the same. */
#ifndef CHUTES_VECTOR_DICE_H
#define CHUTES_VECTOR_DICE_H

#include "Sfc64.h"
#include "Vector.h"

enum {
    STREAMS = 8,
    STREAM_VECTORS = STREAMS * sizeof(uint64_t) / VECTOR_BYTES,
    MOST_DRAWS_IN_WORD = 16,
    DRAWS_OF_SURPLUS = STREAMS * 4 * MOST_DRAWS_IN_WORD /* that a fill may write past its end */
};

typedef struct VectorDice {
    LongWords a[STREAM_VECTORS], b[STREAM_VECTORS], c[STREAM_VECTORS];
    LongWords counter;
} VectorDice;

static inline VectorDice VectorDice_make(Sfc64 random) {
    VectorDice dice = {0};
    const int inVector = STREAMS / STREAM_VECTORS;
    for (int stream = 0; stream < STREAMS; stream++) {
        dice.a[stream / inVector][stream % inVector] = Sfc64_next(&random);
        dice.b[stream / inVector][stream % inVector] = Sfc64_next(&random);
        dice.c[stream / inVector][stream % inVector] = Sfc64_next(&random);
    }
    return dice;
}

static inline void VectorDice_step(VectorDice *dice, ShortWords words[STREAM_VECTORS]) {
    dice->counter += 1;
    for (int i = 0; i < STREAM_VECTORS; i++) {
        const LongWords output = dice->a[i] + dice->b[i] + dice->counter;
        dice->a[i] = dice->b[i] ^ dice->b[i] >> 11;
        dice->b[i] = dice->c[i] + (dice->c[i] << 3);
        dice->c[i] = (dice->c[i] << 24 | dice->c[i] >> 40) + output;
        words[i] = (ShortWords)output;
    }
}

/* Lemire's method, as in chutes_Draws_refill: each multiplication by the range lifts a draw out of
 * every word. If any word turns out unfair, the next step writes over all that this one gave. */
INLINED void VectorDice_fillBy(VectorDice *kept, int drawsInWord, uint16_t unfair, uint16_t range,
                               Bytes *draws, const Bytes *end) {
    enum {
        HALF = STREAM_VECTORS / 2
    };
    VectorDice dice = *kept;
    while (draws < end) {
        ShortWords words[STREAM_VECTORS];
        VectorDice_step(&dice, words);
        Bytes *out = draws;
        for (int draw = 0; draw < drawsInWord; draw++) {
            for (int i = 0; i < HALF; i++) {
                *out++ = (Bytes)(Vector_multiplyHigh(words[i], range) |
                                 Vector_multiplyHigh(words[HALF + i], range) << 8);
                words[i] *= range;
                words[HALF + i] *= range;
            }
        }
        ShortWords isUnfair = {0};
        for (int i = 0; i < STREAM_VECTORS; i++) {
            isUnfair |= (ShortWords)(words[i] < unfair);
        }
        draws = Vector_isZero(isUnfair) ? out : draws;
    }
    *kept = dice;
}

static inline void VectorDice_fill(VectorDice *dice, const ByteTable *table, uint16_t range,
                                   Bytes *draws, const Bytes *end) {
    enum {
        OF_USUAL_DIE = 3
    };
    if (table->drawsInWord == OF_USUAL_DIE) {
        VectorDice_fillBy(dice, OF_USUAL_DIE, table->unfair, range, draws, end);
    } else {
        VectorDice_fillBy(dice, table->drawsInWord, table->unfair, range, draws, end);
    }
}

#endif
