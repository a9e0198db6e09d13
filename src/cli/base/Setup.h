/* The board and the rules that a command works on. */
#ifndef CHUTES_SETUP_H
#define CHUTES_SETUP_H

#include <string.h>

#include "Arguments.h"
#include "chutes/BoardDetails.h"
#include "chutes/BoardLayout.h"
#include "chutes/MoveTable.h"

typedef struct Setup {
    Board *board;
    Rules rules;
    BoardDetails details;
    MoveTable *moves;
    bool fileHasRules;
    bool fileHasNotes;
} Setup;

/* Reads the board, and the rules from its file and the options. Clear the setup afterwards in any
 * case. */
Exit Setup_load(Setup *setup, const Arguments *arguments, const char *defaultBoard);

/* For a setup whose board and rules are in place: checks that they fit, and lists the moves. */
Exit Setup_complete(Setup *setup);

static inline void Setup_clear(Setup *setup) {
    MoveTable_free(setup->moves);
    Board_free(setup->board);
    *setup = (Setup){0};
}

/* Refuses more players than the rules allow. */
Exit Setup_checkPlayers(const Setup *setup, int players);

/* Whether that many players' tokens can meet. */
static inline bool Setup_bumps(const Setup *setup, int players) {
    return setup->rules.bump && players != 1;
}

bool Setup_hasHouseRules(const Setup *setup);

static inline bool Setup_hasMarks(const Setup *setup) {
    const Rules *rules = &setup->rules;
    return memchr(rules->missTurn, true, sizeof rules->missTurn) != NULL ||
           memchr(rules->rollAgain, true, sizeof rules->rollAgain) != NULL;
}

/* In the board's own shape, if a drawing has room for that many columns. */
BoardLayout Setup_layOut(const Setup *setup, int room);

/* "miss", "again", "words" or "", for a drawing. */
const char *Setup_nameSquare(const Setup *setup, int square);

/* The words of the square where a move came to rest, or "". */
const char *Setup_findWords(const Setup *setup, const Move *move);

/* Such as "100 squares, 9 ladders, 10 chutes". */
typedef struct Description {
    char text[64];
} Description;

Description Setup_describeBoard(const Setup *setup);

void Setup_printRules(const Setup *setup);

/* The two lines that head a report. */
void Setup_print(const Setup *setup);

#endif
