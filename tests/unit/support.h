/* What the Check suites share. */
#ifndef CHUTES_TEST_SUPPORT_H
#define CHUTES_TEST_SUPPORT_H

#include <check.h>
#include <stdio.h>

#include "chutes/ChutesAndLaddersGame.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define ASSERT_OK(call) ck_assert_int_eq((call), CHUTES_OK)

/* Each suite defines this. */
void addTests(TCase *tests);

/* A board from pairs of numbers, such as "1 38  16 6". */
GameBoard *newBoard(int lastSquare, const char *jumps);

/* A scripted source from numbers, such as "3 6 1". */
RollSource *newScript(const char *faces);

void assertSameBoard(const GameBoard *actual, const GameBoard *expected);
int positionOf(const ChutesAndLaddersGame *game, int seat);

/* Closes a file from tmpfile() and returns its text, which lasts until the next call. */
const char *closeAndRead(FILE *file);

/* A stream on which every write fails. */
FILE *openUnwritable(void);

/* A board, and rules that fit it, decided by the seed alone. The board may have traps. */
GameBoard *newRandomBoard(uint64_t seed, int largestSize, Rules *rules);

#endif
