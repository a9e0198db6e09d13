/* What the program asks of the terminal and the operating system. */
#ifndef CHUTES_SYSTEM_H
#define CHUTES_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>

bool System_isTerminal(FILE *stream);

/* Whether drawings may go beyond ASCII. */
bool System_isUtf8(void);

/* Whether they may also use what the fonts of the Linux console lack, such as Braille and ★. */
bool System_hasRichFont(void);

/* Whether standard output is a terminal that takes colour, and NO_COLOR does not forbid it. */
bool System_allowsColour(void);

/* What follows the last slash. */
const char *System_getBaseName(const char *path);

bool System_isSameFile(const char *path, const char *other);

/* When the file was last written. */
struct timespec System_getChangeTime(const struct stat *status);

/* A fresh seed, short enough to type again. */
uint64_t System_makeSeed(void);

/* On a clock that never goes back. */
double System_getSeconds(void);

/* The cores that this process may use; less than 1 if that is unknown. */
int System_countCores(void);

/* While signals are caught, Ctrl-C, Ctrl-\, SIGTERM and SIGHUP only set a flag, so that work can
 * end in order. */
void System_catchSignals(bool catching);
bool System_wasInterrupted(void);

/* While it is put off, a closed pipe only makes writes fail. It ends the program afterwards. */
void System_putOffClosedPipe(bool putsOff);

#endif
