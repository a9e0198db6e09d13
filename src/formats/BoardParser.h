/* The grammar of a board file:
 *
 *   file   = { title | header | label | record }          a line each; see BoardLine.h
 *   record = { item | delimiter }
 *   item   = size | kind | pair | open record close       in brackets, lines do not matter
 *   size   = "size" [joiner] number
 *   pair   = [from] number [joiner] [kind [joiner]] [to] number
 *          | to number [joiner] from number
 *
 * A pair never crosses a bracket or, outside brackets, a line. A kind ("ladder") describes the
 * pair before it if that has none yet, and otherwise the pairs after it in its record. */
#ifndef CHUTES_BOARD_PARSER_H
#define CHUTES_BOARD_PARSER_H

#include <stdint.h>

#include "BoardDraft.h"

/* Fills the draft, or reports the first error and returns false. Spoils the text. */
bool BoardParser_parse(BoardDraft *draft, uint32_t *text);

#endif
