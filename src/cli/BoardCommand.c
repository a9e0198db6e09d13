#include "Command.h"
#include "Grid.h"
#include "Style.h"
#include "TrapReport.h"
#include "chutes/BoardFile.h"

enum {
    FORMAT_GRID,
    FORMAT_TEXT,
    FORMAT_SVG
};

/* A failed write is reported once, in main. */
static void show(const Setting *setting, int format) {
    if (format == FORMAT_TEXT) {
        BoardFile_write(stdout, setting->board);
    } else if (format == FORMAT_SVG) {
        BoardFile_writeSvg(stdout, setting->board);
    } else {
        Grid_print(setting->board);
        printf("%s (%s climbs to, %s slides to)\n", Setting_describe(setting).board,
               Style_getJumpMark(0, 1), Style_getJumpMark(1, 0));
    }
}

static Exit run(const Arguments *arguments) {
    static const char *const FORMATS[] = {"grid", "text", "svg", NULL};
    int format = FORMAT_GRID;
    if (!Arguments_getChoice(arguments, OPTION_FORMAT, FORMATS, &format)) {
        return EXIT_USAGE;
    }
    Setting setting;
    const Exit exit = Setting_load(&setting, arguments);
    if (exit == EXIT_DONE) {
        show(&setting, format);
        if (MoveTable_countTraps(setting.moves) > 0) {
            Messages_note("%s", TrapReport_describe(&setting).text);
        }
    }
    Setting_clear(&setting);
    return exit;
}

const Command BOARD_COMMAND = {
    .name = "board",
    .summary = "check a board and show it",
    .help = "Usage: chutes board [OPTION...]\n\n"
            "Checks a board under the given rules and shows it. Traps, the squares from\n"
            "which a token can never finish, are named on standard error.\n\n"
            "Options:\n"
            "  --format FORMAT    grid; text, the canonical file; or svg, for printing\n",
    .examples = "  chutes board\n"
                "  chutes board --board ours.csv --format text > ours.txt\n"
                "  chutes board --format svg > board.svg\n",
    .options = BOARD_OPTIONS | WITH(OPTION_FORMAT),
    .run = run,
};
