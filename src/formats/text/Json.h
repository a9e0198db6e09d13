/* Users' text in JSON. */
#ifndef CHUTES_JSON_H
#define CHUTES_JSON_H

#include <stdbool.h>
#include <stdio.h>

/* The text has no control character. In a page, a "<" is escaped too, so that it cannot end the
 * script. */
void chutes_Json_writeString(FILE *out, const char *text, bool isInPage);

#endif
