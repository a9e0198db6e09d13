#include "Search.h"

#include <math.h>

enum {
    SUGGESTIONS = 48,
    /* The work of each step */
    PRICING = 20,
    JUDGING = 12 /* for each other piece */
};

/* A standard deviation over this share of the mean makes marathons. It leaves a margin below the
 * 0.6 that is promised, because the pricer only estimates. */
static const double WIDEST_SPREAD = 0.57;
static const double MARATHONS = 120;

typedef struct Offer {
    Jump jump;
    double cost;
} Offer;

static const Offer NO_OFFER = {{0, 0}, INFINITY};

double chutes_Search_getMiss(const Search *search, double mean) {
    return fmax(mean / search->aim, search->aim / mean) - 1;
}

static double judgeLooks(Search *search, const Piece *piece, Jump jump, double limit) {
    search->work += (long long)JUDGING * (search->sketch.count + 10);
    return chutes_Sketch_judge(&search->sketch, piece, jump, limit);
}

static double judgeSpread(Search *search, Jump jump) {
    search->work += (long long)PRICING * search->pricer.last;
    const double spread = chutes_Pricer_getSpread(&search->pricer, jump.from, jump.to);
    return MARATHONS * fmax(0, spread - WIDEST_SPREAD);
}

/* The slower parts of a cost are worked out only for a place that may still be the best. */
static void consider(Search *search, const Piece *piece, Offer offer, Offer *best) {
    const double room = best->cost - offer.cost;
    offer.cost += room > 0 ? judgeLooks(search, piece, offer.jump, room) : 0;
    offer.cost += offer.cost < best->cost ? judgeSpread(search, offer.jump) : 0;
    if (offer.cost < best->cost) {
        *best = offer;
    }
}

static Offer price(Search *search, Jump jump) {
    search->work += 10LL * PRICING; /* with finding the place */
    if (jump.from == 0) {
        return NO_OFFER;
    }
    const double mean = chutes_Pricer_getMean(&search->pricer, jump.from, jump.to);
    return (Offer){jump, search->urgency * chutes_Search_getMiss(search, mean)};
}

bool chutes_Search_coverTraps(Search *search, const MoveTable *empty) {
    Sketch *sketch = &search->sketch;
    for (int square = empty->rules.start; square < empty->last; square++) {
        if (!MoveTable_isTrap(empty, square)) {
            continue;
        }
        Piece *piece = &sketch->pieces[search->pinned];
        if (search->pinned++ == sketch->count || piece->isLadder || square == empty->rules.start) {
            return false;
        }
        sketch->isTaken[square] = sketch->isNoStart[square] = false;
        piece->rise = 1;
        Offer best = NO_OFFER;
        for (int i = 0; i < SUGGESTIONS; i++) {
            const Jump jump = chutes_Sketch_suggest(sketch, piece, square);
            const double cost =
                jump.from != 0 ? judgeLooks(search, piece, jump, best.cost) : INFINITY;
            if (cost < best.cost) {
                best = (Offer){jump, cost};
            }
        }
        chutes_Sketch_move(sketch, piece, best.jump);
        sketch->isTaken[square] = true;
    }
    return true;
}

static bool lift(Search *search, Piece *piece) {
    if (piece < search->sketch.pieces + search->pinned ||
        !chutes_Pricer_lift(&search->pricer, piece->jump.from)) {
        return false;
    }
    chutes_Sketch_move(&search->sketch, piece, (Jump){0});
    return true;
}

/* In a new place or, for nowhere, back in the old one. */
static void putDown(Search *search, Piece *piece, Jump old, Jump jump) {
    if (jump.from != 0 && (jump.from != old.from || jump.to != old.to)) {
        search->mean = chutes_Pricer_getMean(&search->pricer, jump.from, jump.to);
        search->work += (long long)search->pricer.last * search->pricer.last;
        chutes_Pricer_putDown(&search->pricer, jump.from, jump.to);
    }
    chutes_Sketch_move(&search->sketch, piece, jump.from != 0 ? jump : old);
}

bool chutes_Search_improve(Search *search, Piece *piece, bool mustMove) {
    const Jump old = piece->jump;
    if (!lift(search, piece)) {
        return old.from != 0;
    }
    Offer best = NO_OFFER;
    consider(search, piece, mustMove ? NO_OFFER : price(search, old), &best);
    for (int i = 0; i < SUGGESTIONS; i++) {
        /* Some keep the start, since a small change is the likelier to help. */
        const Jump jump = chutes_Sketch_suggest(&search->sketch, piece, i % 6 == 0 ? old.from : 0);
        consider(search, piece, price(search, jump), &best);
    }
    putDown(search, piece, old, best.jump);
    return piece->jump.from != 0;
}

bool chutes_Search_finish(Search *search, Piece *piece, double tolerance, double slack) {
    const Jump old = piece->jump;
    if (!lift(search, piece)) {
        return false;
    }
    const Sketch *sketch = &search->sketch;
    const int last = search->pricer.last;
    Offer best = {.cost =
                      judgeLooks(search, piece, old, INFINITY) + judgeSpread(search, old) + slack};
    for (int from = 1; from < last; from++) {
        const int end = piece->isLadder ? last : from;
        const int first = piece->isLadder ? from : 1;
        search->work += sketch->isTaken[from] ? 0 : PRICING * (end - first);
        const bool mayHit =
            chutes_Pricer_getLeastMean(&search->pricer, from) < search->aim + 2 * tolerance;
        for (int to = first; to < end && mayHit && !sketch->isTaken[from]; to++) {
            const Jump jump = {from, to};
            if (Sketch_fits(sketch, piece, jump) &&
                fabs(chutes_Pricer_getMean(&search->pricer, from, to) - search->aim) <= tolerance) {
                consider(search, piece, (Offer){jump, 0}, &best);
            }
        }
    }
    putDown(search, piece, old, best.jump);
    return best.jump.from != 0;
}
