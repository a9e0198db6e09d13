/* The one way to refuse a file, and the notes on what was left out of it. */
#ifndef CHUTES_REPORT_H
#define CHUTES_REPORT_H

#include "chutes/BoardFile.h"
#include "formats/text/Excerpt.h"
#include "formats/text/LikePrintf.h"

#define COMMENT_IT "start the line with '#'"
#define WRITE_JUMPS "write each jump as its start and its end, one a line, such as '5 22'"
#define WRITE_MOVES "write each move after its square, as in 'Square 14: go back 3'"
#define OTHER_LANGUAGE "the reader knows English, and only a few words of other languages"

enum {
    MOST_NOTES = 20,
    SHORT_QUOTE = 60,
    LONGEST_QUOTE = 4 * CHUTES_MAX_TEXT_CHARACTERS
};

/* Somewhere in the file's text, or NULL for nowhere. */
typedef const char *Place;

typedef struct Note {
    Place place;
    char what[SHORT_QUOTE + sizeof "..."];
} Note;

/* A refusal stays here, so no stage has to pass it on, and none can lose it. */
typedef struct Report {
    BoardFileOptions file;
    const char *text; /* of the whole file */
    Place place;      /* of what is being read */
    ChutesStatus status;
    Note notes[MOST_NOTES];
    int noteCount;
} Report;

/* Some text, or its start, safe to print. */
typedef struct Quote {
    char text[LONGEST_QUOTE + sizeof "..."];
} Quote;

/* For advice, which is to be copied: any text that a square may have fits. */
Quote chutes_Report_quoteWhole(Excerpt text);

int chutes_Report_findLine(const Report *report, Place place);

/* Moves to an earlier place, for a fault that shows only later. Returns the report. */
Report *chutes_Report_at(Report *report, Place place);

/* Says "NAME:LINE: cannot read 'the line': cause", unless the file is refused already. From
 * nowhere it gives only the cause, which is then about the whole file. */
void chutes_Report_refuse(Report *report, const char *format, ...) LIKE_PRINTF(2, 3);

/* Keeps a note of something that could not have changed the game, if it has a digit. */
void chutes_Report_noteLeftOut(Report *report, Excerpt what);

/* For a file that was read. A refusal stands alone. */
void chutes_Report_writeNotes(Report *report);

#endif
