#include "Narration.h"

#include <ctype.h>

static void printMoveAsJson(const Move *move) {
    printf("{\"seat\":%d,\"dice\":[", move->seat);
    for (int i = 0; i < move->roll.count; i++) {
        printf("%s%d", i > 0 ? "," : "", move->roll.faces[i]);
    }
    printf("],\"from\":%d,\"landed\":%d,\"to\":%d}\n", move->from, move->landed, move->to);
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
    puts("]}");
}

void Narration_printResult(const Match *match, Wording wording) {
    if (Match_getState(match) == MATCH_WON) {
        Transcript_writeWin(stdout, wording, ChutesAndLaddersGame_getWinner(match->game));
        return;
    }
    printf("No winner:");
    for (int seat = 1; seat <= match->players; seat++) {
        printf("%s %s is at square %d", seat > 1 ? "," : "", Match_getName(match, seat),
               Match_getPosition(match, seat));
    }
    puts(".");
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
            Transcript_writeMove(stdout, narration.wording, Match_getName(match, move.seat), &move,
                                 match->setting->board);
        }
    }
    if (narration.json) {
        printResultAsJson(match);
    } else {
        Narration_printResult(match, narration.wording);
    }
    return Match_conclude(match);
}
