/* The board and the rules that a command works on. */
#ifndef CHUTES_SETTING_H
#define CHUTES_SETTING_H

#include "Arguments.h"
#include "chutes/MoveTable.h"

typedef struct Setting {
    GameBoard *board;
    Rules rules;
    MoveTable *moves;
    bool fileHasRules;
    bool fileHasNotes;
} Setting;

/* Reads the board, and the rules from its file and the options. Clear the setting afterwards in any
 * case. */
Exit Setting_load(Setting *setting, const Arguments *arguments, const char *defaultBoard);

/* For a setting whose board and rules are in place: checks that they fit, and lists the moves. */
Exit Setting_complete(Setting *setting);

void Setting_clear(Setting *setting);

/* Refuses more players than the rules allow. */
Exit Setting_checkPlayers(const Setting *setting, int players);

/* Whether that many players' tokens can meet. */
bool Setting_bumps(const Setting *setting, int players);

bool Setting_hasHouseRules(const Setting *setting);

/* Such as "100 squares, 9 ladders, 10 chutes". */
typedef struct Description {
    char text[64];
} Description;

Description Setting_describeBoard(const Setting *setting);

void Setting_printRules(const Setting *setting);

/* The two lines that head a report. */
void Setting_print(const Setting *setting);

#endif
