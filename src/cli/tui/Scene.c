#include "Scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LETTERS = 26
};

static int initialOf(const Match *match, int seat) {
    const char first = Match_getName(match, seat)[0];
    if (first >= 'a' && first <= 'z') {
        return first - 'a';
    }
    return first >= 'A' && first <= 'Z' ? first - 'A' : -1;
}

static bool hasDistinctInitials(const Match *match) {
    bool taken[LETTERS] = {false};
    for (int seat = 1; seat <= match->players; seat++) {
        const int initial = initialOf(match, seat);
        if (initial < 0 || taken[initial]) {
            return false;
        }
        taken[initial] = true;
    }
    return true;
}

bool Scene_init(Scene *scene, Match *match) {
    *scene = (Scene){.match = match, .usesInitials = hasDistinctInitials(match)};
    scene->positions = calloc((size_t)match->players, sizeof *scene->positions);
    scene->chances = calloc((size_t)match->players, sizeof *scene->chances);
    if (scene->positions == NULL || scene->chances == NULL) {
        return false;
    }
    scene->forecast = Forecast_new(match->setting->moves, match->players);
    Scene_reset(scene);
    return true;
}

void Scene_clear(Scene *scene) {
    BoardArt_clear(&scene->art);
    Forecast_free(scene->forecast);
    free(scene->positions);
    free(scene->chances);
}

static void catchUp(Scene *scene) {
    for (int seat = 1; seat <= scene->match->players; seat++) {
        scene->positions[seat - 1] = Match_getPosition(scene->match, seat);
    }
    scene->seatInTurn = ChutesAndLaddersGame_getSeatInTurn(scene->match->game);
    scene->moving = false;
    scene->flying = false;
    const int winner = Match_getSeatInPlace(scene->match, 1);
    scene->certainty = winner != 0 ? CHANCES_EXACT : CHANCES_PENDING;
    for (int seat = 1; seat <= scene->match->players; seat++) {
        scene->chances[seat - 1] = seat == winner;
    }
    if (winner == 0) {
        Forecast_ask(scene->forecast, scene->positions, scene->roll);
    }
}

void Scene_collectChances(Scene *scene) {
    if (scene->certainty == CHANCES_PENDING) {
        scene->certainty = Forecast_await(scene->forecast, 15, scene->chances);
    }
}

void Scene_reset(Scene *scene) {
    scene->roll = (Move){0};
    scene->moveCount = 0;
    scene->automatic = false;
    catchUp(scene);
}

void Scene_finishMove(Scene *scene) {
    memmove(scene->moves + 1, scene->moves, sizeof scene->moves - sizeof scene->moves[0]);
    scene->moves[0] = scene->roll;
    scene->moveCount += scene->moveCount < REMEMBERED_MOVES;
    catchUp(scene);
}

int Scene_getLabelWidth(const Scene *scene) {
    return (int)strlen(Scene_getLabel(scene, scene->match->players).text);
}

/* A to Z, then Aa, Ab and so on: the capital shows where a label starts in a row of them. */
Label Scene_getLabel(const Scene *scene, int seat) {
    Label label = {""};
    for (int rest = scene->usesInitials ? initialOf(scene->match, seat) + 1 : seat; rest > 0;
         rest = (rest - 1) / LETTERS) {
        memmove(label.text + 1, label.text, sizeof label.text - 1);
        label.text[0] = (char)((rest > LETTERS ? 'a' : 'A') + (rest - 1) % LETTERS);
    }
    return label;
}

void Scene_putToken(const Scene *scene, int seat, Point at, int width) {
    const Label label = Scene_getLabel(scene, seat);
    const int before = (width - (int)strlen(label.text)) / 2;
    char text[32];
    snprintf(text, sizeof text, "%*s%-*s", before, "", width - before, label.text);
    Screen_putText(at, width, (Ink)(INK_TOKEN + (seat - 1) % TOKEN_COLOURS), text);
}
