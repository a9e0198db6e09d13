/* The last stage: settles what only the whole file can, and makes its board. */
#ifndef CHUTES_VERDICT_H
#define CHUTES_VERDICT_H

#include "Draft.h"

/* The board is NULL if the report then holds a refusal. */
Board *chutes_Verdict_reach(Draft *draft, Rules *rules);

#endif
