#include "Scene.h"

#include <stdlib.h>
#include <string.h>

bool Scene_init(Scene *scene, Series *series) {
    const Match *match = series->match;
    const size_t players = (size_t)match->players;
    *scene = (Scene){.series = series,
                     .badges = calloc(players, sizeof *scene->badges),
                     .squares = calloc(players, sizeof *scene->squares),
                     .chances = calloc(players, sizeof *scene->chances)};
    if (scene->badges == NULL || scene->squares == NULL || scene->chances == NULL) {
        return false;
    }
    scene->labelWidth = Badges_choose(scene->badges, match->seats, match->players);
    scene->forecast = Forecast_new(match->setup->moves, match->players);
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
    for (int i = 0; Match_foresee(scene->match, i, &move); i++) {
        if (Move_hasJumped(&move)) {
            scene->jumpsInReach += !scene->isInReach[move.landed];
            scene->isInReach[move.landed] = true;
        }
    }
}

void Scene_catchUp(Scene *scene) {
    const Match *match = scene->match = scene->series->match;
    const int winner = Match_getSeatInPlace(match, 1);
    for (int seat = 1; seat <= match->players; seat++) {
        scene->squares[seat - 1] = Match_getSquare(match, seat);
        scene->chances[seat - 1] = seat == winner;
    }
    scene->seatInTurn = Match_getSeatInTurn(match);
    scene->roll = Match_getMove(match, 0);
    scene->moving = scene->ruling = scene->showsAnswer = false;
    scene->tumble = scene->cheer = 0;
    scene->flight = (Flight){0};
    scene->typed = (Roll){0};
    scene->typedDigits = 0;
    findJumpsInReach(scene);

    scene->certainty = winner != 0 ? CHANCES_EXACT : CHANCES_PENDING;
    if (winner == 0) {
        Token tokens[CHUTES_MAX_PLAYERS];
        Match_listTokens(match, tokens);
        Forecast_ask(scene->forecast, tokens, scene->roll);
    }
    Recap_free(scene->recap);
    scene->recap = Match_getState(match) == MATCH_WON ? Recap_new(match) : NULL;
    scene->view = scene->recap != NULL ? VIEW_ENDING : VIEW_BOARD;
}

bool Scene_collectChances(Scene *scene) {
    if (scene->certainty == CHANCES_PENDING) {
        scene->certainty = Forecast_await(scene->forecast, WAIT_FOR_CHANCES, scene->chances);
    }
    return scene->certainty == CHANCES_PENDING ||
           (scene->recap != NULL && Recap_advance(scene->recap, scene->match, scene->forecast));
}

const Badge *Scene_getBadge(const Scene *scene, int seat) {
    return &scene->badges[Series_getMember(scene->series, seat)];
}

int Scene_putPlayer(const Scene *scene, int seat, Point at, int width, Ink ink) {
    Badge_put(Scene_getBadge(scene, seat), (Area){at.x, at.y, scene->labelWidth, 1});
    at.x += scene->labelWidth + 1;
    return scene->labelWidth + 1 +
           Screen_putText(at, width - scene->labelWidth - 1, ink,
                          Match_getName(scene->match, seat));
}
