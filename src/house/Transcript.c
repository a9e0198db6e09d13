#include "chutes/Transcript.h"

#include <assert.h>

#include "Referee.h"
#include "common/English.h"

static ChutesStatus statusOf(FILE *out) {
    return ferror(out) ? CHUTES_WRITE_FAILED : CHUTES_OK;
}

/* What "three sixes" counts with other dice. */
static const char *nameSix(int dice, int topFace) {
    static const char *const THROWS[] = {"six", "double", "triple"};
    assert(dice >= 1 && dice <= CHUTES_MAX_DICE);
    return dice == 1 && topFace != 6 ? "top face" : THROWS[dice - 1];
}

static void writePenalty(FILE *out, const char *name, const Move *move) {
    fprintf(out, "%s rolled %d, a third %s in a row, and %s square %d.\n", name, move->roll.sum,
            nameSix(move->roll.count, move->roll.sum),
            move->to == move->from ? "stays at" : "goes back to", move->to);
}

ChutesStatus Transcript_writeMove(FILE *out, Wording wording, const char *name, const Move *move,
                                  const Board *board) {
    if (move->penalty != CHUTES_SIXES_PLAY) {
        writePenalty(out, name, move);
        return statusOf(out);
    }
    fprintf(out, "%s rolled %d and %s at square %d.\n", name, move->roll.sum,
            move->blocked ? "stays" : "is now", move->landed);
    for (int square = move->landed; square != move->to;) {
        const int next = Board_getDestination(board, square);
        assert(next != square);
        if (next > square) {
            fprintf(out, "Splendid! %s climbed a ladder up to square %d.\n", name, next);
        } else {
            fprintf(out, "Darn! A %s brought %s down to square %d.\n",
                    wording == CHUTES_WORDING_SNAKES ? "snake" : "chute", name, next);
        }
        square = next;
    }
    return statusOf(out);
}

/* As in "a 6", or "an 8 or a 12". */
static void writeSumsToEnter(FILE *out, const Rules *rules) {
    const char *joiner = "";
    for (int sum = 0; sum <= CHUTES_MAX_SUM; sum++) {
        if (rules->enter[sum]) {
            fprintf(out, "%s%s %d", joiner, startsWithVowel(sum) ? "an" : "a", sum);
            joiner = " or ";
        }
    }
}

static void writePlace(FILE *out, const char *name, int place) {
    static const char *const ORDINALS[] = {"first", "second", "third",   "fourth",
                                           "fifth", "sixth",  "seventh", "eighth"};
    if (place <= (int)(sizeof ORDINALS / sizeof ORDINALS[0])) {
        fprintf(out, "%s finished %s.\n", name, ORDINALS[place - 1]);
    } else {
        fprintf(out, "%s finished in place %d.\n", name, place);
    }
}

ChutesStatus Transcript_writeRuling(FILE *out, const char *name, const Move *move,
                                    const Rules *rules, const char *bumpedName) {
    const Rules full = Rules_withDefaults(rules);
    if (move->blockedBy == CHUTES_BLOCKED_NOT_ENTERED) {
        fprintf(out, "%s needs ", name);
        writeSumsToEnter(out, &full);
        fputs(" to start.\n", out);
    } else if (move->bumpedSeat != 0) {
        fprintf(out, "Bump! %s is sent home to square %d.\n", bumpedName, full.start);
    } else if (move->place != 0 && full.places) {
        writePlace(out, name, move->place);
    }
    if (move->missesTurn) {
        fprintf(out, "%s misses the next turn.\n", name);
    } else if (move->isOnRollAgain) {
        fprintf(out, "%s gets to roll again.\n", name);
    }
    return statusOf(out);
}

ChutesStatus Transcript_writeWarning(FILE *out, const char *name, const Move *move,
                                     const Rules *rules) {
    const Rules full = Rules_withDefaults(rules);
    if (move->rollsAgain && chutes_Referee_forbidsSix(&full, move->rollInTurn + 1)) {
        fprintf(out, "%s must not throw a third %s.\n", name, nameSix(full.dice, full.sides));
    }
    return statusOf(out);
}

ChutesStatus Transcript_writeWin(FILE *out, Wording wording, const char *name) {
    if (wording == CHUTES_WORDING_SNAKES) {
        fprintf(out, "%s won the game.\n", name);
    } else {
        fprintf(out, "Congratulations, %s! You won the game.\n", name);
    }
    fflush(out);
    return statusOf(out);
}
