#include "BoardArt.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/base/Style.h"
#include "house/Bounds.h"

enum {
    NARROWEST_SQUARE = 5,
    WIDEST_SQUARE = 25,
    LOWEST_SQUARE = 2,
    MOST_PROBES = 60 /* along a path, to see what it covers */
};

/* What a cell holds so far, with a bit below these for each colour of chute. */
enum {
    HOLDS_PATH = 1 << CHUTE_COLOURS,
    HOLDS_TEXT = HOLDS_PATH << 1,
    HOLDS_END = HOLDS_TEXT << 1
};

typedef struct Planner {
    BoardArt *art;
    unsigned char *cells;
} Planner;

Area BoardArt_getArea(const BoardArt *art, int square) {
    if (square == 0) {
        return (Area){0, art->height - 1, art->width, 1};
    }
    const BoardCell cell = BoardLayout_locate(&art->layout, square);
    return (Area){cell.column * art->squareWidth, cell.row * art->squareHeight, art->squareWidth,
                  art->squareHeight};
}

double Path_getLength(const Path *path) {
    return hypot(CELL_WIDTH * (path->end.x - path->start.x),
                 CELL_HEIGHT * (path->end.y - path->start.y));
}

Sample Path_getSample(const Path *path, double progress) {
    const double across = CELL_WIDTH * (path->end.x - path->start.x);
    const double down = CELL_HEIGHT * (path->end.y - path->start.y);
    const double swing =
        fmin(abs(path->bend) / fmax(Path_getLength(path), 1), 0.12) * sin(2 * M_PI * progress);
    const double aside = path->bend < 0 ? -swing : swing;
    return (Sample){CELL_WIDTH * (path->start.x + 0.5) + progress * across - aside * down,
                    CELL_HEIGHT * (path->start.y + 0.5) + progress * down + aside * across};
}

Point Path_getCell(const Path *path, double progress) {
    const Sample sample = Path_getSample(path, progress);
    return (Point){(int)(sample.x / CELL_WIDTH), (int)(sample.y / CELL_HEIGHT)};
}

/* ---- Choosing the paths, so that they cross few numbers ---- */

static unsigned char *cellAt(const Planner *planner, Point at) {
    const BoardArt *art = planner->art;
    return &planner->cells[clamp(at.y, 0, art->height - 1) * art->width +
                           clamp(at.x, 0, art->width - 1)];
}

static void reserveText(const Planner *planner, int square) {
    const Area area = BoardArt_getArea(planner->art, square);
    const int to = Board_getDestination(planner->art->board, square);
    for (int x = 0; x < snprintf(NULL, 0, "%d", square); x++) {
        *cellAt(planner, (Point){area.x + x, area.y}) = HOLDS_TEXT;
    }
    for (int x = 0; to != square && x <= snprintf(NULL, 0, "%d", to); x++) {
        *cellAt(planner, (Point){area.x + x, area.y + area.height - 1}) = HOLDS_TEXT;
    }
}

/* Adds `mark` to the cells under and beside a path. Returns the cost of what they held, and stores
 * all their bits. */
static double trace(const Planner *planner, const Path *path, int mark, int *met) {
    const double cells = Path_getLength(path) / CELL_WIDTH;
    const int probes = clamp((int)cells, 1, mark != 0 ? INT16_MAX : MOST_PROBES);
    int cost = 0;
    *met = 0;
    for (int probe = 0; probe <= probes; probe++) {
        const Point at = Path_getCell(path, (double)probe / probes);
        for (int aside = -1; aside <= 1; aside++) {
            unsigned char *cell = cellAt(planner, (Point){at.x + aside, at.y});
            const int weight = aside == 0 ? 2 : 1;
            cost += weight * ((*cell & HOLDS_END ? 4 : 0) + (*cell & HOLDS_TEXT ? 2 : 0) +
                              (*cell & HOLDS_PATH ? 1 : 0));
            *met |= *cell;
            *cell |= (unsigned char)mark;
        }
    }
    return cost * cells / probes;
}

static double findCost(const Planner *planner, const Path *path) {
    const int underEnds = *cellAt(planner, path->start) | *cellAt(planner, path->end);
    const bool isNearlyUpright = abs(path->start.x - path->end.x) < planner->art->squareWidth / 2;
    const bool leans = isNearlyUpright && path->start.x != path->end.x;
    return trace(planner, path, 0, &(int){0}) + (underEnds & (HOLDS_TEXT | HOLDS_END) ? 1000 : 0) +
           (underEnds & HOLDS_PATH ? 30 : 0) + (leans ? 20 : 0);
}

/* Tries one end of the path on the cells around the middle of its square, clear of the tokens. */
static void moveEnd(const Planner *planner, Path *path, Point *end, Area square) {
    double least = findCost(planner, path);
    Point best = *end;
    const int middle = (square.width + 1) / 2;
    for (int y = (square.height - 1) / 2; y <= square.height / 2; y++) {
        for (int x = middle; x <= smaller(middle + 2, square.width - 2); x++) {
            *end = (Point){square.x + x, square.y + y};
            const double cost = findCost(planner, path);
            if (cost < least) {
                least = cost;
                best = *end;
            }
        }
    }
    *end = best;
}

static void improvePath(const Planner *planner, int from, int turn) {
    BoardArt *art = planner->art;
    Path *path = &art->paths[from];
    Path mirrored = *path;
    mirrored.bend = -path->bend;
    if (findCost(planner, &mirrored) < findCost(planner, path)) {
        *path = mirrored;
    }
    moveEnd(planner, path, &path->start, BoardArt_getArea(art, from));
    moveEnd(planner, path, &path->end,
            BoardArt_getArea(art, Board_getDestination(art->board, from)));
    int met = 0;
    trace(planner, path, 0, &met);
    path->colour = turn % CHUTE_COLOURS;
    for (int tries = 1; tries < CHUTE_COLOURS && (met >> path->colour & 1) != 0; tries++) {
        path->colour = (path->colour + 1) % CHUTE_COLOURS;
    }
    trace(planner, path, HOLDS_PATH | (path->bend != 0 ? 1 << path->colour : 0), &met);
    *cellAt(planner, path->start) |= HOLDS_END;
    *cellAt(planner, path->end) |= HOLDS_END;
}

/* If memory runs out, the paths stay as they are. */
static void improvePaths(BoardArt *art) {
    const Planner planner = {art, calloc((size_t)art->width, (size_t)art->height)};
    if (planner.cells == NULL) {
        return;
    }
    for (int square = 1; square <= art->layout.lastSquare; square++) {
        reserveText(&planner, square);
    }
    for (int from = 1, chutes = 0; from < art->layout.lastSquare; from++) {
        const int to = Board_getDestination(art->board, from);
        if (to != from) {
            improvePath(&planner, from, chutes);
        }
        chutes += to < from;
    }
    free(planner.cells);
}

static Point findAnchor(const BoardArt *art, int square) {
    const Area area = BoardArt_getArea(art, square);
    const int x = smaller(art->squareWidth / 2 + 1, art->squareWidth - 1);
    return (Point){area.x + x, area.y + area.height / 2};
}

void BoardArt_layOut(BoardArt *art, const Setup *setup, Area room) {
    *art = (BoardArt){.board = setup->board,
                      .layout = Setup_layOut(setup, room.width / NARROWEST_SQUARE)};
    const int widest = clamp(room.width / art->layout.columns, NARROWEST_SQUARE, WIDEST_SQUARE);
    art->squareHeight = clamp((room.height - 1) / art->layout.rows, LOWEST_SQUARE, widest / 2);
    art->squareWidth = clamp(widest, NARROWEST_SQUARE, 3 * art->squareHeight);
    art->width = art->layout.columns * art->squareWidth;
    art->height = art->layout.rows * art->squareHeight + 1;
    double covered = 0; /* squares, counted once for each jump that passes */
    for (int from = 1; from < art->layout.lastSquare; from++) {
        const int to = Board_getDestination(setup->board, from);
        const Path path = {findAnchor(art, from), findAnchor(art, to),
                           to < from ? 7 * art->squareHeight / 2 : 0, from % CHUTE_COLOURS};
        art->paths[from] = path;
        covered += (to != from) + Path_getLength(&path) / (CELL_WIDTH * art->squareWidth);
    }
    /* Past this the paths hide the squares. The classic board covers about 65 of its 100. */
    art->isCrowded = covered > art->layout.lastSquare + 10;
    if (!art->isCrowded) {
        improvePaths(art);
    }
}
