#include "Narration.h"

#include <ctype.h>

static void printMoveAsJson(const Move *move) {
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
    puts("}");
}

static void printResultAsJson(const Match *match) {
    const int winner = ChutesAndLaddersGame_getWinnerSeat(match->game);
    if (winner != 0) {
        printf("{\"winner\":%d", winner);
    } else {
        printf("{\"winner\":null");
    }
    printf(",\"rolls\":%lld,\"turns\":%lld,\"positions\":[",
           ChutesAndLaddersGame_getRolls(match->game), ChutesAndLaddersGame_getTurns(match->game));
    for (int seat = 1; seat <= match->players; seat++) {
        printf("%s%d", seat > 1 ? "," : "", Match_getPosition(match, seat));
    }
    if (match->setting->rules.places) {
        printf("],\"places\":[");
        for (int place = 1; Match_getSeatInPlace(match, place) != 0; place++) {
            printf("%s%d", place > 1 ? "," : "", Match_getSeatInPlace(match, place));
        }
    }
    puts("]}");
}

void Narration_writeMove(FILE *out, const Match *match, const Move *move, Wording wording) {
    const char *name = Match_getName(match, move->seat);
    Transcript_writeMove(out, wording, name, move, match->setting->board);
    Transcript_writeRuling(out, name, move, &match->setting->rules,
                           move->bumpedSeat != 0 ? Match_getName(match, move->bumpedSeat) : NULL);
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
        if (Match_getPosition(match, seat) != match->setting->rules.lastSquare) {
            printf("%s %s is at square %d", joiner, Match_getName(match, seat),
                   Match_getPosition(match, seat));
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
    if (match->setting->rules.places) {
        printPlaces(match);
    }
    if (Match_getState(match) != MATCH_WON) {
        printSquares(match, "Not finished:");
    }
    Transcript_writeWin(stdout, wording, ChutesAndLaddersGame_getWinner(match->game));
}

/* Returns the first letter of the line that the player types; the end of input counts as 'q'. */
static int askPlayer(const Match *match) {
    fflush(stdout);
    fprintf(stderr, "%s: Enter rolls (a: auto, q: quit) ",
            Match_getName(match, ChutesAndLaddersGame_getSeatInTurn(match->game)));
    const int first = getchar();
    int last = first;
    while (last != '\n' && last != EOF) {
        last = getchar();
    }
    if (last == EOF) {
        fputc('\n', stderr);
        return 'q';
    }
    return tolower(first);
}

Exit Narration_play(Match *match, Narration narration) {
    while (Match_getState(match) == MATCH_ON && !ferror(stdout)) {
        const int answer = narration.waitsForEnter ? askPlayer(match) : 'a';
        if (answer == 'q') {
            break;
        }
        narration.waitsForEnter = answer != 'a';
        const Move move = Match_roll(match);
        if (narration.json) {
            printMoveAsJson(&move);
        } else {
            Narration_writeMove(stdout, match, &move, narration.wording);
        }
    }
    if (narration.json) {
        printResultAsJson(match);
    } else {
        Narration_printResult(match, narration.wording);
    }
    return Match_conclude(match);
}
