#include "Traps.h"

#include <assert.h>

#include "Chain.h"

bool MoveTable_isWinnable(const MoveTable *table) {
    return table->canFinish[table->rules.start];
}

bool MoveTable_isSafe(const MoveTable *table, int square) {
    assert(square >= 0 && square <= table->last);
    return !table->mayGetStuck[square];
}

bool MoveTable_isTrap(const MoveTable *table, int square) {
    assert(square >= 0 && square <= table->last);
    return table->fewestRolls[square] != UNREACHABLE && !table->canFinish[square];
}

int MoveTable_countTraps(const MoveTable *table) {
    int count = 0;
    for (int square = 0; square < table->last; square++) {
        count += MoveTable_isTrap(table, square);
    }
    return count;
}

ChutesStatus Traps_findFates(const MoveTable *table, Fate *fates) {
    const int stuck = table->last + 1;
    Chain chain;
    if (!Chain_init(&chain, (ChainShape){.states = table->last, .exits = 2})) {
        return CHUTES_OUT_OF_MEMORY;
    }
    for (int square = 0; square < table->last; square++) {
        for (int i = 0; i < table->outcomeCount; i++) {
            const int next = table->canFinish[square] ? Moves_getNext(table, square, i) : stuck;
            Chain_getRow(&chain, square)[next] += table->outcomes[i].chance;
        }
    }
    Chain_solve(&chain);
    bool underflowed = false; /* every state has a way out, so only underflow gives a zero pivot */
    for (int square = 0; square < table->last; square++) {
        const double *row = Chain_getRow(&chain, square);
        fates[square] = (Fate){.finishes = row[table->last], .sticks = row[stuck]};
        underflowed |= row[square] == 0;
    }
    Chain_clear(&chain);
    return underflowed ? CHUTES_FIGURE_TOO_LARGE : CHUTES_OK;
}

ChutesStatus MoveTable_findTrapChance(const MoveTable *table, double *chance) {
    Fate fates[MAX_CELLS];
    const ChutesStatus status = Traps_findFates(table, fates);
    if (status == CHUTES_OK) {
        *chance = fates[table->rules.start].sticks;
    }
    return status;
}
