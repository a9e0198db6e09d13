#include "Reachability.h"

#include <assert.h>

#include "house/Bounds.h"

/* The state after a roll. A cancelled turn returns to a state that it has been in, and so reaches
 * nothing new: that is given as staying put. */
static inline int findNextState(const MoveTable *table, const int *rests, int square, int sixes,
                                int outcome) {
    const int landing = MoveTable_getLanding(table, square, outcome);
    const int next = landing == BLOCKED ? square : rests[landing];
    if (!table->hasPenalty || !table->outcomes[outcome].again) {
        return next;
    }
    if (sixes < MOST_SIXES) {
        const bool endsTurn =
            next == table->last || (landing != BLOCKED && table->rules.missTurn[next]);
        return endsTurn ? next : (sixes + 1) * ALL_SQUARES + next;
    }
    return MoveTable_getPenaltySquare(table, square, sixes * ALL_SQUARES + square);
}

/* A breadth-first search. */
void chutes_Reachability_countRolls(const MoveTable *table, const int *starts, int startCount,
                                    int *rolls) {
    int queue[MAX_STATES];
    int queued = 0;
    for (int state = 0; state < MAX_STATES; state++) {
        rolls[state] = UNREACHABLE;
    }
    for (int i = 0; i < startCount; i++) {
        if (rolls[starts[i]] == UNREACHABLE) {
            rolls[starts[i]] = 0;
            queue[queued++] = starts[i];
        }
    }
    for (int done = 0; done < queued; done++) {
        const int state = queue[done];
        for (int i = 0; i < table->outcomeCount && state != table->last; i++) {
            const int next =
                findNextState(table, table->rests, state % ALL_SQUARES, state / ALL_SQUARES, i);
            if (rolls[next] == UNREACHABLE) {
                rolls[next] = rolls[state] + 1;
                queue[queued++] = next;
            }
        }
    }
}

int chutes_Reachability_getNextState(const MoveTable *table, int state, int outcome) {
    return findNextState(table, table->rests, state % ALL_SQUARES, state / ALL_SQUARES, outcome);
}

/* Most moves go up, so a few sweeps from the top settle every count. */
void chutes_Reachability_countRollsLeft(const MoveTable *table, int *rolls) {
    for (int state = 0; state < MAX_STATES; state++) {
        rolls[state] = state == table->last ? 0 : MAX_STATES;
    }
    const int states = table->hasPenalty ? MAX_STATES : ALL_SQUARES;
    for (bool changed = true; changed;) {
        changed = false;
        for (int square = table->last - 1; square >= 0; square--) {
            for (int state = square; state < states; state += ALL_SQUARES) {
                for (int i = 0; i < table->outcomeCount; i++) {
                    const int count = 1 + rolls[chutes_Reachability_getNextState(table, state, i)];
                    changed |= count < rolls[state];
                    rolls[state] = smaller(rolls[state], count);
                }
            }
        }
    }
}

/* Tarjan's search for strongly connected components: sets of states that all lead to each other.
 * It closes a component only after all those that it leads to, so their verdicts are known. */
typedef struct ComponentSearch {
    const MoveTable *table;
    const int *rests;
    int visited;
    int stacked;
    int order[MAX_STATES]; /* of the visits, from 1; CLOSED once the state's component is */
    int stack[MAX_STATES];
    unsigned char verdicts[MAX_STATES];
} ComponentSearch;

enum {
    CLOSED = MAX_STATES + 1,
    CAN_FINISH = 1,
    MAY_GET_STUCK = 2
};

static void closeComponent(ComponentSearch *search, int root, unsigned verdict) {
    int state = 0;
    do {
        state = search->stack[--search->stacked];
        search->order[state] = CLOSED;
        search->verdicts[state] =
            (unsigned char)((verdict & CAN_FINISH) != 0 ? verdict : MAY_GET_STUCK);
    } while (state != root);
}

/* Returns the earliest visit, in a component still open, that the state leads back to.
 * NOLINTNEXTLINE(misc-no-recursion): MAX_STATES small frames at most */
static int visit(ComponentSearch *search, int state) {
    const MoveTable *table = search->table;
    const int square = state % ALL_SQUARES;
    const int sixes = state / ALL_SQUARES;
    int earliest = search->order[state] = ++search->visited;
    search->stack[search->stacked++] = state;
    unsigned verdict = state == table->last ? CAN_FINISH : 0;
    for (int i = 0; i < table->outcomeCount && state != table->last; i++) {
        const int next = findNextState(table, search->rests, square, sixes, i);
        earliest =
            smaller(earliest, search->order[next] != 0 ? search->order[next] : visit(search, next));
        verdict |= search->verdicts[next];
    }
    search->verdicts[state] = (unsigned char)verdict;
    if (earliest == search->order[state]) {
        closeComponent(search, state, verdict);
    }
    return earliest;
}

void chutes_Reachability_survey(MoveTable *table) {
    chutes_Reachability_countRolls(table, &table->rules.start, 1, table->fewestRolls);
    ComponentSearch search = {.table = table, .rests = table->rests};
    for (int square = 0; square <= table->last; square++) {
        if (search.order[square] == 0) {
            visit(&search, square);
        }
        table->canFinish[square] = (search.verdicts[square] & CAN_FINISH) != 0;
        table->mayGetStuck[square] = (search.verdicts[square] & MAY_GET_STUCK) != 0;
    }
}

bool chutes_Reachability_hasTrap(const MoveTable *table, const int *rests) {
    ComponentSearch search = {.table = table, .rests = rests};
    visit(&search, table->rules.start);
    return (search.verdicts[table->rules.start] & MAY_GET_STUCK) != 0;
}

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
