#include "Panes.h"

#include "chutes/RulesText.h"
#include "cli/base/Style.h"
#include "cli/play/Farewell.h"
#include "house/Bounds.h"

enum {
    TERM_WIDTH = 14
};

typedef struct HelpText {
    Area area;
    int row;
} HelpText;

static void addEntry(HelpText *help, Ink ink, const char *term, const char *meaning) {
    const Area area = help->area;
    Screen_putParagraph((Area){area.x + 1, area.y, TERM_WIDTH, area.height}, help->row, ink, term);
    help->row += Screen_putParagraph(
        (Area){area.x + TERM_WIDTH, area.y, area.width - TERM_WIDTH, area.height}, help->row,
        INK_PLAIN, meaning);
}

static void addKeys(HelpText *help, const Match *match) {
    if (match->hasRealDice && match->script == NULL) {
        addEntry(help, INK_STRONG, "1, 2, 3...",
                 "Types a die's face. On a big die, type 1 and Space for a 1");
    } else {
        addEntry(help, INK_STRONG, "Space, Enter",
                 "Rolls. While a token moves, any key hurries it");
        addEntry(help, INK_STRONG, "a", "Plays on by itself, or stops doing so");
    }
    addEntry(help, INK_STRONG, "u", "Undoes the last roll by a person, or a new game");
    addEntry(help, INK_STRONG, "c", "Hands this seat to the computer; u gives it back");
    addEntry(help, INK_STRONG, "o", "Hides or shows the chances");
    addEntry(help, INK_STRONG, "+ -", "Makes moves faster or slower");
    addEntry(help, INK_STRONG, "Ctrl-L", "Redraws the screen");
    addEntry(help, INK_STRONG, "n", "Starts a new game; after a win, r starts a rematch");
    addEntry(help, INK_STRONG, "q", "Quits. Every roll is saved, and 'chutes resume' goes on");
}

static void addMarks(HelpText *help, const Setup *setup) {
    addEntry(help, INK_LADDER, Style_choose("▲38", "^38"), "A ladder, up to square 38");
    addEntry(help, INK_CHUTE, Style_choose("▼6", "v6"),
             "A chute, down to square 6. Jumps within reach are lit");
    addEntry(help, INK_STRONG, "Wins", "Each player's chance from here; ~ marks an estimate");
    if (Rules_haveMarks(&setup->rules)) {
        addEntry(help, INK_STRONG, "miss, again", "A square to miss a turn, and one to roll again");
    }
    if (!BoardDetails_isEmpty(&setup->details)) {
        addEntry(help, INK_STRONG, "?", "A square with words, which show when a token stops there");
        addEntry(help, INK_STRONG, "s", "Shows or hides their answer, if they have one");
    }
    if (MoveTable_countTraps(setup->moves) > 0) {
        addEntry(help, INK_STRONG, "!", "A trap: no roll can finish from there");
    }
}

void HelpPane_draw(Scene *scene, Area area) {
    HelpText help = {area, 1 - scene->helpTop};
    addKeys(&help, scene->match);
    help.row++;
    addMarks(&help, scene->match->setup);
    help.row++;
    addEntry(&help, INK_STRONG, "Rules", RulesText_explain(&scene->match->setup->rules).text);
    Prose replay = {0};
    Prose_add(&replay, "To play this game again, give ");
    if (Farewell_addReplay(scene->series, &replay)) {
        addEntry(&help, INK_STRONG, "Replay", Prose_get(&replay));
    }
    Prose_clear(&replay);
    scene->helpLeft = larger(help.row - area.height, 0);
}
