/* The parts of the board's picture that the page of an analysis shares. */
#ifndef CHUTES_BOARD_SVG_H
#define CHUTES_BOARD_SVG_H

#include <stdio.h>

#include "chutes/Rules.h"

#define SVG_ROOT                                                                                   \
    "<svg xmlns=\"http://www.w3.org/2000/svg\" font-family=\"Helvetica, Arial, sans-serif\" "

/* Writes the end of an <svg> tag, from its viewBox on, then the board and its rules, and </svg>.
 * `fills`, unless it is NULL, has a colour for each square; jumps then fade, to let those show. */
void chutes_BoardSvg_draw(FILE *out, const GameBoard *board, const Rules *rules,
                          const char *const *fills);

#endif
