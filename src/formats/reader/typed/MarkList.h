/* A mark with a list of its squares: "Roll again: 12, 20", or under the mark's heading just "12,
 * 20". */
#ifndef CHUTES_MARK_LIST_H
#define CHUTES_MARK_LIST_H

#include "formats/reader/draft/Draft.h"

/* Returns false if the clause is no such list. */
bool chutes_MarkList_read(Draft *draft, Clause clause);

#endif
