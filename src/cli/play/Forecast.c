#include "Forecast.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "chutes/Odds.h"
#include "chutes/Simulation.h"

enum {
    GAMES = 20000, /* which give a standard error of 0.35 points at most */
    FEWEST_GAMES = 1000,
    MOST_SIMULATED_PLAYERS = CHUTES_MAX_BUMP_PLAYERS,
    STACK_BYTES = 1 << 20,
    SECOND = 1000000000
};

typedef struct Question {
    Move last;
    Token *tokens;
    double *chances;
    Certainty certainty;
    long number;
} Question;

struct Forecast {
    const MoveTable *moves;
    int players;
    pthread_t thread;
    Question inHand; /* this and the next are the thread's own */
    Odds *odds;      /* NULL once they have proved too slow */

    pthread_mutex_t lock; /* for the rest */
    pthread_cond_t changed;
    Question latest;
    bool closing;
};

/* The simulator's first report comes after a tenth of a second, which is long enough. */
static bool stopAtOnce(void *context, long long finished) {
    (void)context;
    (void)finished;
    return false;
}

static Certainty estimate(const Forecast *forecast, Question *question) {
    const int players = forecast->players;
    if (players > MOST_SIMULATED_PLAYERS) {
        return CHANCES_UNKNOWN;
    }
    const SimulationOptions options = {.games = GAMES,
                                       .numberOfPlayers = players,
                                       .onProgress = stopAtOnce,
                                       .tokens = question->tokens,
                                       .lastMove = &question->last};
    Simulation *simulation = NULL;
    const bool known = Simulation_new(&simulation, forecast->moves, &options) == CHUTES_OK &&
                       simulation->games >= FEWEST_GAMES;
    for (int i = 0; known && i < players; i++) {
        question->chances[i] = (double)simulation->wins[i] / (double)simulation->games;
    }
    Simulation_free(simulation);
    return known ? CHANCES_ESTIMATED : CHANCES_UNKNOWN;
}

static Certainty answer(Forecast *forecast, Question *question) {
    if (forecast->odds != NULL && Odds_getChances(forecast->odds, question->tokens, &question->last,
                                                  question->chances) == CHUTES_OK) {
        return CHANCES_EXACT;
    }
    Odds_free(forecast->odds);
    forecast->odds = NULL;
    return estimate(forecast, question);
}

static void *work(void *argument) {
    Forecast *forecast = argument;
    Question *inHand = &forecast->inHand;
    Question *latest = &forecast->latest;
    const size_t players = (size_t)forecast->players;
    Odds_new(&forecast->odds, forecast->moves,
             forecast->players); /* on failure, there are estimates */
    pthread_mutex_lock(&forecast->lock);
    while (!forecast->closing) {
        if (inHand->number == latest->number) {
            pthread_cond_wait(&forecast->changed, &forecast->lock);
            continue;
        }
        inHand->number = latest->number;
        inHand->last = latest->last;
        memcpy(inHand->tokens, latest->tokens, players * sizeof(Token));
        pthread_mutex_unlock(&forecast->lock);
        const Certainty certainty = answer(forecast, inHand);
        pthread_mutex_lock(&forecast->lock);
        if (inHand->number == latest->number) {
            latest->certainty = certainty;
            memcpy(latest->chances, inHand->chances, players * sizeof(double));
            pthread_cond_broadcast(&forecast->changed);
        }
    }
    pthread_mutex_unlock(&forecast->lock);
    Odds_free(forecast->odds);
    return NULL;
}

/* The thread blocks every signal, so that Ctrl-C and a resized window wake the main one. */
static bool startThread(Forecast *forecast) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    const bool started = pthread_create(&forecast->thread, &attributes, work, forecast) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

static void release(Forecast *forecast) {
    free(forecast->inHand.tokens);
    free(forecast->inHand.chances);
    free(forecast);
}

Forecast *Forecast_new(const MoveTable *moves, int players) {
    Forecast *forecast = malloc(sizeof *forecast);
    if (forecast == NULL) {
        return NULL;
    }
    *forecast = (Forecast){.moves = moves,
                           .players = players,
                           .lock = PTHREAD_MUTEX_INITIALIZER,
                           .changed = PTHREAD_COND_INITIALIZER};
    Token *tokens = forecast->inHand.tokens = calloc(2 * (size_t)players, sizeof *tokens);
    double *chances = forecast->inHand.chances = calloc(2 * (size_t)players, sizeof *chances);
    if (tokens != NULL && chances != NULL) {
        forecast->latest = (Question){.tokens = tokens + players, .chances = chances + players};
        if (startThread(forecast)) {
            return forecast;
        }
    }
    release(forecast);
    return NULL;
}

void Forecast_free(Forecast *forecast) {
    if (forecast != NULL) {
        pthread_mutex_lock(&forecast->lock);
        forecast->closing = true;
        pthread_cond_broadcast(&forecast->changed);
        pthread_mutex_unlock(&forecast->lock);
        pthread_join(forecast->thread, NULL);
        release(forecast);
    }
}

void Forecast_ask(Forecast *forecast, const Token *tokens, Move last) {
    if (forecast != NULL) {
        pthread_mutex_lock(&forecast->lock);
        Question *latest = &forecast->latest;
        latest->number++;
        latest->last = last;
        latest->certainty = CHANCES_PENDING;
        memcpy(latest->tokens, tokens, (size_t)forecast->players * sizeof *tokens);
        pthread_cond_broadcast(&forecast->changed);
        pthread_mutex_unlock(&forecast->lock);
    }
}

Certainty Forecast_await(Forecast *forecast, int milliseconds, double *chances) {
    if (forecast == NULL) {
        return CHANCES_UNKNOWN;
    }
    struct timespec due;
    clock_gettime(CLOCK_REALTIME, &due);
    const long long nanoseconds = due.tv_nsec + milliseconds * (SECOND / 1000LL);
    due.tv_sec += (time_t)(nanoseconds / SECOND);
    due.tv_nsec = (long)(nanoseconds % SECOND);
    pthread_mutex_lock(&forecast->lock);
    while (forecast->latest.certainty == CHANCES_PENDING &&
           pthread_cond_timedwait(&forecast->changed, &forecast->lock, &due) == 0) {
    }
    const Certainty certainty = forecast->latest.certainty;
    if (certainty == CHANCES_EXACT || certainty == CHANCES_ESTIMATED) {
        memcpy(chances, forecast->latest.chances, (size_t)forecast->players * sizeof *chances);
    }
    pthread_mutex_unlock(&forecast->lock);
    return certainty;
}
