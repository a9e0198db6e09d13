/* The checks of ChutesAndLaddersGame_playGame. */
#include <ctype.h>
#include <string.h>

#include "Checks.h"
#include "chutes/course/GameBoard.h"

CHECK(turns) {
    for (int seat = 0; seat < 3; seat++) {
        Script_playInTurn(Script_newGame(3), seat);
    }
}

CHECK(jumps) {
    for (int square = 1; square < WINNING_SQUARE; square++) {
        if (Check_leadsTo(square) != square) {
            Script_playToAWin(Script_newGame(2), 0, square);
        }
    }
}

CHECK(wholeGames) {
    for (unsigned seed = 1; seed <= 20; seed++) {
        Script_playBySeed(Script_newGame(3), seed);
    }
}

CHECK(winnerIsKept) {
    for (int seat = 0; seat < 2; seat++) {
        ChutesAndLaddersGame *game = Script_newGame(3);
        Script_playToAWin(game, seat, 0);
        Check_calling("ChutesAndLaddersGame_getWinner after a win");
        const char *winner = ChutesAndLaddersGame_getWinner(game);
        Check_expect(strncmp(winner, Script_last.names[Script_last.winner], LONGEST_NAME - 1) == 0,
                     "getWinner gives \"%.100s\", not \"%s\", who reached square 100", winner,
                     Script_last.names[Script_last.winner]);
    }
}

CHECK(winnerLeaves) {
    ChutesAndLaddersGame *game = Script_newGame(3);
    Script_playToAWin(game, 1, 0);
    Check_expect(
        Script_countWaiting(game) == Script_last.players - 1,
        "after a win the queue has %d of the %d players, not %d; the winner is not enqueued again",
        Script_countWaiting(game), Script_last.players, Script_last.players - 1);
}

/* ---- Congratulations ---- */

static bool contains(const char *line, const char *word) {
    for (; *line != '\0'; line++) {
        size_t same = 0;
        while (word[same] != '\0' &&
               tolower((unsigned char)line[same]) == tolower((unsigned char)word[same])) {
            same++;
        }
        if (word[same] == '\0') {
            return true;
        }
    }
    return false;
}

/* A line of congratulations need have no name, but a loser's name may not be the only one. */
static void expectNotForALoser(const char *line) {
    const char *winner = Script_last.names[Script_last.winner];
    for (int seat = 0; seat < Script_last.players; seat++) {
        Check_expect(strstr(line, Script_last.names[seat]) == NULL || strstr(line, winner) != NULL,
                     "the congratulations are for %s, not for the winner, %s",
                     Script_last.names[seat], winner);
    }
}

static bool congratulates(FILE *file, long begin, long end) {
    bool found = false;
    fseek(file, begin, SEEK_SET);
    for (char line[999]; ftell(file) < end && fgets(line, sizeof line, file) != NULL;) {
        if (contains(line, "congrat")) {
            expectNotForALoser(line);
            found = true;
        }
    }
    return found;
}

static bool congratulatesOnStdout(void) {
    fflush(stdout);
    FILE *printed = fopen(STDOUT_FILE, "rb");
    const bool found = congratulates(printed, 0, ftell(stdout));
    fclose(printed);
    return found;
}

CHECK(congratulations) {
    Script_playToAWin(Script_newGame(3), 1, 0);
    /* What an earlier game wrote past this one's end must not count as a part of its last line. */
    fputc('\n', Script_last.out);
    const long end = ftell(Script_last.out);
    Check_expect(!congratulates(Script_last.out, 0, Script_last.lastTurnBegins),
                 "congratulations are printed before anybody has won");
    if (!congratulates(Script_last.out, Script_last.lastTurnBegins, end)) {
        Check_expect(!congratulatesOnStdout(),
                     "the congratulations go to stdout; print them with fprintf(out, ...)");
        Check_expect(false,
                     "the winning turn does not print the word \"Congratulations\" to `out`");
    }
}

/* ---- Memory ---- */

static void playAndFree(void) {
    ChutesAndLaddersGame *game = Script_newGame(3);
    Memory_overlookLost(game);
    Script_playBySeed(game, 1);
    Script_finishGame(game);
}

CHECK(playGameLosesNoMemory) {
    Memory_expectNoLeak(playAndFree, "playGame");
}
