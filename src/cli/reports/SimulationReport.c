#include "SimulationReport.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "AnalysisData.h"
#include "Heading.h"
#include "cli/base/Numeral.h"
#include "cli/base/Prose.h"

/* 95% of a normal distribution lies within this many standard deviations of its mean. */
static const double Z_95 = 1.959963984540054;

/* NAN stands for a figure that is not known. */
typedef struct Row {
    double estimate;
    double low;
    double high;
    double exact;
    const char *unit;
} Row;

static Numeral format(double value, int decimals, const char *unit) {
    Numeral numeral = {"-"};
    if (!isnan(value)) {
        snprintf(numeral.text, sizeof numeral.text, "%.*f%s", decimals, value, unit);
    }
    return numeral;
}

static void printRow(const char *label, Row row) {
    /* Enough decimals to show two digits of the interval's width. */
    const double width = row.high - row.low;
    const int decimals = width > 0 ? (int)fmin(fmax(1 - floor(log10(width)), 2), 7) : 2;
    char interval[100] = "-";
    if (!isnan(width)) {
        snprintf(interval, sizeof interval, "%s to %s", format(row.low, decimals, row.unit).text,
                 format(row.high, decimals, row.unit).text);
    }
    printf("%-16s %14s %30s %14s\n", label, format(row.estimate, decimals, row.unit).text, interval,
           format(row.exact, decimals, row.unit).text);
}

/* Student's t in place of Z_95: from a table, and then from Fisher's series, which is within 0.2%.
 */
static double quantileFor(long long freedom) {
    static const double FIRST[] = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262};
    if (freedom <= (long long)(sizeof FIRST / sizeof FIRST[0])) {
        return FIRST[freedom - 1];
    }
    const double n = (double)freedom;
    const double zz = Z_95 * Z_95;
    return Z_95 * (1 + (zz + 1) / (4 * n) + (5 * zz * zz + 16 * zz + 3) / (96 * n * n));
}

static Row rowOfMean(Estimate estimate, long long games, double exact) {
    const double margin = games > 1 ? quantileFor(games - 1) * estimate.standardError : NAN;
    return (Row){estimate.mean, fmax(estimate.mean - margin, 0), estimate.mean + margin, exact, ""};
}

/* Wilson's interval, which stays sound for a seat that wins rarely or never. */
static Row rowOfWins(long long wins, long long games, double exact) {
    const double share = (double)wins / (double)games;
    const double weight = Z_95 * Z_95 / (double)games;
    const double centre = (share + weight / 2) / (1 + weight);
    const double margin = sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight);
    return (Row){100 * share, 100 * fmax(centre - margin, 0), 100 * (centre + margin), 100 * exact,
                 "%"};
}

void SimulationReport_print(const Simulation *simulation, const GameFigures *exact, uint64_t seed,
                            const int *squares, const Setup *setup) {
    const long long games = simulation->games;
    Heading_print(setup);
    printf("Games: %s, for %d player%s, with seed %" PRIu64 "\n", Numeral_grouped(games).text,
           simulation->numberOfPlayers, Numeral_plural(simulation->numberOfPlayers), seed);
    if (squares != NULL) {
        Prose from = {0};
        for (int i = 0; i < simulation->numberOfPlayers; i++) {
            Prose_add(&from, "%s %d", i == 0 ? "From squares:" : ",", squares[i]);
        }
        Prose_print(&from);
    }
    if (setup->rules.places) {
        puts("Each game is counted up to its first finish.");
    }
    putchar('\n');
    printf("%-16s %14s %30s %14s\n", "", "Simulated", "95% interval", "Exact");
    printRow("Turns in a game",
             rowOfMean(simulation->turns, games, exact->known ? exact->meanTurns : NAN));
    printRow("Rolls in a game",
             rowOfMean(simulation->rolls, games, exact->known ? exact->meanRolls : NAN));
    for (int i = 0; i < simulation->numberOfPlayers; i++) {
        char label[32];
        snprintf(label, sizeof label, "Seat %d wins", i + 1);
        printRow(label, rowOfWins(simulation->wins[i], games, exact->known ? exact->win[i] : NAN));
    }
}

void SimulationReport_printJson(const Simulation *simulation, const GameFigures *exact,
                                uint64_t seed, const Rules *rules) {
    printf("{\"games\":%lld,\"seed\":%" PRIu64 ",\"seed_text\":\"%" PRIu64 "\",\"wins\":[",
           simulation->games, seed, seed);
    for (int i = 0; i < simulation->numberOfPlayers; i++) {
        printf("%s%lld", i > 0 ? "," : "", simulation->wins[i]);
    }
    printf(
        "],\"mean_turns\":%s,\"mean_rolls\":%s,\"stderr_turns\":%s,\"stderr_rolls\":%s,\"exact\":",
        Numeral_exact(simulation->turns.mean).text, Numeral_exact(simulation->rolls.mean).text,
        Numeral_exactOrNull(simulation->turns.standardError, simulation->games > 1).text,
        Numeral_exactOrNull(simulation->rolls.standardError, simulation->games > 1).text);
    AnalysisData_printGameJson(exact, rules);
    puts("}");
}
