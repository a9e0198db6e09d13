#include "JumpEffects.h"

#include <math.h>
#include <stdlib.h>

#include "JumpHalving.h"
#include "Reach.h"

static ChutesStatus listJumps(Analysis *analysis, const MoveTable *table) {
    analysis->jumps = calloc((size_t)table->last, sizeof *analysis->jumps);
    if (analysis->jumps == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    double uses[MAX_CELLS] = {0};
    for (int landing = 1; landing < table->last; landing++) {
        for (int hop = landing; hop != table->rests[landing];) {
            uses[hop] += analysis->squares[landing].landings;
            hop = GameBoard_getDestination(table->board, hop);
        }
    }
    for (int from = 1; from < table->last; from++) {
        const int to = GameBoard_getDestination(table->board, from);
        if (to != from) {
            analysis->jumps[analysis->jumpCount++] =
                (JumpFigures){.from = from, .to = to, .uses = uses[from]};
        }
    }
    return CHUTES_OK;
}

/* A game on the full board, judged by a board that lacks one winning ladder. */
typedef struct Attempt {
    double turns;
    double wins;
    double misses; /* the chance that it ended on that ladder, so the token is at its foot */
} Attempt;

static Attempt judgeAttempt(const MoveTable *table, const double *visits, const int *rests) {
    Attempt attempt = {0};
    for (int square = 0; square < table->last; square++) {
        for (int i = 0; i < table->outcomeCount && visits[square] > 0; i++) {
            const int landing = Moves_getLanding(table, square, i);
            const bool wins = landing != BLOCKED && rests[landing] == table->last;
            const double times = visits[square] * table->outcomes[i].chance;
            attempt.turns += wins || !table->outcomes[i].again ? times : 0;
            attempt.wins += wins ? times : 0;
            attempt.misses += !wins && Moves_getNext(table, square, i) == table->last ? times : 0;
        }
    }
    return attempt;
}

/* Removing a winning ladder also changes which rolls end a turn, which halving cannot express.
 * But the new game is only the old one, begun again from the ladder's foot after each miss. */
static double findMeanWithoutWinner(const MoveTable *table, const Means *means, int foot,
                                    const int *rests) {
    const Attempt first = judgeAttempt(table, means->visits, rests);
    if (first.misses == 0) {
        return first.turns;
    }
    double visits[MAX_CELLS];
    Means_countVisits(means, table, foot, visits);
    const Attempt later = judgeAttempt(table, visits, rests);
    return first.turns + first.misses * (later.turns / later.wins);
}

static bool winsTheGame(const MoveTable *table, const JumpFigures *jump) {
    return table->rests[jump->from] == table->last;
}

static ChutesStatus tryWithout(JumpFigures *jump, const MoveTable *table, const Means *means) {
    GameBoard *board = NULL;
    int rests[MAX_CELLS];
    ChutesStatus status = GameBoard_copy(&board, table->board);
    if (status == CHUTES_OK) {
        GameBoard_removeJump(board, jump->from);
        status = Moves_findRests(table, board, rests);
    }
    GameBoard_free(board);
    if (status != CHUTES_OK) {
        return status;
    }
    jump->removalLeavesTrap = Reach_hasTrap(table, rests);
    if (jump->removalLeavesTrap) {
        jump->meanTurnsWithout = 0;
    } else if (winsTheGame(table, jump)) {
        jump->meanTurnsWithout = findMeanWithoutWinner(table, means, jump->from, rests);
    }
    return isfinite(jump->meanTurnsWithout) ? CHUTES_OK : CHUTES_FIGURE_TOO_LARGE;
}

ChutesStatus JumpEffects_find(Analysis *analysis, const MoveTable *table, const Means *means) {
    ChutesStatus status = listJumps(analysis, table);
    if (status != CHUTES_OK) {
        return status;
    }
    JumpFigures *ordinary[MAX_CELLS];
    int count = 0;
    for (int i = 0; i < analysis->jumpCount; i++) {
        ordinary[count] = &analysis->jumps[i];
        count += !winsTheGame(table, &analysis->jumps[i]);
    }
    status = JumpHalving_findMeans(table, ordinary, count);
    for (int i = 0; i < analysis->jumpCount && status == CHUTES_OK; i++) {
        status = tryWithout(&analysis->jumps[i], table, means);
    }
    return status;
}
