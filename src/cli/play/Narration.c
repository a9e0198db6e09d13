#include "Narration.h"

static const char *findBumpedName(const Game *game, const Move *move) {
    return move->bumpedSeat != 0 ? Game_getName(game, move->bumpedSeat) : NULL;
}

void Narration_printMove(const Game *game, const Move *move, Wording wording) {
    const char *name = Game_getName(game, move->seat);
    Transcript_writeMove(stdout, wording, name, move, game->setup->board);
    Transcript_writeRuling(stdout, name, move, &game->setup->rules, findBumpedName(game, move));
    if (Setup_findWords(game->setup, move)[0] != '\0') {
        printf("Square %d says: %s\n", move->to, Setup_findWords(game->setup, move));
    }
}

static void printPlaces(const Game *game) {
    for (int place = 1; Game_getSeatInPlace(game, place) != 0; place++) {
        printf("%s %d. %s", place == 1 ? "Places:" : ",", place,
               Game_getName(game, Game_getSeatInPlace(game, place)));
    }
    puts(".");
}

static void printSquares(const Game *game, const char *joiner) {
    for (int seat = 1; seat <= game->players; seat++) {
        if (Game_getSquare(game, seat) != game->setup->rules.lastSquare) {
            printf("%s %s is at square %d", joiner, Game_getName(game, seat),
                   Game_getSquare(game, seat));
            joiner = ",";
        }
    }
    puts(".");
}

void Narration_printResult(const Game *game, Wording wording) {
    if (Game_getSeatInPlace(game, 1) == 0) {
        printSquares(game, "No winner:");
        return;
    }
    if (game->setup->rules.places) {
        printPlaces(game);
    }
    if (Game_getState(game) != GAME_WON) {
        printSquares(game, "Not finished:");
    }
    Transcript_writeWin(stdout, wording, HouseGame_getWinner(game->engine));
}
