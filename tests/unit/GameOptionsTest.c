#include <string.h>

#include "support.h"

static ChutesStatus tryOptions(GameOptions options) {
    ChutesAndLaddersGame *game = NULL;
    const ChutesStatus status = ChutesAndLaddersGame_newWithOptions(&game, &options);
    ck_assert((game != NULL) == (status == CHUTES_OK));
    ChutesAndLaddersGame_free(game);
    return status;
}

START_TEST(namesAreOneToAHundredBytes) {
    char name[102] = {0};
    ck_assert_int_eq(GameOptions_checkName(name), CHUTES_BAD_NAME_LENGTH);
    memset(name, 'x', 100);
    ASSERT_OK(GameOptions_checkName(name));
    name[100] = 'x';
    ck_assert_int_eq(GameOptions_checkName(name), CHUTES_BAD_NAME_LENGTH);
}
END_TEST

START_TEST(namesTakeAnyScriptButNoControls) {
    const char *good[] = {"x", "%s%n", "Þór 7", "小红", "Ā", "\xDE\xF3r", "a\xC2\xA0z", "~"};
    const char *bad[] = {"a\n", "\x1B[2J", "\x1F", "a\x7F", "\xC2\x80", "a\xC2\x9F"};
    for (int i = 0; i < COUNT(good); i++) {
        ASSERT_OK(GameOptions_checkName(good[i]));
    }
    for (int i = 0; i < COUNT(bad); i++) {
        ck_assert_int_eq(GameOptions_checkName(bad[i]), CHUTES_CONTROL_IN_NAME);
    }
}
END_TEST

START_TEST(aSeatWithNoNameIsNumberedAndTheCapGrowsWithThePlayers) {
    const char *const names[] = {"Red", NULL, "Red"};
    ChutesAndLaddersGame *game = NULL;
    ASSERT_OK(ChutesAndLaddersGame_newWithOptions(
        &game, &(GameOptions){.numberOfPlayers = 3, .names = names}));
    ck_assert_str_eq(Player_getName(ChutesAndLaddersGame_getPlayer(game, 2)), "Player 2");
    ck_assert_str_eq(Player_getName(ChutesAndLaddersGame_getPlayer(game, 3)), "Red");
    ck_assert_int_eq(ChutesAndLaddersGame_getRollsLeft(game), 1500000);
    ChutesAndLaddersGame_free(game);
}
END_TEST

START_TEST(badOptionsGiveAStatusAndNoGame) {
    const char *const names[] = {"", "Blue"};
    GameBoard *loop = newBoard(10, "2 5  5 2");
    RollSource *seven = newScript("1 7");
    ck_assert_int_eq(tryOptions((GameOptions){.names = names}), CHUTES_BAD_PLAYER_COUNT);
    ck_assert_int_eq(tryOptions((GameOptions){.names = names, .numberOfPlayers = 2}),
                     CHUTES_BAD_NAME_LENGTH);
    ck_assert_int_eq(tryOptions((GameOptions){.maxRolls = -1}), CHUTES_BAD_OPTION);
    ck_assert_int_eq(tryOptions((GameOptions){.rules.dice = 4}), CHUTES_BAD_DICE);
    ck_assert_int_eq(tryOptions((GameOptions){.source = seven}), CHUTES_BAD_FACE);
    ASSERT_OK(tryOptions((GameOptions){.source = seven, .rules.sides = 7}));
    ck_assert_int_eq(tryOptions((GameOptions){.board = loop, .rules.chain = true}),
                     CHUTES_JUMP_LOOP);
    ASSERT_OK(tryOptions((GameOptions){.board = loop}));
    const Rules noSeven = {.weightCount = 7, .weights = {1, 1}};
    ck_assert_int_eq(tryOptions((GameOptions){.source = seven, .rules = noSeven}), CHUTES_BAD_FACE);
    ASSERT_OK(tryOptions((GameOptions){.numberOfPlayers = 32, .rules.bump = true}));
    ck_assert_int_eq(tryOptions((GameOptions){.numberOfPlayers = 33, .rules.bump = true}),
                     CHUTES_TOO_MANY_TO_BUMP);
    GameBoard_free(loop);
    RollSource_free(seven);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, namesAreOneToAHundredBytes);
    tcase_add_test(tests, namesTakeAnyScriptButNoControls);
    tcase_add_test(tests, aSeatWithNoNameIsNumberedAndTheCapGrowsWithThePlayers);
    tcase_add_test(tests, badOptionsGiveAStatusAndNoGame);
}
