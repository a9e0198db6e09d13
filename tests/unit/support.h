/* What the library's Check suites share. */
#ifndef CHUTES_TEST_SUPPORT_H
#define CHUTES_TEST_SUPPORT_H

#include <stdio.h>

#include "../course/suite.h"
#include "chutes/BoardDetails.h"
#include "chutes/HouseGame.h"
#include "chutes/MoveTable.h"

#define ASSERT_CLOSE(actual, expected)                                                             \
    ck_assert_double_eq_tol(actual, expected, 1e-10 * (expected) + 1e-13)

/* Takes the details of any board file that a test reads. */
extern BoardDetails lastDetails;

/* A board from pairs of numbers, such as "1 38  16 6". */
Board *newBoard(int lastSquare, const char *jumps);

/* A source whose first faces are these, such as "3 6 1". It looks for a seed, so give only a few.
 */
RollSource *newSourceOf(const char *faces, int sides);

/* The moves of newBoard(lastSquare, jumps), or of the classic board if `jumps` is NULL. */
MoveTable *newTable(int lastSquare, const char *jumps, Rules rules);

/* A board on which few tokens get far: of every 7 squares, 5 lead back to the start. */
Board *newGauntlet(int lastSquare);

void assertSameBoard(const Board *actual, const Board *expected);

/* Closes a file from tmpfile() and returns its text, which lasts until the next call. */
const char *closeAndRead(FILE *file);

/* A stream on which every write fails. */
FILE *openUnwritable(void);

/* A stream that takes writes into its buffer, and fails when that is flushed. */
FILE *openNearlyFull(void);

/* A board, and rules that fit it, decided by the seed alone. The board may have traps. */
Board *newRandomBoard(uint64_t seed, int largestSize, Rules *rules);

#endif
