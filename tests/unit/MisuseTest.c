/* A caller's bug stops at an assert, before any memory is misread. */
#include <signal.h>

#include "chutes/AnalysisSvg.h"
#include "chutes/RulesText.h"
#include "chutes/Simulation.h"
#include "support.h"

START_TEST(rulesWithNoSuchValue) {
    RulesText_summarize(&(Rules){.overshoot = (Overshoot)77});
}
END_TEST

START_TEST(aTurnThatBeganOffTheBoard) {
    const Rules rules = {.again = CHUTES_AGAIN_SIX, .threeSixes = CHUTES_SIXES_CANCEL};
    const Move last = {.rollsAgain = true, .rollInTurn = 1, .turnFrom = 5000};
    Simulation *simulation = NULL;
    Simulation_new(&simulation, newTable(100, NULL, rules),
                   &(SimulationOptions){.lastMove = &last});
}
END_TEST

START_TEST(theAnalysisOfAnotherBoard) {
    Analysis *analysis = NULL;
    ASSERT_OK(Analysis_new(&analysis, newTable(10, "", (Rules){0}), NULL));
    AnalysisSvg_write(tmpfile(), analysis, newBoard(100, ""), NULL, NULL, 0);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test_raise_signal(tests, rulesWithNoSuchValue, SIGABRT);
    tcase_add_test_raise_signal(tests, aTurnThatBeganOffTheBoard, SIGABRT);
    tcase_add_test_raise_signal(tests, theAnalysisOfAnotherBoard, SIGABRT);
}
