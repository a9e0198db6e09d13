#include "SavedGame.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "chutes/BoardFile.h"
#include "chutes/RulesText.h"
#include "cli/base/Digits.h"
#include "formats/RuleTable.h"
#include "formats/text/TextFile.h"
#include "house/Printable.h"

#define HEADING "chutes saved game"

enum {
    LATEST_FORMAT = 3, /* 2 added marked squares and words; 3 added answers, and longer texts */
    FACES_ON_LINE = 24,
    LARGEST_SAVED_GAME = 64 << 20 /* in bytes */
};

/* 32-bit FNV-1a, over every line before the last. */
static const uint32_t EMPTY_CHECK = 2166136261U;

static uint32_t addToCheck(uint32_t check, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        check = (check ^ (unsigned char)text[i]) * 16777619U;
    }
    return check;
}

uint32_t SavedGame_hash(const char *text) {
    return addToCheck(EMPTY_CHECK, text, strlen(text));
}

/* ---- Writing ---- */

static void writeBody(FILE *out, const Match *match) {
    const Setup *setup = match->setup;
    fprintf(out, HEADING " %d\n", LATEST_FORMAT);
    BoardFile_write(out, setup->board, &setup->rules, &setup->details);
    for (int i = 0; i < match->players; i++) {
        fprintf(out, "%s %s\n", match->seats[i].isComputer ? "computer" : "player",
                match->seats[i].name);
    }
    fprintf(out, "seed %" PRIu64 "\n%s", match->seed, match->hasRealDice ? "real-dice\n" : "");
    for (size_t i = 0; i < match->faceCount; i++) {
        const bool endsLine = (i + 1) % FACES_ON_LINE == 0 || i + 1 == match->faceCount;
        fprintf(out, "%s %d%s%s", i % FACES_ON_LINE == 0 ? "faces" : "",
                match->faces[i] & ~FACE_GIVEN, (match->faces[i] & FACE_GIVEN) != 0 ? "*" : "",
                endsLine ? "\n" : "");
    }
}

bool SavedGame_write(FILE *out, const Match *match) {
    char *body = NULL;
    size_t length = 0;
    FILE *memory = open_memstream(&body, &length);
    if (memory == NULL) {
        return false;
    }
    writeBody(memory, match);
    bool written = !ferror(memory);
    written = fclose(memory) == 0 && written;
    if (written && length + sizeof "end 12345678" > LARGEST_SAVED_GAME) {
        errno = EFBIG;
        written = false;
    }
    written = written && fwrite(body, 1, length, out) == length &&
              fprintf(out, "end %08" PRIx32 "\n", SavedGame_hash(body)) > 0 && fflush(out) == 0;
    free(body);
    return written;
}

/* ---- Reading ---- */

typedef struct SaveReader {
    Input *input;
    Setup *setup;
    Match *match;
    bool trimsNames;
    uint32_t check;    /* of the lines before this one */
    const char *value; /* what follows the line's first word */
    unsigned char roll[CHUTES_MAX_DICE];
    int facesInRoll;
} SaveReader;

static bool check(SaveReader *reader, ChutesStatus status) {
    return status == CHUTES_OK || Input_fail(reader->input, "%s", ChutesStatus_getMessage(status));
}

/* Whether the line starts with that word. If so, `value` is the rest. */
static bool startsWith(SaveReader *reader, const char *word) {
    const char *text = reader->input->text;
    const size_t length = strlen(word);
    if (strncmp(text, word, length) != 0 || (text[length] != ' ' && text[length] != '\0')) {
        return false;
    }
    reader->value = text + length + (text[length] == ' ');
    return true;
}

static bool isSeat(SaveReader *reader) {
    return startsWith(reader, "player") || startsWith(reader, "computer");
}

/* Blank lines, and spaces round a line, count for nothing. */
static bool nextLine(SaveReader *reader) {
    Input *input = reader->input;
    if (input->text[0] != '\0') {
        reader->check =
            addToCheck(addToCheck(reader->check, input->text, strlen(input->text)), "\n", 1);
    }
    do {
        if (!Input_readLine(input)) {
            input->line += !input->inLine;
            return Input_fail(input, "the file is cut short");
        }
        if (reader->trimsNames || !isSeat(reader)) {
            Input_trim(input);
        }
    } while (input->text[0] == '\0');
    const bool hasLineBreak = input->next[-1] == '\n' || input->next[-1] == '\r';
    const bool isFirstLine = reader->check == EMPTY_CHECK; /* of what may be no saved game at all */
    if (hasLineBreak || isFirstLine || startsWith(reader, "end")) {
        return true;
    }
    return Input_fail(input, "the file is cut short");
}

static bool isNumberLine(SaveReader *reader, const char *word, uint64_t *number) {
    return startsWith(reader, word) && Digits_read(&reader->value, number) &&
           *reader->value == '\0';
}

static bool readNumberLine(SaveReader *reader, const char *word, uint64_t *number) {
    return isNumberLine(reader, word, number) ||
           Input_fail(reader->input, "expected '%s' and a number", word);
}

static int toInt(uint64_t number) {
    return number <= CHUTES_MAX_SQUARES ? (int)number : -1;
}

static bool readHeading(SaveReader *reader) {
    uint64_t format = 0;
    if (!isNumberLine(reader, HEADING, &format) || format == 0) {
        return Input_fail(reader->input,
                          "this is not a saved game, which starts with '" HEADING "'");
    }
    return format <= LATEST_FORMAT ||
           Input_fail(reader->input,
                      "this game is in format %" PRIu64 ", from a later version of chutes", format);
}

static bool readText(SaveReader *reader, char **text) {
    return check(reader, BoardDetails_setText(text, reader->value, (int)strlen(reader->value)));
}

/* Reads a number up to `high` from the value. */
static bool readNumber(SaveReader *reader, int low, int high, int *number) {
    uint64_t wide = 0;
    *number = Digits_read(&reader->value, &wide) ? toInt(wide) : -1;
    return (*number >= low && *number <= high) ||
           Input_fail(reader->input, "expected a number from %d to %d", low, high);
}

static bool readBoardLine(SaveReader *reader) {
    BoardDetails *details = &reader->setup->details;
    int square = 0;
    if (startsWith(reader, "columns")) {
        return readNumber(reader, CHUTES_MIN_COLUMNS, CHUTES_MAX_COLUMNS, &details->columns);
    }
    if (startsWith(reader, "words")) {
        return readNumber(reader, 1, Board_getLastSquare(reader->setup->board), &square) &&
               readText(reader, &details->words[square]);
    }
    if (startsWith(reader, "answer")) {
        return readNumber(reader, 1, Board_getLastSquare(reader->setup->board), &square) &&
               (details->words[square] != NULL ||
                Input_fail(reader->input, "this answer has no words")) &&
               readText(reader, &details->answers[square]);
    }
    const char *text = reader->input->text;
    uint64_t from = 0;
    uint64_t to = 0;
    if (Digits_read(&text, &from) && *text++ == ' ' && Digits_read(&text, &to) && *text == '\0') {
        return check(reader, Board_addJump(reader->setup->board, toInt(from), toInt(to)));
    }
    for (const RuleRow *rule = chutes_RULE_TABLE; rule < chutes_RULE_TABLE + RULE_COUNT; rule++) {
        if (startsWith(reader, rule->name)) {
            return RulesText_set(&reader->setup->rules, rule->name, reader->value) == CHUTES_OK ||
                   Input_fail(reader->input, "'%s' takes %s", rule->name, rule->hint);
        }
    }
    return Input_fail(reader->input, "expected a rule, a jump or a player");
}

static bool readSeat(SaveReader *reader) {
    if (reader->match->players == CHUTES_MAX_PLAYERS) {
        return check(reader, CHUTES_TOO_MANY_PLAYERS);
    }
    char name[LONGEST_LINE + 1];
    snprintf(name, sizeof name, "%s", reader->value);
    chutes_Printable_dropInvisible(name);
    if (name[0] == '\0' && reader->value[0] != '\0') {
        snprintf(name, sizeof name, " ");
    }
    return check(reader, GameOptions_checkName(name)) &&
           (Match_addSeat(reader->match, name, reader->input->text[0] == 'c') ||
            check(reader, CHUTES_OUT_OF_MEMORY));
}

/* Everything up to the seed. */
static bool readSetup(SaveReader *reader) {
    Setup *setup = reader->setup;
    uint64_t size = 0;
    bool valid = nextLine(reader) && readHeading(reader) && nextLine(reader) &&
                 (!startsWith(reader, "title") ||
                  (readText(reader, &setup->details.title) && nextLine(reader))) &&
                 readNumberLine(reader, "size", &size) &&
                 check(reader, Board_newEmpty(&setup->board, toInt(size))) && nextLine(reader);
    while (valid && !startsWith(reader, "seed")) {
        valid = (isSeat(reader) ? readSeat(reader) : readBoardLine(reader)) && nextLine(reader);
    }
    return valid && readNumberLine(reader, "seed", &reader->match->seed) &&
           check(reader, Rules_fitToBoard(&setup->rules, setup->board)) &&
           check(reader, MoveTable_new(&setup->moves, setup->board, &setup->rules)) &&
           check(reader, Match_start(reader->match));
}

static bool readFace(SaveReader *reader) {
    const Rules *rules = &reader->setup->rules;
    uint64_t face = 0;
    if (!Digits_read(&reader->value, &face) || Rules_getWeight(rules, toInt(face)) == 0) {
        return Input_fail(reader->input, "expected a face that the die can show");
    }
    const bool isGiven = *reader->value == '*';
    reader->value += isGiven;
    reader->value += *reader->value == ' ';
    reader->roll[reader->facesInRoll++] = (unsigned char)(face + (isGiven ? FACE_GIVEN : 0));
    if (reader->facesInRoll < rules->dice) {
        return true;
    }
    reader->facesInRoll = 0;
    const ChutesStatus status = Match_replayRoll(reader->match, reader->roll);
    return status == MATCH_WRONG_FACE
               ? Input_fail(reader->input, "a face is not the one that the seed gives")
               : check(reader, status);
}

static bool readEnd(SaveReader *reader) {
    Input *input = reader->input;
    char expected[16];
    snprintf(expected, sizeof expected, "%08" PRIx32, reader->check);
    if (!startsWith(reader, "end")) {
        return Input_fail(input, "expected 'faces' or 'end'");
    }
    if (reader->facesInRoll != 0) {
        return Input_fail(input, "the faces end in the middle of a roll");
    }
    if (strcmp(reader->value, expected) != 0) {
        return Input_fail(
            input, "the file is damaged; if you changed it on purpose, make this line 'end %s'",
            expected);
    }
    return input->next + strspn(input->next, " \t\r\n") == input->end ||
           Input_fail(input, "there is more after the end");
}

static Match *readMatch(TextFile file, Setup *setup, Input *input, bool trimsNames) {
    *input = (Input){.next = file.text, .end = file.text + file.length};
    Match *match = Match_new(setup, 0);
    SaveReader reader = {.input = input,
                         .setup = setup,
                         .match = match,
                         .trimsNames = trimsNames,
                         .check = EMPTY_CHECK};
    if (match == NULL) {
        check(&reader, CHUTES_OUT_OF_MEMORY);
        return NULL;
    }
    match->keepsFaces = true;
    bool valid = readSetup(&reader) && nextLine(&reader);
    if (valid && strcmp(input->text, "real-dice") == 0) {
        match->hasRealDice = true;
        valid = nextLine(&reader);
    }
    while (valid && startsWith(&reader, "faces")) {
        do {
            valid = readFace(&reader);
        } while (valid && *reader.value != '\0');
        valid = valid && nextLine(&reader);
    }
    if (valid && readEnd(&reader)) {
        return match;
    }
    Match_free(match);
    Setup_clear(setup);
    return NULL;
}

Match *SavedGame_read(FILE *in, Setup *setup, Input *input) {
    *setup = (Setup){0};
    *input = (Input){.line = 1};
    TextFile file;
    const int error = chutes_TextFile_read(&file, in, LARGEST_SAVED_GAME);
    Match *match = NULL;
    if (error == EFBIG) {
        Input_fail(input, "the file is over 64 MiB, the limit for a saved game");
    } else if (error != 0) {
        Input_fail(input, "cannot read: %s", chutes_TextFile_describeError(error));
    } else {
        /* Spaces after a name may be part of it or an editor's. The check tells which. */
        match = readMatch(file, setup, input, false);
        if (match == NULL) {
            match = readMatch(file, setup, input, true);
        }
    }
    free(file.text);
    return match;
}
