#include "Referee.h"

#include <stdlib.h>

#include "Private.h"
#include "chutes/Transcript.h"

/* ---- Before the game ---- */

static ChutesStatus checkRules(Referee *referee) {
    const ChutesStatus status = Rules_fitToBoard(&referee->rules, referee->board);
    if (status != CHUTES_OK) {
        return status;
    }
    if (referee->rules.bump && referee->numberOfPlayers > CHUTES_MAX_BUMP_PLAYERS) {
        return CHUTES_TOO_MANY_TO_BUMP;
    }
    const bool fits =
        referee->source == NULL || chutes_RollSource_fitsRules(referee->source, &referee->rules);
    return fits ? CHUTES_OK : CHUTES_BAD_FACE;
}

ChutesStatus chutes_Referee_init(Referee *referee, const GameOptions *options,
                                 const GameBoard *board, Player *const *players) {
    const long long usualMaxRolls = (long long)CHUTES_ROLLS_PER_PLAYER * options->numberOfPlayers;
    *referee = (Referee){.rules = options->rules,
                         .board = board,
                         .players = players,
                         .numberOfPlayers = options->numberOfPlayers,
                         .source = options->source,
                         .maxRolls = options->maxRolls != 0 ? options->maxRolls : usualMaxRolls};
    chutes_Referee_reset(referee);
    referee->places = calloc((size_t)options->numberOfPlayers, sizeof *referee->places);
    ChutesStatus status = referee->places != NULL ? checkRules(referee) : CHUTES_OUT_OF_MEMORY;
    if (status == CHUTES_OK && referee->rules.weightCount > 0) {
        status =
            chutes_RollSource_newLoaded(&referee->loaded, referee->source, referee->rules.weights);
    }
    return status;
}

void chutes_Referee_clear(Referee *referee) {
    RollSource_free(referee->loaded);
    free(referee->places);
}

Die chutes_Referee_makeDie(const Referee *referee) {
    return Die_makeCustom(referee->rules.sides,
                          referee->loaded != NULL ? referee->loaded : referee->source);
}

void chutes_Referee_reset(Referee *referee) {
    referee->lastMove = (Move){0};
    referee->seatInTurn = 1;
    referee->rolls = 0;
    referee->turns = 0;
    referee->placed = 0;
}

/* ---- House rules ---- */

static int squareOf(const Referee *referee, int seat) {
    return Player_getPosition(referee->players[seat - 1]);
}

/* The third six of a turn is not moved. */
static void penalize(const Rules *rules, Move *move) {
    move->penalty = rules->threeSixes;
    move->landed = move->from;
    move->to = chutes_Rules_getPenaltySquare(rules, move->from, move->turnFrom);
}

/* A blocked token has not landed, so it takes no jump even if one starts where it stands. */
static void block(Move *move, MoveBlock reason) {
    move->blocked = true;
    move->blockedBy = reason;
    move->to = move->from;
}

static void followChain(const Referee *referee, Move *move) {
    while (referee->rules.chain && GameBoard_getDestination(referee->board, move->to) != move->to) {
        move->to = GameBoard_getDestination(referee->board, move->to);
    }
}

/* Whoever came to a square before has bumped any earlier token, so there is one at most. */
static void bump(const Referee *referee, Move *move) {
    for (int seat = 1; seat <= referee->numberOfPlayers; seat++) {
        if (seat != move->seat && squareOf(referee, seat) == move->to) {
            Player_setPosition(referee->players[seat - 1], referee->rules.start);
            move->bumpedSeat = seat;
        }
    }
}

static void applyRules(const Referee *referee, Move *move) {
    const Rules *rules = &referee->rules;
    const bool earnsAnother = Rules_earnsAnotherRoll(rules, &move->roll);
    const MoveBlock reason = Rules_getBlock(rules, move->from, move->roll.sum);
    if (earnsAnother && move->rollInTurn == 3 && rules->threeSixes != CHUTES_SIXES_PLAY) {
        penalize(rules, move);
        return;
    }
    if (reason != CHUTES_NOT_BLOCKED) {
        block(move, reason);
    } else {
        followChain(referee, move);
        if (chutes_Rules_bumpsOn(rules, move->to)) {
            bump(referee, move);
        }
    }
    move->rollsAgain = earnsAnother && move->to != rules->lastSquare;
}

/* ---- The score ---- */

bool chutes_Referee_playsOn(const Referee *referee) {
    return referee->rules.places && referee->placed < referee->numberOfPlayers;
}

/* The next seat that has not finished. There must be one. */
static int findNextSeat(const Referee *referee, int seat) {
    do {
        seat = seat % referee->numberOfPlayers + 1;
    } while (squareOf(referee, seat) == referee->rules.lastSquare);
    return seat;
}

static void awardPlace(Referee *referee, Move *move) {
    referee->places[referee->placed++] = move->seat;
    move->place = referee->placed;
    if (referee->rules.places && referee->placed == referee->numberOfPlayers - 1) {
        referee->places[referee->placed++] = findNextSeat(referee, move->seat); /* who is last */
    }
}

static void keepScore(Referee *referee, Move *move) {
    referee->rolls++;
    referee->turns += move->rollInTurn == 1;
    if (move->to == referee->rules.lastSquare) {
        awardPlace(referee, move);
    }
    if (referee->placed > 0 && !chutes_Referee_playsOn(referee)) {
        referee->seatInTurn = referee->places[0];
    } else if (!move->rollsAgain) {
        referee->seatInTurn = findNextSeat(referee, move->seat);
    }
    referee->lastMove = *move;
}

Move chutes_Referee_reviewMove(Referee *referee, int from, int landed) {
    const Move *last = &referee->lastMove;
    Player *player = referee->players[referee->seatInTurn - 1];
    Move move = {.seat = referee->seatInTurn,
                 .roll = Player_getLastRoll(player),
                 .from = from,
                 .landed = landed,
                 .to = Player_getPosition(player),
                 .rollInTurn = last->rollsAgain ? last->rollInTurn + 1 : 1,
                 .turnFrom = last->rollsAgain ? last->turnFrom : from};
    applyRules(referee, &move);
    Player_setPosition(player, move.to);
    keepScore(referee, &move);
    return move;
}

ChutesStatus chutes_Referee_announce(const Referee *referee, const Move *move, FILE *out) {
    const char *name = Player_getName(referee->players[move->seat - 1]);
    const char *bumped =
        move->bumpedSeat != 0 ? Player_getName(referee->players[move->bumpedSeat - 1]) : NULL;
    Transcript_writeMove(out, CHUTES_WORDING_CHUTES, name, move, referee->board);
    return Transcript_writeRuling(out, name, move, &referee->rules, bumped);
}
