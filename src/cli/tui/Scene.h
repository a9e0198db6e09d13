/* What the table shows. It lags behind the match while a move is being acted out. */
#ifndef CHUTES_SCENE_H
#define CHUTES_SCENE_H

#include "BoardArt.h"
#include "cli/Forecast.h"
#include "cli/Match.h"

enum {
    REMEMBERED_MOVES = 64
};

/* A token on its way along a jump. */
typedef struct Flight {
    int from;
    int to;
    double progress;
} Flight;

typedef struct Scene {
    Match *match;
    Forecast *forecast;
    Certainty certainty; /* of the chances */
    int *positions;      /* by seat - 1 */
    double *chances;     /* likewise */
    int seatInTurn;
    bool usesInitials; /* for tokens, when every name has its own */
    bool automatic;

    Move roll;   /* the latest, from the moment it is thrown; seat 0 before the first */
    bool moving; /* that roll is being acted out */
    bool flying;
    Flight flight;
    Move moves[REMEMBERED_MOVES]; /* those that are over, the latest first */
    int moveCount;

    BoardArt art;
    Area drawnFor; /* the window that the art was made for */
    Point scroll;  /* the point of the art at the top left of its pane */
} Scene;

/* False if memory runs out. Clear the scene in any case. */
bool Scene_init(Scene *scene, Match *match);
void Scene_clear(Scene *scene);

/* Shows a match that has just started. */
void Scene_reset(Scene *scene);

/* Takes the chances if they have come, and waits for them for a moment if not. */
void Scene_collectChances(Scene *scene);

/* Catches up with the match once `roll` has been acted out. */
void Scene_finishMove(Scene *scene);

/* The letters on a seat's token, which tell it apart without colour. */
typedef struct Label {
    char text[8];
} Label;

Label Scene_getLabel(const Scene *scene, int seat);
int Scene_getLabelWidth(const Scene *scene); /* of the longest */

/* Draws a seat's token `width` columns wide. */
void Scene_putToken(const Scene *scene, int seat, Point at, int width);

#endif
