#include "Panes.h"

#include <stdio.h>

#include "common/Bounds.h"

enum {
    START_LABEL_WIDTH = 6,
    COUNT_WIDTH = 5
};

/* Moves the view as little as keeps `focus` a third of the way in from each edge. */
static int follow(int scroll, int focus, int view, int whole) {
    const int margin = view / 3;
    return clamp(clamp(scroll, focus + margin + 1 - view, focus - margin), 0, whole - view);
}

static Point findFocus(const Scene *scene) {
    if (scene->flying) {
        return BoardArt_followJump(&scene->art, scene->flight.from, scene->flight.to,
                                   scene->flight.progress);
    }
    const Area square = BoardArt_getArea(&scene->art, scene->positions[scene->seatInTurn - 1]);
    return (Point){square.x + scene->art.squareWidth / 2, square.y + square.height / 2};
}

/* Turns a point of the art into one of the screen. False if `width` columns there do not show. */
static bool project(const Scene *scene, Area pane, Point *point, int width) {
    const Point inPane = {point->x - scene->scroll.x, point->y - scene->scroll.y};
    *point = (Point){pane.x + inPane.x, pane.y + inPane.y};
    return inPane.x >= 0 && inPane.x + width <= pane.width && inPane.y >= 0 &&
           inPane.y < pane.height;
}

/* Where the tokens on one square go: in the rows under its number, and then beside the number. */
typedef struct Slots {
    Area body;
    Area beside;
    int width; /* of a token */
    int height;
    int perRow;
    int inBody;
    int shown; /* if fewer than there are tokens, a count stands beside the number */
} Slots;

/* Tokens grow with the squares, but keep an odd height so that the label is in the middle. */
static Area findLargestToken(const Scene *scene) {
    const int height = scene->art.squareHeight >= 5 ? 3 : 1;
    return (Area){0, 0, scene->labelWidth + 2 * height, height};
}

static Slots findSlots(const Scene *scene, Area pane, int square, int tokens) {
    const Area area = BoardArt_getArea(&scene->art, square);
    Slots slots = {0};
    if (square == 0) {
        const int end =
            larger(smaller(area.width, pane.width) - COUNT_WIDTH, 2 * START_LABEL_WIDTH);
        slots.body = (Area){START_LABEL_WIDTH, area.y, end - START_LABEL_WIDTH, 1};
        slots.beside = (Area){end, area.y, COUNT_WIDTH, 1};
    } else {
        const int digits = snprintf(NULL, 0, "%d", square);
        slots.body = (Area){area.x, area.y + 1, area.width, area.height - 1};
        slots.beside = (Area){area.x + digits, area.y, area.width - digits, 1};
    }
    const Area largest = findLargestToken(scene);
    slots.width = clamp(slots.body.width / tokens, scene->labelWidth, largest.width);
    slots.perRow = larger(slots.body.width / slots.width, 1);
    slots.height = tokens <= slots.perRow ? smaller(largest.height, slots.body.height) : 1;
    slots.inBody = slots.perRow * (slots.body.height / slots.height);
    slots.shown = tokens <= slots.inBody + slots.beside.width / slots.width ? tokens : slots.inBody;
    return slots;
}

static Area areaOfSlot(const Slots *slots, int index, bool centred) {
    if (index >= slots->inBody) {
        return (Area){slots->beside.x + slots->beside.width -
                          (index - slots->inBody + 1) * slots->width,
                      slots->beside.y, slots->width, 1};
    }
    const int spare = slots->body.width - smaller(slots->shown, slots->perRow) * slots->width;
    return (Area){slots->body.x + (centred ? (spare + 1) / 2 : 0) +
                      index % slots->perRow * slots->width,
                  slots->body.y + index / slots->perRow, slots->width, slots->height};
}

static void drawToken(const Scene *scene, Area pane, int seat, Area area) {
    Point top = {area.x, area.y};
    Point bottom = {area.x, area.y + area.height - 1};
    if (project(scene, pane, &top, area.width) && project(scene, pane, &bottom, area.width)) {
        Tokens_put(Scene_getToken(scene, seat), (Area){top.x, top.y, area.width, area.height});
    }
}

static void drawOverflow(const Scene *scene, Area pane, const Slots *slots, int hidden) {
    char text[16];
    int width = snprintf(text, sizeof text, "+%d", hidden);
    if (width > slots->beside.width) {
        width = snprintf(text, sizeof text, "+");
    }
    Point at = {slots->beside.x + slots->beside.width - width, slots->beside.y};
    if (project(scene, pane, &at, width)) {
        Screen_putText(at, width, INK_DIE, text);
    }
}

/* Seats are taken from the one in turn onwards, so a crowd hides those who move last. */
static void drawRestingTokens(const Scene *scene, Area pane) {
    const int players = scene->game->players;
    int tokens[CHUTES_MAX_SQUARES + 1] = {0};
    int placed[CHUTES_MAX_SQUARES + 1] = {0};
    for (int waited = scene->flying; waited < players; waited++) {
        tokens[scene->positions[(scene->seatInTurn - 1 + waited) % players]]++;
    }
    for (int waited = scene->flying; waited < players; waited++) {
        const int seat = (scene->seatInTurn - 1 + waited) % players + 1;
        const int square = scene->positions[seat - 1];
        const Slots slots = findSlots(scene, pane, square, tokens[square]);
        const int index = placed[square]++;
        if (index < slots.shown) {
            drawToken(scene, pane, seat, areaOfSlot(&slots, index, square != 0));
        } else if (index == slots.shown) {
            drawOverflow(scene, pane, &slots, tokens[square] - slots.shown);
        }
    }
}

static void drawFlyingToken(const Scene *scene, Area pane, Point centre) {
    Area area = findLargestToken(scene);
    area.x = clamp(centre.x - area.width / 2, 0, scene->art.width - area.width);
    area.y = clamp(centre.y - area.height / 2, 0, scene->art.height - area.height);
    drawToken(scene, pane, scene->seatInTurn, area);
}

static void drawPixel(const Scene *scene, const Pixel *pixel, Point at) {
    const int jump = pixel->jumps[!scene->isLit[pixel->jumps[0]]];
    Paper paper = pixel->paper;
    if (scene->isLit[jump]) {
        paper = GameBoard_getDestination(scene->game->setup->board, jump) > jump ? PAPER_LIT_LADDER
                                                                                 : PAPER_LIT_CHUTE;
    }
    Screen_putGlyph(at, pixel->glyph, pixel->ink, paper);
}

void BoardPane_draw(Scene *scene, Area area) {
    const BoardArt *art = &scene->art;
    const Point focus = findFocus(scene);
    scene->scroll.x = follow(scene->scroll.x, focus.x, area.width, art->width);
    scene->scroll.y = follow(scene->scroll.y, focus.y, area.height, art->height);
    for (int y = 0; y < smaller(area.height, art->height); y++) {
        for (int x = 0; x < smaller(area.width, art->width); x++) {
            const Pixel *pixel =
                BoardArt_getPixel(art, (Point){scene->scroll.x + x, scene->scroll.y + y});
            drawPixel(scene, pixel, (Point){area.x + x, area.y + y});
        }
    }
    drawRestingTokens(scene, area);
    if (scene->flying) {
        drawFlyingToken(scene, area, focus);
    }
}
