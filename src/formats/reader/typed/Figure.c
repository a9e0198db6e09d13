#include "Typed.h"

/* But not "8 across and 6 up". */
static bool speaksOfMoving(Clause clause) {
    return clause.has & (MOVE | LAND | BACK | FORWARD | ARROW) ||
           (clause.has & (UP | DOWN) && !(clause.has & COLUMNS));
}

Figure chutes_Figure_find(Clause clause, const Lexeme *first) {
    Figure figure = {clause, first, first, .isInMove = speaksOfMoving(clause), .before = first - 1};
    figure.isRange = first[1].meaning & (DASH | TO | SYMBOL) && first[2].meaning & NUMBER;
    figure.isPlain = !figure.isRange && first->meaning == NUMBER;
    if (figure.isRange) {
        figure.last = first + 2;
    }
    const bool isNextCell =
        first[-1].meaning & SEPARATOR && first - 2 >= clause.first && clause.figures == 1;
    if (isNextCell || first[-1].meaning & (COLON | OPEN | DASH | FROM)) {
        figure.before--;
    }
    figure.after = figure.last + 1;
    if (figure.after[0].meaning & (DASH | SYMBOL) &&
        figure.after[1].meaning & (SQUARE | SIDES | ABOUT)) {
        figure.after++;
    }
    return figure;
}

bool chutes_Figure_store(int *fact, int number) {
    if (number <= 0 || (*fact != 0 && *fact != number)) {
        return false;
    }
    *fact = number;
    return true;
}
