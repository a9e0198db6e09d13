/* What the transcript and the table both say of house rules. Each phrase follows a player's name.
 */
#ifndef CHUTES_PHRASE_H
#define CHUTES_PHRASE_H

#include "chutes/Rules.h"

typedef struct Phrase {
    char text[4096]; /* which holds every sum that a rule can list */
} Phrase;

/* "rolled 6, a third six in a row, and goes back to square 0." */
Phrase chutes_Phrase_tellPenalty(const Move *move);

/* "needs a 1 or a 6 to start." */
Phrase chutes_Phrase_tellEntering(const Rules *rules);

/* "finished second." */
Phrase chutes_Phrase_tellPlace(int place);

/* "misses the next turn." or "gets to roll again.", for a move that came to rest on a mark. */
Phrase chutes_Phrase_tellMark(const Move *move);

/* "must not throw a third six.", for rules with their defaults. */
Phrase chutes_Phrase_warnOfPenalty(const Rules *rules);

/* A whole sentence, about the player who was bumped. */
Phrase chutes_Phrase_tellBump(const char *name, const Rules *rules);

/* Whether a number up to 799 takes "an", as in "an 8". */
bool chutes_Phrase_startsWithVowel(int number);

#endif
