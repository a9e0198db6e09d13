#include "chutes/BoardFile.h"

#include <string.h>

#include "chutes/RulesText.h"

const char CHUTES_READ_FAILED[] = "the input could not be read";
const char CHUTES_BAD_BOARD_FILE[] = "the file does not describe a board";
const char CHUTES_UNKNOWN_BOARD[] = "no built-in board has that name";

enum {
    JUNIOR_SQUARES = 30
};

static ChutesStatus newJunior(Board **board, int size) {
    static const int JUMPS[][2] = {{3, 15}, {7, 19}, {12, 14}, {21, 29}, {17, 4}, {26, 13}};
    if (size != 0 && size != JUNIOR_SQUARES) {
        return CHUTES_BAD_OPTION;
    }
    const ChutesStatus status = Board_newEmpty(board, JUNIOR_SQUARES);
    for (size_t i = 0; status == CHUTES_OK && i < sizeof JUMPS / sizeof JUMPS[0]; i++) {
        Board_addJump(*board, JUMPS[i][0], JUMPS[i][1]);
    }
    return status;
}

ChutesStatus BoardFile_readBuiltIn(Board **board, const char *name, int size) {
    *board = NULL;
    if (strcmp(name, "empty") == 0) {
        return Board_newEmpty(board, size != 0 ? size : CHUTES_CLASSIC_SQUARES);
    }
    if (strcmp(name, "junior") == 0) {
        return newJunior(board, size);
    }
    const bool chuteOn48 = strcmp(name, "classic-48") == 0;
    if (!chuteOn48 && strcmp(name, "classic") != 0) {
        return CHUTES_UNKNOWN_BOARD;
    }
    if (size != 0 && size != CHUTES_CLASSIC_SQUARES) {
        return CHUTES_BAD_OPTION;
    }
    const ChutesStatus status = Board_newClassic(board);
    if (status == CHUTES_OK && chuteOn48) {
        Board_removeJump(*board, 47);
        Board_addJump(*board, 48, 26);
    }
    return status;
}

ChutesStatus BoardFile_write(FILE *out, const Board *board, const Rules *rules,
                             const BoardDetails *details) {
    if (details != NULL && details->title != NULL) {
        fprintf(out, "title %s\n", details->title);
    }
    fprintf(out, "size %d\n", Board_getLastSquare(board));
    if (details != NULL && details->columns != 0) {
        fprintf(out, "columns %d\n", details->columns);
    }
    RulesText_write(out, rules);
    for (int square = 1; details != NULL && square <= Board_getLastSquare(board); square++) {
        if (details->words[square] != NULL) {
            fprintf(out, "words %d %s\n", square, details->words[square]);
        }
        if (details->answers[square] != NULL) {
            fprintf(out, "answer %d %s\n", square, details->answers[square]);
        }
    }
    for (int from = 1; from < Board_getLastSquare(board); from++) {
        const int to = Board_getDestination(board, from);
        if (to != from) {
            fprintf(out, "%d %d\n", from, to);
        }
    }
    return fflush(out) != 0 || ferror(out) ? CHUTES_WRITE_FAILED : CHUTES_OK;
}
