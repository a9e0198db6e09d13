/* Decides what the tokens of a record are: jumps, the size, or something else.
 *
 *   list = { size | kind | pair | other | list | delimiter }
 *   pair = [side] number [joiner] [kind [joiner]] [side] number
 *
 * A pair never crosses a bracket. A kind ("ladder") describes the pair before it if that has none
 * yet, and otherwise the pairs after it in its list. An `other` is any other key and its value. */
#ifndef CHUTES_MEANING_H
#define CHUTES_MEANING_H

#include "Draft.h"

bool chutes_Meaning_find(Draft *draft, const Lexeme *record);

#endif
