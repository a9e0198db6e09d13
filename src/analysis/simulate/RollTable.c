#include "RollTable.h"

#include <assert.h>
#include <stdlib.h>

#include "Private.h"

/* More rolls at once would only trade look-ups for cache misses. */
enum {
    LONGEST_STRIDE = 3,
    MOST_ENDS = 1 << 18,
    MOST_DRAWS = 1 << 16,
    LARGEST_BULK_RANGE = 1 << 24 /* so that at most one half-word in 256 is drawn again */
};

static long long power(int base, int exponent) {
    long long result = 1;
    for (int i = 0; i < exponent; i++) {
        result *= base;
    }
    return result;
}

/* A column's digits, in base outcomeCount, are its rolls. */
static int findEnd(const MoveTable *table, int square, int column, int rolls) {
    for (int roll = 0; roll < rolls; roll++, column /= table->outcomeCount) {
        const int outcome = column % table->outcomeCount;
        square = MoveTable_getNext(table, square, outcome);
        if (square == table->last) {
            return END_WINS + roll;
        }
    }
    return square;
}

static int findFlags(const MoveTable *table, int square, int outcome) {
    const bool bumps =
        MoveTable_getLanding(table, square, outcome) != BLOCKED &&
        chutes_Rules_bumpsOn(&table->rules, MoveTable_getNext(table, square, outcome));
    return (bumps ? 0 : END_NO_BUMP) | (table->outcomes[outcome].again ? END_AGAIN : 0);
}

/* Gives a column as many draws as its rolls have ways, and returns the place after them. */
static uint32_t *dealDraws(const MoveTable *table, int column, int rolls, uint32_t *draws) {
    int ways = 1;
    for (int roll = 0, rest = column; roll < rolls; roll++, rest /= table->outcomeCount) {
        ways *= table->outcomes[rest % table->outcomeCount].ways;
    }
    for (int i = 0; i < ways; i++) {
        *draws++ =
            (uint32_t)(2 * column * table->last) + (rolls == 1 && table->outcomes[column].again);
    }
    return draws;
}

static int chooseStride(const MoveTable *table, bool isForLockstep) {
    int rolls = table->againWays > 0 || isForLockstep ? 1 : LONGEST_STRIDE;
    while (rolls > 1 && (power(table->outcomeCount, rolls) * table->last > MOST_ENDS ||
                         power(table->ways, rolls) > MOST_DRAWS)) {
        rolls--;
    }
    return rolls;
}

/* 2^32 mod range. */
static uint32_t countUnfair(uint32_t range) {
    return (0U - range) % range;
}

ChutesStatus chutes_RollTable_init(RollTable *rollTable, const MoveTable *table, int players) {
    const bool isForLockstep = table->hasPenalty || MoveTable_tokensMeet(table, players);
    const int rolls = chooseStride(table, isForLockstep);
    const int columns = (int)power(table->outcomeCount, rolls);
    const int range = (int)power(table->ways, rolls);
    int inHalfWord = 1;
    while (power(range, inHalfWord + 1) <= LARGEST_BULK_RANGE) {
        inHalfWord++;
    }
    *rollTable = (RollTable){.isForLockstep = isForLockstep,
                             .rolls = rolls,
                             .range = (uint32_t)range,
                             .unfair = countUnfair((uint32_t)range),
                             .drawsInHalfWord = inHalfWord,
                             .unfairHalfWords = countUnfair((uint32_t)power(range, inHalfWord))};
    rollTable->columns = calloc(rollTable->range, sizeof *rollTable->columns);
    rollTable->ends = calloc((size_t)columns * (size_t)table->last, sizeof *rollTable->ends);
    if (rollTable->columns == NULL || rollTable->ends == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    uint32_t *draws = rollTable->columns;
    uint16_t *end = rollTable->ends;
    for (int column = 0; column < columns; column++) {
        draws = dealDraws(table, column, rolls, draws);
        for (int square = 0; square < table->last; square++) {
            *end++ = (uint16_t)(findEnd(table, square, column, rolls) |
                                (isForLockstep ? findFlags(table, square, column) : 0));
        }
    }
    return CHUTES_OK;
}

void chutes_RollTable_clear(RollTable *rollTable) {
    free(rollTable->columns);
    free(rollTable->ends);
}

/* Lemire's method, for several draws at once: each multiplication by the range lifts one draw out
 * of a half-word, and what is left at the end tells whether to throw them all away. */
static void refill(Draws *draws, const RollTable *rollTable) {
    const uint64_t range = rollTable->range;
    const size_t each = (size_t)rollTable->drawsInHalfWord;
    const uint32_t *restrict columns = rollTable->columns;
    uint32_t *restrict out = draws->columns + draws->left;
    Sfc64 random = draws->random;
    while (out < draws->columns + sizeof draws->columns / sizeof *out - MOST_DRAWS_IN_WORD) {
        uint64_t low = Sfc64_next(&random);
        uint64_t high = low >> 32;
        for (size_t i = 0; i < each; i++) {
            low = (low & UINT32_MAX) * range;
            high = (high & UINT32_MAX) * range;
            out[2 * i] = columns[low >> 32] / 2;
            out[2 * i + 1] = columns[high >> 32] / 2;
        }
        if ((uint32_t)low >= rollTable->unfairHalfWords &&
            (uint32_t)high >= rollTable->unfairHalfWords) {
            out += 2 * each;
        }
    }
    draws->left = (unsigned)(out - draws->columns);
    draws->random = random;
}

const uint32_t *chutes_Draws_take(Draws *draws, const RollTable *rollTable, unsigned count) {
    assert(count <= MOST_DRAWS_TAKEN);
    if (draws->left < count) {
        refill(draws, rollTable);
    }
    draws->left -= count;
    return draws->columns + draws->left;
}
