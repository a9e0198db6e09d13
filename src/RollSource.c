#include "chutes/RollSource.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "MersenneTwister.h"

struct RollSource {
    MersenneTwister twister;
    size_t scriptLength; /* 0 for a seeded source */
    size_t drawn;
    int script[];
};

ChutesStatus RollSource_newSeeded(RollSource **source, uint64_t seed) {
    *source = calloc(1, sizeof **source);
    if (*source == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    MersenneTwister_seed(&(*source)->twister, seed);
    return CHUTES_OK;
}

ChutesStatus RollSource_newScripted(RollSource **source, const int *faces, size_t count) {
    *source = NULL;
    if (count == 0) {
        return CHUTES_BAD_FACE;
    }
    *source = calloc(1, sizeof **source + count * sizeof *faces);
    if (*source == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    (*source)->scriptLength = count;
    memcpy((*source)->script, faces, count * sizeof *faces);
    return CHUTES_OK;
}

void RollSource_free(RollSource *source) {
    free(source);
}

bool RollSource_fitsDie(const RollSource *source, int sides) {
    for (size_t i = 0; i < source->scriptLength; i++) {
        if (source->script[i] < 1 || source->script[i] > sides) {
            return false;
        }
    }
    return true;
}

bool RollSource_isSpent(const RollSource *source) {
    return source->scriptLength > 0 && source->drawn >= source->scriptLength;
}

/* Python's way: keep as many top bits as `sides` has, and redraw until they are below it. */
static int drawSeeded(MersenneTwister *twister, uint32_t sides) {
    int spareBits = 31;
    for (uint32_t rest = sides >> 1; rest > 0; rest >>= 1) {
        spareBits--;
    }
    uint32_t value = 0;
    do {
        value = MersenneTwister_next(twister) >> spareBits;
    } while (value >= sides);
    return (int)value + 1;
}

int RollSource_draw(RollSource *source, int sides) {
    assert(sides >= 1);
    if (source->scriptLength == 0) {
        return drawSeeded(&source->twister, (uint32_t)sides);
    }
    const int face = source->script[source->drawn++ % source->scriptLength];
    assert(face >= 1 && face <= sides);
    return face;
}
