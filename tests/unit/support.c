#include "support.h"

#include <stdlib.h>

#include "chutes/JumpChain.h"

enum {
    MOST_NUMBERS = 256
};

BoardDetails lastDetails;

static int parseNumbers(const char *text, int *numbers) {
    for (int count = 0;; count++) {
        char *end = NULL;
        const int number = (int)strtol(text, &end, 10);
        if (end == text) {
            return count;
        }
        ck_assert_int_lt(count, MOST_NUMBERS);
        numbers[count] = number;
        text = end;
    }
}

Board *newBoard(int lastSquare, const char *jumps) {
    int numbers[MOST_NUMBERS];
    const int count = parseNumbers(jumps, numbers);
    Board *board = NULL;
    ASSERT_OK(Board_newEmpty(&board, lastSquare));
    for (int i = 0; i + 1 < count; i += 2) {
        ASSERT_OK(Board_addJump(board, numbers[i], numbers[i + 1]));
    }
    return board;
}

RollSource *newSourceOf(const char *faces, int sides) {
    int numbers[MOST_NUMBERS];
    const int count = parseNumbers(faces, numbers);
    for (uint64_t seed = 0;; seed++) {
        RollSource *source = NULL;
        RollSource_newSeeded(&source, seed);
        int same = 0;
        while (same < count && RollSource_draw(source, sides) == numbers[same]) {
            same++;
        }
        RollSource_free(source);
        if (same == count) {
            ASSERT_OK(RollSource_newSeeded(&source, seed));
            return source;
        }
    }
}

MoveTable *newTable(int lastSquare, const char *jumps, Rules rules) {
    Board *board = jumps != NULL ? newBoard(lastSquare, jumps) : NULL;
    MoveTable *table = NULL;
    ASSERT_OK(MoveTable_new(&table, board, &rules));
    Board_free(board);
    return table;
}

Board *newGauntlet(int lastSquare) {
    Board *board = newBoard(lastSquare, "");
    for (int square = 7; square <= lastSquare - 5; square++) {
        if (square % 7 < 5) {
            ASSERT_OK(Board_addJump(board, square, 0));
        }
    }
    return board;
}

void assertSameBoard(const Board *actual, const Board *expected) {
    ck_assert_int_eq(Board_getLastSquare(actual), Board_getLastSquare(expected));
    for (int square = 0; square <= Board_getLastSquare(expected); square++) {
        const int end = Board_getDestination(actual, square);
        if (end != Board_getDestination(expected, square)) {
            ck_abort_msg("square %d should not lead to %d", square, end);
        }
    }
}

const char *closeAndRead(FILE *file) {
    static char text[1 << 16];
    rewind(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

FILE *openUnwritable(void) {
    FILE *file = fopen("/dev/null", "r");
    ck_assert_ptr_nonnull(file);
    return file;
}

FILE *openNearlyFull(void) {
    FILE *file = fmemopen(NULL, 4, "w+");
    ck_assert_ptr_nonnull(file);
    return file;
}

static int between(RollSource *random, int low, int high) {
    return low + RollSource_draw(random, high - low + 1) - 1;
}

static Rules randomRules(RollSource *random, int size) {
    Rules rules = {0};
    rules.overshoot = (Overshoot)between(random, 0, 2);
    rules.start = between(random, 0, 1);
    rules.chain = between(random, 0, 1) == 1;
    rules.dice = between(random, 1, size < 6 ? 2 : 3);
    rules.sides = between(random, 2, size / rules.dice < 8 ? size / rules.dice : 8);
    if (between(random, 0, 1) == 1) {
        rules.again = rules.dice == 1 ? CHUTES_AGAIN_SIX : CHUTES_AGAIN_DOUBLES;
        rules.threeSixes = (ThreeSixes)between(random, 0, 3);
    }
    if (between(random, 0, 2) == 0) {
        rules.weightCount = rules.sides;
        for (int i = 0; i < rules.sides; i++) {
            rules.weights[i] = between(random, i == 0 || i == rules.sides - 1 ? 1 : 0, 4);
        }
        rules.weights[rules.sides - 1] *= between(random, 1, 4);
    }
    for (int sums = rules.start == 0 ? between(random, -2, 3) : 0; sums > 0; sums--) {
        rules.enter[between(random, rules.dice, rules.dice * rules.sides)] = true;
    }
    rules.bump = between(random, 0, 2) == 0;
    rules.places = between(random, 0, 2) == 0;
    return rules;
}

Board *newRandomBoard(uint64_t seed, int largestSize, Rules *rules) {
    RollSource *random = NULL;
    ASSERT_OK(RollSource_newSeeded(&random, seed));
    const int size = between(random, CHUTES_MIN_SQUARES, largestSize);
    *rules = randomRules(random, size);
    Board *board = newBoard(size, "");
    for (int tries = between(random, 0, size / 2); tries > 0; tries--) {
        const int from = between(random, 1, size - 1);
        const int to = between(random, 0, size);
        if (Board_addJump(board, from, to) == CHUTES_OK && rules->chain &&
            JumpChain_findLoop(board) != 0) {
            ASSERT_OK(Board_removeJump(board, from));
        }
    }
    for (int marks = between(random, -size / 3, size / 3); marks > 0; marks--) {
        const int square = between(random, 1, size - 1);
        const bool misses = rules->threeSixes != CHUTES_SIXES_PLAY || between(random, 0, 1) == 0;
        if (Board_getDestination(board, square) == square) {
            rules->missTurn[square] = misses;
            rules->rollAgain[square] = !misses;
        }
    }
    ASSERT_OK(Rules_fitToBoard(rules, board));
    RollSource_free(random);
    return board;
}
