#include "Deck.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "Numeral.h"
#include "chutes/BoardFile.h"
#include "formats/text/Csv.h"
#include "formats/text/TextFile.h"
#include "house/Bounds.h"

typedef struct WordsFile {
    const char *path;
    int line;
    char delimiter;
    char *cells; /* room for those of any row */
} WordsFile;

static bool isHeader(const CsvRow *row) {
    if (row->count == 1) {
        return chutes_Excerpt_isOneOf(row->cells[0], "question questions");
    }
    return chutes_Excerpt_isOneOf(row->cells[0], "question questions sum sums problem problems "
                                                 "task tasks word words clue clues") &&
           chutes_Excerpt_isOneOf(row->cells[1],
                                  "answer answers result results solution solutions");
}

/* In plain text, commas and quotation marks are part of a question. */
static void cutAtTab(CsvRow *row, const char *line) {
    const Excerpt text = chutes_Excerpt_ofLine(line);
    *row = (CsvRow){.end = chutes_Excerpt_getEnd(text)};
    for (const char *at = line; at <= row->end && row->count < MOST_CELLS;) {
        const Excerpt cell = {at, (int)strcspn(at, "\t\n")};
        row->cells[row->count++] = chutes_Excerpt_trim(cell);
        at += cell.length + 1;
    }
}

/* The delimiter that every row of a CSV file has, where one does: "3,5 + 1;4,5" holds both. */
static char chooseDelimiter(const WordsFile *file, const char *text) {
    const char *first = text + strspn(text, " \n");
    const char delimiter = chutes_Csv_findDelimiter(first, "\t;,");
    CsvRow row;
    chutes_Csv_cutRow(&row, first, (char)(delimiter != 0 ? delimiter : ','), file->cells);
    if (delimiter != 0 && isHeader(&row)) {
        return delimiter;
    }
    const size_t length = strlen(file->path);
    if (length < 4 || !chutes_Excerpt_isOneOf((Excerpt){file->path + length - 4, 4}, ".csv")) {
        return 0;
    }
    int rows = 0;
    int withSemicolon = 0;
    for (const char *line = first; *line != '\0';
         line = chutes_Excerpt_getNextLine((Excerpt){line, 0})) {
        rows += chutes_Csv_findDelimiter(line, ";,") != 0;
        withSemicolon += chutes_Csv_findDelimiter(line, ";") != 0;
    }
    return (char)(delimiter == '\t' ? '\t' : withSemicolon == rows ? ';' : ',');
}

static Exit takeText(const WordsFile *file, char **text, Excerpt cell) {
    const ChutesStatus status = BoardDetails_setText(text, cell.start, cell.length);
    if (status == CHUTES_TEXT_TOO_LONG) {
        return Messages_fail("%s:%d: %s, and this has %d", file->path, file->line,
                             ChutesStatus_getMessage(status),
                             BoardDetails_countCharacters(cell.start, cell.length));
    }
    if (status == CHUTES_BAD_TEXT) {
        return Messages_fail("%s:%d: %s; from a spreadsheet, save it as 'CSV UTF-8'", file->path,
                             file->line, ChutesStatus_getMessage(status));
    }
    return Messages_check(status);
}

static Exit takeRow(Deck *deck, const WordsFile *file, const CsvRow *row) {
    int first = 0;
    int count = row->count;
    while (count > 0 && row->cells[count - 1].length == 0) {
        count--;
    }
    while (file->delimiter == 0 && first < count && row->cells[first].length == 0) {
        first++;
    }
    if (count == first || (deck->count == 0 && isHeader(row))) {
        return EXIT_DONE;
    }
    if (count - first > 2) {
        return Messages_fail(
            "%s:%d: this row has %d cells; keep only a question and its answer%s", file->path,
            file->line, count,
            file->delimiter != 0
                ? ", and put one that holds a comma or a semicolon in quotation marks"
                : "");
    }
    if (row->cells[first].length == 0) {
        return Messages_fail("%s:%d: this row has an answer, but no question", file->path,
                             file->line);
    }
    if (deck->count == CHUTES_MAX_SQUARES) {
        return Messages_fail("%s:%d: no board has room for so many questions", file->path,
                             file->line);
    }
    const int place = deck->count++;
    const Exit outcome = takeText(file, &deck->questions[place], row->cells[first]);
    return outcome == EXIT_DONE && count - first == 2
               ? takeText(file, &deck->answers[place], row->cells[first + 1])
               : outcome;
}

static Exit takeRows(Deck *deck, const char *path, const TextFile *text) {
    WordsFile file = {.path = path, .line = 1, .cells = malloc(text->length + MOST_CELLS)};
    if (file.cells == NULL) {
        return Messages_check(CHUTES_OUT_OF_MEMORY);
    }
    file.delimiter = chooseDelimiter(&file, text->text);
    Exit outcome = EXIT_DONE;
    for (const char *at = text->text; *at != '\0' && outcome == EXIT_DONE;) {
        CsvRow row;
        if (file.delimiter != 0) {
            chutes_Csv_cutRow(&row, at, file.delimiter, file.cells);
        } else {
            cutAtTab(&row, at);
        }
        outcome = takeRow(deck, &file, &row);
        file.line += 1 + row.breaks;
        at = chutes_Excerpt_getNextLine((Excerpt){row.end, 0});
    }
    free(file.cells);
    if (outcome == EXIT_DONE && deck->count == 0) {
        return Messages_fail("%s has no words; write one text a line", path);
    }
    return outcome;
}

Exit Deck_read(Deck *deck, const char *path) {
    FILE *in = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    TextFile file = {0};
    const int error = in != NULL ? chutes_TextFile_read(&file, in, CHUTES_MAX_FILE_BYTES) : errno;
    const Exit outcome = error == 0 && file.text != NULL
                             ? takeRows(deck, path, &file)
                             : Messages_fail("cannot read the words in '%s': %s", path,
                                             chutes_TextFile_describeError(error));
    if (in != NULL && in != stdin) {
        fclose(in);
    }
    free(file.text);
    return outcome;
}

/* Returns how many there are, or -1 if memory runs out. */
static int findFreeSquares(const Setup *setup, int *squares) {
    const Rules *rules = &setup->rules;
    MoveTable *table = NULL;
    if (MoveTable_new(&table, setup->board, rules) != CHUTES_OK) {
        return -1;
    }
    bool canRest[CHUTES_MAX_SQUARES + 1];
    MoveTable_findLandings(table, (bool[CHUTES_MAX_SQUARES + 1]){0}, canRest);
    MoveTable_free(table);
    int count = 0;
    for (int square = 1; square < rules->lastSquare; square++) {
        const bool isMarked = rules->missTurn[square] || rules->rollAgain[square];
        const bool isPlain = Board_getDestination(setup->board, square) == square && !isMarked;
        if (canRest[square] && isPlain && setup->details.words[square] == NULL) {
            squares[count++] = square;
        }
    }
    return count;
}

int Deck_countFreeSquares(const Setup *setup) {
    return findFreeSquares(setup, (int[CHUTES_MAX_SQUARES]){0});
}

static bool endsChute(const Setup *setup, int square) {
    for (int start = square + 1; start < setup->rules.lastSquare; start++) {
        if (Board_getDestination(setup->board, start) == square) {
            return true;
        }
    }
    return false;
}

Exit Deck_deal(Deck *deck, Setup *setup) {
    int squares[CHUTES_MAX_SQUARES];
    const int count = deck->count > 0 ? findFreeSquares(setup, squares) : 0;
    if (count < 0) {
        return Messages_check(CHUTES_OUT_OF_MEMORY);
    }
    if (deck->count > count) {
        return Messages_fail(
            "there are %d texts, but only %d free square%s, where a token can rest and there is no "
            "jump's start, mark or words; give fewer --words, or a larger board",
            deck->count, count, Numeral_plural(count));
    }
    int next = 0;
    for (int i = 0; i < deck->count; i++) {
        next = larger(next, (2 * i + 1) * count / (2 * deck->count));
        /* On the page a wrong answer takes the roll back, which at a chute's end is a reward. */
        while (count - next > deck->count - i && endsChute(setup, squares[next])) {
            next++;
        }
        const int square = squares[next++];
        setup->details.words[square] = deck->questions[i];
        setup->details.answers[square] = deck->answers[i];
    }
    deck->count = 0;
    return EXIT_DONE;
}

void Deck_clear(Deck *deck) {
    for (int i = 0; i < deck->count; i++) {
        free(deck->questions[i]);
        free(deck->answers[i]);
    }
}
