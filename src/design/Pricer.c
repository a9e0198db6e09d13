#include "Pricer.h"

#include <math.h>
#include <string.h>

/* A change that multiplies or divides landings by more is too near a trap to be priced. */
static const double LARGEST_GAIN = 1e4;

/* A blocked roll counts as landing where it stands. That changes nothing, since no token stands at
 * the start of a jump, and it lets the landings add up to the rolls. */
static void fillRow(Pricer *pricer, const MoveTable *table, int square) {
    double *row = MarkovSolver_getRow(&pricer->solver, square);
    double *costs = row + table->last + 1;
    for (int i = 0; i < table->outcomeCount; i++) {
        const int moved = MoveTable_getLanding(table, square, i);
        const int landing = moved == BLOCKED ? square : moved;
        const int next = table->rests[landing];
        const int ways = table->outcomes[i].ways;
        row[table->mayGetStuck[next] ? table->last : next] += ways; /* those squares go unused */
        costs[landing] += landing < table->last ? ways : 0;
        costs[table->last] += MoveTable_countTurns(table, square, i) * ways;
    }
}

bool chutes_Pricer_init(Pricer *pricer, const MoveTable *table) {
    const int last = table->last;
    *pricer = (Pricer){.last = last,
                       .start = table->rules.start,
                       .turnsPerRoll = 1 - (double)table->againWays / table->ways};
    memcpy(pricer->ends, table->rests, sizeof pricer->ends);
    /* The extra row, of zeros, is for a ladder to the last square. */
    const MarkovShape shape = {.states = last, .exits = 1, .costs = last + 1, .extraRows = 1};
    if (!chutes_MarkovSolver_init(&pricer->solver, shape)) {
        pricer->solver = (MarkovSolver){0};
        return false;
    }
    for (int square = 0; square < last; square++) {
        fillRow(pricer, table, square);
    }
    chutes_MarkovSolver_solve(&pricer->solver);
    return true;
}

void chutes_Pricer_clear(Pricer *pricer) {
    chutes_MarkovSolver_clear(&pricer->solver);
}

/* For a token from that square: its landings by square, and in the last place its turns. */
static inline double *getCounts(const Pricer *pricer, int from) {
    return MarkovSolver_getRow(&pricer->solver, from) + pricer->last + 1;
}

/* One of those counts, without the lifted jump. */
static inline double count(const Pricer *pricer, int from, int column) {
    const Change *lifted = &pricer->lifted;
    const double *counts = getCounts(pricer, from);
    return counts[column] + counts[lifted->square] * lifted->gain *
                                (getCounts(pricer, lifted->newEnd)[column] -
                                 getCounts(pricer, lifted->oldEnd)[column]);
}

static inline Change makeChange(const Pricer *pricer, int square, int oldEnd, int newEnd) {
    const double escape = 1 - count(pricer, newEnd, square) + count(pricer, oldEnd, square);
    const bool isSound = escape > 1 / LARGEST_GAIN && escape < LARGEST_GAIN;
    return (Change){square, oldEnd, newEnd, isSound ? 1 / escape : 0};
}

/* Likewise, and with a further change. */
static inline double countAfter(const Pricer *pricer, const Change *change, int from, int column) {
    return count(pricer, from, column) +
           count(pricer, from, change->square) * change->gain *
               (count(pricer, change->newEnd, column) - count(pricer, change->oldEnd, column));
}

bool chutes_Pricer_lift(Pricer *pricer, int square) {
    pricer->lifted = (Change){0};
    pricer->lifted = makeChange(pricer, square, pricer->ends[square], square);
    return pricer->lifted.gain != 0;
}

double chutes_Pricer_getMean(const Pricer *pricer, int from, int to) {
    const Change change = makeChange(pricer, from, from, to);
    const double mean = countAfter(pricer, &change, pricer->start, pricer->last);
    return change.gain != 0 && mean >= 0.5 ? mean : INFINITY;
}

double chutes_Pricer_getLeastMean(const Pricer *pricer, int from) {
    return count(pricer, pricer->start, pricer->last) -
           count(pricer, pricer->start, from) * count(pricer, from, pricer->last);
}

/* A turn that ends with n turns still to come adds 2n + 1 to the square of the total. */
double chutes_Pricer_getSpread(const Pricer *pricer, int from, int to) {
    const Change change = makeChange(pricer, from, from, to);
    double meanSquare = 1;
    for (int square = 0; square < pricer->last; square++) {
        const int plainEnd = square == pricer->lifted.square ? square : pricer->ends[square];
        const double left =
            countAfter(pricer, &change, square == from ? to : plainEnd, pricer->last);
        meanSquare += countAfter(pricer, &change, pricer->start, square) * pricer->turnsPerRoll *
                      (2 * left + 1);
    }
    const double mean = countAfter(pricer, &change, pricer->start, pricer->last);
    return sqrt(fmax(meanSquare / (mean * mean) - 1, 0));
}

static void apply(Pricer *pricer, Change change) {
    const int last = pricer->last;
    double difference[ALL_SQUARES];
    for (int i = 0; i <= last; i++) {
        difference[i] = getCounts(pricer, change.newEnd)[i] - getCounts(pricer, change.oldEnd)[i];
    }
    for (int from = 0; from < last && change.newEnd != change.oldEnd; from++) {
        double *counts = getCounts(pricer, from);
        const double factor = counts[change.square] * change.gain;
        for (int i = 0; i <= last && factor != 0; i++) {
            counts[i] += factor * difference[i];
        }
    }
    pricer->ends[change.square] = change.newEnd;
}

void chutes_Pricer_putDown(Pricer *pricer, int from, int to) {
    const Change change = makeChange(pricer, from, from, to);
    apply(pricer, pricer->lifted);
    apply(pricer, change);
    pricer->lifted = (Change){0};
}
