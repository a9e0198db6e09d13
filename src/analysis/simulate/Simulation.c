/* Shares the games out among threads. Each block of games has its own random stream, so it does not
 * matter which thread plays it. */
#define _POSIX_C_SOURCE 200809L
#include "chutes/Simulation.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "Kernels.h"
#include "analysis/exact/Means.h"
#include "chutes/GameOptions.h"

const char CHUTES_NO_THREAD[] = "no thread could be started";

enum {
    DEFAULT_GAMES = 1000000,
    GAMES_IN_LANE = 256,      /* in a block: enough that lanes seldom stand empty at its end */
    STACK_BYTES = 256 * 1024, /* the default, times many threads, would break a memory limit */
    CACHE_LINE = 128,
    REPORT_NANOSECONDS = 100000000,
    REPORTS_OF_GRACE = 4, /* after a stop, for the games under way to finish */
    SECOND = 1000000000
};

typedef struct Job {
    SimulationOptions options;
    Plan plan;
    Kernel *kernel;
    int blockGames;
    char padding[CACHE_LINE]; /* keeps what is read all the time apart from what is written */
    atomic_llong nextBlock;
    atomic_bool passedCap;
    pthread_mutex_t lock;
    pthread_cond_t workerEnded;
    int workersEnded;
} Job;

/* One allocation, padded so that no two threads write to the same cache line. */
typedef struct Worker {
    Job *job;
    pthread_t thread;
    Scorecard card;
    long long wins[]; /* twice: the card's, and a copy from before the block; then the padding */
} Worker;

/* A block that is given up is taken off the card whole. Keeping only its short games would be a
 * bias. */
static void playBlock(Worker *worker, Sfc64 random, int games) {
    Job *job = worker->job;
    Scorecard *card = &worker->card;
    const size_t bytes = (size_t)job->plan.players * sizeof *card->wins;
    const Tally turns = card->turns;
    const Tally rolls = card->rolls;
    const long long played = atomic_load(&card->games);
    memcpy(card->wins + job->plan.players, card->wins, bytes);
    if (job->kernel(&job->plan, random, games, card)) {
        return;
    }
    if (!atomic_load(&job->plan.giveUp)) {
        atomic_store(&job->passedCap, true);
        atomic_store(&job->plan.stop, true);
    }
    card->turns = turns;
    card->rolls = rolls;
    atomic_store(&card->games, played);
    memcpy(card->wins, card->wins + job->plan.players, bytes);
}

static void *work(void *argument) {
    Worker *worker = argument;
    Job *job = worker->job;
    const int blockGames = job->blockGames;
    while (!atomic_load(&job->plan.stop)) {
        const long long block = atomic_fetch_add(&job->nextBlock, 1);
        const long long left = job->options.games - block * blockGames;
        if (left <= 0) {
            break;
        }
        const Sfc64 random = Sfc64_make(job->options.seed, (uint64_t)block);
        playBlock(worker, random, left < blockGames ? (int)left : blockGames);
    }
    pthread_mutex_lock(&job->lock);
    job->workersEnded++;
    pthread_cond_signal(&job->workerEnded);
    pthread_mutex_unlock(&job->lock);
    return NULL;
}

static Worker *newWorker(Job *job) {
    const size_t players = (size_t)job->options.numberOfPlayers;
    Worker *worker = calloc(1, sizeof *worker + 2 * players * sizeof(long long) + CACHE_LINE);
    if (worker != NULL) {
        worker->job = job;
        worker->card.wins = worker->wins;
    }
    return worker;
}

/* Returns how many started. If the system allows fewer than were asked for, those do it all. */
static int startWorkers(Worker *const *workers, int count) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return 0;
    }
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int started = 0;
    while (started < count &&
           pthread_create(&workers[started]->thread, &attributes, work, workers[started]) == 0) {
        started++;
    }
    pthread_attr_destroy(&attributes);
    return started;
}

/* Waits until the workers have ended, or until a report is due. */
static bool awaitWorkers(Job *job, int count) {
    struct timespec due;
    clock_gettime(CLOCK_REALTIME, &due);
    due.tv_sec += (due.tv_nsec + REPORT_NANOSECONDS) / SECOND;
    due.tv_nsec = (due.tv_nsec + REPORT_NANOSECONDS) % SECOND;
    pthread_mutex_lock(&job->lock);
    while (job->workersEnded < count &&
           pthread_cond_timedwait(&job->workerEnded, &job->lock, &due) == 0) {
    }
    const bool ended = job->workersEnded == count;
    pthread_mutex_unlock(&job->lock);
    return ended;
}

static long long countGames(Worker *const *workers, int count) {
    long long games = 0;
    for (int i = 0; i < count; i++) {
        games += atomic_load(&workers[i]->card.games);
    }
    return games;
}

static ChutesStatus runWorkers(Job *job, Worker *const *workers, int count) {
    const SimulationOptions *options = &job->options;
    const int started = startWorkers(workers, count);
    for (int grace = REPORTS_OF_GRACE; !awaitWorkers(job, started);) {
        if (atomic_load(&job->plan.stop)) {
            atomic_store(&job->plan.giveUp, --grace <= 0);
        } else if (options->onProgress != NULL &&
                   !options->onProgress(options->context, countGames(workers, started))) {
            atomic_store(&job->plan.stop, true);
        }
    }
    for (int i = 0; i < started; i++) {
        pthread_join(workers[i]->thread, NULL);
    }
    if (atomic_load(&job->passedCap)) {
        return CHUTES_ROLL_LIMIT;
    }
    return started > 0 ? CHUTES_OK : CHUTES_NO_THREAD;
}

/* The kernels count the players from the first to move. This gives that player's seat, less 1. */
static int findSeatIndex(const SimulationOptions *options, int waited) {
    const int players = options->numberOfPlayers;
    return (Move_getNextSeat(options->lastMove, players) - 1 + waited) % players;
}

static void addUpScores(Simulation *simulation, Worker *const *workers, int count) {
    Tally turns = {0};
    Tally rolls = {0};
    for (int i = 0; i < count; i++) {
        const Scorecard *card = &workers[i]->card;
        Tally_merge(&turns, card->turns);
        Tally_merge(&rolls, card->rolls);
        for (int waited = 0; waited < simulation->numberOfPlayers; waited++) {
            simulation->wins[findSeatIndex(&workers[i]->job->options, waited)] +=
                card->wins[waited];
        }
    }
    simulation->games = countGames(workers, count);
    simulation->turns = Tally_estimate(&turns, simulation->games);
    simulation->rolls = Tally_estimate(&rolls, simulation->games);
}

static Token findToken(const MoveTable *table, const SimulationOptions *options, int waited) {
    if (options->tokens == NULL) {
        return (Token){.square = table->rules.start};
    }
    return options->tokens[findSeatIndex(options, waited)];
}

static void makePlan(Plan *plan, const MoveTable *table, const SimulationOptions *options) {
    plan->table = table;
    plan->players = options->numberOfPlayers;
    for (int i = 0; i < plan->players; i++) {
        const Token token = findToken(table, options, i);
        plan->starts[i] = (uint16_t)(token.square + (token.missesTurn ? END_WAITS : 0));
    }
    const Move *last = options->lastMove;
    const bool inMidTurn = last != NULL && last->rollsAgain && table->hasPenalty;
    assert(!inMidTurn || (last->rollInTurn >= 0 && last->rollInTurn <= MOST_SIXES));
    assert(!inMidTurn || (last->turnFrom >= 0 && last->turnFrom < table->last));
    plan->sixes = inMidTurn ? last->rollInTurn : 0;
    plan->turnFrom = inMidTurn ? last->turnFrom : plan->starts[0];
    /* Only a token alone, from the start of a turn, is known to finish. */
    const bool isCapped = MoveTable_tokensMeet(table, plan->players) || plan->sixes > 0;
    plan->mostRolls =
        isCapped ? (uint64_t)CHUTES_ROLLS_PER_PLAYER * (uint64_t)plan->players : UINT64_MAX;
}

static ChutesStatus chooseKernel(Job *job) {
    Plan *plan = &job->plan;
    if (!chutes_ByteTable_init(&plan->byteTable, plan->table, plan->players)) {
        job->kernel = chutes_GeneralKernel_play;
        job->blockGames = GAMES_IN_LANE * chutes_GeneralKernel_countLanes(plan->players);
        return chutes_RollTable_init(&plan->rollTable, plan->table, plan->players);
    }
    job->kernel = chutes_VectorKernel_choose();
    job->blockGames = GAMES_IN_LANE * VECTOR_LANES;
    return CHUTES_OK;
}

static ChutesStatus simulate(Simulation *simulation, const MoveTable *table,
                             const SimulationOptions *options) {
    Job job = {.options = *options,
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .workerEnded = PTHREAD_COND_INITIALIZER};
    Worker *workers[CHUTES_MAX_THREADS] = {NULL};
    makePlan(&job.plan, table, options);
    ChutesStatus status = chooseKernel(&job);
    for (int i = 0; i < options->threads && status == CHUTES_OK; i++) {
        workers[i] = newWorker(&job);
        status = workers[i] != NULL ? CHUTES_OK : CHUTES_OUT_OF_MEMORY;
    }
    if (status == CHUTES_OK) {
        status = runWorkers(&job, workers, options->threads);
        addUpScores(simulation, workers, options->threads);
    }
    for (int i = 0; i < options->threads; i++) {
        free(workers[i]);
    }
    chutes_RollTable_clear(&job.plan.rollTable);
    pthread_cond_destroy(&job.workerEnded);
    pthread_mutex_destroy(&job.lock);
    return status;
}

/* Under bumping a trapped token may be freed, so there it is the cap on rolls that ends a game. */
static ChutesStatus checkStarts(const MoveTable *table, const SimulationOptions *options) {
    const bool meet = MoveTable_tokensMeet(table, options->numberOfPlayers);
    Means means;
    ChutesStatus status = chutes_Means_find(&means, table);
    chutes_Means_clear(&means);
    for (int i = 0; i < options->numberOfPlayers && status == CHUTES_OK; i++) {
        const Token token = findToken(table, options, i);
        if (!MoveTable_allowsToken(table, token)) {
            status = CHUTES_INDEX_OUT_OF_BOUNDS;
        } else if (!MoveTable_isSafe(table, token.square)) {
            status = meet && MoveTable_isWinnable(table) ? CHUTES_OK : CHUTES_MAY_NEVER_FINISH;
        } else if (means.rollsLeft[token.square] > CHUTES_MAX_MEAN_ROLLS) {
            status = CHUTES_TOO_COSTLY;
        }
    }
    return status;
}

static ChutesStatus checkRequest(const MoveTable *table, const SimulationOptions *options) {
    const ChutesStatus seated = GameOptions_checkPlayers(options->numberOfPlayers, &table->rules);
    if (seated != CHUTES_OK) {
        return seated;
    }
    if (options->games < 1 || options->games > CHUTES_MAX_GAMES || options->threads < 1 ||
        options->threads > CHUTES_MAX_THREADS) {
        return CHUTES_BAD_OPTION;
    }
    return checkStarts(table, options);
}

ChutesStatus Simulation_new(Simulation **simulation, const MoveTable *table,
                            const SimulationOptions *options) {
    *simulation = NULL;
    SimulationOptions request = options != NULL ? *options : (SimulationOptions){0};
    if (request.games == 0) {
        request.games = DEFAULT_GAMES;
    }
    if (request.numberOfPlayers == 0 && request.tokens == NULL) {
        request.numberOfPlayers = 2;
    }
    if (request.threads == 0) {
        request.threads = 1;
    }
    ChutesStatus status = checkRequest(table, &request);
    if (status != CHUTES_OK) {
        return status;
    }
    Simulation *result = calloc(1, sizeof *result);
    if (result == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    result->numberOfPlayers = request.numberOfPlayers;
    result->wins = calloc((size_t)request.numberOfPlayers, sizeof *result->wins);
    status = result->wins != NULL ? simulate(result, table, &request) : CHUTES_OUT_OF_MEMORY;
    if (status == CHUTES_OK) {
        *simulation = result;
    } else {
        Simulation_free(result);
    }
    return status;
}

void Simulation_free(Simulation *simulation) {
    if (simulation != NULL) {
        free(simulation->wins);
        free(simulation);
    }
}
