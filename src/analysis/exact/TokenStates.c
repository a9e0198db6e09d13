#include "TokenStates.h"

#include <stdlib.h>

static Token findNextToken(const MoveTable *table, Token token, int outcome) {
    if (token.missesTurn) {
        return (Token){token.square, false};
    }
    return (Token){MoveTable_getNext(table, token.square, outcome),
                   MoveTable_countTurns(table, token.square, outcome) == 2};
}

StateRoll chutes_TokenStates_roll(const TokenStates *states, const MoveTable *table, int from,
                                  int outcome, int sixes) {
    const Token token = states->tokens[from];
    StateRoll roll = {.from = (int16_t)from,
                      .to = (int16_t)TokenStates_find(states, findNextToken(table, token, outcome)),
                      .kind = sixes == MOST_SIXES ? ROLL_IS_THIRD : 0,
                      .chance = table->outcomes[outcome].chance};
    if (token.missesTurn) {
        return roll;
    }
    if (sixes == MOST_SIXES && table->outcomes[outcome].again) {
        const int back = table->penaltySquares[token.square];
        roll.to =
            (int16_t)(back == TURN_START ? back : TokenStates_find(states, (Token){back, false}));
        return roll;
    }
    if (MoveTable_getRuling(table, token.square, outcome).bumps) {
        roll.kind |= ROLL_BUMPS;
    }
    if (MoveTable_countTurns(table, token.square, outcome) == 0) {
        roll.kind |= ROLL_GOES_ON;
    }
    return roll;
}

static void add(TokenStates *states, const MoveTable *table, Token token) {
    if (token.square != table->last && TokenStates_find(states, token) == UNREACHABLE) {
        states->tokens[states->count] = token;
        states->numbers[token.missesTurn][token.square] = states->count++;
    }
}

/* A penalty puts a token only where it has been, or on the start. */
static void findStates(TokenStates *states, const MoveTable *table, const Token *tokens,
                       int count) {
    for (int square = 0; square < ALL_SQUARES; square++) {
        states->numbers[false][square] = UNREACHABLE;
        states->numbers[true][square] = UNREACHABLE;
    }
    states->count = 0;
    add(states, table, (Token){table->rules.start, false});
    for (int i = 0; i < count; i++) {
        add(states, table, tokens[i]);
    }
    for (int state = 0; state < states->count; state++) {
        for (int i = 0; i < table->outcomeCount; i++) {
            add(states, table, findNextToken(table, states->tokens[state], i));
        }
    }
    states->numbers[false][table->last] = states->count;
}

static int compareRolls(const void *first, const void *second) {
    const StateRoll *a = first;
    const StateRoll *b = second;
    if (a->kind != b->kind) {
        return a->kind - b->kind;
    }
    return a->to != b->to ? a->to - b->to : a->from - b->from;
}

/* Adds a state's rolls, with one for all the outcomes that do the same. */
static StateRoll *listRolls(const TokenStates *states, const MoveTable *table, int state, int sixes,
                            StateRoll *end) {
    for (int i = 0, listed = 0; i < table->outcomeCount; i++) {
        const StateRoll roll = chutes_TokenStates_roll(states, table, state, i, sixes);
        StateRoll *same = end - listed;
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

ChutesStatus chutes_TokenStates_list(TokenStates *states, const MoveTable *table,
                                     const Token *tokens, int count) {
    findStates(states, table, tokens, count);
    const int lists = states->count * (table->hasPenalty ? 2 : 1);
    StateRoll *end = states->rolls = malloc((size_t)(lists * table->outcomeCount) * sizeof *end);
    if (end == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    for (int i = 0; i < lists; i++) {
        end = listRolls(states, table, i % states->count, i < states->count ? 0 : MOST_SIXES, end);
    }
    qsort(states->rolls, (size_t)(end - states->rolls), sizeof *end, compareRolls);
    for (int kind = 0, first = 0; kind <= ROLL_KINDS; kind++) {
        while (states->rolls + first < end && states->rolls[first].kind < kind) {
            first++;
        }
        states->firstRolls[kind] = first;
    }
    return CHUTES_OK;
}
