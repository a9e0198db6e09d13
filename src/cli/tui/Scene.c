#include "Scene.h"

#include <stdlib.h>
#include <string.h>

bool Scene_init(Scene *scene, Series *series) {
    const Game *game = series->game;
    const size_t players = (size_t)game->players;
    *scene = (Scene){.series = series,
                     .badges = calloc(players, sizeof *scene->badges),
                     .squares = calloc(players, sizeof *scene->squares),
                     .chances = calloc(players, sizeof *scene->chances)};
    if (scene->badges == NULL || scene->squares == NULL || scene->chances == NULL) {
        return false;
    }
    scene->labelWidth = Badges_choose(scene->badges, game->seats, game->players);
    scene->forecast = Forecast_new(game->setup->moves, game->players);
    Scene_catchUp(scene);
    return true;
}

void Scene_clear(Scene *scene) {
    Forecast_free(scene->forecast);
    Recap_free(scene->recap);
    free(scene->badges);
    free(scene->squares);
    free(scene->chances);
}

static void findJumpsInReach(Scene *scene) {
    memset(scene->isInReach, 0, sizeof scene->isInReach);
    scene->jumpsInReach = 0;
    Move move;
    for (int i = 0; Game_foresee(scene->game, i, &move); i++) {
        if (Move_hasJumped(&move)) {
            scene->jumpsInReach += !scene->isInReach[move.landed];
            scene->isInReach[move.landed] = true;
        }
    }
}

void Scene_catchUp(Scene *scene) {
    const Game *game = scene->game = scene->series->game;
    const int winner = Game_getSeatInPlace(game, 1);
    for (int seat = 1; seat <= game->players; seat++) {
        scene->squares[seat - 1] = Game_getSquare(game, seat);
        scene->chances[seat - 1] = seat == winner;
    }
    scene->seatInTurn = Game_getSeatInTurn(game);
    scene->roll = Game_getMove(game, 0);
    scene->moving = scene->ruling = false;
    scene->tumble = scene->cheer = 0;
    scene->flight = (Flight){0};
    scene->typed = (Roll){0};
    findJumpsInReach(scene);

    scene->certainty = winner != 0 ? CHANCES_EXACT : CHANCES_PENDING;
    if (winner == 0) {
        Token tokens[CHUTES_MAX_PLAYERS];
        Game_listTokens(game, tokens);
        Forecast_ask(scene->forecast, tokens, scene->roll);
    }
    Recap_free(scene->recap);
    scene->recap = Game_getState(game) == GAME_WON ? Recap_new(game) : NULL;
    scene->view = scene->recap != NULL ? VIEW_ENDING : VIEW_BOARD;
}

bool Scene_collectChances(Scene *scene) {
    if (scene->certainty == CHANCES_PENDING) {
        scene->certainty = Forecast_await(scene->forecast, WAIT_FOR_CHANCES, scene->chances);
    }
    return scene->certainty == CHANCES_PENDING ||
           (scene->recap != NULL && Recap_advance(scene->recap, scene->game, scene->forecast));
}

const Badge *Scene_getBadge(const Scene *scene, int seat) {
    return &scene->badges[Series_getMember(scene->series, seat)];
}

int Scene_putPlayer(const Scene *scene, int seat, Point at, int width, Ink ink) {
    Badge_put(Scene_getBadge(scene, seat), (Area){at.x, at.y, scene->labelWidth, 1});
    at.x += scene->labelWidth + 1;
    return scene->labelWidth + 1 +
           Screen_putText(at, width - scene->labelWidth - 1, ink, Game_getName(scene->game, seat));
}
