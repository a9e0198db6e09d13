#include "Panes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/base/Style.h"
#include "cli/base/System.h"
#include "house/Bounds.h"

enum {
    MOST_LIT_PATHS = 6 /* with more jumps within reach, only their marks are lit */
};

/* Shape tells a ladder from a chute, so nothing rests on telling green from red. */
static const Colour CHEQUER[] = {{254, OWN}, {231, OWN}};
static const Colour NO_SQUARE = {250, OWN};
static const Colour LADDER_FEET[] = {{157, OWN}, {194, OWN}};
static const Colour CHUTE_TOPS[] = {{224, OWN}, {217, OWN}};
static const Colour FINISH = {220, OWN};
static const Colour MISS_TURN = {183, OWN};
static const Colour ROLL_AGAIN = {153, OWN};
static const Colour LADDER = {94, CYAN};
static const Colour LIT_LADDER = {52, CYAN};
static const Colour FADED_LADDER = {180, OWN};
static const Colour CHUTES[CHUTE_COLOURS] = {
    {211, YELLOW}, {75, YELLOW}, {43, YELLOW}, {141, YELLOW}};
static const Colour FADED_CHUTES[CHUTE_COLOURS] = {{225, OWN}, {153, OWN}, {158, OWN}, {189, OWN}};
static const Pen NUMBER = {.ink = {16, OWN}};
static const Pen ARROW = {.ink = {244, OWN}};
static const Pen LADDER_MARK = {.ink = {22, CYAN}, .isBold = true};
static const Pen CHUTE_MARK = {.ink = {88, YELLOW}, .isBold = true};

/* ---- Squares ---- */

static Colour findGround(const Scene *scene, int square) {
    const BoardArt *art = &scene->art;
    const Rules *rules = &scene->match->setup->rules;
    const int to = Board_getDestination(art->board, square);
    if (square == art->layout.lastSquare) {
        return FINISH;
    }
    if (to != square) {
        return (to > square ? LADDER_FEET : CHUTE_TOPS)[art->isCrowded && square % 2 != 0];
    }
    if (rules->missTurn[square] || rules->rollAgain[square]) {
        return rules->missTurn[square] ? MISS_TURN : ROLL_AGAIN;
    }
    return CHEQUER[square % 2];
}

static const char *findArrow(const BoardArt *art, int square) {
    if (square % art->layout.columns == 0) {
        return Style_choose("↑", "");
    }
    const bool runsRight = (square - 1) / art->layout.columns % 2 == 0;
    return runsRight ? Style_choose("→", ">") : Style_choose("←", "<");
}

static void drawSquare(const Canvas *canvas, const Scene *scene, int square) {
    const BoardArt *art = &scene->art;
    const Area area = BoardArt_getArea(art, square);
    Canvas_fill(canvas, area, findGround(scene, square));
    if (square != art->layout.lastSquare) {
        const int digits = snprintf(NULL, 0, "%d", square);
        Canvas_write(canvas, (Point){area.x + digits, area.y}, ARROW, findArrow(art, square));
    }
    /* With no chequer, a line parts the rows, and is open where the way turns up. */
    const bool isAboveTurn = square > 1 && (square - 1) % art->layout.columns == 0;
    for (int x = 0; x < area.width && !Screen_hasManyColours() && !isAboveTurn; x++) {
        Canvas_write(canvas, (Point){area.x + x, area.y + area.height - 1},
                     Palette_getPen(INK_FAINT), "_");
    }
}

static void labelSquare(const Canvas *canvas, const Scene *scene, int square) {
    const BoardArt *art = &scene->art;
    const Area area = BoardArt_getArea(art, square);
    const int to = Board_getDestination(art->board, square);
    const bool isLast = square == art->layout.lastSquare;
    const char *sign = MoveTable_isTrap(scene->match->setup->moves, square) ? "!" : "";
    char text[24];
    Pen pen = NUMBER;
    pen.isBold = to != square || isLast;
    snprintf(text, sizeof text, "%d%s", square, isLast ? Style_chooseRich("★", "*") : sign);
    Canvas_write(canvas, (Point){area.x, area.y}, pen, text);
    if (isLast) {
        Canvas_write(canvas, (Point){area.x, area.y + 1}, pen, "WIN");
    } else if (to != square) {
        pen = to > square ? LADDER_MARK : CHUTE_MARK;
        pen.isReversed = scene->isInReach[square] && !scene->moving && Screen_hasManyColours();
        snprintf(text, sizeof text, "%s%d", Style_getJumpMark(square, to), to);
        Canvas_write(canvas, (Point){area.x, area.y + area.height - 1}, pen, text);
    } else {
        static const char *const LABELS[] = {[SQUARE_PLAIN] = "",
                                             [SQUARE_MISS_TURN] = "miss",
                                             [SQUARE_ROLL_AGAIN] = "again",
                                             [SQUARE_WORDS] = "?"};
        Canvas_write(canvas, (Point){area.x, area.y + area.height - 1}, pen,
                     LABELS[Setup_getSquareKind(scene->match->setup, square)]);
    }
}

/* ---- Jumps ---- */

static const char *findArrowhead(const Path *path) {
    const int across = path->end.x - path->start.x;
    if (abs(across) <= 4 * (path->end.y - path->start.y)) {
        return Style_choose("▼", "v");
    }
    return across > 0 ? Style_chooseRich("►", ">") : Style_chooseRich("◄", "<");
}

/* In the order of drawing. */
typedef enum Layer {
    LAYER_NONE,
    LAYER_CHUTES,
    LAYER_LADDERS,
    LAYER_LIT,
    LAYER_ENDS
} Layer;

static Layer findLayer(const Scene *scene, int from) {
    const BoardArt *art = &scene->art;
    const int to = Board_getDestination(art->board, from);
    /* On squares of two rows, every path would run over some number. */
    const bool isQuiet = art->isCrowded || art->squareHeight <= 2 || !Screen_hasManyColours() ||
                         !System_hasRichFont();
    const bool isLit = scene->flight.jump != 0
                           ? scene->flight.jump == from
                           : scene->isInReach[from] && scene->jumpsInReach <= MOST_LIT_PATHS;
    if (to == from || (isQuiet && !isLit)) {
        return LAYER_NONE;
    }
    if (isLit) {
        return LAYER_LIT;
    }
    return to > from ? LAYER_LADDERS : LAYER_CHUTES;
}

static void drawJump(const Canvas *canvas, const Scene *scene, int from, Layer layer) {
    const Path *path = &scene->art.paths[from];
    const int size = scene->art.squareHeight;
    const bool isFaded = scene->flight.jump != 0 && scene->flight.jump != from;
    Pen pen = {.ink = findLayer(scene, from) == LAYER_LIT ? LIT_LADDER : LADDER, .isBold = true};
    if (isFaded) {
        pen = (Pen){.ink = path->bend != 0 ? ARROW.ink : FADED_LADDER, .isFaint = true};
    }
    if (path->bend != 0 && layer == LAYER_ENDS) {
        Canvas_write(canvas, path->start, pen, Style_choose("●", "O"));
        Canvas_write(canvas, path->end, pen, findArrowhead(path));
    } else if (layer == LAYER_ENDS) {
        Canvas_write(canvas, path->end, pen, Style_choose("▲", "^"));
    } else if (path->bend != 0) {
        const Colour *colours = isFaded ? FADED_CHUTES : CHUTES;
        Canvas_drawChute(canvas, path, 2 + 1.5 * size, colours[path->colour]);
    } else {
        Canvas_drawLadder(canvas, path, size + 2, pen);
    }
}

static void drawJumps(const Canvas *canvas, const Scene *scene) {
    for (Layer layer = LAYER_CHUTES; layer <= LAYER_ENDS; layer++) {
        for (int from = 1; from < scene->art.layout.lastSquare; from++) {
            const Layer own = findLayer(scene, from);
            if (own == layer || (own != LAYER_NONE && layer == LAYER_ENDS)) {
                drawJump(canvas, scene, from, layer);
            }
        }
    }
}

/* ---- The pane ---- */

/* Moves the view as little as keeps `focus` a third of the way in from each edge. */
static int follow(int scroll, int focus, int view, int whole) {
    const int margin = view / 3;
    return clamp(clamp(scroll, focus + margin + 1 - view, focus - margin), 0, whole - view);
}

/* An arrow outside the board, where each row begins. */
static void drawRowArrows(const Scene *scene, Area pane) {
    const BoardArt *art = &scene->art;
    for (int square = 1; square <= art->layout.lastSquare; square += art->layout.columns) {
        const Area area = BoardArt_getArea(art, square);
        const int y = area.y + (area.height - 1) / 2 - scene->scroll.y;
        if (y >= 0 && y < pane.height && area.x == 0) {
            Screen_putText((Point){pane.x - 1, pane.y + y}, 1, INK_PLAIN,
                           Style_chooseRich("►", ">"));
        } else if (y >= 0 && y < pane.height) {
            Screen_putText((Point){pane.x + pane.width, pane.y + y}, 1, INK_PLAIN,
                           Style_chooseRich("◄", "<"));
        }
    }
}

static void paint(const Canvas *canvas, const Scene *scene) {
    const BoardArt *art = &scene->art;
    const Area start = BoardArt_getArea(art, 0);
    Canvas_fill(canvas, canvas->view, NO_SQUARE);
    for (int square = 1; square <= art->layout.lastSquare; square++) {
        drawSquare(canvas, scene, square);
    }
    drawJumps(canvas, scene);
    for (int square = 1; square <= art->layout.lastSquare; square++) {
        labelSquare(canvas, scene, square);
    }
    Canvas_fill(canvas, start, Palette_getPen(INK_PLAIN).paper);
    Canvas_fill(canvas, (Area){0, start.y, START_WIDTH, 1}, Palette_getPen(INK_START).paper);
    Canvas_write(canvas, (Point){0, start.y}, Palette_getPen(INK_START), "Start");
}

void BoardPane_draw(Scene *scene, Area area) {
    const BoardArt *art = &scene->art;
    const Area pane = {area.x + 1, area.y, smaller(area.width - 2, art->width),
                       smaller(area.height, art->height)};
    const Point focus = BoardTokens_findMover(scene);
    scene->scroll.x = follow(scene->scroll.x, focus.x, pane.width, art->width);
    scene->scroll.y = follow(scene->scroll.y, focus.y, pane.height, art->height);
    const Canvas canvas = {{scene->scroll.x, scene->scroll.y, pane.width, pane.height},
                           calloc((size_t)pane.width * (size_t)pane.height, sizeof(Cell))};
    if (canvas.cells != NULL) {
        paint(&canvas, scene);
        Canvas_show(&canvas, (Point){pane.x, pane.y});
        drawRowArrows(scene, pane);
        BoardTokens_draw(scene, &canvas, pane);
    }
    free(canvas.cells);
}
