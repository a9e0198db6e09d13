#include "JsonLines.h"

#include <stdio.h>

/* A square's words hold no control character, so only these two need a backslash. */
static void printString(const char *text) {
    putchar('"');
    for (; *text != '\0'; text++) {
        if (*text == '"' || *text == '\\') {
            putchar('\\');
        }
        putchar(*text);
    }
    putchar('"');
}

void JsonLines_printMove(const Game *game, const Move *move) {
    printf("{\"seat\":%d,\"dice\":[", move->seat);
    for (int i = 0; i < move->roll.count; i++) {
        printf("%s%d", i > 0 ? "," : "", move->roll.faces[i]);
    }
    printf("],\"from\":%d,\"landed\":%d,\"to\":%d", move->from, move->landed, move->to);
    if (move->penalty != CHUTES_SIXES_PLAY) {
        printf(",\"penalty\":true");
    }
    if (move->bumpedSeat != 0) {
        printf(",\"bumped\":[%d]", move->bumpedSeat);
    }
    if (move->missesTurn) {
        printf(",\"misses_turn\":true");
    }
    const char *words = Setup_findWords(game->setup, move);
    if (words[0] != '\0') {
        printf(",\"words\":");
        printString(words);
    }
    puts("}");
}

void JsonLines_printResult(const Game *game) {
    const int winner = Game_getSeatInPlace(game, 1);
    if (winner != 0) {
        printf("{\"winner\":%d", winner);
    } else {
        printf("{\"winner\":null");
    }
    printf(",\"rolls\":%lld,\"turns\":%lld,\"positions\":[", HouseGame_getRolls(game->engine),
           HouseGame_getTurns(game->engine));
    for (int seat = 1; seat <= game->players; seat++) {
        printf("%s%d", seat > 1 ? "," : "", Game_getSquare(game, seat));
    }
    if (game->setup->rules.places) {
        printf("],\"places\":[");
        for (int place = 1; Game_getSeatInPlace(game, place) != 0; place++) {
            printf("%s%d", place > 1 ? "," : "", Game_getSeatInPlace(game, place));
        }
    }
    puts("]}");
}
