/* The driver's checks, one item at a time, for ./run grade. Usage: checks NAME [frees] [forgives]
 *
 * The driver stops at its first failure, so each of its checks may rely on the ones before. A mark
 * must not: a fault in a constructor or a destructor would cost every item of the class. So the
 * driver is compiled here with stand-ins for those functions.
 *
 *   frees      Call the destructors, and fail on a leak. Without it nothing is freed.
 *   forgives   The constructor has lost its own points, so get round its faults if possible. */
#include <stdbool.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "chutes/course/ChutesAndLaddersGame.h"
#include "chutes/course/GameBoard.h"
#include "chutes/course/Player.h"

/* AddressSanitizer has this, even where it cannot look for leaks itself. GCC has no header for it.
 */
size_t __sanitizer_get_current_allocated_bytes(void); /* NOLINT(bugprone-reserved-identifier) */

static bool frees;
static bool forgives;

static ChutesStatus newBoardAnyhow(GameBoard **board);
static ChutesStatus newPlayerAnyhow(Player **player, const char *name);
static ChutesStatus newGameAnyhow(ChutesAndLaddersGame **game, int players);

#define GameBoard_new(board) newBoardAnyhow(board)
#define Player_newNamed(player, name) newPlayerAnyhow(player, name)
#define ChutesAndLaddersGame_newWithPlayers(game, players) newGameAnyhow(game, players)
#define GameBoard_free(board) (frees ? GameBoard_free(board) : (void)0)
#define Player_free(player) (frees ? Player_free(player) : (void)0)
#define ChutesAndLaddersGame_free(game) (frees ? ChutesAndLaddersGame_free(game) : (void)0)
#define main driverMain
#include "PlayChutesAndLaddersGame.c" /* NOLINT(bugprone-suspicious-include) */
#undef main
#undef GameBoard_new
#undef Player_newNamed
#undef ChutesAndLaddersGame_newWithPlayers

/* ---- Getting round a constructor ---- */

/* In place of an object that was never made, zeros will do, and this many fit any student's. */
#define ROOM_FOR_ANY_STRUCT 65536

static ChutesStatus forgiveSrand(ChutesStatus status) {
    if (forgives) {
        srand(SEED);
    }
    return status;
}

static ChutesStatus newBoardAnyhow(GameBoard **board) {
    ChutesStatus status = GameBoard_new(board);
    if (forgives && (status != CHUTES_OK || *board == NULL)) {
        *board = calloc(1, ROOM_FOR_ANY_STRUCT);
        status = CHUTES_OK;
    }
    return forgiveSrand(status);
}

static ChutesStatus newPlayerAnyhow(Player **player, const char *name) {
    ChutesStatus status = Player_newNamed(player, name);
    if (forgives && (status != CHUTES_OK || *player == NULL)) {
        *player = calloc(1, ROOM_FOR_ANY_STRUCT);
    }
    if (forgives) {
        status = Player_setName(*player, name);
    }
    return forgiveSrand(status);
}

static ChutesStatus newGameAnyhow(ChutesAndLaddersGame **game, int players) {
    return forgiveSrand(ChutesAndLaddersGame_newWithPlayers(game, players));
}

/* ---- Checks that the driver has only as a part of others ---- */

static void markBoard(void) {
    testGameBoard();
    check("GameBoard_free frees all that the board took");
}

static void markNewPlayer(void) {
    testPlayerAccessors();
    testPlayerConstructors();
    check("Player_free and Player_setName free all that a player took");
}

static void markPlayGame(void) {
    testPlayGame();
    testChutesAndLadders();
}

static void markTeamsGame(void) {
    testTeamsGame(SEED);
    srand(SEED);
}

static void markDestructor(void) {
    check("ChutesAndLaddersGame_free frees a game that holds its players");
    ChutesAndLaddersGame *game = newGame(3);
    assert(countWaiting(game) > 0);
    ChutesAndLaddersGame_free(game);
}

static void markDestructorAfterAWin(void) {
    check("ChutesAndLaddersGame_free frees all of a game that was played, the winner included");
    ChutesAndLaddersGame *game = newGame(3);
    playScript(game, 99, 6, 2);
    ChutesAndLaddersGame_free(game);
}

/* Holds a game of three against a new one, so that it need only agree with its own constructor. */
static void assertResets(ChutesAndLaddersGame *game, ChutesAndLaddersGame *fresh) {
    assert(ChutesAndLaddersGame_resetGame(game) == CHUTES_OK);
    assert(countWaiting(game) == countWaiting(fresh) && countWaiting(game) > 0);
    for (int seat = 1; seat <= countWaiting(fresh); seat++) {
        AT("seat %d of %d", seat, countWaiting(fresh));
        const Player *player = ChutesAndLaddersGame_getWaitingPlayer(game, seat);
        const Player *expected = ChutesAndLaddersGame_getWaitingPlayer(fresh, seat);
        assert(Player_getPosition(player) == 0);
        assert(strcmp(Player_getName(player), Player_getName(expected)) == 0);
    }
}

static void markResetBeforeAWin(void) {
    check("ChutesAndLaddersGame_resetGame puts everyone on square 0, in the constructor's order");
    ChutesAndLaddersGame *game = newGame(3), *fresh = newGame(3);
    for (int seat = 1; seat <= countWaiting(game); seat++) {
        Player_setPosition(ChutesAndLaddersGame_getWaitingPlayer(game, seat), 50);
    }
    assertResets(game, fresh);
    ChutesAndLaddersGame_free(game);
    ChutesAndLaddersGame_free(fresh);
}

static void markResetAfterAWin(void) {
    check("ChutesAndLaddersGame_resetGame brings the winner back, for a game that can be played");
    ChutesAndLaddersGame *game = newGame(3), *fresh = newGame(3);
    for (int turns = 2; turns <= 3; turns++) {
        playScript(game, 99, 6, turns);
        assertResets(game, fresh);
    }
    ChutesAndLaddersGame_free(game);
    ChutesAndLaddersGame_free(fresh);
}

/* ---- Running one ---- */

typedef void Check(void);

static Check *findCheck(const char *name) {
    static const struct {
        const char *name;
        Check *run;
    } CHECKS[] = {
        {"board", markBoard},
        {"bounds", testBounds},
        {"newPlayer", markNewPlayer},
        {"copy", testCopy},
        {"assign", testAssign},
        {"rollDieAndMove", testRollDieAndMove},
        {"newGame", testGameConstructors},
        {"playGame", markPlayGame},
        {"teamsGame", markTeamsGame},
        {"destructor", markDestructor},
        {"destructorAfterAWin", markDestructorAfterAWin},
        {"count", testGetNumberOfPlayers},
        {"countAfterAWin", testCountAfterAWin},
        {"resetBeforeAWin", markResetBeforeAWin},
        {"resetAfterAWin", markResetAfterAWin},
        {"resetInFull", testResetGame},
    };
    for (size_t i = 0; i < sizeof CHECKS / sizeof CHECKS[0]; i++) {
        if (strcmp(name, CHECKS[i].name) == 0) {
            return CHECKS[i].run;
        }
    }
    abort();
}

int main(int argc, char **argv) {
    for (int i = 2; i < argc; i++) {
        frees |= strcmp(argv[i], "frees") == 0;
        forgives |= strcmp(argv[i], "forgives") == 0;
    }
    Check *run = findCheck(argv[1]);

    /* The limit on memory is for one process, so there may be no more. */
    setrlimit(RLIMIT_NPROC, &(struct rlimit){0, 0});
    beginChecks();

    /* The first run fills whatever is allocated once and kept, such as a stream's buffer. */
    run();
    const size_t before = __sanitizer_get_current_allocated_bytes();
    run();
    const size_t after = __sanitizer_get_current_allocated_bytes();
    assertRandIsUntouched();
    if (frees && after > before) {
        AT("a leak of %zu bytes", after - before);
        reportFailure(0);
    }
    isFinished = true;
    puts("\nAll asserts passed.");
    return EXIT_SUCCESS;
}
