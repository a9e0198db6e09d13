#include "chutes/course/Die.h"

#include <stdlib.h>

#define SIDES 6

Die Die_make(void) {
    return Die_makeRigged(NULL, NULL);
}

Die Die_makeRigged(DieRig *rig, void *source) {
    return (Die){.faceValue = 1, .rig = rig, .source = source};
}

/* Generates a number between 1 and 6, inclusive, using rand(). */
int Die_roll(Die *die) {
    if (die->rig == NULL) {
        die->faceValue = rand() % SIDES + 1;
    } else {
        die->faceValue = die->rig(die->source);
    }
    return die->faceValue;
}

int Die_getFaceValue(const Die *die) {
    return die->faceValue;
}
