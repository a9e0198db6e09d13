/* Fails each allocation of the library in turn. A status must come back, nothing may leak, and the
 * object must be as it was. */
#include <stdint.h>
#include <stdlib.h>

#include "chutes/Analysis.h"
#include "chutes/BoardFile.h"
#include "chutes/Design.h"
#include "chutes/JumpChain.h"
#include "chutes/Odds.h"
#include "chutes/Simulation.h"
#include "chutes/course/ArrayQueue.h"
#include "chutes/course/ChutesAndLaddersGame.h"
#include "support.h"

static bool watching;
static int untilFailure; /* allocations that may still succeed; negative once one has failed */
static int live;

static bool mustFail(void) {
    return watching && untilFailure-- == 0;
}

static void *counted(void *block) {
    live += watching && block != NULL;
    return block;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);
void __wrap_free(void *block);

void *__wrap_malloc(size_t size) {
    return mustFail() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
    return mustFail() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size) {
    if (block == NULL) {
        return __wrap_malloc(size);
    }
    return mustFail() ? NULL : __real_realloc(block, size);
}

void __wrap_free(void *block) {
    live -= watching && block != NULL;
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* Check allocates too, so a scenario notes what it finds and asserts nothing while it is watched.
 */
static bool sound;
static Board *board;
static MoveTable *table;
static Player *red;
static FILE *boardFile;
static Rules rules;

/* Every scenario runs under each of these. */
static const Rules RULES[] = {
    {.again = CHUTES_AGAIN_SIX, .chain = true},
    {.again = CHUTES_AGAIN_SIX,
     .threeSixes = CHUTES_SIXES_CANCEL,
     .weightCount = 3,
     .weights = {1, 2, 1},
     .enter[2] = true,
     .chain = true,
     .bump = true,
     .places = true},
};

/* Defines a scenario that makes an object, checks that failure leaves NULL, and frees it. */
#define MAKES(name, Type, call)                                                                    \
    static ChutesStatus name(void) {                                                               \
        void *const junk = &sound;                                                                 \
        struct Type *made = junk;                                                                  \
        const ChutesStatus status = call;                                                          \
        sound &= (made == NULL) == (status != CHUTES_OK);                                          \
        Type##_free(made);                                                                         \
        return status;                                                                             \
    }

static ChutesStatus readAndForget(Board **made) {
    rewind(boardFile);
    const ChutesStatus status = BoardFile_read(made, &(Rules){0}, &lastDetails, boardFile, NULL);
    BoardDetails_clear(&lastDetails);
    return status;
}

MAKES(makeSeeded, RollSource, RollSource_newSeeded(&made, 1))
MAKES(makeBoard, Board, Board_newClassic(&made))
MAKES(copyBoard, Board, Board_copy(&made, board))
MAKES(flattenBoard, Board, JumpChain_flatten(&made, board))
MAKES(makeBuiltIn, Board, BoardFile_readBuiltIn(&made, "classic-48", 0))
MAKES(readBoard, Board, readAndForget(&made))
MAKES(makePlayer, Player, Player_new(&made))
MAKES(copyPlayer, Player, Player_copy(&made, red))
MAKES(makeQueue, ArrayQueue, ArrayQueue_new(&made, 2))
MAKES(makeTeamGame, HouseGame, HouseGame_new(&made, NULL))
MAKES(makeCustomGame, HouseGame,
      HouseGame_new(&made, &(GameOptions){.board = board, .rules = rules}))
MAKES(makeTable, MoveTable, MoveTable_new(&made, board, &rules))
MAKES(makeAnalysis, Analysis, Analysis_new(&made, table, &(AnalysisOptions){.numberOfPlayers = 3}))
MAKES(makeOdds, Odds, Odds_new(&made, table, 1))
MAKES(makeSimulation, Simulation,
      Simulation_new(&made, table, &(SimulationOptions){.games = 10, .threads = 2}))

static ChutesStatus findTrapChance(void) {
    double chance = -1;
    const ChutesStatus status = MoveTable_findTrapChance(table, &chance);
    sound &= chance == (status == CHUTES_OK ? 0 : -1);
    return status;
}

static ChutesStatus searchForDesign(void) {
    Design design;
    /* The search runs again for each allocation in it, so the seed is one with a short search. */
    const DesignOptions options = {.size = 20, .rules = &rules, .within = 5, .seed = 2};
    const ChutesStatus status = Design_search(&design, &options);
    sound &= (design.board != NULL) == (status == CHUTES_OK);
    Board_free(design.board);
    return status;
}

static ChutesStatus assignPlayer(void) {
    Player *target = NULL;
    ChutesStatus status = Player_newNamed(&target, "Blue");
    if (status == CHUTES_OK) {
        status = Player_assign(target, red);
        sound &= Player_getName(target)[0] == (status == CHUTES_OK ? 'R' : 'B');
        sound &= Player_getPosition(target) == (status == CHUTES_OK ? 42 : 0);
    }
    Player_free(target);
    return status;
}

static ChutesStatus resetCoursework(void) {
    ChutesAndLaddersGame *game = NULL;
    ChutesStatus status = ChutesAndLaddersGame_new(&game);
    if (status == CHUTES_OK) {
        Player_setPosition(ChutesAndLaddersGame_getWaitingPlayer(game, 1), 42);
        status = ChutesAndLaddersGame_resetGame(game);
        const int square = Player_getPosition(ChutesAndLaddersGame_getWaitingPlayer(game, 1));
        sound &= square == (status == CHUTES_OK ? 0 : 42);
    }
    ChutesAndLaddersGame_free(game);
    return status;
}

static ChutesStatus growQueue(void) {
    ArrayQueue *queue = NULL;
    ChutesStatus status = ArrayQueue_new(&queue, 0);
    for (size_t size = 0; size < 5 && status == CHUTES_OK; size++) {
        status = ArrayQueue_enqueue(queue, red);
        Player *front = NULL;
        sound &= ArrayQueue_size(queue) == size + (status == CHUTES_OK);
        sound &= ArrayQueue_front(queue, &front) == CHUTES_OK && front == red;
    }
    ArrayQueue_free(queue);
    return status;
}

static ChutesStatus (*const SCENARIOS[])(void) = {
    makeSeeded,   makeBoard,    copyBoard,      flattenBoard,    makeBuiltIn,
    readBoard,    makePlayer,   copyPlayer,     assignPlayer,    makeQueue,
    growQueue,    makeTeamGame, makeCustomGame, makeTable,       findTrapChance,
    makeAnalysis, makeOdds,     makeSimulation, searchForDesign, resetCoursework};

START_TEST(everyAllocationMayFail) {
    rules = RULES[_i % COUNT(RULES)];
    board = newBoard(20, "2 9  9 4  12 20  15 3  18 1");
    boardFile = tmpfile();
    ASSERT_OK(BoardFile_write(boardFile, board, &rules, NULL));
    ASSERT_OK(MoveTable_new(&table, board, &rules));
    ASSERT_OK(Player_newNamed(&red, "Red"));
    Player_setPosition(red, 42);

    int allowed = 0;
    for (bool failed = true; failed; allowed++) {
        sound = watching = true;
        untilFailure = allowed;
        const ChutesStatus status = SCENARIOS[_i / COUNT(RULES)]();
        watching = false;
        failed = untilFailure < 0;
        ASSERT_STATUS(status, failed ? CHUTES_OUT_OF_MEMORY : CHUTES_OK);
        ck_assert_int_eq(live, 0);
        ck_assert(sound);
    }
    ck_assert_int_gt(allowed, 1);
    printf("# %d allocations failed in turn\n", allowed - 1);
    Player_free(red);
    MoveTable_free(table);
    Board_free(board);
    fclose(boardFile);
}
END_TEST

START_TEST(aLoopOfJumpsLeaksNothing) {
    board = newBoard(10, "2 5  5 2");
    Board *flat = NULL;
    watching = true;
    untilFailure = -1;
    const ChutesStatus status = JumpChain_flatten(&flat, board);
    watching = false;
    ASSERT_STATUS(status, CHUTES_JUMP_LOOP);
    ck_assert_int_eq(live, 0);
    Board_free(board);
}
END_TEST

START_TEST(playingAndResettingAllocateNothing) {
    HouseGame *game = NULL;
    ASSERT_OK(HouseGame_new(&game, &(GameOptions){.numberOfPlayers = 7}));
    watching = true;
    untilFailure = 0;
    const ChutesStatus status = HouseGame_playGame(game, NULL);
    HouseGame_resetGame(game);
    watching = false;
    ASSERT_OK(status);
    ck_assert_int_eq(untilFailure, 0);
    HouseGame_free(game);
}
END_TEST

START_TEST(anImpossibleCapacityIsOutOfMemory) {
    ArrayQueue *queue = NULL;
    ASSERT_STATUS(ArrayQueue_new(&queue, SIZE_MAX), CHUTES_OUT_OF_MEMORY);
    ck_assert_ptr_null(queue);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_loop_test(tests, everyAllocationMayFail, 0, COUNT(SCENARIOS) * COUNT(RULES));
    tcase_add_test(tests, aLoopOfJumpsLeaksNothing);
    tcase_add_test(tests, playingAndResettingAllocateNothing);
    tcase_add_test(tests, anImpossibleCapacityIsOutOfMemory);
}
