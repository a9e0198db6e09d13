/* A game told in sentences, one a line. */
#ifndef CHUTES_TRANSCRIPT_H
#define CHUTES_TRANSCRIPT_H

#include <stdio.h>

#include "chutes/Board.h"
#include "chutes/Move.h"
#include "chutes/Rules.h"
#include "chutes/course/ChutesStatus.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum Wording {
    CHUTES_WORDING_CHUTES, /* the assignment's chutes and congratulations */
    CHUTES_WORDING_SNAKES  /* the contest problem's, byte for byte */
} Wording;

/* Tells the roll, then each jump that it led to. `board` is the game's. */
ChutesStatus Transcript_writeMove(FILE *out, Wording wording, const char *name, const Move *move,
                                  const Board *board);

/* Tells what house rules added to that move: what a token needs to start, who was bumped, which
 * place was taken, or what a marked square did. Often that is nothing. `bumpedName` may be NULL if
 * nobody was bumped. */
ChutesStatus Transcript_writeRuling(FILE *out, const char *name, const Move *move,
                                    const Rules *rules, const char *bumpedName);

/* Also flushes the stream, so that a failure of any earlier write shows. */
ChutesStatus Transcript_writeWin(FILE *out, Wording wording, const char *name);

#ifdef __cplusplus
}
#endif

#endif
