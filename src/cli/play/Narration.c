#include "Narration.h"

static const char *findBumpedName(const Match *match, const Move *move) {
    return move->bumpedSeat != 0 ? Match_getName(match, move->bumpedSeat) : NULL;
}

void Narration_printMove(const Match *match, const Move *move, Wording wording) {
    const char *name = Match_getName(match, move->seat);
    Transcript_writeMove(stdout, wording, name, move, match->setup->board);
    Transcript_writeRuling(stdout, name, move, &match->setup->rules, findBumpedName(match, move));
    if (Setup_findWords(match->setup, move)[0] != '\0') {
        printf("Square %d says: %s\n", move->to, Setup_findWords(match->setup, move));
    }
}

static void printPlaces(const Match *match) {
    for (int place = 1; Match_getSeatInPlace(match, place) != 0; place++) {
        printf("%s %d. %s", place == 1 ? "Places:" : ",", place,
               Match_getName(match, Match_getSeatInPlace(match, place)));
    }
    puts(".");
}

static void printSquares(const Match *match, const char *joiner) {
    for (int seat = 1; seat <= match->players; seat++) {
        if (Match_getSquare(match, seat) != match->setup->rules.lastSquare) {
            printf("%s %s is at square %d", joiner, Match_getName(match, seat),
                   Match_getSquare(match, seat));
            joiner = ",";
        }
    }
    puts(".");
}

void Narration_printResult(const Match *match, Wording wording) {
    if (Match_getSeatInPlace(match, 1) == 0) {
        printSquares(match, "No winner:");
        return;
    }
    if (match->setup->rules.places) {
        printPlaces(match);
    }
    if (Match_getState(match) != MATCH_WON) {
        printSquares(match, "Not finished:");
    }
    Transcript_writeWin(stdout, wording, HouseGame_getWinner(match->game));
}
