#include "Data.h"

#include <string.h>

#define NAME_BYTES "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_.:<>&! "

static bool isLogic(Excerpt line) {
    static const char *const SIGNS[] = {" == ", ".put(", ".add(", ".append(", ": return "};
    for (size_t i = 0; i < sizeof SIGNS / sizeof SIGNS[0]; i++) {
        if (chutes_Excerpt_holds(line, SIGNS[i])) {
            return true;
        }
    }
    return chutes_Excerpt_startsWith(line, "case ") && chutes_Excerpt_holds(line, "=") &&
           chutes_Excerpt_holds(line, ";");
}

bool chutes_Declarations_refuseOtherCode(Draft *draft, Excerpt line) {
    const char *code = NULL;
    line = chutes_Excerpt_trim(line);
    if (chutes_Excerpt_startsWith(line, "<") && line.start[line.length - 1] == '>') {
        code = "XML or HTML";
    } else if (chutes_Excerpt_startsWith(line, "insert into") ||
               chutes_Excerpt_startsWith(line, "create table")) {
        code = "SQL";
    } else if (chutes_Excerpt_find(line, DIGITS) != NULL && isLogic(line)) {
        code = "program logic";
    } else if (strchr(";%", *line.start) != NULL && chutes_Excerpt_find(line, DIGITS) != NULL &&
               chutes_Excerpt_find((Excerpt){line.start + 1, line.length - 1}, ";") == NULL) {
        chutes_Report_refuse(&draft->report, "'%c' starts no comment; remove it, or " COMMENT_IT,
                             *line.start);
    }
    if (code != NULL) {
        chutes_Report_refuse(&draft->report, "this seems to be %s, which is not read; " WRITE_JUMPS,
                             code);
    }
    return code != NULL;
}

/* The bracket that opens a value, past a type or a call such as "new int[][]" or "map[int]int". */
static const char *findOpening(const char *at) {
    for (;;) {
        at += strspn(at, NAME_BYTES);
        const char *close = *at == '[' ? at + 1 + strspn(at + 1, NAME_BYTES) : at;
        if (*close != ']' || close[1] == '\0' || strchr(NAME_BYTES "[{", close[1]) == NULL) {
            return *at != '\0' && strchr("([{", *at) != NULL ? at : NULL;
        }
        at = close + 1;
    }
}

/* Whether the brackets are a program's, and not those of "[Chutes]" or "Ladders: (4, 14), (9, 31)".
 */
static bool isLiteral(const char *open, bool isAssigned) {
    const char *next = open + 1 + strcspn(open + 1, "([{)]}\n");
    if (*open == '(') {
        return isAssigned && (strchr("([{\n", *next) != NULL ||
                              (next[0] == ')' && strchr(";\n", next[1]) != NULL));
    }
    return *open == '{' || strchr(")]}", *next) == NULL || *next == '\0' || isAssigned;
}

/* The key is NULL for a list with no name. */
static const char *findList(const char *start, Item *item) {
    const char *at = start + strspn(start, " \t-");
    *item = (Item){.place = at, .isList = true};
    if (*at == '[' || *at == '{') {
        return isLiteral(at, false) ? at : NULL;
    }
    const char *link = at + strcspn(at, "=\n\"{");
    const bool isAssigned = *link == '=' && link[1] != '>';
    if (!isAssigned) {
        link = at + strcspn(at, ":<\n");
    }
    const bool isArrow = strncmp(link, "<-", 2) == 0;
    if (!isAssigned && !isArrow && *link != ':') {
        return NULL;
    }
    const char *value = link + 1 + isArrow;
    const char *open = isAssigned || isArrow ? findOpening(value) : value + strspn(value, " \t");
    item->key = chutes_Excerpt_between(at, link);
    return open != NULL && *open != '\0' && strchr("([{", *open) != NULL &&
                   isLiteral(open, isAssigned || isArrow)
               ? open
               : NULL;
}

/* "jump[5] = 22". Returns its end, or NULL if this is none. */
static const char *readAssignment(Draft *draft, UnknownLists *unknown, const char *start) {
    const char *open = start + strspn(start, NAME_BYTES "$\t");
    const char *link = open + strspn(open, "[" DIGITS "] ");
    const char *end = *link == '=' ? link + 1 + strspn(link + 1, " " DIGITS) : link;
    if (*open != '[' || end == link) {
        return NULL;
    }
    const Jump jump = {
        chutes_Entry_findNumber(draft, (Excerpt){open + 1, (int)strspn(open + 1, " " DIGITS)}),
        chutes_Entry_findNumber(draft, chutes_Excerpt_between(link + 1, end))};
    if (jump.from < 0 || jump.to < 0 ||
        chutes_Excerpt_find(chutes_Excerpt_between(open + 1, link), "[") != NULL) {
        return NULL;
    }
    const Meanings name = chutes_Draft_cut(draft, chutes_Excerpt_between(start, open)).has;
    const Meanings kind = chutes_Vocabulary_findKind(name);
    if (!(name & (KINDS | JUMPS | BOARD | MOVE)) || name & (ABOUT | LENGTH)) {
        chutes_Report_refuse(&draft->report,
                             "this array's name is not known; name it 'jumps', or remove it");
    }
    unknown->namedKinds |= kind;
    chutes_Draft_addJump(draft, jump, kind != 0 ? kind : JUMPS);
    return end;
}

static const char *readOne(Draft *draft, UnknownLists *unknown, const char *start) {
    Item item;
    const char *open = findList(start, &item);
    if (open == NULL) {
        return readAssignment(draft, unknown, start);
    }
    const char *end = chutes_Literal_findEnd(&draft->report, open);
    if (end == NULL) {
        return open;
    }
    item.value = chutes_Excerpt_between(open + 1, end - 1);
    chutes_Keys_read(draft, unknown, &item);
    return end;
}

const char *chutes_Declarations_read(Draft *draft, UnknownLists *unknown, const char *line) {
    const char *end = NULL;
    for (const char *at = readOne(draft, unknown, line);
         at != NULL && draft->report.status == CHUTES_OK; at = readOne(draft, unknown, end)) {
        end = at + strspn(at, " ;,");
    }
    if (end == NULL) {
        return NULL;
    }
    const Excerpt rest = {end, (int)strcspn(end, "\n#/")};
    if (chutes_Excerpt_find(rest, DIGITS) != NULL) {
        chutes_Report_refuse(
            chutes_Report_at(&draft->report, end),
            "this follows a list, and seems to be program logic, which is not read; " WRITE_JUMPS);
    }
    return chutes_Excerpt_getNextLine(rest);
}
