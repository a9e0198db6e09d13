#include "Spots.h"

#include <stdlib.h>

static int findNextPosition(const MoveTable *table, int position, int outcome) {
    if (position < 0) {
        return -position;
    }
    const int next = MoveTable_getNext(table, position, outcome);
    return MoveTable_countTurns(table, position, outcome) == 2 ? -next : next;
}

SpotRoll chutes_Spots_roll(const Spots *spots, const MoveTable *table, int from, int outcome,
                           int sixes) {
    const int position = spots->positions[from];
    SpotRoll roll = {(int16_t)from,
                     (int16_t)Spots_find(spots, findNextPosition(table, position, outcome)),
                     sixes == MOST_SIXES ? ROLL_IS_THIRD : 0, table->outcomes[outcome].chance};
    if (position >= 0 && sixes == MOST_SIXES && table->outcomes[outcome].again) {
        const int back = table->penaltySquares[position];
        roll.to = (int16_t)(back == TURN_START ? back : Spots_find(spots, back));
    } else if (position >= 0) {
        roll.kind |= (MoveTable_getRuling(table, position, outcome).bumps ? ROLL_BUMPS : 0) |
                     (MoveTable_countTurns(table, position, outcome) == 0 ? ROLL_GOES_ON : 0);
    }
    return roll;
}

static void add(Spots *spots, int position) {
    if (Spots_find(spots, position) == UNREACHABLE) {
        spots->positions[spots->count] = position;
        spots->places[MAX_CELLS + position] = spots->count++;
    }
}

/* A penalty puts a token only where it has been, or on the start. */
static void findSpots(Spots *spots, const MoveTable *table, const int *positions, int count) {
    for (int place = 0; place < 2 * MAX_CELLS; place++) {
        spots->places[place] = UNREACHABLE;
    }
    spots->count = spots->places[MAX_CELLS + table->last] = 0;
    add(spots, table->rules.start);
    for (int i = 0; i < count; i++) {
        add(spots, positions[i]);
    }
    for (int spot = 0; spot < spots->count; spot++) {
        for (int i = 0; i < table->outcomeCount; i++) {
            add(spots, findNextPosition(table, spots->positions[spot], i));
        }
    }
    spots->places[MAX_CELLS + table->last] = spots->count;
}

static int compareRolls(const void *first, const void *second) {
    const SpotRoll *a = first;
    const SpotRoll *b = second;
    return a->kind != b->kind ? a->kind - b->kind
           : a->to != b->to   ? a->to - b->to
                              : a->from - b->from;
}

/* Adds a spot's rolls, with one for all the outcomes that do the same. */
static SpotRoll *listRolls(const Spots *spots, const MoveTable *table, int spot, int sixes,
                           SpotRoll *end) {
    for (int i = 0, listed = 0; i < table->outcomeCount; i++) {
        const SpotRoll roll = chutes_Spots_roll(spots, table, spot, i, sixes);
        SpotRoll *same = end - listed;
        while (same < end && compareRolls(same, &roll) != 0) {
            same++;
        }
        if (same < end) {
            same->chance += roll.chance;
        } else if (roll.to != TURN_START) {
            *end++ = roll;
            listed++;
        }
    }
    return end;
}

ChutesStatus chutes_Spots_list(Spots *spots, const MoveTable *table, const int *positions,
                               int count) {
    findSpots(spots, table, positions, count);
    const int lists = spots->count * (table->hasPenalty ? 2 : 1);
    SpotRoll *end = spots->rolls = malloc((size_t)(lists * table->outcomeCount) * sizeof *end);
    if (end == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    for (int i = 0; i < lists; i++) {
        end = listRolls(spots, table, i % spots->count, i < spots->count ? 0 : MOST_SIXES, end);
    }
    qsort(spots->rolls, (size_t)(end - spots->rolls), sizeof *end, compareRolls);
    for (int kind = 0, first = 0; kind <= ROLL_KINDS; kind++) {
        while (spots->rolls + first < end && spots->rolls[first].kind < kind) {
            first++;
        }
        spots->firstRolls[kind] = first;
    }
    return CHUTES_OK;
}
