#include "BoardArt.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/base/Style.h"
#include "cli/base/System.h"
#include "common/Bounds.h"

enum {
    NARROWEST_SQUARE = 5,
    WIDEST_SQUARE = 19,
    LOWEST_SQUARE = 2,
    LOWEST_FOR_SLANTS = 4,
    MOST_JUMP_ROWS = 2500 /* of all the lines together, in squares */
};

Area BoardArt_getArea(const BoardArt *art, int square) {
    if (square == 0) {
        return (Area){0, art->height - 1, art->width, 1};
    }
    const BoardCell cell = BoardLayout_locate(&art->layout, square);
    return (Area){cell.column * art->squareWidth, cell.row * art->squareHeight, art->squareWidth,
                  art->squareHeight};
}

void BoardArt_addPoint(BoardArt *art, Point at) {
    if (art->pointCount < art->width * art->height) {
        art->points[art->pointCount++] = at;
    }
}

void BoardArt_mark(BoardArt *art, Point at, wchar_t glyph, int from, Ink ink) {
    Pixel *pixel = BoardArt_getPixel(art, at);
    if (!pixel->isText) {
        pixel->glyph = glyph;
        pixel->ink = ink;
        pixel->jumps[1] = pixel->jumps[pixel->jumps[0] == from];
        pixel->jumps[0] = (short)from;
    }
}

Point BoardArt_followJump(const BoardArt *art, int from, int to, double progress) {
    const int count = art->ways[from].count;
    if (count > 0) {
        return art->points[art->ways[from].first + lround(progress * (count - 1))];
    }
    const Area start = BoardArt_getArea(art, from);
    const Area end = BoardArt_getArea(art, to);
    return (Point){start.x + (int)lround(progress * (end.x - start.x)) + art->squareWidth / 2,
                   start.y + (int)lround(progress * (end.y - start.y))};
}

static void writeText(BoardArt *art, Point at, Ink ink, int jump, const char *text) {
    for (; *text != '\0' && at.x < art->width; at.x++) {
        Pixel *pixel = BoardArt_getPixel(art, at);
        *pixel = (Pixel){Screen_decode(&text), ink, pixel->paper, true, {(short)jump, 0}};
    }
}

static void labelSquare(BoardArt *art, const Setup *setup, int square) {
    const int to = GameBoard_getDestination(setup->board, square);
    const Area area = BoardArt_getArea(art, square);
    const Point bottom = {area.x, area.y + area.height - 1};
    const int jump = to != square ? square : 0;
    Ink ink = INK_PLAIN;
    char text[16];
    if (square == art->layout.lastSquare) {
        ink = INK_GOAL;
        writeText(art, bottom, ink, 0, Style_chooseRich("★", "*"));
    } else if (to != square) {
        ink = to > square ? INK_LADDER_LABEL : INK_CHUTE_LABEL;
        snprintf(text, sizeof text, "%s%d", Style_getJumpMark(square, to), to);
        writeText(art, bottom, ink, jump, text);
    }
    snprintf(text, sizeof text, "%d%s", square, MoveTable_isTrap(setup->moves, square) ? "!" : "");
    writeText(art, (Point){area.x, area.y}, ink, jump, text);
}

/* Without colour there is no chequer, so a square gets a left and a bottom edge. */
static wchar_t findEdge(const BoardArt *art, Point at) {
    if (Screen_hasColour()) {
        return L' ';
    }
    if (at.x % art->squareWidth == 0) {
        return art->isUtf8 ? L'|' : L':'; /* in ASCII, | is a chute */
    }
    return at.y % art->squareHeight == art->squareHeight - 1 ? L'_' : L' ';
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
            *BoardArt_getPixel(art, at) = (Pixel){
                .glyph = square != 0 ? findEdge(art, at) : L' ', .ink = INK_FAINT, .paper = paper};
        }
    }
}

/* With a jump on most squares, or very many long ones, the lines would be one blot. */
static bool isCrowded(const BoardLayout *layout, const GameBoard *board) {
    int jumps = 0;
    int rows = 0;
    for (int square = 1; square < layout->lastSquare; square++) {
        const int to = GameBoard_getDestination(board, square);
        jumps += to != square;
        rows += to != square ? 1 + abs(to - square) / layout->columns : 0;
    }
    return (jumps > 30 && 2 * jumps > layout->lastSquare) || rows > MOST_JUMP_ROWS;
}

/* Jumps that span few rows go first, since they have the fewest ways round what is there. */
static void drawJumps(BoardArt *art, const GameBoard *board) {
    const bool slants = art->squareHeight >= LOWEST_FOR_SLANTS && System_hasRichFont();
    for (int span = 0; span <= art->layout.rows; span++) {
        for (int from = 1; from < art->layout.lastSquare; from++) {
            const int to = GameBoard_getDestination(board, from);
            if (to != from && abs(BoardLayout_locate(&art->layout, to).row -
                                  BoardLayout_locate(&art->layout, from).row) == span) {
                art->ways[from].first = art->pointCount;
                (slants ? Slants_draw : Routes_draw)(art, from, to);
                art->ways[from].count = art->pointCount - art->ways[from].first;
            }
        }
    }
}

void BoardArt_draw(BoardArt *art, const Setup *setup, Area room) {
    BoardArt next = {.layout = BoardLayout_make(setup->board, MOST_COLUMNS),
                     .isUtf8 = System_isUtf8()};
    const int widest = clamp(room.width / next.layout.columns, NARROWEST_SQUARE, WIDEST_SQUARE);
    next.squareHeight = clamp((room.height - 1) / next.layout.rows, LOWEST_SQUARE, widest / 2);
    next.squareWidth = clamp(widest, NARROWEST_SQUARE, 3 * next.squareHeight + 1);
    next.width = next.layout.columns * next.squareWidth;
    next.height = next.layout.rows * next.squareHeight + 1;
    next.pixels = calloc((size_t)next.width * (size_t)next.height, sizeof *next.pixels);
    next.points = calloc((size_t)next.width * (size_t)next.height, sizeof *next.points);
    if (next.pixels == NULL || next.points == NULL) {
        BoardArt_clear(&next);
        return;
    }
    drawSquares(&next);
    for (int square = 1; square <= next.layout.lastSquare; square++) {
        labelSquare(&next, setup, square);
    }
    writeText(&next, (Point){0, next.height - 1}, INK_FAINT, 0, "Start");
    if (!isCrowded(&next.layout, setup->board)) {
        drawJumps(&next, setup->board);
    }
    BoardArt_clear(art);
    *art = next;
}

void BoardArt_clear(BoardArt *art) {
    free(art->pixels);
    free(art->points);
}
