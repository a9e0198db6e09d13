/* The stage that reads what people type. Each part below is one file, and calls only those above
 * it. */
#ifndef CHUTES_TYPED_H
#define CHUTES_TYPED_H

#include "formats/reader/draft/Draft.h"

/* ---- Figure: a number or a range such as "2 to 4", with the words on each side of it. */

typedef struct Figure {
    Clause clause;
    const Lexeme *first;
    const Lexeme *last;
    bool isRange;
    bool isPlain;         /* one whole number, with no sign */
    bool isInMove;        /* its clause speaks of moving */
    const Lexeme *before; /* past any colon or bracket */
    const Lexeme *after;  /* past any hyphen, as in "30-square" */
} Figure;

Figure chutes_Figure_find(Clause clause, const Lexeme *first);

/* Stores a fact, unless the clause has given another of its sort. Returns whether it did. */
bool chutes_Figure_store(int *fact, int number);

/* ---- Extent: the many ways to say how large a board is. */

/* Each is 0 unless it is given. */
typedef struct Extent {
    int size;
    int rows;
    int columns;
    bool showsColumns; /* it says "columns", and so asks for drawings of that shape */
} Extent;

/* Returns whether the figure is about the extent. */
bool chutes_Extent_read(Extent *extent, const Figure *figure);

/* ---- Facts: numbers that are no squares: a size, a count of ladders, the dice, or an aside such
 * as "for 2 to 4 players". */

/* Each is 0 unless the clause gives it. */
typedef struct Facts {
    Extent extent;
    const Lexeme *ladders;
    const Lexeme *chutes;
    int dice;
    int sides;
    const Lexeme *start;
    int area; /* of any product such as 7x7, whatever it is taken for */
    bool hasAside;
    int unexplained; /* how many numbers are none of these */
    int firstUnexplained;
} Facts;

Facts chutes_Facts_find(Clause clause);

/* Whether they say anything of the game. */
bool chutes_Facts_matter(const Facts *facts);

void chutes_Facts_apply(Draft *draft, const Facts *facts, Clause clause);

/* ---- Action: what happens on a square: "go to 22", "back 3 spaces", "+19" or "miss a turn",
 * perhaps with a story round it. */

/* Returns false, and adds nothing, unless the clause plainly says one such thing. The kind is any
 * that was said before it, or 0. */
bool chutes_Action_read(Draft *draft, int square, Clause clause, Meanings kind);

/* Whether the part that has this word is known word for word, and is about the one who lands. */
bool chutes_Action_isPlain(Clause clause, const Lexeme *word);

/* A distance becomes an ordinary jump. */
void chutes_Action_move(Draft *draft, int square, int distance, Meanings kind);

/* ---- Pair: two numbers and the words round them, and whether those make them a jump. */

typedef struct Pair {
    Clause before;
    const Lexeme *first;
    Clause between;
    const Lexeme *second; /* the clause's end if there is none */
    Clause after;         /* up to the next number */
} Pair;

/* Of the first two numbers from `start` on, less any that is only a label. */
Pair chutes_Pair_find(Clause clause, const Lexeme *start, int pairsSoFar);

/* How two numbers are kept apart if that is only by a space, a comma or the like; otherwise 0. */
char chutes_Pair_findWeakJoint(Clause between);

/* Adds it as a jump, or refuses it if it is not plainly one. */
void chutes_Pair_read(Draft *draft, Clause clause, const Pair *pair, Meanings kind);

/* ---- Pairs: jumps typed as two squares each, from "4 14" to "A snake connects 6 and 16". */

/* Reads the whole clause as jumps, or refuses it. The kind is that of a list or column, or 0. */
void chutes_Pairs_read(Draft *draft, Clause clause, Meanings kind);

/* ---- MarkList: a mark with a list of its squares: "Roll again: 12, 20", or under the mark's
 * heading just "12, 20". */

/* Returns false if the clause is no such list. */
bool chutes_MarkList_read(Draft *draft, Clause clause);

/* ---- SquareLine: typed text that names a square and says what is there. */

/* "Square 14: go back 3", "If you land on 7, miss a turn", "Square 5: What is 7 x 8?". The text
 * runs to `end`. Returns false if the clause is no such thing. */
bool chutes_SquareLine_read(Draft *draft, Clause clause, const char *end);

/* For a line that names a square and was not understood: refuses it, and returns whether it did. */
bool chutes_SquareLine_refuse(Draft *draft, Clause clause, const char *end);

/* ---- RuleLine: a rule by its own name, as "again six" or "bump: true". */

/* Returns false if the text is no such line. */
bool chutes_RuleLine_read(Draft *draft, Excerpt text);

/* Refuses a line that is nearly one, such as "overshoot bonce". Returns whether it did. */
bool chutes_RuleLine_refuseTypo(Draft *draft, Excerpt text);

/* ---- RuleSentence: a house rule in ordinary words, as "You need a 6 to start". */

/* Whether the words may say a rule other than the usual ones. Such a sentence is never a jump. */
bool chutes_RuleSentence_mayBeOne(Clause clause, const Facts *facts);

/* Returns false, and sets nothing, if the rule is not known. */
bool chutes_RuleSentence_read(Draft *draft, Clause clause, const Facts *facts);

/* Says what is not offered, or else how rules are written. */
void chutes_RuleSentence_refuse(Draft *draft, Clause clause);

/* Whether it sends a token up a snake or down a ladder, as "Go up snakes and down ladders" does. */
bool chutes_RuleSentence_turnsJumpsRound(Clause clause);

/* Whether it says something unknown of ladders or snakes, as "Ladders may be used only once" does.
 */
bool chutes_RuleSentence_speaksOfJumps(Clause clause);

/* ---- Sentence: decides what one typed sentence is, and hands it to the stage that reads it. */

/* Where a sentence stands, which says how much of it may go unexplained. */
typedef enum Standing {
    STANDS_IN_TEXT,
    STANDS_AS_TITLE,
    STANDS_BESIDE_TITLE, /* on the line under it, or on a first line that is no title */
    STANDS_AS_KEY        /* of a program or JSON */
} Standing;

/* Reads it or refuses it. Returns false if it says nothing of the game's squares, size or rules. */
bool chutes_Sentence_read(Draft *draft, Clause clause, Standing standing);

/* ---- Title: the one judge of whether a typed line is a title, which may say things that no other
 * line may. */

/* Takes each typed line before it is read. It refuses one that may be a title or a jump. */
Standing chutes_Title_judge(Draft *draft, Clause line, const Facts *facts);

/* ---- TypedLine: a line as people type it: a bullet perhaps, and then a rule, a square, a heading
 * or some sentences. */

/* The text has no comment in it. A key is that of a program or JSON, with its value. */
void chutes_TypedLine_read(Draft *draft, Excerpt text, bool isKey);

/* "A 30-square board" gives the size, unless the file states another. */
void chutes_TypedLine_readTitle(Draft *draft, Excerpt title);

/* ---- Review: a second look at each line, for what no form may leave out: a word that strikes the
 * line out, a key "size", and a square that may be the finish. */

/* `hasAdded` says that it came with a jump or a mark. */
void chutes_Review_read(Draft *draft, Excerpt text, bool hasAdded);

#endif
