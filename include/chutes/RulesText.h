/* Rules as text, the same on the command line, in a board file and in a saved game.
 * docs/rules.md lists the names and their values. */
#ifndef CHUTES_RULES_TEXT_H
#define CHUTES_RULES_TEXT_H

#include <stdio.h>

#include "chutes/Rules.h"
#include "chutes/course/ChutesStatus.h"

#ifdef __cplusplus
extern "C" {
#endif

extern const char CHUTES_UNKNOWN_RULE[];

/* Sets one rule, such as "again" to "six". A rule with no value, such as "bump", takes "". The rule
 * "rules" replaces all the others but the marked squares. Gives CHUTES_UNKNOWN_RULE for a bad name,
 * and CHUTES_BAD_OPTION for a bad value. Rules_fitToBoard checks that the rules go together. */
ChutesStatus RulesText_set(Rules *rules, const char *name, const char *value);

/* What a rule takes, for a message: "stay, win or bounce". NULL if there is no such rule. */
const char *RulesText_getHint(const char *name);

/* Writes a line "NAME VALUE" for each rule that is not the default. It flushes the stream, so
 * that a full disk gives CHUTES_WRITE_FAILED. */
ChutesStatus RulesText_write(FILE *out, const Rules *rules);

/* The rules in a few words for people, such as "1d6, exact finish, bumping". Any rules fit. */
typedef struct RulesSummary {
    char text[16384];
} RulesSummary;

RulesSummary RulesText_summarize(const Rules *rules);

/* The rules in sentences that a child can follow, but for the marked squares. */
RulesSummary RulesText_explain(const Rules *rules);

#ifdef __cplusplus
}
#endif

#endif
