/* The test driver: a section of asserts for each class. It runs to its end only if all hold.
 *
 * No assert has a side effect: each call that changes something stands on a line of its own. */
#undef NDEBUG /* these asserts are the program, so they stay on in every build */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "chutes/ArrayQueue.h"
#include "chutes/ChutesAndLaddersGame.h"
#include "chutes/Die.h"
#include "chutes/GameBoard.h"
#include "chutes/Player.h"

/* ---- What a failure says ----
 *
 * assert gives the line and the expression. These helpers print the values first. */

static char subject[80]; /* what a loop is checking at the moment, such as "square 16: " */

#define CHECKING(...) snprintf(subject, sizeof subject, __VA_ARGS__)

/* Makes a call that should succeed. */
#define EXPECT_OK(call)                                                                            \
    do {                                                                                           \
        const ChutesStatus status = (call);                                                        \
        assert(isOk(status, #call));                                                               \
    } while (0)

static bool isOk(ChutesStatus status, const char *call) {
    if (status != CHUTES_OK) {
        fprintf(stderr, "%s%s failed: %s\n", subject, call, ChutesStatus_getMessage(status));
    }
    return status == CHUTES_OK;
}

static bool equals(long long actual, long long expected) {
    if (actual != expected) {
        fprintf(stderr, "%sgot %lld, expected %lld\n", subject, actual, expected);
    }
    return actual == expected;
}

static bool isBetween(int actual, int low, int high) {
    if (actual < low || actual > high) {
        fprintf(stderr, "%sgot %d, expected %d to %d\n", subject, actual, low, high);
    }
    return actual >= low && actual <= high;
}

static bool reads(const char *actual, const char *expected) {
    if (strcmp(actual, expected) != 0) {
        fprintf(stderr, "%sgot \"%s\", expected \"%s\"\n", subject, actual, expected);
    }
    return strcmp(actual, expected) == 0;
}

static bool isError(ChutesStatus actual, ChutesStatus expected) {
    return reads(ChutesStatus_getMessage(actual), ChutesStatus_getMessage(expected));
}

/* Output is flushed at once, so that a failed assert shows how far the driver got. */
static void section(const char *title) {
    printf("\n%s\n", title);
    fflush(stdout);
}

static void passed(const char *claim) {
    printf("  ok  %s\n", claim);
    fflush(stdout);
    subject[0] = '\0';
}

static bool isNamed(const Player *player, const char *name) {
    return reads(Player_getName(player), name);
}

static int faceOf(const Player *player) {
    const Die die = Player_getDie(player);
    return Die_getFaceValue(&die);
}

/* ---- The team ---- */

static const char *const TEAM[] = {TEAM_NAMES};
static const int NAMES_IN_TEAM = (int)(sizeof TEAM / sizeof TEAM[0]);

/* The name lasts until the next call. */
static const char *nameInTeam(int seat) {
    static char numbered[32];
    snprintf(numbered, sizeof numbered, "Player %d", seat);
    return seat <= NAMES_IN_TEAM ? TEAM[seat - 1] : numbered;
}

static void printTeam(void) {
    section("Team");
    for (int seat = 1; seat <= MIN_NUMBER_OF_PLAYERS; seat++) {
        printf("  %d. %s\n", seat, nameInTeam(seat));
    }
    for (int seat = MIN_NUMBER_OF_PLAYERS + 1; seat <= NAMES_IN_TEAM; seat++) {
        printf("  Note: %s does not play, because MIN_NUMBER_OF_PLAYERS is %d\n", nameInTeam(seat),
               MIN_NUMBER_OF_PLAYERS);
    }
}

/* ---- Die ---- */

static void testDieRolls(void) {
    Die die = Die_make();
    assert(Die_getFaceValue(&die) == 1);

    int timesSeen[7] = {0};
    srand(1);
    for (int i = 0; i < 6000; i++) {
        const int face = Die_roll(&die);
        assert(isBetween(face, 1, 6));
        assert(Die_getFaceValue(&die) == face);
        timesSeen[face]++;
    }
    for (int face = 1; face <= 6; face++) {
        CHECKING("how often face %d came up: ", face);
        assert(isBetween(timesSeen[face], 800, 1200));
    }
    passed("a new die shows 1; 6000 rolls give 1 to 6 about evenly");
}

static void testDieUsesRand(void) {
    Die die = Die_make();
    for (unsigned seed = 1; seed <= 20; seed++) {
        srand(seed);
        const int expected = rand() % 6 + 1;
        srand(seed);
        const int face = Die_roll(&die);
        assert(equals(face, expected));
    }
    passed("a roll is rand() % 6 + 1");
}

/* ---- GameBoard ---- */

static void testEverySquare(void) {
    /* clang-format off */
    static const int EXPECTED[101] = {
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
    assert(equals(BOARD_SIZE, 101)); /* 100 squares and the start */
    GameBoard *board = NULL;
    EXPECT_OK(GameBoard_new(&board));
    for (int square = 0; square < BOARD_SIZE; square++) {
        CHECKING("square %d: ", square);
        int end = -1;
        EXPECT_OK(GameBoard_checkChutesLadders(board, square, &end));
        assert(equals(end, EXPECTED[square]));
    }
    GameBoard_free(board);
    passed("all 101 squares lead where the assignment says");
}

static void testOutOfBounds(void) {
    GameBoard *board = NULL;
    EXPECT_OK(GameBoard_new(&board));
    int end = 50;
    const ChutesStatus below = GameBoard_checkChutesLadders(board, -1, &end);
    const ChutesStatus above = GameBoard_checkChutesLadders(board, 101, &end);
    assert(isError(below, CHUTES_INDEX_OUT_OF_BOUNDS));
    assert(isError(above, CHUTES_INDEX_OUT_OF_BOUNDS));
    assert(reads(ChutesStatus_getMessage(above), "index out of bounds"));
    assert(equals(end, 50));
    GameBoard_free(board);
    passed("squares -1 and 101 are \"index out of bounds\"");
}

/* ---- Player ---- */

static void testPlayerConstructors(void) {
    Player *nobody = NULL;
    EXPECT_OK(Player_new(&nobody));
    assert(isNamed(nobody, "no name"));
    assert(equals(Player_getPosition(nobody), 0));

    char name[] = "Red";
    Player *red = NULL;
    EXPECT_OK(Player_newNamed(&red, name));
    name[0] = 'B';
    assert(isNamed(red, "Red"));
    assert(equals(Player_getPosition(red), 0));
    assert(equals(faceOf(red), 1));

    Player_free(nobody);
    Player_free(red);
    passed("a new player is on square 0, with its own name or \"no name\"");
}

/* Red, on square 42, with a die that shows 6. */
static Player *newRedInMidGame(void) {
    Player *red = NULL;
    EXPECT_OK(Player_newNamed(&red, "Red"));
    while (faceOf(red) != 6) {
        Player_rollDieAndMove(red, NULL);
    }
    Player_setPosition(red, 42);
    return red;
}

static bool isRedInMidGame(const Player *player) {
    return isNamed(player, "Red") && equals(Player_getPosition(player), 42) &&
           equals(faceOf(player), 6);
}

static void changeEverything(Player *player) {
    EXPECT_OK(Player_setName(player, "Blue"));
    Player_setPosition(player, 7);
    Player_setDie(player, Die_make());
    assert(isNamed(player, "Blue"));
    assert(equals(Player_getPosition(player), 7));
    assert(equals(faceOf(player), 1));
}

static void testPlayerCopy(void) {
    Player *original = newRedInMidGame();
    Player *copy = NULL;
    EXPECT_OK(Player_copy(&copy, original));
    assert(isRedInMidGame(copy));
    assert(Player_getName(copy) != Player_getName(original));

    changeEverything(original);
    Player_free(original);
    assert(isRedInMidGame(copy));
    Player_free(copy);
    passed("a copy equals its original and outlives it");
}

static void testPlayerAssign(void) {
    Player *source = newRedInMidGame();
    Player *target = NULL;
    EXPECT_OK(Player_new(&target));
    EXPECT_OK(Player_assign(target, source));
    assert(isRedInMidGame(target));
    assert(Player_getName(target) != Player_getName(source));

    changeEverything(target);
    assert(isRedInMidGame(source));

    EXPECT_OK(Player_assign(source, source));
    assert(isRedInMidGame(source));
    Player_free(source);
    Player_free(target);
    passed("assignment is deep, and self-assignment changes nothing");
}

/* Where a player on `square` ends up when the die shows `face`. */
static int moveFrom(int square, int face) {
    RollSource *script = NULL;
    Player *player = NULL;
    EXPECT_OK(RollSource_newScripted(&script, &face, 1));
    EXPECT_OK(Player_new(&player));
    Player_setDie(player, Die_makeCustom(6, script));
    Player_setPosition(player, square);

    const int position = Player_rollDieAndMove(player, NULL);
    assert(equals(Player_getPosition(player), position));
    assert(equals(faceOf(player), face));
    Player_free(player);
    RollSource_free(script);
    return position;
}

static void testRollDieAndMove(void) {
    const int fromTwo = moveFrom(2, 5);
    assert(equals(fromTwo, 7));
    passed("a 5 from square 2 leads to square 7");

    /* clang-format off */
    static const int EXPECTED[6][6] = {
        /* rolls:  1    2    3    4    5    6 */
        /* 94 */ { 95,  96,  97,  98,  99, 100},
        /* 95 */ { 96,  97,  98,  99, 100,  95},
        /* 96 */ { 97,  98,  99, 100,  96,  96},
        /* 97 */ { 98,  99, 100,  97,  97,  97},
        /* 98 */ { 99, 100,  98,  98,  98,  98},
        /* 99 */ {100,  99,  99,  99,  99,  99},
    };
    /* clang-format on */
    for (int square = 94; square <= 99; square++) {
        for (int face = 1; face <= 6; face++) {
            CHECKING("a %d from square %d: ", face, square);
            const int position = moveFrom(square, face);
            assert(equals(position, EXPECTED[square - 94][face - 1]));
        }
    }
    passed("every roll from 94 to 99: a player who would pass 100 stays put");
}

/* ---- ArrayQueue ---- */

static int sizeOf(const ArrayQueue *queue) {
    return (int)ArrayQueue_size(queue);
}

static void testEmptyQueue(void) {
    ArrayQueue *queue = NULL;
    EXPECT_OK(ArrayQueue_new(&queue, 3));
    assert(ArrayQueue_empty(queue));
    assert(equals(sizeOf(queue), 0));

    Player *player = NULL;
    const ChutesStatus front = ArrayQueue_front(queue, &player);
    const ChutesStatus dequeue = ArrayQueue_dequeue(queue, &player);
    assert(isError(front, CHUTES_QUEUE_EMPTY));
    assert(isError(dequeue, CHUTES_QUEUE_EMPTY));
    ArrayQueue_free(queue);
    passed("front and dequeue on an empty queue are errors");
}

static void expectNextInQueue(ArrayQueue *queue, const Player *expected) {
    const int size = sizeOf(queue);
    Player *front = NULL;
    Player *dequeued = NULL;
    EXPECT_OK(ArrayQueue_front(queue, &front));
    EXPECT_OK(ArrayQueue_dequeue(queue, &dequeued));
    assert(isNamed(front, Player_getName(expected)));
    assert(front == expected && dequeued == expected);
    assert(equals(sizeOf(queue), size - 1));
}

static void testQueueOrder(void) {
    enum {
        COUNT = 10
    };
    Player *players[COUNT];
    for (int i = 0; i < COUNT; i++) {
        char name[32];
        snprintf(name, sizeof name, "number %d", i);
        EXPECT_OK(Player_newNamed(&players[i], name));
    }
    ArrayQueue *queue = NULL;
    EXPECT_OK(ArrayQueue_new(&queue, 3));
    for (int i = 0; i < 3; i++) {
        EXPECT_OK(ArrayQueue_enqueue(queue, players[i]));
    }
    for (int turn = 0; turn < 7; turn++) {
        CHECKING("turn %d round the queue: ", turn + 1);
        expectNextInQueue(queue, players[turn % 3]);
        EXPECT_OK(ArrayQueue_enqueue(queue, players[turn % 3]));
    }
    passed("three players keep their order as the array wraps around");

    /* The queue is full and its front is in mid-array: the hard case for growing. */
    for (int i = 3; i < COUNT; i++) {
        EXPECT_OK(ArrayQueue_enqueue(queue, players[i]));
    }
    assert(equals(sizeOf(queue), COUNT));
    static const int ORDER[COUNT] = {1, 2, 0, 3, 4, 5, 6, 7, 8, 9};
    for (int i = 0; i < COUNT; i++) {
        CHECKING("place %d in the grown queue: ", i + 1);
        expectNextInQueue(queue, players[ORDER[i]]);
        Player_free(players[ORDER[i]]);
    }
    assert(ArrayQueue_empty(queue));
    ArrayQueue_free(queue);
    passed("a full, wrapped queue grows to ten players in order");
}

/* ---- ChutesAndLaddersGame ---- */

typedef struct Result {
    int winnerSeat;
    long long rolls;
    int positions[MIN_NUMBER_OF_PLAYERS];
} Result;

static bool isSameResult(const Result *a, const Result *b) {
    return equals(a->winnerSeat, b->winnerSeat) && equals(a->rolls, b->rolls) &&
           memcmp(a->positions, b->positions, sizeof a->positions) == 0;
}

static int positionOf(const ChutesAndLaddersGame *game, int seat) {
    return Player_getPosition(ChutesAndLaddersGame_getPlayer(game, seat));
}

static void expectUnplayed(const ChutesAndLaddersGame *game, int numberOfPlayers) {
    assert(equals(ChutesAndLaddersGame_getNumberOfPlayers(game), numberOfPlayers));
    assert(reads(ChutesAndLaddersGame_getWinner(game), "no winner"));
    assert(equals(ChutesAndLaddersGame_getSeatInTurn(game), 1));
    for (int seat = 1; seat <= numberOfPlayers; seat++) {
        CHECKING("the square of seat %d: ", seat);
        assert(equals(positionOf(game, seat), 0));
    }
    subject[0] = '\0';
}

/* Plays the team's game after srand(seed). The winner, and nobody else, must be on 100. */
static Result playWithSeed(ChutesAndLaddersGame *game, unsigned seed) {
    CHECKING("the game after srand(%u): ", seed);
    srand(seed);
    EXPECT_OK(ChutesAndLaddersGame_playGame(game, NULL));
    Result result = {.winnerSeat = ChutesAndLaddersGame_getWinnerSeat(game),
                     .rolls = ChutesAndLaddersGame_getRolls(game)};
    const Player *winner = ChutesAndLaddersGame_getPlayer(game, result.winnerSeat);
    assert(winner != NULL && isNamed(winner, ChutesAndLaddersGame_getWinner(game)));
    assert(equals(ChutesAndLaddersGame_getNumberOfPlayers(game), MIN_NUMBER_OF_PLAYERS));
    for (int seat = 1; seat <= MIN_NUMBER_OF_PLAYERS; seat++) {
        result.positions[seat - 1] = positionOf(game, seat);
        assert((positionOf(game, seat) == 100) == (seat == result.winnerSeat));
    }
    return result;
}

static void testGameConstructors(void) {
    ChutesAndLaddersGame *team = NULL;
    ChutesAndLaddersGame *five = NULL;
    EXPECT_OK(ChutesAndLaddersGame_new(&team));
    EXPECT_OK(ChutesAndLaddersGame_newWithPlayers(&five, 5));
    expectUnplayed(team, MIN_NUMBER_OF_PLAYERS);
    expectUnplayed(five, 5);
    for (int seat = 1; seat <= MIN_NUMBER_OF_PLAYERS; seat++) {
        assert(isNamed(ChutesAndLaddersGame_getPlayer(team, seat), nameInTeam(seat)));
    }
    assert(isNamed(ChutesAndLaddersGame_getPlayer(five, 5), "Player 5"));
    ChutesAndLaddersGame_free(team);
    ChutesAndLaddersGame_free(five);
    passed("a new game seats the team by name, or any number, and has \"no winner\"");
}

static void testSameSeedSameGame(void) {
    ChutesAndLaddersGame *first = NULL;
    ChutesAndLaddersGame *second = NULL;
    EXPECT_OK(ChutesAndLaddersGame_new(&first));
    EXPECT_OK(ChutesAndLaddersGame_new(&second));
    const Result expected = playWithSeed(first, 1);
    const Result repeated = playWithSeed(second, 1);
    assert(isSameResult(&repeated, &expected));
    passed("two games after srand(1) have the same winner, positions and rolls");

    const Result playedAgain = playWithSeed(first, 2);
    assert(isSameResult(&playedAgain, &expected));
    passed("playing a finished game changes nothing");

    ChutesAndLaddersGame_resetGame(first);
    expectUnplayed(first, MIN_NUMBER_OF_PLAYERS);
    const Result afterReset = playWithSeed(first, 1);
    assert(isSameResult(&afterReset, &expected));
    passed("a game reset after a win replays after srand(1)");

    Move move;
    ChutesAndLaddersGame_resetGame(first);
    EXPECT_OK(ChutesAndLaddersGame_playRoll(first, &move));
    ChutesAndLaddersGame_resetGame(first);
    const Result afterEarlyReset = playWithSeed(first, 1);
    assert(isSameResult(&afterEarlyReset, &expected));
    passed("so does a game reset in the middle of a round");

    ChutesAndLaddersGame_free(first);
    ChutesAndLaddersGame_free(second);
}

/* Plays a game aloud, and checks the last thing that it says. */
static void expectLastLine(ChutesAndLaddersGame *game, const char *expected) {
    FILE *transcript = tmpfile();
    assert(transcript != NULL);
    EXPECT_OK(ChutesAndLaddersGame_playGame(game, transcript));
    rewind(transcript);
    char line[200] = "";
    while (fgets(line, sizeof line, transcript) != NULL) {
        line[strcspn(line, "\n")] = '\0';
        puts(line);
    }
    fflush(stdout);
    fclose(transcript);
    assert(reads(line, expected));
}

static void testScriptedGame(void) {
    static const int FACES[] = {1, 4, 6, 2, 6, 2, 1, 1, 4, 1, 6, 2, 3};
    RollSource *script = NULL;
    EXPECT_OK(RollSource_newScripted(&script, FACES, sizeof FACES / sizeof FACES[0]));
    const char *const names[] = {"Red", "Blue"};
    const GameOptions options = {.numberOfPlayers = 2, .names = names, .source = script};
    ChutesAndLaddersGame *game = NULL;
    EXPECT_OK(ChutesAndLaddersGame_newWithOptions(&game, &options));

    section("A game with scripted rolls");
    expectLastLine(game, "Congratulations, Red! You won the game.");
    assert(reads(ChutesAndLaddersGame_getWinner(game), "Red"));
    assert(equals(positionOf(game, 1), 100));
    assert(equals(positionOf(game, 2), 34));
    assert(equals(ChutesAndLaddersGame_getRolls(game), 13));
    ChutesAndLaddersGame_free(game);
    RollSource_free(script);
    passed("Red wins on the 13th roll and is congratulated, with Blue on square 34");
}

static void testHundredGames(void) {
    ChutesAndLaddersGame *game = NULL;
    EXPECT_OK(ChutesAndLaddersGame_new(&game));
    int wins[MIN_NUMBER_OF_PLAYERS] = {0};
    for (unsigned seed = 1; seed <= 100; seed++) {
        ChutesAndLaddersGame_resetGame(game);
        wins[playWithSeed(game, seed).winnerSeat - 1]++;
    }
    section("The team's wins in 100 games, after srand(1) to srand(100)");
    for (int seat = 1; seat <= MIN_NUMBER_OF_PLAYERS; seat++) {
        assert(wins[seat - 1] < 100 || MIN_NUMBER_OF_PLAYERS == 1);
        printf("  %3d %s\n", wins[seat - 1],
               Player_getName(ChutesAndLaddersGame_getPlayer(game, seat)));
    }
    ChutesAndLaddersGame_free(game);
    passed("each game ended with its winner, and nobody else, on square 100");
}

int main(void) {
    puts("PlayChutesAndLaddersGame");
    printTeam();

    section("Die");
    testDieRolls();
    testDieUsesRand();

    section("GameBoard");
    testEverySquare();
    testOutOfBounds();

    section("Player");
    testPlayerConstructors();
    testPlayerCopy();
    testPlayerAssign();
    testRollDieAndMove();

    section("ArrayQueue");
    testEmptyQueue();
    testQueueOrder();

    section("ChutesAndLaddersGame");
    testGameConstructors();
    testSameSeedSameGame();
    testScriptedGame();
    testHundredGames();

    puts("\nAll asserts passed.");
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("PlayChutesAndLaddersGame: cannot write the output");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
