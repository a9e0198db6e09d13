/* A key and its value on each line, as YAML has them, and as people type "From: 4" above "To: 14".
 */
#ifndef CHUTES_KEY_LINES_H
#define CHUTES_KEY_LINES_H

#include "formats/reader/draft/Draft.h"

/* Reads the lines from here on, if they are a title, an answer, a jump, or a block that is no part
 * of a board. Returns the line after them, or NULL if they are not. */
const char *chutes_KeyLines_read(Draft *draft, const char *line);

#endif
