/* Plays a student's game with chosen faces.
 *
 * A game that is wrong in one way must still earn the parts that it has right. So a game that is
 * played to a win asks for as little as it can. It is short, it starts from square 0, nobody rolls
 * a 6, and nobody lands on a chute or a ladder unless that is the point. It works in any order of
 * turns, and even if the game calls rand() in place of the players' rigged dice. */
#include <stdlib.h>
#include <string.h>

#include "Checks.h"
#include "chutes/course/GameBoard.h"

#define MOST_ROLLS 20000
#define TURNS_OF_A_LONG_GAME 450
#define LAST_BUT_ONE (WINNING_SQUARE - 1)

Script Script_last;

static struct {
    int (*chooseFace)(int seat);
    int rolls;
    Player *players[MOST_PLAYERS];
    int squares[MOST_PLAYERS]; /* where each player should be */
    bool rollsOwnDice;
    int jump;  /* the square whose chute or ladder the winner has yet to take */
    int taken; /* the square whose chute or ladder the winner took with the last roll */
    int turns;
    unsigned random;
} play;

/* ---- Making a game ---- */

void Script_forgiveConstructor(void) {
    Memory_fillsWithZeros = Check_hasFailed("teamIsReady") || Check_hasFailed("teamHasNoWinner");
}

ChutesAndLaddersGame *Script_newGame(int players) {
    Script_forgiveConstructor();
    ChutesAndLaddersGame *game = NULL;
    if (Check_hasFailed("anyNumberIsMade")) {
        Check_calling("ChutesAndLaddersGame_new");
        Check_expectOk(ChutesAndLaddersGame_new(&game));
    } else {
        players += players == Team_size;
        Check_calling("ChutesAndLaddersGame_newWithPlayers for %d players", players);
        Check_expectOk(ChutesAndLaddersGame_newWithPlayers(&game, players));
    }
    Check_expect(game != NULL, "the constructor stores no game in *game");
    Check_expect(Script_countWaiting(game) > 0, "a new game has no players in its queue");
    return game;
}

int Script_countWaiting(ChutesAndLaddersGame *game) {
    int count = 0;
    while (count < MOST_PLAYERS && ChutesAndLaddersGame_getWaitingPlayer(game, count + 1) != NULL) {
        count++;
    }
    return count;
}

void Script_finishGame(ChutesAndLaddersGame *game) {
    Memory_overlookOwned(game);
    if (!Check_hasFailed("destructorRuns")) {
        Check_calling("ChutesAndLaddersGame_free");
        ChutesAndLaddersGame_free(game);
    }
}

/* ---- Playing it ---- */

static int rollFor(int seat) {
    Check_expect(play.rolls < MOST_ROLLS, "playGame is still going after %d rolls%s", play.rolls,
                 Script_last.hasWon ? ", though a player has reached square 100" : "");
    const int face = play.chooseFace(seat);
    play.rolls++;
    return face;
}

static int rollRiggedDie(void *seat) {
    play.rollsOwnDice = true;
    return rollFor((int)((Player **)seat - play.players));
}

static int rollWithRand(void) {
    play.rollsOwnDice = false;
    return rollFor(play.rolls % Script_last.players);
}

static void seatPlayers(ChutesAndLaddersGame *game, int square, int winner) {
    Script_last.players = Script_countWaiting(game);
    Check_expect(Script_last.players > 0, "the game has no players in its queue");
    Script_last.winner = winner < Script_last.players ? winner : Script_last.players - 1;
    Script_last.hasWon = false;
    for (int seat = 0; seat < Script_last.players; seat++) {
        Player *player = ChutesAndLaddersGame_getWaitingPlayer(game, seat + 1);
        snprintf(Script_last.names[seat], LONGEST_NAME, "%s", Player_getName(player));
        Player_setPosition(player, square);
        Player_setDie(player, Die_makeRigged(rollRiggedDie, &play.players[seat]));
        play.players[seat] = player;
        play.squares[seat] = square;
    }
}

static ChutesStatus playWith(ChutesAndLaddersGame *game, int (*chooseFace)(int seat)) {
    if (Script_last.out == NULL) {
        Script_last.out = fopen("out.txt", "w+b");
    }
    /* Each game writes over the last, so that only an endless one reaches the limit on output. */
    rewind(Script_last.out);
    rewind(stdout);
    play.chooseFace = chooseFace;
    play.rolls = 0;
    Spies_faceForRand = rollWithRand;
    Check_calling("ChutesAndLaddersGame_playGame");
    const ChutesStatus status = ChutesAndLaddersGame_playGame(game, Script_last.out);
    Spies_faceForRand = NULL;
    Check_expect(play.rolls > 0, "playGame returns \"%.100s\" before anybody rolls",
                 status == CHUTES_OK ? "CHUTES_OK" : status);
    return status;
}

/* ---- A short way to a win ---- */

/* Square 99 is left out, because some games take it for a win. */
static bool isPlain(int square) {
    return square < LAST_BUT_ONE && Check_leadsTo(square) == square;
}

/* The longest stride towards the goal, or the shortest, that lands on no chute or ladder. */
static int strideTowards(int from, int goal, bool hurries) {
    if (goal > from && goal - from <= 5) {
        return goal - from;
    }
    for (int i = 1; i <= 5; i++) {
        const int face = hurries ? 6 - i : i;
        if (isPlain(from + face)) {
            return face;
        }
    }
    return 6;
}

static void expectJumpWasTaken(void) {
    const int end = Check_leadsTo(play.taken);
    Check_expect(end != WINNING_SQUARE, "the ladder from square %d to 100 does not win the game",
                 play.taken);
    if (play.rollsOwnDice) {
        const int square = Player_getPosition(play.players[Script_last.winner]);
        Check_expect(square == end, "a player who lands on square %d ends up on %d, not %d",
                     play.taken, square, end);
    }
    play.taken = 0;
}

static int chooseFaceToWin(int seat) {
    int *square = &play.squares[seat];
    if (seat != Script_last.winner) {
        const int face = strideTowards(*square, WINNING_SQUARE, false);
        *square += *square < WINNING_SQUARE ? face : 0;
        return face;
    }
    if (play.taken != 0) {
        expectJumpWasTaken();
    }
    if (Script_last.hasWon) {
        return 1;
    }
    const int face = strideTowards(*square, play.jump != 0 ? play.jump : WINNING_SQUARE, true);
    if (*square + face == play.jump) {
        play.taken = play.jump;
        play.jump = 0;
    }
    *square = Check_leadsTo(*square + face);
    Script_last.hasWon = *square == WINNING_SQUARE;
    Script_last.lastTurnBegins = ftell(Script_last.out);
    return face;
}

void Script_playToAWin(ChutesAndLaddersGame *game, int seat, int jump) {
    seatPlayers(game, 0, seat);
    play.jump = jump;
    play.taken = 0;
    playWith(game, chooseFaceToWin);
    Check_expect(Script_last.hasWon,
                 "playGame ends after roll %d, with %s on square %d and not on 100", play.rolls,
                 Script_last.names[Script_last.winner], play.squares[Script_last.winner]);
}

/* ---- A long game, turn by turn ---- */

/* Every roll but the last passes square 100, and so leaves the player where they are. */
static int chooseFaceInTurn(int seat) {
    const int seatInTurn = play.rolls % Script_last.players;
    Check_expect(
        play.rollsOwnDice,
        "playGame does not roll the players' own dice. It must call Player_rollDieAndMove for "
        "the players who are in the queue, and not rand() or resetGame");
    Check_expect(!Script_last.hasWon, "%s rolls after %s has reached square 100",
                 Script_last.names[seat], Script_last.names[Script_last.winner]);
    Check_expect(seat == seatInTurn, "roll %d is made by %s, not by %s", play.rolls + 1,
                 Script_last.names[seat], Script_last.names[seatInTurn]);
    const int square = Player_getPosition(play.players[seat]);
    Check_expect(
        square == LAST_BUT_ONE, "%s is on square %d, not 99, %s", Script_last.names[seat], square,
        play.rolls < Script_last.players ? "so playGame did not start from the present squares"
                                         : "after a roll that would pass square 100");
    Script_last.hasWon = play.rolls + 1 == play.turns;
    return Script_last.hasWon ? 1 : 2 + play.rolls % 5;
}

void Script_playInTurn(ChutesAndLaddersGame *game, int winningSeat) {
    seatPlayers(game, LAST_BUT_ONE, winningSeat);
    play.turns =
        TURNS_OF_A_LONG_GAME / Script_last.players * Script_last.players + Script_last.winner + 1;
    Spies_forgetRand();
    Spies_callsOfArrayQueue = 0;
    const ChutesStatus status = playWith(game, chooseFaceInTurn);
    Check_expect(Script_last.hasWon,
                 "playGame ends after roll %d, though nobody has reached square 100", play.rolls);
    Check_expectOk(status);
    Spies_expectNoRand();
    Check_expect(
        Spies_callsOfArrayQueue >= play.turns,
        "playGame does not take each turn's player from an ArrayQueue, as the assignment asks");
}

/* ---- A game of chance ---- */

/* A linear congruential generator, whose high bits are the better ones. */
static int chooseFaceByChance(int seat) {
    (void)seat;
    play.random = play.random * 1664525U + 1013904223U;
    return (int)(play.random >> 16) % 6 + 1;
}

int Script_playBySeed(ChutesAndLaddersGame *game, unsigned seed) {
    Script_last.players = 1; /* The faces do not depend on who rolls. */
    Script_last.hasWon = false;
    play.random = seed;
    playWith(game, chooseFaceByChance);
    return play.rolls;
}
