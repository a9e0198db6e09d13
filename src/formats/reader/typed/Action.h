/* What happens on a square: "go to 22", "back 3 spaces", "+19" or "miss a turn", perhaps with a
 * story round it. */
#ifndef CHUTES_ACTION_H
#define CHUTES_ACTION_H

#include "formats/reader/draft/Draft.h"

/* Returns false, and adds nothing, unless the clause plainly says one such thing. The kind is any
 * that was said before it, or 0. */
bool chutes_Action_read(Draft *draft, int square, Clause clause, Meanings kind);

/* A distance becomes an ordinary jump. */
void chutes_Action_move(Draft *draft, int square, int distance, Meanings kind);

#endif
