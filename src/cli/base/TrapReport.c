#include "TrapReport.h"

#include "Numeral.h"
#include "Prose.h"

void TrapReport_addSquares(Prose *prose, const Setup *setup) {
    const char *separator = "";
    for (int square = 0; square < setup->rules.lastSquare; square++) {
        if (!MoveTable_isTrap(setup->moves, square)) {
            continue;
        }
        Prose_add(prose, "%s%d", separator, square);
        separator = ", ";
        int end = square;
        while (MoveTable_isTrap(setup->moves, end + 1)) {
            end++;
        }
        if (end - square >= 2) {
            Prose_add(prose, "-%d", end);
            square = end;
        }
    }
}

static bool isCuredBy(const Setup *setup, Overshoot overshoot) {
    Rules rules = setup->rules;
    rules.overshoot = overshoot;
    MoveTable *moves = NULL;
    const bool cured = MoveTable_new(&moves, setup->board, &rules) == CHUTES_OK &&
                       MoveTable_countTraps(moves) == 0;
    MoveTable_free(moves);
    return cured;
}

/* Names the traps, and any overshoot rule that would cure them. */
static void describe(Prose *prose, const Setup *setup) {
    const int last = setup->rules.lastSquare;
    const bool several = MoveTable_countTraps(setup->moves) > 1;
    if (!MoveTable_isWinnable(setup->moves)) {
        Prose_add(prose, "square %d cannot be reached from the start: ", last);
    }
    Prose_add(prose, "square%s ", several ? "s" : "");
    TrapReport_addSquares(prose, setup);
    Prose_add(prose, " %s, from which a token can never finish%s",
              several ? "are traps" : "is a trap", setup->rules.bump ? " unless it is bumped" : "");

    const bool bounce = isCuredBy(setup, CHUTES_OVERSHOOT_BOUNCE);
    const bool win = isCuredBy(setup, CHUTES_OVERSHOOT_WIN);
    if (bounce || win) {
        Prose_add(prose, "; --overshoot %s%s cures that", bounce ? "bounce" : "win",
                  bounce && win ? " or --overshoot win" : "");
    }
}

void TrapReport_note(const Setup *setup) {
    if (MoveTable_countTraps(setup->moves) > 0) {
        Prose prose = {0};
        describe(&prose, setup);
        Messages_note("%s", Prose_get(&prose));
        Prose_clear(&prose);
    }
}

Exit TrapReport_fail(const Setup *setup, const char *opening) {
    Prose prose = {0};
    describe(&prose, setup);
    Messages_fail("%s%s", opening, Prose_get(&prose));
    Prose_clear(&prose);
    return EXIT_FAILED;
}

Exit TrapReport_warn(const Setup *setup) {
    if (!MoveTable_isWinnable(setup->moves)) {
        return TrapReport_fail(setup, "");
    }
    TrapReport_note(setup);
    return EXIT_DONE;
}

Exit TrapReport_refuse(const Setup *setup) {
    if (MoveTable_countTraps(setup->moves) == 0) {
        return EXIT_DONE;
    }
    Prose prose = {0};
    describe(&prose, setup);
    double chance = 0;
    if (MoveTable_findTrapChance(setup->moves, &chance) == CHUTES_OK) {
        Prose_add(&prose, ". The chance that a lone token ends in a trap is %.9g (%s)", chance,
                  Numeral_percent(chance, 2).text);
    }
    Messages_fail("%s", Prose_get(&prose));
    Prose_clear(&prose);
    return EXIT_FAILED;
}
