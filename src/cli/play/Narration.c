#include "Narration.h"

#include <string.h>

#include "common/English.h"

void Narration_printMoveAsJson(const Game *game, const Move *move) {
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
    for (const char *at = words; *at != '\0'; at++) {
        printf("%s%s%c%s", at == words ? ",\"words\":\"" : "",
               *at == '"' || *at == '\\' ? "\\" : "", *at, at[1] == '\0' ? "\"" : "");
    }
    puts("}");
}

void Narration_printResultAsJson(const Game *game) {
    const int winner = Game_getSeatInPlace(game, 1);
    if (winner != 0) {
        printf("{\"winner\":%d", winner);
    } else {
        printf("{\"winner\":null");
    }
    printf(",\"rolls\":%lld,\"turns\":%lld,\"positions\":[", HouseGame_getRolls(game->engine),
           HouseGame_getTurns(game->engine));
    for (int seat = 1; seat <= game->players; seat++) {
        printf("%s%d", seat > 1 ? "," : "", Game_getPosition(game, seat));
    }
    if (game->setup->rules.places) {
        printf("],\"places\":[");
        for (int place = 1; Game_getSeatInPlace(game, place) != 0; place++) {
            printf("%s%d", place > 1 ? "," : "", Game_getSeatInPlace(game, place));
        }
    }
    puts("]}");
}

static const char *findBumpedName(const Game *game, const Move *move) {
    return move->bumpedSeat != 0 ? Game_getName(game, move->bumpedSeat) : NULL;
}

void Narration_writeMove(FILE *out, const Game *game, const Move *move, Wording wording) {
    const char *name = Game_getName(game, move->seat);
    Transcript_writeMove(out, wording, name, move, game->setup->board);
    Transcript_writeRuling(out, name, move, &game->setup->rules, findBumpedName(game, move));
    if (Setup_findWords(game->setup, move)[0] != '\0') {
        fprintf(out, "Square %d says: %s\n", move->to, Setup_findWords(game->setup, move));
    }
}

static void printPlaces(const Game *game) {
    for (int place = 1; Game_getSeatInPlace(game, place) != 0; place++) {
        printf("%s %d. %s", place == 1 ? "Places:" : ",", place,
               Game_getName(game, Game_getSeatInPlace(game, place)));
    }
    puts(".");
}

static void printSquares(const Game *game, const char *joiner) {
    for (int seat = 1; seat <= game->players; seat++) {
        if (Game_getPosition(game, seat) != game->setup->rules.lastSquare) {
            printf("%s %s is at square %d", joiner, Game_getName(game, seat),
                   Game_getPosition(game, seat));
            joiner = ",";
        }
    }
    puts(".");
}

void Narration_printResult(const Game *game, Wording wording) {
    if (Game_getSeatInPlace(game, 1) == 0) {
        printSquares(game, "No winner:");
        return;
    }
    if (game->setup->rules.places) {
        printPlaces(game);
    }
    if (Game_getState(game) != GAME_WON) {
        printSquares(game, "Not finished:");
    }
    Transcript_writeWin(stdout, wording, HouseGame_getWinner(game->engine));
}

/* Adds what the transcript says of a house rule: its ruling on a move, or its warning after one. */
static bool addSentence(Prose *prose, const Game *game, const Move *move, bool isWarning) {
    char text[4096] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    if (out == NULL) {
        return false;
    }
    if (isWarning) {
        Transcript_writeWarning(out, "", move, &game->setup->rules);
    } else if (move->penalty != CHUTES_SIXES_PLAY) {
        Transcript_writeMove(out, CHUTES_WORDING_CHUTES, "", move, game->setup->board);
    } else {
        Transcript_writeRuling(out, "", move, &game->setup->rules, findBumpedName(game, move));
    }
    fclose(out);
    Prose_add(prose, "%.*s", (int)strcspn(text, "\n"), text);
    return text[0] != '\0';
}

bool Narration_addRuling(Prose *prose, const Game *game, const Move *move) {
    return addSentence(prose, game, move, false);
}

bool Narration_addNeed(Prose *prose, const Game *game) {
    const Rules *rules = &game->setup->rules;
    const int square = Game_getPosition(game, Game_getSeatInTurn(game));
    const int highest = rules->dice * rules->sides;
    const Move last = Game_getMove(game, 0);
    if (!last.rollsAgain && MoveTable_isTrap(game->setup->moves, square)) {
        Prose_add(prose, " is trapped: no roll can finish.");
        return true;
    }
    for (int sum = rules->dice; sum <= highest; sum++) {
        if (Rules_getBlock(rules, square, sum) == CHUTES_BLOCKED_NOT_ENTERED) {
            return Narration_addRuling(prose, game,
                                       &(Move){.blockedBy = CHUTES_BLOCKED_NOT_ENTERED});
        }
    }
    if (addSentence(prose, game, &last, true)) {
        return true;
    }
    const int gap = rules->lastSquare - square;
    if (gap < highest && Rules_getLanding(rules, square, highest) == rules->lastSquare) {
        Prose_add(prose, " needs %d or more to finish.", gap);
        return true;
    }
    if (gap >= rules->dice && gap <= highest) {
        Prose_add(prose, " needs exactly %d to finish.", gap);
        return true;
    }
    return false;
}

void Narration_addStakes(Prose *prose, const Game *game, size_t room) {
    Move move;
    for (int i = 0, told = 0; Game_foresee(game, i, &move); i++) {
        const int sum = move.roll.sum;
        if (move.to == move.landed || move.penalty != CHUTES_SIXES_PLAY || sum == told) {
            continue;
        }
        char sentence[64];
        const int length = snprintf(sentence, sizeof sentence, " A%s %d %s to %d.",
                                    startsWithVowel(sum) ? "n" : "", sum,
                                    move.to > move.landed ? "climbs" : "slides", move.to);
        if (prose->length + (size_t)length > room) {
            return;
        }
        Prose_add(prose, "%s", sentence);
        told = sum;
    }
}
