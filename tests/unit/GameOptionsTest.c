#include <string.h>

#include "support.h"

static ChutesStatus tryOptions(GameOptions options) {
    HouseGame *game = NULL;
    const ChutesStatus status = HouseGame_new(&game, &options);
    ck_assert((game != NULL) == (status == CHUTES_OK));
    HouseGame_free(game);
    return status;
}

START_TEST(namesAreOneToAHundredBytes) {
    char name[102] = {0};
    ASSERT_STATUS(GameOptions_checkName(name), CHUTES_BAD_NAME_LENGTH);
    memset(name, 'x', 100);
    ASSERT_OK(GameOptions_checkName(name));
    name[100] = 'x';
    ASSERT_STATUS(GameOptions_checkName(name), CHUTES_BAD_NAME_LENGTH);
}
END_TEST

START_TEST(namesTakeAnyScriptButNoControls) {
    const char *good[] = {"x", "%s%n", "Þór 7", "小红", "Ā", "\xDE\xF3r", "a\xC2\xA0z", "~"};
    /* NOLINTBEGIN(misc-misleading-bidirectional): the overrides are what is tested */
    const char *bad[] = {"a\n",      "\x1B[2J",   "\x1F",           "a\x7F",
                         "\xC2\x80", "a\xC2\x9F", "a\xE2\x80\xAEz", "\xE2\x81\xA7z"};
    /* NOLINTEND(misc-misleading-bidirectional) */
    for (int i = 0; i < COUNT(good); i++) {
        ASSERT_OK(GameOptions_checkName(good[i]));
    }
    for (int i = 0; i < COUNT(bad); i++) {
        ASSERT_STATUS(GameOptions_checkName(bad[i]), CHUTES_CONTROL_IN_NAME);
    }
}
END_TEST

START_TEST(aSeatWithNoNameIsNumberedAndTheCapGrowsWithThePlayers) {
    const char *const names[] = {"Red", NULL, "Red"};
    HouseGame *game = NULL;
    Board *endless = newBoard(10, "1 0  2 0  3 0  4 0  5 0  6 0");
    const GameOptions options = {.numberOfPlayers = 3, .names = names, .board = endless};
    ASSERT_OK(HouseGame_new(&game, &options));
    ck_assert_str_eq(HouseGame_getName(game, 2), "Player 2");
    ck_assert_str_eq(HouseGame_getName(game, 3), "Red");
    ASSERT_STATUS(HouseGame_playGame(game, NULL), CHUTES_ROLL_LIMIT);
    ck_assert_int_eq(HouseGame_getRolls(game), 1500000);
    Board_free(endless);
    HouseGame_free(game);
}
END_TEST

START_TEST(badOptionsGiveAStatusAndNoGame) {
    const char *const names[] = {"", "Blue"};
    Board *loop = newBoard(10, "2 5  5 2");
    ASSERT_STATUS(tryOptions((GameOptions){.names = names}), CHUTES_BAD_PLAYER_COUNT);
    ASSERT_STATUS(tryOptions((GameOptions){.names = names, .numberOfPlayers = 2}),
                  CHUTES_BAD_NAME_LENGTH);
    ASSERT_STATUS(tryOptions((GameOptions){.maxRolls = -1}), CHUTES_BAD_OPTION);
    ASSERT_STATUS(tryOptions((GameOptions){.rules.dice = 4}), CHUTES_BAD_DICE);
    ASSERT_STATUS(tryOptions((GameOptions){.board = loop, .rules.chain = true}), CHUTES_JUMP_LOOP);
    ASSERT_OK(tryOptions((GameOptions){.board = loop}));
    ASSERT_OK(tryOptions((GameOptions){.numberOfPlayers = 32, .rules.bump = true}));
    ASSERT_STATUS(tryOptions((GameOptions){.numberOfPlayers = 33, .rules.bump = true}),
                  CHUTES_TOO_MANY_TO_BUMP);
    Board_free(loop);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_test(tests, namesAreOneToAHundredBytes);
    tcase_add_test(tests, namesTakeAnyScriptButNoControls);
    tcase_add_test(tests, aSeatWithNoNameIsNumberedAndTheCapGrowsWithThePlayers);
    tcase_add_test(tests, badOptionsGiveAStatusAndNoGame);
}
