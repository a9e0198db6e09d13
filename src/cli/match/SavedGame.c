#include "SavedGame.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "chutes/BoardFile.h"
#include "chutes/RulesText.h"
#include "cli/Digits.h"
#include "common/LikePrintf.h"

#define HEADING "chutes saved game"

enum {
    FORMAT = 1,
    FACES_ON_LINE = 24,
    LONGEST_LINE = 2000
};

/* 32-bit FNV-1a, over every line before the last. */
static const uint32_t EMPTY_CHECK = 2166136261U;

static uint32_t addToCheck(uint32_t check, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        check = (check ^ (unsigned char)text[i]) * 16777619U;
    }
    return check;
}

/* ---- Writing ---- */

static void writeBody(FILE *out, const GameBoard *board, const Rules *rules, const Record *record) {
    fprintf(out, HEADING " %d\n", FORMAT);
    BoardFile_writeWithRules(out, board, rules);
    for (int i = 0; i < record->players; i++) {
        fprintf(out, "%s %s\n", record->seats[i].isComputer ? "computer" : "player",
                record->seats[i].name);
    }
    fprintf(out, "seed %" PRIu64 "\n%s", record->seed, record->hasRealDice ? "real-dice\n" : "");
    for (size_t i = 0; i < record->faceCount; i++) {
        const bool endsLine = (i + 1) % FACES_ON_LINE == 0 || i + 1 == record->faceCount;
        fprintf(out, "%s %d%s%s", i % FACES_ON_LINE == 0 ? "faces" : "",
                record->faces[i] & ~FACE_GIVEN, (record->faces[i] & FACE_GIVEN) != 0 ? "*" : "",
                endsLine ? "\n" : "");
    }
}

bool SavedGame_write(FILE *out, const GameBoard *board, const Rules *rules, const Record *record) {
    char *body = NULL;
    size_t length = 0;
    FILE *memory = open_memstream(&body, &length);
    if (memory == NULL) {
        return false;
    }
    writeBody(memory, board, rules, record);
    bool written = !ferror(memory);
    written = fclose(memory) == 0 && written;
    if (written && length + sizeof "end 12345678" > LARGEST_SAVED_GAME) {
        errno = EFBIG;
        written = false;
    }
    written = written && fwrite(body, 1, length, out) == length &&
              fprintf(out, "end %08" PRIx32 "\n", addToCheck(EMPTY_CHECK, body, length)) > 0 &&
              fflush(out) == 0;
    free(body);
    return written;
}

/* ---- Reading ---- */

typedef struct Reader {
    SavedGame *saved;
    FILE *in;
    long bytes;
    uint32_t check; /* of the lines before this one */
    char text[LONGEST_LINE + 1];
    const char *value;          /* what follows the line's first word */
    ChutesAndLaddersGame *game; /* plays the faces, to see that they are possible */
    RollSource *source;
} Reader;

/* Always false, so that a step can `return fail(...)`. */
LIKE_PRINTF(2, 3) static bool fail(Reader *reader, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reader->saved->error, sizeof reader->saved->error, format, arguments);
    va_end(arguments);
    return false;
}

static bool check(Reader *reader, ChutesStatus status) {
    return status == CHUTES_OK || fail(reader, "%s", ChutesStatus_getMessage(status));
}

static bool nextLine(Reader *reader) {
    if (reader->saved->line++ > 0) {
        reader->check =
            addToCheck(addToCheck(reader->check, reader->text, strlen(reader->text)), "\n", 1);
    }
    size_t length = 0;
    int byte = getc(reader->in);
    for (; byte != '\n' && byte != EOF; byte = getc(reader->in)) {
        if (byte == '\0' || length == LONGEST_LINE) {
            return fail(reader, "this is no line of a saved game");
        }
        reader->text[length++] = (char)byte;
    }
    reader->bytes += (long)length + 1;
    reader->text[length > 0 && reader->text[length - 1] == '\r' ? length - 1 : length] = '\0';
    if (ferror(reader->in)) {
        return fail(reader, "cannot read: %s", strerror(errno));
    }
    if (reader->bytes > LARGEST_SAVED_GAME) {
        return fail(reader, "the file is over 64 MiB, the limit for a saved game");
    }
    const bool mayBeWhole = byte != EOF || strncmp(reader->text, "end ", 4) == 0 ||
                            (reader->saved->line == 1 && length > 0);
    return mayBeWhole || fail(reader, "the file is cut short");
}

/* Whether the line starts with that word. If so, `value` is the rest. */
static bool startsWith(Reader *reader, const char *word) {
    const size_t length = strlen(word);
    if (strncmp(reader->text, word, length) != 0 ||
        (reader->text[length] != ' ' && reader->text[length] != '\0')) {
        return false;
    }
    reader->value = reader->text + length + (reader->text[length] == ' ');
    return true;
}

static bool readNumberLine(Reader *reader, const char *word, uint64_t *number) {
    return (startsWith(reader, word) && Digits_read(&reader->value, number) &&
            *reader->value == '\0') ||
           fail(reader, "expected '%s' and a number", word);
}

static int toInt(uint64_t number) {
    return number <= CHUTES_MAX_SQUARES ? (int)number : -1;
}

static bool readHeading(Reader *reader) {
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    if (strncmp(reader->text, BYTE_ORDER_MARK, 3) == 0) {
        memmove(reader->text, reader->text + 3, strlen(reader->text) - 2);
    }
    uint64_t format = 0;
    if (!readNumberLine(reader, HEADING, &format) || format == 0) {
        return fail(reader, "this is not a saved game, which starts with '" HEADING " %d'", FORMAT);
    }
    return format == FORMAT ||
           fail(reader, "this game is in format %" PRIu64 ", from a later version of chutes",
                format);
}

static bool readRuleOrJump(Reader *reader) {
    const char *text = reader->text;
    uint64_t from = 0;
    uint64_t to = 0;
    if (Digits_read(&text, &from) && *text++ == ' ' && Digits_read(&text, &to) && *text == '\0') {
        return check(reader, GameBoard_addJump(reader->saved->board, toInt(from), toInt(to)));
    }
    char name[16];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(reader->text, " "), reader->text);
    if (!startsWith(reader, name) || RulesText_getHint(name) == NULL) {
        return fail(reader, "expected a rule, a jump or a player");
    }
    return RulesText_set(&reader->saved->rules, name, reader->value) == CHUTES_OK ||
           fail(reader, "'%s' takes %s", name, RulesText_getHint(name));
}

static bool readSeat(Reader *reader) {
    Record *record = &reader->saved->record;
    return check(reader, GameOptions_checkName(reader->value)) &&
           check(reader,
                 record->players < CHUTES_MAX_PLAYERS ? CHUTES_OK : CHUTES_BAD_PLAYER_COUNT) &&
           check(reader, Record_addSeat(record, reader->value, reader->text[0] == 'c')
                             ? CHUTES_OK
                             : CHUTES_OUT_OF_MEMORY);
}

/* Everything up to the seed. */
static bool readSetUp(Reader *reader) {
    SavedGame *saved = reader->saved;
    uint64_t size = 0;
    bool valid = nextLine(reader) && readHeading(reader) && nextLine(reader) &&
                 readNumberLine(reader, "size", &size) &&
                 check(reader, GameBoard_newEmpty(&saved->board, toInt(size))) && nextLine(reader);
    while (valid && !startsWith(reader, "seed")) {
        const bool isSeat = startsWith(reader, "player") || startsWith(reader, "computer");
        valid = (isSeat ? readSeat(reader) : readRuleOrJump(reader)) && nextLine(reader);
    }
    return valid && readNumberLine(reader, "seed", &saved->record.seed) &&
           check(reader, Rules_fitToBoard(&saved->rules, saved->board)) &&
           check(reader, Record_startGame(&saved->record, saved->board, &saved->rules,
                                          &reader->game, &reader->source));
}

static bool readFace(Reader *reader) {
    Record *record = &reader->saved->record;
    const Rules *rules = &reader->saved->rules;
    uint64_t face = 0;
    if (!Digits_read(&reader->value, &face) || Rules_getWeight(rules, toInt(face)) == 0) {
        return fail(reader, "expected a face that the die can show");
    }
    const bool isGiven = *reader->value == '*';
    reader->value += isGiven;
    reader->value += *reader->value == ' ';
    if (!Record_addFace(record, (int)face + (isGiven ? FACE_GIVEN : 0))) {
        return check(reader, CHUTES_OUT_OF_MEMORY);
    }
    if (record->faceCount % (size_t)rules->dice != 0) {
        return true;
    }
    Move move;
    const ChutesStatus status = Record_replayRoll(record, record->faceCount - (size_t)rules->dice,
                                                  rules->dice, reader->game, reader->source, &move);
    return status == CHUTES_BAD_FACE ? fail(reader, "a face is not the one that the seed gives")
                                     : check(reader, status);
}

static bool readEnd(Reader *reader) {
    char expected[16];
    snprintf(expected, sizeof expected, "%08" PRIx32, reader->check);
    if (!startsWith(reader, "end")) {
        return fail(reader, "expected 'faces' or 'end'");
    }
    if (reader->saved->record.faceCount % (size_t)reader->saved->rules.dice != 0) {
        return fail(reader, "the faces end in the middle of a roll");
    }
    if (strcmp(reader->value, expected) != 0) {
        return fail(reader,
                    "the file is damaged; if you changed it on purpose, make this line 'end %s'",
                    expected);
    }
    int byte = getc(reader->in);
    for (int blanks = 0; (byte == '\r' || byte == '\n') && blanks < LONGEST_LINE; blanks++) {
        byte = getc(reader->in);
    }
    return byte == EOF || fail(reader, "there is more after the end");
}

bool SavedGame_read(SavedGame *saved, FILE *in) {
    *saved = (SavedGame){0};
    Reader reader = {.saved = saved, .in = in, .check = EMPTY_CHECK};
    bool valid = readSetUp(&reader) && nextLine(&reader);
    saved->record.hasRealDice = valid && strcmp(reader.text, "real-dice") == 0;
    valid = valid && (!saved->record.hasRealDice || nextLine(&reader));
    while (valid && startsWith(&reader, "faces")) {
        do {
            valid = readFace(&reader);
        } while (valid && *reader.value != '\0');
        valid = valid && nextLine(&reader);
    }
    valid = valid && readEnd(&reader);
    ChutesAndLaddersGame_free(reader.game);
    RollSource_free(reader.source);
    return valid;
}
