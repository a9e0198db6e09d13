#include "Spots.h"

#include <stdlib.h>

SpotRoll chutes_Spots_roll(const Spots *spots, const MoveTable *table, int from, int outcome,
                           int sixes) {
    const int square = spots->squares[from];
    int next = MoveTable_getNext(table, square, outcome);
    int kind = (MoveTable_getRuling(table, square, outcome).bumps ? ROLL_BUMPS : 0) |
               (MoveTable_endsTurn(table, square, outcome) ? 0 : ROLL_GOES_ON);
    if (sixes == MOST_SIXES && table->outcomes[outcome].again) {
        next = table->penaltySquares[square];
        kind = 0;
    }
    return (SpotRoll){(int16_t)from, (int16_t)(next == TURN_START ? next : spots->ofSquare[next]),
                      kind | (sixes == MOST_SIXES ? ROLL_IS_THIRD : 0),
                      table->outcomes[outcome].chance};
}

static void add(Spots *spots, int square) {
    if (spots->ofSquare[square] == UNREACHABLE) {
        spots->squares[spots->count] = square;
        spots->ofSquare[square] = spots->count++;
    }
}

/* A penalty puts a token only where it has been, or on the start. */
static void findSpots(Spots *spots, const MoveTable *table, const int *squares, int count) {
    for (int square = 0; square < table->last; square++) {
        spots->ofSquare[square] = UNREACHABLE;
    }
    spots->count = spots->ofSquare[table->last] = 0;
    add(spots, table->rules.start);
    for (int i = 0; i < count; i++) {
        add(spots, squares[i]);
    }
    for (int spot = 0; spot < spots->count; spot++) {
        for (int i = 0; i < table->outcomeCount; i++) {
            add(spots, MoveTable_getNext(table, spots->squares[spot], i));
        }
    }
    spots->ofSquare[table->last] = spots->count;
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

ChutesStatus chutes_Spots_list(Spots *spots, const MoveTable *table, const int *squares,
                               int count) {
    findSpots(spots, table, squares, count);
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
