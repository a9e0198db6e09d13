/* The board and the rules that a command works on. */
#ifndef CHUTES_SETTING_H
#define CHUTES_SETTING_H

#include "Arguments.h"
#include "chutes/MoveTable.h"

typedef struct Setting {
    GameBoard *board;
    Rules rules;
    MoveTable *moves;
} Setting;

/* The rules of `--rules snakes`, which are the contest's. */
#define SNAKES_RULES ((Rules){.overshoot = CHUTES_OVERSHOOT_WIN, .again = CHUTES_AGAIN_SIX})

/* Reads the FOR_BOARDS options and the board that they name. Clear the setting afterwards in any
 * case. */
Exit Setting_load(Setting *setting, const Arguments *arguments);

/* For a setting whose board and rules are in place: checks that they fit, and lists the moves. */
Exit Setting_complete(Setting *setting);

void Setting_clear(Setting *setting);

/* A few words each, such as "100 squares, 9 ladders, 10 chutes" and "1d6, exact finish". */
typedef struct Description {
    char board[64];
    char rules[128];
} Description;

Description Setting_describe(const Setting *setting);

/* The two lines that head a report. */
void Setting_print(const Setting *setting);

#endif
