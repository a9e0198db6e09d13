/* A board in the making, as it would be printed: where a jump may go, and how it would look. */
#ifndef CHUTES_SKETCH_H
#define CHUTES_SKETCH_H

#include <stdlib.h>

#include "analysis/MoveTablePrivate.h"
#include "analysis/simulate/Sfc64.h"
#include "chutes/BoardDetails.h"
#include "chutes/BoardLayout.h"

/* A ladder or a chute that the designer may move about. */
typedef struct Piece {
    Jump jump; /* all zeros while the piece is nowhere */
    bool isLadder;
    int rise; /* the number of rows that would suit it; these differ, for a mix of lengths */
} Piece;

typedef struct Sketch {
    BoardLayout layout;
    BoardCell cells[ALL_SQUARES];
    bool isTaken[ALL_SQUARES]; /* by a jump, or barred */
    bool isNoStart[ALL_SQUARES];
    Piece pieces[ALL_SQUARES];
    int count;
    int kept; /* so many of the first pieces were on the board already */
    Sfc64 random;
} Sketch;

/* With the table's own jumps in place and no others. The details may be NULL. */
void chutes_Sketch_init(Sketch *sketch, const MoveTable *base, const BoardDetails *details,
                        uint64_t seed);

/* Adds pieces that are nowhere yet, the chutes first. They must be few enough to fit. */
void chutes_Sketch_addPieces(Sketch *sketch, int ladders, int chutes);

/* Moves a piece to a place that it fits, or to nowhere. */
void chutes_Sketch_move(Sketch *sketch, Piece *piece, Jump jump);

/* Both squares are free, and the jump leaves its row the right way, by more than one square. */
static inline bool Sketch_fits(const Sketch *sketch, const Piece *piece, Jump jump) {
    const int rise = sketch->cells[jump.from].row - sketch->cells[jump.to].row;
    return (piece->isLadder ? rise > 0 : rise < 0) && !sketch->isTaken[jump.from] &&
           !sketch->isTaken[jump.to] && !sketch->isNoStart[jump.from] &&
           abs(jump.to - jump.from) > 1;
}

/* A random place that the piece fits, from that square unless it is 0; or nowhere. */
Jump chutes_Sketch_suggest(Sketch *sketch, const Piece *piece, int from);

/* How bad a piece that is nowhere would look in a place. A crossing counts about 4. The
 * counting stops once it has passed the limit. */
double chutes_Sketch_judge(const Sketch *sketch, const Piece *piece, Jump jump, double limit);

/* The caller frees the board, even on failure. */
ChutesStatus chutes_Sketch_makeBoard(const Sketch *sketch, Board **board);

#endif
