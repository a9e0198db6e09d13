/* Boards that are written as a matrix. */
#include "Meaning.h"

#include "chutes/BoardLayout.h"

static bool isPlainSquare(const Value *cell) {
    return cell->type == TOKEN_BAD_NUMBER && cell->extent == 2 && cell->start[0] == '-' &&
           cell->start[1] == '1';
}

/* The number of cells in a row, or 0 if it holds anything else. */
static int measureRow(const Value *row, bool *hasPlainSquare) {
    int cells = 0;
    for (const Value *cell = row + 1; cell < Value_next(row); cell++) {
        if (cell->type != TOKEN_NUMBER && !isPlainSquare(cell) && !Value_isDelimiter(cell)) {
            return 0;
        }
        cells += !Value_isDelimiter(cell);
        *hasPlainSquare |= isPlainSquare(cell);
    }
    return cells;
}

/* The number of rows, if each has that many cells; or 0. */
static int measureGrid(const Value *list) {
    int rows = 0;
    int width = 0;
    bool hasPlainSquare = false;
    for (const Value *row = list + 1; row < Value_next(list); row = Value_next(row)) {
        if (!Value_isDelimiter(row)) {
            const int cells = measureRow(row, &hasPlainSquare);
            if (cells == 0 || (rows++ > 0 && cells != width)) {
                return 0;
            }
            width = cells;
        }
    }
    return rows == width && hasPlainSquare ? rows : 0;
}

bool chutes_Grid_isOne(const Value *list) {
    return measureGrid(list) >= 2;
}

bool chutes_Grid_read(Reader *reader, const Value *list) {
    const int side = measureGrid(list);
    const BoardLayout layout = {side, side, side * side};
    bool valid = chutes_Draft_setSize(reader, side * side, list->line);
    int index = 0;
    for (const Value *cell = list + 1; valid && side > 0 && cell < Value_next(list); cell++) {
        if (cell->type == TOKEN_NUMBER) {
            const int square =
                BoardLayout_getSquare(&layout, (BoardCell){index % side, index / side});
            valid = cell->number == square ||
                    chutes_Draft_addJump(reader, (Jump){square, cell->number, cell->line});
        }
        index += cell->type == TOKEN_NUMBER || isPlainSquare(cell);
    }
    if (valid) {
        chutes_Reader_note(
            reader, list->line,
            "this is read as a grid whose rows run back and forth from the bottom left");
    }
    return valid;
}

/* Adds a line's cells to the record as a list, and returns whether there was such a line. */
static bool addRow(Reader *reader, Lexer *lexer) {
    Token token = chutes_Lexer_next(lexer);
    if (token.type != TOKEN_NUMBER && token.type != TOKEN_BAD_NUMBER) {
        return false;
    }
    Value *row = reader->values + reader->valueCount;
    chutes_Values_add(reader, &token, (Name){0});
    row->type = TOKEN_OPEN;
    for (; !Token_endsLine(&token); token = chutes_Lexer_next(lexer)) {
        if (Token_isWord(&token)) {
            return false;
        }
        chutes_Values_add(reader, &token, (Name){0});
        row->length++;
    }
    return true;
}

bool chutes_Grid_readBare(Reader *reader, bool *found) {
    Lexer lexer = reader->lexer;
    chutes_Values_begin(reader);
    *found = false;
    for (int rows = 1; !*found && rows * rows <= CHUTES_MAX_SQUARES && addRow(reader, &lexer);
         rows++) {
        *found = chutes_Grid_isOne(reader->values);
        if (*found && reader->draft.count == rows) { /* the number above it was its side */
            reader->draft.count = reader->draft.countLine = 0;
        }
    }
    if (*found) {
        reader->lexer = lexer;
    }
    return !*found || chutes_Grid_read(reader, reader->values);
}

void chutes_Grid_noteTwoRows(Reader *reader, const Value *list) {
    int numbers[2] = {0, 0};
    int row = 0;
    for (const Value *value = list + 1; value < Value_next(list) && row < 2;
         value = Value_next(value)) {
        if (Value_isLink(value)) {
            return;
        }
        numbers[row] += value->type == TOKEN_NUMBER;
        row +=
            value->type == TOKEN_DELIMITER && value->number == ';' && value + 1 < Value_next(list);
    }
    if (row == 1 && numbers[0] == numbers[1] && numbers[0] >= 2) {
        chutes_Reader_note(reader, list->line,
                           "these two rows are read as pairs side by side; if one holds the starts "
                           "and the other the ends, write one jump a line");
    }
}
