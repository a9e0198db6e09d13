/* The heading that a line stands under. It decides whether two bare numbers are a jump. */
#ifndef CHUTES_SECTION_H
#define CHUTES_SECTION_H

#include "Report.h"
#include "formats/reader/text/Clause.h"

typedef struct Section {
    /* LADDER, CHUTE or JUMPS; a mark; QUESTION; UNKNOWN; BACK for a move; LENGTH for columns that
     * are not simply a start and an end; or 0 for none. */
    Meanings heading;
    Place place;
    bool isInsideBoard; /* a jump, or a heading for jumps, came before it */
    bool mayBeTitle;    /* as "Maths quiz" may, above all the jumps */
    int marksListed;    /* under it */
    bool hasSpaces;     /* and nothing else between those */
    bool goesOn;        /* their last line ended in a comma */
    Place unknownList;  /* an unknown heading, whose pairs are the board only if no others are */
} Section;

/* The only way to begin a heading. */
void chutes_Section_begin(Section *section, Report *report, Meanings heading, int pairCount);

/* What a line with no square in it heads. The file's first line may be a title. */
Meanings chutes_Section_findHeading(Clause line, bool isFirstLine, int pairCount);

/* Whether a heading for questions has words of its own, as a title would. */
bool chutes_Section_mayBeTitle(const Section *section, Clause heading);

/* Such a heading was a title after all, if this line under it has pairs that cannot be sums. They
 * are then the board, unless the file lists other jumps. */
void chutes_Section_settleTitle(Section *section, Clause line);

/* The kind that a bare pair has here, or 0. It refuses one that may be something else. */
Meanings chutes_Section_admitPair(Section *section, Report *report, int pairCount);

#endif
