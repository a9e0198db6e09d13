#include "Setup.h"

#include "Style.h"

void Setup_clear(Setup *setup) {
    MoveTable_free(setup->moves);
    Board_free(setup->board);
    BoardDetails_clear(&setup->details);
    *setup = (Setup){0};
}

bool Setup_bumps(const Setup *setup, int players) {
    return setup->rules.bump && players != 1;
}

BoardLayout Setup_layOut(const Setup *setup, int room) {
    const int columns = setup->details.columns;
    return BoardLayout_make(setup->board, columns <= room ? columns : 0, MOST_COLUMNS);
}

SquareKind Setup_getSquareKind(const Setup *setup, int square) {
    if (setup->rules.missTurn[square]) {
        return SQUARE_MISS_TURN;
    }
    if (setup->rules.rollAgain[square]) {
        return SQUARE_ROLL_AGAIN;
    }
    return setup->details.words[square] != NULL ? SQUARE_WORDS : SQUARE_PLAIN;
}

const char *Setup_findWords(const Setup *setup, const Move *move) {
    return Move_hasLanded(move) && setup->details.words[move->to] != NULL
               ? setup->details.words[move->to]
               : "";
}
