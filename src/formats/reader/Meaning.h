/* What Meaning.c asks about a name (Keys.c) and about a matrix (Grid.c). */
#ifndef CHUTES_MEANING_H
#define CHUTES_MEANING_H

#include "Reader.h"

static inline bool Value_isName(const Value *value) {
    return value->type == TOKEN_UNKNOWN_WORD;
}

static inline bool Value_isLink(const Value *value) {
    return value->type == TOKEN_COLON || value->type == TOKEN_ARROW || value->type == TOKEN_DASH;
}

static inline bool Value_isDelimiter(const Value *value) {
    return value->type == TOKEN_DELIMITER || value->type == TOKEN_NEWLINE;
}

/* What else stands in a name's list. */
typedef struct Siblings {
    const Value *end;
    bool inBrackets;
    bool hasStart;     /* a key such as "from" or "head" */
    bool hasNamedList; /* a key such as "ladders", with its list */
} Siblings;

typedef enum Verdict {
    ENTRY_READ, /* the name and what follows are part of the jumps */
    ENTRY_SIZE,
    ENTRY_SKIPPED,
    ENTRY_REFUSED
} Verdict;

typedef struct Entry {
    Verdict verdict;
    const Value *end; /* of what is skipped */
} Entry;

Siblings chutes_Keys_survey(const Value *list);

/* Decides about a name, or a symbol in code, and gives any note or error that goes with that. */
Entry chutes_Keys_judge(Reader *reader, const Siblings *siblings, const Value *name, bool inCode);

/* The square grid of contest sites: rows from the top, with -1 for a plain square. */
bool chutes_Grid_isOne(const Value *list);
bool chutes_Grid_read(Reader *reader, const Value *list);

/* [5 18; 22 47] is read as pairs, but might be a row of starts and a row of ends. */
void chutes_Grid_noteTwoRows(Reader *reader, const Value *list);

#endif
