#include "RollTable.h"

#include <stdlib.h>

/* More rolls at once would only trade look-ups for cache misses. */
enum {
    LONGEST_STRIDE = 3,
    MOST_ENDS = 1 << 18,
    MOST_DRAWS = 1 << 16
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
            return STRIDE_WINS + roll;
        }
        if (table->outcomes[outcome].again) {
            return STRIDE_AGAIN + square;
        }
    }
    return square;
}

/* Gives a column as many draws as its rolls have ways, and returns the place after them. */
static uint32_t *dealDraws(const MoveTable *table, int column, int rolls, uint32_t *draws) {
    int ways = 1;
    for (int roll = 0, rest = column; roll < rolls; roll++, rest /= table->outcomeCount) {
        ways *= table->outcomes[rest % table->outcomeCount].ways;
    }
    for (int i = 0; i < ways; i++) {
        *draws++ = (uint32_t)(column * table->last);
    }
    return draws;
}

ChutesStatus chutes_RollTable_init(RollTable *rollTable, const MoveTable *table) {
    int rolls = table->againWays > 0 ? 1 : LONGEST_STRIDE;
    while (rolls > 1 && (power(table->outcomeCount, rolls) * table->last > MOST_ENDS ||
                         power(table->ways, rolls) > MOST_DRAWS)) {
        rolls--;
    }
    const int columns = (int)power(table->outcomeCount, rolls);
    *rollTable = (RollTable){
        .start = table->rules.start, .rolls = rolls, .range = (uint32_t)power(table->ways, rolls)};
    rollTable->unfair = (0U - rollTable->range) % rollTable->range;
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
            *end++ = (uint16_t)findEnd(table, square, column, rolls);
        }
    }
    return CHUTES_OK;
}

void chutes_RollTable_clear(RollTable *rollTable) {
    free(rollTable->columns);
    free(rollTable->ends);
}
