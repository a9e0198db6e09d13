#include "RollTable.h"

#include <stdlib.h>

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
    const int turns = MoveTable_countTurns(table, square, outcome);
    return (MoveTable_getRuling(table, square, outcome).bumps ? 0 : END_NO_BUMP) |
           (table->outcomes[outcome].again || turns == 0 ? END_AGAIN : 0) |
           (turns == 2 ? END_WAITS : 0);
}

/* Gives a column as many draws as its rolls have ways, and returns the place after them. */
static uint32_t *dealDraws(const RollTable *rollTable, const MoveTable *table, int column,
                           uint32_t *draws) {
    int ways = 1;
    for (int roll = 0, rest = column; roll < rollTable->rolls;
         roll++, rest /= table->outcomeCount) {
        ways *= table->outcomes[rest % table->outcomeCount].ways;
    }
    for (int i = 0; i < ways; i++) {
        *draws++ = (uint32_t)(column * rollTable->height);
    }
    return draws;
}

static int chooseStride(const MoveTable *table, int players) {
    int rolls = MoveTable_hasOneRollInTurn(table) && !MoveTable_tokensMeet(table, players)
                    ? LONGEST_STRIDE
                    : 1;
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
    const int height = table->last + (table->hasMissTurn ? END_WAITS : 0);
    const int rolls = chooseStride(table, players);
    const int columns = (int)power(table->outcomeCount, rolls);
    const int range = (int)power(table->ways, rolls);
    int inHalfWord = 1;
    while (power(range, inHalfWord + 1) <= LARGEST_BULK_RANGE) {
        inHalfWord++;
    }
    *rollTable = (RollTable){.height = height,
                             .rolls = rolls,
                             .range = (uint32_t)range,

                             .drawsInHalfWord = inHalfWord,
                             .bulkRange = (uint32_t)power(range, inHalfWord)};
    rollTable->columns = calloc(rollTable->range, sizeof *rollTable->columns);
    rollTable->ends = calloc((size_t)columns * (size_t)height, sizeof *rollTable->ends);
    if (rollTable->columns == NULL || rollTable->ends == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    uint32_t *draws = rollTable->columns;
    for (int column = 0; column < columns; column++) {
        uint16_t *ends = rollTable->ends + (ptrdiff_t)column * height;
        draws = dealDraws(rollTable, table, column, draws);
        for (int square = 0; square < table->last; square++) {
            ends[square] = (uint16_t)(findEnd(table, square, column, rolls) |
                                      (rolls == 1 ? findFlags(table, square, column) : 0));
            if (table->hasMissTurn) {
                ends[END_WAITS + square] = (uint16_t)(square | END_NO_BUMP | END_MISSED);
            }
        }
    }
    return CHUTES_OK;
}

void chutes_RollTable_clear(RollTable *rollTable) {
    free(rollTable->columns);
    free(rollTable->ends);
}

/* Lemire's method for several draws at once: they are the digits of one fair draw from bulkRange,
 * and each multiplication by the range lifts the next digit out of the half-word. */
void chutes_Draws_refill(Draws *draws, const RollTable *rollTable) {
    const uint32_t bulkRange = rollTable->bulkRange;
    const uint32_t unfair = countUnfair(bulkRange);
    uint32_t halves[HALF_WORDS];
    Sfc64 random = draws->random;
    for (int i = 0; i < HALF_WORDS; i += 2) {
        do {
            const uint64_t word = Sfc64_next(&random);
            halves[i] = (uint32_t)word;
            halves[i + 1] = (uint32_t)(word >> 32);
        } while (halves[i] * bulkRange < unfair || halves[i + 1] * bulkRange < unfair);
    }
    draws->random = random;
    draws->left = (unsigned)rollTable->drawsInHalfWord * HALF_WORDS;
    const uint32_t range = rollTable->range;
    for (uint32_t *out = draws->values; out < draws->values + draws->left; out += HALF_WORDS) {
        for (int i = 0; i < HALF_WORDS; i++) {
            out[i] = (uint32_t)((uint64_t)halves[i] * range >> 32);
            halves[i] *= range;
        }
    }
}
