/* The board as a picture. Coordinates are printed as whole numbers, so that the locale's decimal
 * point cannot reach the file. */
#include "BoardSvg.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

#include "chutes/BoardFile.h"
#include "chutes/BoardLayout.h"
#include "chutes/RulesText.h"
#include "common/Bounds.h"

enum {
    CELL = 1000,
    MARGIN = 150,
    START_HEIGHT = 600, /* of the strip below the board that holds square 0 */
    RAIL_OFFSET = 110,
    RUNG_SPACING = 230,
    BEND_LENGTH = 1300,
    BEND_DEPTH = 420,
    ARROW_LENGTH = 330,
    ARROW_WIDTH = 210, /* on each side */
    CHECKS = 8,        /* across the Finish */
    LETTERS_IN_LINE = 90,
    LINES_IN_WIDTH = 36,  /* of the rules, whose size goes with the page's */
    PAPER_WIDTH_MM = 190, /* this and the next fit both A4 and Letter */
    PAPER_HEIGHT_MM = 255
};

typedef struct Point {
    double x;
    double y;
} Point;

/* The straight way from a jump's start to its arrowhead. */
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
    return (Span){start,
                  {(end.x - start.x) / length, (end.y - start.y) / length},
                  length - 0.6 * ARROW_LENGTH};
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
    const double step =
        (span->length - RUNG_SPACING) / bends; /* it straightens for the arrowhead */
    const double depth = fmin(BEND_DEPTH, step / 3);
    writePoint(out, "M", span, 0, 0);
    for (int bend = 0; bend < bends; bend++) {
        writePoint(out, "Q", span, (bend + 0.5) * step, bend % 2 == 0 ? depth : -depth);
        writePoint(out, " ", span, (bend + 1) * step, 0);
    }
    writePoint(out, "L", span, span->length, 0);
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

static void writeArrowhead(FILE *out, const Span *span, const char *outline, const char *body) {
    fprintf(out, "<path class=\"arrow\" fill=\"%s\" stroke=\"%s\" stroke-width=\"24\" d=\"", body,
            outline);
    writePoint(out, "M", span, span->length + ARROW_LENGTH - 40, 0);
    writePoint(out, "L", span, span->length - 40, ARROW_WIDTH);
    writePoint(out, "L", span, span->length - 40, -ARROW_WIDTH);
    fputs("z\"/>\n", out);
}

static void writeLadder(FILE *out, const Span *span) {
    writeOutlined(out, writeLadderPath, span, "#4d3311", "#d9a441", 34);
    writeArrowhead(out, span, "#4d3311", "#d9a441");
}

static void writeChute(FILE *out, const Span *span, int from) {
    static const char *const COLOURS[] = {"#e5533d", "#f08a24", "#d6477e", "#9b6bd3", "#3d9be9"};
    writeOutlined(out, writeChutePath, span, "#4a2330", COLOURS[from % 5], 130);
    fprintf(out,
            "<circle cx=\"%ld\" cy=\"%ld\" r=\"125\" fill=\"#4a2330\" stroke=\"%s\" "
            "stroke-width=\"60\"/>\n",
            lround(span->start.x), lround(span->start.y), COLOURS[from % 5]);
    writeArrowhead(out, span, "#4a2330", COLOURS[from % 5]);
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
            writeLadder(out, &span);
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

static void writeSquares(FILE *out, const BoardLayout *layout, const GameBoard *board,
                         const char *const *fills) {
    fputs("<g stroke=\"#5b6773\" stroke-width=\"14\">\n", out);
    for (int square = 0; square <= layout->lastSquare; square++) {
        const Point corner = cornerOf(layout, square);
        fprintf(out, "<rect x=\"%ld\" y=\"%ld\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
                lround(corner.x), lround(corner.y), CELL, square == 0 ? START_HEIGHT : CELL,
                fills != NULL ? fills[square] : fillOf(board, square));
    }
    fputs("</g>\n", out);
}

/* A heavy frame and a chequered strip, which stand out in grey too. */
static void writeFinish(FILE *out, const BoardLayout *layout) {
    const Point corner = cornerOf(layout, layout->lastSquare);
    const long x = lround(corner.x);
    const long y = lround(corner.y);
    const long side = CELL / CHECKS;
    fputs("<path fill=\"#1d2733\" d=\"", out);
    for (int i = 0; i < CHECKS; i++) {
        fprintf(out, "M%ld %ldh%ldv%ldh%ldz", x + i * side, y + CELL - (1 + i % 2) * side, side,
                side, -side);
    }
    fprintf(out,
            "\"/>\n<path fill=\"none\" stroke=\"#1d2733\" stroke-width=\"44\" d=\"M%ld "
            "%ldh%dv%dh%dz\"/>\n",
            x, y, CELL, CELL, -CELL);
}

/* A triangle and the square where the jump ends: short enough to stay inside its own square. */
static void writeJumpLabel(FILE *out, long x, long y, int from, int to) {
    fprintf(
        out,
        "<path d=\"M%ld %ldh130l-65 %dz\"/><text x=\"%ld\" y=\"%ld\" font-size=\"180\">%d</text>\n",
        x, to > from ? y : y - 125, to > from ? -125 : 125, x + 155, y, to);
}

static void writeLabels(FILE *out, const BoardLayout *layout, const GameBoard *board) {
    for (int square = 0; square <= layout->lastSquare; square++) {
        const Point corner = cornerOf(layout, square);
        const long x = lround(corner.x) + 60;
        const long y = lround(corner.y);
        fprintf(out, "<text x=\"%ld\" y=\"%ld\">%s%.0d</text>\n", x, y + 270,
                square == 0 ? "Start" : "", square);
        const int to = GameBoard_getDestination(board, square);
        if (to != square) {
            writeJumpLabel(out, x, y + CELL - 60, square, to);
        } else if (square == layout->lastSquare) {
            fprintf(out, "<text x=\"%ld\" y=\"%ld\">Finish</text>\n", x + 20, y + 620);
        }
    }
}

/* ---- The page ---- */

typedef struct Page {
    BoardLayout layout;
    char rules[sizeof(RulesSummary) + 16];
    int width;
    int boardHeight;
    int lineHeight;
    int height;
} Page;

/* Up to a comma, if the rest of the text is too long for a line. */
static int measureLine(const char *text) {
    int length = smaller((int)strlen(text), LETTERS_IN_LINE);
    while (text[length] != '\0' && text[length - 1] != ',' && length > LETTERS_IN_LINE / 2) {
        length--;
    }
    return length;
}

static Page layOut(const GameBoard *board, const Rules *rules) {
    Page page = {.layout = BoardLayout_make(board, CHUTES_MAX_SQUARES)};
    snprintf(page.rules, sizeof page.rules, "Rules: %s", RulesText_summarize(rules).text);
    page.width = page.layout.columns * CELL + 2 * MARGIN;
    page.height = page.boardHeight = page.layout.rows * CELL + START_HEIGHT + 2 * MARGIN;
    page.lineHeight = page.width / LINES_IN_WIDTH;
    for (const char *line = page.rules; *line != '\0'; line += measureLine(line)) {
        page.height += page.lineHeight;
    }
    return page;
}

void chutes_BoardSvg_draw(FILE *out, const GameBoard *board, const Rules *rules,
                          const char *const *fills) {
    const Page page = layOut(board, rules);
    const BoardLayout *layout = &page.layout;
    fprintf(out,
            "viewBox=\"0 0 %d %d\" font-size=\"250\" font-weight=\"bold\">\n"
            "<title>Chutes and Ladders, %d squares</title>\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
            page.width, page.height, layout->lastSquare);
    writeSquares(out, layout, board, fills);
    writeFinish(out, layout);
    fprintf(out, "<g%s>\n", fills != NULL ? " opacity=\"0.6\"" : "");
    writeJumps(out, layout, board, false);
    writeJumps(out, layout, board, true);

    /* Numbers come last, each on a white halo, so that no jump can hide one. */
    fputs("</g>\n<g fill=\"#fff\" stroke=\"#fff\" stroke-width=\"60\" stroke-linejoin=\"round\" "
          "aria-hidden=\"true\">\n",
          out);
    writeLabels(out, layout, board);
    fputs("</g>\n<g fill=\"#1d2733\">\n", out);
    writeLabels(out, layout, board);
    int y = page.boardHeight + page.lineHeight / 2;
    for (const char *line = page.rules; *line != '\0';
         line += measureLine(line), y += page.lineHeight) {
        fprintf(out,
                "<text x=\"%d\" y=\"%d\" font-size=\"%d\" font-weight=\"normal\">%.*s</text>\n",
                MARGIN, y, page.lineHeight * 2 / 3, measureLine(line), line);
    }
    fputs("</g>\n</svg>\n", out);
}

ChutesStatus BoardFile_writeSvgWithRules(FILE *out, const GameBoard *board, const Rules *rules) {
    const Page page = layOut(board, rules);
    const int width = smaller(PAPER_WIDTH_MM, PAPER_HEIGHT_MM * page.width / page.height);
    fprintf(out, SVG_ROOT "width=\"%dmm\" height=\"%dmm\" ", width,
            width * page.height / page.width);
    chutes_BoardSvg_draw(out, board, rules, NULL);
    return fflush(out) != 0 || ferror(out) ? CHUTES_WRITE_FAILED : CHUTES_OK;
}

ChutesStatus BoardFile_writeSvg(FILE *out, const GameBoard *board) {
    return BoardFile_writeSvgWithRules(out, board, NULL);
}
