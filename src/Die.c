#include "chutes/Die.h"

#include <assert.h>
#include <stdlib.h>

Die Die_make(void) {
    return Die_makeCustom(CHUTES_STANDARD_SIDES, NULL);
}

Die Die_makeCustom(int sides, RollSource *source) {
    assert(sides >= 2);
    return (Die){.sides = sides, .faceValue = 1, .source = source};
}

int Die_roll(Die *die) {
    if (die->source == NULL) {
        die->faceValue = rand() % die->sides + 1;
    } else {
        die->faceValue = RollSource_draw(die->source, die->sides);
    }
    return die->faceValue;
}

int Die_getFaceValue(const Die *die) {
    return die->faceValue;
}

int Die_getSides(const Die *die) {
    return die->sides;
}
