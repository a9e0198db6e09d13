/* What a file has said so far. Jumps wait here because the size may be stated after them.
 * A function that returns false has reported why. */
#ifndef CHUTES_BOARD_DRAFT_H
#define CHUTES_BOARD_DRAFT_H

#include <stdbool.h>

#include "chutes/BoardFile.h"

typedef struct DraftJump {
    int from;
    int to;
    int line;
} DraftJump;

typedef struct BoardDraft {
    const BoardFileOptions *file;
    DraftJump jumps[CHUTES_MAX_SQUARES]; /* in the file's order, without repeats */
    int jumpCount;
    int pairCount; /* with repeats */
    int size;      /* 0 until stated */
    int count;     /* the latest lone number */
    int countLine; /* 0 while there has been none */
    int pairsBeforeCount;
} BoardDraft;

bool BoardDraft_setSize(BoardDraft *draft, int size, int line);
bool BoardDraft_addJump(BoardDraft *draft, DraftJump jump);

/* A lone number, which promises that many pairs before the next one or the end. */
bool BoardDraft_addCount(BoardDraft *draft, int count, int line);

ChutesStatus BoardDraft_build(const BoardDraft *draft, GameBoard **board);

#endif
