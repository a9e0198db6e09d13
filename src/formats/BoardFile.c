#include "chutes/BoardFile.h"

#include <stdlib.h>
#include <string.h>

#include "chutes/RulesText.h"
#include "formats/reader/Reader.h"

ChutesStatus BoardFile_read(GameBoard **board, FILE *in, const BoardFileOptions *options) {
    *board = NULL;
    const BoardFileOptions file = options != NULL ? *options : (BoardFileOptions){0};
    uint32_t *text = NULL;
    ChutesStatus status = chutes_Reader_decode(&text, in, &file);
    if (status == CHUTES_OK) {
        Draft draft = {.file = &file};
        status = chutes_Reader_parse(&draft, text) ? chutes_Draft_build(&draft, board)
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
    return BoardFile_writeWithRules(out, board, NULL);
}

ChutesStatus BoardFile_writeWithRules(FILE *out, const GameBoard *board, const Rules *rules) {
    fprintf(out, "size %d\n", GameBoard_getLastSquare(board));
    RulesText_write(out, rules);
    for (int from = 1; from < GameBoard_getLastSquare(board); from++) {
        const int to = GameBoard_getDestination(board, from);
        if (to != from) {
            fprintf(out, "%d %d\n", from, to);
        }
    }
    return fflush(out) != 0 || ferror(out) ? CHUTES_WRITE_FAILED : CHUTES_OK;
}
