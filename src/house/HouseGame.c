/* The subclass of ChutesAndLaddersGame that plays any board under house rules, roll by roll. */
#include "chutes/ChutesAndLaddersGame.h"

#include <stdlib.h>

#include "LoadedDie.h"
#include "Members.h"
#include "Referee.h"
#include "chutes/Transcript.h"

/* Here these names mean the assignment's methods, on which the overrides build. */
#undef ChutesAndLaddersGame_new
#undef ChutesAndLaddersGame_newWithPlayers
#undef ChutesAndLaddersGame_free
#undef ChutesAndLaddersGame_resetGame

typedef struct HouseGame {
    ChutesAndLaddersGame base; /* first, so that a pointer to either is a pointer to both */
    Rules rules;               /* with their defaults */
    RollSource *loaded;        /* stands between the dice and their source if there are weights */
    long long maxRolls;

    /* The score, since the last reset */
    Move lastMove; /* all zeros before the first */
    long long rolls;
    long long turns;
    int placed;
    bool *waits;  /* by seat - 1: its next turn passes with no roll. It lies after `places` */
    int places[]; /* the seats, in the order in which they finished */
} HouseGame;

static const HouseGame *houseOf(const ChutesAndLaddersGame *game) {
    return (const HouseGame *)game;
}

/* ---- Constructors and destructor ---- */

/* Makes the assignment's game, and moves it into a HouseGame. */
static ChutesStatus makeBase(HouseGame **house, const GameOptions *options) {
    if (options->maxRolls < 0) {
        return CHUTES_BAD_OPTION;
    }
    if (options->numberOfPlayers > CHUTES_MAX_PLAYERS) {
        return CHUTES_BAD_PLAYER_COUNT;
    }
    ChutesAndLaddersGame *base = NULL;
    const bool isTeam = options->numberOfPlayers == 0 && options->names == NULL;
    const ChutesStatus status =
        isTeam ? ChutesAndLaddersGame_new(&base)
               : ChutesAndLaddersGame_newWithPlayers(&base, options->numberOfPlayers);
    if (status != CHUTES_OK) {
        return status;
    }
    *house =
        calloc(1, sizeof **house + (size_t)base->numberOfPlayers * (sizeof(int) + sizeof(bool)));
    if (*house == NULL) {
        ChutesAndLaddersGame_free(base);
        return CHUTES_OUT_OF_MEMORY;
    }
    (*house)->base = *base;
    (*house)->waits = (bool *)((*house)->places + base->numberOfPlayers);
    free(base);
    return CHUTES_OK;
}

static ChutesStatus setNames(ChutesAndLaddersGame *game, const char *const *names) {
    ChutesStatus status = CHUTES_OK;
    for (int i = 0; i < game->numberOfPlayers && status == CHUTES_OK; i++) {
        if (names != NULL && names[i] != NULL) {
            status = Player_setName(game->players[i], names[i]);
        }
        if (status == CHUTES_OK) {
            status = GameOptions_checkName(Player_getName(game->players[i]));
        }
    }
    return status;
}

static ChutesStatus setRules(HouseGame *house, const GameOptions *options) {
    house->rules = options->rules;
    house->maxRolls = options->maxRolls;
    if (house->maxRolls == 0) {
        house->maxRolls = (long long)CHUTES_ROLLS_PER_PLAYER * house->base.numberOfPlayers;
    }
    const ChutesStatus status = Rules_fitToBoard(&house->rules, house->base.board);
    if (status == CHUTES_OK && house->rules.bump &&
        house->base.numberOfPlayers > CHUTES_MAX_BUMP_PLAYERS) {
        return CHUTES_TOO_MANY_TO_BUMP;
    }
    return status;
}

static ChutesStatus handOutDice(HouseGame *house, RollSource *source) {
    if (source != NULL && !chutes_RollSource_fitsRules(source, &house->rules)) {
        return CHUTES_BAD_FACE;
    }
    ChutesStatus status = CHUTES_OK;
    if (house->rules.weightCount > 0) {
        status = chutes_RollSource_newLoaded(&house->loaded, source, house->rules.weights);
        source = house->loaded;
    }
    for (int i = 0; i < house->base.numberOfPlayers; i++) {
        Player_setDie(house->base.players[i], Die_makeCustom(house->rules.sides, source));
    }
    return status;
}

ChutesStatus ChutesAndLaddersGame_newWithOptions(ChutesAndLaddersGame **game,
                                                 const GameOptions *options) {
    static const GameOptions ASSIGNMENT = {0};
    if (options == NULL) {
        options = &ASSIGNMENT;
    }
    *game = NULL;
    HouseGame *house = NULL;
    ChutesStatus status = makeBase(&house, options);
    if (status != CHUTES_OK) {
        return status;
    }
    status = setNames(&house->base, options->names);
    if (status == CHUTES_OK && options->board != NULL) {
        GameBoard_free(house->base.board);
        status = GameBoard_copy(&house->base.board, options->board);
    }
    if (status == CHUTES_OK) {
        status = setRules(house, options);
    }
    if (status == CHUTES_OK) {
        status = handOutDice(house, options->source);
    }
    if (status != CHUTES_OK) {
        chutes_HouseGame_free(&house->base);
        return status;
    }
    *game = &house->base;
    chutes_HouseGame_resetGame(*game);
    return CHUTES_OK;
}

ChutesStatus chutes_HouseGame_new(ChutesAndLaddersGame **game) {
    return ChutesAndLaddersGame_newWithOptions(game, NULL);
}

ChutesStatus chutes_HouseGame_newWithPlayers(ChutesAndLaddersGame **game, int numberOfPlayers) {
    if (numberOfPlayers == 0) { /* in the options, 0 would mean the team */
        *game = NULL;
        return CHUTES_BAD_PLAYER_COUNT;
    }
    const GameOptions options = {.numberOfPlayers = numberOfPlayers};
    return ChutesAndLaddersGame_newWithOptions(game, &options);
}

void chutes_HouseGame_free(ChutesAndLaddersGame *game) {
    if (game != NULL) {
        RollSource_free(houseOf(game)->loaded);
        ChutesAndLaddersGame_free(game);
    }
}

/* ---- Playing ---- */

void chutes_HouseGame_resetGame(ChutesAndLaddersGame *game) {
    HouseGame *house = (HouseGame *)game;
    ChutesAndLaddersGame_resetGame(game);
    for (int i = 0; i < game->numberOfPlayers; i++) {
        Player_setPosition(game->players[i], house->rules.start);
        house->waits[i] = false;
    }
    house->lastMove = (Move){0};
    house->rolls = 0;
    house->turns = 0;
    house->placed = 0;
}

bool ChutesAndLaddersGame_isOver(const ChutesAndLaddersGame *game) {
    const HouseGame *house = houseOf(game);
    return house->placed >= (house->rules.places ? game->numberOfPlayers : 1);
}

/* The queue says whose turn it is: a player stays at its front until the turn ends. The search
 * starts from the last to roll, so that it is short at a table of thousands. */
static int findSeatAtFront(const HouseGame *house) {
    Player *front = NULL;
    ArrayQueue_front(house->base.queue, &front);
    int seat = house->lastMove.seat;
    while (seat == 0 || house->base.players[seat - 1] != front) {
        seat = seat % house->base.numberOfPlayers + 1;
    }
    return seat;
}

/* Lets the turns pass that are missed, and returns the seat that rolls. */
static int passMissedTurns(HouseGame *house) {
    int seat = findSeatAtFront(house);
    for (; house->waits[seat - 1]; seat = findSeatAtFront(house)) {
        Player *player = NULL;
        ArrayQueue_dequeue(house->base.queue, &player);
        ArrayQueue_enqueue(house->base.queue, player);
        house->waits[seat - 1] = false;
        house->turns++;
    }
    return seat;
}

/* Whoever came to a square before has bumped any earlier token, so there is one at most. */
static void bump(HouseGame *house, Move *move) {
    for (int seat = 1; seat <= house->base.numberOfPlayers; seat++) {
        Player *other = house->base.players[seat - 1];
        if (seat != move->seat && Player_getPosition(other) == move->to) {
            Player_setPosition(other, house->rules.start);
            house->waits[seat - 1] = false;
            move->bumpedSeat = seat;
        }
    }
}

/* A player who has finished takes a place, and any other goes to the back of the queue. */
static void endTurn(HouseGame *house, Move *move) {
    ArrayQueue *queue = house->base.queue;
    Player *player = NULL;
    ArrayQueue_dequeue(queue, &player);
    if (move->to != house->rules.lastSquare) {
        ArrayQueue_enqueue(queue, player); /* into the room that the dequeue left */
        return;
    }
    house->places[house->placed++] = move->seat;
    move->place = house->placed;
    if (house->rules.places && ArrayQueue_size(queue) == 1) {
        house->places[house->placed++] = findSeatAtFront(house); /* who is last */
    }
}

ChutesStatus ChutesAndLaddersGame_playRoll(ChutesAndLaddersGame *game, Move *move) {
    if (ChutesAndLaddersGame_isOver(game)) {
        return CHUTES_GAME_OVER;
    }
    if (ChutesAndLaddersGame_getRollsLeft(game) == 0) {
        return CHUTES_ROLL_LIMIT;
    }
    HouseGame *house = (HouseGame *)game;
    const Move *last = &house->lastMove;
    const int seat = passMissedTurns(house);
    Player *player = game->players[seat - 1];
    const int from = Player_getPosition(player);
    Player_rollDieAndMove(player, &house->rules);
    *move = (Move){.seat = seat,
                   .roll = Player_getLastRoll(player),
                   .from = from,
                   .rollInTurn = last->rollsAgain ? last->rollInTurn + 1 : 1,
                   .turnFrom = last->rollsAgain ? last->turnFrom : from};
    chutes_Referee_judge(&house->rules, game->board, move);
    Player_setPosition(player, move->to);
    house->waits[seat - 1] = move->missesTurn;
    if (chutes_Referee_bumps(&house->rules, move)) {
        bump(house, move);
    }
    if (!move->rollsAgain) {
        endTurn(house, move);
    }
    house->rolls++;
    house->turns += move->rollInTurn == 1;
    house->lastMove = *move;
    return CHUTES_OK;
}

static const char *nameIn(const ChutesAndLaddersGame *game, int seat) {
    return seat != 0 ? Player_getName(game->players[seat - 1]) : NULL;
}

ChutesStatus chutes_HouseGame_playGame(ChutesAndLaddersGame *game, FILE *out) {
    if (ChutesAndLaddersGame_isOver(game)) {
        return CHUTES_OK;
    }
    while (!ChutesAndLaddersGame_isOver(game)) {
        Move move;
        ChutesStatus status = ChutesAndLaddersGame_playRoll(game, &move);
        if (status == CHUTES_OK && out != NULL) {
            const char *name = nameIn(game, move.seat);
            Transcript_writeMove(out, CHUTES_WORDING_CHUTES, name, &move, game->board);
            status = Transcript_writeRuling(out, name, &move, &houseOf(game)->rules,
                                            nameIn(game, move.bumpedSeat));
        }
        if (status != CHUTES_OK) {
            return status;
        }
    }
    if (out == NULL) {
        return CHUTES_OK;
    }
    return Transcript_writeWin(out, CHUTES_WORDING_CHUTES, chutes_HouseGame_getWinner(game));
}

/* ---- Accessors ---- */

const GameBoard *ChutesAndLaddersGame_getBoard(const ChutesAndLaddersGame *game) {
    return game->board;
}

Rules ChutesAndLaddersGame_getRules(const ChutesAndLaddersGame *game) {
    return houseOf(game)->rules;
}

const char *chutes_HouseGame_getWinner(const ChutesAndLaddersGame *game) {
    const int seat = ChutesAndLaddersGame_getWinnerSeat(game);
    return seat != 0 ? nameIn(game, seat) : "no winner";
}

int ChutesAndLaddersGame_getWinnerSeat(const ChutesAndLaddersGame *game) {
    return ChutesAndLaddersGame_getSeatInPlace(game, 1);
}

int ChutesAndLaddersGame_getSeatInPlace(const ChutesAndLaddersGame *game, int place) {
    return place >= 1 && place <= houseOf(game)->placed ? houseOf(game)->places[place - 1] : 0;
}

int ChutesAndLaddersGame_getSeatInTurn(const ChutesAndLaddersGame *game) {
    if (ChutesAndLaddersGame_isOver(game)) {
        return ChutesAndLaddersGame_getWinnerSeat(game);
    }
    const HouseGame *house = houseOf(game);
    const int front = findSeatAtFront(house);
    for (int passed = 0; passed < game->numberOfPlayers; passed++) {
        const int i = (front - 1 + passed) % game->numberOfPlayers;
        if (!house->waits[i] && Player_getPosition(game->players[i]) != house->rules.lastSquare) {
            return i + 1;
        }
    }
    return front; /* after everyone has missed a turn */
}

bool ChutesAndLaddersGame_missesNextTurn(const ChutesAndLaddersGame *game, int seat) {
    return seat >= 1 && seat <= game->numberOfPlayers && houseOf(game)->waits[seat - 1];
}

long long ChutesAndLaddersGame_getRolls(const ChutesAndLaddersGame *game) {
    return houseOf(game)->rolls;
}

long long ChutesAndLaddersGame_getRollsLeft(const ChutesAndLaddersGame *game) {
    return houseOf(game)->maxRolls - houseOf(game)->rolls;
}

long long ChutesAndLaddersGame_getTurns(const ChutesAndLaddersGame *game) {
    return houseOf(game)->turns;
}
