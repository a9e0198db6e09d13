"""Code that students write: mistakes that the driver must name, and games that it must pass."""

GAME = "ChutesAndLaddersGame"
RESET = "ArrayQueue_enqueue(game->queue, game->players[i]); /*"
REQUEUE = "status = ArrayQueue_enqueue(game->queue, player);"
SHALLOW = "    target->name = ownName;"

# The file, the right code, the wrong code, and what the failure must say.
MISTAKES = [
    ("Die", "% die->sides + 1", "% die->sides", "the die rolled 0"),
    ("GameBoard", "{47, 26}", "{47, 25}", "square 47 leads to 25, but should lead to 26"),
    ("GameBoard", "position < 0", "position <= 0", "checkChutesLadders refused square 0"),
    ("GameBoard", "position > board", "position >= board", "refused square 100"),
    ("GameBoard", "position < 0 || ", "", 'must give "index out of bounds" for square -1'),
    ("GameBoard", "BOARD_SIZE * sizeof", "100 * sizeof", r"(?s)overflow.*GameBoard_buildBoard"),
    ("Player", ".position = 0", ".position = 1", "a new player must start on square 0"),
    ("Player", "newPosition <=", "newPosition <", "a 6 from square 94 gave 94, not 100"),
    ("Player", "newPosition <= WINNING_SQUARE", "1", "a 6 from square 95 gave 101, not 95"),
    ("Player", SHALLOW, "(void)ownName;", "the copy constructor is shallow"),
    ("Player", "*target = *source;", "target->die = source->die;", "copy .* lost the position"),
    ("Player", "*target = *source;", "target->position = source->position;", "lost the die"),
    ("Player", "copyAllButName(target, source);", "*target = *source;", "operator is shallow"),
    (
        "Player",
        "    char *copy = malloc(size);",
        "free(player->name); player->name = NULL; char *copy = malloc(size);",
        r"(?s)use-after-free.*Player_assign",
    ),
    ("Player", "        free(player->name);", "", r"(?s)leak.*Player_setName"),
    ("ArrayQueue", "slots[slotAt(queue, i)]", "slots[i]", "lost its order as it grew"),
    ("ArrayQueue", " % queue->capacity", "", r"(?s)overflow.*ArrayQueue_enqueue"),
    (GAME, "names[i] : numbered", "names[0] : numbered", "seat 2 has Player 1, not Player 2"),
    (GAME, "        Player_free(game->players[i]);", "", r"(?s)leak.*Player_newNamed"),
    (GAME, "Player_setPosition(game->players[i], 0);", "", "resetGame must put .* on square 0"),
    (
        GAME,
        RESET,
        RESET.replace("[i]", "[game->numberOfPlayers - 1 - i]"),
        "Player 3 rolled in Player 1's turn. resetGame must rebuild the queue",
    ),
    (GAME, "dequeueEveryone(game->queue);\n    for", "for", "resetGame"),
    (GAME, "Player_setPosition(player, square);", "", r"playGame: .* should be on \d+, not"),
    (GAME, "if (square != landed)", "if (square > landed)", r"playGame: .* should be on \d+, not"),
    (GAME, "if (square == WIN", "if (landed == WIN", "playGame went on after Player . reached 100"),
    (GAME, "square == WINNING_SQUARE", "square >= 99", "playGame stopped before anyone reached"),
    (GAME, "hasWinner = true;", "", "playGame went on after"),
    (GAME, REQUEUE, "", "the queue ran out of players.* enqueue that player again"),
    (GAME, REQUEUE, REQUEUE * 2, "rolled in Player .'s turn.* playGame must"),
    (GAME, "printCongratulations(out, player)", "CHUTES_OK", "must print a congratulations"),
    (GAME, "ulations(out, player)", "ulations(out, game->players[0])", "congratulated someone"),
    (
        GAME,
        "return game->numberOfPlayers;",
        "return (int)ArrayQueue_size(game->queue);",
        "getNumberOfPlayers must count the winner",
    ),
]

# Matches playGame's first line, and then the body that each of LITERAL_GAMES replaces.
PLAY_GAME = r"(ChutesStatus ChutesAndLaddersGame_playGame[^\n]*\n).*?(?=\n}\n)"
LITERAL_GAMES = [
    f"""for (;;) {{
        Player *player;
        int square;
        ArrayQueue_dequeue(game->queue, &player);
        int landed = Player_rollDieAndMove(player);
        GameBoard_checkChutesLadders(game->board, landed, &square);
        if (square != landed) Player_setPosition(player, square);
        const char *name = Player_getName(player);
        {each_turn}
        if (square == 100) {{ {at_the_end} return CHUTES_OK; }}
        ArrayQueue_enqueue(game->queue, player);
    }}"""
    for each_turn, at_the_end in [
        ("", r'fprintf(out, "Congratulations, %s!\n", name);'),
        (r'printf("%s: %d\n", name, square);', r'printf("%s wins. CONGRATS!\nBye", name);'),
        ("", 'puts("Congratulations!"); puts(name); ArrayQueue_enqueue(game->queue, player);'),
    ]
]
