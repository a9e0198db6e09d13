/* The board as a picture. Coordinates are printed as whole numbers, so that the locale's decimal
 * point cannot reach the file. */
#include "BoardSvg.h"

#include <math.h>
#include <stdbool.h>

#include "SvgText.h"
#include "house/Bounds.h"

enum {
    RAIL_OFFSET = 110,
    RUNG_SPACING = 230,
    BEND_LENGTH = 1300,
    BEND_DEPTH = 420,
    ARROW_LENGTH = 330,
    ARROW_WIDTH = 210,      /* on each side */
    CLEAR_OF_NUMBERS = 130, /* how far to the right an upright jump stands */
    LADDER_SIDE = 260,      /* or these, where the two kinds share a column */
    CHUTE_SIDE = -90,
    CHECKS = 8,      /* across the Finish */
    WORDS_TOP = 330, /* under the number */
    WORDS_WIDTH = 920,
    LARGEST_FONT = 190
};

typedef struct Vector {
    double x;
    double y;
} Vector;

/* The straight way from a jump's start to its arrowhead. */
typedef struct Span {
    Vector start;
    Vector direction;
    double length;
} Span;

static Vector cornerOf(const BoardLayout *layout, int square) {
    const BoardCell cell = BoardLayout_locate(layout, square);
    return (Vector){cell.column * CELL, cell.row * CELL};
}

static const char *getWords(const Picture *picture, int square) {
    return picture->details != NULL && picture->details->words[square] != NULL
               ? picture->details->words[square]
               : "";
}

static bool isMarked(const Picture *picture, int square) {
    return picture->rules->missTurn[square] || picture->rules->rollAgain[square];
}

/* Below and to the right of the middle, away from the square's number; or else above its words. */
static Vector anchorOf(const Picture *picture, int square) {
    const Vector corner = cornerOf(&picture->layout, square);
    const bool isFull = getWords(picture, square)[0] != '\0' || isMarked(picture, square);
    return (Vector){corner.x + 0.56 * CELL,
                    corner.y + (square == 0 || isFull ? 0.22 : 0.56) * CELL};
}

/* Whether an upright jump of the other kind runs through some of the same squares. */
static bool sharesColumn(const Picture *picture, int from, int to) {
    const BoardLayout *layout = &picture->layout;
    const int column = BoardLayout_locate(layout, from).column;
    for (int start = 1; start < layout->lastSquare; start++) {
        const int end = Board_getDestination(picture->board, start);
        const bool isOtherKind = end != start && (end > start) != (to > from);
        const bool overlaps =
            smaller(start, end) <= larger(from, to) && larger(start, end) >= smaller(from, to);
        if (isOtherKind && overlaps && BoardLayout_locate(layout, start).column == column &&
            BoardLayout_locate(layout, end).column == column) {
            return true;
        }
    }
    return false;
}

static Span spanOf(const Picture *picture, int from, int to) {
    Vector start = anchorOf(picture, from);
    Vector end = anchorOf(picture, to);
    if (start.x == end.x) {
        const int side = to > from ? LADDER_SIDE : CHUTE_SIDE;
        start.x = end.x += sharesColumn(picture, from, to) ? side : CLEAR_OF_NUMBERS;
    }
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
    const double depth = fmin(span->direction.x == 0 ? BEND_DEPTH / 2.0 : BEND_DEPTH, step / 3);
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

static void writeJumps(FILE *out, const Picture *picture, bool ladders) {
    for (int from = 1; from < picture->layout.lastSquare; from++) {
        const int to = Board_getDestination(picture->board, from);
        if (to == from || (to > from) != ladders) {
            continue;
        }
        const Span span = spanOf(picture, from, to);
        fprintf(out, "<g class=\"%s\" data-from=\"%d\" fill=\"none\" stroke-linecap=\"round\">",
                ladders ? "ladder" : "chute", from);
        fprintf(out, "<title>%d to %d</title>\n", from, to);
        if (ladders) {
            writeLadder(out, &span);
        } else {
            writeChute(out, &span, from);
        }
        fputs("</g>\n", out);
    }
}

void chutes_Picture_drawJumps(FILE *out, const Picture *picture) {
    writeJumps(out, picture, false);
    writeJumps(out, picture, true);
}

static const char *fillOf(const Picture *picture, int square) {
    const int to = Board_getDestination(picture->board, square);
    if (picture->fills != NULL) {
        return picture->fills[square];
    }
    if (square == picture->rules->start || square == picture->layout.lastSquare) {
        return "#ffd95a";
    }
    if (to != square) {
        return to > square ? "#c4e8bd" : "#fbcfc7";
    }
    if (isMarked(picture, square)) {
        return picture->rules->missTurn[square] ? "#d9cdee" : "#b9e4f5";
    }
    return square % 2 == 0 ? "#e3edf5" : "#fffdf6";
}

static void writeSquares(FILE *out, const Picture *picture) {
    fputs("<g stroke=\"#5b6773\" stroke-width=\"14\">\n", out);
    for (int square = 0; square <= picture->layout.lastSquare; square++) {
        const Vector corner = cornerOf(&picture->layout, square);
        fprintf(out, "<rect x=\"%ld\" y=\"%ld\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
                lround(corner.x), lround(corner.y), CELL, square == 0 ? START_HEIGHT : CELL,
                fillOf(picture, square));
    }
    fputs("</g>\n", out);
}

/* A heavy frame and a chequered strip, which stand out in grey too. */
static void writeFinish(FILE *out, const BoardLayout *layout) {
    const Vector corner = cornerOf(layout, layout->lastSquare);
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

/* ---- Signs and words ---- */

void chutes_Sign_draw(FILE *out, Sign sign, int x, int y, int size) {
    /* Each is a path in a box of 20 by 20. They differ in shape, so that they work in grey. */
    static const char *const PATHS[SIGNS] = {
        [SIGN_LADDER] = "M2 18h16L10 2z",
        [SIGN_CHUTE] = "M2 2h16L10 18z",
        [SIGN_WAY] = "M1 8h10V3l8 7-8 7v-5H1z",
        [SIGN_MISS_TURN] = "M6 0h8l6 6v8l-6 6H6l-6-6V6zM6 5v10h3V5zM11 5v10h3V5z",
        [SIGN_ROLL_AGAIN] = "M10 2A8 8 0 1 0 18 11h-3A5 5 0 1 1 10 5v3l7-4-7-4z",
        [SIGN_LISTED] = "M3 0h14v20H3zM5 2v16h10V2zM7 4h6v2H7zM7 9h6v2H7zM7 14h6v2H7z"};
    fprintf(out,
            "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" viewBox=\"0 0 20 20\">"
            "<path stroke=\"none\" fill-rule=\"evenodd\" d=\"%s\"/></svg>\n",
            x, y, size, size, PATHS[sign]);
}

/* In the largest font that fits, or with a font of 0. */
static TextBox placeText(const Picture *picture, int square, const char *text) {
    const Vector corner = cornerOf(&picture->layout, square);
    const bool hasFoot = square == picture->layout.lastSquare ||
                         Board_getDestination(picture->board, square) != square;
    const int height = CELL - WORDS_TOP - (hasFoot ? 250 : 30);
    TextBox box = {(int)corner.x + (CELL - WORDS_WIDTH) / 2, (int)corner.y + WORDS_TOP, WORDS_WIDTH,
                   smaller(larger(LARGEST_FONT, picture->smallestFont), 2 * picture->smallestFont),
                   .isCentred = true};
    while (!chutes_SvgText_fits(box, height, text)) {
        if (box.font <= picture->smallestFont) {
            return (TextBox){0};
        }
        box.font = larger(box.font * 9 / 10, picture->smallestFont);
    }
    box.y += (height - chutes_SvgText_write(NULL, box, text)) / 2;
    return box;
}

bool chutes_Picture_hasSign(const Picture *picture, int square, Sign sign) {
    const int to = Board_getDestination(picture->board, square);
    const char *words = getWords(picture, square);
    const bool has[SIGNS] = {false,
                             to > square,
                             to < square,
                             square < picture->layout.lastSquare,
                             picture->rules->missTurn[square],
                             picture->rules->rollAgain[square]};
    return sign == SIGN_LISTED ? words[0] != '\0' && placeText(picture, square, words).font == 0
                               : has[sign];
}

/* A mark is large, unless it must leave room for words. */
static void writeMiddle(FILE *out, const Picture *picture, int square, int x, int y) {
    const char *words = getWords(picture, square);
    const Sign mark = picture->rules->missTurn[square] ? SIGN_MISS_TURN : SIGN_ROLL_AGAIN;
    if (isMarked(picture, square) && words[0] == '\0') {
        chutes_Sign_draw(out, mark, x + 250, y + 400, CELL / 2);
    } else if (isMarked(picture, square)) {
        chutes_Sign_draw(out, mark, x + 500, y + 50, CELL / 4);
    }
    if (chutes_Picture_hasSign(picture, square, SIGN_LISTED)) {
        chutes_Sign_draw(out, SIGN_LISTED, x + 330, y + 400, CELL / 3);
    } else if (words[0] != '\0') {
        fputs("<g font-weight=\"normal\" stroke-width=\"110\">", out);
        chutes_SvgText_write(out, placeText(picture, square, words), words);
        fputs("</g>", out);
    }
}

static void writeLabels(FILE *out, const Picture *picture, int square) {
    const BoardLayout *layout = &picture->layout;
    const Vector corner = cornerOf(layout, square);
    const int x = (int)corner.x;
    const int y = (int)corner.y;
    const int to = Board_getDestination(picture->board, square);
    const char *name = square > 0 ? "" : picture->rules->start == 0 ? "Start" : "0";
    fprintf(out, "<text x=\"%d\" y=\"%d\">%s%.0d</text>\n", x + 60, y + 270, name, square);
    if (to != square) {
        chutes_Sign_draw(out, to > square ? SIGN_LADDER : SIGN_CHUTE, x + 50, y + CELL - 205, 160);
        fprintf(out, "<text x=\"%d\" y=\"%d\" font-size=\"180\">%d</text>\n", x + 215,
                y + CELL - 60, to);
    } else if (getWords(picture, square)[0] == '\0' && !isMarked(picture, square) &&
               (square == layout->lastSquare || (square == 1 && picture->rules->start == 1))) {
        fprintf(out, "<text x=\"%d\" y=\"%d\">%s</text>\n", x + 80, y + 620,
                square == 1 ? "Start" : "Finish");
    }
    if (square < layout->lastSquare) {
        const int turn =
            square % layout->columns == 0 ? 270 : (square - 1) / layout->columns % 2 * 180;
        fprintf(out, "<g opacity=\"0.55\" transform=\"rotate(%d %d %d)\">", turn, x + 870, y + 140);
        chutes_Sign_draw(out, SIGN_WAY, x + 785, y + 55, 170);
        fputs("</g>", out);
    }
    writeMiddle(out, picture, square, x, y);
}

void chutes_Picture_draw(FILE *out, const Picture *picture, int x, int y, int width, int height) {
    const int last = picture->layout.lastSquare;
    bool fades = picture->fills != NULL;
    for (int square = 1; square <= last; square++) {
        fades |= getWords(picture, square)[0] != '\0';
    }
    fprintf(out,
            "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" viewBox=\"%d %d %d %d\" "
            "font-size=\"250\" font-weight=\"bold\">\n",
            x, y, width, height, -MARGIN, -MARGIN, Picture_getWidth(picture),
            Picture_getHeight(picture));
    writeSquares(out, picture);
    writeFinish(out, &picture->layout);
    fprintf(out, "<g%s>\n", fades ? " opacity=\"0.6\"" : "");
    chutes_Picture_drawJumps(out, picture);

    /* Numbers and words come last, on a white halo, so that no jump can hide one. */
    for (int layer = 0; layer < 2; layer++) {
        fputs(layer == 0 ? "</g>\n<g fill=\"#fff\" stroke=\"#fff\" stroke-width=\"50\" "
                           "stroke-linejoin=\"round\" aria-hidden=\"true\">\n"
                         : "</g>\n<g fill=\"#1d2733\">\n",
              out);
        for (int square = 0; square <= last; square++) {
            writeLabels(out, picture, square);
        }
    }
    fputs("</g>\n</svg>\n", out);
}
