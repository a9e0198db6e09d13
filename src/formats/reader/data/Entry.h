/* Values that have names: a row under its columns, an object under its keys, or a few lines of
 * YAML. */
#ifndef CHUTES_ENTRY_H
#define CHUTES_ENTRY_H

#include "Field.h"

typedef struct Entry {
    Excerpt values[ROLE_COUNT]; /* with a NULL start where there is no such field */
    Meanings kind;
    int unknownNumbers; /* how many fields of unknown name hold one */
    bool zeroIsPlain;   /* a square that leads to 0 has no jump */
} Entry;

/* Empty, or a dash or the like that stands for nothing. */
bool chutes_Entry_isBlank(Excerpt value);

void chutes_Entry_add(Draft *draft, Entry *entry, Field field, Excerpt value);

bool chutes_Entry_has(const Entry *entry, Role role);

/* Whether its names give a square, and say what is there. */
bool chutes_Entry_isComplete(const Entry *entry);

/* The whole number that a value is, or -1. */
int chutes_Entry_findNumber(Draft *draft, Excerpt value);

/* Reads a complete entry, or refuses it. */
void chutes_Entry_read(Draft *draft, const Entry *entry);

#endif
