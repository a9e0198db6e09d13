#include "chutes/Odds.h"

#include <assert.h>
#include <stdlib.h>

#include "Bumping.h"
#include "FinishChances.h"
#include "Step.h"
#include "chutes/Analysis.h"
#include "chutes/GameOptions.h"
#include "house/Bounds.h"

/* Budgets that keep the preparation, and each question, within a blink. */
enum {
    MOST_MOVES = 64000,       /* squares times outcomes, which bounds the search for trapChances */
    MOST_TERMS = 40000000,    /* added up over all the turns */
    MOST_HAZARDS = 2500000,   /* kept: 20 MB */
    MOST_QUESTION = 10000000, /* players times turns */
    MOST_BUMPING = 200000000, /* as in AnalysisOptions */
};

struct Odds {
    int last;
    int players;
    int turns;
    int width; /* of a turn: the squares, and then again for tokens that have a turn to miss */
    double hazards[]; /* [turn][square]: the chance of finishing then, if not before */
};

static double hazardOf(const Prospect *prospect, const TrapChance *trapChance) {
    return prospect->now > 0
               ? prospect->now / (prospect->now + prospect->later + trapChance->sticks)
               : 0;
}

/* Keeps turns until nothing is left of any game, and returns false if the budget ends first. */
static bool recordHazards(Odds *odds, const MoveTable *table, FinishChances *finish,
                          const TrapChance *trapChances, int mostTurns) {
    double *hazard = odds->hazards;
    while (odds->turns < mostTurns && chutes_FinishChances_getWork(finish) < MOST_TERMS) {
        const Prospect *prospects = chutes_FinishChances_nextTurn(finish);
        if (prospects == NULL) {
            break;
        }
        bool finished = true;
        for (int square = 0; square < table->last; square++) {
            *hazard++ = hazardOf(&prospects[square], &trapChances[square]);
            finished &= table->fewestRolls[square] == UNREACHABLE ||
                        prospects[square].later < CHUTES_NEGLIGIBLE;
        }
        for (int place = table->last; place < odds->width; place++, hazard++) {
            *hazard =
                odds->turns > 0 && place > table->last ? hazard[-odds->width - table->last - 1] : 0;
        }
        odds->turns++;
        if (finished) {
            return true;
        }
    }
    return false;
}

static ChutesStatus prepare(Odds **odds, const MoveTable *table, FinishChances *finish,
                            const TrapChance *trapChances, int players) {
    const int width = table->hasMissTurn ? 2 * table->last + 1 : table->last;
    const int mostTurns =
        smaller(CHUTES_MAX_TURNS, smaller(MOST_HAZARDS / width, MOST_QUESTION / players));
    *odds = malloc(sizeof **odds + (size_t)mostTurns * (size_t)width * sizeof(double));
    if (*odds == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    **odds = (Odds){.last = table->last, .players = players, .width = width};
    if (!recordHazards(*odds, table, finish, trapChances, mostTurns)) {
        Odds_free(*odds);
        *odds = NULL;
        return CHUTES_TOO_COSTLY;
    }
    return CHUTES_OK;
}

ChutesStatus Odds_new(Odds **odds, const MoveTable *table, int numberOfPlayers) {
    *odds = NULL;
    const ChutesStatus seated = GameOptions_checkPlayers(numberOfPlayers, &table->rules);
    if (seated != CHUTES_OK) {
        return seated;
    }
    if (MoveTable_tokensMeet(table, numberOfPlayers)) {
        return CHUTES_TOKENS_MEET;
    }
    if (table->last * table->outcomeCount > MOST_MOVES) {
        return CHUTES_TOO_COSTLY;
    }
    TrapChance trapChances[MAX_CELLS];
    FinishChances *finish = NULL;
    ChutesStatus status = chutes_TrapChances_find(table, trapChances);
    if (status == CHUTES_OK) {
        status = chutes_FinishChances_new(&finish, table, trapChances);
    }
    if (status == CHUTES_OK) {
        status = prepare(odds, table, finish, trapChances, numberOfPlayers);
    }
    chutes_FinishChances_free(finish);
    return status == CHUTES_FIGURE_TOO_LARGE ? CHUTES_TOO_COSTLY : status;
}

void Odds_free(Odds *odds) {
    free(odds);
}

/* Takes a token whose square is itself a matter of chance through one turn, and returns its hazard.
 */
static double stepMixture(double *shares, const double *hazards, int squares) {
    double unfinished = 0;
    double finishes = 0;
    for (int square = 0; square < squares; square++) {
        unfinished += shares[square];
        finishes += shares[square] * hazards[square];
        shares[square] *= 1 - hazards[square];
    }
    return finishes > 0 ? finishes / unfinished : 0;
}

/* Shares out `running`, the chance that nobody has won yet. If `shares` is not NULL, it gives the
 * squares of whoever moves last. */
static void race(const Odds *odds, const int *positions, int first, double *shares, double running,
                 double *chances) {
    for (int turn = 0; turn < odds->turns && running >= CHUTES_NEGLIGIBLE; turn++) {
        const double *hazards = odds->hazards + (ptrdiff_t)turn * odds->width;
        for (int waited = 0; waited < odds->players; waited++) {
            const int i = (first + waited) % odds->players;
            const bool isMixed = shares != NULL && waited == odds->players - 1;
            const double wins =
                running *
                (isMixed
                     ? stepMixture(shares, hazards, odds->width)
                     : hazards[positions[i] < 0 ? odds->last + 1 - positions[i] : positions[i]]);
            chances[i] += wins;
            running -= wins;
        }
    }
}

/* Clears the chances, but for a token that has finished. Returns the chance that is left. */
static double startChances(const Odds *odds, const int *positions, double *chances) {
    double running = 1;
    for (int i = 0; i < odds->players; i++) {
        assert(positions[i] >= (odds->width > odds->last ? 1 - odds->last : 0) &&
               positions[i] <= odds->last);
        chances[i] = positions[i] == odds->last ? running : 0;
        running -= chances[i];
    }
    return running;
}

void Odds_getChances(const Odds *odds, const int *positions, int seatInTurn, double *chances) {
    assert(seatInTurn >= 1 && seatInTurn <= odds->players);
    race(odds, positions, seatInTurn - 1, NULL, startChances(odds, positions, chances), chances);
}

void Odds_getChancesAfter(const Odds *odds, const MoveTable *table, const int *positions,
                          const Move *move, double *chances) {
    const int next = move->seat % odds->players; /* as an index; seat 0 comes before seat 1 */
    if (!move->rollsAgain || !table->hasPenalty) {
        Odds_getChances(odds, positions, move->rollsAgain ? move->seat : next + 1, chances);
        return;
    }
    const double running = startChances(odds, positions, chances);
    double ends[2 * MAX_CELLS] = {0};
    chutes_Step_add(&(StepTotals){.ends = ends, .waitingEnds = ends + odds->last + 1}, table,
                    (StepStart){move->to, move->rollInTurn, move->turnFrom}, running);
    const double wins = ends[odds->last];
    ends[odds->last] = 0;
    chances[move->seat - 1] += wins;
    race(odds, positions, next, ends, running - wins, chances);
}

ChutesStatus Odds_findUnderBumping(const MoveTable *table, int numberOfPlayers,
                                   const int *positions, const Move *move, double *chances) {
    assert(MoveTable_tokensMeet(table, numberOfPlayers) &&
           numberOfPlayers <= CHUTES_MAX_BUMP_PLAYERS);
    const int first = move->seat - move->rollsAgain;
    int inOrder[CHUTES_MAX_BUMP_PLAYERS];
    for (int i = 0; i < numberOfPlayers; i++) {
        inOrder[i] = positions[(first + i) % numberOfPlayers];
        assert(MoveTable_isPosition(table, inOrder[i]));
        chances[i] = 0;
    }
    if (MoveTable_countTraps(table) > 0) {
        return CHUTES_MAY_NEVER_FINISH;
    }
    const double likelyMean = 2.0 * table->last / (table->rules.dice * (table->rules.sides + 1));
    Bumping *bumping = NULL;
    ChutesStatus status = chutes_Bumping_new(
        &bumping, table, (BumpingStart){numberOfPlayers, inOrder, move, likelyMean, MOST_BUMPING});
    double running = 1;
    for (int turn = 0; status == CHUTES_OK && running >= CHUTES_NEGLIGIBLE; turn++) {
        const TurnChances next = chutes_Bumping_nextTurn(bumping);
        chances[(first + turn) % numberOfPlayers] += running * next.wins;
        running *= next.goesOn;
        if (chutes_Bumping_getProgress(bumping) > 1 || turn == CHUTES_MAX_GAME_TURNS) {
            status = CHUTES_TOO_COSTLY;
        }
    }
    chutes_Bumping_free(bumping);
    return status;
}
