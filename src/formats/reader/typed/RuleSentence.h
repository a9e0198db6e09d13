/* A house rule in ordinary words, as "You need a 6 to start". */
#ifndef CHUTES_RULE_SENTENCE_H
#define CHUTES_RULE_SENTENCE_H

#include "Facts.h"

/* Whether the words may say a rule other than the usual ones. Such a sentence is never a jump. */
bool chutes_RuleSentence_mayBeOne(Clause clause, const Facts *facts);

/* Returns false, and sets nothing, if the rule is not known. */
bool chutes_RuleSentence_read(Draft *draft, Clause clause, const Facts *facts);

/* Says what is not offered, or else how rules are written. */
void chutes_RuleSentence_refuse(Draft *draft, Clause clause);

/* Whether it sends a token up a snake or down a ladder, as "Go up snakes and down ladders" does. */
bool chutes_RuleSentence_turnsJumpsRound(Clause clause);

#endif
