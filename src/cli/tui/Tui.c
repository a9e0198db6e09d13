/* The table's keys and timing. */
#include "Tui.h"

#include "Panes.h"
#include "cli/System.h"
#include "cli/output/Narration.h"
#include "common/Bounds.h"

/* In milliseconds. */
enum {
    STEP_TIME = 130,
    LONGEST_WALK = 1200,
    FLIGHT_FRAME = 35,
    PAUSE = 300,
    IDLE_WAIT = 250 /* a signal just before a wait is noticed when the wait ends */
};

enum {
    FLIGHT_FRAMES = 24
};

/* Shows the scene for a while. Returns the key that cut that short, or SCREEN_NO_KEY. */
static int hold(Scene *scene, int milliseconds) {
    int key = SCREEN_RESIZED;
    while (key == SCREEN_RESIZED) {
        Scene_collectChances(scene);
        Window_draw(scene);
        key = Screen_awaitKey(milliseconds);
    }
    return key;
}

/* The square after that many steps. A walk that reaches the end turns back if it has farther to go
 * to its landing. */
static int findStep(const Move *move, int steps, int last) {
    const int square = move->from + steps;
    return square <= last ? square : larger(2 * last - square, move->landed);
}

static int actOutWalk(Scene *scene) {
    const Move *move = &scene->roll;
    const int last = scene->match->setting->rules.lastSquare;
    const bool walks = !move->blocked && move->penalty == CHUTES_SIXES_PLAY;
    int key = hold(scene, walks ? STEP_TIME : 3 * PAUSE);
    for (int step = 1; step <= move->roll.sum && walks && key == SCREEN_NO_KEY; step++) {
        scene->positions[move->seat - 1] = findStep(move, step, last);
        key = hold(scene, smaller(STEP_TIME, LONGEST_WALK / move->roll.sum));
    }
    return key;
}

static int actOutJump(Scene *scene, int from, int to) {
    scene->flying = true;
    int key = SCREEN_NO_KEY;
    for (int frame = 0; frame <= FLIGHT_FRAMES && key == SCREEN_NO_KEY; frame++) {
        scene->flight = (Flight){from, to, (double)frame / FLIGHT_FRAMES};
        key = hold(scene, frame % FLIGHT_FRAMES == 0 ? PAUSE : FLIGHT_FRAME);
    }
    return key;
}

/* Plays a roll and acts it out. Returns the key that skipped the rest, or SCREEN_NO_KEY. */
static int playRoll(Scene *scene) {
    scene->roll = Match_roll(scene->match);
    scene->moving = true;
    int key = actOutWalk(scene);
    const bool isPutBack = scene->roll.penalty != CHUTES_SIXES_PLAY;
    for (int square = scene->roll.landed;
         !isPutBack && square != scene->roll.to && key == SCREEN_NO_KEY;) {
        const int next = GameBoard_getDestination(scene->match->setting->board, square);
        key = actOutJump(scene, square, next);
        square = next;
    }
    Scene_finishMove(scene);
    return key;
}

/* Acts on any key but a roll. False means leave. */
static bool obey(Scene *scene, int key) {
    if (key == 'a' || key == 'A') {
        scene->automatic = !scene->automatic;
    } else if ((key == 'n' || key == 'N') &&
               Match_restart(scene->match, System_makeSeed()) == CHUTES_OK) {
        Scene_reset(scene);
    }
    return key != 'q' && key != 'Q' && key != SCREEN_CLOSED;
}

static void playUntilLeaving(Scene *scene) {
    int key = SCREEN_NO_KEY;
    do {
        key = hold(scene, scene->automatic ? PAUSE : IDLE_WAIT);
        const bool rolls = key == ' ' || key == '\n' || (key == SCREEN_NO_KEY && scene->automatic);
        if (rolls && Match_getState(scene->match) == MATCH_ON) {
            key = playRoll(scene);
        }
    } while (obey(scene, key));
}

bool Tui_play(Match *match, Exit *outcome) {
    if (!Screen_isFit()) { /* first, so that no odds are worked out for a table that nobody sees */
        return false;
    }
    Scene scene;
    const bool seated = Scene_init(&scene, match) && Screen_open();
    if (seated) {
        playUntilLeaving(&scene);
        Screen_close();
        Narration_printResult(match, CHUTES_WORDING_CHUTES);
        Match_noteSeed(match);
        *outcome = System_wasInterrupted() ? EXIT_INTERRUPTED : Match_conclude(match);
    }
    Scene_clear(&scene);
    return seated;
}
