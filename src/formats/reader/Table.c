#include "Table.h"

#include <string.h>

/* Stores in each token the cell that it is in, or that it ends, and returns a bit for each cell
 * that holds something. If the delimiter is 0, the first in the line is stored there. */
static uint64_t split(const Line *line, char *delimiter) {
    const char *at = line->first->start;
    while (at[-1] != '\n') {
        at--;
    }
    uint64_t filled = 0;
    int cell = 0;
    bool quoted = false;
    for (Lexeme *token = line->first; token <= line->end; token++) {
        for (; at < token->start; at++) {
            quoted ^= *at == '"';
            if (!quoted && *delimiter == 0 && strchr(",;\t|", *at) != NULL) {
                *delimiter = *at;
            }
            cell += !quoted && *at == *delimiter && cell < MOST_CELLS - 1;
        }
        token->cell = (uint8_t)cell;
        filled |= (uint64_t)!is(token, TOKEN_DELIMITER | LINE_ENDS) << cell;
    }
    return filled;
}

bool chutes_Table_hasCells(const Line *line) {
    const uint64_t filled = split(line, &(char){0});
    return (filled & (filled - 1)) != 0;
}

/* ---- The header ---- */

typedef struct Header {
    Senses names[MOST_CELLS];
    int ends; /* words for from and to */
    bool reversed;
    bool outOfTurn;     /* they do not alternate */
    bool hasSharedCell; /* one cell names both ends, as in "from to" */
    bool isProse;       /* "Welcome to our game, from Bob", or "To the top from the bottom" */
} Header;

static Header readNames(const Line *line) {
    Header header = {0};
    for (const Lexeme *word = line->first; word < line->end; word++) {
        Senses *name = &header.names[word->cell];
        if (says(word, SAYS_FROM | SAYS_TO)) {
            header.reversed |= header.ends == 0 && says(word, SAYS_TO);
            header.outOfTurn |= says(word, SAYS_TO) != (header.ends++ % 2 != header.reversed);
            header.hasSharedCell |= (*name & (SAYS_FROM | SAYS_TO)) != 0;
        }
        *name |= word->senses;
        header.isProse |= (*name & (SAYS_FROM | SAYS_TO) && *name & IS_UNKNOWN) ||
                          (header.hasSharedCell && *name & IS_PROSE);
    }
    return header;
}

/* For "Bottom,Top", perhaps under a row of kinds; and for a column of squares with others after it
 * such as "Goes to" or "Ladder". Returns whether the columns are one of those. */
static bool labelColumns(Table *table, const Header *header, Senses all) {
    int count = 0;
    for (int cell = 0; cell < MOST_CELLS; cell++) {
        const Senses name = header->names[cell];
        const Senses above = count < 2 ? table->kindAbove : KIND_EITHER - table->kindAbove;
        if (all & SAYS_EITHER_END) {
            if ((name & (SAYS_EITHER_END | IS_LOOSE)) == SAYS_EITHER_END) {
                table->labels[cell] = name | (table->kindAbove == 0 || name & KINDS ? 0 : above);
            }
        } else if (count > 0 && name & SAYS_FROM) {
            return false;
        } else if (count == 0 && name & (SAYS_FROM | SAYS_SQUARE | SAYS_MOVE) &&
                   !(name & SAYS_TO)) {
            table->labels[cell] = SAYS_FROM;
        } else if (count > 0 && (all & SAYS_TO ? name & SAYS_TO : isOneKind(kindOf(name)))) {
            table->labels[cell] = (name & KINDS) | SAYS_TO;
        }
        count += table->labels[cell] != 0;
    }
    const bool mayBeDistances = !(all & SAYS_TO) && all & (SAYS_UP | SAYS_DOWN | SAYS_DISTANCE);
    return count >= 2 && (all & SAYS_EITHER_END ? count % 2 == 0 && header->ends == 0
                                                : !header->hasSharedCell && !mayBeDistances);
}

bool chutes_Table_readHeader(Table *table, Draft *draft, const Line *line) {
    Table next = {.kindAbove = table->kindAbove};
    const uint64_t filled = split(line, &next.delimiter);
    const Header header = readNames(line);
    const bool isInPairs = header.ends > 0 && header.ends % 2 == 0 && !header.outOfTurn;
    const bool isKnown = isInPairs || labelColumns(&next, &header, line->senses);
    for (int cell = 0; cell < MOST_CELLS - 1; cell++) {
        const Senses name = header.names[cell];
        const bool isRead = next.labels[cell] != 0 || name & (SAYS_FROM | SAYS_TO | SAYS_SIZE) ||
                            (name & (KINDS | SAYS_TYPE) && !(name & IS_LOOSE));
        next.ignored |= filled & (uint64_t)!isRead << cell;
    }
    if (!isKnown || header.isProse || (header.hasSharedCell && next.ignored != 0)) {
        if (kindOf(line->senses) == KIND_EITHER &&
            isOneKind(kindOf(header.names[line->lead->cell]))) {
            table->kindAbove = kindOf(header.names[line->lead->cell]);
        }
        return false;
    }
    next.delimiter = (char)(next.delimiter != 0 ? next.delimiter : ',');
    next.rowWithIndex = filled & 1 || header.hasSharedCell ? 0 : filled | 1;
    *table = next;
    draft->reversed = isInPairs && header.reversed;
    if (line->senses & KINDS) {
        draft->heading = kindOf(line->senses);
    }
    if (next.ignored != 0) {
        chutes_note(draft->report, line->end->line, "only the from, to and type columns are read");
    }
    return true;
}

/* ---- Rows ---- */

void chutes_Table_readRow(Table *table, Draft *draft, Line *line) {
    const uint64_t filled = table->delimiter != 0 ? split(line, &table->delimiter) : 0;
    if (filled == 0 || line->end->cell == 0 ||
        is(line->first, TOKEN_TEXT)) { /* it is no row, so all of it is read */
        return;
    }
    const bool isAsLong = (filled ^ table->rowWithIndex) < (filled & table->rowWithIndex);
    const bool hasIndex = isAsLong && is(line->first, TOKEN_NUMBER) && line->first->cell == 0;
    if (hasIndex) {
        chutes_note(draft->report, line->first->line, INDEX_NOTE);
    }
    int numbers = 0;
    int lastCell = -1;
    bool fitsLabels = !line->isCode; /* each number has a labelled column to itself */
    for (Lexeme *token = line->first; token < line->end; token++) {
        if ((table->ignored | hasIndex) >> token->cell & 1) {
            token->type = TOKEN_DROPPED;
        } else if (is(token, TOKEN_NUMBER)) {
            fitsLabels &= table->labels[token->cell] != 0 && token->cell != lastCell;
            lastCell = token->cell;
            numbers++;
        }
    }
    for (Lexeme *token = line->first; fitsLabels && numbers >= 2 && token < line->end; token++) {
        token->senses |= is(token, TOKEN_NUMBER) ? table->labels[token->cell] & (KINDS | SIDES) : 0;
    }
    chutes_Line_closeUp(line);
}

/* ---- A row for each square ---- */

/* The square that a row starts with, or -1. */
static int findSquare(const Line *line) {
    const Lexeme *square = line->lead + says(line->lead, SAYS_SQUARE);
    return is(square, TOKEN_NUMBER) ? square->number : -1;
}

/* With no second number, or with its own square again or a 0 there. */
static bool isPlain(const Line *line, bool zeroIsPlain) {
    const int end = line->numbers == 2 ? Lexeme_findSecond(line->lead)->number : -1;
    return line->numbers == 1 || end == findSquare(line) || (end == 0 && zeroIsPlain);
}

/* Such a list counts up from 0 or 1 to the last square, where no jump can start. */
bool chutes_Table_isPlainSquare(Table *table, Draft *draft, const Line *line) {
    if (table->listEnd == NULL && (findSquare(line) == 0 || findSquare(line) == 1)) {
        Line last = *line;
        for (Line next = chutes_Line_next(line); findSquare(&next) == findSquare(&last) + 1;
             next = chutes_Line_next(&next)) {
            last = next;
        }
        if (findSquare(&last) >= CHUTES_MIN_SQUARES && isPlain(&last, draft->size == 0)) {
            table->listEnd = last.end;
            table->zeroIsPlain = !isPlain(&last, false);
            chutes_Draft_suggestSize(draft, 0, findSquare(&last), last.lead->line);
        }
    }
    const bool isPlainRow = table->listEnd != NULL && line->end <= table->listEnd &&
                            findSquare(line) >= 0 && isPlain(line, table->zeroIsPlain);
    if (isPlainRow && (line->senses & IS_LOOSE || is(line->end - 1, TOKEN_WORD))) {
        chutes_note(draft->report, line->lead->line, "square %d has no jump", findSquare(line));
    } else if (isPlainRow && table->zeroIsPlain) {
        chutes_note(draft->report, line->lead->line, "0 is read as no jump");
    }
    return isPlainRow;
}
