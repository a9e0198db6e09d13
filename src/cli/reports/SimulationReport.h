/* A simulation beside the exact figures, on standard output. It must have a game or more. */
#ifndef CHUTES_SIMULATION_REPORT_H
#define CHUTES_SIMULATION_REPORT_H

#include "chutes/Analysis.h"
#include "chutes/Simulation.h"
#include "cli/base/Setup.h"

void SimulationReport_print(const Simulation *simulation, const GameFigures *exact, uint64_t seed,
                            const int *squares, const Setup *setup);
void SimulationReport_printJson(const Simulation *simulation, const GameFigures *exact,
                                uint64_t seed, const Rules *rules);

#endif
