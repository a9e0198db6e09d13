#include "BoardArt.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/System.h"
#include "cli/output/Style.h"
#include "common/Bounds.h"

/* Jumps are drawn in Braille dots, two by four to a character, which makes the dots about square.
 */
enum {
    DOTS_ACROSS = 2,
    DOTS_DOWN = 4,
    BRAILLE_BLANK = 0x2800
};

enum {
    NARROWEST_SQUARE = 5,
    WIDEST_SQUARE = 12,
    LOWEST_SQUARE = 2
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
} Way;

Pixel *BoardArt_getPixel(const BoardArt *art, Point at) {
    return &art->pixels[at.y * art->width + at.x];
}

Area BoardArt_getArea(const BoardArt *art, int square) {
    if (square == 0) {
        return (Area){0, art->height - 1, art->width, 1};
    }
    const BoardCell cell = BoardLayout_locate(&art->layout, square);
    return (Area){cell.column * art->squareWidth, cell.row * art->squareHeight, art->squareWidth,
                  art->squareHeight};
}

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
        start, {(end.x - start.x) / length, (end.y - start.y) / length}, length, to > from};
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

Point BoardArt_followJump(const BoardArt *art, int from, int to, double progress) {
    const Way way = wayOf(art, from, to);
    return pointOf(art, dotAt(&way, progress * way.length, 0));
}

/* Where jumps cross, a character shows only the later one, since it can have only one colour. */
static void plot(BoardArt *art, const Way *way, double along, double aside) {
    static const wchar_t BITS[DOTS_DOWN][DOTS_ACROSS] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    const Dot dot = dotAt(way, along, aside);
    const Ink ink = way->isLadder ? INK_LADDER : INK_CHUTE;
    Pixel *pixel = BoardArt_getPixel(art, pointOf(art, dot));
    pixel->glyph = (pixel->ink == ink ? pixel->glyph : BRAILLE_BLANK) |
                   BITS[(unsigned)(int)dot.y % DOTS_DOWN][(unsigned)(int)dot.x % DOTS_ACROSS];
    pixel->ink = ink;
}

static void drawInDots(BoardArt *art, const Way *way) {
    const int halfWidth = art->squareHeight > LOWEST_SQUARE ? 5 : 3; /* of a ladder, in half dots */
    /* Without colour, a chute is one dot thin, which is what tells it from a ladder. */
    const double aside = way->isLadder ? halfWidth / 2.0 : Screen_hasColour() ? 0.4 : 0;
    for (int step = 0; step <= 2 * way->length; step++) {
        plot(art, way, step / 2.0, -aside);
        plot(art, way, step / 2.0, aside);
    }
    for (int along = 2; way->isLadder && along < way->length; along += halfWidth + 1) {
        for (int across = -halfWidth; across <= halfWidth; across++) {
            plot(art, way, along, across / 2.0);
        }
    }
}

/* One character for each row or column that the jump crosses, whichever are more. */
static void drawInAscii(BoardArt *art, const Way *way) {
    const double span =
        fmax(fabs(way->direction.x) / DOTS_ACROSS, fabs(way->direction.y) / DOTS_DOWN);
    const int steps = (int)lround(way->length * span);
    for (int step = 0; step <= steps; step++) {
        Pixel *pixel =
            BoardArt_getPixel(art, pointOf(art, dotAt(way, way->length * step / steps, 0)));
        pixel->glyph = way->isLadder ? L'#' : L'~';
        pixel->ink = way->isLadder ? INK_LADDER : INK_CHUTE;
    }
}

static void drawJumps(BoardArt *art, const GameBoard *board, bool ladders) {
    for (int from = 1; from < art->layout.lastSquare; from++) {
        const int to = GameBoard_getDestination(board, from);
        if (to != from && (to > from) == ladders) {
            const Way way = wayOf(art, from, to);
            (System_isUtf8() ? drawInDots : drawInAscii)(art, &way);
        }
    }
}

static void writeText(BoardArt *art, Point at, Ink ink, const char *text) {
    wchar_t wide[16];
    const size_t length = mbstowcs(wide, text, sizeof wide / sizeof wide[0]);
    for (size_t i = 0; i < length && at.x < art->width; i++, at.x++) {
        Pixel *pixel = BoardArt_getPixel(art, at);
        pixel->glyph = wide[i];
        pixel->ink = ink;
    }
}

static void labelSquare(BoardArt *art, int square, int to) {
    const Area area = BoardArt_getArea(art, square);
    const Point bottom = {area.x, area.y + area.height - 1};
    const Ink jumpInk = to > square ? INK_LADDER_LABEL : INK_CHUTE_LABEL;
    /* Without colour, the weight of the numbers is all the chequer there is. */
    Ink ink = Screen_hasColour() || square % 2 == 0 ? INK_PLAIN : INK_FAINT;
    char text[16];
    if (square == art->layout.lastSquare) {
        ink = INK_GOAL;
        writeText(art, bottom, ink, Style_choose("★", "*"));
    } else if (to != square) {
        ink = jumpInk;
        snprintf(text, sizeof text, "%s%d", Style_getJumpMark(square, to), to);
        writeText(art, bottom, ink, text);
    }
    snprintf(text, sizeof text, "%d", square);
    writeText(art, (Point){area.x, area.y}, ink, text);
}

static void drawSquares(BoardArt *art) {
    for (Point at = {0, 0}; at.y < art->height; at.y++) {
        for (at.x = 0; at.x < art->width; at.x++) {
            const BoardCell cell = {at.x / art->squareWidth, at.y / art->squareHeight};
            const int square =
                cell.row < art->layout.rows ? BoardLayout_getSquare(&art->layout, cell) : 0;
            const Paper paper = square == 0       ? PAPER_NONE
                                : square % 2 == 0 ? PAPER_LIGHT
                                                  : PAPER_DARK;
            *BoardArt_getPixel(art, at) = (Pixel){L' ', INK_PLAIN, paper};
        }
    }
}

/* With a jump on most squares the lines would be one blot, so the labels stand alone. */
static bool isCrowded(const GameBoard *board) {
    int jumps = 0;
    for (int square = 1; square < GameBoard_getLastSquare(board); square++) {
        jumps += GameBoard_getDestination(board, square) != square;
    }
    return jumps > 30 && 2 * jumps > GameBoard_getLastSquare(board);
}

void BoardArt_draw(BoardArt *art, const GameBoard *board, Area room) {
    BoardArt next = {.layout = BoardLayout_make(board, MOST_COLUMNS)};
    const int widest = clamp(room.width / next.layout.columns, NARROWEST_SQUARE, WIDEST_SQUARE);
    next.squareHeight = clamp((room.height - 1) / next.layout.rows, LOWEST_SQUARE, widest / 2);
    next.squareWidth = clamp(widest, NARROWEST_SQUARE, 3 * next.squareHeight + 1);
    next.width = next.layout.columns * next.squareWidth;
    next.height = next.layout.rows * next.squareHeight + 1;
    next.pixels = calloc((size_t)next.width * (size_t)next.height, sizeof *next.pixels);
    if (next.pixels == NULL) {
        return;
    }
    drawSquares(&next);
    if (!isCrowded(board)) {
        /* Chutes go on top, since a ladder is wide enough to show round one. */
        drawJumps(&next, board, true);
        drawJumps(&next, board, false);
    }
    for (int square = 1; square <= next.layout.lastSquare; square++) {
        labelSquare(&next, square, GameBoard_getDestination(board, square));
    }
    writeText(&next, (Point){0, next.height - 1}, INK_FAINT, "Start");
    BoardArt_clear(art);
    *art = next;
}

void BoardArt_clear(BoardArt *art) {
    free(art->pixels);
}
