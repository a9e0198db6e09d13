/* A rule by its own name, as "again six" or "bump: true". */
#ifndef CHUTES_RULE_LINE_H
#define CHUTES_RULE_LINE_H

#include "formats/reader/draft/Draft.h"

/* Returns false if the text is no such line. */
bool chutes_RuleLine_read(Draft *draft, Excerpt text);

/* Refuses a line that is nearly one, such as "overshoot bonce". Returns whether it did. */
bool chutes_RuleLine_refuseTypo(Draft *draft, Excerpt text);

#endif
