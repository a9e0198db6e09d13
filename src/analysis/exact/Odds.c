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

/* A token's hazard in a turn is its chance of finishing then, if it has not finished before. */
struct Odds {
    const MoveTable *table;
    int players;
    int turns;
    double hazards[]; /* [turn][the square that the token started on]; none if tokens meet */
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
        odds->turns++;
        if (finished) {
            return true;
        }
    }
    return false;
}

static ChutesStatus prepare(Odds **odds, const MoveTable *table, FinishChances *finish,
                            const TrapChance *trapChances, int players) {
    const int mostTurns =
        smaller(CHUTES_MAX_TURNS, smaller(MOST_HAZARDS / table->last, MOST_QUESTION / players));
    *odds = malloc(sizeof **odds + (size_t)mostTurns * (size_t)table->last * sizeof(double));
    if (*odds == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    **odds = (Odds){.table = table, .players = players};
    if (!recordHazards(*odds, table, finish, trapChances, mostTurns)) {
        Odds_free(*odds);
        *odds = NULL;
        return CHUTES_TOO_COSTLY;
    }
    return CHUTES_OK;
}

static ChutesStatus prepareForBumping(Odds **odds, const MoveTable *table, int players) {
    if (MoveTable_countTraps(table) > 0) {
        return CHUTES_MAY_NEVER_FINISH;
    }
    *odds = malloc(sizeof **odds);
    if (*odds == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    **odds = (Odds){.table = table, .players = players};
    return CHUTES_OK;
}

ChutesStatus Odds_new(Odds **odds, const MoveTable *table, int numberOfPlayers) {
    *odds = NULL;
    const ChutesStatus seated = GameOptions_checkPlayers(numberOfPlayers, &table->rules);
    if (seated != CHUTES_OK) {
        return seated;
    }
    if (MoveTable_tokensMeet(table, numberOfPlayers)) {
        return prepareForBumping(odds, table, numberOfPlayers);
    }
    if (table->last * table->outcomeCount > MOST_MOVES) {
        return CHUTES_TOO_COSTLY;
    }
    TrapChance trapChances[ALL_SQUARES];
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

/* ---- Tokens that never meet ---- */

/* Under a penalty for three sixes, a turn that has begun is not like a new one, so the hazards do
 * not cover it. It is played out first, which leaves the mover's token a matter of chance. */
typedef struct SoloRace {
    const Odds *odds;
    const Token *tokens;
    int round;
    int scatteredIndex;               /* that mover's seat - 1; or -1 */
    double scattered[2][ALL_SQUARES]; /* the chance of each token, by missesTurn and square */
} SoloRace;

static double getHazard(const SoloRace *solo, Token token) {
    const Odds *odds = solo->odds;
    const int turn = token.missesTurn ? solo->round - 1 : solo->round;
    if (turn < 0 || turn >= odds->turns) {
        return 0;
    }
    return odds->hazards[(ptrdiff_t)turn * odds->table->last + token.square];
}

/* Takes the scattered token through this round, and returns its hazard. */
static double stepScattered(SoloRace *solo) {
    double unfinished = 0;
    double finishes = 0;
    for (int misses = 0; misses <= 1; misses++) {
        for (int square = 0; square < solo->odds->table->last; square++) {
            double *share = &solo->scattered[misses][square];
            const double hazard = getHazard(solo, (Token){square, misses == 1});
            unfinished += *share;
            finishes += *share * hazard;
            *share *= 1 - hazard;
        }
    }
    return finishes > 0 ? finishes / unfinished : 0;
}

static TurnChances nextSoloTurn(void *context, int seatIndex) {
    SoloRace *solo = context;
    const double hazard = seatIndex == solo->scatteredIndex
                              ? stepScattered(solo)
                              : getHazard(solo, solo->tokens[seatIndex]);
    return (TurnChances){.wins = hazard, .goesOn = 1 - hazard};
}

static void finishTurn(SoloRace *solo, Race *race, const Move *last) {
    const MoveTable *table = solo->odds->table;
    chutes_Step_add(&(StepTotals){.ends = solo->scattered[0], .waitingEnds = solo->scattered[1]},
                    table, (StepStart){last->to, last->rollInTurn, last->turnFrom}, 1);
    const double wins = solo->scattered[0][table->last];
    solo->scatteredIndex = last->seat - 1;
    race->game->win[last->seat - 1] = wins;
    race->running -= wins;
    race->firstSeat = last->seat % solo->odds->players + 1;
}

static void raceSolo(const Odds *odds, const Token *tokens, const Move *last, Race *race) {
    SoloRace solo = {.odds = odds, .tokens = tokens, .scatteredIndex = -1};
    if (last != NULL && last->rollsAgain && odds->table->hasPenalty) {
        finishTurn(&solo, race, last);
    }
    for (; solo.round <= odds->turns && race->running >= CHUTES_NEGLIGIBLE; solo.round++) {
        chutes_Race_playRound(race, nextSoloTurn, &solo);
    }
}

/* ---- Tokens that meet ---- */

static ChutesStatus raceBumping(const Odds *odds, const Token *tokens, const Move *last,
                                Race *race) {
    const MoveTable *table = odds->table;
    const double meanRoll = table->rules.dice * (table->rules.sides + 1) / 2.0;
    BumpingStart start = {odds->players, .lastMove = last, .slowestMean = table->last / meanRoll,
                          .budget = MOST_BUMPING};
    for (int waited = 0; waited < odds->players; waited++) {
        start.tokens[waited] = tokens[(race->firstSeat - 1 + waited) % odds->players];
    }
    Bumping *bumping = NULL;
    ChutesStatus status = chutes_Bumping_new(&bumping, table, start);
    for (int turns = 0; status == CHUTES_OK && race->running >= CHUTES_NEGLIGIBLE;
         turns += odds->players) {
        chutes_Race_playRound(race, chutes_Bumping_nextTurn, bumping);
        if (chutes_Bumping_getProgress(bumping) > 1 || turns >= CHUTES_MAX_GAME_TURNS) {
            status = CHUTES_TOO_COSTLY;
        }
    }
    chutes_Bumping_free(bumping);
    return status;
}

ChutesStatus Odds_getChances(const Odds *odds, const Token *tokens, const Move *lastMove,
                             double *chances) {
    for (int i = 0; i < odds->players; i++) {
        assert(MoveTable_allowsToken(odds->table, tokens[i]));
        chances[i] = 0;
    }
    GameFigures game = {.numberOfPlayers = odds->players, .win = chances};
    Race race = {&game, Move_getNextSeat(lastMove, odds->players), .running = 1};
    if (MoveTable_tokensMeet(odds->table, odds->players)) {
        return raceBumping(odds, tokens, lastMove, &race);
    }
    raceSolo(odds, tokens, lastMove, &race);
    return CHUTES_OK;
}
