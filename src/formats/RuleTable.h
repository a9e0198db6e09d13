/* The one table of house rules. Options, help, completion, board files and saved games all take
 * their names and values from it. */
#ifndef CHUTES_RULE_TABLE_H
#define CHUTES_RULE_TABLE_H

/* In the order in which they are applied, written and listed. */
typedef enum RuleId {
    RULE_SET,
    RULE_OVERSHOOT,
    RULE_AGAIN,
    RULE_THREE_SIXES,
    RULE_DICE,
    RULE_WEIGHTS,
    RULE_START,
    RULE_ENTER,
    RULE_CHAIN,
    RULE_BUMP,
    RULE_PLACES,
    RULE_MISS_TURN,
    RULE_ROLL_AGAIN,
    RULE_COUNT
} RuleId;

typedef struct RuleRow {
    const char *name;
    const char *value;   /* what help calls its value; NULL if it takes none */
    const char *choices; /* between spaces: all its values in their enum's order, or a few */
    const char *example; /* what might follow the name in a file */
    const char *help;
    const char *hint; /* what it takes, for an error */
} RuleRow;

extern const RuleRow chutes_RULE_TABLE[];

/* RULE_COUNT if no rule has that name. */
RuleId chutes_RuleTable_find(const char *name);

#endif
