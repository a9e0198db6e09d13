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
    int perRow;
    int shown; /* if fewer than there are tokens, a count stands beside the number */
} Slots;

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
    const int label = Scene_getLabelWidth(scene);
    slots.width = clamp(slots.body.width / tokens, label, label + 2);
    slots.perRow = slots.body.width / slots.width;
    const int inBody = slots.perRow * slots.body.height;
    slots.shown = tokens <= inBody + slots.beside.width / slots.width ? tokens : inBody;
    return slots;
}

static Point placeOfSlot(const Slots *slots, int index, bool centred) {
    const int inBody = slots->perRow * slots->body.height;
    if (index >= inBody) {
        return (Point){slots->beside.x + slots->beside.width - (index - inBody + 1) * slots->width,
                       slots->beside.y};
    }
    const int spare = slots->body.width - smaller(slots->shown, slots->perRow) * slots->width;
    return (Point){slots->body.x + (centred ? (spare + 1) / 2 : 0) +
                       index % slots->perRow * slots->width,
                   slots->body.y + index / slots->perRow};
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
    const int players = scene->match->players;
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
            Point at = placeOfSlot(&slots, index, square != 0);
            if (project(scene, pane, &at, slots.width)) {
                Scene_putToken(scene, seat, at, slots.width);
            }
        } else if (index == slots.shown) {
            drawOverflow(scene, pane, &slots, tokens[square] - slots.shown);
        }
    }
}

static void drawFlyingToken(const Scene *scene, Area pane, Point centre) {
    const int width = Scene_getLabelWidth(scene) + 2;
    Point at = {clamp(centre.x - width / 2, 0, scene->art.width - width), centre.y};
    if (project(scene, pane, &at, width)) {
        Scene_putToken(scene, scene->seatInTurn, at, width);
    }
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
            Screen_putGlyph((Point){area.x + x, area.y + y}, pixel->glyph, pixel->ink,
                            pixel->paper);
        }
    }
    drawRestingTokens(scene, area);
    if (scene->flying) {
        drawFlyingToken(scene, area, focus);
    }
}
