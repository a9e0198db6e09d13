/* What a file has said so far. Jumps wait here, because the size may be stated after them. */
#ifndef CHUTES_DRAFT_H
#define CHUTES_DRAFT_H

#include "Report.h"

typedef struct ListedJump {
    int from;
    int to;
    int line;
} ListedJump;

/* A number, and where the file gave it. The line is 0 until then. */
typedef struct Stated {
    int number;
    int line;
} Stated;

typedef struct Draft {
    Report *report;
    bool hasNamedList; /* somewhere in the file, such as `ladders = {` */
    JumpKind heading;
    bool reversed; /* a table's header has "to" before "from" */

    ListedJump jumps[CHUTES_MAX_SQUARES]; /* in the file's order, without repeats */
    int placeOf[CHUTES_MAX_SQUARES]; /* in that list, from 1, by the square where a jump starts */
    int jumpCount;
    int pairCount;                 /* with repeats */
    int listedOn[KIND_EITHER + 1]; /* by kind: the line of the first list under that name, or 0 */

    int size; /* 0 until stated */
    Stated likelySize;
    Stated rows;
    Stated columns;
    int shownColumns;                      /* for drawings, or 0 */
    int skippedOn[CHUTES_MAX_SQUARES + 1]; /* by number: a line where it was passed over, or 0 */

    Stated count; /* the latest lone number */
    int pairsBeforeCount;
    int names; /* since that count */
} Draft;

bool chutes_Draft_setSize(Draft *draft, int size, int line);

/* For a number that gives the size if the jumps fit it. The name may say rows or columns. */
void chutes_Draft_suggestSize(Draft *draft, Senses name, int number, int line);

/* The jump must go the way of its kind. */
bool chutes_Draft_addJump(Draft *draft, ListedJump jump, JumpKind kind);
bool chutes_Draft_checkDirection(Draft *draft, ListedJump jump, JumpKind kind);

/* For two squares in either order, such as a head and a tail. */
ListedJump chutes_ListedJump_orient(ListedJump jump, JumpKind kind);

/* A lone number, which promises that many pairs, or names, before the next one or the end. */
bool chutes_Draft_addCount(Draft *draft, const Lexeme *count);

/* A second list of one kind may belong to another board, so it gets a note. */
void chutes_Draft_beginList(Draft *draft, JumpKind kind, int line);

/* Passes over tokens, which a note calls by a name. Returns whether they needed one: whether they
 * hold a number, or seem to set a rule. */
bool chutes_Draft_skip(Draft *draft, Quote name, const Lexeme *start, const Lexeme *end);

ChutesStatus chutes_Draft_build(Draft *draft, Board **board);

#endif
