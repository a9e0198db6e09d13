/* The checks of ChutesAndLaddersGame, apart from playGame's. */
#include <string.h>

#include "Checks.h"

/* ---- The constructors ---- */

static void expectSeat(ChutesAndLaddersGame *game, int seat, int players, const char *name) {
    const Player *player = ChutesAndLaddersGame_getWaitingPlayer(game, seat);
    Check_expect(strcmp(Player_getName(player), name) == 0,
                 "seat %d of %d is called \"%.100s\", not \"%.100s\"", seat, players,
                 Player_getName(player), name);
    Check_expect(Player_getPosition(player) == 0, "seat %d of %d is on square %d, not 0", seat,
                 players, Player_getPosition(player));
}

static void expectReady(ChutesAndLaddersGame *game, int players) {
    Check_expect(game != NULL, "the constructor stores no game in *game");
    Check_expect(Script_countWaiting(game) == players, "the queue of a game for %d holds %d",
                 players, Script_countWaiting(game));
    for (int seat = 1; seat <= players; seat++) {
        char numbered[32];
        snprintf(numbered, sizeof numbered, "Player %d", seat);
        const bool isNamed =
            players == Team_size && seat <= Team_nameCount && Team_names[seat - 1][0];
        expectSeat(game, seat, players, isNamed ? Team_names[seat - 1] : numbered);
    }
}

static ChutesAndLaddersGame *newTeamsGame(void) {
    ChutesAndLaddersGame *game = NULL;
    Script_forgiveConstructor();
    Check_calling("ChutesAndLaddersGame_new");
    Check_expectOk(ChutesAndLaddersGame_new(&game));
    return game;
}

static ChutesAndLaddersGame *newReadyGame(int players) {
    ChutesAndLaddersGame *game = NULL;
    Script_forgiveConstructor();
    Check_calling("ChutesAndLaddersGame_newWithPlayers for %d players", players);
    Check_expectOk(ChutesAndLaddersGame_newWithPlayers(&game, players));
    expectReady(game, players);
    return game;
}

CHECK(teamIsReady) {
    Check_expect(
        Team_size >= 1 && Team_size < MOST_PLAYERS,
        "the team cannot be read. ChutesAndLaddersGame.h must define MIN_NUMBER_OF_PLAYERS as 1 "
        "to 99, and TEAM_NAMES with each name in its own quotes");
    expectReady(newTeamsGame(), Team_size);
}

CHECK(teamHasNoWinner) {
    ChutesAndLaddersGame *game = newTeamsGame();
    Check_calling("ChutesAndLaddersGame_getWinner for a new game");
    const char *winner = ChutesAndLaddersGame_getWinner(game);
    Check_expect(strcmp(winner, "no winner") == 0,
                 "a new game's winner is \"%.100s\", not \"no winner\"", winner);
    Spies_expectNoRand();
}

/* The least that the other checks need, or else they play with the team. */
CHECK(anyNumberIsMade) {
    for (int players = 2; players <= 4; players++) {
        Script_newGame(players);
    }
}

CHECK(anyNumberIsReady) {
    /* Where the team's size is unknown, a small game may be the team's. */
    const int fewest = Team_size > 0 ? 1 : 11;
    ChutesAndLaddersGame *last = NULL;
    int playersInLast = 0;
    for (int players = fewest; players <= 12; players++) {
        if (players != Team_size) {
            ChutesAndLaddersGame *game = newReadyGame(players);
            if (last != NULL) {
                expectReady(last, playersInLast); /* One game leaves another alone. */
            }
            last = game;
            playersInLast = players;
        }
    }
}

CHECK(teamsNumberIsTheTeam) {
    newReadyGame(Team_size);
}

/* ---- The destructor ---- */

static void freeGame(ChutesAndLaddersGame *game) {
    Check_calling("ChutesAndLaddersGame_free");
    ChutesAndLaddersGame_free(game);
}

static void makeGames(void) {
    Script_finishGame(Script_newGame(3));
}

static void makeTeamsGame(void) {
    Script_finishGame(newTeamsGame());
}

CHECK(newGameLosesNoMemory) {
    Memory_expectNoLeak(makeGames, "the constructor");
    Memory_expectNoLeak(makeTeamsGame, "the constructor");
}

CHECK(destructorRuns) {
    freeGame(Script_newGame(3));
}

static void freeNewGame(void) {
    ChutesAndLaddersGame *game = Script_newGame(3);
    Memory_overlookLost(game);
    freeGame(game);
}

CHECK(destructor) {
    Memory_expectNoLeak(freeNewGame, "ChutesAndLaddersGame_free");
}

static void freeFinishedGame(void) {
    ChutesAndLaddersGame *game = Script_newGame(3);
    Script_playToAWin(game, 1, 0);
    Memory_overlookLost(game);
    freeGame(game);
}

CHECK(destructorAfterAWin) {
    Memory_expectNoLeak(freeFinishedGame, "after a win, ChutesAndLaddersGame_free");
}

/* ---- getNumberOfPlayers ---- */

static int countOf(const ChutesAndLaddersGame *game) {
    Check_calling("ChutesAndLaddersGame_getNumberOfPlayers");
    return ChutesAndLaddersGame_getNumberOfPlayers(game);
}

/* If the constructor enqueued the wrong number of players, the number that it was asked for will
 * do as well. */
static void expectCount(ChutesAndLaddersGame *game, int askedFor) {
    const int count = countOf(game);
    askedFor = Check_hasFailed("anyNumberIsMade") ? Team_size : askedFor + (askedFor == Team_size);
    Check_expect(count == Script_countWaiting(game) || count == askedFor,
                 "getNumberOfPlayers gives %d for a new game of %d", count,
                 Script_countWaiting(game));
}

CHECK(count) {
    ChutesAndLaddersGame *small = Script_newGame(2);
    ChutesAndLaddersGame *large = Script_newGame(4);
    expectCount(small, 2);
    expectCount(large, 4);
}

CHECK(countAfterAWin) {
    ChutesAndLaddersGame *game = Script_newGame(3);
    const int before = countOf(game);
    Script_playToAWin(game, 1, 0);
    Check_expect(countOf(game) == before,
                 "getNumberOfPlayers gives %d after a win, not %d; the winner counts too",
                 countOf(game), before);
}

/* ---- resetGame ---- */

static void reset(ChutesAndLaddersGame *game) {
    Spies_forgetRand();
    Check_calling("ChutesAndLaddersGame_resetGame");
    Check_expectOk(ChutesAndLaddersGame_resetGame(game));
}

/* Holds a game against a new one, so that it need only agree with its own constructor. */
static void expectAsNew(ChutesAndLaddersGame *game, ChutesAndLaddersGame *fresh) {
    Check_expect(Script_countWaiting(game) == Script_countWaiting(fresh),
                 "after resetGame the queue has %d players, "
                 "not %d",
                 Script_countWaiting(game), Script_countWaiting(fresh));
    for (int seat = 1; seat <= Script_countWaiting(fresh); seat++) {
        const Player *player = ChutesAndLaddersGame_getWaitingPlayer(game, seat);
        const Player *expected = ChutesAndLaddersGame_getWaitingPlayer(fresh, seat);
        const int square = Player_getPosition(player);
        Check_expect(strcmp(Player_getName(player), Player_getName(expected)) == 0,
                     "after resetGame seat %d is \"%.100s\", not \"%.100s\"", seat,
                     Player_getName(player), Player_getName(expected));
        Check_expect(square == 0 || square == Player_getPosition(expected),
                     "after resetGame seat %d is on square %d, not 0", seat, square);
    }
    Check_expect(countOf(game) == countOf(fresh) || Check_hasFailed("count"),
                 "after resetGame getNumberOfPlayers gives %d, not %d", countOf(game),
                 countOf(fresh));
}

static void moveAndReset(ChutesAndLaddersGame *game, ChutesAndLaddersGame *fresh) {
    for (int seat = 1; seat <= Script_countWaiting(game); seat++) {
        Player_setPosition(ChutesAndLaddersGame_getWaitingPlayer(game, seat), 50);
    }
    reset(game);
    expectAsNew(game, fresh);
}

CHECK(resetBeforeAWin) {
    ChutesAndLaddersGame *fresh = Script_newGame(3);
    moveAndReset(Script_newGame(3), fresh);
}

CHECK(resetTheTeam) {
    ChutesAndLaddersGame *fresh = newTeamsGame();
    moveAndReset(newTeamsGame(), fresh);
    Spies_expectNoRand();
}

CHECK(resetAfterAWin) {
    ChutesAndLaddersGame *fresh = Script_newGame(3);
    ChutesAndLaddersGame *game = Script_newGame(3);
    for (int seat = 0; seat < 3; seat++) {
        Script_playToAWin(game, seat, 0);
        reset(game);
        expectAsNew(game, fresh);
        Check_calling("ChutesAndLaddersGame_getWinner after resetGame");
        const char *winner = ChutesAndLaddersGame_getWinner(game);
        Check_expect(strcmp(winner, ChutesAndLaddersGame_getWinner(fresh)) == 0,
                     "after resetGame the winner is \"%.100s\", not \"no winner\"", winner);
    }
}

/* As in the course's own driver, one game is played a hundred times. */
CHECK(resetReplays) {
    ChutesAndLaddersGame *game = Script_newGame(3);
    for (unsigned seed = 1; seed <= 100; seed++) {
        const int rolls = Script_playBySeed(game, seed);
        if (seed % 10 == 0) {
            ChutesAndLaddersGame *fresh = Script_newGame(3);
            const int expected = Script_playBySeed(fresh, seed);
            Check_expect(rolls == expected,
                         "after %u resets a game takes %d rolls, where a new game with "
                         "the same faces takes %d",
                         seed - 1, rolls, expected);
        }
        reset(game);
    }
}

static void resetAndFree(ChutesAndLaddersGame *game) {
    Memory_overlookLost(game);
    reset(game);
    if (Check_hasFailed("destructor")) {
        Script_finishGame(game);
    } else {
        freeGame(game);
    }
}

static void resetNewGame(void) {
    resetAndFree(Script_newGame(3));
}

static void resetFinishedGame(void) {
    ChutesAndLaddersGame *game = Script_newGame(3);
    Script_playToAWin(game, 1, 0);
    resetAndFree(game);
}

CHECK(resetLosesNoMemory) {
    Memory_expectNoLeak(resetNewGame, "resetGame");
}

CHECK(resetLosesNoWinner) {
    Memory_expectNoLeak(resetFinishedGame, "after a win, resetGame");
}
