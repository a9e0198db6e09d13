#include <stdio.h>

#include <chutes/Analysis.h>
#include <chutes/ChutesAndLaddersGame.h>

int main(void) {
    const char *const names[] = {"Red", "Blue"};
    GameOptions options = {.numberOfPlayers = 2, .names = names};
    options.rules.overshoot = CHUTES_OVERSHOOT_BOUNCE;

    GameBoard *board = NULL;
    ChutesAndLaddersGame *game = NULL;
    MoveTable *moves = NULL;
    Analysis *analysis = NULL;

    ChutesStatus status = GameBoard_new(&board);
    options.board = board;
    if (status == CHUTES_OK) status = RollSource_newSeeded(&options.source, 7);
    if (status == CHUTES_OK) status = ChutesAndLaddersGame_newWithOptions(&game, &options);
    if (status == CHUTES_OK) status = ChutesAndLaddersGame_playGame(game, NULL);
    if (status == CHUTES_OK) status = MoveTable_new(&moves, board, &options.rules);
    if (status == CHUTES_OK) status = Analysis_new(&analysis, moves, NULL);

    if (status == CHUTES_OK) {
        printf("%s won in %lld turns; the mean is %.2f.\n", ChutesAndLaddersGame_getWinner(game),
               ChutesAndLaddersGame_getTurns(game), analysis->game.meanTurns);
    } else {
        fprintf(stderr, "%s\n", ChutesStatus_getMessage(status));
    }

    Analysis_free(analysis);
    MoveTable_free(moves);
    ChutesAndLaddersGame_free(game);
    RollSource_free(options.source);
    GameBoard_free(board);
    return status == CHUTES_OK ? 0 : 1;
}
