/* Finds the cheapest line of cells from one square to another, row by row and never turning back,
 * by dynamic programming. Text, other lines and bends all cost extra, so lines stay clear. */
#include "BoardArt.h"

#include <limits.h>
#include <stdlib.h>

/* The way in which a line enters a cell. */
typedef enum Heading {
    ONWARD, /* from the row before */
    RIGHT,
    LEFT,
    HEADINGS,
    BEGINS = HEADINGS
} Heading;

enum {
    STEP = 2,
    BEND = 7,
    BESIDE_LINE = 3,
    CROSSING = 10,
    OFF_NUMBER_ROW = 9, /* for an end, which a token would hide there */
    COLLISION = 300,
    UNREACHED = INT_MAX / 2,
    ARROW_SPACING = 7
};

/* Upright, level, and the corners that join down-right, down-left, up-right and up-left; then the
 * first cell, and arrows onward, right and left. */
enum {
    UPRIGHT,
    LEVEL,
    CORNERS,
    FIRST = CORNERS + 4,
    ARROWS
};
static const wchar_t *const GLYPHS[2][2] = {{L"|-++++ov><", L"H=####o^><"},
                                            {L"┃━┏┓┗┛●▼→←", L"║═╔╗╚╝■▲→←"}};

typedef struct Node {
    int cost;
    Heading before;
} Node;

typedef struct Route {
    BoardArt *art;
    int from;
    bool isLadder;
    int firstRow;
    int rowStep; /* -1 for up the screen */
    int rows;
    Node *nodes; /* [row][column][heading] */
} Route;

static Node *nodeAt(const Route *route, int row, int x, Heading heading) {
    return &route->nodes[((ptrdiff_t)row * route->art->width + x) * HEADINGS + heading];
}

static Point pointAt(const Route *route, int row, int x) {
    return (Point){x, route->firstRow + row * route->rowStep};
}

static bool holdsLine(const BoardArt *art, Point at) {
    const bool inside = at.x >= 0 && at.x < art->width && at.y >= 0 && at.y < art->height;
    return inside && !BoardArt_getPixel(art, at)->isText &&
           BoardArt_getPixel(art, at)->jumps[0] != 0;
}

static bool isFree(const BoardArt *art, Point at) {
    return !BoardArt_getPixel(art, at)->isText && !holdsLine(art, at);
}

/* A line may only be crossed at a right angle, where it runs straight. */
static int costToEnter(const BoardArt *art, Point at, Heading heading) {
    const Point aside = heading == ONWARD ? (Point){1, 0} : (Point){0, 1};
    const int neighbours = holdsLine(art, (Point){at.x - aside.x, at.y - aside.y}) +
                           holdsLine(art, (Point){at.x + aside.x, at.y + aside.y});
    if (isFree(art, at)) {
        return STEP + BESIDE_LINE * neighbours;
    }
    const Pixel *pixel = BoardArt_getPixel(art, at);
    const wchar_t across =
        GLYPHS[art->isUtf8][pixel->ink == INK_LADDER][heading == ONWARD ? LEVEL : UPRIGHT];
    return !pixel->isText && pixel->glyph == across && neighbours == 2 ? CROSSING : COLLISION;
}

static int costToEnd(const BoardArt *art, int square, Point at) {
    const Area area = BoardArt_getArea(art, square);
    if (at.x < area.x || at.x >= area.x + area.width || at.y < area.y ||
        at.y >= area.y + area.height) {
        return UNREACHED;
    }
    const bool isMarked =
        holdsLine(art, (Point){at.x - 1, at.y}) || holdsLine(art, (Point){at.x + 1, at.y});
    return (isFree(art, at) ? 0 : 2 * COLLISION) + (at.y == area.y ? 0 : OFF_NUMBER_ROW) +
           BESIDE_LINE * isMarked + 2 * STEP * abs(at.x - area.x - 2 * art->squareWidth / 3);
}

/* Finds the best way into a cell from its neighbour at (row, x), which may be where the line
 * begins. */
static void enter(const Route *route, int row, int x, Heading heading) {
    const int nextRow = row + (heading == ONWARD);
    const int nextX = x + (heading == RIGHT) - (heading == LEFT);
    const Point at = pointAt(route, row, x);
    const int bend = isFree(route->art, at) ? BEND : COLLISION;
    Node best = {costToEnd(route->art, route->from, at), BEGINS};
    for (Heading before = 0; before < HEADINGS; before++) {
        const int cost = nodeAt(route, row, x, before)->cost + (before != heading ? bend : 0);
        if (cost < best.cost && (before == heading || before == ONWARD || heading == ONWARD)) {
            best = (Node){cost, before};
        }
    }
    if (best.cost < UNREACHED) {
        best.cost += costToEnter(route->art, pointAt(route, nextRow, nextX), heading);
        *nodeAt(route, nextRow, nextX, heading) = best;
    }
}

static void findCosts(const Route *route) {
    const int width = route->art->width;
    for (int i = 0; i < route->rows * width * HEADINGS; i++) {
        route->nodes[i].cost = UNREACHED;
    }
    for (int row = 0; row < route->rows; row++) {
        for (int x = 0; x + 1 < width; x++) {
            enter(route, row, x, RIGHT);
            enter(route, row, width - 1 - x, LEFT);
        }
        for (int x = 0; x < width && row + 1 < route->rows; x++) {
            enter(route, row, x, ONWARD);
        }
    }
}

/* A cell of the line, which is traced from its end. */
typedef struct Trace {
    int row;
    int x;
    Heading heading;
} Trace;

static Trace findEnd(const Route *route, int to) {
    Trace end = {0};
    int best = UNREACHED;
    for (int row = 0; row < route->rows; row++) {
        for (int x = 0; x < route->art->width; x++) {
            const int ending = costToEnd(route->art, to, pointAt(route, row, x));
            for (Heading heading = 0; heading < HEADINGS && ending < UNREACHED; heading++) {
                const int cost =
                    nodeAt(route, row, x, heading)->cost + ending + (heading != ONWARD ? BEND : 0);
                if (cost < best) {
                    end = (Trace){row, x, heading};
                }
                if (cost < best) {
                    best = cost;
                }
            }
        }
    }
    return end;
}

/* The shape for a cell that is entered one way and left another. */
static int shapeOf(const Route *route, Heading in, Heading out) {
    if (in == BEGINS) {
        return FIRST;
    }
    if (in == out) {
        return in == ONWARD ? UPRIGHT : LEVEL;
    }
    const bool joinsUp = (in == ONWARD) == (route->rowStep > 0);
    const bool joinsLeft = out == LEFT || in == RIGHT;
    return CORNERS + 2 * joinsUp + joinsLeft;
}

static void trace(const Route *route, Trace at) {
    BoardArt *art = route->art;
    const wchar_t *glyphs = GLYPHS[art->isUtf8][route->isLadder];
    const int first = art->pointCount;
    int shape = ARROWS + (int)at.heading;
    for (int sinceArrow = 0;; sinceArrow++) {
        const Point point = pointAt(route, at.row, at.x);
        if (!route->isLadder && shape < CORNERS && sinceArrow >= ARROW_SPACING &&
            isFree(art, point)) {
            shape = ARROWS + (int)at.heading;
            sinceArrow = 0;
        }
        BoardArt_mark(art, point, glyphs[shape], route->from,
                      route->isLadder ? INK_LADDER : INK_CHUTE);
        BoardArt_addPoint(art, point);
        if (at.heading == BEGINS) {
            break;
        }
        const Heading before = nodeAt(route, at.row, at.x, at.heading)->before;
        shape = shapeOf(route, before, at.heading);
        at = (Trace){at.row - (at.heading == ONWARD),
                     at.x - (at.heading == RIGHT) + (at.heading == LEFT), before};
    }
    for (int a = first, b = art->pointCount - 1; a < b; a++, b--) {
        const Point swapped = art->points[a];
        art->points[a] = art->points[b];
        art->points[b] = swapped;
    }
}

void Routes_draw(BoardArt *art, int from, int to) {
    const Area start = BoardArt_getArea(art, from);
    const Area end = BoardArt_getArea(art, to);
    const bool goesUp = to > from;
    Route route = {.art = art,
                   .from = from,
                   .isLadder = goesUp,
                   .rowStep = goesUp ? -1 : 1,
                   .firstRow = goesUp ? start.y + start.height - 1 : start.y};
    route.rows = 1 + (goesUp ? route.firstRow - end.y : end.y + end.height - 1 - route.firstRow);
    route.nodes = calloc((size_t)route.rows * (size_t)art->width * HEADINGS, sizeof *route.nodes);
    if (route.nodes != NULL) {
        findCosts(&route);
        trace(&route, findEnd(&route, to));
    }
    free(route.nodes);
}
