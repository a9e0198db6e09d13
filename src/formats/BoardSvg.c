/* The board as a picture. Coordinates are printed as whole numbers, so that the locale's decimal
 * point cannot reach the file. */
#include "chutes/BoardFile.h"

#include <math.h>
#include <stdbool.h>

#include "chutes/BoardLayout.h"

enum {
    CELL = 1000,
    MARGIN = 150,
    START_HEIGHT = 600, /* of the strip below the board that holds square 0 */
    RAIL_OFFSET = 110,
    RUNG_SPACING = 230,
    BEND_LENGTH = 1300,
    BEND_DEPTH = 420,
    PAPER_WIDTH_MM = 190 /* fits both A4 and Letter */
};

typedef struct Point {
    double x;
    double y;
} Point;

/* The straight way from a jump's start to its end. */
typedef struct Span {
    Point start;
    Point direction;
    double length;
} Span;

static Point cornerOf(const BoardLayout *layout, int square) {
    const BoardCell cell = BoardLayout_locate(layout, square);
    return (Point){MARGIN + cell.column * CELL, MARGIN + cell.row * CELL};
}

/* Below and to the right of the middle, away from the square's number. */
static Point anchorOf(const BoardLayout *layout, int square) {
    const Point corner = cornerOf(layout, square);
    return (Point){corner.x + 0.56 * CELL,
                   corner.y + (square == 0 ? 0.5 * START_HEIGHT : 0.56 * CELL)};
}

static Span spanOf(const BoardLayout *layout, int from, int to) {
    const Point start = anchorOf(layout, from);
    const Point end = anchorOf(layout, to);
    const double length = hypot(end.x - start.x, end.y - start.y);
    return (Span){start, {(end.x - start.x) / length, (end.y - start.y) / length}, length};
}

/* Writes a path command and the point that is `along` the span and `aside` from it. */
static void writePoint(FILE *out, const char *command, const Span *span, double along,
                       double aside) {
    fprintf(out, "%s%ld %ld", command,
            lround(span->start.x + along * span->direction.x - aside * span->direction.y),
            lround(span->start.y + along * span->direction.y + aside * span->direction.x));
}

static void writeLadderPath(FILE *out, const Span *span) {
    const int rungs = (int)(span->length / RUNG_SPACING);
    for (int rung = 0; rung < rungs; rung++) {
        const double along = span->length * (rung + 0.5) / rungs;
        writePoint(out, "M", span, along, -RAIL_OFFSET);
        writePoint(out, "L", span, along, RAIL_OFFSET);
    }
    for (int side = -1; side <= 1; side += 2) {
        writePoint(out, "M", span, 0, side * RAIL_OFFSET);
        writePoint(out, "L", span, span->length, side * RAIL_OFFSET);
    }
}

static void writeChutePath(FILE *out, const Span *span) {
    const int bends = 2 + (int)(span->length / (2 * BEND_LENGTH));
    const double step = span->length / bends;
    const double depth = fmin(BEND_DEPTH, step / 3);
    writePoint(out, "M", span, 0, 0);
    for (int bend = 0; bend < bends; bend++) {
        writePoint(out, "Q", span, (bend + 0.5) * step, bend % 2 == 0 ? depth : -depth);
        writePoint(out, " ", span, (bend + 1) * step, 0);
    }
}

/* One path, stroked wide and dark for the outline and then narrow for the body. */
static void writeOutlined(FILE *out, void (*writePath)(FILE *, const Span *), const Span *span,
                          const char *outline, const char *body, int width) {
    for (int layer = 0; layer < 2; layer++) {
        fprintf(out, "<path stroke=\"%s\" stroke-width=\"%d\" d=\"", layer == 0 ? outline : body,
                layer == 0 ? width + 36 : width);
        writePath(out, span);
        fputs("\"/>\n", out);
    }
}

static void writeChute(FILE *out, const Span *span, int from) {
    static const char *const COLOURS[] = {"#e5533d", "#f08a24", "#d6477e", "#9b6bd3", "#3d9be9"};
    writeOutlined(out, writeChutePath, span, "#4a2330", COLOURS[from % 5], 130);
    fprintf(out,
            "<circle cx=\"%ld\" cy=\"%ld\" r=\"125\" fill=\"#4a2330\" stroke=\"%s\" "
            "stroke-width=\"60\"/>\n",
            lround(span->start.x), lround(span->start.y), COLOURS[from % 5]);
}

static void writeJumps(FILE *out, const BoardLayout *layout, const GameBoard *board, bool ladders) {
    for (int from = 1; from < layout->lastSquare; from++) {
        const int to = GameBoard_getDestination(board, from);
        if (to == from || (to > from) != ladders) {
            continue;
        }
        const Span span = spanOf(layout, from, to);
        fprintf(out, "<g class=\"%s\" fill=\"none\" stroke-linecap=\"round\">",
                ladders ? "ladder" : "chute");
        fprintf(out, "<title>%d to %d</title>\n", from, to);
        if (ladders) {
            writeOutlined(out, writeLadderPath, &span, "#4d3311", "#d9a441", 34);
        } else {
            writeChute(out, &span, from);
        }
        fputs("</g>\n", out);
    }
}

static const char *fillOf(const GameBoard *board, int square) {
    const int to = GameBoard_getDestination(board, square);
    if (square == 0 || square == GameBoard_getLastSquare(board)) {
        return "#ffd95a";
    }
    if (to != square) {
        return to > square ? "#c4e8bd" : "#fbcfc7";
    }
    return square % 2 == 0 ? "#e3edf5" : "#fffdf6";
}

static void writeSquares(FILE *out, const BoardLayout *layout, const GameBoard *board) {
    fputs("<g stroke=\"#5b6773\" stroke-width=\"14\">\n", out);
    for (int square = 0; square <= layout->lastSquare; square++) {
        const Point corner = cornerOf(layout, square);
        fprintf(out, "<rect x=\"%ld\" y=\"%ld\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
                lround(corner.x), lround(corner.y), CELL, square == 0 ? START_HEIGHT : CELL,
                fillOf(board, square));
    }
    fputs("</g>\n", out);
}

static void writeLabels(FILE *out, const BoardLayout *layout, const GameBoard *board) {
    for (int square = 0; square <= layout->lastSquare; square++) {
        const Point corner = cornerOf(layout, square);
        const long x = lround(corner.x);
        const long y = lround(corner.y);
        fprintf(out, "<text x=\"%ld\" y=\"%ld\">", x + 60, y + 270);
        if (square == 0) {
            fputs("Start</text>\n", out);
        } else {
            fprintf(out, "%d</text>\n", square);
        }
        const int to = GameBoard_getDestination(board, square);
        if (to != square) {
            fprintf(out, "<text x=\"%ld\" y=\"%ld\" font-size=\"%d\">%s %d</text>\n", x + 60,
                    y + CELL - 60, to < 100 ? 160 : 130, to > square ? "up to" : "down to", to);
        }
    }
}

ChutesStatus BoardFile_writeSvg(FILE *out, const GameBoard *board) {
    const BoardLayout layout = BoardLayout_make(board, CHUTES_MAX_SQUARES);
    const int width = layout.columns * CELL + 2 * MARGIN;
    const int height = layout.rows * CELL + START_HEIGHT + 2 * MARGIN;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%dmm\" height=\"%dmm\" "
            "viewBox=\"0 0 %d %d\" font-family=\"Helvetica, Arial, sans-serif\" "
            "font-size=\"250\" font-weight=\"bold\">\n"
            "<title>Chutes and Ladders, %d squares</title>\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
            PAPER_WIDTH_MM, PAPER_WIDTH_MM * height / width, width, height, layout.lastSquare);
    writeSquares(out, &layout, board);
    writeJumps(out, &layout, board, false);
    writeJumps(out, &layout, board, true);

    /* Numbers come last, each on a white halo, so that no jump can hide one. */
    fputs("<g fill=\"#fff\" stroke=\"#fff\" stroke-width=\"60\" stroke-linejoin=\"round\" "
          "aria-hidden=\"true\">\n",
          out);
    writeLabels(out, &layout, board);
    fputs("</g>\n<g fill=\"#1d2733\">\n", out);
    writeLabels(out, &layout, board);
    fputs("</g>\n</svg>\n", out);
    return fflush(out) != 0 || ferror(out) ? CHUTES_WRITE_FAILED : CHUTES_OK;
}
