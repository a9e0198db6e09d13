#include "RuleTable.h"

#include <string.h>

/* clang-format off */
const RuleRow chutes_RULE_TABLE[] = {
    {"rules", "SET", "chutes snakes", " snakes",
     "chutes, or snakes (--overshoot win --again six)", "chutes or snakes"},
    {"overshoot", "RULE", "stay win bounce", " bounce",
     "a roll past the last square: stay, win or bounce", "stay, win or bounce"},
    {"again", "RULE", "never six doubles", " six",
     "another roll in the same turn: never, six or doubles", "never, six or doubles"},
    {"three-sixes", "RULE", "play end cancel restart", " cancel",
     "a third six in one turn: play, end, cancel or restart", "play, end, cancel or restart"},
    {"dice", "NdS", "1d6 2d6 3d6", " 2d6",
     "1d6, or any 1 to 3 dice of 2 to 100 sides",
     "a value such as 2d6 or d15, for 1 to 3 dice of 2 to 100 sides"},
    {"weights", "LIST", NULL, " 1,1,1,1,1,3",
     "load the die: a weight for each face, such as 1,1,1,1,1,3",
     "a whole number or hundredths for each face, such as 1,1,1,1,1,3, "
     "with at least two above 0 and, in lowest terms, a total of 100 at most"},
    {"start", "SQUARE", "0 1", " 1", "0 or 1", "a whole number from 0 to 1"},
    {"enter", "LIST", "6 1,6", " 1,6",
     "only these sums move a token off square 0, such as 6 or 1,6",
     "sums of the dice between commas, such as 6 or 1,6"},
    {"chain", NULL, NULL, "", "follow a jump that ends where another starts", "no value"},
    {"bump", NULL, NULL, "", "landing on another token sends that one to the start", "no value"},
    {"places", NULL, NULL, "", "after a win, play on until one player is left", "no value"},
    {"miss-turn", "LIST", NULL, " 7,15", "squares where a token misses its next turn, such as 7,15",
     "squares between commas, such as 7,15"},
    {"roll-again", "LIST", NULL, " 7,15", "squares where a token rolls once more",
     "squares between commas, such as 7,15"},
};
/* clang-format on */
_Static_assert(sizeof chutes_RULE_TABLE == RULE_COUNT * sizeof(RuleRow), "each rule needs a row");

RuleId chutes_RuleTable_find(const char *name) {
    RuleId rule = 0;
    while (rule < RULE_COUNT && strcmp(name, chutes_RULE_TABLE[rule].name) != 0) {
        rule++;
    }
    return rule;
}
