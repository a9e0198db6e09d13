/* What a file has said so far. It all waits here until the end, because the size may come last. */
#ifndef CHUTES_DRAFT_H
#define CHUTES_DRAFT_H

#include "Counts.h"
#include "Report.h"
#include "Section.h"
#include "formats/RuleTable.h"
#include "formats/text/TextFile.h"

enum {
    LONGEST_RULE = 1400 /* which holds every sum that can enter */
};

/* A number, and where the file gave it, which is nowhere until it does. */
typedef struct Stated {
    int number;
    Place place;
} Stated;

typedef struct DraftJump {
    Jump jump;
    Meanings kind; /* as it was added */
    Place place;
} DraftJump;

typedef struct DraftRule {
    char value[LONGEST_RULE];
    Place place;
} DraftRule;

typedef struct DraftSquare {
    const DraftJump *jump;
    Meanings mark;
    Place marked;
    Place worded;
    Place answered;
    Place mightBeLast; /* a number that was left out, and might have been the size */
} DraftSquare;

typedef struct Draft {
    Report report;
    TextFile file;
    Lexeme *lexemes; /* room for the one clause in hand */
    char *scratch;   /* room for any part of the file, and a few bytes more */

    DraftJump jumps[CHUTES_MAX_SQUARES + 1]; /* in the file's order, without repeats */
    int jumpCount;
    int pairCount; /* with repeats */
    int markCount;
    DraftSquare squares[CHUTES_MAX_SQUARES + 1];
    DraftRule rules[RULE_COUNT];
    int dice; /* 0 until stated, like their sides */
    int sides;
    BoardDetails *details;

    int size;        /* 0 until stated */
    int impliedSize; /* by the title, or by a row for each square */
    Stated rows;
    Stated columns;
    Stated ladders; /* how many the file says that it has */
    Stated chutes;

    Section section;
    Counts counts;
    int linesRead;        /* that are more than a comment */
    Place mayBeQuizTitle; /* the latest line such as "Maths quiz" */
    Place headsNoJump;    /* a line about ladders or snakes, with no jump after it yet */
    Place namesSize;      /* a line with a key "size" */
    int lastQuestion;     /* its square, or 0 */
    int lastBullet;       /* of a numbered list */
    Place lists[2];       /* where the ladders, and the chutes, were first named as a list */
    Place unsignedMove;   /* a move that is a distance only if others have signs */
    bool hasBackwardMove;
} Draft;

/* The draft must start as all zeros, and be closed in any case. False after a refusal. */
bool chutes_Draft_open(Draft *draft, FILE *in, const BoardFileOptions *options);
void chutes_Draft_close(Draft *draft);

Clause chutes_Draft_cut(Draft *draft, Excerpt text);

void chutes_Draft_setSize(Draft *draft, int size);

/* The kind is LADDER or CHUTE, which the direction must agree with; JUMPS for either; or 0 if the
 * line alone does not say that this is a jump. With START as well, it leads to where tokens begin.
 */
void chutes_Draft_addJump(Draft *draft, Jump jump, Meanings kind);

/* For two squares in either order, such as a head and a tail. Only a kind can tell the start. */
void chutes_Draft_addEnds(Draft *draft, Jump ends, Meanings kind);

/* A second list of one kind may belong to another board, so it is refused. */
void chutes_Draft_beginList(Draft *draft, Meanings kind);

void chutes_Draft_addMark(Draft *draft, int square, Meanings mark);

/* The value must be one that the rule takes. */
void chutes_Draft_setRule(Draft *draft, RuleId rule, const char *value);

/* Either may be 0, for unsaid. */
void chutes_Draft_setDice(Draft *draft, int dice, int sides);

/* Stores a copy of a text that keeps to the limits, and refuses any other. */
void chutes_Draft_keepText(Draft *draft, char **kept, Excerpt text);

/* `what` is QUESTION for a square's words, or ANSWER. */
void chutes_Draft_setText(Draft *draft, Meanings what, int square, Excerpt text);

/* Notes a number that might be the size. Whether it might still be is settled at the end. */
void chutes_Draft_doubtSize(Draft *draft, int number);

/* For words that are to be left out, but name a ladder or a snake. */
void chutes_Draft_refuseAboutJumps(Draft *draft, Place place);

/* Settles what only the whole file can, and makes its board; or NULL, after a refusal. */
Board *chutes_Verdict_reach(Draft *draft, Rules *rules);

#endif
