#include "Command.h"
#include "chutes/BoardFile.h"
#include "cli/base/Details.h"
#include "cli/base/SetupOptions.h"
#include "cli/base/Style.h"
#include "cli/base/TrapReport.h"
#include "cli/reports/BoardGrid.h"
#include "cli/reports/Heading.h"

/* In the order of the option's choices. */
enum {
    FORMAT_GRID,
    FORMAT_TEXT,
    FORMAT_FULL,
    FORMAT_SVG,
    FORMAT_HTML
};

/* A failed write is reported once, in main. */
static Exit show(const Setup *setup, int format) {
    if (format == FORMAT_TEXT) {
        BoardFile_write(stdout, setup->board, NULL, NULL);
        if (!Rules_areDefault(&setup->rules)) {
            Messages_note("--format text leaves the rules out; --format full keeps them");
        }
        if (!BoardDetails_isEmpty(&setup->details)) {
            Messages_note(
                "--format text leaves out any title, columns and words; --format full keeps them");
        }
    } else if (format == FORMAT_FULL) {
        BoardFile_write(stdout, setup->board, &setup->rules, &setup->details);
    } else if (format == FORMAT_SVG) {
        const ChutesStatus status =
            BoardFile_writeSvg(stdout, setup->board, &setup->rules, &setup->details);
        if (status == CHUTES_WORDS_NEED_PAGE) {
            return Messages_fail("%s; give --format html, and print that page from a browser",
                                 ChutesStatus_getMessage(status));
        }
    } else if (format == FORMAT_HTML) {
        BoardFile_writeHtml(stdout, setup->board, &setup->rules, &setup->details);
    } else {
        BoardGrid_print(setup);
        printf("%s (%s climbs to, %s slides to)\n", Heading_describeBoard(setup).text,
               Style_getJumpMark(0, 1), Style_getJumpMark(1, 0));
        if (!Rules_areDefault(&setup->rules)) {
            Heading_printRules(setup);
        }
    }
    return EXIT_DONE;
}

/* A token may still rest on a jump's start, if another jump ends there. */
static void noteWordsOnJumps(const Setup *setup) {
    bool canRest[CHUTES_MAX_SQUARES + 1];
    MoveTable_findLandings(setup->moves, (bool[CHUTES_MAX_SQUARES + 1]){0}, canRest);
    for (int square = 1; square <= setup->rules.lastSquare; square++) {
        const bool startsJump = Board_getDestination(setup->board, square) != square;
        if (setup->details.words[square] != NULL && startsJump && !canRest[square]) {
            Messages_note(
                "the words on square %d are never shown in play, since a jump starts there",
                square);
        }
    }
}

static Exit run(const Arguments *arguments) {
    int format = FORMAT_GRID;
    if (!Arguments_getChoice(arguments, OPTION_FORMAT, &format)) {
        return EXIT_USAGE;
    }
    Setup setup;
    QuestionList deck = {0};
    Exit outcome = SetupOptions_load(&setup, arguments, "classic");
    if (outcome == EXIT_DONE) {
        outcome = Details_read(&setup.details, &deck, arguments);
    }
    if (outcome == EXIT_DONE) {
        outcome = Deck_deal(&deck, &setup);
    }
    if (outcome == EXIT_DONE) {
        outcome = show(&setup, format);
        TrapReport_note(&setup);
        noteWordsOnJumps(&setup);
    }
    chutes_QuestionList_clear(&deck);
    Setup_clear(&setup);
    return outcome;
}

const Command BOARD_COMMAND = {
    .name = "board",
    .summary = "check a board and show it",
    .help = "Usage: chutes board [OPTION...]\n\n"
            "Checks a board under the given rules and shows it. Traps, the squares from\n"
            "which a token can never finish, are named on standard error.\n\n"
            "The format 'grid' draws the board here. 'text' writes a board file, and 'full'\n"
            "writes that file with the rules, title and questions too. 'svg' makes a\n"
            "picture to print, and 'html' makes a web page that plays and prints the game.\n",
    .examples = "  chutes board\n"
                "  chutes board --board ours.csv --format text > ours.txt\n"
                "  chutes board --format html > game.html\n",
    .groups = FOR_BOARD | FOR_BOARDS,
    .run = run,
};
