/* A square grid with -1 for each plain square, as a well-known programming problem has it. */
#ifndef CHUTES_CONTEST_GRID_H
#define CHUTES_CONTEST_GRID_H

#include "formats/reader/draft/Draft.h"

/* Its rows are in brackets, or one a line, with the top one first. Returns its end, or NULL if no
 * grid starts there. */
const char *chutes_ContestGrid_read(Draft *draft, const char *start);

#endif
