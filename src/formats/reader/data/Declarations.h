/* Finds the lists in a program's lines, such as "const snakes = {16: 6};" and "jump[5] = 22", and
 * in JSON. */
#ifndef CHUTES_DECLARATIONS_H
#define CHUTES_DECLARATIONS_H

#include "Keys.h"

/* Reads those that start on this line. Returns the line after them, or NULL if there are none. */
const char *chutes_Declarations_read(Draft *draft, UnknownLists *unknown, const char *line);

/* Refuses a line of XML, SQL or program logic. Returns whether it did. */
bool chutes_Declarations_refuseOtherCode(Draft *draft, Excerpt line);

#endif
