/* What the keys and lists of JSON, or of a program, say of a board. */
#ifndef CHUTES_KEYS_H
#define CHUTES_KEYS_H

#include "Literal.h"
#include "formats/reader/draft/Draft.h"

/* Lists of pairs whose names say nothing. What they are is settled when the whole file is known. */
typedef struct UnknownLists {
    Item first;
    Place second;
    bool firstHasPairs;
    Meanings namedKinds; /* of the other lists */
} UnknownLists;

void chutes_Keys_read(Draft *draft, UnknownLists *unknown, const Item *item);

void chutes_Keys_finish(Draft *draft, UnknownLists *unknown);

#endif
