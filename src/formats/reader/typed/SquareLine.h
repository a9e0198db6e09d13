/* Typed text that names a square and says what is there. */
#ifndef CHUTES_SQUARE_LINE_H
#define CHUTES_SQUARE_LINE_H

#include "formats/reader/draft/Draft.h"

/* "Square 14: go back 3", "If you land on 7, miss a turn", "Square 5: What is 7 x 8?". The text
 * runs to `end`. Returns false if the clause is no such thing. */
bool chutes_SquareLine_read(Draft *draft, Clause clause, const char *end);

/* For a line that names a square and was not understood: refuses it, and returns whether it did. */
bool chutes_SquareLine_refuse(Draft *draft, Clause clause, const char *end);

#endif
