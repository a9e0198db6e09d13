/* What the table shows. It lags behind the game while a move is being acted out. */
#ifndef CHUTES_SCENE_H
#define CHUTES_SCENE_H

#include "Badges.h"
#include "BoardArt.h"
#include "cli/play/Recap.h"
#include "cli/play/Series.h"

enum {
    CHEER_FRAMES = 28,
    WAIT_FOR_CHANCES = 10 /* milliseconds; most come by then, and so never flicker */
};

typedef enum View {
    VIEW_BOARD,
    VIEW_HELP,
    VIEW_ENDING
} View;

/* The moving token, while it is off the squares; otherwise all zeros. */
typedef struct Flight {
    int hopsTo;      /* the next square of its walk */
    int jump;        /* the square of the jump that it rides */
    double progress; /* along that */
} Flight;

typedef struct Scene {
    Series *series;
    Match *match;  /* the series's */
    Badge *badges; /* by member */
    int labelWidth;

    View view;
    int helpTop;  /* the row of the help at the top of the window */
    int helpLeft; /* how many are still below it */
    bool automatic;
    bool hidesChances;
    bool showsAnswer;   /* until the next roll */
    const char *notice; /* an answer to the last key, or NULL */
    Roll typed;         /* the faces of real dice so far */
    int typedDigits;    /* of the next face, as a number; 0 for none */

    int *squares; /* by seat - 1 */
    int seatInTurn;
    bool isInReach[CHUTES_MAX_SQUARES + 1]; /* the jumps that this seat's roll can take */
    int jumpsInReach;
    Move roll;   /* the latest, from the moment it is thrown; seat 0 before the first */
    bool moving; /* that roll is being acted out */
    int tumble;  /* frames until the dice come to rest */
    int cheer;   /* the frame of the celebration, from 1; or 0 */
    bool ruling; /* what a house rule did to it is being told */
    Flight flight;

    Forecast *forecast;
    Certainty certainty;
    double *chances; /* by seat - 1 */
    Recap *recap;    /* once the game is won */

    BoardArt art;
    Area drawnFor; /* the window that the art was made for */
    Point scroll;  /* the point of the art at the top left of its pane */
} Scene;

/* False if memory runs out. Clear the scene in any case. */
bool Scene_init(Scene *scene, Series *series);
void Scene_clear(Scene *scene);

/* Shows the series's game as it stands. */
void Scene_catchUp(Scene *scene);

/* Takes any chances that have come, within a few milliseconds. Returns whether more are awaited. */
bool Scene_collectChances(Scene *scene);

const Badge *Scene_getBadge(const Scene *scene, int seat);

/* A token and its name, in `width` columns. Returns the columns used. */
int Scene_putPlayer(const Scene *scene, int seat, Point at, int width, Ink ink);

#endif
