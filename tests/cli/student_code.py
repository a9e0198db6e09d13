"""Code that students write: mistakes that the driver must name, and games that it must pass."""

GAME = "ChutesAndLaddersGame"
REQUEUE = "status = ArrayQueue_enqueue(game->players, player);"
ROLL = "const int landed = Player_rollDieAndMove(player);"
RESET = "const ChutesStatus status = lineUpPlayers(game);"
NEW_PLAYER = "**player = (Player){.name = NULL, .position = 0, .die = Die_make()};"
DEFAULT_PLAYER = 'return Player_newNamed(player, "no name");'
WHILE = "    while (game->winner == NULL && status == CHUTES_OK) {"
TURNS = "FAILED.*_playGame has each player roll their own die in turn"
JUMPS = r"FAILED at square \d+, where a \d must lead to \d+: .*_playGame takes every chute"
CONGRATULATIONS = 'FAILED: .*_playGame prints "Congratulations"'

# The file, the right code, the wrong code, and what the failure must say.
MISTAKES = [
    ("Die", "% SIDES + 1", "% SIDES", r"at roll \d+, which gave 0: Die_roll"),
    ("Die", "% SIDES + 1", "% 5 + 1", "at face 6, which came up 0 times"),
    ("GameBoard", "{47, 26}", "{47, 25}", "square 47, which must lead to 26: GameBoard_buildBoard"),
    ("GameBoard", "position < 0", "position <= 0", "square 0, .*checkChutesLadders"),
    ("GameBoard", ">= BOARD_SIZE", ">= 100", "square 100, .*checkChutesLadders"),
    ("GameBoard", "position < 0 || ", "", "(?s)overflow.*checkChutesLadders"),
    (
        "GameBoard",
        "position < 0 || position >= BOARD_SIZE",
        "position == -1 || position == 101",
        "(?s)overflow.*checkChutesLadders",
    ),
    ("GameBoard", "squares[BOARD_SIZE]", "squares[100]", "(?s)GameBoard.c.*GameBoard_buildBoard"),
    ("Player", ".position = 0", ".position = 1", "FAILED: Player_newNamed makes a player on"),
    ("Player", NEW_PLAYER, "(*player)->name = NULL; (*player)->position = 0;", "Named.*new die"),
    ("Player", ", .die = Die_make()", "", "FAILED: Player_newNamed .* with a new die"),
    (
        "Player",
        DEFAULT_PLAYER,
        'Player_newNamed(player, "no name"); (*player)->position = 1; return CHUTES_OK;',
        "FAILED: Player_new makes a player on square 0",
    ),
    ("Player", "newPosition <=", "newPosition <", "94, with a roll of 6: Player_rollDieAndMove"),
    ("Player", "newPosition <= WINNING_SQUARE", "1", "95, with a roll of 6: Player_rollDie"),
    (
        "Player",
        "Die_roll(&player->die);",
        "(Die_roll(&player->die), Die_roll(&player->die));",
        "(?s)rolls == 1.*Player_rollDieAndMove rolls once",
    ),
    ("Player", "copyAllButName(*copy, original);", "**copy = *original;", "Player_copy makes a"),
    ("Player", "target->position = source->position;", "", "FAILED: Player_copy"),
    ("Player", "target->die = source->die;", "", "FAILED: Player_copy"),
    ("Player", "copyAllButName(target, source);", "*target = *source;", "FAILED: Player_assign"),
    (
        "Player",
        "    char *copy = malloc(size);",
        "free(player->name); player->name = NULL; char *copy = malloc(size);",
        "(?s)use-after-free.*Player_assign",
    ),
    ("Player", "        free(player->name);", "", "(?s)leak.*Player_setName"),
    ("ArrayQueue", "slots[slotAt(queue, i)]", "slots[i]", r"size \d.*: ArrayQueue is first in"),
    ("ArrayQueue", " % queue->capacity", "", "(?s)overflow.*ArrayQueue_enqueue"),
    ("ArrayQueue", "queue->size == 0", "queue->size % queue->capacity == 0", "3: ArrayQueue is"),
    ("ArrayQueue", "if (ArrayQueue_empty(queue))", "if (0)", "FAILED: ArrayQueue_front"),
    (GAME, "player, TEAM[seat - 1]", "player, TEAM[0]", "seat 2 of 2: .*_newWithPlayers"),
    (GAME, "= numberOfPlayers}", "= MIN_NUMBER_OF_PLAYERS}", "at 1 players: .*_newWithPlayers"),
    (GAME, "        Player_free(player);\n    }", "}", "(?s)leak.*Player_newNamed"),
    (GAME, RESET, "const ChutesStatus status = CHUTES_OK;", "FAILED.*_resetGame"),
    (GAME, RESET, "if (!game->winner) return CHUTES_OK;" + RESET, "FAILED.*_resetGame"),
    (GAME, WHILE, "for (int turn = 0; turn < 20 && game->winner == NULL; turn++) {", TURNS),
    (GAME, "game->winner = player;", "game->winner = player;" + REQUEUE, TURNS),
    ("Player", "const int newPosition =", "srand(1); const int newPosition =", "FAILED: Player_ro"),
    ("ArrayQueue", "offset < queue->size", "offset <= queue->size", "3: ArrayQueue is first"),
    (GAME, "game->winner = NULL;", "", "_resetGame"),
    (
        GAME,
        RESET,
        RESET + "Player *p; ArrayQueue_dequeue(game->players, &p);"
        "ArrayQueue_enqueue(game->players, p);",
        "seat 1 of 3: .*_resetGame",
    ),
    (GAME, "Player_setPosition(player, square);", "", JUMPS),
    (GAME, "if (square != landed)", "if (square > landed)", JUMPS),
    (GAME, "if (square == WIN", "if (landed == WIN", JUMPS),
    (GAME, "square == WINNING_SQUARE", "square >= 99", TURNS),
    (GAME, "game->winner = player;", "", TURNS),
    (GAME, REQUEUE, "", TURNS),
    (GAME, REQUEUE, REQUEUE * 2, TURNS),
    (GAME, ROLL, "Player_rollDieAndMove(player);" + ROLL, TURNS),
    (
        GAME,
        ROLL,
        "int landed = from + rand() % 6 + 1; if (landed > 100) landed = from;"
        "Player_setPosition(player, landed);",
        TURNS,
    ),
    (GAME, WHILE, "srand(7);" + WHILE, r"_playGame calls neither rand\(\) nor srand\(\)"),
    (GAME, "= printCongratulations(out, player)", "= CHUTES_OK", CONGRATULATIONS),
    (GAME, REQUEUE, "printCongratulations(out, player);" + REQUEUE, CONGRATULATIONS),
    (GAME, "ions(out, player)", "ions(out, ArrayQueue_peek(game->players, 0))", CONGRATULATIONS),
    (
        GAME,
        "return game->numberOfPlayers;",
        "return (int)ArrayQueue_size(game->players);",
        "_getNumberOfPlayers counts the winner",
    ),
]

# Endless loops: a silent one, and ones that print to `out` and to each standard stream.
ENDLESS = [
    ("GameBoard", "square++) {", "square += 0) {", "after 10 seconds.*GameBoard_buildBoard"),
    (GAME, WHILE, 'while (out) fputs("turn\\n", out);' + WHILE, "megabytes.*_playGame"),
    (GAME, RESET, 'while (game) puts("reset");' + RESET, "megabytes.*_resetGame"),
    (GAME, "*game = NULL;", 'for (;;) fputs("a new game", stderr);', "megabytes.*_newWithPlayers"),
]

# Matches playGame's first line, and then the body that each of LITERAL_GAMES replaces.
PLAY_GAME = r"(ChutesStatus ChutesAndLaddersGame_playGame[^\n]*\n).*?(?=\n}\n)"
LITERAL_GAMES = [
    f"""for (;;) {{
        Player *player;
        int square;
        ArrayQueue_dequeue(game->players, &player);
        int landed = Player_rollDieAndMove(player);
        GameBoard_checkChutesLadders(game->board, landed, &square);
        if (square != landed) Player_setPosition(player, square);
        const char *name = Player_getName(player);
        {each_turn}
        if (square == 100) {{ game->winner = player; {at_the_end} return CHUTES_OK; }}
        ArrayQueue_enqueue(game->players, player);
    }}"""
    for each_turn, at_the_end in [
        ("", r'fprintf(out, "Congratulations, %s!\n", name);'),
        (r'printf("%s: %d\n", name, square);', r'fprintf(out, "%s wins. CONGRATS!\nBye", name);'),
        ("", r'fprintf(out, "%s, congratulations! Better luck next time, Rex.", name);'),
        ("", r'fprintf(out, "Congratulations to the winning player of this game!\n%s\n", name);'),
        ('if (square > landed) fputs("Congrats, a ladder!", out);', 'fputs("congrats", out);'),
    ]
]
