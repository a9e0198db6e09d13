/* A fresh solve for each jump is too slow, and updating one solve subtracts away every digit on a
 * long board. So each jump becomes a state with two possible rows, "with" and "without". Removing
 * half of those states under their "with" rows leaves the same problem, half the size, for the
 * other half. All the means together then cost about as much as three solves. */
#include "JumpHalving.h"

#include <string.h>

#include "Chain.h"

/* The corner of a chain, from row and column `offset` on, that concerns `count` jumps.
 * Rows: each jump's "with", each jump's "without", the start. Columns: each jump, the finish, and
 * the turns that pass on the way. */
typedef struct Choices {
    const Chain *chain;
    int offset;
    int count;
    JumpFigures *const *jumps;
} Choices;

static const double *getRow(const Choices *choices, int row) {
    return Chain_getRow(choices->chain, choices->offset + row) + choices->offset;
}

static ChainShape shapeFor(int states, int kept) {
    return (ChainShape){.states = states, .exits = 1, .costs = 1, .extraRows = kept + 1};
}

static void copyCells(double *target, const double *source, int count) {
    memcpy(target, source, (size_t)count * sizeof *target);
}

/* Copies a row, turning its jumps round so that jump `first` leads. */
static void copyRotated(double *target, const double *source, int count, int first) {
    copyCells(target, source + first, count - first);
    copyCells(target + count - first, source, first);
    copyCells(target + count, source + count, 2);
}

static double solveLastJump(const Choices *choices) {
    enum {
        JUMP,
        FINISH,
        TURNS
    };
    const double *without = getRow(choices, 1);
    const double *start = getRow(choices, 2);
    if (start[JUMP] == 0) {
        return start[TURNS];
    }
    return start[TURNS] + start[JUMP] * (without[TURNS] / without[FINISH]);
}

/* Keeps `kept` jumps from `firstKept` on, which are either the front or the back of the list. */
static bool removeOtherJumps(Chain *chain, const Choices *choices, int firstKept, int kept) {
    const int count = choices->count;
    const int firstRemoved = (firstKept + kept) % count;
    if (!Chain_init(chain, shapeFor(count, kept))) {
        return false;
    }
    for (int row = 0; row <= count + kept; row++) {
        const int source = row < count          ? (firstRemoved + row) % count
                           : row < count + kept ? firstKept + row
                                                : 2 * count;
        copyRotated(Chain_getRow(chain, row), getRow(choices, source), count, firstRemoved);
    }
    Chain_removeStates(chain, count - kept);
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): ten levels at most */
static bool solveChoices(const Choices *choices) {
    if (choices->count == 1) {
        choices->jumps[0]->meanTurnsWithout = solveLastJump(choices);
        return true;
    }
    const int bounds[] = {0, choices->count / 2, choices->count};
    bool solved = true;
    for (int half = 0; half < 2 && solved; half++) {
        const int kept = bounds[half + 1] - bounds[half];
        Chain chain;
        solved = removeOtherJumps(&chain, choices, bounds[half], kept) &&
                 solveChoices(&(Choices){&chain, choices->count - kept, kept,
                                         choices->jumps + bounds[half]});
        Chain_clear(&chain);
    }
    return solved;
}

/* Solves, for every square, which of the jumps is landed on first, and after how many turns.
 * `jumpOn` has each square's place in the list, or -1. */
static bool findFirstJumps(Chain *chain, const MoveTable *table, const int *jumpOn, int count) {
    const int firstJump = table->last;
    const int finish = firstJump + count;
    if (!Chain_init(chain, (ChainShape){.states = table->last, .exits = count + 1, .costs = 1})) {
        return false;
    }
    for (int square = 0; square < table->last; square++) {
        double *row = Chain_getRow(chain, square);
        for (int i = 0; i < table->outcomeCount; i++) {
            const int landing = Moves_getLanding(table, square, i);
            const int next = Moves_getNext(table, square, i);
            const int jump = landing == BLOCKED ? -1 : jumpOn[landing];
            const int column = jump >= 0 ? firstJump + jump : next == table->last ? finish : next;
            row[column] += table->outcomes[i].chance;
            row[finish + 1] += Moves_endsTurn(table, square, i) ? table->outcomes[i].chance : 0;
        }
    }
    Chain_solve(chain);
    return true;
}

static bool listChoices(Chain *chain, const MoveTable *table, JumpFigures *const *jumps,
                        int count) {
    int jumpOn[MAX_CELLS];
    for (int square = 0; square < MAX_CELLS; square++) {
        jumpOn[square] = -1;
    }
    for (int i = 0; i < count; i++) {
        jumpOn[jumps[i]->from] = i;
    }
    Chain first;
    if (!findFirstJumps(&first, table, jumpOn, count) ||
        !Chain_init(chain, shapeFor(count, count))) {
        Chain_clear(&first);
        return false;
    }
    for (int row = 0; row <= 2 * count; row++) {
        const int square = row < count       ? jumps[row]->to
                           : row < 2 * count ? jumps[row - count]->from
                                             : table->rules.start;
        if (row < count && table->rests[jumps[row]->from] != square) {
            Chain_getRow(chain, row)[jumpOn[square]] = 1; /* chained straight on to the next jump */
        } else {
            copyCells(Chain_getRow(chain, row), Chain_getRow(&first, square) + table->last,
                      count + 2);
        }
    }
    Chain_clear(&first);
    return true;
}

ChutesStatus JumpHalving_findMeans(const MoveTable *table, JumpFigures *const *jumps, int count) {
    Chain chain = {0};
    const bool solved = count == 0 || (listChoices(&chain, table, jumps, count) &&
                                       solveChoices(&(Choices){&chain, 0, count, jumps}));
    Chain_clear(&chain);
    return solved ? CHUTES_OK : CHUTES_OUT_OF_MEMORY;
}
