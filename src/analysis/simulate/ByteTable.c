#include "ByteTable.h"

#include "house/Bounds.h"

enum {
    WORD_RANGE = 1 << 16,
    MOST_UNFAIR = 256 /* of those words, so that few are drawn again */
};

static void finishPages(Pages *pages, int keys) {
    pages->count = (keys + PAGE_BYTES - 1) / PAGE_BYTES;
    for (int key = 0; key < MOST_KEYS; key++) {
        pages->changes[key] =
            pages->values[key] ^ (key < PAGE_BYTES ? 0 : pages->values[key - PAGE_BYTES]);
    }
}

/* Fails where the keys are too many, or two rolls with one key end differently. */
static bool fillRests(ByteTable *bytes, const MoveTable *table) {
    Pages *rests = &bytes->rests;
    bool isFilled[MOST_KEYS] = {0};
    int keys = 0;
    for (int square = 0; square < table->last; square++) {
        for (int outcome = 0; outcome < table->outcomeCount; outcome++) {
            const int key = ByteTable_encode(bytes, square) + table->outcomes[outcome].steps - 1;
            const bool isBlocked = MoveTable_getLanding(table, square, outcome) == BLOCKED;
            const int next = ByteTable_encode(bytes, MoveTable_getNext(table, square, outcome));
            const bool waits = MoveTable_countTurns(table, square, outcome) == 2;
            const int rest = isBlocked ? STAY : next + (waits ? WAITS : 0);
            if (key + 1 >= MOST_KEYS || (isFilled[key] && rests->values[key] != rest)) {
                return false;
            }
            isFilled[key] = true;
            rests->values[key] = (uint8_t)rest;
            keys = larger(keys, key + 1);
        }
    }
    finishPages(rests, keys);
    return true;
}

/* Gives each outcome as many draws as it has ways, with those that earn another roll last. */
static void fillSteps(ByteTable *bytes, const MoveTable *table) {
    int plain = 0;
    int again = bytes->firstAgain = table->ways - table->againWays;
    bytes->isFairDie = true;
    for (const Outcome *outcome = table->outcomes; outcome < table->outcomes + table->outcomeCount;
         outcome++) {
        for (int way = 0; way < outcome->ways; way++) {
            const int draw = outcome->again ? again++ : plain++;
            bytes->steps.values[draw] = (uint8_t)(outcome->steps - 1);
            bytes->isFairDie &= draw == outcome->steps - 1;
        }
    }
    finishPages(&bytes->steps, table->ways);
}

static void fillRollAgain(ByteTable *bytes, const MoveTable *table) {
    for (int square = 1; square < table->last; square++) {
        const uint8_t bit = (uint8_t)(1 << square / PAGE_BYTES);
        bytes->bits.values[square / PAGE_BYTES] = bit;
        bytes->rollAgain.values[square % PAGE_BYTES] |= table->rules.rollAgain[square] ? bit : 0;
    }
    finishPages(&bytes->bits, PAGE_BYTES);
    finishPages(&bytes->rollAgain, PAGE_BYTES);
}

bool chutes_ByteTable_init(ByteTable *bytes, const MoveTable *table, int players) {
    *bytes = (ByteTable){0};
    /* For a crowd, the general kernel's strides are quicker, where it can take them. */
    const bool hasStrides = MoveTable_hasOneRollInTurn(table) && !table->rules.bump;
    if (players > (hasStrides ? MOST_BYTE_PLAYERS / 2 : MOST_BYTE_PLAYERS)) {
        return false;
    }
    const int longestRoll = table->rules.dice * table->rules.sides;
    if (table->ways >= MOST_KEYS || table->last + longestRoll >= MOST_KEYS) {
        return false;
    }
    /* Under a rule for entering, square 0 needs keys of its own, past all the others. */
    if (!fillRests(bytes, table)) {
        *bytes = (ByteTable){.zero = (uint8_t)(table->last + longestRoll)};
        if (!fillRests(bytes, table)) {
            return false;
        }
    }
    bytes->start = ByteTable_encode(bytes, table->rules.start);
    fillSteps(bytes, table);
    fillRollAgain(bytes, table);
    for (int range = table->ways; range <= WORD_RANGE && WORD_RANGE % range <= MOST_UNFAIR;
         range *= table->ways) {
        bytes->drawsInWord++;
        bytes->unfair = (uint16_t)(WORD_RANGE % range);
    }
    return true;
}
