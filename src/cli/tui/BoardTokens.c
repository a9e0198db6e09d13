#include "Panes.h"

#include <stdio.h>

#include "cli/base/System.h"
#include "house/Bounds.h"

enum {
    START_LABEL_WIDTH = START_WIDTH + 1,
    COUNT_WIDTH = 5
};

/* Turns a point of the art into one of the screen. False if `width` columns there do not show. */
static bool project(const Scene *scene, Area pane, Point *point, int width) {
    const Point inPane = {point->x - scene->scroll.x, point->y - scene->scroll.y};
    *point = (Point){pane.x + inPane.x, pane.y + inPane.y};
    return inPane.x >= 0 && inPane.x + width <= pane.width && inPane.y >= 0 &&
           inPane.y < pane.height;
}

/* Where the tokens on one square go: from the bottom row up, and then beside the number. */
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

static Area areaOfSlot(const Slots *slots, int index) {
    if (index >= slots->inBody) {
        return (Area){slots->beside.x + slots->beside.width -
                          (index - slots->inBody + 1) * slots->width,
                      slots->beside.y, slots->width, 1};
    }
    const int bottom = slots->body.y + slots->body.height - slots->height;
    return (Area){slots->body.x + index % slots->perRow * slots->width,
                  bottom - index / slots->perRow, slots->width, slots->height};
}

static void drawToken(const Scene *scene, Area pane, int seat, Area area) {
    Point top = {area.x, area.y};
    Point bottom = {area.x, area.y + area.height - 1};
    if (project(scene, pane, &top, area.width) && project(scene, pane, &bottom, area.width)) {
        Badge_put(Scene_getBadge(scene, seat), (Area){top.x, top.y, area.width, area.height});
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

/* A head makes a pawn of a token. */
static void drawHead(const Scene *scene, const Canvas *canvas, Area pane, int seat, Point at) {
    const Cell *cell = Canvas_getCell(canvas, at);
    if (project(scene, pane, &at, 1) && System_isUtf8()) {
        const Pen token = Palette_getPen(Scene_getBadge(scene, seat)->ink);
        Screen_putGlyph(at, L'●', (Pen){.ink = token.paper, .paper = cell->ground});
    }
}

static bool isInFlight(const Scene *scene) {
    return scene->flight.jump != 0 || scene->flight.hopsTo != 0;
}

/* Seats are taken from the one in turn onwards, so a crowd hides those who move last. */
static void drawRestingTokens(const Scene *scene, const Canvas *canvas, Area pane) {
    const int players = scene->match->players;
    int tokens[CHUTES_MAX_SQUARES + 1] = {0};
    int placed[CHUTES_MAX_SQUARES + 1] = {0};
    for (int waited = isInFlight(scene); waited < players; waited++) {
        tokens[scene->squares[(scene->seatInTurn - 1 + waited) % players]]++;
    }
    for (int waited = isInFlight(scene); waited < players; waited++) {
        const int seat = (scene->seatInTurn - 1 + waited) % players + 1;
        const int square = scene->squares[seat - 1];
        const Slots slots = findSlots(scene, pane, square, tokens[square]);
        const int index = placed[square]++;
        if (index < slots.shown) {
            const Area area = areaOfSlot(&slots, index);
            drawToken(scene, pane, seat, area);
            if (slots.shown <= slots.perRow && area.y > slots.body.y) {
                drawHead(scene, canvas, pane, seat, (Point){area.x + area.width / 2, area.y - 1});
            }
        } else if (index == slots.shown) {
            drawOverflow(scene, pane, &slots, tokens[square] - slots.shown);
        }
    }
}

static Point findRestingPoint(const Scene *scene, int square) {
    const Area area = BoardArt_getArea(&scene->art, square);
    const Area token = findLargestToken(scene);
    return (Point){area.x + (square == 0 ? START_LABEL_WIDTH : 0) + token.width / 2,
                   area.y + area.height - 1 - token.height / 2};
}

Point BoardTokens_findMover(const Scene *scene) {
    const Flight *flight = &scene->flight;
    if (flight->jump != 0) {
        return Path_getCell(&scene->art.paths[flight->jump], flight->progress);
    }
    const Point from = findRestingPoint(scene, scene->squares[scene->seatInTurn - 1]);
    if (flight->hopsTo == 0) {
        return from;
    }
    const Point to = findRestingPoint(scene, flight->hopsTo);
    return (Point){(from.x + to.x) / 2, (from.y + to.y) / 2 - (from.y == to.y)};
}

void BoardTokens_draw(const Scene *scene, const Canvas *canvas, Area pane) {
    drawRestingTokens(scene, canvas, pane);
    if (isInFlight(scene)) {
        const Point centre = BoardTokens_findMover(scene);
        Area area = findLargestToken(scene);
        area.x = clamp(centre.x - area.width / 2, 0, scene->art.width - area.width);
        area.y = clamp(centre.y - area.height / 2, 0, scene->art.height - area.height);
        drawToken(scene, pane, scene->seatInTurn, area);
    }
}
