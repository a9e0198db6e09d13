#include "Panes.h"

#include <stdio.h>

#include "cli/output/Numeral.h"
#include "cli/output/Prose.h"
#include "cli/output/Style.h"
#include "common/Bounds.h"

enum {
    SQUARE_WIDTH = 5,
    CHANCE_WIDTH = 7,
    DIE_WIDTH = 7,
    DIE_HEIGHT = 3,
    MOVE_WIDTH = 16,       /* with one digit for the roll and two for each square */
    ROWS_UNDER_PLAYERS = 7 /* the least: a gap, the roll, a gap, a heading and three moves */
};

/* Takes rows off the top of the area, and returns where they start. */
static Point takeRows(Area *area, int rows) {
    const Point start = {area->x, area->y};
    area->y += rows;
    area->height -= rows;
    return start;
}

static void putRight(Point row, int end, int width, Ink ink, const char *text) {
    char padded[64];
    snprintf(padded, sizeof padded, "%*s", width, text);
    Screen_putText((Point){row.x + end - width, row.y}, width, ink, padded);
}

/* A token and its name, in `width` columns. */
static void putPlayer(const Scene *scene, int seat, Point at, int width, Ink ink) {
    const int token = Scene_getLabelWidth(scene);
    Scene_putToken(scene, seat, at, token);
    at.x += token + 1;
    Screen_putText(at, width - token - 1, ink, Match_getName(scene->match, seat));
}

static void drawPlayer(const Scene *scene, int seat, Point row, int width, int squareEnd) {
    const bool inTurn = seat == scene->seatInTurn;
    const Ink ink = inTurn ? INK_STRONG : INK_PLAIN;
    Screen_putText(row, 1, ink, inTurn ? Style_choose("►", ">") : " ");
    putPlayer(scene, seat, (Point){row.x + 1, row.y}, squareEnd - SQUARE_WIDTH, ink);
    char square[16];
    snprintf(square, sizeof square, "%d", scene->positions[seat - 1]);
    putRight(row, squareEnd, SQUARE_WIDTH - 1, ink, square);
    if (scene->certainty == CHANCES_PENDING) {
        putRight(row, width, CHANCE_WIDTH, INK_FAINT, "...");
    } else if (scene->certainty != CHANCES_UNKNOWN) {
        putRight(
            row, width, CHANCE_WIDTH, ink,
            Numeral_chance(scene->chances[seat - 1], scene->certainty == CHANCES_ESTIMATED).text);
    }
}

static void drawPlayers(const Scene *scene, Area *area) {
    const int players = scene->match->players;
    const int shown = clamp(area->height - 1 - ROWS_UNDER_PLAYERS, smaller(players, 4), players);
    const int first = clamp(scene->seatInTurn - shown / 2, 1, players - shown + 1);
    const int squareEnd = area->width - (scene->certainty != CHANCES_UNKNOWN ? CHANCE_WIDTH : 0);

    char heading[64] = "Players";
    if (shown < players) {
        snprintf(heading, sizeof heading, "%d-%d of %d", first, first + shown - 1, players);
    }
    const Point top = takeRows(area, 1);
    Screen_putText((Point){top.x + 1, top.y}, squareEnd - 4, INK_FAINT, heading);
    putRight(top, squareEnd, 2, INK_FAINT, "At");
    if (scene->certainty != CHANCES_UNKNOWN) {
        putRight(top, area->width, CHANCE_WIDTH, INK_FAINT, "Wins");
    }
    for (int seat = first; seat < first + shown; seat++) {
        drawPlayer(scene, seat, takeRows(area, 1), area->width, squareEnd);
    }
}

static void drawDie(Point at, int face, int sides) {
    /* For each face, its pips in a three by three grid, a row to an octal digit. */
    static const int PIPS[] = {0, 0020, 0401, 0421, 0505, 0525, 0555};
    for (int y = 0; y < DIE_HEIGHT; y++) {
        char text[32];
        if (sides <= CHUTES_STANDARD_SIDES) {
            const int pips = PIPS[face] >> 3 * y;
            const char *pip = Style_choose("●", "o");
            snprintf(text, sizeof text, " %s %s %s ", pips & 1 ? pip : " ", pips & 2 ? pip : " ",
                     pips & 4 ? pip : " ");
        } else {
            snprintf(text, sizeof text, y == 1 ? " %3d   " : "       ", face);
        }
        Screen_putText((Point){at.x, at.y + y}, DIE_WIDTH, INK_DIE, text);
    }
}

static void drawRoll(const Scene *scene, Area *area) {
    const Roll *roll = &scene->roll.roll;
    const bool hasRoom = area->height >= ROWS_UNDER_PLAYERS - 1 + DIE_HEIGHT &&
                         area->width >= scene->match->setting->rules.dice * (DIE_WIDTH + 1);
    Point at = takeRows(area, hasRoom ? 1 + DIE_HEIGHT : 1);
    const int label = Screen_putText(at, area->width, INK_FAINT, "Last roll ");
    Prose faces = {0};
    for (int i = 0; i < roll->count; i++) {
        Prose_add(&faces, "%s%d", i > 0 ? "+" : "", roll->faces[i]);
        if (hasRoom) {
            drawDie((Point){at.x + i * (DIE_WIDTH + 1), at.y + 1}, roll->faces[i],
                    scene->match->setting->rules.sides);
        }
    }
    at.x += label;
    Screen_putText(at, area->width - label, INK_STRONG, Prose_get(&faces));
    Prose_clear(&faces);
}

/* As in "R Red   [4] 12→16 ▼6". */
static void drawMove(const Scene *scene, const Move *move, Point at, int width) {
    const int end = at.x + width;
    const Rules *rules = &scene->match->setting->rules;
    const int moveWidth =
        MOVE_WIDTH + (rules->dice * rules->sides > 9) + (rules->lastSquare > 100 ? 3 : 0);
    const int nameWidth = clamp(width - moveWidth, Scene_getLabelWidth(scene), 16);
    putPlayer(scene, move->seat, at, nameWidth, INK_PLAIN);
    at.x += nameWidth;
    char text[48];
    if (move->penalty != CHUTES_SIXES_PLAY) {
        snprintf(text, sizeof text, " [%d] third: on %d", move->roll.sum, move->to);
    } else if (move->blocked) {
        snprintf(text, sizeof text, " [%d] stays on %d", move->roll.sum, move->from);
    } else {
        snprintf(text, sizeof text, " [%d] %d%s%d", move->roll.sum, move->from,
                 Style_choose("→", ">"), move->landed);
    }
    at.x += Screen_putText(at, end - at.x, INK_PLAIN, text);
    if (move->to != move->landed && move->penalty == CHUTES_SIXES_PLAY) {
        snprintf(text, sizeof text, " %s%d", Style_getJumpMark(move->landed, move->to), move->to);
        Screen_putText(at, end - at.x, move->to > move->landed ? INK_LADDER_LABEL : INK_CHUTE_LABEL,
                       text);
    }
}

static void drawMoves(const Scene *scene, Area *area) {
    Screen_putText(takeRows(area, 1), area->width, INK_FAINT, "Latest moves");
    for (int i = 0; i < scene->moveCount && area->height > 0; i++) {
        drawMove(scene, &scene->moves[i], takeRows(area, 1), area->width);
    }
}

void SidePane_draw(const Scene *scene, Area area) {
    drawPlayers(scene, &area);
    area.x++; /* past the column that points at the player in turn */
    area.width--;
    const int gap = area.height >= ROWS_UNDER_PLAYERS;
    takeRows(&area, gap);
    drawRoll(scene, &area);
    takeRows(&area, gap);
    drawMoves(scene, &area);
}
