/* A board and its rules in a line each. */
#ifndef CHUTES_HEADING_H
#define CHUTES_HEADING_H

#include "cli/base/Setup.h"

/* Such as "100 squares, 9 ladders, 10 chutes". */
typedef struct Description {
    char text[64];
} Description;

Description Heading_describeBoard(const Setup *setup);

void Heading_printRules(const Setup *setup);

/* The two lines that head a report. */
void Heading_print(const Setup *setup);

#endif
