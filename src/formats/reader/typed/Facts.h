/* Numbers that are no squares: a size, a count of ladders, the dice, or an aside such as "for 2 to
 * 4 players". */
#ifndef CHUTES_FACTS_H
#define CHUTES_FACTS_H

#include "Extent.h"
#include "formats/reader/draft/Draft.h"

/* Each is 0 unless the clause gives it. */
typedef struct Facts {
    Extent extent;
    const Lexeme *ladders;
    const Lexeme *chutes;
    int dice;
    int sides;
    const Lexeme *start;
    bool hasAside;
    int unexplained; /* how many numbers are none of these */
    int firstUnexplained;
} Facts;

Facts chutes_Facts_find(Clause clause);

/* Whether they say anything of the game. */
bool chutes_Facts_matter(const Facts *facts);

void chutes_Facts_apply(Draft *draft, const Facts *facts, Clause clause);

#endif
