#include "Referee.h"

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
    const ChutesStatus status = Rules_fitToBoard(&referee->rules, board);
    if (status == CHUTES_OK && options->source != NULL &&
        !RollSource_fitsDie(options->source, referee->rules.sides)) {
        return CHUTES_BAD_FACE;
    }
    return status;
}

Die chutes_Referee_makeDie(const Referee *referee) {
    return Die_makeCustom(referee->rules.sides, referee->source);
}

void chutes_Referee_reset(Referee *referee) {
    referee->lastMove = (Move){0};
    referee->seatInTurn = 1;
    referee->rolls = 0;
    referee->turns = 0;
}

/* A blocked token has not landed, so it takes no jump even if one starts where it stands. */
static void ruleOnJumps(const Referee *referee, Move *move) {
    if (move->blocked) {
        move->to = move->from;
        return;
    }
    while (referee->rules.chain && GameBoard_getDestination(referee->board, move->to) != move->to) {
        move->to = GameBoard_getDestination(referee->board, move->to);
    }
}

static void keepScore(Referee *referee, const Move *move) {
    referee->rolls++;
    referee->turns += !referee->lastMove.rollsAgain;
    referee->lastMove = *move;
    if (!move->rollsAgain && move->to != referee->rules.lastSquare) {
        referee->seatInTurn = move->seat % referee->numberOfPlayers + 1;
    }
}

Move chutes_Referee_reviewMove(Referee *referee, int from, int landed) {
    const Rules *rules = &referee->rules;
    Player *player = referee->players[referee->seatInTurn - 1];
    Move move = {.seat = referee->seatInTurn,
                 .roll = Player_getLastRoll(player),
                 .from = from,
                 .landed = landed,
                 .to = Player_getPosition(player)};
    move.blockedBy = Rules_getBlock(rules, from, move.roll.sum);
    move.blocked = move.blockedBy != CHUTES_NOT_BLOCKED;
    ruleOnJumps(referee, &move);
    Player_setPosition(player, move.to);
    move.rollsAgain = move.to != rules->lastSquare && Rules_earnsAnotherRoll(rules, &move.roll);
    keepScore(referee, &move);
    return move;
}
