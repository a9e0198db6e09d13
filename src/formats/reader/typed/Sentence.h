/* Decides what one typed sentence is, and hands it to the stage that reads it. */
#ifndef CHUTES_SENTENCE_H
#define CHUTES_SENTENCE_H

#include "formats/reader/draft/Draft.h"

/* Where a sentence stands, which says how much of it may go unexplained. */
typedef enum Standing {
    STANDS_IN_TEXT,
    STANDS_AS_TITLE,
    STANDS_UNDER_TITLE,
    STANDS_AS_KEY /* of a program or JSON */
} Standing;

/* Reads it or refuses it. Returns false if it says nothing of the game's squares, size or rules. */
bool chutes_Sentence_read(Draft *draft, Clause clause, Standing standing);

#endif
