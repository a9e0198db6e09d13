#include "Reachability.h"

#include <assert.h>
#include <stdlib.h>

static ChutesStatus listLanders(MoveTable *table) {
    const int moveCount = (table->last + 1) * table->outcomeCount;
    table->landers = calloc((size_t)moveCount, sizeof *table->landers);
    if (table->landers == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    /* A counting sort: find where each square's list ends, then fill it back to its start. */
    for (int move = 0; move < moveCount; move++) {
        if (table->landings[move] != BLOCKED) {
            table->firstLander[table->landings[move]]++;
        }
    }
    for (int square = 1; square <= table->last + 1; square++) {
        table->firstLander[square] += table->firstLander[square - 1];
    }
    for (int move = 0; move < moveCount; move++) {
        if (table->landings[move] != BLOCKED) {
            table->landers[--table->firstLander[table->landings[move]]] =
                (int16_t)(move / table->outcomeCount);
        }
    }
    return CHUTES_OK;
}

void chutes_Reachability_countRolls(const MoveTable *table, const int *rests, const int *starts,
                                    int startCount, int *rolls) {
    int queue[MAX_CELLS];
    int queued = 0;
    for (int square = 0; square < MAX_CELLS; square++) {
        rolls[square] = UNREACHABLE;
    }
    for (int i = 0; i < startCount; i++) {
        if (rolls[starts[i]] == UNREACHABLE) {
            rolls[starts[i]] = 0;
            queue[queued++] = starts[i];
        }
    }
    for (int done = 0; done < queued; done++) {
        for (int i = 0; i < table->outcomeCount; i++) {
            const int landing = MoveTable_getLanding(table, queue[done], i);
            if (landing != BLOCKED && rolls[rests[landing]] == UNREACHABLE) {
                rolls[rests[landing]] = rolls[queue[done]] + 1;
                queue[queued++] = rests[landing];
            }
        }
    }
}

/* Also marks every square from which a token can get to a marked one. */
static void markBackwards(const MoveTable *table, const int *rests, bool *marked) {
    /* For each square, a linked list of the landings that come to rest on it. */
    int firstLanding[MAX_CELLS];
    int nextLanding[MAX_CELLS];
    int stack[MAX_CELLS];
    int stacked = 0;
    for (int square = 0; square <= table->last; square++) {
        firstLanding[square] = -1;
        stack[stacked] = square;
        stacked += marked[square];
    }
    for (int landing = 0; landing <= table->last; landing++) {
        nextLanding[landing] = firstLanding[rests[landing]];
        firstLanding[rests[landing]] = landing;
    }
    while (stacked > 0) {
        for (int at = firstLanding[stack[--stacked]]; at != -1; at = nextLanding[at]) {
            for (int i = table->firstLander[at]; i < table->firstLander[at + 1]; i++) {
                if (!marked[table->landers[i]]) {
                    marked[table->landers[i]] = true;
                    stack[stacked++] = table->landers[i];
                }
            }
        }
    }
}

ChutesStatus chutes_Reachability_survey(MoveTable *table) {
    const ChutesStatus status = listLanders(table);
    if (status == CHUTES_OK) {
        chutes_Reachability_countRolls(table, table->rests, &table->rules.start, 1,
                                       table->fewestRolls);
        table->canFinish[table->last] = true;
        markBackwards(table, table->rests, table->canFinish);
        for (int square = 0; square <= table->last; square++) {
            table->mayGetStuck[square] = !table->canFinish[square];
        }
        markBackwards(table, table->rests, table->mayGetStuck);
    }
    return status;
}

bool chutes_Reachability_hasTrap(const MoveTable *table, const int *rests) {
    int rolls[MAX_CELLS];
    bool canFinish[MAX_CELLS] = {false};
    chutes_Reachability_countRolls(table, rests, &table->rules.start, 1, rolls);
    canFinish[table->last] = true;
    markBackwards(table, rests, canFinish);
    for (int square = 0; square < table->last; square++) {
        if (rolls[square] != UNREACHABLE && !canFinish[square]) {
            return true;
        }
    }
    return false;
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
