#include "chutes/MoveTable.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "MoveTablePrivate.h"
#include "Reachability.h"
#include "chutes/JumpChain.h"

const char CHUTES_MAY_NEVER_FINISH[] = "a token might never reach the last square";
const char CHUTES_FIGURE_TOO_LARGE[] = "a figure is too large for a double";
const char CHUTES_TOO_COSTLY[] = "games on this board are too long for that";
const char CHUTES_TOKENS_MEET[] = "tokens that meet can be placed in too many ways to work out";
const char CHUTES_STOPPED[] = "the work was interrupted";

/* Steps like an odometer through the throws whose faces are in falling order. False after the last
 * one. */
static bool nextRoll(Roll *roll, int sides) {
    for (int die = 0; die < roll->count; die++) {
        if (roll->faces[die] < sides) {
            for (const int face = roll->faces[die] + 1; die >= 0; die--) {
                roll->sum += face - roll->faces[die];
                roll->faces[die] = face;
            }
            return true;
        }
    }
    return false;
}

/* Of throwing those faces in any order. */
static int countWays(const Rules *rules, const Roll *roll) {
    int ways = 1;
    for (int die = 0, alike = 0; die < roll->count; die++) {
        alike = die > 0 && roll->faces[die] == roll->faces[die - 1] ? alike + 1 : 1;
        ways = ways * (die + 1) / alike * Rules_getWeight(rules, roll->faces[die]);
    }
    return ways;
}

static void listOutcomes(MoveTable *table) {
    const Rules *rules = &table->rules;
    Outcome all[CHUTES_MAX_SUM + 1][2] = {{{0}}};
    Roll roll = {.count = rules->dice, .faces = {1, 1, 1}, .sum = rules->dice};
    do {
        const int ways = countWays(rules, &roll);
        Outcome *outcome = &all[roll.sum][Rules_earnsAnotherRoll(rules, &roll)];
        if (outcome->ways == 0) {
            memcpy(outcome->faces, roll.faces, sizeof outcome->faces);
        }
        outcome->ways += ways;
        table->ways += ways;
    } while (nextRoll(&roll, rules->sides));

    for (int steps = 1; steps <= rules->dice * rules->sides; steps++) {
        for (int again = 0; again <= 1; again++) {
            Outcome outcome = all[steps][again];
            const int count = outcome.ways;
            if (count > 0) {
                outcome.steps = steps;
                outcome.again = again == 1;
                outcome.chance = (double)count / table->ways;
                table->outcomes[table->outcomeCount++] = outcome;
                table->againWays += again * count;
            }
        }
    }
}

static void askReferee(const MoveTable *table, const Board *board, int square,
                       const Outcome *outcome, int sixes, Move *move) {
    *move = (Move){.roll = {.count = table->rules.dice, .sum = outcome->steps},
                   .from = square,
                   .rollInTurn = sixes + 1,
                   .turnFrom = TURN_START};
    memcpy(move->roll.faces, outcome->faces, sizeof move->roll.faces);
    chutes_Referee_judge(&table->rules, board, move);
}

static void listRulingsFrom(MoveTable *table, const Board *board, int square) {
    Move move;
    for (int i = 0; i < table->outcomeCount; i++) {
        askReferee(table, board, square, &table->outcomes[i], 0, &move);
        const bool stays = !Move_hasLanded(&move) || square == table->last;
        table->rulings[square * table->outcomeCount + i] =
            (Ruling){.landing = (int16_t)(stays ? BLOCKED : move.landed),
                     .bumps = chutes_Referee_bumps(&table->rules, &move)};
    }
    const Move third = {.from = square, .turnFrom = TURN_START};
    table->penaltySquares[square] = chutes_Referee_findPenaltySquare(&table->rules, &third);
}

static ChutesStatus listRulings(MoveTable *table) {
    table->rulings = calloc((size_t)table->last + 1, (size_t)table->outcomeCount * sizeof(Ruling));
    if (table->rulings == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    Board *flat = NULL; /* so that a long chain is followed once, and not for every roll */
    const ChutesStatus status =
        table->rules.chain ? JumpChain_flatten(&flat, table->board) : CHUTES_OK;
    for (int square = 0; square <= table->last; square++) {
        listRulingsFrom(table, flat != NULL ? flat : table->board, square);
    }
    Board_free(flat);
    return status;
}

ChutesStatus chutes_MoveTable_findRests(const MoveTable *table, const Board *board, int *rests) {
    Board *flat = NULL;
    const ChutesStatus status = table->rules.chain ? JumpChain_flatten(&flat, board) : CHUTES_OK;
    for (int square = 0; square <= table->last; square++) {
        rests[square] = Board_getDestination(flat != NULL ? flat : board, square);
    }
    Board_free(flat);
    return status;
}

static ChutesStatus fillTable(MoveTable *table, const Board *board) {
    ChutesStatus status =
        board != NULL ? Board_copy(&table->board, board) : Board_newClassic(&table->board);
    if (status == CHUTES_OK) {
        status = Rules_fitToBoard(&table->rules, table->board);
    }
    if (status == CHUTES_OK) {
        table->last = table->rules.lastSquare;
        table->hasPenalty = chutes_Referee_forbidsSix(&table->rules, MOST_SIXES + 1);
        table->hasMissTurn =
            memchr(table->rules.missTurn, true, sizeof table->rules.missTurn) != NULL;
        table->hasRollAgain =
            memchr(table->rules.rollAgain, true, sizeof table->rules.rollAgain) != NULL;
        listOutcomes(table);
        status = listRulings(table);
    }
    if (status == CHUTES_OK) {
        status = chutes_MoveTable_findRests(table, table->board, table->rests);
    }
    if (status == CHUTES_OK) {
        chutes_Reachability_survey(table);
    }
    return status;
}

ChutesStatus MoveTable_new(MoveTable **table, const Board *board, const Rules *rules) {
    *table = calloc(1, sizeof **table);
    if (*table == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    (*table)->rules = Rules_withDefaults(rules);
    const ChutesStatus status = fillTable(*table, board);
    if (status != CHUTES_OK) {
        MoveTable_free(*table);
        *table = NULL;
    }
    return status;
}

void MoveTable_free(MoveTable *table) {
    if (table != NULL) {
        Board_free(table->board);
        free(table->rulings);
        free(table);
    }
}

void MoveTable_getChances(const MoveTable *table, int from, double *chances) {
    assert(from >= 0 && from <= table->last);
    int ways[ALL_SQUARES] = {0};
    for (int i = 0; i < table->outcomeCount; i++) {
        ways[MoveTable_getNext(table, from, i)] += table->outcomes[i].ways;
    }
    for (int square = 0; square <= table->last; square++) {
        chances[square] = (double)ways[square] / table->ways;
    }
}

bool MoveTable_foresee(const MoveTable *table, int from, const Move *lastMove, int index,
                       Move *move) {
    assert(from >= 0 && from < table->last && index >= 0);
    if (index >= table->outcomeCount) {
        return false;
    }
    const bool inMidTurn = lastMove != NULL && lastMove->rollsAgain;
    askReferee(table, table->board, from, &table->outcomes[index],
               inMidTurn ? lastMove->rollInTurn : 0, move);
    move->turnFrom = inMidTurn ? lastMove->turnFrom : from;
    if (move->to == TURN_START) {
        move->to = move->turnFrom;
    }
    return true;
}

void MoveTable_findLandings(const MoveTable *table, bool *canLand, bool *canRest) {
    for (int square = 0; square <= table->last; square++) {
        canLand[square] = canRest[square] = false;
    }
    for (int state = 0; state < MAX_STATES; state++) {
        for (int i = 0; table->fewestRolls[state] != UNREACHABLE && i < table->outcomeCount; i++) {
            const int landing = MoveTable_getLanding(table, state % ALL_SQUARES, i);
            if (landing != BLOCKED &&
                !(table->outcomes[i].again && state / ALL_SQUARES == MOST_SIXES)) {
                canLand[landing] = canRest[table->rests[landing]] = true;
            }
        }
    }
}
