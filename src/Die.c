#include "chutes/course/Die.h"

#include <stdlib.h>

Die Die_make(void) {
    return Die_makeRigged(NULL, NULL);
}

Die Die_makeRigged(ChutesDraw *draw, void *source) {
    return (Die){.sides = CHUTES_STANDARD_SIDES, .faceValue = 1, .source = source, .draw = draw};
}

/* Generates a number between 1 and 6, inclusive, using rand(). */
int Die_roll(Die *die) {
    if (die->draw == NULL) {
        die->faceValue = rand() % die->sides + 1;
    } else {
        die->faceValue = die->draw(die->source, die->sides);
    }
    return die->faceValue;
}

int Die_getFaceValue(const Die *die) {
    return die->faceValue;
}
