#include "Panes.h"

#include <inttypes.h>
#include <stdio.h>

#include "chutes/RulesText.h"
#include "cli/output/Prose.h"
#include "common/Bounds.h"

enum {
    NARROWEST_SIDE = 24,
    USUAL_SIDE = 29,
    WIDEST_SIDE = 44,
    FRAME_ROWS = 3
};

static void drawTitle(const Scene *scene, int width) {
    const Match *match = scene->match;
    Prose details = {0};
    if (match->script == NULL) {
        Prose_add(&details, "seed %" PRIu64 ", ", match->seed);
    }
    Prose_add(&details, "%s", RulesText_summarize(&match->setting->rules).text);
    const int used = Screen_putText((Point){0, 0}, width, INK_STRONG, "Chutes and Ladders  ");
    Screen_putText((Point){used, 0}, width - used, INK_FAINT, Prose_get(&details));
    Prose_clear(&details);
}

/* What follows the name of the player who is moving. */
static void describeMove(Prose *news, const Scene *scene) {
    const Move *move = &scene->roll;
    if (!scene->flying) {
        Prose_add(news, " rolled %d%s.", move->roll.sum,
                  move->blockedBy == CHUTES_BLOCKED_TOO_HIGH ? ": too high to move" : "");
    } else if (scene->flight.to > scene->flight.from) {
        Prose_add(news, " climbs the ladder to %d. Splendid!", scene->flight.to);
    } else {
        Prose_add(news, " slides down the chute to %d. Darn!", scene->flight.to);
    }
}

static void describeTurn(Prose *news, const Scene *scene) {
    const Setting *setting = scene->match->setting;
    if (scene->roll.rollsAgain) {
        Prose_add(news, " rolls again.");
    } else {
        Prose_add(news, " to roll.");
    }
    if (MoveTable_isTrap(setting->moves, scene->positions[scene->seatInTurn - 1])) {
        Prose_add(news, " Trapped: no roll can finish.");
    }
}

static void drawNews(const Scene *scene, Point at, int width) {
    static const char *const ENDINGS[] = {
        [MATCH_ALL_TRAPPED] = "Everyone is trapped, so nobody can win.",
        [MATCH_ROLL_LIMIT] = "The limit on rolls is reached, with no winner.",
        [MATCH_SCRIPT_SPENT] = "The given rolls are used up, with no winner."};
    const MatchState state = Match_getState(scene->match);
    Prose news = {0};
    if (scene->moving) {
        describeMove(&news, scene);
    } else if (state == MATCH_ON) {
        describeTurn(&news, scene);
    } else if (state == MATCH_WON) {
        Prose_add(&news, " won the game. Congratulations!");
    } else {
        Screen_putText(at, width, INK_STRONG, ENDINGS[state]);
        return;
    }
    const int token = Scene_getLabelWidth(scene) + 2;
    Scene_putToken(scene, scene->seatInTurn, at, token);
    at.x += token + 1;
    at.x += Screen_putText(at, width - at.x - (int)news.length, INK_STRONG,
                           Match_getName(scene->match, scene->seatInTurn));
    Screen_putText(at, width - at.x, INK_STRONG, Prose_get(&news));
    Prose_clear(&news);
}

static const char *listKeys(const Scene *scene) {
    if (!scene->moving && Match_getState(scene->match) != MATCH_ON) {
        return "n new game   q quit";
    }
    if (scene->automatic) {
        return "Space skip   a stop   n new game   q quit";
    }
    return scene->moving ? "Space skip   a auto   n new game   q quit"
                         : "Space roll   a auto   n new game   q quit";
}

static void fitArt(Scene *scene, Area window, Area room) {
    if (window.width != scene->drawnFor.width || window.height != scene->drawnFor.height) {
        scene->drawnFor = window;
        BoardArt_draw(&scene->art, scene->match->setting->board, room);
    }
}

static void drawPanes(Scene *scene, Area window) {
    const int side = window.width >= 80 ? USUAL_SIDE : NARROWEST_SIDE;
    Area board = {0, 1, window.width - side - 1, window.height - FRAME_ROWS};
    fitArt(scene, window, board);
    if (scene->art.pixels == NULL) {
        return;
    }
    board.width = smaller(board.width, larger(scene->art.width, NARROWEST_SIDE));
    BoardPane_draw(scene, board);
    SidePane_draw(scene,
                  (Area){board.width + 1, board.y,
                         smaller(window.width - board.width - 1, WIDEST_SIDE), board.height});
}

void Window_draw(Scene *scene) {
    const Area window = Screen_getArea();
    Screen_erase();
    if (window.width < SMALLEST_WIDTH || window.height < SMALLEST_HEIGHT) {
        /* The window shrank in mid-game. The keys still work. */
        Screen_putText((Point){0, 0}, window.width, INK_FAINT,
                       "Enlarge the window to see the board.");
    } else {
        drawTitle(scene, window.width);
        drawPanes(scene, window);
    }
    drawNews(scene, (Point){0, window.height - 2}, window.width);
    Screen_putText((Point){0, window.height - 1}, window.width, INK_FAINT, listKeys(scene));
    Screen_show();
}
