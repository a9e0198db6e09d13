#include "Data.h"

/* The first that a name has gives its role. */
static const struct {
    Meanings words;
    Role role;
} ROLES[] = {
    {MISS_TURN, ROLE_MISS_TURN},
    {ROLL_AGAIN, ROLE_ROLL_AGAIN},
    {ANSWER, ROLE_ANSWER},
    {QUESTION, ROLE_QUESTION},
    {ABOUT_A_RULE | SIZE, ROLE_RULE},
    {ABOUT | ROWS | COLUMNS, ROLE_OTHER},
    {BACK, ROLE_BACK},
    {FORWARD, ROLE_FORWARD},
    {LENGTH, ROLE_LENGTH},
    {TYPE | JUMPS, ROLE_TYPE},
    {TOP, ROLE_TOP},
    {BOTTOM, ROLE_BOTTOM},
    {TO | FINISH, ROLE_TO},
    {FROM | START | LAND, ROLE_FROM},
    {ACTION | MOVE | SQUARES, ROLE_ACTION},
    {KINDS | UP | DOWN, ROLE_PAIRS},
    {SQUARE, ROLE_SQUARE},
    {UNKNOWN | NAME, ROLE_UNKNOWN},
};

Field chutes_Field_find(Draft *draft, Excerpt name) {
    const Clause clause = chutes_Draft_cut(draft, name);
    Field field = {ROLE_OTHER, chutes_Vocabulary_findKind(clause.has) & KINDS};
    const Lexeme *last = clause.end[-1].meaning & SQUARE ? clause.end - 2 : clause.end - 1;
    if (clause.has & (FROM | START) && clause.has & (TO | FINISH)) {
        field.role = ROLE_PAIRS;
        return field;
    }
    /* "Go back to" holds squares, and "Spaces to go back" distances. */
    const Meanings words = last->meaning & TO ? clause.has & ~(BACK | FORWARD) : clause.has;
    for (size_t i = 0; i < sizeof ROLES / sizeof ROLES[0]; i++) {
        if (words & ROLES[i].words) {
            field.role = ROLES[i].role;
            break;
        }
    }
    return field;
}
