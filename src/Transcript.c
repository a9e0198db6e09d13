#include "chutes/Transcript.h"

#include <assert.h>

static ChutesStatus statusOf(FILE *out) {
    return ferror(out) ? CHUTES_WRITE_FAILED : CHUTES_OK;
}

ChutesStatus Transcript_writeMove(FILE *out, Wording wording, const char *name, const Move *move,
                                  const GameBoard *board) {
    fprintf(out, "%s rolled %d and %s at square %d.\n", name, move->roll.sum,
            move->blocked ? "stays" : "is now", move->landed);
    for (int square = move->landed; square != move->to;) {
        const int next = GameBoard_getDestination(board, square);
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

ChutesStatus Transcript_writeWin(FILE *out, Wording wording, const char *name) {
    if (wording == CHUTES_WORDING_SNAKES) {
        fprintf(out, "%s won the game.\n", name);
    } else {
        fprintf(out, "Congratulations, %s! You won the game.\n", name);
    }
    fflush(out);
    return statusOf(out);
}
