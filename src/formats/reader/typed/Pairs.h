/* Jumps typed as two squares each, from "4 14" to "A snake connects 6 and 16". */
#ifndef CHUTES_PAIRS_H
#define CHUTES_PAIRS_H

#include "formats/reader/draft/Draft.h"

/* Reads the whole clause as jumps, or refuses it. The kind is that of a list or column, or 0. */
void chutes_Pairs_read(Draft *draft, Clause clause, Meanings kind);

#endif
