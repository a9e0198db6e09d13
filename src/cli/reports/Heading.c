#include "Heading.h"

#include <stdio.h>

#include "chutes/RulesText.h"
#include "cli/base/Numeral.h"
#include "cli/base/Prose.h"

Description Heading_describeBoard(const Setup *setup) {
    const int last = setup->rules.lastSquare;
    const int ladders = Board_countLadders(setup->board);
    const int chutes = Board_countChutes(setup->board);
    Description description;
    snprintf(description.text, sizeof description.text, "%d squares, %d ladder%s, %d chute%s", last,
             ladders, Numeral_plural(ladders), chutes, Numeral_plural(chutes));
    return description;
}

void Heading_printRules(const Setup *setup) {
    Prose rules = {0};
    Prose_add(&rules, "Rules: %s", RulesText_summarize(&setup->rules).text);
    Prose_print(&rules);
}

void Heading_print(const Setup *setup) {
    printf("Board: %s\n", Heading_describeBoard(setup).text);
    Heading_printRules(setup);
}
