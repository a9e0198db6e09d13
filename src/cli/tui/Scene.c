#include "Scene.h"

#include <stdlib.h>
#include <string.h>

bool Scene_init(Scene *scene, Session *session) {
    const Match *match = Session_getMatch(session);
    const size_t players = (size_t)match->players;
    *scene = (Scene){.session = session,
                     .tokens = calloc(players, sizeof *scene->tokens),
                     .positions = calloc(players, sizeof *scene->positions),
                     .chances = calloc(players, sizeof *scene->chances)};
    if (scene->tokens == NULL || scene->positions == NULL || scene->chances == NULL) {
        return false;
    }
    scene->labelWidth = Tokens_choose(scene->tokens, match->record.seats, match->players);
    scene->forecast = Forecast_new(match->setting->moves, match->players);
    Scene_catchUp(scene);
    return true;
}

void Scene_clear(Scene *scene) {
    BoardArt_clear(&scene->art);
    Forecast_free(scene->forecast);
    Recap_free(scene->recap);
    free(scene->tokens);
    free(scene->positions);
    free(scene->chances);
}

static void lightJumps(Scene *scene) {
    const Setting *setting = scene->match->setting;
    const Rules *rules = &setting->rules;
    const int from = scene->positions[scene->seatInTurn - 1];
    memset(scene->isLit, 0, sizeof scene->isLit);
    for (int sum = rules->dice;
         sum <= rules->dice * rules->sides && Match_getState(scene->match) == MATCH_ON; sum++) {
        const int landing = Rules_getLanding(rules, from, sum);
        const bool canComeUp = rules->dice > 1 || Rules_getWeight(rules, sum) > 0;
        scene->isLit[landing] |= canComeUp && !Rules_isBlocked(rules, from, sum) &&
                                 GameBoard_getDestination(setting->board, landing) != landing;
    }
}

void Scene_catchUp(Scene *scene) {
    const Match *match = scene->match = Session_getMatch(scene->session);
    const int winner = Match_getSeatInPlace(match, 1);
    for (int seat = 1; seat <= match->players; seat++) {
        scene->positions[seat - 1] = Match_getPosition(match, seat);
        scene->chances[seat - 1] = seat == winner;
    }
    scene->seatInTurn = Match_getSeatInTurn(match);
    scene->roll = Match_getMove(match, 0);
    scene->moving = scene->flying = scene->ruling = false;
    scene->typed = (Roll){0};
    lightJumps(scene);

    scene->certainty = winner != 0 ? CHANCES_EXACT : CHANCES_PENDING;
    if (winner == 0) {
        Forecast_ask(scene->forecast, scene->positions, scene->roll);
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

const Token *Scene_getToken(const Scene *scene, int seat) {
    return &scene->tokens[Session_getMember(scene->session, seat)];
}

int Scene_putPlayer(const Scene *scene, int seat, Point at, int width, Ink ink) {
    Tokens_put(Scene_getToken(scene, seat), (Area){at.x, at.y, scene->labelWidth, 1});
    at.x += scene->labelWidth + 1;
    return scene->labelWidth + 1 +
           Screen_putText(at, width - scene->labelWidth - 1, ink,
                          Match_getName(scene->match, seat));
}
