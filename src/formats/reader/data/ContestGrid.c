#include "Data.h"

#include <stdlib.h>
#include <string.h>

#include "chutes/BoardLayout.h"

enum {
    PLAIN_SQUARE = -1
};

typedef struct ContestGrid {
    int cells[CHUTES_MAX_SQUARES];
    int count;
    int side;
} ContestGrid;

/* Returns the row's end, or NULL if it holds anything but numbers. */
static const char *takeRow(ContestGrid *grid, const char *at, bool hasBrackets) {
    const char *blanks = hasBrackets ? " \t,\n" : " \t,;";
    at += strspn(at, hasBrackets ? " \t,\n[{" : " \t\n");
    for (; strchr(hasBrackets ? "]}" : "\n", *at) == NULL; at += strspn(at, blanks)) {
        char *end = NULL;
        const long cell = strtol(at, &end, 10);
        if (end == at || cell < PLAIN_SQUARE || cell > CHUTES_MAX_SQUARES ||
            grid->count == CHUTES_MAX_SQUARES) {
            return NULL;
        }
        grid->cells[grid->count++] = (int)cell;
        at = end;
    }
    return hasBrackets && *at != '\0' ? at + 1 : at;
}

static const char *takeGrid(ContestGrid *grid, const char *at) {
    const bool hasBrackets = *at == '[' || *at == '{';
    grid->count = 0;
    at = takeRow(grid, at, hasBrackets);
    grid->side = grid->count;
    for (int rows = 2; at != NULL && rows <= grid->side; rows++) {
        at = takeRow(grid, at, hasBrackets);
        at = grid->count == rows * grid->side ? at : NULL;
    }
    const bool hasMoreRows =
        at != NULL && hasBrackets && strchr("]}", at[strspn(at, " \t,\n")]) == NULL;
    for (int i = 0; at != NULL && grid->side >= 2 && !hasMoreRows && i < grid->count; i++) {
        if (grid->cells[i] == PLAIN_SQUARE) {
            return at;
        }
    }
    return NULL;
}

const char *chutes_ContestGrid_read(Draft *draft, const char *start) {
    ContestGrid grid;
    const char *end = draft->pairCount == 0 ? takeGrid(&grid, start) : NULL;
    if (end == NULL) {
        return NULL;
    }
    const BoardLayout layout = {grid.side, grid.side, grid.count};
    chutes_Draft_setSize(draft, grid.count);
    for (int i = 0; i < grid.count; i++) {
        const int from = BoardLayout_getSquare(&layout, (BoardCell){i % grid.side, i / grid.side});
        if (grid.cells[i] != PLAIN_SQUARE && grid.cells[i] != from) {
            chutes_Draft_addJump(draft, (Jump){from, grid.cells[i]}, JUMPS);
        }
    }
    if (draft->counts.promised == grid.side) {
        draft->counts.place = NULL; /* The number above it was its side. */
    }
    return end;
}
