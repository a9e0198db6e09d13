#include "chutes/BoardFile.h"

#include <stdlib.h>
#include <string.h>

#include "BoardParser.h"
#include "BoardText.h"

ChutesStatus BoardFile_read(GameBoard **board, FILE *in, const BoardFileOptions *options) {
    *board = NULL;
    const BoardFileOptions file = options != NULL ? *options : (BoardFileOptions){0};
    uint32_t *text = NULL;
    ChutesStatus status = BoardText_read(&text, in, &file);
    if (status == CHUTES_OK) {
        BoardDraft draft = {.file = &file};
        status = BoardParser_parse(&draft, text) ? BoardDraft_build(&draft, board)
                                                 : CHUTES_BAD_BOARD_FILE;
    }
    free(text);
    return status;
}

ChutesStatus BoardFile_readBuiltIn(GameBoard **board, const char *name, int size) {
    *board = NULL;
    if (strcmp(name, "empty") == 0) {
        return GameBoard_newEmpty(board, size != 0 ? size : BOARD_SIZE - 1);
    }
    const bool chuteOn48 = strcmp(name, "classic-48") == 0;
    if (!chuteOn48 && strcmp(name, "classic") != 0) {
        return CHUTES_UNKNOWN_BOARD;
    }
    if (size != 0 && size != BOARD_SIZE - 1) {
        return CHUTES_BAD_OPTION;
    }
    const ChutesStatus status = GameBoard_new(board);
    if (status == CHUTES_OK && chuteOn48) {
        GameBoard_removeJump(*board, 47);
        GameBoard_addJump(*board, 48, 26);
    }
    return status;
}

ChutesStatus BoardFile_write(FILE *out, const GameBoard *board) {
    fprintf(out, "size %d\n", GameBoard_getLastSquare(board));
    for (int from = 1; from < GameBoard_getLastSquare(board); from++) {
        const int to = GameBoard_getDestination(board, from);
        if (to != from) {
            fprintf(out, "%d %d\n", from, to);
        }
    }
    return fflush(out) != 0 || ferror(out) ? CHUTES_WRITE_FAILED : CHUTES_OK;
}
