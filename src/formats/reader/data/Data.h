/* The stage that reads values with names. Each part below is one file, and calls only those above
 * it. */
#ifndef CHUTES_DATA_H
#define CHUTES_DATA_H

#include "formats/reader/typed/Typed.h"
#include "formats/text/Csv.h"

/* ---- Field: what the name of a column or a key says of its values. */

typedef enum Role {
    ROLE_OTHER, /* no part of a board, as "id" is */
    ROLE_UNKNOWN,
    ROLE_RULE, /* or the size, which no entry may give */
    ROLE_SQUARE,
    ROLE_FROM,
    ROLE_TO,
    ROLE_TOP,
    ROLE_BOTTOM,
    ROLE_BACK,
    ROLE_FORWARD,
    ROLE_LENGTH,
    ROLE_TYPE,
    ROLE_ACTION,
    ROLE_QUESTION,
    ROLE_ANSWER,
    ROLE_MISS_TURN,
    ROLE_ROLL_AGAIN,
    ROLE_PAIRS, /* it names only a kind */
    ROLE_COUNT
} Role;

typedef struct Field {
    Role role;
    Meanings kind; /* LADDER for "Ladder top"; or 0 */
} Field;

Field chutes_Field_find(Draft *draft, Excerpt name);

/* ---- Entry: values that have names: a row under its columns, an object under its keys, or a few
 * lines of YAML. */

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

/* ---- Literal: the shape of JSON, and of a list or a map in a program: brackets, items and keys.
 * It knows nothing of boards. */

enum {
    DEEPEST_NESTING = 32
};

typedef struct Item {
    Excerpt key;   /* without quotation marks; with a NULL start if there is none */
    Excerpt value; /* likewise; for a list, what is inside its brackets */
    bool isList;
    bool isString;
    Place place;
} Item;

/* The end of the list that opens there, past its bracket; or NULL, after a refusal. */
const char *chutes_Literal_findEnd(Report *report, const char *open);

/* Takes the first item off the inside of a list whose end has been found. Returns false if none is
 * left. */
bool chutes_Literal_takeItem(Excerpt *items, Item *item);

/* Without any quotation marks round it. */
Excerpt chutes_Literal_unquote(Excerpt text);

/* A string's text with its escapes undone, as RFC 8259 has them. The room holds as much as the
 * string. */
Excerpt chutes_Literal_unescape(Excerpt string, char *room);

/* ---- Sheet: a spreadsheet: a row that names the columns, and the rows under it. A cell is only
 * text. */

#define SHEET_DELIMITERS "\t;,|"

typedef struct Column {
    Field field;
    int group; /* Columns side by side may hold several jumps. Those of one jump are a group. */
} Column;

typedef struct Sheet {
    char delimiter; /* 0 while there are no columns */
    Column columns[MOST_CELLS];
    int count;
    int groups;
    int squares;    /* how many rows have named one */
    int lastSquare; /* the highest of those */
    int previousSquare;
    bool isJustBegun; /* no row has been read under these names */
    bool hasPlainRow;
    bool zeroIsPlain;
} Sheet;

/* Each returns the line after the row that starts there; or NULL if that row names no columns, or
 * does not fit those in force. */
const char *chutes_Sheet_readHeader(Sheet *sheet, Draft *draft, const char *line);
const char *chutes_Sheet_readRow(Sheet *sheet, Draft *draft, const char *line);

/* ---- KeyLines: a key and its value on each line, as YAML has them, and as people type "From: 4"
 * above "To: 14". */

/* Reads the lines from here on, if they are a title, an answer, a jump, or a block that is no part
 * of a board. Returns the line after them, or NULL if they are not. */
const char *chutes_KeyLines_read(Draft *draft, const char *line);

/* ---- ContestGrid: a square grid with -1 for each plain square, as a well-known programming
 * problem has it. */

/* Its rows are in brackets, or one a line, with the top one first. Returns its end, or NULL if no
 * grid starts there. */
const char *chutes_ContestGrid_read(Draft *draft, const char *start);

/* ---- Keys: what the keys and lists of JSON, or of a program, say of a board. */

/* Lists of pairs whose names say nothing. What they are is settled when the whole file is known. */
typedef struct UnknownLists {
    Item first;
    Place second;
    bool firstHasPairs;
    Meanings namedKinds; /* of the other lists */
} UnknownLists;

void chutes_Keys_read(Draft *draft, UnknownLists *unknown, const Item *item);

void chutes_Keys_finish(Draft *draft, UnknownLists *unknown);

/* ---- Declarations: finds the lists in a program's lines, such as "const snakes = {16: 6};" and
 * "jump[5] = 22", and in JSON. */

/* Reads those that start on this line. Returns the line after them, or NULL if there are none. */
const char *chutes_Declarations_read(Draft *draft, UnknownLists *unknown, const char *line);

/* Refuses a line of XML, SQL or program logic. Returns whether it did. */
bool chutes_Declarations_refuseOtherCode(Draft *draft, Excerpt line);

#endif
