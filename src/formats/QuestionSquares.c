#include "QuestionSquares.h"

#include "chutes/MoveTable.h"

int chutes_QuestionSquares_find(const Board *board, const Rules *rules, int *squares) {
    MoveTable *table = NULL;
    if (MoveTable_new(&table, board, rules) != CHUTES_OK) {
        return -1;
    }
    bool canRest[CHUTES_MAX_SQUARES + 1];
    MoveTable_findLandings(table, (bool[CHUTES_MAX_SQUARES + 1]){0}, canRest);
    MoveTable_free(table);
    int count = 0;
    for (int square = 1; square < Board_getLastSquare(board); square++) {
        const bool isMarked = rules->missTurn[square] || rules->rollAgain[square];
        if (canRest[square] && Board_getDestination(board, square) == square && !isMarked) {
            squares[count++] = square;
        }
    }
    return count;
}
