/* The shape of JSON, and of a list or a map in a program: brackets, items and keys. It knows
 * nothing of boards. */
#ifndef CHUTES_LITERAL_H
#define CHUTES_LITERAL_H

#include "formats/reader/draft/Report.h"

enum {
    DEEPEST_NESTING = 32
};

typedef struct Item {
    Excerpt key;   /* without quotation marks; with a NULL start if there is none */
    Excerpt value; /* likewise; for a list, what is inside its brackets */
    bool isList;
    bool isString;
    Place place;
} Item;

/* The end of the list that opens there, past its bracket; or NULL, after a refusal. */
const char *chutes_Literal_findEnd(Report *report, const char *open);

/* Takes the first item off the inside of a list whose end has been found. Returns false if none is
 * left. */
bool chutes_Literal_takeItem(Excerpt *items, Item *item);

/* A string's text with its escapes undone, as RFC 8259 has them. The room holds as much as the
 * string. */
Excerpt chutes_Literal_unescape(Excerpt string, char *room);

#endif
