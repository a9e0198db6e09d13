#include "Panes.h"

#include <math.h>
#include <stdio.h>

#include "cli/base/Numeral.h"
#include "cli/base/Prose.h"
#include "cli/base/Style.h"
#include "house/Bounds.h"

enum {
    PLACE_WIDTH = 4,
    FIGURES_WIDTH = 32,
    NARROWEST_CHART = 10,
    WIDEST_PANE = 130,
    FOOT_ROWS = 3, /* a gap, and the swing */
    LEVELS = 8     /* of a bar, in one row */
};

static void drawChart(const Recap *recap, int rank, Area area) {
    static const char *const RICH[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    static const char *const PLAIN[] = {" ", "_", "_", ".", "-", "=", "*", "#", "#"};
    for (int x = 0; x < area.width; x++) {
        const int index = (int)lround((double)x * (recap->length - 1) / (area.width - 1));
        const int level =
            larger((int)lround((double)recap->chances[rank][index] * LEVELS * area.height), 1);
        for (int row = 0; row < area.height && index >= recap->length - recap->known; row++) {
            const int part = clamp(level - row * LEVELS, 0, LEVELS);
            Screen_putText((Point){area.x + x, area.y + area.height - 1 - row}, 1, INK_PLAIN,
                           Style_chooseRich(RICH[part], PLAIN[part]));
        }
    }
}

static void drawFigures(const Scene *scene, int rank, Point at, int nameWidth) {
    const int seat = scene->recap->standings[rank];
    const Seat *player = &scene->match->seats[seat - 1];
    const int square = Match_getSquare(scene->match, seat);
    int place = rank + 1; /* those who are level share one */
    while (place > 1 && Match_getSeatInPlace(scene->match, place) == 0 &&
           Match_getSquare(scene->match, scene->recap->standings[place - 2]) == square) {
        place--;
    }
    const Ink ink = rank == 0 ? INK_STRONG : INK_PLAIN;
    char text[80];
    snprintf(text, sizeof text, "%2d.", place);
    Screen_putText(at, PLACE_WIDTH, ink, text);
    Scene_putPlayer(scene, seat, (Point){at.x + PLACE_WIDTH, at.y}, nameWidth, ink);
    snprintf(text, sizeof text, "%5d %8d %7d %6d", square, player->ladders, player->chutes,
             Series_countWins(scene->series, seat));
    Screen_putText((Point){at.x + PLACE_WIDTH + nameWidth, at.y}, FIGURES_WIDTH, ink, text);
}

/* Returns the rows used. */
static int drawStandings(const Scene *scene, Area area) {
    const Recap *recap = scene->recap;
    const int shown = clamp(area.height - 1, 1, recap->ranked);
    const int rowsEach = clamp((area.height - 1) / shown, 1, 6);
    int nameWidth = 0;
    for (int rank = 0; rank < shown; rank++) {
        nameWidth = larger(nameWidth,
                           scene->labelWidth + 1 +
                               Screen_measure(Match_getName(scene->match, recap->standings[rank])));
    }
    nameWidth = smaller(nameWidth, area.width - PLACE_WIDTH - FIGURES_WIDTH);
    const int figuresX = area.x + PLACE_WIDTH + nameWidth;
    Area chart = {figuresX + FIGURES_WIDTH, area.y, area.x + area.width - figuresX - FIGURES_WIDTH,
                  rowsEach - (rowsEach > 2)};
    const bool hasChart = chart.width >= NARROWEST_CHART && recap->certainty != CHANCES_UNKNOWN &&
                          scene->match->players > 1;
    Screen_putText((Point){figuresX, area.y}, FIGURES_WIDTH, INK_FAINT,
                   "   At  Ladders  Chutes  Tally");
    if (hasChart) {
        const bool isWhole = Match_getRolls(scene->match) < REMEMBERED_MOVES;
        Screen_putText((Point){chart.x, area.y}, chart.width, INK_FAINT,
                       isWhole ? "Chance to win, roll by roll" : "Chance to win, last rolls");
    }
    for (int rank = 0; rank < shown; rank++) {
        chart.y = area.y + 1 + rank * rowsEach;
        drawFigures(scene, rank, (Point){area.x, chart.y + chart.height - 1}, nameWidth);
        if (hasChart) {
            drawChart(recap, rank, chart);
        }
    }
    return 1 + shown * rowsEach - (rowsEach > 2);
}

static void describeSwing(Prose *text, const Scene *scene) {
    const Swing *swing = &scene->recap->swing;
    const Move *move = &swing->move;
    const bool isEstimate = scene->recap->certainty == CHANCES_ESTIMATED;
    Prose_add(text, "Biggest swing: %s rolled %d on %d", Match_getName(scene->match, move->seat),
              move->roll.sum, move->from);
    if (move->to != move->from) {
        Prose_add(text, " and went to %d", move->to);
    }
    if (move->bumpedSeat != 0) {
        Prose_add(text, ", bumping %s", Match_getName(scene->match, move->bumpedSeat));
    }
    Prose_add(text, ", from %s to %s.", Numeral_chance(swing->before, isEstimate).text,
              Numeral_chance(swing->after, isEstimate).text);
}

void EndingPane_draw(const Scene *scene, Area area) {
    const int wanted = 1 + smaller(scene->recap->ranked, 8) + FOOT_ROWS;
    const int bannerRows = Banner_draw(
        scene, (Area){area.x, area.y, area.width, smaller(area.height - wanted, area.height / 2)});
    const int margin = larger((area.width - WIDEST_PANE) / 2, 0);
    const int top = bannerRows > 0 ? bannerRows + 1 : 0;
    area = (Area){area.x + margin, area.y + top, area.width - 2 * margin, area.height - top};
    const int row =
        1 + drawStandings(scene, (Area){area.x, area.y, area.width, area.height - FOOT_ROWS});
    Prose text = {0};
    if (scene->recap->swing.move.seat != 0 && scene->match->players > 1 &&
        scene->recap->certainty != CHANCES_UNKNOWN) {
        describeSwing(&text, scene);
        Screen_putParagraph(area, row, INK_PLAIN, Prose_get(&text));
        Prose_clear(&text);
    }
}
