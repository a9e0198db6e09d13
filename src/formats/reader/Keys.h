/* Whether a name in a record is about the board. "ladders" is, "players" is not, and "portals" may
 * be. */
#ifndef CHUTES_KEYS_H
#define CHUTES_KEYS_H

#include "Draft.h"

/* What else stands in a name's list. */
typedef struct Siblings {
    const Lexeme *end;
    bool inBrackets;
    bool hasStart;     /* a key such as "from" or "head" */
    bool hasNamedList; /* a key such as "ladders", with its list */
} Siblings;

Siblings chutes_Keys_survey(const Lexeme *list);

/* Whether a name and the token after its link may give the size. */
bool chutes_Keys_givesSize(const Lexeme *name, const Lexeme *number);

/* Decides about a name, or a symbol in code. Returns the name itself if it is part of the jumps.
 * Otherwise it takes the size, or skips the name and its value, and returns what follows; or it
 * fails, with NULL. */
const Lexeme *chutes_Keys_judge(Draft *draft, const Siblings *siblings, const Lexeme *name,
                                bool inCode);

#endif
