#include "Match.h"

#include <stdlib.h>
#include <string.h>

#include "cli/output/Numeral.h"
#include "cli/output/TrapReport.h"

static void countJumps(Luck *luck, const GameBoard *board, const Move *move) {
    for (int square = move->landed; square != move->to && move->penalty == CHUTES_SIXES_PLAY;) {
        const int next = GameBoard_getDestination(board, square);
        luck->ladders += next > square;
        luck->chutes += next < square;
        square = next;
    }
}

static void noteMove(Match *match, const Move *move) {
    const MoveTable *moves = match->setting->moves;
    const long long earlier = Match_getRolls(match) - 1;
    const bool isCaught = !move->rollsAgain && MoveTable_isTrap(moves, move->to) &&
                          !MoveTable_isTrap(moves, move->turnFrom);
    match->outOfPlay += isCaught || move->place != 0;
    match->moves[earlier % REMEMBERED_MOVES] = *move;
    if (!match->record.seats[move->seat - 1].isComputer) {
        match->rollsToUndoTo = earlier;
    }
    countJumps(&match->luck[move->seat - 1], match->setting->board, move);
}

/* Plays that many faces of the record in a new game. If that cannot be made, nothing changes. */
static ChutesStatus replay(Match *match, size_t faceCount) {
    const Setting *setting = match->setting;
    ChutesAndLaddersGame *game = NULL;
    RollSource *source = NULL;
    ChutesStatus status =
        Record_startGame(&match->record, setting->board, &setting->rules, &game, &source);
    ChutesAndLaddersGame_free(status == CHUTES_OK ? match->game : game);
    RollSource_free(status == CHUTES_OK ? match->source : source);
    if (status != CHUTES_OK) {
        return status;
    }
    match->game = game;
    match->source = source;
    match->outOfPlay = 0;
    match->rollsToUndoTo = -1;
    match->record.faceCount = faceCount;
    memset(match->luck, 0, (size_t)match->players * sizeof *match->luck);
    for (size_t first = 0; first < faceCount && status == CHUTES_OK;
         first += (size_t)setting->rules.dice) {
        Move move = {0};
        status = Record_replayRoll(&match->record, first, setting->rules.dice, game, source, &move);
        if (status == CHUTES_OK) {
            noteMove(match, &move);
        }
    }
    return status;
}

ChutesStatus Match_open(Match *match) {
    match->players = match->record.players;
    match->maxRolls = match->maxRolls != 0 ? match->maxRolls
                                           : (long long)CHUTES_ROLLS_PER_PLAYER * match->players;
    match->scriptFrom = (long long)match->record.faceCount / match->setting->rules.dice;
    match->luck = calloc((size_t)match->players, sizeof *match->luck);
    return match->luck != NULL ? replay(match, match->record.faceCount) : CHUTES_OUT_OF_MEMORY;
}

void Match_clear(Match *match) {
    ChutesAndLaddersGame_free(match->game);
    RollSource_free(match->source);
    Record_clear(&match->record);
    free(match->luck);
}

static long long countScriptedFaces(const Match *match) {
    return (Match_getRolls(match) - match->scriptFrom) * match->setting->rules.dice;
}

MatchState Match_getState(const Match *match) {
    if (ChutesAndLaddersGame_isOver(match->game)) {
        return MATCH_WON;
    }
    if (match->outOfPlay == match->players && !Setting_bumps(match->setting, match->players)) {
        return MATCH_ALL_TRAPPED;
    }
    if (Match_getRolls(match) >= match->maxRolls) {
        return MATCH_ROLL_LIMIT;
    }
    return match->script != NULL && countScriptedFaces(match) == match->scriptLength
               ? MATCH_SCRIPT_SPENT
               : MATCH_ON;
}

bool Match_isFinished(const Match *match) {
    return Match_getState(match) == MATCH_WON || Match_getState(match) == MATCH_ALL_TRAPPED;
}

bool Match_isComputersTurn(const Match *match) {
    return match->record.seats[Match_getSeatInTurn(match) - 1].isComputer;
}

bool Match_needsFaces(const Match *match) {
    return match->record.hasRealDice && match->script == NULL && !Match_isComputersTurn(match);
}

Move Match_roll(Match *match, const Roll *given) {
    Roll scripted = {.count = match->setting->rules.dice};
    if (match->script != NULL) {
        memcpy(scripted.faces, match->script + countScriptedFaces(match),
               (size_t)scripted.count * sizeof(int));
        given = &scripted;
    }
    if (given != NULL) {
        RollSource_give(match->source, given);
    }
    Move move = {0};
    ChutesAndLaddersGame_playRoll(match->game, &move);
    noteMove(match, &move);
    for (int i = 0; i < move.roll.count && match->keepsFaces; i++) {
        match->keepsFaces =
            Record_addFace(&match->record, move.roll.faces[i] + (given != NULL ? FACE_GIVEN : 0));
    }
    return move;
}

bool Match_undo(Match *match) {
    const long long rolls = match->rollsToUndoTo;
    if (rolls < 0 || !match->keepsFaces ||
        replay(match, (size_t)(rolls * match->setting->rules.dice)) != CHUTES_OK) {
        return false;
    }
    match->scriptFrom = rolls < match->scriptFrom ? rolls : match->scriptFrom;
    return true;
}

long long Match_getRolls(const Match *match) {
    return ChutesAndLaddersGame_getRolls(match->game);
}

int Match_getSeatInTurn(const Match *match) {
    return ChutesAndLaddersGame_getSeatInTurn(match->game);
}

const char *Match_getName(const Match *match, int seat) {
    return match->record.seats[seat - 1].name;
}

Move Match_getMove(const Match *match, int ago) {
    const long long index = Match_getRolls(match) - 1 - ago;
    return index >= 0 && ago < REMEMBERED_MOVES ? match->moves[index % REMEMBERED_MOVES]
                                                : (Move){0};
}

int Match_getPosition(const Match *match, int seat) {
    return Player_getPosition(ChutesAndLaddersGame_getPlayer(match->game, seat));
}

int Match_getSeatInPlace(const Match *match, int place) {
    return ChutesAndLaddersGame_getSeatInPlace(match->game, place);
}

Exit Match_conclude(const Match *match) {
    const long long rolls = Match_getRolls(match);
    const bool isWon = Match_getSeatInPlace(match, 1) != 0;
    switch (Match_getState(match)) {
    case MATCH_ALL_TRAPPED:
        return TrapReport_fail(match->setting,
                               isWon ? "everyone who is left is trapped: "
                                     : "every player is trapped, so nobody can win: ");
    case MATCH_ROLL_LIMIT:
        return Messages_fail("stopped with %s at the limit of %lld roll%s",
                             isWon ? "places still open" : "no winner", rolls,
                             Numeral_plural(rolls));
    default:
        return EXIT_DONE;
    }
}
