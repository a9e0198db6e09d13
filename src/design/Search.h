/* Moves jumps one at a time, towards a board that looks well and has a given mean by the pricer. */
#ifndef CHUTES_SEARCH_H
#define CHUTES_SEARCH_H

#include "Pricer.h"
#include "Sketch.h"

typedef struct Search {
    Sketch sketch;
    Pricer pricer;
    int pinned;     /* so many of the first pieces were kept or cover traps, and never move */
    double aim;     /* the mean that is wanted */
    double urgency; /* what missing it counts, against looks */
    double mean;
    long long work; /* in terms of a sum; counted and not timed, so that a seed gives one board */
} Search;

/* Places a chute on each trap of the board as it was given, before there is a pricer. */
bool chutes_Search_coverTraps(Search *search, const MoveTable *empty);

/* Moves a piece to the best of some random places, if that is better or it must move. False if
 * the piece is left nowhere. */
bool chutes_Search_improve(Search *search, Piece *piece, bool mustMove);

/* Looks through every place for a piece that brings the mean within `tolerance` of the aim, and
 * looks no more than `slack` worse. Returns whether it moved the piece to one. */
bool chutes_Search_finish(Search *search, Piece *piece, double tolerance, double slack);

/* By what share the mean is too long or too short. */
double chutes_Search_getMiss(const Search *search, double mean);

#endif
