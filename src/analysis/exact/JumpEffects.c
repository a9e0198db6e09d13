#include "JumpEffects.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "JumpHalving.h"
#include "Stages.h"
#include "analysis/Reachability.h"

/* For all the fresh solves together: about two seconds. */
static const long long MOST_FRESH_WORK = 6000000000;

static ChutesStatus listJumps(Analysis *analysis, const MoveTable *table) {
    analysis->jumps = calloc((size_t)table->last, sizeof *analysis->jumps);
    if (analysis->jumps == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    double uses[ALL_SQUARES] = {0};
    for (int landing = 1; landing < table->last; landing++) {
        for (int hop = landing; hop != table->rests[landing];) {
            uses[hop] += analysis->squares[landing].landings;
            hop = Board_getDestination(table->board, hop);
        }
    }
    for (int from = 1; from < table->last; from++) {
        const int to = Board_getDestination(table->board, from);
        if (to != from) {
            analysis->jumps[analysis->jumpCount++] =
                (JumpFigures){.from = from, .to = to, .uses = uses[from]};
        }
    }
    return CHUTES_OK;
}

/* Removing a ladder to the last square also changes which rolls end a turn, which halving cannot
 * express. So this case uses a renewal argument. Without the classic 80 -> 100, play is as before
 * until a token reaches 100 or lands on 80; call that an attempt. One that stops on 80 is followed
 * by a new attempt from 80, and so on until one wins. */
typedef struct Attempt {
    double turns;    /* its mean length */
    double wins;     /* the chance that it reaches the last square without the ladder */
    double restarts; /* the chance that it stops at the ladder's foot */
} Attempt;

/* `visits` are those of a game on the full board, and `rests` those of the board without the
 * ladder. */
static Attempt measureAttempt(const MoveTable *table, const double *visits, const int *rests) {
    Attempt attempt = {0};
    for (int square = 0; square < table->last; square++) {
        for (int i = 0; i < table->outcomeCount && visits[square] > 0; i++) {
            const int landing = MoveTable_getLanding(table, square, i);
            const bool wins = landing != BLOCKED && rests[landing] == table->last;
            const double times = visits[square] * table->outcomes[i].chance;
            const bool restarts = !wins && MoveTable_getNext(table, square, i) == table->last;
            attempt.turns +=
                (restarts ? !table->outcomes[i].again : MoveTable_countTurns(table, square, i)) *
                times;
            attempt.wins += wins ? times : 0;
            attempt.restarts += restarts ? times : 0;
        }
    }
    return attempt;
}

/* The number of attempts from the foot is geometric, with a mean of 1 / wins. */
static double findMeanWithoutWinner(const MoveTable *table, const Means *means,
                                    const Traffic *traffic, int foot, const int *rests) {
    const Attempt first = measureAttempt(table, traffic->visits, rests);
    if (first.restarts == 0) {
        return first.turns;
    }
    Traffic fromFoot;
    chutes_Means_countTraffic(means, table, foot, &fromFoot);
    const Attempt later = measureAttempt(table, fromFoot.visits, rests);
    return first.turns + first.restarts * (later.turns / later.wins);
}

static bool winsTheGame(const MoveTable *table, const JumpFigures *jump) {
    return table->rests[jump->from] == table->last;
}

/* Under a penalty one step can take a jump twice, and a mark at a jump's end changes its turns.
 * Then neither short cut holds. */
static bool needsFreshSolves(const MoveTable *table) {
    bool endsOnMark = false;
    for (int square = 1; square < table->last; square++) {
        const int end = table->rests[square];
        endsOnMark |= end != square && (table->rules.missTurn[end] || table->rules.rollAgain[end]);
    }
    return table->hasPenalty || endsOnMark;
}

static ChutesStatus solveAfresh(JumpFigures *jump, const MoveTable *table, const int *rests) {
    MoveTable without = *table;
    memcpy(without.rests, rests, sizeof without.rests);
    Means means;
    const ChutesStatus status = chutes_Means_find(&means, &without);
    chutes_Means_clear(&means);
    jump->meanTurnsWithout = means.turnsLeft[table->rules.start];
    return status;
}

static ChutesStatus tryWithout(JumpFigures *jump, const MoveTable *table, const Means *means,
                               const Traffic *traffic) {
    Board *board = NULL;
    int rests[ALL_SQUARES] = {0};
    ChutesStatus status = Board_copy(&board, table->board);
    if (status == CHUTES_OK) {
        Board_removeJump(board, jump->from);
        status = chutes_MoveTable_findRests(table, board, rests);
    }
    Board_free(board);
    if (status != CHUTES_OK) {
        return status;
    }
    jump->removalLeavesTrap = chutes_Reachability_hasTrap(table, rests);
    if (jump->removalLeavesTrap) {
        jump->meanTurnsWithout = 0;
    } else if (needsFreshSolves(table)) {
        status = solveAfresh(jump, table, rests);
    } else if (winsTheGame(table, jump)) {
        jump->meanTurnsWithout = findMeanWithoutWinner(table, means, traffic, jump->from, rests);
    }
    if (!isfinite(jump->meanTurnsWithout)) {
        jump->meanTurnsWithout = INFINITY;
    }
    return status;
}

static ChutesStatus halve(Analysis *analysis, const MoveTable *table,
                          const AnalysisOptions *options) {
    JumpFigures *ordinary[ALL_SQUARES];
    int count = 0;
    for (int i = 0; i < analysis->jumpCount; i++) {
        ordinary[count] = &analysis->jumps[i];
        count += !winsTheGame(table, &analysis->jumps[i]);
    }
    return chutes_JumpHalving_findMeans(table, ordinary, count, options);
}

ChutesStatus chutes_JumpEffects_find(Analysis *analysis, const MoveTable *table, const Means *means,
                                     const Traffic *traffic, const AnalysisOptions *options) {
    ChutesStatus status = listJumps(analysis, table);
    if (status == CHUTES_OK && !needsFreshSolves(table)) {
        status = halve(analysis, table, options);
    }
    const bool isTooSlow =
        needsFreshSolves(table) && means->work * analysis->jumpCount > MOST_FRESH_WORK;
    for (int i = 0; i < analysis->jumpCount && status == CHUTES_OK; i++) {
        status = Stages_report(options, STAGE_REMOVALS, i, analysis->jumpCount);
        if (isTooSlow) {
            analysis->jumps[i].meanTurnsWithout = NAN;
        } else if (status == CHUTES_OK) {
            status = tryWithout(&analysis->jumps[i], table, means, traffic);
        }
    }
    return status;
}
