#include "Race.h"

static void recordLength(GameFigures *game, double endsNow, double running) {
    if (game->chances != NULL && game->remainder >= CHUTES_NEGLIGIBLE &&
        game->turnCount < CHUTES_MAX_GAME_TURNS) {
        game->chances[game->turnCount++] = endsNow;
        game->remainder = running;
    }
}

void chutes_Race_playRound(Race *race, NextTurn *nextTurn, void *context) {
    GameFigures *game = race->game;
    /* A round is added up by itself first, so that thousands of seats lose no digits. */
    double turns = 0;
    double rolls = 0;
    game->meanRounds += race->running;
    for (int waited = 0, i = race->firstSeat - 1; waited < game->numberOfPlayers; waited++) {
        const TurnChances turn = nextTurn(context, i);
        const double endsNow = race->running * turn.wins;
        turns += race->running;
        rolls += race->running * turn.rolls;
        game->win[i] += endsNow;
        race->running *= turn.goesOn;
        recordLength(game, endsNow, race->running);
        i = i + 1 < game->numberOfPlayers ? i + 1 : 0;
    }
    game->meanTurns += turns;
    game->meanRolls += rolls;
}
