#include "ReachReport.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/base/Numeral.h"
#include "cli/base/Prose.h"

Exit Reach_find(Reach *reach, const Arguments *arguments, const Setup *setup, const int *squares) {
    *reach = (Reach){.isAsked = Arguments_has(arguments, OPTION_REACH),
                     .from = squares != NULL ? squares[0] : setup->rules.start};
    if (!reach->isAsked) {
        return EXIT_DONE;
    }
    int *targets = NULL;
    int count = 0;
    const Exit outcome =
        Arguments_getList(arguments, OPTION_REACH, 0, setup->rules.lastSquare, &targets, &count);
    for (int i = 0; outcome == EXIT_DONE && i < count; i++) {
        reach->targets[targets[i]] = true;
    }
    free(targets);
    if (outcome != EXIT_DONE) {
        return outcome;
    }
    return Messages_check(
        MoveTable_findReachChance(setup->moves, reach->from, reach->targets, &reach->chance));
}

void Reach_print(const Reach *reach, const Setup *setup) {
    int count = 0;
    for (int square = 0; square <= setup->rules.lastSquare; square++) {
        count += reach->targets[square];
    }
    if (count == 0) {
        return;
    }
    Prose prose = {0};
    Prose_add(&prose, "From square %d, the chance that a player alone ever reaches square",
              reach->from);
    for (int square = 0, listed = 0; square <= setup->rules.lastSquare; square++) {
        if (reach->targets[square]) {
            listed++;
            Prose_add(&prose, "%s %d", listed == 1 ? "" : listed == count ? " or" : ",", square);
        }
    }
    Prose_add(&prose, " is %s.", Numeral_percent(reach->chance, 2).text);
    putchar('\n');
    Prose_print(&prose);
}
