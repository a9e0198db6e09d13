#include "chutes/BoardFile.h"

#include <stdlib.h>
#include <string.h>

#include "support.h"

static const char *messages;

static ChutesStatus readBytes(Board **board, const char *bytes, size_t length, int size) {
    FILE *in = tmpfile();
    ck_assert_uint_eq(fwrite(bytes, 1, length, in), length);
    rewind(in);
    const BoardFileOptions options = {.size = size, .messages = tmpfile(), .name = "f"};
    BoardDetails_clear(&lastDetails);
    const ChutesStatus status = BoardFile_read(board, &(Rules){0}, &lastDetails, in, &options);
    fclose(in);
    messages = closeAndRead(options.messages);
    return status;
}

static void expectBoard(const char *bytes, size_t length, int size, const char *jumps) {
    Board *board = NULL;
    ck_assert_msg(readBytes(&board, bytes, length, 0) == CHUTES_OK, "%s", messages);
    Board *expected = newBoard(size, jumps);
    assertSameBoard(board, expected);
    Board_free(board);
    Board_free(expected);
}

static void expectError(const char *bytes, size_t length, const char *place, const char *cause) {
    Board *board = NULL;
    ASSERT_STATUS(readBytes(&board, bytes, length, 0), CHUTES_BAD_BOARD_FILE);
    ck_assert_ptr_null(board);
    const char *error = strstr(messages, place);
    ck_assert_msg(error != NULL && strstr(error, cause) != NULL, "%s", messages);
}

/* Each of these is a ladder from 4 to 14 and a chute from 16 to 6. */
static const char *const SAME_BOARD[] = {
    "4 14\n16 6",
    "4\t14\r16\t\t6\r",
    "4,14,16,6",
    "4 14, 16 6;\n",
    "4,14;16,6",
    "4;14 16;6",
    "4:14 16 - 6",
    "4->14, 16 => 6",
    "4→14 16–6",
    "4 TO 14\n16to6",
    "04 14.0\n16.00 6",
    "4 14\n4 14\n16 6",
    "4\302\24014\n16\302\2406",
    "# \xFF\x01 9 31\n4 14 # 5 6\n16 6#",
    "Caf\xE9 \x01 board!\nSnakes and Ladders\n4 14\n16 6",
    "\"Welcome to our game\",,\n,,\n4,14,\n,,\n16,6,",
    "From here to eternity\n4 14\n16 6",
    "Size matters\n4 14\n16 6",
    "From,To\n4,14\n16,6",
    "Ladder top,Ladder bottom,Snake tail,Snake head\n14,4,6,16",
    "type,head,tail\nladder,14,4\nsnake,16,6",
    "/* 9 31\n   21 42 */ 4 14 // 5 6\n16 /* to */ 6",
    "head,tail\nladder 4 to 14\nsnake from 16 to 6",
    "- 4 14\n* 16 -> 6",
    "**Ladders**\n\n- 4 to 14\n\n**Snakes**\n\n- 16 to 6",
    "| From | To |\n|---|---|\n| 4 | 14 |\n| 16 | 6 |",
    "ladders:\n- - 4\n  - 14\nsnakes:\n- - 16\n  - 6",
    "name: Ours\nladders:\n  4: 14\nsnakes:\n  - head: 16\n    tail: 6",
    "var ladders = map[int]int{4: 14}\nvar snakes = map[int]int{16: 6}",
    "static final int[][] LADDERS = new int[][] {{4, 14}};\nint[][] snakes = {{16, 6}};",
    "export const jumps: Record<number, number> = { 4: 14, 16: 6 } as const;",
    "const ladders = new Map([[4, 14]]);\nconst snakes = new Map([[16, 6]]);",
    "jump[4] = 14; jump[16] = 6;",
    "ladders[4] = 14\nsnakes[16] = 6\nsnakes[16] = 6",
    "<?php\n$ladders = [4 => 14];\n$snakes = array(16 => 6);\n?>",
    "const LADDERS: [(u8, u8); 1] = [(4, 14)];\nconst SNAKES: &[(u8, u8)] = &[(16, 6)];",
    "let jumps: HashMap<u8, u8> = HashMap::from([(4, 14), (16, 6)]);",
    "std::map<int, int> jumps = {{4, 14}, {16, 6}};",
    "int jumps[101] = { [4] = 14, [16] = 6 };",
    "Our board, from start to finish\n4 14, 16 6",
    "From the start\nThe Snake Board\n4 14\n16 6",
    "Ending position,Starting position\n14,4\n6,16",
    "Ends at;startsquare\n14;4\n6;16",
    "end_pos start_pos\n14 4\n6 16",
    "from,type,to\n4,ladder,14\n16,snake,6",
    "(4, 14) ladder, (16, 6) snake",
    "(4, 14) ladder (16, 6) snake,,",
    "(ladder) 4 14\n16 6: snake",
    "ladder - 4 14\n16 6 - snake",
    "1 ladder\n4 14\n1 snake\n16 6",
    "{'size' => 100, 'ladders' => {4 => 14}, 'snakes' => {16 => 6}}",
    "End;Start\n14;4\n6;16",
    "To\tFrom\tType\n14\t4\n6\t16",
    "4.000e+00 1.4E+01\n1.600000000000000000e+01 0.6e+01",
    "endSquare,start_square,Type\n14,4,Ladder\n6,16,SNAKE",
    "Ladder from,Ladder to,,Snake from,Snake to\n4,14,,16,6",
    "Ladders\nto,from\n14,4\nSnakes\nfrom,to\n16,6",
    "ladder from square 4 to square 14\nchute to 6 from 16",
    "4 14 ladder 16 6 chute",
    "4 14 (ladder)\n16 6 (snake)",
    "ladders: 4-14 snakes: 16-6",
    "Ladders:\n4 14\n16 6 snake",
    "Snakes:\nladder 4 14\n16 6",
    "--- Ladders ---\n4 14\n[Chutes]\n16 6",
    "2\nLadders\n4 14\nSnakes\n16 6",
    "Ladders (1)\n4 14\n1 snakes:\n16 6",
    "0\n2,\n4,14\n16,6",
    "size = 100\nladders = {4: 14}\nsnakes = {\n  16: 6,\n}",
    "SNAKES_AND_LADDERS = {'4': '14', '16': '6'}",
    "board = [(4, 14), (16, 6)]",
    "[\n[\n4,\n14\n],\n[\n16,\n6\n]\n]",
    "{\"jumps\": [[4, 14], [16, 6]], \"size\": 100}",
    "[[\"ladder\", 4, 14], [16, 6, \"snake\"]]",
    "[{\"to\": 14, \"from\": 4}, {\"type\": \"snake\", \"start\": 16, \"end\": 6}]",
    "{\"ladders\": [{\"from\": 4, \"to\": 14, \"type\": \"ladder\"}], \"snakes\": [16, 6]}",
    "{\"chutes\": {}, \"jumps\": {“4”: 14, “16”: 6}}",
};

START_TEST(boardsAreReadAsPeopleWriteThem) {
    expectBoard(SAME_BOARD[_i], strlen(SAME_BOARD[_i]), 100, "4 14  16 6");
    ck_assert_str_eq(messages, "");
}
END_TEST

/* The same board again, where a note may go with it. */
static const char *const TYPED[] = {
    "Ladder 1 - 4 to 14\nSnake 1 - 16 to 6",
    "Ladder 1 goes from 4 to 14.\nSnake 1 goes from 16 to 6.",
    "Ladder no. 1: 4-14\nSnake number 1: 16-6",
    "Ladder #1: 4 to 14, Snake #1: 16 to 6",
    "Ladder from square #4 to square #14\nSnake from #16 to #6",
    "4 14 ladder #1 was 5 15\n16 6",
    "Ladder A: 4 to 14\nSnake B: 16 to 6",
    "L1: 4 to 14\nS1: 16 to 6",
    "Ladders\na) 4 to 14\nSnakes\n(1) 16 to 6",
    "1: 4 to 14\n2: 16 to 6",
    "1 - 4 to 14\n2 - 16 to 6",
    "1,Ladder,4,14\n2,Snake,16,6",
    "Ladder,1,4,14\nSnake,1,16,6",
    "Ladder 1:\nFrom: 4\nTo: 14\nSnake 1:\nFrom: 16\nTo: 6",
    "Ladder 1 (4 to 14)\nSnake 1 (16 to 6)",
    "1st ladder: 4 to 14\n2nd snake: 16 to 6",
    "1. Ladder: 4 -> 14\n2. Snake: 16 --> 6",
    "1. Ladders\n   - 4 to 14\n2. Snakes\n   - 16 to 6",
    "If you land on 4, climb up to 14!\nIf you land on square 16, you slide down to square 6.",
    "Land on 4, go to 14\nLand on 16, go back to 6",
    "Square 4 goes to square 14\nSquare 16 goes to square 6",
    "Square 4: go to 14\nSquare 16: go to 6",
    "Square 4 to 14\nSquare 16 to 6",
    "4 takes you to 14\n16 sends you back to 6",
    "There is a ladder between 14 and 4.\nA snake connects 6 and 16.",
    "A ladder has its foot on 4 and top on 14.\nA snake's tail is on 6, its head on 16.",
    "1 ladder, 1 snake\n4 14\n16 ➡️ 6",
    "4 14\nSquare 5: What is 7 x 8?\n16 6",
    "One ladder starts on 4 and ends on 14. There's a snake that starts at 16 and ends at 6.",
    "The big red ladder: 4-14\nThe wiggly snake: 16-6",
    "Long ladder 4 14\nShort snake 16 6",
    "4 to 14 (the long ladder)\n16 to 6 (a nasty snake)",
    "4 to 14 is a ladder, and 16 to 6 is a snake.",
    "Here are the ladders:\n4 to 14.\nAnd here are the snakes:\n16 to 6.",
    "Ladders\n4 14\nNow the snakes\n16 6\nHave fun!",
    "Snakes and Ladders for 2 to 4 players\nAges 5-10\n4 14\n16 6",
    "Roll 6 to start\nRace from 1 to 100!\n4 14\n16 6",
    "Time: 10 to 15\n4 14\n16 6",
    "UP\n4 14\nDOWN\n16 6",
    "4 14 up\n16 6 down",
    "up 4 14\ndown 16 6",
    "Going up: 4 to 14\nGoing down: 16 to 6",
    "4 up to 14\n16 down to 6",
    "from,to,type\n4,14,up\n16,6,down",
    "from,to,direction\n4,14,up\n16,6,down",
    "Up,,Down,\nFrom,To,From,To\n4,14,16,6",
    "Snakes,,Ladders,\nHead,Tail,Top,Bottom\n16,6,14,4",
    "Snakes\t\tLadders\nBottom\tTop\tBottom\tTop\n6\t16\t4\t14",
    "Ladders,Ladders,Snakes,Snakes\nBottom,Top,Bottom,Top\n4,14,,\n,,6,16",
    "Square,Ladder to,Snake to\n4,14,\n16,,6",
    "Square,Ladder,Snake\n4,14,\n16,,6",
    "Square,Go to,Notes\n4,14,up 10\n16,6,\"a // b\"",
    "url,from,to\nhttp://x.y/1,4,14\nhttp://x.y/2,16,6",
    "up:\n  4: 14\ndown:\n  16: 6",
    "{\"up\": [[4,14]], \"down\": [[16,6]]}",
    "#,from,to\n1,4,14\n2,16,6",
    "#\tfrom\tto\n1\t4\t14\n2\t16\t6",
    "ladders <- list(c(4, 14))\nsnakes <- list(c(16, 6))",
    "A ladder takes you to 14 from 4.\n16 6",
    "4 14.\n16 6.",
    "１６ ６\n4 14",
    "L 4-14\nS 16-6",
    "Escaleras: del 4 al 14\nSerpientes: de 16 a 6",
    "Leitern: von 4 nach 14\nSchlangen: 16 auf 6",
    "Scale: 4-14\nSerpenti: 16-6",
    "Escadas\nda casa 4 para a casa 14\nCobras\n16 6",
    "Ladders: van 4 naar 14\nSlangen: 16-6",
    "Tangga: 4 ke 14\nUlar: 16 ke 6",
    "Ladders\nSharing toys: 4 to 14\nSnakes\nTelling lies: 16 to 6",
    "4 - Climb the rope to 14\n16 - You upset someone. Go back 10 spaces!",
    "Square 4: +10\nSquare 16: take 10 steps back",
    "Square,Spaces forward,Spaces to go back\n4,10,\n16,,10",
    "Square,Move\n4,10\n16,-10",
    "1 ladder: 4 to 14\n1 snake: 16 to 6",
    "[[4e0, 1.4e1], [160e-1, 6]]",
    "positions = {1: 20}\nladders = {4: 14}\nsnakes = {16: 6}",
    "portals = {4: 14, 16: 6}",
    "players:\n  - name: Ann\n    at: [9, 31]\njumps:\n  - [4, 14]\n  - {from: 16, to: 6}",
};

START_TEST(wordsAndLabelsMayStandRoundTheSquares) {
    expectBoard(TYPED[_i], strlen(TYPED[_i]), 100, "4 14  16 6");
}
END_TEST

/* Each is 5 squares, with a ladder from 2 to 4. */
static const char *const EACH_SQUARE[] = {
    "Square,Goes to\n5,\n4,\n3,\n2,4\n1,",
    "Square,Goes to\n1,1\n2,4\n3,3\n4,4\n5,5",
    "Square;To\n1;0\n2;4\n3;0\n4;0\n5;0",
    "Square,Ladder,Snake\n1,-,\n2,4,\n,,\n3,-,\n4,-,\n5,-,",
};

START_TEST(aRowForEachSquareGivesTheSizeToo) {
    expectBoard(EACH_SQUARE[_i], strlen(EACH_SQUARE[_i]), 5, "2 4");
}
END_TEST

START_TEST(utf16NeedsItsMarkAndAllItsBytes) {
    static const char LITTLE[] = {'\xFF', '\xFE', '4', 0, '\x92', '\x21', '9', 0, '\n', 0};
    static const char BIG[] = {'\xFE', '\xFF', 0, '4', '\x21', '\x92', 0, '9'};
    static const char BARE[] = {'4', 0, ' ', 0, '9', 0};
    expectBoard(LITTLE, sizeof LITTLE, 100, "4 9");
    expectBoard(BIG, sizeof BIG, 100, "4 9");
    expectError(LITTLE, sizeof LITTLE - 1, "f:1:", "not text");
    expectError(BARE, sizeof BARE, "f:1:", "not text");
}
END_TEST

START_TEST(aSizeMayBeStatedOrGivenButNotContradicted) {
    expectBoard("size 4", 6, 4, "");
    expectBoard("5 900\nBoard size: 900", 21, 900, "5 900");
    Board *board = NULL;
    ASSERT_OK(readBytes(&board, "4 140", 5, 200));
    ck_assert_int_eq(Board_getLastSquare(board), 200);
    Board_free(board);
    ASSERT_STATUS(readBytes(&board, "size 30", 7, 40), CHUTES_BAD_BOARD_FILE);
    ck_assert_ptr_nonnull(strstr(messages, "the board states size 30"));
}
END_TEST

static const char *const SIZES[] = {
    "30 squares, 1 ladder\n4 14",
    "The board has 30 squares.\n4 14",
    "Squares: 1-30\n4 14",
    "Squares 1..30\n4 14",
    "The squares are numbered from 1 to 30\n4 14",
    "Board: 6 x 5\n4 14",
    "Size: 6×5\n4 14",
    "6x5\n4 14",
    "Grid 6 by 5\n4 14",
    "6 rows of 5\n4 14",
    "6 rows and 5 columns\n4 14",
    "6 rows of 5 squares\n4 14",
    "Rows: 6\nColumns: 5\n4 14",
    "rows 6\ncolumns 5\n4 14",
    "Rows,6\nColumns,5\n4 14",
    "rows: 6, columns: 5\n4 14",
    "ROWS = 6\nCOLS = 5\n4 14",
    "{\"width\": 5, \"height\": 6}\n4 14",
    "{\"size\": \"6x5\"}\n4 14",
    "The board is 5 squares wide and 6 squares high\n4 14",
    "30 squares (6 rows of 5)\n4 14",
    "Board size is 30\n4 14",
    "My 6x5 Snakes and Ladders\n4 14",
    "squares: 30\n4 14",
    "tiles = 30\n4 14",
    "4 14\nLast square: 30",
    "BOARD_SIZE = 30\n4 14",
    "DEFAULT_GOAL = 30;\n4 14",
    "A 30-square board\n4 14",
    "title Our 30-square board\n4 14",
    "Jeu de CE1\nPlateau de 30 cases\n4 14",
    "The board goes up to 30\n4 14",
    "First to reach 30 wins!\n4 14",
    "4 14\n30 - Treasure! You win",
    "Square,Goes to,Notes\n4,14,\n30,,last square",
    "30 squares (5 across and 6 up)\n4 14",
    "{\"numCells\": 30, \"jumps\": {\"4\": 14}}",
};

START_TEST(aSizeGoesByManyNames) {
    expectBoard(SIZES[_i], strlen(SIZES[_i]), 30, "4 14");
}
END_TEST

static const char *const GRIDS[] = {
    "[[-1, 2, -1], [-1, -1, -1], [-1, -1, 7]]",
    "-1 2 -1\n-1 -1 -1\n-1 -1 7",
    "3\n-1,2,-1\n-1,-1,-1\n-1,-1,7\n",
};

START_TEST(aGridHasItsTopRowFirst) {
    expectBoard(GRIDS[_i], strlen(GRIDS[_i]), 9, "3 7  8 2");
}
END_TEST

START_TEST(aFileMayBeOneMebibyteAndNoMore) {
    char *text = malloc(CHUTES_MAX_FILE_BYTES + 1);
    memset(text, '#', CHUTES_MAX_FILE_BYTES + 1);
    text[0] = '4';
    text[1] = ' ';
    text[2] = '9';
    expectBoard(text, CHUTES_MAX_FILE_BYTES, 100, "4 9");
    expectError(text, CHUTES_MAX_FILE_BYTES + 1, "f:", "1 MiB");
    free(text);
}
END_TEST

START_TEST(builtInBoardsGoByName) {
    Board *board = NULL;
    ASSERT_OK(BoardFile_readBuiltIn(&board, "classic-48", 100));
    ck_assert_int_eq(Board_getDestination(board, 47), 47);
    ck_assert_int_eq(Board_getDestination(board, 48), 26);
    Board_free(board);
    ASSERT_OK(BoardFile_readBuiltIn(&board, "empty", 12));
    ck_assert_int_eq(Board_getLastSquare(board), 12);
    Board_free(board);
    ASSERT_STATUS(BoardFile_readBuiltIn(&board, "classic", 50), CHUTES_BAD_OPTION);
    ASSERT_STATUS(BoardFile_readBuiltIn(&board, "Classic", 0), CHUTES_UNKNOWN_BOARD);
}
END_TEST

START_TEST(failedReadsAndWritesAreReported) {
    Board *board = newBoard(10, "2 5");
    FILE *out = openNearlyFull();
    ASSERT_STATUS(BoardFile_write(out, board, NULL, NULL), CHUTES_WRITE_FAILED);
    ASSERT_STATUS(BoardFile_writeSvg(out, board, NULL, NULL), CHUTES_WRITE_FAILED);
    fclose(out);
    Board_free(board);
    FILE *in = fopen("/dev/null", "w");
    ASSERT_STATUS(BoardFile_read(&board, &(Rules){0}, &lastDetails, in, NULL), CHUTES_READ_FAILED);
    fclose(in);
}
END_TEST

START_TEST(writingThenReadingGivesTheBoardBack) {
    Rules rules;
    Board *board = newRandomBoard((uint64_t)_i, _i % 2 == 0 ? 1000 : 30, &rules);
    FILE *file = tmpfile();
    ASSERT_OK(BoardFile_write(file, board, NULL, NULL));
    const char *text = closeAndRead(file);
    Board *copy = NULL;
    ASSERT_OK(readBytes(&copy, text, strlen(text), 0));
    assertSameBoard(copy, board);
    ck_assert_str_eq(messages, "");
    Board_free(board);
    Board_free(copy);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_loop_test(tests, boardsAreReadAsPeopleWriteThem, 0, COUNT(SAME_BOARD));
    tcase_add_loop_test(tests, wordsAndLabelsMayStandRoundTheSquares, 0, COUNT(TYPED));
    tcase_add_loop_test(tests, aRowForEachSquareGivesTheSizeToo, 0, COUNT(EACH_SQUARE));
    tcase_add_test(tests, utf16NeedsItsMarkAndAllItsBytes);
    tcase_add_test(tests, aSizeMayBeStatedOrGivenButNotContradicted);
    tcase_add_loop_test(tests, aSizeGoesByManyNames, 0, COUNT(SIZES));
    tcase_add_loop_test(tests, aGridHasItsTopRowFirst, 0, COUNT(GRIDS));
    tcase_add_test(tests, aFileMayBeOneMebibyteAndNoMore);
    tcase_add_test(tests, builtInBoardsGoByName);
    tcase_add_test(tests, failedReadsAndWritesAreReported);
    tcase_add_loop_test(tests, writingThenReadingGivesTheBoardBack, 0, 60);
}
