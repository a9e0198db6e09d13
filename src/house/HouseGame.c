#include "chutes/HouseGame.h"

#include <assert.h>
#include <stdlib.h>

#include "LoadedDie.h"
#include "Referee.h"
#include "chutes/Transcript.h"
#include "chutes/course/ArrayQueue.h"
#include "chutes/course/ChutesAndLaddersGame.h"

const char CHUTES_GAME_OVER[] = "the game is over";
const char CHUTES_WRONG_MOVE[] = "the coursework's Player_rollDieAndMove or Die made a wrong move";
const char CHUTES_WRONG_TURN[] = "the coursework's ArrayQueue lost the order of the players";

typedef struct Contestant {
    Player *player;
    bool missesTurn; /* its next turn passes with no roll */
} Contestant;

struct HouseGame {
    Board *board;
    Rules rules; /* with their defaults */
    RollSource *source;
    long long maxRolls;
    int numberOfPlayers;
    Contestant *contestants; /* by seat - 1 */

    /* Everyone who has not finished. A player stays at the front until their turn ends. */
    ArrayQueue *queue;
    int seatAtFront;
    ChutesStatus queueFault;

    /* The score, since the last reset */
    Move lastMove; /* all zeros before the first */
    long long rolls;
    long long turns;
    int *places; /* the seats, in the order in which they finished */
    int placed;
};

static Contestant *contestantIn(const HouseGame *game, int seat) {
    assert(seat >= 1 && seat <= game->numberOfPlayers);
    return &game->contestants[seat - 1];
}

static int seatAfter(const HouseGame *game, int seat) {
    return seat % game->numberOfPlayers + 1;
}

/* ---- Constructor and destructor ---- */

static ChutesStatus makeSeats(HouseGame *game, int count) {
    const ChutesStatus status = GameOptions_checkPlayers(count, &game->rules);
    if (status != CHUTES_OK) {
        return status;
    }
    assert(count > 0);
    game->contestants = calloc((size_t)count, sizeof *game->contestants);
    game->places = calloc((size_t)count, sizeof *game->places);
    if (game->contestants == NULL || game->places == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    game->numberOfPlayers = count;
    return ArrayQueue_new(&game->queue, (size_t)count);
}

static ChutesStatus seatTeam(HouseGame *game) {
    ChutesAndLaddersGame *team = NULL;
    ChutesStatus status = ChutesAndLaddersGame_new(&team);
    if (status == CHUTES_OK) {
        status = makeSeats(game, ChutesAndLaddersGame_getNumberOfPlayers(team));
    }
    for (int seat = 1; seat <= game->numberOfPlayers && status == CHUTES_OK; seat++) {
        const Player *member = ChutesAndLaddersGame_getWaitingPlayer(team, seat);
        status = member != NULL ? Player_copy(&contestantIn(game, seat)->player, member)
                                : CHUTES_WRONG_TURN;
    }
    ChutesAndLaddersGame_free(team);
    return status;
}

static ChutesStatus seatByName(HouseGame *game, int count, const char *const *names) {
    ChutesStatus status = makeSeats(game, count);
    for (int seat = 1; seat <= count && status == CHUTES_OK; seat++) {
        char numbered[32];
        snprintf(numbered, sizeof numbered, "Player %d", seat);
        const bool isNamed = names != NULL && names[seat - 1] != NULL;
        status = Player_newNamed(&contestantIn(game, seat)->player,
                                 isNamed ? names[seat - 1] : numbered);
    }
    return status;
}

/* Every die is rigged with this, so that a seed, real dice or weights can decide its faces. */
static int drawFace(void *context) {
    const HouseGame *game = context;
    return chutes_RollSource_drawFace(game->source, &game->rules);
}

static ChutesStatus seatPlayers(HouseGame *game, const GameOptions *options) {
    const bool isTeam = options->numberOfPlayers == 0 && options->names == NULL;
    ChutesStatus status =
        isTeam ? seatTeam(game) : seatByName(game, options->numberOfPlayers, options->names);
    for (int seat = 1; seat <= game->numberOfPlayers && status == CHUTES_OK; seat++) {
        Player_setDie(contestantIn(game, seat)->player, Die_makeRigged(drawFace, game));
        status = GameOptions_checkName(HouseGame_getName(game, seat));
    }
    return status;
}

static ChutesStatus takeRules(HouseGame *game, const GameOptions *options) {
    if (options->maxRolls < 0) {
        return CHUTES_BAD_OPTION;
    }
    const long long usualCap = (long long)CHUTES_ROLLS_PER_PLAYER * game->numberOfPlayers;
    game->maxRolls = options->maxRolls != 0 ? options->maxRolls : usualCap;
    game->source = options->source;
    return Rules_fitToBoard(&game->rules, game->board);
}

ChutesStatus HouseGame_new(HouseGame **game, const GameOptions *options) {
    static const GameOptions ASSIGNMENT = {0};
    if (options == NULL) {
        options = &ASSIGNMENT;
    }
    *game = calloc(1, sizeof **game);
    if (*game == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    (*game)->rules = options->rules;
    ChutesStatus status = seatPlayers(*game, options);
    if (status == CHUTES_OK) {
        status = options->board != NULL ? Board_copy(&(*game)->board, options->board)
                                        : Board_newClassic(&(*game)->board);
    }
    if (status == CHUTES_OK) {
        status = takeRules(*game, options);
    }
    if (status != CHUTES_OK) {
        HouseGame_free(*game);
        *game = NULL;
        return status;
    }
    HouseGame_resetGame(*game);
    return CHUTES_OK;
}

void HouseGame_free(HouseGame *game) {
    if (game == NULL) {
        return;
    }
    for (int i = 0; i < game->numberOfPlayers; i++) {
        Player_free(game->contestants[i].player);
    }
    ArrayQueue_free(game->queue);
    Board_free(game->board);
    free(game->contestants);
    free(game->places);
    free(game);
}

/* ---- Taking turns ---- */

/* Asks the queue whose turn it is. The search starts from the seat that was at the front before, so
 * that it is short at a table of thousands. */
static void findSeatAtFront(HouseGame *game) {
    Player *front = NULL;
    ArrayQueue_front(game->queue, &front);
    for (int tried = 0; tried < game->numberOfPlayers; tried++) {
        if (contestantIn(game, game->seatAtFront)->player == front) {
            return;
        }
        game->seatAtFront = seatAfter(game, game->seatAtFront);
    }
    game->queueFault = CHUTES_WRONG_TURN;
}

void HouseGame_resetGame(HouseGame *game) {
    for (size_t left = ArrayQueue_size(game->queue); left > 0; left--) {
        Player *player = NULL;
        ArrayQueue_dequeue(game->queue, &player);
    }
    for (int seat = 1; seat <= game->numberOfPlayers; seat++) {
        Contestant *contestant = contestantIn(game, seat);
        contestant->missesTurn = false;
        Player_setPosition(contestant->player, game->rules.start);
        ArrayQueue_enqueue(game->queue, contestant->player); /* which was made to hold everyone */
    }
    game->seatAtFront = 1;
    findSeatAtFront(game);
    game->lastMove = (Move){0};
    game->rolls = 0;
    game->turns = 0;
    game->placed = 0;
}

/* The player at the front goes to the back of the queue, or leaves it if they have finished. */
static void passTurn(HouseGame *game) {
    Player *player = NULL;
    ArrayQueue_dequeue(game->queue, &player);
    if (HouseGame_getSquare(game, game->seatAtFront) != game->rules.lastSquare) {
        ArrayQueue_enqueue(game->queue, player); /* into the room that the dequeue left */
    }
    if (!ArrayQueue_empty(game->queue)) {
        findSeatAtFront(game);
    }
}

static void passMissedTurns(HouseGame *game) {
    while (contestantIn(game, game->seatAtFront)->missesTurn) {
        contestantIn(game, game->seatAtFront)->missesTurn = false;
        game->turns++;
        passTurn(game);
    }
}

static void endTurn(HouseGame *game, Move *move) {
    passTurn(game);
    if (move->to == game->rules.lastSquare) {
        game->places[game->placed++] = move->seat;
        move->place = game->placed;
        if (game->rules.places && game->placed == game->numberOfPlayers - 1) {
            game->places[game->placed++] = game->seatAtFront; /* who is last */
        }
    }
}

/* ---- Rolling ---- */

/* The coursework's Player knows only the assignment's rules, so it can be held to its square only
 * where no house rule has a say in the landing. */
static bool isOrdinary(const Rules *rules, const Move *move) {
    return rules->dice == 1 && rules->lastSquare == CHUTES_CLASSIC_SQUARES &&
           rules->overshoot == CHUTES_OVERSHOOT_STAY && move->penalty == CHUTES_SIXES_PLAY &&
           move->blockedBy != CHUTES_BLOCKED_NOT_ENTERED;
}

/* The player throws the dice, and the referee says what they do. The token is left where it was. */
static ChutesStatus throwDice(const HouseGame *game, Player *player, Move *move) {
    int landed = move->from;
    for (Roll *roll = &move->roll; roll->count < game->rules.dice; roll->count++) {
        landed = Player_rollDieAndMove(player);
        Player_setPosition(player, move->from);
        const Die die = Player_getDie(player);
        const int face = Die_getFaceValue(&die);
        if (Rules_getWeight(&game->rules, face) == 0) {
            return CHUTES_WRONG_MOVE;
        }
        roll->faces[roll->count] = face;
        roll->sum += face;
    }
    chutes_Referee_judge(&game->rules, game->board, move);
    return isOrdinary(&game->rules, move) && landed != move->landed ? CHUTES_WRONG_MOVE : CHUTES_OK;
}

/* Whoever came to a square before has bumped any earlier token, so there is one at most. */
static void bump(HouseGame *game, Move *move) {
    for (int seat = 1; seat <= game->numberOfPlayers; seat++) {
        Contestant *other = contestantIn(game, seat);
        if (seat != move->seat && Player_getPosition(other->player) == move->to) {
            Player_setPosition(other->player, game->rules.start);
            other->missesTurn = false;
            move->bumpedSeat = seat;
        }
    }
}

ChutesStatus HouseGame_playRoll(HouseGame *game, Move *move) {
    if (HouseGame_isOver(game)) {
        return CHUTES_GAME_OVER;
    }
    if (game->rolls == game->maxRolls) {
        return CHUTES_ROLL_LIMIT;
    }
    passMissedTurns(game);
    if (game->queueFault != CHUTES_OK) {
        return game->queueFault;
    }
    const Move *last = &game->lastMove;
    Contestant *mover = contestantIn(game, game->seatAtFront);
    const int from = Player_getPosition(mover->player);
    *move = (Move){.seat = game->seatAtFront,
                   .from = from,
                   .rollInTurn = last->rollsAgain ? last->rollInTurn + 1 : 1,
                   .turnFrom = last->rollsAgain ? last->turnFrom : from};
    const ChutesStatus status = throwDice(game, mover->player, move);
    if (status != CHUTES_OK) {
        return status;
    }
    Player_setPosition(mover->player, move->to);
    mover->missesTurn = move->missesTurn;
    if (chutes_Referee_bumps(&game->rules, move)) {
        bump(game, move);
    }
    if (!move->rollsAgain) {
        endTurn(game, move);
    }
    game->rolls++;
    game->turns += move->rollInTurn == 1;
    game->lastMove = *move;
    return CHUTES_OK;
}

static ChutesStatus tellMove(const HouseGame *game, const Move *move, FILE *out) {
    const char *name = HouseGame_getName(game, move->seat);
    const char *bumped = move->bumpedSeat != 0 ? HouseGame_getName(game, move->bumpedSeat) : NULL;
    Transcript_writeMove(out, CHUTES_WORDING_CHUTES, name, move, game->board);
    return Transcript_writeRuling(out, name, move, &game->rules, bumped);
}

ChutesStatus HouseGame_playGame(HouseGame *game, FILE *out) {
    ChutesStatus status = CHUTES_OK;
    while (status == CHUTES_OK && !HouseGame_isOver(game)) {
        Move move;
        status = HouseGame_playRoll(game, &move);
        if (status == CHUTES_OK && out != NULL) {
            status = tellMove(game, &move, out);
        }
        if (status == CHUTES_OK && out != NULL && HouseGame_isOver(game)) {
            status = Transcript_writeWin(out, CHUTES_WORDING_CHUTES, HouseGame_getWinner(game));
        }
    }
    return status;
}

/* ---- Accessors ---- */

bool HouseGame_isOver(const HouseGame *game) {
    return game->placed >= (game->rules.places ? game->numberOfPlayers : 1);
}

int HouseGame_getNumberOfPlayers(const HouseGame *game) {
    return game->numberOfPlayers;
}

const char *HouseGame_getName(const HouseGame *game, int seat) {
    return Player_getName(contestantIn(game, seat)->player);
}

int HouseGame_getSquare(const HouseGame *game, int seat) {
    return Player_getPosition(contestantIn(game, seat)->player);
}

bool HouseGame_missesNextTurn(const HouseGame *game, int seat) {
    return contestantIn(game, seat)->missesTurn;
}

const char *HouseGame_getWinner(const HouseGame *game) {
    return game->placed > 0 ? HouseGame_getName(game, game->places[0]) : "no winner";
}

int HouseGame_getSeatInPlace(const HouseGame *game, int place) {
    return place >= 1 && place <= game->placed ? game->places[place - 1] : 0;
}

int HouseGame_getSeatInTurn(const HouseGame *game) {
    if (HouseGame_isOver(game)) {
        return game->places[0];
    }
    int seat = game->seatAtFront;
    for (int passed = 0; passed < game->numberOfPlayers; passed++) {
        const bool hasFinished = HouseGame_getSquare(game, seat) == game->rules.lastSquare;
        if (!hasFinished && !HouseGame_missesNextTurn(game, seat)) {
            return seat;
        }
        seat = seatAfter(game, seat);
    }
    return game->seatAtFront; /* who rolls after everyone has missed a turn */
}

long long HouseGame_getRolls(const HouseGame *game) {
    return game->rolls;
}

long long HouseGame_getTurns(const HouseGame *game) {
    return game->turns;
}
