#include "BoardArt.h"

#include <math.h>

#include "common/Bounds.h"

/* A character has two by four Braille dots, which makes the dots about square. */
enum {
    DOTS_ACROSS = 2,
    DOTS_DOWN = 4,
    BRAILLE_BLANK = 0x2800,
    BRAILLE_DOTS = 0xFF,
    RAIL_GAP = 5,      /* in dots */
    ARROW_SPACING = 20 /* likewise */
};

/* In dots. */
static const double BEND_LENGTH = 14;
static const double BEND_DEPTH = 2;

typedef struct Dot {
    double x;
    double y;
} Dot;

/* The straight way from a jump's start to its end, in dots. */
typedef struct Way {
    Dot start;
    Dot direction;
    double length;
    bool isLadder;
    int from;
} Way;

/* Right of the middle, clear of the square's number. */
static Dot anchorOf(const BoardArt *art, int square) {
    const Area area = BoardArt_getArea(art, square);
    return (Dot){(area.x + 0.7 * art->squareWidth) * DOTS_ACROSS,
                 (area.y + 0.5 * area.height) * DOTS_DOWN};
}

static Way wayOf(const BoardArt *art, int from, int to) {
    const Dot start = anchorOf(art, from);
    const Dot end = anchorOf(art, to);
    const double length = hypot(end.x - start.x, end.y - start.y);
    return (Way){
        start, {(end.x - start.x) / length, (end.y - start.y) / length}, length, to > from, from};
}

/* A ladder runs straight; a chute winds from side to side. */
static Dot dotAt(const Way *way, double along, double aside) {
    if (!way->isLadder) {
        const double bends = fmax(1, round(way->length / BEND_LENGTH));
        aside += BEND_DEPTH * sin(M_PI * bends * along / way->length);
    }
    return (Dot){way->start.x + along * way->direction.x - aside * way->direction.y,
                 way->start.y + along * way->direction.y + aside * way->direction.x};
}

static Point pointOf(const BoardArt *art, Dot dot) {
    return (Point){clamp((int)dot.x / DOTS_ACROSS, 0, art->width - 1),
                   clamp((int)dot.y / DOTS_DOWN, 0, art->height - 1)};
}

/* Where jumps cross, a character shows only the later one, since it can have only one colour. */
static void plot(BoardArt *art, const Way *way, double along, double aside) {
    static const wchar_t BITS[DOTS_DOWN][DOTS_ACROSS] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    const Dot dot = dotAt(way, along, aside);
    const Pixel *pixel = BoardArt_getPixel(art, pointOf(art, dot));
    const wchar_t earlier = pixel->jumps[0] == way->from ? pixel->glyph & BRAILLE_DOTS : 0;
    BoardArt_mark(art, pointOf(art, dot),
                  BRAILLE_BLANK | earlier |
                      BITS[(unsigned)(int)dot.y % DOTS_DOWN][(unsigned)(int)dot.x % DOTS_ACROSS],
                  way->from, way->isLadder ? INK_LADDER : INK_CHUTE);
}

static void drawRungs(BoardArt *art, const Way *way) {
    for (int along = 2; along < way->length; along += RAIL_GAP + 1) {
        for (int across = -RAIL_GAP; across <= RAIL_GAP; across++) {
            plot(art, way, along, across / 2.0);
        }
    }
}

/* A chute has a ring at its top, and arrows from there to its very end. */
static void drawArrows(BoardArt *art, const Way *way) {
    const bool isSteep = way->direction.y > 0.4;
    const wchar_t arrow = isSteep ? L'▼' : way->direction.x < 0 ? L'◄' : L'►';
    for (int back = 0; back < way->length - DOTS_DOWN; back += ARROW_SPACING) {
        BoardArt_mark(art, pointOf(art, dotAt(way, way->length - back, 0)), arrow, way->from,
                      INK_CHUTE_LABEL);
    }
    BoardArt_mark(art, pointOf(art, way->start), L'●', way->from, INK_CHUTE_LABEL);
}

void Slants_draw(BoardArt *art, int from, int to) {
    const Way way = wayOf(art, from, to);
    const double aside = way.isLadder ? RAIL_GAP / 2.0 : 0.4;
    for (int step = 0; step <= 2 * way.length; step++) {
        plot(art, &way, step / 2.0, -aside);
        plot(art, &way, step / 2.0, aside);
        if (step % (2 * DOTS_DOWN) == 0) {
            BoardArt_addPoint(art, pointOf(art, dotAt(&way, step / 2.0, 0)));
        }
    }
    BoardArt_addPoint(art, pointOf(art, dotAt(&way, way.length, 0)));
    (way.isLadder ? drawRungs : drawArrows)(art, &way);
}
