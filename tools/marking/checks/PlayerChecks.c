/* The checks of Player. */
#include <stdlib.h>
#include <string.h>

#include "Checks.h"
#include "chutes/course/GameBoard.h"

/* Too long for malloc(sizeof name), which is the size of a pointer, and not for an array of 32. */
#define LONG_NAME "Red, who has a rather long name"

/* In place of a player who was never made, zeros will do, and this many fit any student's. */
#define ROOM_FOR_ANY_PLAYER 65536

static int face = 6;
static int rolls;

static int rollFace(void *unused) {
    (void)unused;
    rolls++;
    return face;
}

static Player *construct(const char *name) {
    Player *player = NULL;
    Check_calling("Player_newNamed with the name \"%s\"", name);
    Check_expectOk(Player_newNamed(&player, name));
    Check_expect(player != NULL, "Player_newNamed stores no player in *player");
    return player;
}

/* A player on square 42, whose rigged die shows 6. This gets round a faulty constructor. */
static Player *newPlayer(const char *name) {
    Memory_fillsWithZeros = Check_hasFailed("playerIsNew");
    Player *player =
        Check_hasFailed("playerIsMade") ? calloc(1, ROOM_FOR_ANY_PLAYER) : construct("B");
    face = 6;
    Die die = Die_makeRigged(rollFace, NULL);
    Die_roll(&die);
    Check_calling("Player_setName, Player_setPosition and Player_setDie");
    Check_expectOk(Player_setName(player, name));
    Player_setPosition(player, 42);
    Player_setDie(player, die);
    return player;
}

static void expectPlayer(const char *who, const Player *player, const char *name, int position,
                         int faceValue) {
    Check_calling("the accessors of %s", who);
    const char *itsName = Player_getName(player);
    const Die die = Player_getDie(player);
    itsName = itsName != NULL ? itsName : "(a NULL pointer)";
    Check_expect(strcmp(itsName, name) == 0, "%s is called \"%.100s\", not \"%s\"", who, itsName,
                 name);
    Check_expect(Player_getPosition(player) == position, "%s is on square %d, not %d", who,
                 Player_getPosition(player), position);
    Check_expect(Die_getFaceValue(&die) == faceValue, "%s has a die that shows %d, not %d", who,
                 Die_getFaceValue(&die), faceValue);
}

/* ---- The constructors ---- */

static void expectNewPlayer(const char *name) {
    char given[sizeof LONG_NAME];
    snprintf(given, sizeof given, "%s", name);
    Player *player = construct(given);
    Check_expect(Player_getName(player) != given,
                 "a new player keeps the caller's name, not a copy");
    expectPlayer("a new player", player, name, 0, 1);
    Check_expect(Player_getDie(player).rig == NULL,
                 "a new player's die is not the one from Die_make");
}

CHECK(playerIsNew) {
    expectNewPlayer("Red");
    Player *player = NULL;
    Check_calling("Player_new");
    Check_expectOk(Player_new(&player));
    expectPlayer("a player from Player_new", player, "no name", 0, 1);
    Spies_expectNoRand();
}

/* The least that the other checks need of the constructor. */
CHECK(playerIsMade) {
    Memory_fillsWithZeros = true;
    Player *player = construct("B");
    Check_calling("Player_setName for a player from Player_newNamed");
    Check_expectOk(Player_setName(player, "Red"));
}

CHECK(playerHasALongName) {
    expectPlayer("a player who was given new values", newPlayer(LONG_NAME), LONG_NAME, 42, 6);
    expectNewPlayer(LONG_NAME);
}

static void freePlayer(Player *player) {
    Check_calling("Player_free");
    Player_free(player);
}

static void makeAndFree(void) {
    freePlayer(newPlayer("Red"));
}

CHECK(playerLosesNoMemory) {
    Memory_expectNoLeak(makeAndFree, "making a player, renaming them and calling Player_free");
}

/* ---- Copying and assigning ---- */

static void expectDeepCopy(const char *who, const Player *copy, const Player *original) {
    expectPlayer(who, copy, Player_getName(original), 42, 6);
    Check_expect(Player_getName(copy) != Player_getName(original),
                 "%s shares the memory of its name with the original", who);
    Check_expect(Player_getDie(copy).rig == rollFace, "%s has a new die, not a copy of the die",
                 who);
}

static Player *copyOf(const Player *original) {
    Player *copy = NULL;
    Check_calling("Player_copy for a player called \"%s\"", Player_getName(original));
    Check_expectOk(Player_copy(&copy, original));
    Check_expect(copy != NULL, "Player_copy stores no player in *copy");
    expectDeepCopy("the copy", copy, original);
    return copy;
}

CHECK(copy) {
    copyOf(newPlayer("Red"));
}

CHECK(copyALongName) {
    copyOf(newPlayer(LONG_NAME));
}

static void copyAndFree(void) {
    Player *red = newPlayer("Red");
    freePlayer(copyOf(red));
    freePlayer(red);
}

CHECK(copyLosesNoMemory) {
    Memory_expectNoLeak(copyAndFree, "Player_copy");
}

/* The target is made to differ from the source in every member. */
static Player *assignFrom(const Player *source) {
    Player *target = newPlayer("B");
    Player_setPosition(target, 7);
    Player_setDie(target, Die_make());
    Check_calling("Player_assign from a player called \"%s\"", Player_getName(source));
    Check_expectOk(Player_assign(target, source));
    expectDeepCopy("the target of Player_assign", target, source);
    Check_calling("Player_assign with the same player as target and source");
    Check_expectOk(Player_assign(target, target));
    expectDeepCopy("a player who was assigned to themselves", target, source);
    return target;
}

CHECK(assign) {
    assignFrom(newPlayer("Red"));
}

CHECK(assignALongName) {
    assignFrom(newPlayer(LONG_NAME));
}

static void assignAndFree(void) {
    Player *red = newPlayer("Red");
    freePlayer(assignFrom(red));
    freePlayer(red);
}

CHECK(assignLosesNoMemory) {
    Memory_expectNoLeak(assignAndFree, "Player_assign");
}

/* ---- Moving ---- */

static void expectMove(Player *player, int from) {
    const int expected = from + face <= WINNING_SQUARE ? from + face : from;
    Player_setPosition(player, from);
    Player_setDie(player, Die_makeRigged(rollFace, NULL));
    rolls = 0;
    Check_calling("Player_rollDieAndMove on square %d, with a roll of %d", from, face);
    const int returned = Player_rollDieAndMove(player);
    Check_expect(rolls == 1, "Player_rollDieAndMove rolls the player's die %d times, not once",
                 rolls);
    Check_expect(Player_getPosition(player) == expected, "a %d from square %d leads to %d, not %d",
                 face, from, Player_getPosition(player), expected);
    Check_expect(returned == expected, "a %d from square %d returns %d, not the position %d", face,
                 from, returned, expected);
    const Die die = Player_getDie(player);
    Check_expect(Die_getFaceValue(&die) == face,
                 "after a %d the player's die shows %d, so a copy of the die was rolled", face,
                 Die_getFaceValue(&die));
}

CHECK(rollDieAndMove) {
    Player *player = newPlayer("Red");
    Spies_forgetRand();
    for (int from = 0; from < WINNING_SQUARE; from++) {
        for (face = 1; face <= 6; face++) {
            expectMove(player, from);
        }
    }
    Spies_expectNoRand();
}

static void moveAndFree(void) {
    Player *player = newPlayer("Red");
    Player_rollDieAndMove(player);
    freePlayer(player);
}

CHECK(movingLosesNoMemory) {
    Memory_expectNoLeak(moveAndFree, "Player_rollDieAndMove");
}
