#include "Sketch.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "house/Bounds.h"

/* What each blemish counts. They were tuned by looking at printed boards. */
static const double CROSSING = 4;
static const double GRAZING = 9;  /* an end that lies right on another jump */
static const double CROWDING = 1; /* ends that lie side by side */
static const double BUNCHING = 5; /* two of a kind that start side by side */
static const double FLATNESS = 1.2;
static const double UPRIGHT = 0.9;
static const double MISFIT = 1.5; /* a jump twice or half as long as planned */

/* ---- Pieces ---- */

static int pick(Sketch *sketch, int count) {
    return (int)(Sfc64_next(&sketch->random) % (uint64_t)count);
}

/* Mostly short, a few of middle length, and one long one in nine, as on boards that are sold.
 * They do not grow with the board, since that would make the length of a game a matter of luck. */
static int planRise(int index, int rows) {
    static const int ON_TEN_ROWS[] = {2, 5, 1, 3, 2, 1, 3, 2, 2};
    const double scale = rows < 20 ? fmin(rows / 10.0, 1) : 0.8;
    return larger(1, (int)(ON_TEN_ROWS[index % 9] * scale + 0.5));
}

void chutes_Sketch_init(Sketch *sketch, const MoveTable *base, const BoardDetails *details,
                        uint64_t seed) {
    const Rules *rules = &base->rules;
    const int columns = details != NULL ? details->columns : 0;
    *sketch = (Sketch){.layout = BoardLayout_make(base->board, columns, CHUTES_MAX_SQUARES),

                       .random = Sfc64_make(seed, 0)};
    bool canLand[ALL_SQUARES];
    MoveTable_findLandings(base, canLand, (bool[ALL_SQUARES]){0});
    for (int square = 0; square <= base->last; square++) {
        const Jump jump = {square, Board_getDestination(base->board, square)};
        sketch->cells[square] = BoardLayout_locate(&sketch->layout, square);
        sketch->isNoStart[square] =
            !canLand[square] || (details != NULL && details->words[square] != NULL);
        sketch->isTaken[square] |= square <= rules->start || square == base->last ||
                                   !base->canFinish[square] || rules->missTurn[square] ||
                                   rules->rollAgain[square];
        if (jump.to != square) {
            sketch->pieces[sketch->kept++] = (Piece){jump, jump.to > square, 1};
            sketch->isTaken[square] = sketch->isTaken[jump.to] = true;
        }
    }
    sketch->count = sketch->kept;
}

void chutes_Sketch_addPieces(Sketch *sketch, int ladders, int chutes) {
    for (int i = 0; i < ladders + chutes; i++) {
        sketch->pieces[sketch->count++] =
            (Piece){.isLadder = i >= chutes,
                    .rise = planRise(i < chutes ? i : i - chutes, sketch->layout.rows)};
    }
}

void chutes_Sketch_move(Sketch *sketch, Piece *piece, Jump jump) {
    sketch->isTaken[piece->jump.from] = sketch->isTaken[piece->jump.to] = false;
    sketch->isTaken[jump.from] = sketch->isTaken[jump.to] = sketch->isTaken[0] = true;
    piece->jump = jump;
}

/* Most often about as far as planned, but now and then anywhere. 0 if it is off the board. */
static int suggestEnd(Sketch *sketch, const Piece *piece, int from) {
    const BoardLayout *layout = &sketch->layout;
    if (pick(sketch, 4) == 0) {
        return pick(sketch, layout->lastSquare);
    }
    const int rise = larger(1, piece->rise - 1 + pick(sketch, 3));
    BoardCell cell = sketch->cells[from];
    cell.column += pick(sketch, 2 * rise + 1) - rise;
    cell.row += piece->isLadder ? -rise : rise;
    const bool isInside = cell.column >= 0 && cell.column < layout->columns && cell.row >= 0 &&
                          cell.row < layout->rows;
    return isInside ? BoardLayout_getSquare(layout, cell) : 0;
}

Jump chutes_Sketch_suggest(Sketch *sketch, const Piece *piece, int from) {
    for (int tries = 0; tries < 200; tries++) {
        Jump jump = {from != 0 ? from : pick(sketch, sketch->layout.lastSquare), 0};
        jump.to = sketch->isTaken[jump.from] ? 0 : suggestEnd(sketch, piece, jump.from);
        if (Sketch_fits(sketch, piece, jump)) {
            return jump;
        }
    }
    return (Jump){0};
}

ChutesStatus chutes_Sketch_makeBoard(const Sketch *sketch, Board **board) {
    ChutesStatus status = Board_newEmpty(board, sketch->layout.lastSquare);
    for (int i = 0; i < sketch->count && status == CHUTES_OK; i++) {
        const Jump jump = sketch->pieces[i].jump;
        status = jump.from != 0 ? Board_addJump(*board, jump.from, jump.to) : CHUTES_OK;
    }
    return status;
}

/* ---- Looks ---- */

typedef struct Segment {
    BoardCell a;
    BoardCell b;
} Segment;

static int squareDistance(BoardCell p, BoardCell q) {
    return (p.column - q.column) * (p.column - q.column) + (p.row - q.row) * (p.row - q.row);
}

/* Its sign tells the side of the line, and its size is the distance times the line's length. */
static int sideOf(Segment line, BoardCell p) {
    return (line.b.column - line.a.column) * (p.row - line.a.row) -
           (line.b.row - line.a.row) * (p.column - line.a.column);
}

static bool straddles(Segment line, Segment other) {
    return sideOf(line, other.a) * sideOf(line, other.b) < 0;
}

/* For the end `p` of another jump. */
static double judgeEnd(Segment line, BoardCell p) {
    const int toA = squareDistance(line.a, p);
    const int toB = squareDistance(line.b, p);
    const int length = squareDistance(line.a, line.b);
    const double crowding = CROWDING * (1.0 / (toA * toA) + 1.0 / (toB * toB)) / 2;
    if (abs(toA - toB) >= length) { /* not alongside */
        return crowding;
    }
    const double aside = (double)sideOf(line, p) * sideOf(line, p) / length;
    return crowding + GRAZING * fmax(0, 0.6 - aside);
}

static double judgePair(Segment line, Segment other, bool isSameKind) {
    const int apart = squareDistance(line.a, other.a);
    const int reach = squareDistance(line.a, line.b) + squareDistance(other.a, other.b);
    if (apart > 2 * reach + 16) {
        return 0;
    }
    return CROSSING * (straddles(line, other) && straddles(other, line)) + judgeEnd(line, other.a) +
           judgeEnd(line, other.b) + judgeEnd(other, line.a) + judgeEnd(other, line.b) +
           (isSameKind ? BUNCHING * fmax(0, 1.0 / apart - 1.0 / 16) : 0);
}

double chutes_Sketch_judge(const Sketch *sketch, const Piece *piece, Jump jump, double limit) {
    const Segment line = {sketch->cells[jump.from], sketch->cells[jump.to]};
    const double rise = abs(line.a.row - line.b.row);
    const double run = abs(line.a.column - line.b.column);
    double blemishes = 2 * MISFIT * (rise / piece->rise + piece->rise / rise - 2) +
                       FLATNESS * fmax(0, run - rise) + UPRIGHT * (run == 0);
    for (int i = 0; i < sketch->count && blemishes <= limit; i++) {
        const Piece *other = &sketch->pieces[i];
        if (other->jump.from != 0) {
            blemishes += judgePair(
                line, (Segment){sketch->cells[other->jump.from], sketch->cells[other->jump.to]},
                other->isLadder == piece->isLadder);
        }
    }
    return blemishes;
}
