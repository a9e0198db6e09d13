#include "Panes.h"

#include <stdio.h>

#include "cli/base/Numeral.h"
#include "cli/base/Prose.h"
#include "cli/base/Style.h"
#include "cli/base/TrapReport.h"
#include "house/Bounds.h"

enum {
    SQUARE_WIDTH = 5,
    CHANCE_WIDTH = 7,
    SHORT_NAME = 4,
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

static bool showsChances(const Scene *scene) {
    return scene->certainty != CHANCES_UNKNOWN && !scene->hidesChances;
}

/* With two rows, the name has the first to itself. */
static void drawPlayer(const Scene *scene, int seat, Area area, int squareEnd) {
    const bool inTurn = seat == scene->seatInTurn;
    const Ink ink = inTurn ? INK_STRONG : INK_PLAIN;
    const Point row = {area.x, area.y + area.height - 1};
    Screen_putText((Point){area.x, area.y}, 1, ink, inTurn ? Style_chooseRich("►", ">") : " ");
    Scene_putPlayer(scene, seat, (Point){area.x + 1, area.y},
                    area.height > 1 ? area.width - 1 : squareEnd - SQUARE_WIDTH, ink);
    char square[16];
    snprintf(square, sizeof square, "%d", scene->squares[seat - 1]);
    putRight(row, squareEnd, SQUARE_WIDTH - 1, ink, square);
    if (showsChances(scene) && scene->certainty == CHANCES_PENDING) {
        putRight(row, area.width, CHANCE_WIDTH, INK_FAINT, "...");
    } else if (showsChances(scene)) {
        putRight(
            row, area.width, CHANCE_WIDTH, ink,
            Numeral_chance(scene->chances[seat - 1], scene->certainty == CHANCES_ESTIMATED).text);
    }
}

/* Names are cut short only where there is no room for two rows each. */
static int countRowsEach(const Scene *scene, int room, int nameWidth) {
    const int players = scene->match->players;
    for (int seat = 1; seat <= players && 2 * players <= room; seat++) {
        if (Screen_measure(Match_getName(scene->match, seat)) > nameWidth) {
            return 2;
        }
    }
    return 1;
}

static void drawPlayers(const Scene *scene, Area *area) {
    const int players = scene->match->players;
    const int room = area->height - 1 - ROWS_UNDER_PLAYERS;
    const int shown = clamp(room, smaller(players, 4), players);
    const int first = clamp(scene->seatInTurn - shown / 2, 1, players - shown + 1);
    const int squareEnd = area->width - (showsChances(scene) ? CHANCE_WIDTH : 0);
    const int rowsEach =
        countRowsEach(scene, room, squareEnd - SQUARE_WIDTH - scene->labelWidth - 1);

    char heading[64] = "Players";
    if (shown < players) {
        snprintf(heading, sizeof heading, "%d seats", players);
    }
    const Point top = takeRows(area, 1);
    Screen_putText((Point){top.x + 1, top.y}, squareEnd - 3, INK_FAINT, heading);
    putRight(top, squareEnd, 2, INK_FAINT, "At");
    if (showsChances(scene)) {
        putRight(top, area->width, CHANCE_WIDTH, INK_FAINT, "Wins");
    }
    for (int seat = first; seat < first + shown && area->height >= rowsEach; seat++) {
        const Point at = takeRows(area, rowsEach);
        drawPlayer(scene, seat, (Area){at.x, at.y, area->width, rowsEach}, squareEnd);
    }
}

static void drawDie(Point at, int scale, int face, int sides) {
    /* For each face, its pips in a three by three grid, a row to an octal digit. */
    static const int PIPS[] = {0, 0020, 0401, 0421, 0505, 0525, 0555};
    const Area die = {at.x, at.y, scale * DIE_WIDTH, scale * DIE_HEIGHT + scale - 1};
    Screen_fill(die, INK_DIE, L' ');
    if (sides > CHUTES_STANDARD_SIDES) {
        char text[16];
        const int width = snprintf(text, sizeof text, "%d", face);
        Screen_putText((Point){die.x + (die.width - width) / 2, die.y + die.height / 2}, width,
                       INK_DIE, text);
        return;
    }
    for (int pip = 0; pip < 9; pip++) {
        const Point pipAt = {at.x + scale * (1 + 2 * (pip % 3)),
                             at.y + scale * (pip / 3) + scale - 1};
        if ((PIPS[face] >> pip & 1) != 0) {
            Screen_putText(pipAt, scale, INK_DIE,
                           scale == 1 ? Style_choose("●", "o") : Style_choose("██", "##"));
        }
    }
}

/* 2 for large dice, 1 for small ones, and 0 for none. */
static int chooseScaleOfDice(const Scene *scene, Area area) {
    int scale = scene->art.squareHeight >= 4 ? 2 : 1;
    while (scale > 0 && (area.height < ROWS_UNDER_PLAYERS - 2 + scale * (DIE_HEIGHT + 1) ||
                         area.width < scene->match->setup->rules.dice * (scale * DIE_WIDTH + 1))) {
        scale--;
    }
    return scale;
}

static void drawRoll(const Scene *scene, Area *area) {
    const Roll *roll = &scene->roll.roll;
    const int scale = chooseScaleOfDice(scene, *area);
    Point at = takeRows(area, larger(scale * (DIE_HEIGHT + 1), 1));
    const int label = Screen_putText(at, area->width, INK_FAINT, "Last roll ");
    const int sides = scene->match->setup->rules.sides;
    const int step = scale * DIE_WIDTH + 1;
    Prose faces = {0};
    for (int i = 0; i < roll->count; i++) {
        /* A tumbling die rolls in from the right, through the faces that lead up to its own. */
        const int face = (roll->faces[i] - 1 + scene->tumble * (sides - 1)) % sides + 1;
        const int offset = smaller(2 * scene->tumble, area->width - roll->count * step + 1);
        Prose_add(&faces, "%s%d", i > 0 ? "+" : "", face);
        if (scale > 0) {
            drawDie((Point){at.x + offset + i * step, at.y + 1}, scale, face, sides);
        }
    }
    at.x += label;
    Screen_putText(at, area->width - label, INK_STRONG, Prose_get(&faces));
    Prose_clear(&faces);
}

/* As in " [4] 12→16 ▼6". */
static void drawMove(const Move *move, Point at, int end) {
    char text[48];
    if (move->penalty != CHUTES_SIXES_PLAY) {
        snprintf(text, sizeof text, " [%d] 3rd: %d%s%d", move->roll.sum, move->from,
                 Style_choose("→", ">"), move->to);
    } else if (move->blockedBy == CHUTES_BLOCKED_NOT_ENTERED) {
        snprintf(text, sizeof text, " [%d] not in yet", move->roll.sum);
    } else if (move->blockedBy == CHUTES_BLOCKED_TOO_HIGH) {
        snprintf(text, sizeof text, " [%d] stays on %d", move->roll.sum, move->from);
    } else {
        snprintf(text, sizeof text, " [%d] %d%s%d", move->roll.sum, move->from,
                 Style_choose("→", ">"), move->landed);
    }
    at.x += Screen_putText(at, end - at.x, INK_PLAIN, text);
    if (Move_hasJumped(move)) {
        snprintf(text, sizeof text, " %s%d", Style_getJumpMark(move->landed, move->to), move->to);
        Screen_putText(at, end - at.x, move->to > move->landed ? INK_LADDER : INK_CHUTE, text);
    }
}

/* Nothing for seat 0. */
static void drawEffect(const Scene *scene, int seat, Area *area, const char *effect) {
    if (seat != 0 && area->height > 0) {
        const int width = Screen_measure(effect) + 1;
        Point at = takeRows(area, 1);
        at.x += Scene_putPlayer(scene, seat, at, area->width - width, INK_PLAIN);
        Screen_putText(at, width, INK_STRONG, effect);
    }
}

static int measureLongestName(const Match *match) {
    int longest = 0;
    for (int seat = 1; seat <= match->players; seat++) {
        longest = larger(longest, Screen_measure(Match_getName(match, seat)));
    }
    return longest;
}

/* A name stands beside its move, or else above it. A narrow pane has only the badges. */
static void drawMoves(const Scene *scene, Area *area) {
    const Rules *rules = &scene->match->setup->rules;
    const int moveWidth =
        MOVE_WIDTH + (rules->dice * rules->sides > 9) + (rules->lastSquare > 100 ? 3 : 0);
    const int room = area->width - moveWidth;
    const int wanted = scene->labelWidth + 1 + measureLongestName(scene->match);
    const bool isNarrow = room < scene->labelWidth + 1 + SHORT_NAME;
    const int rowsEach = wanted > room && !isNarrow ? 2 : 1;
    const int indent = wanted <= room ? wanted : scene->labelWidth;
    Screen_putText(takeRows(area, 1), area->width, INK_FAINT, "Latest moves");
    for (int ago = scene->moving; area->height > 0 && Match_getMove(scene->match, ago).seat != 0;
         ago++) {
        const Move move = Match_getMove(scene->match, ago);
        drawEffect(scene, move.missesTurn ? move.seat : 0, area, " must wait");
        drawEffect(scene, move.bumpedSeat, area, " sent home");
        const Point at = takeRows(area, rowsEach);
        if (area->height >= 0) {
            Scene_putPlayer(scene, move.seat, at, rowsEach == 2 ? area->width : indent, INK_PLAIN);
            drawMove(&move, (Point){at.x + indent, at.y + rowsEach - 1}, at.x + area->width);
        }
    }
}

/* These stay for as long as they are true. */
static void drawWarnings(const Scene *scene, Area *area) {
    const Setup *setup = scene->match->setup;
    const int traps = MoveTable_countTraps(setup->moves);
    Prose text = {0};
    if (scene->series->saves.error != 0) {
        Prose_add(&text, "Not saved: %s. ", SaveFile_describeError(scene->series->saves.error));
    }
    if (setup->fileHasNotes && Match_getRolls(scene->match) == 0) {
        Prose_add(&text, "The board file has notes, such as lines skipped; q shows them. ");
    }
    if (traps > 0) {
        Prose_add(&text, "No roll can finish from the trap%s at ", Numeral_plural(traps));
        TrapReport_addSquares(&text, setup);
        Prose_add(&text, ".");
    }
    if (text.length > 0) {
        const Area room = {area->x + 1, area->y, area->width - 1, area->height / 3};
        takeRows(area,
                 smaller(Screen_putParagraph(room, 0, INK_WARNING, Prose_get(&text)), room.height));
    }
    Prose_clear(&text);
}

static void drawWords(const Scene *scene, Area *area) {
    const Match *match = scene->match;
    const Move shown = Match_findWordedMove(match, scene->moving && !scene->ruling ? 1 : 0);
    if (shown.seat != 0) {
        char square[32];
        snprintf(square, sizeof square, " on %d:", shown.to);
        Area room = {area->x + 1, area->y, area->width - 1, area->height};
        drawEffect(scene, shown.seat, &room, square);
        int rows = Screen_putParagraph(room, 0, INK_STRONG, Setup_findWords(match->setup, &shown));
        const char *answer = match->setup->details.answers[shown.to];
        if (answer != NULL && rows < room.height) {
            takeRows(&room, rows);
            rows += Screen_putParagraph(room, 0, scene->showsAnswer ? INK_LADDER : INK_PLAIN,
                                        scene->showsAnswer ? answer : "s shows the answer");
        }
        takeRows(area, smaller(rows + 2, area->height));
    }
}

void SidePane_draw(const Scene *scene, Area area) {
    drawWarnings(scene, &area);
    drawWords(scene, &area);
    if (area.height > 0) {
        drawPlayers(scene, &area);
    }
    area.x++; /* past the column that points at the player in turn */
    area.width--;
    const int gap = area.height >= ROWS_UNDER_PLAYERS;
    takeRows(&area, gap);
    if (area.height > 0) {
        drawRoll(scene, &area);
    }
    takeRows(&area, gap);
    if (area.height > 0) {
        drawMoves(scene, &area);
    }
}
