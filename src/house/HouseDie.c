#include "chutes/Die.h"

#include <assert.h>

static int drawFromSource(void *source, int sides) {
    return RollSource_draw(source, sides);
}

Die Die_makeCustom(int sides, RollSource *source) {
    assert(sides >= 2);
    Die die = source != NULL ? Die_makeRigged(drawFromSource, source) : Die_make();
    die.sides = sides;
    return die;
}

int Die_getSides(const Die *die) {
    return die->sides;
}
