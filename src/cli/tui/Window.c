#include "Panes.h"

#include "chutes/RulesText.h"
#include "cli/base/Prose.h"
#include "cli/play/Hints.h"
#include "house/Bounds.h"
#include "house/Phrase.h"

enum {
    NARROWEST_SIDE = 18,
    WIDEST_SIDE = 48,
    ROWS_BELOW = 2, /* the news and the keys */
    MARGINS = 2     /* for the arrows beside the board */
};

static void drawTitle(const Scene *scene, int width) {
    const Setup *setup = scene->match->setup;
    const char *title = setup->details.title != NULL ? setup->details.title : "Chutes and Ladders";
    const int used = 2 + Screen_putText((Point){0, 0}, width, INK_STRONG, title);
    Screen_putText((Point){used, 0}, width - used, INK_FAINT,
                   RulesText_summarize(&setup->rules).text);
}

/* ---- The news, which follows the name of the player in turn ---- */

static void describeRuling(Prose *news, const Match *match, const Move *move) {
    const Rules *rules = &match->setup->rules;
    if (move->penalty != CHUTES_SIXES_PLAY) {
        Prose_add(news, " %s", chutes_Phrase_tellPenalty(move).text);
    } else if (move->blockedBy == CHUTES_BLOCKED_NOT_ENTERED) {
        Prose_add(news, " %s", chutes_Phrase_tellEntering(rules).text);
    } else if (move->bumpedSeat != 0) {
        const char *bumped = Match_getName(match, move->bumpedSeat);
        Prose_add(news, ": %s", chutes_Phrase_tellBump(bumped, rules).text);
    } else if (move->place != 0) {
        Prose_add(news, " %s", chutes_Phrase_tellPlace(move->place).text);
    } else {
        Prose_add(news, " %s", chutes_Phrase_tellMark(move).text);
    }
}

static void describeMove(Prose *news, const Scene *scene) {
    const Move *move = &scene->roll;
    const int jump = scene->flight.jump;
    const int to = Board_getDestination(scene->match->setup->board, jump);
    if (scene->cheer > 0) {
        Prose_add(news, " wins! Congratulations!");
    } else if (scene->tumble > 0) {
        Prose_add(news, " rolls...");
    } else if (scene->ruling) {
        describeRuling(news, scene->match, move);
    } else if (jump == 0) {
        Prose_add(news, " rolled %d%s.", move->roll.sum,
                  move->blockedBy == CHUTES_BLOCKED_TOO_HIGH ? ": too high to move" : "");
    } else if (to > jump) {
        Prose_add(news, " climbs the ladder to %d. Splendid!", to);
    } else {
        Prose_add(news, " slides down the chute to %d. Darn!", to);
    }
}

static void describeTurn(Prose *news, const Scene *scene, int room) {
    Prose need = {0};
    Prose_add(news, scene->roll.rollsAgain ? " rolls again" : " to roll");
    const bool isFree = scene->notice == NULL;
    Prose_add(news, "%s", isFree && Hints_addNeed(&need, scene->match) ? ", and" : ".");
    Prose_add(news, "%s", Prose_get(&need));
    Prose_clear(&need);
    const Roll *typed = &scene->typed;
    const bool isTyping = typed->count > 0 || scene->typedDigits > 0;
    if (isTyping) {
        Prose_add(news, " Typed:");
    }
    for (int i = 0; i < typed->count; i++) {
        Prose_add(news, " %d", typed->faces[i]);
    }
    if (scene->typedDigits > 0) {
        Prose_add(news, " %d", scene->typedDigits);
    }
    if (isFree && !isTyping) {
        Hints_addStakes(news, scene->match, (size_t)larger(room, 0));
    }
}

static void drawNews(const Scene *scene, Point at, int width) {
    static const char *const ENDINGS[] = {
        [MATCH_WON] = " won the game. Congratulations!",
        [MATCH_ALL_TRAPPED] = "Everyone still playing is trapped, so the game cannot go on.",
        [MATCH_ROLL_LIMIT] = "The limit on rolls is reached.",
        [MATCH_SCRIPT_SPENT] = "The given rolls are used up.",
        [MATCH_BROKEN] = "A mistake in the coursework has stopped the game."};
    const MatchState state = Match_getState(scene->match);
    const char *name = Match_getName(scene->match, scene->seatInTurn);
    const int token = scene->labelWidth + 2;
    const bool namesPlayer = scene->moving || state == MATCH_ON || state == MATCH_WON;
    Prose news = {0};
    if (scene->moving) {
        describeMove(&news, scene);
    } else if (state == MATCH_ON) {
        describeTurn(&news, scene, width - token - 1 - Screen_measure(name));
    } else {
        Prose_add(&news, "%s", ENDINGS[state]);
    }
    if (scene->notice != NULL) {
        Prose_add(&news, " %s", scene->notice);
    }
    if (namesPlayer) {
        Badge_put(Scene_getBadge(scene, scene->seatInTurn), (Area){at.x, at.y, token, 1});
        at.x += token + 1;
        at.x += Screen_putText(at, larger(width - at.x - Screen_measure(Prose_get(&news)), 8),
                               INK_STRONG, name);
    }
    Screen_putText(at, width - at.x, INK_STRONG, Prose_get(&news));
    Prose_clear(&news);
}

static const char *listKeys(const Scene *scene) {
    if (scene->view == VIEW_HELP) {
        return scene->helpLeft > 0 ? "Any key shows more" : "Any key goes back";
    }
    if (scene->cheer > 0) {
        return "Any key goes on";
    }
    if (scene->recap != NULL) {
        return scene->view == VIEW_ENDING ? "r rematch  b board  u undo  ? help  q quit"
                                          : "r rematch  b recap  u undo  ? help  q quit";
    }
    if (!scene->moving && Match_getState(scene->match) != MATCH_ON) {
        return "n new game  u undo  ? help  q quit";
    }
    if (scene->automatic) {
        return "Space hurry  a stop  u undo  ? help  q quit";
    }
    if (scene->moving || Match_isComputersTurn(scene->match)) {
        return "Space hurry  u undo  ? help  q quit";
    }
    return Match_needsFaces(scene->match) ? "Type your dice  u undo  ? help  q quit"
                                          : "Space roll  a auto  u undo  ? help  q quit";
}

/* ---- The layout ---- */

static void layOut(Scene *scene, Area window) {
    const Area room = {0, 0, window.width - NARROWEST_SIDE - MARGINS,
                       window.height - ROWS_BELOW - 1};
    if (window.width != scene->drawnFor.width || window.height != scene->drawnFor.height) {
        scene->drawnFor = window;
        BoardArt_layOut(&scene->art, scene->match->setup, room);
    }
}

static void drawBoardAndSide(Scene *scene, Area area) {
    Area board = area;
    board.width = smaller(area.width - NARROWEST_SIDE, scene->art.width + MARGINS);
    BoardPane_draw(scene, board);
    SidePane_draw(scene, (Area){board.width, area.y, smaller(area.width - board.width, WIDEST_SIDE),
                                area.height});
    if (scene->cheer > 0) {
        Banner_celebrate(scene, area);
    }
}

static void drawPanes(Scene *scene, Area window) {
    layOut(scene, window);
    Area middle = {0, 0, window.width, window.height - ROWS_BELOW};
    const bool isOneRowShort = scene->art.height == middle.height;
    if (!isOneRowShort) {
        drawTitle(scene, window.width);
        middle.y++;
        middle.height--;
    }
    if (scene->view == VIEW_HELP) {
        HelpPane_draw(scene, middle);
    } else if (scene->view == VIEW_ENDING) {
        EndingPane_draw(scene, middle);
    } else {
        drawBoardAndSide(scene, middle);
    }
}

void Window_draw(Scene *scene) {
    const Area window = Screen_getArea();
    Screen_erase();
    if (window.width < SMALLEST_WIDTH || window.height < SMALLEST_HEIGHT) {
        /* The window shrank in mid-game. The keys still work. */
        Screen_putText((Point){0, 0}, window.width, INK_FAINT,
                       "Enlarge the window to see the board.");
    } else {
        drawPanes(scene, window);
    }
    drawNews(scene, (Point){0, window.height - 2}, window.width);
    Screen_putText((Point){0, window.height - 1}, window.width, INK_FAINT, listKeys(scene));
    Screen_show();
}
