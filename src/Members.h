/* The data members of GameBoard, Player and ChutesAndLaddersGame. In C++ terms they are protected:
 * only the classes and their subclasses include this file, and the driver does not. */
#ifndef CHUTES_MEMBERS_H
#define CHUTES_MEMBERS_H

#include "chutes/course/ArrayQueue.h"
#include "chutes/course/GameBoard.h"
#include "chutes/course/Player.h"

#define WINNING_SQUARE 100

struct GameBoard {
    int lastSquare;
    int squares[]; /* squares[n] is where a player who lands on square n ends up */
};

struct Player {
    char *name; /* the player's own copy */
    int position;
    Die die;
    int lastFaces[3]; /* room for a subclass; the assignment does not use it */
};

struct ChutesAndLaddersGame {
    GameBoard *board;
    ArrayQueue *queue; /* the players who wait for their turn, with the next one at the front */
    Player **players;  /* owned here, in the constructor's order, which resetGame restores */
    int numberOfPlayers;
};

#endif
