/* The names of the rules, which RulesText.c shares with the readers of files. */
#ifndef CHUTES_RULE_NAMES_H
#define CHUTES_RULE_NAMES_H

/* In the order in which they are applied and written. */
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
    RULE_COUNT
} RuleId;

typedef struct RuleName {
    const char *name;
    const char *const *words; /* its values, ending with NULL; or NULL if it takes numbers */
    const char *hint;
    const char *example; /* what might follow the name in a file */
} RuleName;

extern const RuleName chutes_RULE_NAMES[RULE_COUNT];

/* RULE_COUNT if no rule has that name. */
RuleId chutes_RuleNames_find(const char *name);

#endif
