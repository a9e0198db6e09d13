#include "chutes/Transcript.h"

#include "Phrase.h"

static ChutesStatus statusOf(FILE *out) {
    return ferror(out) ? CHUTES_WRITE_FAILED : CHUTES_OK;
}

ChutesStatus Transcript_writeMove(FILE *out, Wording wording, const char *name, const Move *move,
                                  const Board *board) {
    if (move->penalty != CHUTES_SIXES_PLAY) {
        fprintf(out, "%s %s\n", name, chutes_Phrase_tellPenalty(move).text);
        return statusOf(out);
    }
    fprintf(out, "%s rolled %d and %s at square %d.\n", name, move->roll.sum,
            Move_hasLanded(move) ? "is now" : "stays", move->landed);
    for (Jump jump = {0}; Move_getNextJump(move, board, &jump);) {
        if (jump.to > jump.from) {
            fprintf(out, "Splendid! %s climbed a ladder up to square %d.\n", name, jump.to);
        } else {
            fprintf(out, "Darn! A %s brought %s down to square %d.\n",
                    wording == CHUTES_WORDING_SNAKES ? "snake" : "chute", name, jump.to);
        }
    }
    return statusOf(out);
}

ChutesStatus Transcript_writeRuling(FILE *out, const char *name, const Move *move,
                                    const Rules *rules, const char *bumpedName) {
    if (move->blockedBy == CHUTES_BLOCKED_NOT_ENTERED) {
        fprintf(out, "%s %s\n", name, chutes_Phrase_tellEntering(rules).text);
    } else if (move->bumpedSeat != 0) {
        fprintf(out, "%s\n", chutes_Phrase_tellBump(bumpedName, rules).text);
    } else if (move->place != 0 && rules != NULL && rules->places) {
        fprintf(out, "%s %s\n", name, chutes_Phrase_tellPlace(move->place).text);
    }
    if (move->missesTurn || move->isOnRollAgain) {
        fprintf(out, "%s %s\n", name, chutes_Phrase_tellMark(move).text);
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
