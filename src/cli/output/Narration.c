#include "Narration.h"

#include <stdlib.h>

#include "Prose.h"

void Narration_printMoveAsJson(const Move *move) {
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

void Narration_printResultAsJson(const Match *match) {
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

static const char *findBumpedName(const Match *match, const Move *move) {
    return move->bumpedSeat != 0 ? Match_getName(match, move->bumpedSeat) : NULL;
}

void Narration_writeMove(FILE *out, const Match *match, const Move *move, Wording wording) {
    const char *name = Match_getName(match, move->seat);
    Transcript_writeMove(out, wording, name, move, match->setting->board);
    Transcript_writeRuling(out, name, move, &match->setting->rules, findBumpedName(match, move));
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

void Narration_addRuling(Prose *prose, const Match *match, const Move *move, const char *name) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (out == NULL) {
        return;
    }
    if (move->penalty != CHUTES_SIXES_PLAY) {
        Transcript_writeMove(out, CHUTES_WORDING_CHUTES, name, move, match->setting->board);
    }
    Transcript_writeRuling(out, name, move, &match->setting->rules, findBumpedName(match, move));
    if (fclose(out) == 0 && length > 0) {
        Prose_add(prose, "%.*s", (int)length - 1, text);
    }
    free(text);
}

bool Narration_addNeed(Prose *prose, const Match *match) {
    const Rules *rules = &match->setting->rules;
    const int square = Match_getPosition(match, Match_getSeatInTurn(match));
    const int gap = rules->lastSquare - square;
    const int highest = rules->dice * rules->sides;
    const size_t before = prose->length;
    Move kept = {0};
    for (int sum = rules->dice; sum <= highest && kept.blockedBy != CHUTES_BLOCKED_NOT_ENTERED;
         sum++) {
        kept.blockedBy = Rules_getBlock(rules, square, sum);
    }
    const Move last = Match_getMove(match, 0);
    const bool winsWithMore =
        gap < highest && Rules_getLanding(rules, square, highest) == rules->lastSquare;
    if (!last.rollsAgain && MoveTable_isTrap(match->setting->moves, square)) {
        Prose_add(prose, " is trapped: no roll can finish.");
    } else if (kept.blockedBy == CHUTES_BLOCKED_NOT_ENTERED) {
        Narration_addRuling(prose, match, &kept, "");
    } else if (last.rollsAgain && last.rollInTurn == 2 && rules->threeSixes != CHUTES_SIXES_PLAY) {
        Prose_add(prose, " must not throw a third %s.", rules->dice == 1 ? "six" : "double");
    } else if (winsWithMore) {
        Prose_add(prose, " needs %d or more to finish.", gap);
    } else if (gap >= rules->dice && gap <= highest) {
        Prose_add(prose, " needs exactly %d to finish.", gap);
    }
    return prose->length > before;
}
