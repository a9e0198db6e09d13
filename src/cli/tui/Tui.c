/* The table's keys and timing. */
#include "Tui.h"

#include "Panes.h"
#include "cli/base/Prose.h"
#include "cli/play/Farewell.h"
#include "cli/play/Narration.h"
#include "house/Bounds.h"

/* In milliseconds, at the normal speed. */
enum {
    TUMBLE_FRAME = 60,
    STEP_TIME = 180,
    LONGEST_WALK = 1400,
    FLIGHT_FRAME = 35,
    CHEER_FRAME = 80,
    PAUSE = 300,
    RULING_TIME = 1300
};

/* In milliseconds, at any speed. */
enum {
    IDLE_WAIT = 250, /* a signal just before a wait is noticed when the wait ends */
    SHORT_WAIT = 50,
    REPEAT_DELAY = 700, /* the longest that a held key takes to start repeating */
    REPEAT_GAP = 150    /* and then takes between repeats */
};

enum {
    TUMBLE_FRAMES = 5,
    FLIGHT_FRAMES = 24,
    NORMAL_SPEED = 1,
    HELD_KEY = '\0' /* in place of a repeat of Space or Enter */
};

static const struct {
    int percent; /* of the normal time */
    const char *name;
} SPEEDS[] = {
    {200, "Speed: slow."}, {100, "Speed: normal."}, {40, "Speed: fast."}, {0, "Speed: instant."}};

typedef struct Tui {
    Scene scene;
    int speed;
    int quiet;       /* how long no key has come, up to REPEAT_DELAY */
    int quietNeeded; /* for Space or Enter to count as a new press */
} Tui;

/* ---- Waiting ---- */

static bool isRollKey(int key) {
    return key == ' ' || key == '\n';
}

/* A terminal does not tell when a key is let go, so a held one is known by how soon it comes again.
 */
static int dropRepeats(Tui *tui, int key) {
    const bool repeats = isRollKey(key) && tui->quiet < tui->quietNeeded;
    tui->quietNeeded = !isRollKey(key) ? 0 : REPEAT_GAP;
    tui->quiet = 0;
    tui->scene.notice = NULL;
    return repeats ? HELD_KEY : key;
}

/* Shows the scene for a while. Returns the key that cut that short, or SCREEN_NO_KEY. */
static int hold(Tui *tui, int milliseconds) {
    for (bool changes = true; milliseconds > 0;) {
        const bool awaitsChances = Scene_collectChances(&tui->scene);
        if (changes) {
            Window_draw(&tui->scene);
        }
        const bool mayBeHeld = tui->quiet < tui->quietNeeded;
        const int longest = mayBeHeld ? smaller(milliseconds, SHORT_WAIT) : milliseconds;
        const int wait = awaitsChances ? 1 : longest;
        const int key = Screen_awaitKey(wait);
        if (key != SCREEN_NO_KEY && key != SCREEN_REDRAW) {
            return dropRepeats(tui, key);
        }
        const int passed = awaitsChances ? wait + WAIT_FOR_CHANCES : wait;
        milliseconds -= passed;
        tui->quiet = smaller(tui->quiet + passed, REPEAT_DELAY);
        changes = awaitsChances || key == SCREEN_REDRAW;
    }
    return SCREEN_NO_KEY;
}

static int showStep(Tui *tui, int milliseconds) {
    return hold(tui, milliseconds * SPEEDS[tui->speed].percent / 100);
}

/* ---- Acting a move out; each part returns the key that skipped the rest, or SCREEN_NO_KEY ---- */

/* The square after that many steps. A walk that reaches the end turns back if it has farther to go
 * to its landing. */
static int findStep(const Move *move, int steps, int last) {
    const int square = move->from + steps;
    return square <= last ? square : larger(2 * last - square, move->landed);
}

static int actOutThrow(Tui *tui) {
    int key = SCREEN_NO_KEY;
    for (tui->scene.tumble = TUMBLE_FRAMES; tui->scene.tumble > 0 && key == SCREEN_NO_KEY;
         tui->scene.tumble--) {
        key = showStep(tui, TUMBLE_FRAME);
    }
    return key;
}

static int actOutWalk(Tui *tui) {
    Scene *scene = &tui->scene;
    const Move *move = &scene->roll;
    if (move->penalty != CHUTES_SIXES_PLAY) {
        return SCREEN_NO_KEY;
    }
    int key = showStep(tui, move->blockedBy == CHUTES_BLOCKED_TOO_HIGH ? 3 * PAUSE : STEP_TIME);
    for (int step = 1; step <= move->roll.sum && Move_hasLanded(move) && key == SCREEN_NO_KEY;
         step++) {
        const int square = findStep(move, step, scene->match->setup->rules.lastSquare);
        const int third = clamp(LONGEST_WALK / move->roll.sum, 3, STEP_TIME) / 3;
        scene->flight.hopsTo = square;
        key = showStep(tui, third);
        scene->flight.hopsTo = 0;
        scene->squares[move->seat - 1] = square;
        if (key == SCREEN_NO_KEY) {
            key = showStep(tui, 2 * third);
        }
    }
    return key;
}

static int actOutJumps(Tui *tui) {
    Scene *scene = &tui->scene;
    int key = SCREEN_NO_KEY;
    for (Jump jump = {0}; Move_getNextJump(&scene->roll, scene->match->setup->board, &jump);) {
        for (int frame = 0; frame <= FLIGHT_FRAMES && key == SCREEN_NO_KEY; frame++) {
            scene->flight = (Flight){.jump = jump.from, .progress = (double)frame / FLIGHT_FRAMES};
            key = showStep(tui, frame % FLIGHT_FRAMES == 0 ? PAUSE : FLIGHT_FRAME);
        }
    }
    return key;
}

static void putTokensDown(Scene *scene) {
    scene->tumble = 0;
    scene->flight = (Flight){0};
    for (int seat = 1; seat <= scene->match->players; seat++) {
        scene->squares[seat - 1] = Match_getSquare(scene->match, seat);
        if (scene->roll.place == 1) {
            scene->chances[seat - 1] = seat == scene->roll.seat;
        }
    }
}

/* Whether a house rule did something that needs telling. A win is celebrated in place of that. */
static bool hasRuling(const Move *move) {
    return move->penalty != CHUTES_SIXES_PLAY || move->blockedBy == CHUTES_BLOCKED_NOT_ENTERED ||
           move->bumpedSeat != 0 || move->place > 1 || move->missesTurn || move->isOnRollAgain;
}

static int actOutRuling(Tui *tui) {
    Scene *scene = &tui->scene;
    scene->ruling = hasRuling(&scene->roll);
    putTokensDown(scene);
    const int pause = scene->roll.place != 0 ? PAUSE : 0;
    return showStep(tui, scene->ruling ? RULING_TIME : pause);
}

/* A key that is still held down from the roll does not count. */
static int celebrate(Tui *tui) {
    int key = SCREEN_NO_KEY;
    putTokensDown(&tui->scene);
    while (tui->scene.cheer++ < CHEER_FRAMES && (key == SCREEN_NO_KEY || key == HELD_KEY)) {
        key = showStep(tui, CHEER_FRAME);
    }
    return key;
}

static int playRoll(Tui *tui, const Roll *given) {
    static int (*const PARTS[])(Tui *) = {actOutThrow, actOutWalk, actOutJumps, actOutRuling};
    Scene *scene = &tui->scene;
    scene->roll = Series_roll(scene->series, given);
    if (Match_getState(scene->match) == MATCH_BROKEN) {
        return SCREEN_CLOSED;
    }
    scene->notice = NULL;
    scene->moving = true;
    scene->showsAnswer = false;
    int key = SCREEN_NO_KEY;
    for (size_t i = 0; i < sizeof PARTS / sizeof PARTS[0] && key == SCREEN_NO_KEY; i++) {
        key = PARTS[i](tui);
    }
    /* Someone who hurries every move with Space still sees the win. */
    if (scene->roll.place == 1 && (key == SCREEN_NO_KEY || key == HELD_KEY || isRollKey(key))) {
        key = celebrate(tui);
    }
    Scene_catchUp(scene);
    return isRollKey(key) ? SCREEN_NO_KEY : key;
}

/* ---- Keys ---- */

/* Takes a key as part of a real roll, and returns whether that is now whole. */
static bool typeFace(Scene *scene, int key) {
    const Rules *rules = &scene->match->setup->rules;
    Roll *typed = &scene->typed;
    if (key == '\b') {
        if (scene->typedDigits == 0 && typed->count > 0) {
            typed->count--;
        }
        scene->typedDigits /= 10;
        return false;
    }
    const bool isDigit = key >= '0' && key <= '9';
    const int face = isDigit ? 10 * scene->typedDigits + key - '0' : scene->typedDigits;
    const bool mayGoOn = isDigit && face > 0 && 10 * face <= rules->sides;
    scene->typedDigits = mayGoOn ? face : 0;
    if (mayGoOn || (!isDigit && face == 0)) {
        return false;
    }
    if (Rules_getWeight(rules, face) == 0) {
        scene->notice = "This die cannot show that face. Type it again.";
        return false;
    }
    typed->faces[typed->count++] = face;
    return typed->count == rules->dice;
}

static void startAnother(Scene *scene, bool rematch) {
    const bool leavesOne = !Match_isFinished(scene->match) && Match_getRolls(scene->match) > 0;
    if (Series_startAnother(scene->series, rematch)) {
        Scene_catchUp(scene);
        scene->automatic = false;
        scene->notice = leavesOne ? "A new game. u brings the last one back." : NULL;
    } else {
        scene->notice = "No new game: this one could not be put aside.";
    }
}

static void undo(Scene *scene) {
    scene->automatic = false;
    scene->notice = Series_undo(scene->series) ? NULL : "There is nothing to undo.";
    Scene_catchUp(scene);
}

static void turnPageOfHelp(Scene *scene) {
    scene->helpTop += smaller(scene->helpLeft, Screen_getArea().height / 2);
    if (scene->helpLeft == 0) {
        scene->view = scene->recap != NULL ? VIEW_ENDING : VIEW_BOARD;
    }
}

static void obey(Tui *tui, int key) {
    Scene *scene = &tui->scene;
    if (key == 'a' && (!scene->match->hasRealDice || scene->match->script != NULL)) {
        scene->automatic = !scene->automatic;
    } else if (key == 'n' || (key == 'r' && Match_isFinished(scene->match))) {
        startAnother(scene, key == 'r');
    } else if (key == 'u') {
        undo(scene);
    } else if (key == 'c' && Series_handToComputer(scene->series)) {
        scene->typed = (Roll){0};
        scene->typedDigits = 0;
        scene->notice = "The computer has this seat. u gives it back.";
    } else if (key == 's') {
        scene->showsAnswer = !scene->showsAnswer;
    } else if (key == 'o') {
        scene->hidesChances = !scene->hidesChances;
    } else if (key == 'b' && scene->recap != NULL) {
        scene->view = scene->view == VIEW_ENDING ? VIEW_BOARD : VIEW_ENDING;
    } else if (key == '?' || key == 'h') {
        scene->view = VIEW_HELP;
        scene->helpTop = 0;
    } else if (key == '+' || key == '=' || key == '-') {
        tui->speed =
            clamp(tui->speed + (key == '-' ? -1 : 1), 0, sizeof SPEEDS / sizeof SPEEDS[0] - 1);
        scene->notice = SPEEDS[tui->speed].name;
    }
}

static bool rollsByItself(const Scene *scene) {
    return scene->view == VIEW_BOARD && Match_getState(scene->match) == MATCH_ON &&
           (scene->automatic || Match_isComputersTurn(scene->match));
}

/* Acts on a key, or on the lack of one. Returns a key that is still to be acted on, or
 * SCREEN_NO_KEY. */
static int handle(Tui *tui, int key) {
    Scene *scene = &tui->scene;
    const bool isDigit = key >= '0' && key <= '9';
    const bool isOn = Match_getState(scene->match) == MATCH_ON;
    if (scene->view == VIEW_HELP) {
        if (key > 0) {
            turnPageOfHelp(scene);
        }
    } else if (isOn && isDigit && scene->match->hasRealDice &&
               Match_isComputersTurn(scene->match)) {
        Series_roll(scene->series, NULL); /* someone has thrown already, so the computer hurries */
        Scene_catchUp(scene);
        return key;
    } else if (isOn && Match_needsFaces(scene->match) &&
               (isDigit || isRollKey(key) || key == ',' || key == '\b')) {
        tui->quietNeeded = 0;
        return typeFace(scene, key) ? playRoll(tui, &scene->typed) : SCREEN_NO_KEY;
    } else if (isOn && (isRollKey(key) || (key == SCREEN_NO_KEY && rollsByItself(scene)))) {
        if (isRollKey(key)) {
            tui->quietNeeded = REPEAT_DELAY;
        }
        return playRoll(tui, NULL);
    } else {
        obey(tui, key);
    }
    return SCREEN_NO_KEY;
}

static void playUntilLeaving(Tui *tui) {
    for (int key = SCREEN_NO_KEY;; key = handle(tui, key)) {
        if (key == SCREEN_NO_KEY) {
            const int pause = larger(2 * PAUSE * SPEEDS[tui->speed].percent / 100, SHORT_WAIT);
            const int reading = tui->scene.notice != NULL ? RULING_TIME : 0;
            key = hold(tui, rollsByItself(&tui->scene) ? pause + reading : IDLE_WAIT);
        }
        if (key >= 'A' && key <= 'Z') {
            key += 'a' - 'A';
        }
        if (key == 'q' || key == SCREEN_CLOSED ||
            Match_getState(tui->scene.match) == MATCH_BROKEN) {
            return;
        }
    }
}

bool Tui_play(Series *series, Exit *outcome) {
    if (!Screen_isFit()) { /* first, so that no odds are worked out for a table that nobody sees */
        return false;
    }
    Tui tui = {.speed = NORMAL_SPEED};
    const bool seated = Scene_init(&tui.scene, series) && Screen_open();
    if (seated) {
        playUntilLeaving(&tui);
        Screen_close();
        Narration_printResult(series->match, CHUTES_WORDING_CHUTES);
        Farewell_noteReplay(series);
        *outcome = Farewell_leave(series);
    }
    Scene_clear(&tui.scene);
    return seated;
}
