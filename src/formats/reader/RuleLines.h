/* Lines such as "again six", and lines that only look like them. */
#ifndef CHUTES_RULE_LINES_H
#define CHUTES_RULE_LINES_H

#include "Line.h"
#include "Report.h"
#include "formats/RuleTable.h"

#define LONGEST_RULE_LINE 1600 /* room to enter on every sum */

/* They wait here, because "rules snakes" must come first wherever it stands. The marked
 * squares, which come last among the rules, are for OwnLines. */
typedef struct RuleLines {
    int numbers[RULE_MISS_TURN]; /* of each rule's line, or 0 */
    char values[RULE_MISS_TURN][LONGEST_RULE_LINE];
} RuleLines;

/* Stores whether the line is a rule, and keeps it if so. */
bool chutes_RuleLines_read(RuleLines *lines, Report *report, const Line *line, bool *found);
Rules chutes_RuleLines_apply(const RuleLines *lines);

/* Returns whether a line seems to be a mistyped rule, and says so: as an error, unless skipped. */
bool chutes_RuleLines_findTypo(Report *report, const Line *line, bool isSkipped);

#endif
