/* The main test driver. It uses the assert macro to test each class in turn, and runs to completion
 * only if all of them work. Then it plays the team's game. */
#define _POSIX_C_SOURCE 200809L /* for fileno */
#undef NDEBUG                   /* these asserts are the program, so they stay on in every build */
#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "chutes/course/ArrayQueue.h"
#include "chutes/course/ChutesAndLaddersGame.h"
#include "chutes/course/Die.h"
#include "chutes/course/GameBoard.h"
#include "chutes/course/Player.h"

/* An assert that first says what is wrong, in the manner of printf. */
#define EXPECT(condition, ...)                                                                     \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "FAILED: " __VA_ARGS__);                                               \
            fputc('\n', stderr);                                                                   \
        }                                                                                          \
        assert(condition);                                                                         \
    } while (0)

/* Makes a call that should succeed. */
#define EXPECT_OK(call)                                                                            \
    do {                                                                                           \
        const ChutesStatus status = (call);                                                        \
        EXPECT(status == CHUTES_OK, "%s gave \"%s\"", #call, ChutesStatus_getMessage(status));     \
    } while (0)

/* Each line is flushed at once, so that a crash shows how far the driver got. */
static void say(const char *line) {
    puts(line);
    fflush(stdout);
}

static bool isNamed(const Player *player, const char *name) {
    return strcmp(Player_getName(player), name) == 0;
}

/* ---- Die ---- */

static void testDie(void) {
    Die die = Die_make();
    int timesSeen[7] = {0};
    srand(1);
    for (int i = 0; i < 6000; i++) {
        const int face = Die_roll(&die);
        EXPECT(face >= 1 && face <= 6, "the die rolled %d, not 1 to 6", face);
        EXPECT(Die_getFaceValue(&die) == face, "getFaceValue must give the last roll, %d", face);
        timesSeen[face]++;
    }
    for (int face = 1; face <= 6; face++) {
        EXPECT(timesSeen[face] > 800, "%d came up %d times in 6000 rolls", face, timesSeen[face]);
    }
    say("  ok  6000 rolls give 1 to 6 about evenly");
}

/* ---- GameBoard ---- */

/* Where each square leads, from the assignment's picture. */
/* clang-format off */
static const int LEADS_TO[101] = {
     0,
    38,  2,  3, 14,  5,  6,  7,  8, 31,  10,
    11, 12, 13, 14, 15,  6, 17, 18, 19,  20,
    42, 22, 23, 24, 25, 26, 27, 84, 29,  30,
    31, 32, 33, 34, 35, 44, 37, 38, 39,  40,
    41, 42, 43, 44, 45, 46, 26, 48, 11,  50,
    67, 52, 53, 54, 55, 53, 57, 58, 59,  60,
    61, 19, 63, 60, 65, 66, 67, 68, 69,  70,
    91, 72, 73, 74, 75, 76, 77, 78, 79, 100,
    81, 82, 83, 84, 85, 86, 24, 88, 89,  90,
    91, 92, 73, 94, 75, 96, 97, 78, 99, 100,
};
/* clang-format on */

static void testGameBoard(void) {
    GameBoard *board = NULL;
    EXPECT_OK(GameBoard_new(&board));
    for (int square = -1; square <= 101; square++) {
        int end = -1;
        const ChutesStatus result = GameBoard_checkChutesLadders(board, square, &end);
        if (square < 0 || square > 100) {
            EXPECT(result == CHUTES_INDEX_OUT_OF_BOUNDS,
                   "checkChutesLadders must give \"index out of bounds\" for square %d", square);
        } else {
            EXPECT(result == CHUTES_OK, "checkChutesLadders refused square %d", square);
            EXPECT(end == LEADS_TO[square], "square %d leads to %d, but should lead to %d", square,
                   end, LEADS_TO[square]);
        }
    }
    GameBoard_free(board);
    say("  ok  squares 0 to 100 lead where the assignment says; -1 and 101 are out of bounds");
}

/* ---- Player ---- */

/* For a rigged die that always rolls the number that `face` points to. */
static int alwaysRoll(void *face, int sides) {
    (void)sides;
    return *(int *)face;
}

static void testPlayerConstructors(void) {
    char name[] = "Red";
    Player *nobody = NULL;
    Player *red = NULL;
    EXPECT_OK(Player_new(&nobody));
    EXPECT_OK(Player_newNamed(&red, name));
    name[0] = 'B';
    EXPECT(isNamed(nobody, "no name"), "the default constructor's name must be \"no name\"");
    EXPECT(isNamed(red, "Red"), "the constructor must keep its own copy of the name");
    EXPECT(Player_getPosition(red) == 0, "a new player must start on square 0");
    Player_free(nobody);
    Player_free(red);
    say("  ok  a new player has a name of their own, and is on square 0");
}

static void testRollDieAndMove(void) {
    int face = 0;
    Player *player = NULL;
    EXPECT_OK(Player_new(&player));
    Player_setDie(player, Die_makeRigged(alwaysRoll, &face));
    for (int from = 0; from < 100; from++) {
        for (face = 1; face <= 6; face++) {
            Player_setPosition(player, from);
            const int expected = from + face <= 100 ? from + face : from;
            const int returned = Player_rollDieAndMove(player);
            EXPECT(returned == expected, "rollDieAndMove: a %d from square %d gave %d, not %d",
                   face, from, returned, expected);
            EXPECT(Player_getPosition(player) == expected,
                   "rollDieAndMove returned %d, but left the player on square %d", returned,
                   Player_getPosition(player));
        }
    }
    Player_free(player);
    say("  ok  every roll from every square; a player who would pass 100 stays put");
}

/* Red is on square 42, and has just rolled 6. */
static void expectLikeRed(const Player *player, const char *method) {
    const Die die = Player_getDie(player);
    EXPECT(isNamed(player, "Red"), "%s lost the name", method);
    EXPECT(Player_getPosition(player) == 42, "%s lost the position", method);
    EXPECT(Die_getFaceValue(&die) == 6, "%s lost the die", method);
}

static void testCopyAndAssign(void) {
    int six = 6;
    Player *red = NULL;
    EXPECT_OK(Player_newNamed(&red, "Red"));
    Player_setDie(red, Die_makeRigged(alwaysRoll, &six));
    Player_setPosition(red, 36);
    Player_rollDieAndMove(red);
    expectLikeRed(red, "rollDieAndMove");

    Player *copy = NULL;
    EXPECT_OK(Player_copy(&copy, red));
    expectLikeRed(copy, "the copy constructor");
    EXPECT(Player_getName(copy) != Player_getName(red),
           "the copy constructor is shallow: both players share one name");

    Player *target = NULL;
    EXPECT_OK(Player_newNamed(&target, "Blue"));
    EXPECT_OK(Player_assign(target, red));
    expectLikeRed(target, "the assignment operator");
    EXPECT(Player_getName(target) != Player_getName(red),
           "the assignment operator is shallow: both players share one name");
    say("  ok  the copy constructor and the assignment operator make deep copies");

    EXPECT_OK(Player_assign(red, red));
    expectLikeRed(red, "assigning a player to itself");
    Player_free(red);
    Player_free(copy);
    Player_free(target);
    say("  ok  assigning a player to itself changes nothing");
}

/* ---- ArrayQueue ---- */

static void expectNext(ArrayQueue *queue, const Player *expected, const char *when) {
    const size_t size = ArrayQueue_size(queue);
    Player *front = NULL;
    Player *dequeued = NULL;
    EXPECT_OK(ArrayQueue_front(queue, &front));
    EXPECT_OK(ArrayQueue_dequeue(queue, &dequeued));
    EXPECT(front == expected && dequeued == expected, "the queue lost its order %s", when);
    EXPECT(ArrayQueue_size(queue) == size - 1, "dequeue must make the queue one shorter");
}

static void testArrayQueue(void) {
    Player *players[7];
    ArrayQueue *queue = NULL;
    EXPECT_OK(ArrayQueue_new(&queue, 3));
    for (int i = 0; i < 7; i++) {
        EXPECT_OK(Player_new(&players[i]));
    }
    /* One player passes through first, so the next three wrap around the end of the array. */
    EXPECT_OK(ArrayQueue_enqueue(queue, players[0]));
    expectNext(queue, players[0], "with one player in it");
    for (int i = 0; i < 7; i++) {
        EXPECT_OK(ArrayQueue_enqueue(queue, players[i]));
    }
    for (int turn = 0; turn < 21; turn++) {
        expectNext(queue, players[turn % 7], turn < 7 ? "as it grew" : "as it wrapped around");
        if (turn < 14) {
            EXPECT_OK(ArrayQueue_enqueue(queue, players[turn % 7]));
        }
    }
    Player *nobody = NULL;
    const ChutesStatus result = ArrayQueue_dequeue(queue, &nobody);
    EXPECT(result == CHUTES_QUEUE_EMPTY, "dequeue on an empty queue must be an error");
    EXPECT(ArrayQueue_empty(queue), "a queue that everyone has left must be empty");
    for (int i = 0; i < 7; i++) {
        Player_free(players[i]);
    }
    ArrayQueue_free(queue);
    say("  ok  first in, first out, as the array grows and wraps around");
}

/* ---- ChutesAndLaddersGame ----
 *
 * The driver follows a game through the dice. Each player gets a rigged die that, before it rolls,
 * checks whose turn it is and where everyone stands. So a mistake shows on the roll that made it.
 */

#define SEATS 3

static struct {
    ChutesAndLaddersGame *game;
    const char *ruleOfOrder; /* what is to blame if someone rolls out of turn */
    int squares[SEATS + 1];  /* by seat: where each player should be */
    int seat;                /* who rolled last, or 0 */
    int landed;              /* where that roll led, before any chute or ladder */
} watched;

static void expectPositions(void) {
    for (int seat = 1; seat <= SEATS; seat++) {
        const int square = Player_getPosition(ChutesAndLaddersGame_getPlayer(watched.game, seat));
        EXPECT(square == watched.squares[seat],
               "playGame: after Player %d landed on square %d, Player %d should be on %d, not %d",
               watched.seat, watched.landed, seat, watched.squares[seat], square);
    }
}

static int watchRoll(void *player, int sides) {
    const int seat = watched.seat % SEATS + 1;
    EXPECT(player == ChutesAndLaddersGame_getPlayer(watched.game, seat),
           "%s rolled in Player %d's turn. %s", Player_getName(player), seat, watched.ruleOfOrder);
    expectPositions();
    EXPECT(watched.squares[watched.seat] != 100, "playGame went on after Player %d reached 100",
           watched.seat);

    const int face = rand() % sides + 1;
    const int from = watched.squares[seat];
    watched.seat = seat;
    watched.landed = from + face <= 100 ? from + face : from;
    watched.squares[seat] = LEADS_TO[watched.landed];
    return face;
}

/* Plays with standard output sent to a file. Stores the last line that congratulates, in lower
 * case. */
static ChutesStatus playQuietly(ChutesAndLaddersGame *game, char congratulations[200]) {
    const char *path = "PlayChutesAndLaddersGame.tmp";
    FILE *file = fopen(path, "w+");
    EXPECT(file != NULL, "the driver cannot write %s; run it in a folder of your own", path);
    const int screen = dup(fileno(stdout));
    dup2(fileno(file), fileno(stdout));
    remove(path); /* at once, so that a failed assert leaves nothing behind */
    const ChutesStatus result = ChutesAndLaddersGame_playGame(game, stdout);
    fflush(stdout);
    dup2(screen, fileno(stdout));
    close(screen);

    rewind(file);
    for (char line[200]; fgets(line, sizeof line, file) != NULL;) {
        for (char *letter = line; *letter != '\0'; letter++) {
            *letter = (char)tolower((unsigned char)*letter);
        }
        if (strstr(line, "congrat") != NULL) {
            memcpy(congratulations, line, sizeof line);
        }
    }
    fclose(file);
    remove(path); /* Windows removes only a closed file */
    return result;
}

static void playWatched(ChutesAndLaddersGame *game, const char *ruleOfOrder) {
    memset(&watched, 0, sizeof watched);
    watched.game = game;
    watched.ruleOfOrder = ruleOfOrder;
    for (int seat = 1; seat <= SEATS; seat++) {
        Player *player = (Player *)ChutesAndLaddersGame_getPlayer(game, seat);
        Player_setDie(player, Die_makeRigged(watchRoll, player));
    }
    char said[200] = "";
    const ChutesStatus result = playQuietly(game, said);
    EXPECT(result != CHUTES_QUEUE_EMPTY, "the queue ran out of players. %s", ruleOfOrder);
    EXPECT(result == CHUTES_OK, "playGame gave \"%s\"", ChutesStatus_getMessage(result));
    expectPositions();
    EXPECT(watched.squares[watched.seat] == 100, "playGame stopped before anyone reached 100");

    char winner[32];
    snprintf(winner, sizeof winner, "Player %d", watched.seat);
    EXPECT(said[0] != '\0', "playGame must print a congratulations message");
    EXPECT(strstr(said, "player ") == NULL || strstr(said, winner + 1) != NULL,
           "%s won, but playGame congratulated someone else", winner);
    EXPECT(strcmp(ChutesAndLaddersGame_getWinner(game), winner) == 0,
           "%s won, but getWinner gives \"%s\"", winner, ChutesAndLaddersGame_getWinner(game));
    EXPECT(ChutesAndLaddersGame_getNumberOfPlayers(game) == SEATS,
           "getNumberOfPlayers must count the winner too");
}

/* The game is ready to begin, with the first `nameCount` players under the given names. */
static void expectReady(const ChutesAndLaddersGame *game, const char *method, int players,
                        const char *const names[], int nameCount) {
    const int count = ChutesAndLaddersGame_getNumberOfPlayers(game);
    EXPECT(count == players, "%s left %d players, not %d", method, count, players);
    for (int seat = 1; seat <= players; seat++) {
        char numbered[32];
        snprintf(numbered, sizeof numbered, "Player %d", seat);
        const char *name = seat <= nameCount ? names[seat - 1] : numbered;
        const Player *player = ChutesAndLaddersGame_getPlayer(game, seat);
        EXPECT(isNamed(player, name), "%s must keep the players in order: seat %d has %s, not %s",
               method, seat, Player_getName(player), name);
        EXPECT(Player_getPosition(player) == 0, "%s must put %s on square 0, not on %d", method,
               name, Player_getPosition(player));
    }
    EXPECT(strcmp(ChutesAndLaddersGame_getWinner(game), "no winner") == 0,
           "after %s, getWinner must give \"no winner\"", method);
}

static void testPlayGame(void) {
    for (int i = 0; i < 50; i++) {
        ChutesAndLaddersGame *game = NULL;
        EXPECT_OK(ChutesAndLaddersGame_newWithPlayers(&game, SEATS));
        expectReady(game, "the constructor", SEATS, NULL, 0);
        playWatched(game, "The constructor must enqueue everyone in order, and playGame must "
                          "dequeue a player, roll once, and enqueue that player again.");
        ChutesAndLaddersGame_free(game);
    }
    say("  ok  playGame, roll by roll in 50 games: turns, chutes, ladders and the winner");
}

static void testResetGame(void) {
    ChutesAndLaddersGame *game = NULL;
    EXPECT_OK(ChutesAndLaddersGame_newWithPlayers(&game, SEATS));
    for (int i = 0; i < 20; i++) {
        ChutesAndLaddersGame_resetGame(game);
        expectReady(game, "resetGame", SEATS, NULL, 0);
        playWatched(game, "resetGame must rebuild the queue, with each player once and in the "
                          "same order as in the constructor.");
    }
    ChutesAndLaddersGame_free(game);
    say("  ok  resetGame puts everyone on square 0, in the constructor's order");
}

/* ---- The team ---- */

static const char *const TEAM[] = {TEAM_NAMES};
static const int NAMES_IN_TEAM = (int)(sizeof TEAM / sizeof TEAM[0]);

static void testTeam(ChutesAndLaddersGame *game) {
    expectReady(game, "the constructor", MIN_NUMBER_OF_PLAYERS, TEAM, NAMES_IN_TEAM);
    ChutesAndLaddersGame_resetGame(game);
    expectReady(game, "resetGame", MIN_NUMBER_OF_PLAYERS, TEAM, NAMES_IN_TEAM);
    for (int seat = 1; seat <= MIN_NUMBER_OF_PLAYERS; seat++) {
        printf("  %d. %s\n", seat, Player_getName(ChutesAndLaddersGame_getPlayer(game, seat)));
    }
    for (int i = 0; i < NAMES_IN_TEAM; i++) {
        if (strchr(TEAM[i], ',') != NULL) {
            printf("  Note: \"%s\" is one player; give each name its own quotes\n", TEAM[i]);
        }
        if (i >= MIN_NUMBER_OF_PLAYERS) {
            printf("  Note: %s does not play, because MIN_NUMBER_OF_PLAYERS is %d\n", TEAM[i],
                   MIN_NUMBER_OF_PLAYERS);
        }
    }
}

int main(void) {
    say("Die");
    testDie();

    say("\nGameBoard");
    testGameBoard();

    say("\nPlayer");
    testPlayerConstructors();
    testRollDieAndMove();
    testCopyAndAssign();

    say("\nArrayQueue");
    testArrayQueue();

    say("\nChutesAndLaddersGame");
    testPlayGame();
    testResetGame();

    say("\nTeam");
    ChutesAndLaddersGame *game = NULL;
    EXPECT_OK(ChutesAndLaddersGame_new(&game));
    testTeam(game);

    say("\nAll asserts passed. Now the team plays.\n");
    srand(190); /* the same game on every run */
    EXPECT_OK(ChutesAndLaddersGame_playGame(game, stdout));
    ChutesAndLaddersGame_free(game);
    return EXIT_SUCCESS;
}
