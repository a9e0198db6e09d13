/* Takes the comments out of a typed line. */
#ifndef CHUTES_COMMENTS_H
#define CHUTES_COMMENTS_H

#include "formats/text/Excerpt.h"

/* Copies the line to `room` without them. A comment in the style of C may run on over later lines,
 * so `*next` gets the line after all that was taken. If it is never closed, the copy's start is
 * NULL. */
Excerpt chutes_Comments_strip(const char *line, char *room, const char **next);

#endif
