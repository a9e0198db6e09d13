/* A board in the making, as it would be printed: where a jump may go, and how it would look. */
#ifndef CHUTES_SKETCH_H
#define CHUTES_SKETCH_H

#include "analysis/MoveTablePrivate.h"
#include "analysis/simulate/Sfc64.h"
#include "chutes/BoardLayout.h"

typedef struct Place {
    int from; /* 0 for nowhere */
    int to;
} Place;

typedef struct Piece {
    Place place;
    bool isLadder;
    int rise; /* the number of rows that would suit it; these differ, for a mix of lengths */
} Piece;

typedef struct Sketch {
    BoardLayout layout;
    BoardCell cells[MAX_CELLS];
    bool isTaken[MAX_CELLS]; /* by a jump, or barred */
    Piece pieces[MAX_CELLS / 2];
    int count;
    Sfc64 random;
} Sketch;

/* With no piece placed yet, and the chutes first. The pieces must be few enough to fit. */
void chutes_Sketch_init(Sketch *sketch, const MoveTable *empty, int ladders, int chutes,
                        uint64_t seed);

/* Moves a piece to a place that it fits, or to nowhere. */
void chutes_Sketch_move(Sketch *sketch, Piece *piece, Place place);

/* Both squares are free, and the jump leaves its row the right way. */
static inline bool Sketch_fits(const Sketch *sketch, const Piece *piece, Place place) {
    const int rise = sketch->cells[place.from].row - sketch->cells[place.to].row;
    return (piece->isLadder ? rise > 0 : rise < 0) && !sketch->isTaken[place.from] &&
           !sketch->isTaken[place.to];
}

/* A random place that the piece fits, from that square unless it is 0; or nowhere. */
Place chutes_Sketch_suggest(Sketch *sketch, const Piece *piece, int from);

/* How bad a piece that is nowhere would look in a place. A crossing counts about 4. */
double chutes_Sketch_judge(const Sketch *sketch, const Piece *piece, Place place);

/* The caller frees the board, even on failure. */
ChutesStatus chutes_Sketch_makeBoard(const Sketch *sketch, GameBoard **board);

#endif
