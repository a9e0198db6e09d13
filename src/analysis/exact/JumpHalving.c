/* A fresh solve for each jump is too slow, and updating one solve subtracts away every digit on a
 * long board. So each jump becomes a state with two possible rows, "with" and "without". Removing
 * half of those states under their "with" rows leaves the same problem, half the size, for the
 * other half. All the means together then cost about as much as three solves. */
#include "JumpHalving.h"

#include <string.h>

#include "MarkovSolver.h"
#include "Stages.h"

/* The corner of a matrix, from row and column `offset` on, that concerns `count` jumps.
 * Rows: each jump's "with", each jump's "without", the start. Columns: each jump, the finish, and
 * the turns that pass on the way. */
typedef struct Choices {
    const MarkovSolver *solver;
    int offset;
    int count;
    JumpFigures *const *jumps;
} Choices;

static const double *getRow(const Choices *choices, int row) {
    return MarkovSolver_getRow(choices->solver, choices->offset + row) + choices->offset;
}

static MarkovShape shapeFor(int states, int kept) {
    return (MarkovShape){.states = states, .exits = 1, .costs = 1, .extraRows = kept + 1};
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
static bool removeOtherJumps(MarkovSolver *solver, const Choices *choices, int firstKept,
                             int kept) {
    const int count = choices->count;
    const int firstRemoved = (firstKept + kept) % count;
    if (!chutes_MarkovSolver_init(solver, shapeFor(count, kept))) {
        return false;
    }
    for (int row = 0; row <= count + kept; row++) {
        int source = 2 * count; /* the start */
        if (row < count) {
            source = (firstRemoved + row) % count; /* a "with" */
        } else if (row < count + kept) {
            source = firstKept + row; /* a kept jump's "without" */
        }
        copyRotated(MarkovSolver_getRow(solver, row), getRow(choices, source), count, firstRemoved);
    }
    chutes_MarkovSolver_removeStates(solver, count - kept);
    return true;
}

typedef struct JumpsSolved {
    const AnalysisOptions *options;
    int solved;
    int jumps;
} JumpsSolved;

/* NOLINTNEXTLINE(misc-no-recursion): ten levels at most */
static ChutesStatus solveChoices(const Choices *choices, JumpsSolved *progress) {
    if (choices->count == 1) {
        choices->jumps[0]->meanTurnsWithout = solveLastJump(choices);
        progress->solved++;
        return CHUTES_OK;
    }
    const int bounds[] = {0, choices->count / 2, choices->count};
    ChutesStatus status =
        Stages_report(progress->options, STAGE_HALVING, progress->solved, progress->jumps);
    for (int half = 0; half < 2 && status == CHUTES_OK; half++) {
        const int kept = bounds[half + 1] - bounds[half];
        MarkovSolver solver;
        const Choices fewer = {&solver, choices->count - kept, kept, choices->jumps + bounds[half]};
        status = removeOtherJumps(&solver, choices, bounds[half], kept)
                     ? solveChoices(&fewer, progress)
                     : CHUTES_OUT_OF_MEMORY;
        chutes_MarkovSolver_clear(&solver);
    }
    return status;
}

/* Solves, for every square, which of the jumps is landed on first, and after how many turns.
 * `jumpOn` has each square's index in the list, or -1. */
static bool findFirstJumps(MarkovSolver *solver, const MoveTable *table, const int *jumpOn,
                           int count) {
    const int firstJump = table->last;
    const int finish = firstJump + count;
    if (!chutes_MarkovSolver_init(
            solver, (MarkovShape){.states = table->last, .exits = count + 1, .costs = 1})) {
        return false;
    }
    for (int square = 0; square < table->last; square++) {
        double *row = MarkovSolver_getRow(solver, square);
        for (int i = 0; i < table->outcomeCount; i++) {
            const int landing = MoveTable_getLanding(table, square, i);
            const int next = MoveTable_getNext(table, square, i);
            const int jump = landing == BLOCKED ? -1 : jumpOn[landing];
            const int unlessJump = next == table->last ? finish : next;
            const int column = jump >= 0 ? firstJump + jump : unlessJump;
            row[column] += table->outcomes[i].chance;
            row[finish + 1] += MoveTable_countTurns(table, square, i) * table->outcomes[i].chance;
        }
    }
    chutes_MarkovSolver_solve(solver);
    return true;
}

static bool listChoices(MarkovSolver *solver, const MoveTable *table, JumpFigures *const *jumps,
                        int count) {
    int jumpOn[ALL_SQUARES];
    for (int square = 0; square < ALL_SQUARES; square++) {
        jumpOn[square] = -1;
    }
    for (int i = 0; i < count; i++) {
        jumpOn[jumps[i]->from] = i;
    }
    MarkovSolver first;
    if (!findFirstJumps(&first, table, jumpOn, count) ||
        !chutes_MarkovSolver_init(solver, shapeFor(count, count))) {
        chutes_MarkovSolver_clear(&first);
        return false;
    }
    for (int row = 0; row <= 2 * count; row++) {
        int square = table->rules.start;
        if (row < 2 * count) {
            square = row < count ? jumps[row]->to : jumps[row - count]->from;
        }
        if (row < count && table->rests[jumps[row]->from] != square) {
            MarkovSolver_getRow(solver, row)[jumpOn[square]] =
                1; /* chained straight on to the next jump */
        } else {
            copyCells(MarkovSolver_getRow(solver, row),
                      MarkovSolver_getRow(&first, square) + table->last, count + 2);
        }
    }
    chutes_MarkovSolver_clear(&first);
    return true;
}

ChutesStatus chutes_JumpHalving_findMeans(const MoveTable *table, JumpFigures *const *jumps,
                                          int count, const AnalysisOptions *options) {
    if (count == 0) {
        return CHUTES_OK;
    }
    MarkovSolver solver = {0};
    const ChutesStatus status =
        listChoices(&solver, table, jumps, count)
            ? solveChoices(&(Choices){&solver, 0, count, jumps}, &(JumpsSolved){options, 0, count})
            : CHUTES_OUT_OF_MEMORY;
    chutes_MarkovSolver_clear(&solver);
    return status;
}
