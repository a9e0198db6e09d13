/* The heading that a line stands under. It decides whether two bare numbers are a jump. */
#ifndef CHUTES_SECTION_H
#define CHUTES_SECTION_H

#include "Report.h"
#include "formats/reader/text/Text.h"

typedef struct Section {
    /* What the numbers under the heading are, or 0 if there is no heading:
     *   LADDER, CHUTE or JUMPS    jumps
     *   MISS_TURN or ROLL_AGAIN   marked squares
     *   QUESTION                  questions
     *   BACK                      squares that share a move, such as "Go back 3"
     *   LENGTH                    columns that are not simply a start and an end
     *   UNKNOWN                   anything at all */
    Meanings heading;
    Place place;
    bool isInsideBoard; /* a jump, or a heading for jumps, came before it */
    int marksListed;    /* how many marked squares stand under it */
    bool hasSpaces;     /* The latest line of those squares had only spaces between them. */
    bool goesOn;        /* That line ended in a comma, so the next may go on with it. */
    Place unknownList;  /* an unknown heading, whose pairs are the board only if no others are */
} Section;

/* The only way to begin a heading. */
void chutes_Section_begin(Section *section, Report *report, Meanings heading, int pairCount);

/* What a line with no square in it heads. */
Meanings chutes_Section_findHeading(Clause line, int pairCount);

/* The kind that a bare pair has here, or 0. It refuses one that may be something else. */
Meanings chutes_Section_admitPair(Section *section, Report *report, int pairCount);

#endif
