/* A line as people type it: a bullet perhaps, and then a rule, a square, a heading or some
 * sentences. */
#ifndef CHUTES_TYPED_LINE_H
#define CHUTES_TYPED_LINE_H

#include "Sentence.h"

/* The text has no comment in it. */
void chutes_TypedLine_read(Draft *draft, Excerpt text, Standing standing);

/* "A 30-square board" gives the size, unless the file states another. */
void chutes_TypedLine_readTitle(Draft *draft, Excerpt title);

#endif
