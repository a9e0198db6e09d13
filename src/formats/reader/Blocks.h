/* Lines that belong together by their bullets and indents, as in YAML and Markdown. */
#ifndef CHUTES_BLOCKS_H
#define CHUTES_BLOCKS_H

#include "Draft.h"
#include "Line.h"

/* "from: 5". */
bool chutes_Blocks_isKeyedSquare(const Line *line);

/* The end of a record that goes on past this line, or NULL. */
const Lexeme *chutes_Blocks_join(Draft *draft, const Line *line);

/* A key such as "players:" owns the block below it. Unless that is the board's, this drops both. */
void chutes_Blocks_dropOther(Draft *draft, Line *line);

#endif
