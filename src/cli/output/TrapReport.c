#include "TrapReport.h"

#include "Numeral.h"
#include "Prose.h"

void TrapReport_addSquares(Prose *prose, const Setting *setting) {
    const char *separator = "";
    for (int square = 0; square < setting->rules.lastSquare; square++) {
        if (!MoveTable_isTrap(setting->moves, square)) {
            continue;
        }
        Prose_add(prose, "%s%d", separator, square);
        separator = ", ";
        int end = square;
        while (MoveTable_isTrap(setting->moves, end + 1)) {
            end++;
        }
        if (end - square >= 2) {
            Prose_add(prose, "-%d", end);
            square = end;
        }
    }
}

static bool isCuredBy(const Setting *setting, Overshoot overshoot) {
    Rules rules = setting->rules;
    rules.overshoot = overshoot;
    MoveTable *moves = NULL;
    const bool cured = MoveTable_new(&moves, setting->board, &rules) == CHUTES_OK &&
                       MoveTable_countTraps(moves) == 0;
    MoveTable_free(moves);
    return cured;
}

/* Names the traps, and any overshoot rule that would cure them. */
static Prose describe(const Setting *setting) {
    const int last = setting->rules.lastSquare;
    const bool several = MoveTable_countTraps(setting->moves) > 1;
    Prose prose = {0};
    if (!MoveTable_isWinnable(setting->moves)) {
        Prose_add(&prose, "square %d cannot be reached from the start: ", last);
    }
    Prose_add(&prose, "square%s ", several ? "s" : "");
    TrapReport_addSquares(&prose, setting);
    Prose_add(&prose, " %s, from which a token can never finish%s",
              several ? "are traps" : "is a trap",
              setting->rules.bump ? " unless it is bumped" : "");

    const bool bounce = isCuredBy(setting, CHUTES_OVERSHOOT_BOUNCE);
    const bool win = isCuredBy(setting, CHUTES_OVERSHOOT_WIN);
    if (bounce || win) {
        Prose_add(&prose, "; --overshoot %s%s cures that", bounce ? "bounce" : "win",
                  bounce && win ? " or --overshoot win" : "");
    }
    return prose;
}

void TrapReport_note(const Setting *setting) {
    if (MoveTable_countTraps(setting->moves) > 0) {
        Prose prose = describe(setting);
        Messages_note("%s", Prose_get(&prose));
        Prose_clear(&prose);
    }
}

Exit TrapReport_fail(const Setting *setting, const char *lead) {
    Prose prose = describe(setting);
    Messages_fail("%s%s", lead, Prose_get(&prose));
    Prose_clear(&prose);
    return EXIT_FAILED;
}

Exit TrapReport_warn(const Setting *setting) {
    if (!MoveTable_isWinnable(setting->moves)) {
        return TrapReport_fail(setting, "");
    }
    TrapReport_note(setting);
    return EXIT_DONE;
}

Exit TrapReport_refuse(const Setting *setting) {
    if (MoveTable_countTraps(setting->moves) == 0) {
        return EXIT_DONE;
    }
    Prose prose = describe(setting);
    double chance = 0;
    if (MoveTable_findTrapChance(setting->moves, &chance) == CHUTES_OK) {
        Prose_add(&prose, ". The chance that a lone token ends in a trap is %.9g (%s)", chance,
                  Numeral_percent(chance, 2).text);
    }
    Messages_fail("%s", Prose_get(&prose));
    Prose_clear(&prose);
    return EXIT_FAILED;
}
