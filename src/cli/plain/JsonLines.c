#include "JsonLines.h"

#include <stdio.h>

#include "formats/text/Json.h"

void JsonLines_printMove(const Match *match, const Move *move) {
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
    const char *words = Setup_findWords(match->setup, move);
    if (words[0] != '\0') {
        printf(",\"words\":");
        chutes_Json_writeString(stdout, words, false);
    }
    puts("}");
}

void JsonLines_printResult(const Match *match) {
    const int winner = Match_getSeatInPlace(match, 1);
    if (winner != 0) {
        printf("{\"winner\":%d", winner);
    } else {
        printf("{\"winner\":null");
    }
    printf(",\"rolls\":%lld,\"turns\":%lld,\"positions\":[", HouseGame_getRolls(match->game),
           HouseGame_getTurns(match->game));
    for (int seat = 1; seat <= match->players; seat++) {
        printf("%s%d", seat > 1 ? "," : "", Match_getSquare(match, seat));
    }
    if (match->setup->rules.places) {
        printf("],\"places\":[");
        for (int place = 1; Match_getSeatInPlace(match, place) != 0; place++) {
            printf("%s%d", place > 1 ? "," : "", Match_getSeatInPlace(match, place));
        }
    }
    puts("]}");
}
