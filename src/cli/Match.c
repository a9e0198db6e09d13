#include "Match.h"

#include <inttypes.h>

#include "cli/output/Numeral.h"
#include "cli/output/TrapReport.h"

/* Replaces the match's game and its source, unless the new ones cannot be made. */
static ChutesStatus startGame(Match *match, uint64_t seed, const int *script) {
    GameOptions options = match->options;
    options.board = match->setting->board;
    options.rules = match->setting->rules;
    ChutesStatus status = script != NULL ? RollSource_newScripted(&options.source, script,
                                                                  (size_t)match->scriptLength)
                                         : RollSource_newSeeded(&options.source, seed);
    ChutesAndLaddersGame *game = NULL;
    if (status == CHUTES_OK) {
        status = ChutesAndLaddersGame_newWithOptions(&game, &options);
    }
    if (status != CHUTES_OK) {
        RollSource_free(options.source);
        return status;
    }
    Match_clear(match);
    match->options = options;
    match->seed = seed;
    match->script = script;
    match->game = game;
    match->players = ChutesAndLaddersGame_getNumberOfPlayers(game);
    match->outOfPlay = 0;
    return CHUTES_OK;
}

Exit Match_open(Match *match) {
    const Setting *setting = match->setting;
    const int players = match->options.numberOfPlayers;
    if (Setting_checkPlayers(setting, players != 0 ? players : MIN_NUMBER_OF_PLAYERS) !=
        EXIT_DONE) {
        return EXIT_USAGE;
    }
    if (!MoveTable_isWinnable(setting->moves)) {
        return TrapReport_fail(setting, "");
    }
    TrapReport_note(setting);
    return Messages_check(startGame(match, match->seed, match->script));
}

ChutesStatus Match_restart(Match *match, uint64_t seed) {
    return startGame(match, seed, NULL);
}

void Match_clear(Match *match) {
    ChutesAndLaddersGame_free(match->game);
    RollSource_free(match->options.source);
}

MatchState Match_getState(const Match *match) {
    if (ChutesAndLaddersGame_isOver(match->game)) {
        return MATCH_WON;
    }
    if (match->outOfPlay == match->players && !Setting_bumps(match->setting, match->players)) {
        return MATCH_ALL_TRAPPED;
    }
    if (ChutesAndLaddersGame_getRollsLeft(match->game) == 0) {
        return MATCH_ROLL_LIMIT;
    }
    return RollSource_isSpent(match->options.source) ? MATCH_SCRIPT_SPENT : MATCH_ON;
}

Move Match_roll(Match *match) {
    const MoveTable *moves = match->setting->moves;
    Move move = {0};
    ChutesAndLaddersGame_playRoll(match->game, &move);
    const bool isCaught = !move.rollsAgain && MoveTable_isTrap(moves, move.to) &&
                          !MoveTable_isTrap(moves, move.turnFrom);
    match->outOfPlay += isCaught || move.place != 0;
    return move;
}

const char *Match_getName(const Match *match, int seat) {
    return Player_getName(ChutesAndLaddersGame_getPlayer(match->game, seat));
}

int Match_getPosition(const Match *match, int seat) {
    return Player_getPosition(ChutesAndLaddersGame_getPlayer(match->game, seat));
}

int Match_getSeatInPlace(const Match *match, int place) {
    return ChutesAndLaddersGame_getSeatInPlace(match->game, place);
}

void Match_noteSeed(const Match *match) {
    if (match->script == NULL) {
        Messages_note("to replay this game, give --seed %" PRIu64, match->seed);
    }
}

Exit Match_conclude(const Match *match) {
    const long long rolls = ChutesAndLaddersGame_getRolls(match->game);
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
