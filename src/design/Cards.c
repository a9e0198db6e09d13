#include "Cards.h"

#include "chutes/HouseGame.h"

enum {
    TURNS_TO_PLAY = 200000 /* which give the share to about 0.5% */
};

ChutesStatus chutes_Cards_findShare(double *share, GameOptions options, const bool *hasWords) {
    HouseGame *game = NULL;
    ChutesStatus status = RollSource_newSeeded(&options.source, 1);
    if (status == CHUTES_OK) {
        status = HouseGame_new(&game, &options);
    }
    long long turns = 0;
    long long cards = 0;
    while (status == CHUTES_OK && turns < TURNS_TO_PLAY) {
        Move move = {0};
        status = HouseGame_playRoll(game, &move);
        cards += Move_hasLanded(&move) && hasWords[move.to];
        if (HouseGame_isOver(game) || HouseGame_getTurns(game) >= TURNS_TO_PLAY) {
            turns += HouseGame_getTurns(game);
            HouseGame_resetGame(game);
        }
    }
    *share = turns > 0 ? (double)cards / (double)turns : 0;
    HouseGame_free(game);
    RollSource_free(options.source);
    return status;
}
