#include "Command.h"
#include "chutes/BoardFile.h"
#include "cli/output/Grid.h"
#include "cli/output/Style.h"
#include "cli/output/TrapReport.h"

/* In the order of the option's choices. */
enum {
    FORMAT_GRID,
    FORMAT_TEXT,
    FORMAT_FULL,
    FORMAT_SVG
};

/* A failed write is reported once, in main. */
static void show(const Setting *setting, int format) {
    if (format == FORMAT_TEXT) {
        BoardFile_write(stdout, setting->board);
        if (Setting_hasHouseRules(setting)) {
            Messages_note("--format text leaves the rules out; --format full keeps them");
        }
    } else if (format == FORMAT_FULL) {
        BoardFile_writeWithRules(stdout, setting->board, &setting->rules);
    } else if (format == FORMAT_SVG) {
        BoardFile_writeSvgWithRules(stdout, setting->board, &setting->rules);
    } else {
        Grid_print(setting->board);
        printf("%s (%s climbs to, %s slides to)\n", Setting_describeBoard(setting).text,
               Style_getJumpMark(0, 1), Style_getJumpMark(1, 0));
        if (Setting_hasHouseRules(setting)) {
            Setting_printRules(setting);
        }
    }
}

static Exit run(const Arguments *arguments) {
    int format = FORMAT_GRID;
    if (!Arguments_getChoice(arguments, OPTION_FORMAT, &format)) {
        return EXIT_USAGE;
    }
    Setting setting;
    const Exit outcome = Setting_load(&setting, arguments, "classic");
    if (outcome == EXIT_DONE) {
        show(&setting, format);
        TrapReport_note(&setting);
    }
    Setting_clear(&setting);
    return outcome;
}

const Command BOARD_COMMAND = {
    .name = "board",
    .summary = "check a board and show it",
    .help = "Usage: chutes board [OPTION...]\n\n"
            "Checks a board under the given rules and shows it. Traps, the squares from\n"
            "which a token can never finish, are named on standard error.\n",
    .examples = "  chutes board\n"
                "  chutes board --board ours.csv --format text > ours.txt\n"
                "  chutes board --format svg > board.svg\n",
    .groups = FOR_BOARD | FOR_BOARDS,
    .run = run,
};
